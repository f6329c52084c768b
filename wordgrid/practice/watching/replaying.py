"""Showing a recording in the player."""

from wordgrid.board import Board, Cell
from wordgrid.practice.judging.task import Case, Task, shown
from wordgrid.practice.report import Part
from wordgrid.practice.running.runner import Runner
from wordgrid.practice.running.worker import Outcome
from wordgrid.practice.source import definitions_around, text_of
from wordgrid.practice.watching.recorder import Recording, record
from wordgrid.practice.watching.sights import Sight
from wordgrid.show.picture import quoted
from wordgrid.show.player import Moment, play_walk

UNRECORDED = (
    "There is no replay: this code was not seen to look at any tile. Either it never does, "
    "or it reads them where the recorder cannot follow, as in a joined string or a library."
)
NO_PATHS = (
    "The replay shows each tile that your code looks at, but no paths: "
    "the recorder saw no call of a recursive function with a cell that it could read."
)
TOO_LONG = "There is no replay: the recording ran out before the walk began. Try fewer words."
DISTURBED = "There is no replay: this code behaves differently while it is being recorded."


def watch(task: Task, runner: Runner, case: Case, outcome: Outcome, heading: str) -> list[Part]:
    """The attempt's own walk on `case`, where an unrecorded run came to `outcome`."""
    if outcome.error == "hang":
        runner.hurry(1.5)  # the recorder cuts most endless loops short, but not all
    recording: Recording | None = runner.run(record, task, case).value
    if not recording or not recording.sights:
        return [] if outcome.error else [UNRECORDED if recording and recording.ending else TOO_LONG]
    sights, ending = recording.sights, recording.ending
    if ending and (ending.error, ending.value) != (
        outcome.error,
        outcome.value and outcome.value[0],
    ):
        return [DISTURBED]

    board = Board(case["board"], getattr(task, "diagonals", False))
    filename, line = sights[-1].place
    around = definitions_around(filename, line)[:1]
    lines = range(around[0].lineno, (around[0].end_lineno or 0) + 1) if around else range(0)
    wrapping = any(min(cell) < 0 for sight in sights for cell in sight.path)

    def on_board(cell: Cell) -> Cell | None:
        row, column = cell
        if wrapping and row >= -board.height and column >= -board.width:
            row, column = row + board.height * (row < 0), column + board.width * (column < 0)
        return (row, column) if 0 <= row < board.height and 0 <= column < board.width else None

    if any(sight.kind == "return" and sight.detail for sight in sights):  # then None is news
        sights = [
            s._replace(detail=s.detail or "None") if s.kind == "return" else s for s in sights
        ]
    moments = [
        Moment(
            tuple(filter(None, map(on_board, sight.path))),
            None if sight.kind in ("return", "change") else on_board(sight.cell),
            lines.index(sight.place[1]) + 1
            if sight.place[0] == filename and sight.place[1] in lines
            else None,
            _sentence(sight, (cell := on_board(sight.cell)) and board.tile(cell)),
            sight.marked,
        )
        for sight in sights
    ]
    if ending and ending.error:
        moments.append(moments[-1]._replace(line=None, sentence=f"It ends with {ending.error}."))
    elif ending:
        moments.append(
            Moment((), None, None, f"The answer is {shown(ending.value)}.", sights[-1].marked)
        )
    source = text_of(filename, around[0]) if around else ""
    words = list(case["words"]) if "words" in case else [case["word"]]
    player = play_walk(board, words, moments, source=source, cut=ending is None)
    return [heading if any(sight.kind == "call" for sight in sights) else NO_PATHS, player]


def _sentence(sight: Sight, tile: str | None) -> str:
    where = f"{quoted(tile)} at {sight.cell}" if tile else f"{sight.cell}, off the board"
    if sight.kind == "look":
        return f"{sight.function} looks at {where}."
    if sight.kind == "change":
        return f"{sight.function} {sight.detail}."
    marked = sight.cell in sight.marked
    if sight.kind == "call":
        given = f", with {sight.detail}" if sight.detail else ""
        mark = " That tile is marked." if marked else ""
        return f"{sight.function} is called for {where}{given}.{mark}"
    mark = " That tile is still marked." if marked and sight.cell not in sight.path else ""
    return f"The call for {sight.cell} returns {sight.detail}".rstrip() + f".{mark}"
