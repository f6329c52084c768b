"""`wordgrid drill` and `wordgrid progress`, and the problems that the drill sets."""

import io
import json
import re
from datetime import datetime, timedelta
from itertools import combinations, pairwise, permutations, product
from math import comb
from pathlib import Path

import pytest
from practice.learner import cell

from wordgrid.cli import main
from wordgrid.course.drill import debrief, history, problems
from wordgrid.practice import check, progress, solution
from wordgrid.practice.exercises import EXERCISES, exercise_named
from wordgrid.practice.exercises.interviews import FOLLOW_UPS, INTERVIEWS
from wordgrid.practice.grid.advice import FOR_MISTAKES

EXIST = """\
        def go(r, c, rest, used):
            if not (0 <= r < len(board) and 0 <= c < len(board[0])) or (r, c) in used:
                return False
            if board[r][c] != rest[0]:
                return False
            ways = [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)]
            return len(rest) == 1 or any(go(*way, rest[1:], {*used, (r, c)}) for way in ways)
        return any(go(r, c, word, ()) for r in range(len(board)) for c in range(len(board[0])))
"""


class Clock(datetime):
    reading = datetime(2030, 3, 1, 20)

    @classmethod
    def now(cls):
        return cls.reading


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(history, "datetime", Clock)
    monkeypatch.setattr(Clock, "reading", Clock.reading)

    def run(command="drill", typed="", **later):
        Clock.reading += timedelta(**later)
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        return main(command.split()), "".join(capsys.readouterr())

    return run


def fill_in(name, body):
    Path(name).write_text(Path(name).read_text("utf-8").replace("        ...\n", body), "utf-8")


def solve_in_hand():
    part = history.History(Path()).in_hand.parts[-1]
    Path(part.file).write_text(solution(part.exercise).source + "# typed\n", "utf-8")


def test_a_round_from_its_problem_to_its_debrief(run):
    assert run()[0] == 0 and "as it was written" in run()[1]
    fill_in("drill-1.py", EXIST.replace("(r - 1, c)]", "(r + 1, c)]"))
    status, said = run(minutes=5)
    assert status == 1 and "Not yet: a missing direction" in said and "5 min 0 s so far" in said
    mended = Path("drill-1.py").read_text().replace("(r + 1, c)]", "(r - 1, c)]")
    Path("drill-1.py").write_text(mended)
    status, said = run(typed="what?\nd\n", minutes=2)
    assert status == 0 and "No, it is O(mn·3^L)" in said and "The follow-up" in said
    assert Path("drill-1.py").read_text() == mended
    assert "def go(" in Path("drill-1-follow-up.py").read_text("utf-8")
    solve_in_hand()
    status, said = run(minutes=3)
    assert status == 0 and "7 min 0 s for the problem; 3 min 0 s for the follow-up" in said
    assert "a missing direction: see lesson 01" in said and "you chose O(mn·4^L)" in said
    assert "It comes back tomorrow (a failed check, the wrong cost)" in said
    assert "✓ exists" in run("progress")[1] and "due on 2030-03-02: exists" in run("progress")[1]


@pytest.mark.slow
def test_what_went_badly_comes_back_on_a_later_day_until_it_goes_well(run):
    run()
    assert "def explore" in run("drill --give-up")[1]
    assert "Permutations" in run()[1]
    solve_in_hand()
    assert "No choice was read" in run()[1]
    solve_in_hand()
    assert "went well" in run(typed="C")[1]
    assert "due now: exists" in run("progress", hours=4)[1]
    assert "This one is back" in run()[1] and "One word" in Path("drill-3.py").read_text()
    solve_in_hand()
    run(typed="c\n")
    solve_in_hand()
    assert "went well" in run()[1] and "Nothing is due" in run("progress", days=1)[1]
    assert "Many words" in run()[1]


def test_hints_and_overtime_bring_a_problem_back_but_a_late_start_does_not(run):
    assert run("drill --hint")[0] == 2
    run()
    assert "clock starts again" in run(hours=12)[1]
    assert not history.History(Path()).in_hand.parts[0].time_taken
    assert run("drill --hint")[1].count("Hint ") == 1 and run("drill --hint")[1].count("Hint ") == 2
    assert "(given up, a hint, over time)" in run("drill --give-up", minutes=26)[1]
    assert "is back" not in run()[1] and run("drill --give-up")[0] == 0
    assert "is back" in run(days=1)[1] and "One word" in Path("drill-3.py").read_text()


def test_a_problem_that_is_put_down_overnight_is_not_over_time(run):
    run()
    fill_in("drill-1.py", EXIST)
    run(typed="c\n", hours=20)
    solve_in_hand()
    said = run(minutes=3)[1]
    assert "with a break" in said and "went well" in said


def test_no_file_is_overwritten_and_a_lost_one_is_written_again(run):
    Path("drill-1.py").write_text("mine")
    assert "Wrote drill-1-2.py" in run()[1] and Path("drill-1.py").read_text() == "mine"
    Path("drill-1-2.py").unlink()
    assert "written afresh" in run()[1] and "class Solution" in Path("drill-1-2.py").read_text()


def test_damage_to_the_history_loses_only_its_own_line(run):
    for _ in range(2):
        run()
        run("drill --give-up")
    lines = history.FILE.read_bytes().splitlines()
    sound = json.loads(lines[-1])
    part = sound["parts"][0]
    spoiled = [{"version": 2}, {"number": "3"}, {"parts": []}, {"ended": "soon"}, {"new": 1}]
    for change in {"file": "../a.py"}, {"exercise": "?"}, {"began": "2030"}, {"mistakes": [[]]}:
        spoiled.append({"parts": [part | change]})
    damage = [json.dumps(sound | change).encode() for change in spoiled] + [b"\xff\0", b"[]"]
    before = b"\r\n".join([lines[0][:30], *lines[1:], *damage, lines[-1][:-9]])
    history.FILE.write_bytes(before)
    status, said = run(days=1)
    assert status == 0 and "13 lines" in said and "This one is back" in said
    assert history.FILE.read_bytes().startswith(before + b"\n")
    assert "due now: permutations" in run("progress")[1]


def test_the_first_version_of_the_history_is_still_read(run):
    history.FILE.write_text(
        '{"version": 1, "number": 1, "parts": [{"exercise": "subsets", "file": "drill-1.py", '
        '"began": "2030-02-28T09:00:00+01:00", "ended": "2030-02-28T09:10:00+01:00", "passed": '
        'true, "mistakes": ["no un-choose"], "hints": 0, "digest": "0"}], "cost": "O(n!)", '
        '"cost_was_wrong": true, "ended": "2030-02-28T09:11:00+01:00"}\n'
    )
    said = run("progress")[1]
    assert "✓ subsets" in said and "due now: subsets (a failed check, the wrong cost)" in said


def test_progress_finds_the_work_folder_and_lists_every_exercise(run, monkeypatch):
    said = run("progress")[1]
    assert set(EXERCISES) <= set(re.findall(r"\w+", said)) and "no work folder" in said
    Path("wordgrid-course/.wordgrid/inner").mkdir(parents=True)
    Path("wordgrid-course/.wordgrid/passed.txt").write_text("trie\nv1-knight-one\n")
    for folder in ".", "wordgrid-course", ".wordgrid/inner":
        monkeypatch.chdir(folder)
        said = run("progress")[1]
        assert said.startswith("1 of") and "✓ trie" in said and "passed: v1-knight-one" in said


def test_a_tick_cannot_wrap_away_from_its_name():
    assert len(re.findall(r"[○✓]&nbsp;\w", progress()._repr_html_())) == len(EXERCISES)


@pytest.mark.slow
def test_a_variation_can_be_started_checked_and_graded(run):
    assert run("start v1-wrap-count")[0] == 0 and "# Example" in Path("solution.py").read_text(
        "utf-8"
    )
    assert "remainder" in [run("check solution.py --hint")[1] for _ in range(2)][1]
    answer = solution("v1-wrap-count").source
    text = re.sub(r"def solve.*\n    \.\.\.\n", answer, Path("solution.py").read_text("utf-8"))
    Path("class").mkdir()
    Path("class/ann.py").write_text(text, "utf-8")
    assert run("check class/ann.py")[0] == 0
    assert run("grade class --exercises v1-wrap-count --out marks")[0] == 0
    assert re.search(r"ann\S*,1\b", Path("marks/grades.csv").read_text("utf-8"))


@pytest.mark.usefixtures("own_exercises")
def test_a_teachers_exercise_can_be_started_with_load(run):
    Path("extra.py").write_text(
        "from wordgrid.practice import define\ndefine('my-sum', lambda a, b: a + b, [(1, 2)])"
    )
    assert run("start my-sum")[0] == 2
    command = run("start my-sum --load extra.py")[1].partition("run: wordgrid ")[2]
    Path("solution.py").write_text(Path("solution.py").read_text().replace("...", "return b + a"))
    assert run(command)[0] == 0


OFF_THE_GRID = [name for name in problems.in_order() if not name.startswith("v1-")]


@pytest.mark.parametrize("name", [*OFF_THE_GRID, "v1-wrong-all", "v1-twice-score"])
def test_a_problem_names_no_method_and_has_a_cost_and_a_follow_up(name):
    text = problems.statement_for(name) + problems.blank_and_its_name(name)[0]
    methods = r"\btries?\b|backtrack|recurs|breadth|[BD]FS|flood|memo|\btable|lesson|LeetCode"
    assert not re.findall(methods, text, re.IGNORECASE)
    assert problems.cost_for(name).right in problems.cost_for(name).choices
    assert all(problems.twist_between(name, each) for each in problems.follow_ups_to(name))
    assert problems.follow_ups_to(name)


def test_the_mistakes_that_a_lesson_is_given_for_exist():
    assert {name for names in debrief.COVERED_IN.values() for name in names} <= set(FOR_MISTAKES)


def first(name):
    return exercise_named(name).judge.right


def groups(tiles, near):
    """Each tile's distance from the least of its group, for each group."""
    while tiles:
        steps = {min(tiles): 0}
        for _ in tiles:
            steps = {
                b: n + 1 for a, n in reversed(steps.items()) for b in tiles if near(a, b)
            } | steps
        tiles = tiles - set(steps)
        yield steps


def tiles_of(grid, sign):
    return {(r, c) for r, row in enumerate(grid) for c, tile in enumerate(row) if tile == sign}


def round_the_maze(maze):
    def near(a, b):
        is_beside = a[0] == b[0] and 1 % len(maze[0]) in [
            (b[1] - a[1]) * s % len(maze[0]) for s in (1, -1)
        ]
        return is_beside or (a[1] == b[1] and abs(a[0] - b[0]) == 1)

    return next(groups(tiles_of(maze, "."), near)).get((len(maze) - 1, len(maze[0]) - 1), -1)


def parts(items):
    return (each for size in range(len(items) + 1) for each in combinations(items, size))


def splits(text, words):
    pieces = (w for word in words for w in (word, word[::-1]) if text.startswith(w))
    return not text or any(splits(text[len(piece) :], words) for piece in set(pieces))


# Each twist again, from its statement, and by brute force where that is short.
BY_THE_STATEMENT = {
    "suggestions": lambda words, typed: [
        sorted(w for w in words if w.startswith(typed[:end]) and w != typed[:end])[:3]
        for end in range(1, len(typed) + 1)
    ],
    "can_split": splits,
    "word_squares": lambda words: [
        list(rows)
        for rows in permutations(words, len(words[0]))
        if [*zip(*rows, strict=True)] == [*map(tuple, rows)]
    ],
    "subsets": lambda items: [
        [items[i] for i in part]
        for part in parts(range(len(items)))
        if all(b - a > 1 for a, b in pairwise(part))
    ],
    "permutations": lambda items: [
        list(p) for p in permutations(items) if all(map(int.__ne__, p, items))
    ],
    "combination_sum": lambda coins, total: [
        list(part) for part in parts(coins) if sum(part) == total
    ],
    "distinct_subsets": lambda items: [
        list(part) for part in {*parts(sorted(items))} if all(part.count(item) < 3 for item in part)
    ],
    "queens": lambda n: sum(all(map(int.__ne__, each, range(n))) for each in first("queens")(n)),
    "count_islands": lambda grid: len(
        [*groups(tiles_of(grid, "1"), lambda a, b: max(abs(a[0] - b[0]), abs(a[1] - b[1])) == 1)]
    ),
    "phone_words": lambda digits: [w for w in first("phone_words")(digits) if len({*w}) == len(w)],
    "fewest_steps": round_the_maze,
    "brackets": lambda n: [
        text
        for text in map("".join, product("()", repeat=2 * n))
        if text.count("(") == n
        and all(0 <= 2 * text[:end].count("(") - end <= 2 for end in range(2 * n))
    ],
    "count_routes": lambda m, n: sum(comb(m - 1, k) * comb(n - 1, k) * 2**k for k in range(m)),
    "palindrome_cuts": lambda text: [
        c for c in first("palindrome_cuts")(text) if len({*c}) == len(c)
    ],
}


@pytest.mark.parametrize(("follow_up", "name"), FOLLOW_UPS.items())
def test_a_follow_up_is_as_stated_and_the_first_answer_fails_it(follow_up, name):
    assert all(EXERCISES[name].source.count(old) == 1 for old in INTERVIEWS[name].edits)
    problem, before = exercise_named(follow_up).judge, EXERCISES[name].problems[-1]

    def faults(answer):
        return [problem.fault(case, answer(*problem.arguments(case))) for case in problem.cases]

    assert not any(faults(BY_THE_STATEMENT[name])) and any(faults(before.right))


@pytest.mark.slow
@pytest.mark.parametrize("follow_up", FOLLOW_UPS)
def test_a_follow_ups_model_answer_passes(follow_up):
    assert check(follow_up, cell(solution(follow_up).source), strict=True)
