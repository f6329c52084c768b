"""The course's exercises, and a checker that shows learners their own bug."""

from wordgrid.practice.commands import check, hint, progress, replay, solution
from wordgrid.practice.report import Report

__all__ = ["Report", "check", "hint", "progress", "replay", "solution"]
