"""Judging an exercise in reverse: the learner brings the board and the words."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from wordgrid.board import Board
from wordgrid.counting import count
from wordgrid.practice.attempts.door import attempt_from
from wordgrid.practice.findings import Example, Finding, Replay, Verdict, failed, passed
from wordgrid.practice.grid.jobs import final_root
from wordgrid.practice.grid.searches import Search
from wordgrid.practice.judging.shrinking import Case
from wordgrid.practice.judging.verdicts import with_runner
from wordgrid.practice.running.runner import Runner
from wordgrid.samples import TREASURE_GRID
from wordgrid.show import draw, side_by_side, table
from wordgrid.solvers import find_words, find_words_naive
from wordgrid.trie import Node, Trie
from wordgrid.watching.shown import shown

MOST_TILES = 16  # few enough that every path can be walked
MOST_WORDS, LONGEST_WORD = 200, 30


@dataclass(frozen=True)
class Breaks:
    """Passes a board and words on which `patient` gives a wrong answer."""

    problem: Search
    patient: Callable[..., object]
    called: str = "patient"

    def __call__(self, answer: object) -> Verdict:
        one_word = "word" in self.problem.parameters()
        try:
            board, words = _puzzle(answer, one_word)
        except (TypeError, ValueError) as error:
            return failed(f"That will not do: {error}.")
        case = {"board": board.rows} | ({"word": words[0]} if one_word else {"words": tuple(words)})
        return with_runner(attempt_from(self.patient), partial(self._try, case, words))

    def _try(self, case: Case, words: list[str], runner: Runner) -> Verdict:
        problem, patient = self.problem, f"The {self.called}"
        outcome = runner.run(problem.job(case))
        runner.require_a_true_clock(outcome.out_of_time)
        if outcome.error:
            return failed(f"{patient} could not finish that. Try shorter words.")
        answers = problem.comparison(case, outcome.value)
        answers[patient.lower()] = answers.pop("yours")
        example = Example(case, (problem.call_text(problem.name, case),), answers)
        walk = [
            each._replace(whose=patient) if isinstance(each, Replay) else each
            for each in problem.replay(runner, case, outcome)
        ]
        if not (fault := problem.fault(case, outcome.value)):
            return failed(f"{patient} survived: its answer here is right.", example, *walk)
        picture = problem.picture(case, fault, "")
        example = example._replace(fault=fault if fault.times else None, picture=picture)
        root = runner.run(partial(final_root, problem.job(case))).value
        return passed("You broke it.", example, _damage(root, words), *walk)


def _damage(root: Node | None, words: list[str]) -> Finding:
    """A replay shows only the board, so a fault in the trie needs a picture of its own."""
    right, left = Trie(words), Trie()
    left.root = root or right.root
    if list(left) == list(right):
        return ""
    return side_by_side(
        draw(right, caption="The trie of your words."),
        draw(left, caption="The patient's trie, at the end."),
    )


def beats_the_trie(answer: object) -> Verdict:
    try:
        board, words = _puzzle(answer, one_word=False)
    except (TypeError, ValueError) as error:
        return failed(f"That will not do: {error}.")
    naive, trie = count(find_words_naive, board, words), count(find_words, board, words)
    said = f"The trie solver makes {_ratio(trie.visits, naive.visits)} times as many visits."
    won = trie.visits >= 100 * naive.visits
    ends_early = naive.found and naive.visits <= 3 * sum(map(len, words))
    if not won and ends_early:
        said += " You need 100. The naive search does end early. Now give the word more paths."
    elif not won:
        said += " You need 100. What ends the naive search early, but not the trie's walk?"
    elif len(set("".join(words))) < 2:
        won = False
        said += " But that is the courtyard again: use at least two letters in your words."
    example = Example({"board": board.rows, "words": words}, picture=draw(board))
    return (passed if won else failed)(said, table(naive, trie), example)


def shares_steps(answer: object) -> Verdict:
    try:
        words = _words(answer)
    except (TypeError, ValueError) as error:
        return failed(f"That will not do: {error}.")
    if len(words) != 5:
        return failed(f"Give exactly five words, not {len(words)}.")
    naive, trie = (count(solver, TREASURE_GRID, words) for solver in (find_words_naive, find_words))
    counts = table(naive, trie)
    if not trie.steps:
        return failed("Neither solver takes a step, since no word begins on the board.", counts)
    said = f"The naive solver takes {_ratio(naive.steps, trie.steps)} times as many steps."
    if naive.steps >= 4 * trie.steps:
        return passed(said, counts)
    return failed(f"{said} You need 4. Which steps does the trie take only once?", counts)


def _ratio(top: int, bottom: int) -> str:
    return f"{top * 10 // bottom / 10:,}"  # rounded down, so that 3.96 is never shown as 4.0


def _puzzle(answer: Any, one_word: bool) -> tuple[Board, list[str]]:
    example = '`(["ab", "cd"], "abd")`' if one_word else '`(["ab", "cd"], ["abd"])`'
    if not isinstance(answer, tuple | list) or len(answer) != 2 or isinstance(answer[0], str):
        raise TypeError(f"give a list of rows, then what to look for, as in {example}")
    board, words = Board(answer[0]), answer[1]
    if len(board.cells) > MOST_TILES:
        raise ValueError(f"use at most {MOST_TILES} tiles, not {len(board.cells)}")
    if not all(re.fullmatch("[a-z]", tile) for row in board.rows for tile in row):
        raise ValueError("each tile must be one letter from a to z")
    words = _words([words] if one_word and isinstance(words, str) else words)
    if one_word and len(words) != 1:
        raise ValueError(f"give just one word, as in {example}")
    return board, words


def _words(words: Any) -> list[str]:
    if not isinstance(words, list | tuple | set) or not words:
        raise TypeError(f'give the words in a list, such as `["abd"]`, not `{shown(words)}`')
    for word in words:
        if not isinstance(word, str) or not re.fullmatch("[a-z]+", word):
            raise ValueError(f"a word is made of the letters a to z, and `{shown(word)}` is not")
    if len(set(words)) < len(words):
        raise ValueError("the words must all be different")
    if len(words) > MOST_WORDS or max(map(len, words)) > LONGEST_WORD:
        raise ValueError(f"use at most {MOST_WORDS} words, of at most {LONGEST_WORD} letters")
    return sorted(words) if isinstance(words, set) else list(words)
