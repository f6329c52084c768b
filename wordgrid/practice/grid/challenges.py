"""Judging an exercise in reverse: the learner brings the board and the words."""

import re
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from types import FrameType
from typing import Any

from wordgrid.board import Board
from wordgrid.counting import count
from wordgrid.practice.grid.searches import Search
from wordgrid.practice.judging.functions import with_runner
from wordgrid.practice.judging.shrinking import Case
from wordgrid.practice.report import (
    Part,
    Report,
    counter_example,
    facts,
    failed,
    listing,
    passed,
    shown,
)
from wordgrid.practice.running.jobs import Job
from wordgrid.practice.running.runner import Runner
from wordgrid.samples import TREASURE_GRID
from wordgrid.show import draw, side_by_side, table
from wordgrid.solvers import find_words, find_words_naive
from wordgrid.trie import Node, Trie

MOST_TILES = 16  # few enough that every path can be walked
MOST_WORDS, LONGEST_WORD = 200, 30


@dataclass(frozen=True)
class Breaks:
    """Passes a board and words on which `patient` gives a wrong answer."""

    task: Search
    patient: Callable[..., object]
    called: str = "patient"

    def __call__(self, answer: object) -> Report:
        one_word = "word" in self.task.parameters()
        try:
            board, words = _puzzle(answer, one_word)
        except (TypeError, ValueError) as error:
            return failed(f"That will not do: {error}.")
        case = {"board": board.rows} | ({"word": words[0]} if one_word else {"words": tuple(words)})
        return with_runner(self.patient, partial(self._try, case, words))

    def _try(self, case: Case, words: list[str], runner: Runner) -> Report:
        task = self.task
        call, example = listing(task.call_text(case)), task.example(case)
        outcome = runner.run(task.job(case))
        if outcome.error:
            return failed(f"The {self.called} could not finish that. Try shorter words.")
        results = task.comparison(case, outcome.value.value)
        results[f"the {self.called}"] = results.pop("yours")
        walk = task.replay(runner, case, outcome, f"The {self.called}, step by step:")
        if not (fault := task.fault(case, outcome.value.value)):
            survived = f"The {self.called} survived: its answer here is right."
            return Report("failed", (survived, call, facts(results), *walk), *example)
        parts: list[Part] = [f"You broke it. {fault.sentence}".strip(), call, facts(results)]
        parts.append(task.picture(case, fault, None))
        root = runner.run(partial(_final_root, task.job(case))).value
        return Report("passed", (*parts, _damage(root, words), *walk), *example)


def _final_root(job: Job, patient: object) -> Node | None:
    """A job: the patient's own trie, as it leaves it."""
    frames: list[FrameType] = []

    def note(frame: FrameType, event: str, argument: object) -> None:
        if not frames and frame.f_code is getattr(patient, "__code__", None):
            frames.append(frame)

    sys.settrace(note)
    try:
        job(patient)
    finally:
        sys.settrace(None)
    return frames[0].f_locals.get("root")


def _damage(root: Node | None, words: list[str]) -> Part:
    """A replay shows only the board, so a fault in the trie needs a picture of its own."""
    right, left = Trie(words), Trie()
    left.root = root or right.root
    if list(left) == list(right):
        return ""
    return side_by_side(
        draw(right, caption="The trie of your words."),
        draw(left, caption="The patient's trie, at the end."),
    )


def beats_the_trie(answer: object) -> Report:
    try:
        board, words = _puzzle(answer, one_word=False)
    except (TypeError, ValueError) as error:
        return failed(f"That will not do: {error}.")
    naive, trie = count(find_words_naive, board, words), count(find_words, board, words)
    verdict = f"The trie solver makes {_ratio(trie.visits, naive.visits)} times as many visits."
    won = trie.visits >= 100 * naive.visits
    ends_early = naive.found and naive.visits <= 3 * sum(map(len, words))
    if not won and ends_early:
        verdict += " You need 100. The naive search does end early. Now give the word more paths."
    elif not won:
        verdict += " You need 100. What ends the naive search early, but not the trie's walk?"
    elif len(set("".join(words))) < 2:
        won = False
        verdict += " But that is the courtyard again: use at least two letters in your words."
    parts = (verdict, table(naive, trie), draw(board))
    return Report(
        "passed" if won else "failed",
        parts,
        *counter_example({"board": board.rows, "words": words}),
    )


def shares_steps(answer: object) -> Report:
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
    verdict = f"The naive solver takes {_ratio(naive.steps, trie.steps)} times as many steps."
    if naive.steps >= 4 * trie.steps:
        return passed(verdict, counts)
    return failed(f"{verdict} You need 4. Which steps does the trie take only once?", counts)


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
