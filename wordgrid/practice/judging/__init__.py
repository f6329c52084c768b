"""Deciding whether an attempt is right and, if it is not, why."""
