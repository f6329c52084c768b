"""Judging the attempts in a file from outside it: one learner's, or a whole class's."""
