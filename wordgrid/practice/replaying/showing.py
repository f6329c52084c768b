"""Showing a recording in the player."""

import ast
from functools import partial

from wordgrid.board import Board
from wordgrid.practice.judging.problem import Problem
from wordgrid.practice.judging.shrinking import Case
from wordgrid.practice.replaying.recorder import Brief, Recording, Span, record, rehearse
from wordgrid.practice.replaying.scenes import Scene
from wordgrid.practice.replaying.walk import REHEARSAL_BOARD, REHEARSAL_WORDS, Style
from wordgrid.practice.report import Part, shown
from wordgrid.practice.running.jobs import Limit, Outcome
from wordgrid.practice.running.runner import Runner
from wordgrid.practice.source import all_of, definitions_around, definitions_in, lines_of, text_of
from wordgrid.show.picture import quoted
from wordgrid.show.player import Moment, play_walk

RECORDING = Limit(lines=1_000_000, seconds=10)
MOST_LINES = 100_000
MOST_LINES_OF_A_RUNAWAY = 5000  # each may cost more than the last, and the learner has waited
UNRECORDED = (
    "There is no replay: this code was not seen to look at any tile. Either it never does, "
    "or it reads them where the recorder cannot follow, as in a joined string or a library."
)
NO_PATHS = (
    "The replay shows each tile that your code looks at, but no paths: "
    "the recorder saw no call of a recursive function with a cell that it was sure of."
)
TOO_LONG = "There is no replay: the recording ran out before the walk began. Try fewer words."
DISTURBED = "There is no replay: this code behaves differently while it is being recorded."


def recording_of(
    problem: Problem, runner: Runner, case: Case, most_lines: int = MOST_LINES
) -> Recording | None:
    tests = all_of(ast.Compare, *definitions_in(runner.attempt))
    equals = [test for test in tests if ast.Eq in map(type, test.ops)]
    spans: set[Span] = {(e.lineno, e.end_lineno, e.col_offset, e.end_col_offset) for e in equals}
    brief, style = Brief(problem.method_names, spans, most_lines), Style()
    for word in REHEARSAL_WORDS:
        wanted = {"words": (word,)} if "words" in case else {"word": word}
        arguments = problem.arguments({"board": REHEARSAL_BOARD, **wanted})
        style = runner.run(partial(rehearse, brief, arguments), RECORDING).value or style
        if style.walker:
            break
    job = partial(record, brief, problem.arguments(case), style)
    recording: Recording | None = runner.run(job, RECORDING).value
    return recording


def replay_of(
    problem: Problem, runner: Runner, case: Case, board: Board, outcome: Outcome, heading: str
) -> list[Part]:
    """The attempt's own walk on `case`, where an unrecorded run came to `outcome`."""
    if not runner.can_repeat(outcome):
        return []
    most_lines = MOST_LINES_OF_A_RUNAWAY if outcome.costly else MOST_LINES
    recording = recording_of(problem, runner, case, most_lines)
    if not recording or not recording.scenes:
        return [] if outcome.error else [UNRECORDED if recording and recording.ending else TOO_LONG]
    scenes, ending = recording.scenes, recording.ending
    if ending and ending[:2] != (outcome.value and outcome.value.value, outcome.error):
        return [DISTURBED]

    filename, line = scenes[-1].place
    around = definitions_around(filename, line)[:1]
    lines = lines_of(around[0]) if around else range(0)
    if any(scene.kind == "return" and scene.detail for scene in scenes):  # then None is news
        scenes = [
            s._replace(detail=s.detail or "None") if s.kind == "return" else s for s in scenes
        ]
    moments = [
        Moment(
            scene.path,
            None if scene.kind in ("return", "change") else scene.tile,
            lines.index(scene.place[1]) + 1
            if scene.place[0] == filename and scene.place[1] in lines
            else None,
            _sentence(scene, scene.tile and board.tile(scene.tile)),
            scene.marked,
        )
        for scene in scenes
    ]
    if ending and ending.error:
        moments.append(moments[-1]._replace(line=None, sentence=f"It ends with {ending.error}."))
    elif ending:
        moments.append(Moment((), None, None, f"The answer is {shown(ending.value)}."))
    source = text_of(filename, around[0]) if around else ""
    words = list(case["words"]) if "words" in case else [case["word"]]
    player = play_walk(board, words, moments, source=source, cut=ending is None)
    return [heading if any(scene.kind == "call" for scene in scenes) else NO_PATHS, player]


def _sentence(scene: Scene, tile: str | None) -> str:
    where = f"{quoted(tile)} at {scene.cell}" if tile else f"{scene.cell}, off the board"
    if scene.kind == "look":
        return f"{scene.function} looks at {where}."
    if scene.kind == "change":
        return f"{scene.function} {scene.detail}."
    marked = scene.tile in scene.marked
    if scene.kind == "call":
        given = f", with {scene.detail}" if scene.detail else ""
        mark = " That tile is marked." if marked else ""
        return f"{scene.function} is called for {where}{given}.{mark}"
    mark = " That tile is still marked." if marked and scene.tile not in scene.path else ""
    return f"The call for {scene.cell} returns {scene.detail}".rstrip() + f".{mark}"
