"""Spreadsheets: grades.csv, the teacher's changes to it, and a school's gradebook."""
