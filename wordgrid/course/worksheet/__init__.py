"""A printable worksheet, with its answer key on a second page."""

from wordgrid.course.worksheet.layout import worksheet

__all__ = ["worksheet"]
