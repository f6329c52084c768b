"""The game of Boggle: roll the dice, score a board, and climb towards the best board."""

from wordgrid.boggle.annealing import Climb, climb
from wordgrid.boggle.dice import DICE, roll
from wordgrid.boggle.game import SCORES, Game, as_played, points

__all__ = ["DICE", "SCORES", "Climb", "Game", "as_played", "climb", "points", "roll"]
