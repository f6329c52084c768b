"""Judging an attempt at any Problem: try its cases, compare, shrink, and find the line."""
