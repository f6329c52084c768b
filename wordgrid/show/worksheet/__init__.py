"""A printable worksheet, with its answer key on a second page."""

from wordgrid.show.worksheet.layout import worksheet

__all__ = ["worksheet"]
