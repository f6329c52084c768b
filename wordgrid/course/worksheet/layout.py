"""The worksheet as HTML. The key is the same page with its blanks filled in."""

from importlib.resources import files

from wordgrid.board import Board
from wordgrid.counting import count
from wordgrid.course.worksheet.puzzle import WALK_VISITS, Puzzle, Visit, make_puzzle
from wordgrid.show.stills import draw
from wordgrid.solvers import exists, find_path, find_words, find_words_naive
from wordgrid.trie import Trie

ROWS = WALK_VISITS.stop  # always one to spare, so the table does not give the answer away
WORKED_ROWS = 2


def worksheet(seed: int = 0) -> str:
    """One self-contained page of questions and one of answers, for A4 or Letter."""
    puzzle = make_puzzle(seed)
    return _document(f"worksheet {seed}", [_page(puzzle, seed, key=key) for key in (False, True)])


def class_set(seeds: range) -> tuple[str, str]:
    """A document with a numbered sheet for each seed, and another with their keys."""
    puzzles, span = {seed: make_puzzle(seed) for seed in seeds}, f"{seeds[0]} to {seeds[-1]}"
    sheets, keys = (
        _document(f"{title} {span}", [_page(each, seed, key=key) for seed, each in puzzles.items()])
        for title, key in [("worksheets", False), ("keys", True)]
    )
    return sheets, keys


def _document(title: str, pages: list[str]) -> str:
    body = "\n".join(pages)
    style = (files("wordgrid.course.worksheet") / "sheet.css").read_text("utf-8")
    return (
        '<!doctype html>\n<html lang="en-GB"><head><meta charset="utf-8">'
        f'<link rel="icon" href="data:,"><title>wordgrid {title}</title>'
        f"<style>{style}</style></head><body>\n{body}\n</body></html>\n"
    )


def _page(puzzle: Puzzle, seed: int, *, key: bool) -> str:
    corner = "" if key else f"Name {_blank('', key=False)}"
    return f"""<article class="{"key" if key else "sheet"}">
<header><h1>{"Answer key" if key else "Treasure hunt"}</h1>
<span>wordgrid sheet {seed}</span><span class="name">{corner}</span></header>
{_hunt(puzzle, key)}{_trie(puzzle, key)}{_walk(puzzle, key)}{_prunes(puzzle, key)}
</article>"""


def _hunt(puzzle: Puzzle, key: bool) -> str:
    board, lines = puzzle.board, ""
    for word in puzzle.words:
        if path := find_path(board, word):
            answer = " ".join(map(str, path))
        elif exists(Board(board.rows, diagonals=True), word):
            answer = "no: it would need a diagonal step"
        else:
            answer = "no"
        lines += f"<li><b>{word}</b>{_blank(answer, key=key)}</li>"
    task = "Write each word's path as (row, column) pairs, or write “no”."
    return f"""<section class="hunt"><div><h2>1. Hunt the words</h2>
<p>Start anywhere. Step up, down, left or right. Never use a tile twice in one word.
{"One path is given for each word; there may be others." if key else task}</p>
<ul>{lines}</ul></div>{draw(board).html}</section>"""


def _trie(puzzle: Puzzle, key: bool) -> str:
    drawing = draw(Trie(puzzle.words)).html if key else '<span class="root">root</span>'
    return f"""<section class="trie"><div><h2>2. Draw the trie</h2>
<p>Insert all {len(puzzle.words)} words, on the board or not.</p>
<p>Draw a circle for each node, and a lettered line to each child. Words that begin alike share
their nodes. Mark each node where a word ends.</p></div>
<div class="space">{drawing}</div></section>"""


def _walk(puzzle: Puzzle, key: bool) -> str:
    def row(number: int, visit: Visit | None) -> str:
        cells = ["", "", "", ""]
        if visit and (key or number <= WORKED_ROWS):
            tile = f"{puzzle.board.tile(visit.cell)} {visit.cell}"
            cells = [visit.spelled or "–", tile, "step" if visit.is_step else "prune", visit.flag]
        return f"<tr><th>{number}</th>{''.join(f'<td>{cell}</td>' for cell in cells)}</tr>"

    visits = [*puzzle.walk, *[None] * (ROWS - len(puzzle.walk))]
    rows = [row(number, visit) for number, visit in enumerate(visits, start=1)]
    headings = ("", "path so far", "tile tested", "step or prune", "found")
    head = f"<tr>{''.join(f'<th>{heading}</th>' for heading in headings)}</tr>"
    tables = "".join(
        f"<table><thead>{head}</thead><tbody>{''.join(half)}</tbody></table>"
        for half in (rows[: ROWS // 2], rows[ROWS // 2 :])
    )
    start = puzzle.walk[0].cell
    return f"""<section><h2>3. Trace one walk</h2>
<p>Start on the <b>{puzzle.board.tile(start)}</b> at {start}. Test neighbours in the order
<b>up, left, right, down</b>, and skip tiles on your path. If your node has a child for the tile,
<b>step</b> and go on from that tile at once. If not, <b>prune</b>. Test every neighbour, even
at a node with no children, and then go back. You will not need every row.</p>
<div class="tables">{tables}</div></section>"""


def _prunes(puzzle: Puzzle, key: bool) -> str:
    board, words, walk = puzzle
    trie, naive = (count(solver, board, words) for solver in (find_words, find_words_naive))
    tiles = len(board.cells)
    questions = {
        "How many prunes are in your table?": sum(not visit.is_step for visit in walk),
        "How many of the words does the prune in row 2 turn away, all at once?": walk[1].ruled_out,
        f"Each of the {tiles} tiles gets a turn as the start. How many are pruned at the root?": (
            trie.prunes_by_depth[1]
        ),
        "With no trie, each missing word tests every start tile. How many start tests is that?": (
            tiles * (len(words) - len(trie.found))
        ),
    }
    lines = "".join(
        f"<li><span>{question}</span>{_blank(str(answer), key=key)}</li>"
        for question, answer in questions.items()
    )
    totals = (
        f'<p class="totals">On the whole board the trie solver makes {trie.visits} visits. '
        f"One search for each word makes {naive.visits}.</p>"
    )
    return f"""<section class="prunes"><h2>4. Count the prunes</h2>
<ul>{lines}</ul>{totals if key else ""}</section>"""


def _blank(answer: str, *, key: bool) -> str:
    return f'<span class="blank">{answer if key else ""}</span>'
