"""Lesson 08: for each patient, one exercise to break it and one to mend it."""

from collections.abc import Callable

from wordgrid.practice import patients
from wordgrid.practice.catalogue.answers import cures
from wordgrid.practice.exercise import Excerpt, Exercise
from wordgrid.practice.grid.challenges import Breaks
from wordgrid.practice.grid.searches import finding_words
from wordgrid.practice.judging.functions import Code


def _ward(
    patient: Callable[..., object],
    *,
    break_hints: list[str],
    symptom: str,
    mend_hints: list[str],
    cure: str,
    stretch: bool = False,
) -> list[Exercise]:
    number = patient.__name__.removeprefix("patient_")
    task = finding_words(patient.__name__)
    case, mended = Excerpt(cures, f"case_{number}"), Excerpt(cures, patient.__name__)
    return [
        Exercise(f"break_{number}", 8, Breaks(task, patient), break_hints, case, symptom, stretch),
        Exercise(
            f"mend_{number}", 8, Code(task), mend_hints, mended, cure, stretch, starter=patient
        ),
    ]


EXERCISES = [
    *_ward(
        patients.patient_1,
        break_hints=["What kind of collection is `found`?", "Give one word two paths."],
        symptom="“ah” can be spelled from either end, and each path adds it to the list.",
        mend_hints=[
            "What should happen when the walk reaches the same word's node again?",
            "Either collect in a set, or clear `node.word` when you collect it.",
        ],
        cure="Once `node.word` is cleared, the word cannot be collected again. A set works too.",
    ),
    *_ward(
        patients.patient_2,
        break_hints=[
            "Which cells count as neighbours here? And is `used` ever read?",
            "Ask for a word that is not there, but would be if a rule were broken.",
        ],
        symptom="It steps back onto the d. A word that needs a diagonal step breaks it too.",
        mend_hints=[
            "It marks cells, but never asks about the marks. And count the cells that it tries.",
            "Refuse a cell that is in `used`, and step only to `neighbours(board, row, column)`.",
        ],
        cure="A mark helps only if it is read. And a diagonal is one row plus one column away.",
    ),
    *_ward(
        patients.patient_3,
        break_hints=["What does it do just after a find?", "Let one word begin with another."],
        symptom="It turns back at the node for “at”, so it never reaches that node's child.",
        mend_hints=["Can a word end at a node that has children?", "Delete one line."],
        cure="Longer words may lie below a word's node. Collect the word and keep walking.",
    ),
    *_ward(
        patients.patient_4,
        break_hints=[
            "Within one start, what happens to the tiles of a path that failed?",
            "From one start, let a wrong turn use a tile that the right path needs later.",
            "On a 2×2 board, there are two ways round from any corner. Give each way a word.",
        ],
        symptom="“tar” leaves the a and the r marked, so “tera” finds its way blocked.",
        mend_hints=["Every mark needs a partner.", "Undo the mark after the loop of neighbours."],
        cure="With the unmark, `used` holds the current path and nothing else.",
    ),
    *_ward(
        patients.patient_5,
        break_hints=[
            "It reads the `word` of each `child`. Is there a node that is never a `child` here?",
            "How short can a word be?",
        ],
        symptom="It starts at the node for “a”, and reads only the end-of-word marks below it.",
        mend_hints=[
            "Whose end-of-word mark is read: this node's, or its child's?",
            "Read `node.word` at the top of `explore`, so that the first node is read too.",
        ],
        cure="Each call now reads the end-of-word mark of its own node, the first included.",
        stretch=True,
    ),
    *_ward(
        patients.patient_6,
        break_hints=[
            "How many neighbours does one call ever explore?",
            "Give one tile two neighbours that both go on to a word.",
        ],
        symptom="From the a it goes left to the t, and never comes back to try the n.",
        mend_hints=["The first neighbour that fits may not be the only one.", "Delete one line."],
        cure="Backtracking means coming back to try the other neighbours.",
        stretch=True,
    ),
    *_ward(
        patients.patient_7,
        break_hints=[
            "When it deletes a node, what else goes with it?",
            "Let one word begin with another, and let the short one be found first, elsewhere.",
        ],
        symptom="It finds “at” to the left and deletes that node, and with it the child for “ate”.",
        mend_hints=[
            "When is a node of no further use?",
            "Delete a node only if it has no children left.",
        ],
        cure="A node may go only when its own word is found and it has no children.",
    ),
    *_ward(
        patients.patient_8,
        break_hints=[
            "Look at how it inserts a word. When is the end-of-word mark set, and when not?",
            "Let a word end at a node that an earlier word has already made.",
        ],
        symptom="“in” makes the node for “i” first, so “i” makes none, and its end is not marked.",
        mend_hints=[
            "Should an end-of-word mark depend on whether its node is new?",
            "Set `node.word` once, after the loop over the letters.",
        ],
        cure="The last node gets its end-of-word mark whether it is new or old.",
    ),
]
