"""Judging an attempt at any problem: try the cases, compare, shrink, diagnose and report."""
