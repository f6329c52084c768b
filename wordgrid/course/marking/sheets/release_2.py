"""What release 2 wrote in grades.csv, as its pages show it. It kept no other record."""

from urllib.parse import unquote

from bs4 import BeautifulSoup

from wordgrid.course.marking.out_folder import MarksFolder
from wordgrid.course.marking.sheets.reading import as_text

MARKS = {"✓ Passed": "1", "○ Not judged": ""}  # by a report's headline; any other is a 0


def rows_shown_in(folder: MarksFolder) -> dict[str, dict[str, str]]:
    """Nothing, unless all the pages are as it left them."""
    untouched, rows = folder.untouched(), {}
    if (index := folder.path / "index.html") not in untouched:
        return {}
    for link in BeautifulSoup(index.read_bytes(), "html.parser").select("td > a"):
        path, cells = folder.path / unquote(str(link["href"])), link.find_all_next("td", limit=2)
        if path not in untouched or not path.is_relative_to(folder.path / "feedback"):
            return {}
        page = BeautifulSoup(path.read_bytes(), "html.parser")
        reports = zip(page.select("body > h2"), page.select("body > div > strong"), strict=False)
        rows[as_text(link.text)] = {
            "submission": as_text(link.text),
            **{heading.text: MARKS.get(headline.text, "0") for heading, headline in reports},
            "total": cells[0].text,
            "notes": as_text(cells[1].text),
        }
    return rows
