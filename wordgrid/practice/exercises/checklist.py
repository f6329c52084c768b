"""The list of exercises, with a tick for each pass, for a notebook and for a terminal."""

import re
from collections.abc import Collection
from itertools import groupby

from wordgrid.practice.exercises import EXERCISES
from wordgrid.practice.exercises.edition_record import EditionRecord
from wordgrid.practice.report.layout import Part, panel
from wordgrid.practice.variations import recipes
from wordgrid.show.picture import Picture, prose

IN_A_LINE = 4  # of plain text


def checklist(passes: Collection[str], record: EditionRecord, *notes: str) -> Picture:
    course = _lesson_of_each_exercise(record)
    stretches = {name for name, exercise in EXERCISES.items() if exercise.stretch}
    rows = {
        lesson: [f"{'✓' if n in passes else '○'} {n}{'*' * (n in stretches)}" for n in names]
        for lesson, names in groupby(course, key=course.__getitem__)
    }
    variations = [name for name in recipes.by_name() if name in passes and name not in course]
    parts: list[Part] = [
        Picture("".join(map(_as_html, rows.items())), _as_text(rows)),
        "✓ passed, ○ still to do, * a stretch",
        f"Variations passed: {', '.join(sorted(variations))}." if variations else "",
    ]
    done = sum(name in passes for name in course)
    return panel(f"{done} of {len(course)} exercises passed", [*parts, *notes])


def _lesson_of_each_exercise(record: EditionRecord) -> dict[str, str]:
    """A teacher's edition may lack some of ours, and has its own though `define` has not run."""
    listed = {name: re.split("[-_ .]", file)[0] for name, file in record.exercises.items()}
    ours = {name: f"{e.lesson:02}" for name, e in EXERCISES.items() if e.lesson is not None}
    course = listed or ours
    others = (name for name in EXERCISES if name not in ours and name not in recipes.by_name())
    return course | {name: "+" for name in others if name not in course}


def _as_html(row: tuple[str, list[str]]) -> str:
    """However narrow the page, a tick stays with its name."""
    lesson, items = row
    span = '<span style="display:inline-block;min-width:20ch">{}</span>'
    spans = " ".join(span.format(prose(item).replace(" ", "&nbsp;")) for item in items)
    return (
        '<div style="display:flex;gap:2ch;font-family:monospace">'
        f'<b style="min-width:2ch">{prose(lesson)}</b> <div>{spans}</div></div>'
    )


def _as_text(rows: dict[str, list[str]]) -> str:
    width = max(map(len, rows))
    return "\n".join(
        f"{'' if first else lesson:{width}}  "
        + " ".join(f"{item:19}" for item in items[first : first + IN_A_LINE]).rstrip()
        for lesson, items in rows.items()
        for first in range(0, len(items), IN_A_LINE)
    )
