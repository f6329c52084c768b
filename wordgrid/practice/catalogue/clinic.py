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
) -> list[Exercise]:
    number = patient.__name__.removeprefix("patient_")
    task = finding_words(patient.__name__)
    case, mended = Excerpt(cures, f"case_{number}"), Excerpt(cures, patient.__name__)
    return [
        Exercise(f"break_{number}", 8, Breaks(task, patient), break_hints, case, symptom),
        Exercise(f"mend_{number}", 8, Code(task), mend_hints, mended, cure, starter=patient),
    ]


EXERCISES = [
    *_ward(
        patients.patient_1,
        break_hints=["What kind of collection is `found`?", "Give one word two paths."],
        symptom="“ah” can be spelled from either end, and each path adds it to the list.",
        mend_hints=[
            "What should happen when the walk reaches a flag for the second time?",
            "Either collect in a set, or take the flag when you collect its word.",
        ],
        cure="Once its flag is taken, a word cannot be collected again. A set would do as well.",
    ),
    *_ward(
        patients.patient_2,
        break_hints=[
            "Which cells count as neighbours here? And is `used` ever read?",
            "Ask for a word that is not there, but would be if a rule were bent.",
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
        symptom="It turns back at the flag for “at”, so it never reaches the room beyond.",
        mend_hints=["Can a room have both a flag and doors?", "One line has to go."],
        cure="A flag is not a dead end. Collect the word and keep walking.",
    ),
    *_ward(
        patients.patient_4,
        break_hints=[
            "Within one start, what happens to the tiles of a path that came to nothing?",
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
            "It reads the flag of each `child`. Is there a room that is never a child here?",
            "How short can a word be?",
        ],
        symptom="It starts inside the a room, and reads only the flags of the rooms beyond.",
        mend_hints=[
            "Whose flag is read: this room's, or the next one's?",
            "Read `node.word` at the top of `explore`, and the first room gets its turn.",
        ],
        cure="Each call now reads the flag of its own room, and that includes the first.",
    ),
    *_ward(
        patients.patient_6,
        break_hints=[
            "How many neighbours does one call ever explore?",
            "Give one tile two neighbours that both have doors.",
        ],
        symptom="From the a it goes left to the t, and never comes back to try the n.",
        mend_hints=["A door is no promise of a word, or of the only word.", "One line has to go."],
        cure="Backtracking means coming back to try the other neighbours.",
    ),
    *_ward(
        patients.patient_7,
        break_hints=[
            "When it deletes a room, what else goes with it?",
            "Let one word begin with another, and let the short one be found first, elsewhere.",
        ],
        symptom="It finds “at” to the left and deletes that room, with the door to “ate” in it.",
        mend_hints=[
            "When is a room of no further use?",
            "Delete a room only if it has no doors left.",
        ],
        cure="A room may go only when no word needs it: its own is found, and it has no doors.",
    ),
    *_ward(
        patients.patient_8,
        break_hints=[
            "Look at the planting. When is a flag set, and when is it not?",
            "Let a word end in a room that an earlier word has already dug.",
        ],
        symptom="“in” digs the i room first, so “i” digs nothing, and gets no flag.",
        mend_hints=[
            "Should a flag depend on whether its room is new?",
            "Set the flag once, after the loop over the letters.",
        ],
        cure="The last room gets its flag whether it is new or old.",
    ),
]
