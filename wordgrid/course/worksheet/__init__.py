"""Printable worksheets and their answer keys."""

from wordgrid.course.worksheet.layout import class_set, worksheet

__all__ = ["class_set", "worksheet"]
