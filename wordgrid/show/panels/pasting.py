"""The playground: paste a board and words, and get the finds, the counts and a player."""

import json
from collections.abc import Iterable
from contextlib import suppress

from ipywidgets import HTML, Button, Checkbox, Dropdown, HBox, Output, Textarea

from wordgrid.board import Board, Rows
from wordgrid.inputs import distinct_words
from wordgrid.reading import Puzzle, parse_puzzle
from wordgrid.samples import TREASURE_GRID, TREASURES
from wordgrid.show.panels import answers
from wordgrid.show.panels.panel import ROW, Panel, beside
from wordgrid.show.picture import Picture
from wordgrid.solvers import TEXTBOOK_SOLVERS
from wordgrid.tiles import typed_board

WATCHABLE = {f"the {name} solver": solver for name, solver in TEXTBOOK_SOLVERS.items()}


def playground(
    board: Board | Rows | str | None = None,
    words: Iterable[str] | str | None = None,
    diagonals: bool = False,
) -> Panel:
    """A panel for any puzzle. The arguments are what its boxes hold at the start.

    An empty words box means the words pasted with the board, or else the built-in list.
    """
    if board is None:
        board, words = TREASURE_GRID, TREASURES if words is None else words
    diagonals = bool(diagonals) or (isinstance(board, Board) and board.diagonals)
    form = Form(_board_text(board), _words_text(words), diagonals)
    return Panel(form.controls, form.summary, "paste in a board and words of your own")


class Form:
    """The boxes and switches, and the answer below them."""

    def __init__(self, board: str, words: str, diagonals: bool) -> None:
        self.board = _box("Board", board, "One row on each line, or a LeetCode test case")
        self.words = _box("Words", words, "Leave empty for the built-in English list")
        self.diagonals = Checkbox(
            diagonals, description="Diagonals", indent=False, layout={"width": "auto"}
        )
        self.solver = Dropdown(
            options=list(WATCHABLE), value="the trie solver", description="Watch"
        )
        search = Button(description="Search", button_style="primary")
        # Unlike an HTML widget, an Output runs scripts, and the player needs that.
        self.status, self.answer, self.player = HTML(), Output(), Output()
        self.controls = [
            HBox([self.board, self.words], layout=ROW),
            HBox([search, self.diagonals, self.solver, self.status], layout=ROW),
            self.answer,
            self.player,
        ]
        self.inputs = [self.board, self.words, self.diagonals]
        self.answered: list[object] = []
        self.puzzle: Puzzle | None = None
        for control in self.inputs:
            control.observe(self.refresh, "value")
        self.solver.observe(self._watch, "value")
        search.on_click(self.refresh)
        self.refresh()

    def refresh(self, _: object = None) -> None:
        asked = [control.value for control in self.inputs]
        if asked == self.answered:  # a click on Search also leaves a box, which has searched
            return
        self.status.value, self.answered = "Searching…", []
        self.player.outputs = ()
        try:
            self._search()
            self._watch()
            self.answered = asked
        finally:
            self.status.value = ""

    def _search(self) -> None:
        """Show each part as soon as it is ready, and a sentence in place of one that fails."""
        self.puzzle = None
        try:
            puzzle = answers.read(self.board.value, self.words.value, self.diagonals.value)
        except ValueError as error:
            self._show(answers.refusal(error))
            return
        board, finds = answers.finds(puzzle)
        self._show(beside(board, finds))
        try:
            costs, self.puzzle = answers.costs(puzzle), puzzle
        except ValueError as error:
            costs = answers.refusal(error)
        self._show(beside(board, answers.stacked(finds, costs)))

    def _watch(self, _: object = None) -> None:
        if self.puzzle:
            _fill(self.player, answers.player(self.puzzle, WATCHABLE[self.solver.value]))

    def _show(self, summary: Picture) -> None:
        self.summary = summary
        _fill(self.answer, summary)


def _box(name: str, text: str, hint: str) -> Textarea:
    return Textarea(
        text, description=name, placeholder=hint, rows=6, continuous_update=False,
        layout={"flex": "1 1 260px", "max_width": "430px"}, style={"description_width": "3.5em"},
    )  # fmt: skip


def _fill(output: Output, picture: Picture) -> None:
    data = {"text/html": picture.html, "text/plain": picture.text}
    output.outputs = ({"output_type": "display_data", "data": data, "metadata": {}},)


def _board_text(board: Board | Rows | str) -> str:
    """Plain rows if they read back as the same board, and JSON if not."""
    if isinstance(board, str):
        return board
    rows = typed_board(board).rows
    plain = "\n".join(map(" ".join, rows))
    with suppress(ValueError):
        if parse_puzzle(plain, "a").board_as_written.rows == rows:
            return plain
    return json.dumps(rows, ensure_ascii=False)


def _words_text(words: Iterable[str] | str | None) -> str:
    if words is None or isinstance(words, str):
        return words or ""
    listed = distinct_words(words)
    if all(word.isalpha() for word in listed):
        return "\n".join(listed)
    return json.dumps(listed, ensure_ascii=False)
