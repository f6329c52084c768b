"""For each patient, one exercise to break it and one to mend it."""

import inspect
from collections.abc import Callable, Mapping

from wordgrid.practice import patients
from wordgrid.practice.attempts.trees import without_annotations
from wordgrid.practice.exercise import Exercise
from wordgrid.practice.grid.challenges import Breaks
from wordgrid.practice.grid.searches import finding_words

HELPERS = ["build_trie", "cells", "neighbours"]


def _ward(
    patient: Callable[..., object],
    *,
    break_hints: list[str],
    case: str,
    symptom: str,
    mend_hints: list[str],
    cure: Mapping[str, str],
    why: str,
    stretch: bool = False,
) -> tuple[Exercise, Exercise]:
    """`case` breaks the patient. `cure` has each piece of its source, and what replaces that."""
    number, problem = patient.__name__.removeprefix("patient_"), finding_words(patient.__name__)
    breaking = Exercise(
        f"break_{number}",
        answer=f"case_{number} = {case}",
        judge=Breaks(problem, patient),
        hints=break_hints,
        why=symptom,
        stretch=stretch,
    )
    mending = Exercise(
        f"mend_{number}",
        answer=_cured(patient, cure),
        judge=problem,
        hints=mend_hints,
        why=why,
        stretch=stretch,
        starter=patient,
    )
    return breaking, mending


def _cured(patient: Callable[..., object], cure: Mapping[str, str]) -> str:
    source = without_annotations(inspect.getsource(patient))
    for faulty, mended in cure.items():
        source = source.replace(faulty, mended)
    imports = (
        f"from wordgrid.practice.patients import {', '.join(n for n in HELPERS if n in source)}"
    )
    return imports + "\n\nfrom wordgrid.trie import Node" * ("Node()" in source) + "\n\n" + source


BREAK_1, MEND_1 = _ward(
    patients.patient_1,
    break_hints=["What kind of collection is `found`?", "Give one word two paths."],
    case='(["aha"], ["ah"])',
    symptom="“ah” can be spelled from either end, and each path adds it to the list.",
    mend_hints=[
        "What should happen when the walk reaches the same word's node again?",
        "Either collect in a set, or clear `node.word` when you collect it.",
    ],
    cure={"found.append(node.word)\n": "found.append(node.word)\n            node.word = None\n"},
    why="Once `node.word` is cleared, the word cannot be collected again. A set works too.",
)
BREAK_2, MEND_2 = _ward(
    patients.patient_2,
    break_hints=[
        "Which cells count as neighbours here? And is `used` ever read?",
        "Ask for a word that is not there, but would be if a rule were broken.",
    ],
    case='(["da"], ["dad"])',
    symptom="It steps back onto the d. A word that needs a diagonal step breaks it too.",
    mend_hints=[
        "It marks cells, but never asks about the marks. And count the cells that it tries.",
        "Refuse a cell that is in `used`, and step only to `neighbours(board, row, column)`.",
    ],
    cure={
        "if node is None:": "if (row, column) in used or node is None:",
        "max(abs(r - row), abs(c - column))": "abs(r - row) + abs(c - column)",
    },
    why="A mark helps only if it is read. And a diagonal is one row plus one column away.",
)
BREAK_3, MEND_3 = _ward(
    patients.patient_3,
    break_hints=["What does it do just after a find?", "Let one word begin with another."],
    case='(["ate"], ["at", "ate"])',
    symptom="It turns back at the node for “at”, so it never reaches that node's child.",
    mend_hints=["Can a word end at a node that has children?", "Delete one line."],
    cure={"found.add(node.word)\n            return": "found.add(node.word)"},
    why="Longer words may lie below a word's node. Collect the word and keep walking.",
)
BREAK_4, MEND_4 = _ward(
    patients.patient_4,
    break_hints=[
        "Within one start, what happens to the tiles of a path that failed?",
        "From one start, let a wrong turn use a tile that the right path needs later.",
        "On a 2×2 board, there are two ways round from any corner. Give each way a word.",
    ],
    case='(["ta", "er"], ["tar", "tera"])',
    symptom="“tar” leaves the a and the r marked, so “tera” finds its way blocked.",
    mend_hints=["Every mark needs a partner.", "Undo the mark after the loop of neighbours."],
    cure={"\n\n    root =": "\n        used.remove((row, column))\n\n    root ="},
    why="With the unmark, `used` holds the current path and nothing else.",
)
BREAK_5, MEND_5 = _ward(
    patients.patient_5,
    break_hints=[
        "It reads the `word` of each `child`. Is there a node that is never a `child` here?",
        "How short can a word be?",
    ],
    case='(["at"], ["a", "at"])',
    symptom="It starts at the node for “a”, and reads only the end-of-word marks below it.",
    mend_hints=[
        "Whose end-of-word mark is read: this node's, or its child's?",
        "Read `node.word` at the top of `explore`, so that the first node is read too.",
    ],
    cure={
        "used.add(": "if node.word:\n            found.add(node.word)\n        used.add(",
        "                if child.word:\n                    found.add(child.word)\n": "",
    },
    why="Each call now reads the end-of-word mark of its own node, the first included.",
    stretch=True,
)
BREAK_6, MEND_6 = _ward(
    patients.patient_6,
    break_hints=[
        "How many neighbours does one call ever explore?",
        "Give one tile two neighbours that both go on to a word.",
    ],
    case='(["tan"], ["at", "an"])',
    symptom="From the a it goes left to the t, and never comes back to try the n.",
    mend_hints=["The first neighbour that fits may not be the only one.", "Delete one line."],
    cure={"\n                break": ""},
    why="Backtracking means coming back to try the other neighbours.",
    stretch=True,
)
BREAK_7, MEND_7 = _ward(
    patients.patient_7,
    break_hints=[
        "When it deletes a node, what else goes with it?",
        "Let one word begin with another, and let the short one be found first, elsewhere.",
    ],
    case='(["tate"], ["at", "ate"])',
    symptom="It finds “at” to the left and deletes that node, and with it the child for “ate”.",
    mend_hints=[
        "When is a node of no further use?",
        "Delete a node only if it has no children left.",
    ],
    cure={"del parent": "if not node.children:\n                del parent"},
    why="A node may go only when its own word is found and it has no children.",
)
BREAK_8, MEND_8 = _ward(
    patients.patient_8,
    break_hints=[
        "Look at how it inserts a word. When is the end-of-word mark set, and when not?",
        "Let a word end at a node that an earlier word has already made.",
    ],
    case='(["in"], ["in", "i"])',
    symptom="“in” makes the node for “i” first, so “i” makes none, and its end is not marked.",
    mend_hints=[
        "Should an end-of-word mark depend on whether its node is new?",
        "Set `node.word` once, after the loop over the letters.",
    ],
    cure={
        "depth, letter in enumerate(word, start=1)": "letter in word",
        "                if depth == len(word):\n": "",
        "                    node.children[letter].word = word\n": "",
        "= node.children[letter]\n": "= node.children[letter]\n        node.word = word\n",
    },
    why="The last node gets its end-of-word mark whether it is new or old.",
)
