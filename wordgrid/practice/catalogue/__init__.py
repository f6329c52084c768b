"""Every exercise, in course order. To add one, add an entry to its lesson's list."""

from wordgrid.practice.catalogue import (
    clinic,
    costs,
    finale,
    first_steps,
    off_the_grid,
    one_walk,
    registry,
)
from wordgrid.practice.exercise import Exercise

EXERCISES: dict[str, Exercise] = {
    exercise.name: exercise
    for part in (first_steps, registry, one_walk, costs, clinic, finale, off_the_grid)
    for exercise in part.EXERCISES
}
