"""What one student is shown: a web page, or Gradescope's results."""

import json
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wordgrid.course.marking.results import Details
from wordgrid.course.rendering import TEMPLATES

PAGE_SIGN = '<meta name="generator" content="wordgrid marking">'
GRADESCOPE_SIGN = '"generator": "wordgrid marking"'


class Section(NamedTuple):
    heading: str
    details: Details


class Test(NamedTuple):
    """In Gradescope's words."""

    name: str
    score: float
    max_score: float
    status: str
    output: str


def feedback_page(
    title: str, sections: list[Section], problems: Sequence[str] = ()
) -> Iterator[bytes]:
    return html_of("feedback", title=title, sections=sections, problems=problems)


def html_of(template: str, **values: object) -> Iterator[bytes]:
    """Piece by piece, since a page may hold the work of a thousand students."""
    page = TEMPLATES.get_template(f"marking/templates/{template}.html.j2")
    return (piece.encode(errors="replace") for piece in page.generate(sign=PAGE_SIGN, **values))


def gradescope_json(tests: list[Test], problems: list[str], notes: str) -> bytes:
    """Students are not shown `extra_data`."""
    results = {
        "extra_data": {"generator": "wordgrid marking", "notes": notes},
        "score": round(sum(test.score for test in tests), 4),
        "output": "\n".join(problems),
        **dict.fromkeys(["output_format", "test_output_format", "test_name_format"], "text"),
        "tests": [test._asdict() for test in tests],
    }
    return json.dumps(results, indent=2).encode()
