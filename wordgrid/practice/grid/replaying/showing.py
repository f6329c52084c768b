"""Showing a recording in the player."""

import ast
from functools import partial

from wordgrid.board import Board
from wordgrid.practice.attempts.attempt import Attempt
from wordgrid.practice.attempts.statements import Statement, statements_in
from wordgrid.practice.attempts.trees import Function, all_of, as_in_a_lesson, lines_of
from wordgrid.practice.findings import Finding, Notice, Replay
from wordgrid.practice.grid.replaying.recorder import Brief, Recording, Span, record, rehearse
from wordgrid.practice.grid.replaying.scenes import Scene
from wordgrid.practice.grid.replaying.walk import REHEARSAL_BOARD, REHEARSAL_WORDS, Style
from wordgrid.practice.judging.problem import Problem
from wordgrid.practice.judging.shrinking import Case
from wordgrid.practice.running.jobs import Limit, Outcome
from wordgrid.practice.running.runner import Runner
from wordgrid.show.picture import quoted
from wordgrid.show.player import Moment, play_walk
from wordgrid.watching.shown import shown

RECORDING = Limit(lines=1_000_000, seconds=10)
MOST_LINES = 100_000
MOST_LINES_OF_A_RUNAWAY = 5000  # each may cost more than the last, and the learner has waited


def recording_of(
    problem: Problem, runner: Runner, case: Case, most_lines: int = MOST_LINES
) -> Recording | None:
    tests = all_of(ast.Compare, *runner.attempt.trees)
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
    problem: Problem, runner: Runner, case: Case, board: Board, outcome: Outcome
) -> list[Finding]:
    """The attempt's own walk on `case`, where an unrecorded run came to `outcome`."""
    if not runner.can_repeat(outcome):
        return []
    most_lines = MOST_LINES_OF_A_RUNAWAY if outcome.costly else MOST_LINES
    recording = recording_of(problem, runner, case, most_lines)
    if not recording or not recording.scenes:
        has_ended = recording and recording.ending
        why = Notice.NOTHING_TO_REPLAY if has_ended else Notice.TOO_LONG_TO_REPLAY
        return [] if outcome.error else [why]
    scenes, ending = recording.scenes, recording.ending
    if ending and ending[:2] != (outcome.value, outcome.error):
        return [Notice.DISTURBED_BY_RECORDING]

    filename, line = scenes[-1].place
    function = _function_around(runner.attempt, filename, line)
    lines = function.lines if function else range(0)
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
    source = as_in_a_lesson(filename, function.as_typed + "\n") if function else ""
    words = list(case["words"]) if "words" in case else [case["word"]]
    player = play_walk(board, words, moments, source=source, cut=ending is None)
    return [Replay(player, has_paths=any(scene.kind == "call" for scene in scenes))]


def _function_around(attempt: Attempt, filename: str, line: int) -> Statement | None:
    """The outermost one."""
    source = attempt.sources.get(filename, "")
    trees = [each.node for each in statements_in(filename, source) if line in each.lines]
    around = (node for node in all_of(Function, *trees) if line in lines_of(node))  # type: ignore[arg-type]
    return next((Statement(filename, source, node) for node in around), None)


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
