"""Every variation is a fair problem, and what is said of it is true. A sample runs by default."""

import ast
import re
from collections import Counter
from dataclasses import replace
from hashlib import sha256
from itertools import pairwise, product

import pytest

from practice.learner import cell
from practice.variation_solver import moves_for, solver_for
from wordgrid.practice import check, hint, solution, variation
from wordgrid.practice.exercises import exercise_named
from wordgrid.practice.grid.costs import BUDGET
from wordgrid.practice.variations import consequences
from wordgrid.practice.variations.example import example_for
from wordgrid.practice.variations.recipes import at_level, by_name
from wordgrid.practice.variations.twists import QUESTIONS, TWISTS

pytestmark = pytest.mark.usefixtures("no_line_search")

SAMPLE = [
    "v1-knight-down-longest",
    "v1-wrap-walls-count",
    "v1-diagonal-wrong-blanks-all",
    "v1-twice-turns-score",
    "v1-reuse-one",
]
every_variation = pytest.mark.parametrize(
    "name",
    [pytest.param(name, marks=[] if name in SAMPLE else [pytest.mark.sweep]) for name in by_name()],
)


def is_right(name, solve):
    problem = exercise_named(name).judge
    return not any(problem.fault(case, solve(*problem.arguments(case))) for case in problem.cases)


def test_the_sample_has_every_twist_and_question():
    assert {each.key for each in TWISTS + QUESTIONS} <= set("-".join(SAMPLE).split("-"))


@every_variation
def test_a_solver_written_apart_passes_well_within_the_budget(name):
    for attempt in solver_for(name), cell(solution(name).source):
        report = check(name, attempt, strict=True)
        assert report, report
        for lines in re.findall(r"it ran ([\d,]+) lines", str(report)):
            assert int(lines.replace(",", "")) < BUDGET / 3


@every_variation
def test_no_twist_can_be_ignored(name):
    version, *twists, question = name.split("-")
    for kept in product(*([twist, ""] for twist in twists)):
        if "" in kept:
            assert not is_right(name, solver_for("-".join([version, *kept, question])))
    exist, find_words = cell(solution("exists").source), cell(solution("last_boss").source)
    assert not is_right(name, exist if question in ("one", "count") else find_words().findWords)


@every_variation
def test_a_search_for_each_word_is_over_the_budget(name):
    recipe = by_name()[name]
    has = "-".join(twist.key for twist in recipe.twists)
    for crowd in exercise_named(name).judge.workloads:
        board, words = crowd.arguments()
        solver_for(f"{has}-one", steps=(steps := Counter()))(board, words[0])
        # Each step tries every move, and that takes two lines at the very least.
        assert len(words) * steps.total() * len(recipe.rules.moves) * 2 > 2 * BUDGET


@every_variation
def test_what_is_said_of_a_memo_and_of_trimming_is_true(name):
    recipe = by_name()[name]
    said = consequences.memo(recipe).answer
    memos = [solver_for(name, memo="on cell and node", backwards=way) for way in (False, True)]
    assert {is_right(name, memo) for memo in memos} == {said.startswith("Yes")}
    if "its key holds" in said and not recipe.rules.returns_only_by_going_back:
        assert is_right(name, solver_for(name, memo="with the path's state"))
    may_trim = consequences.trimming(recipe).answer.startswith("Yes")
    assert is_right(name, solver_for(name, trim=True)) == may_trim


def paths_from_the_middle(has, length):
    """On a board with no edges, where every tile fits: the worst case."""
    uses = 99 if "reuse" in has else 2 if "twice" in has else 1
    most_turns = 2 if "turns" in has else 99

    def onward(path, last, turns):
        if path.count(path[-1]) > uses or turns > most_turns:
            return 0
        if len(path) == length:
            return 1
        y, x = path[-1]
        return sum(
            onward([*path, (y + move[0], x + move[1])], move, turns + (last not in (None, move)))
            for move in moves
        )

    moves = moves_for(has)
    return onward([(0, 0)], None, 0)


@every_variation
def test_the_bound_holds_and_the_next_smaller_choice_does_not(name):
    cost, has = consequences.cost_of(by_name()[name]), name.split("-")
    assert cost.right in cost.choices and len(set(cost.choices)) == len(cost.choices)
    if "turns" in has:  # twice the length gives about four times the paths, and each has L steps
        assert "L³" in cost.right
        assert 3 < paths_from_the_middle(has, 21) / paths_from_the_middle(has, 11) < 6
    else:
        base = int(re.search(r"(\d)\^L", cost.right)[1])
        smaller = re.search(r"(\d)\^L", cost.choices[cost.choices.index(cost.right) - 1])
        growth = paths_from_the_middle(has, 6) / paths_from_the_middle(has, 5)
        assert (int(smaller[1]) if smaller else 2) < growth <= base


@pytest.mark.parametrize(
    ("name", "board", "most_for_a_path"),
    [("v1-blanks-all", ["??"], 9), ("v1-wrong-all", ["aa"], 5), ("v1-wrap-all", ["aa"], 1)],
)
def test_blanks_and_a_wrong_tile_multiply_a_tries_work(name, board, most_for_a_path):
    steps = Counter()
    solver_for(name, steps=steps)(board, [a + b for a, b in product("abc", repeat=2)])
    assert sum(node.word is not None for node in steps) == most_for_a_path
    assert ("·mn" in consequences.cost_of(by_name()[name]).right) == (most_for_a_path > 1)


@every_variation
def test_each_twist_changes_an_answer_in_the_example(name):
    text = variation(name).text
    board = [row.split() for row in re.findall(r"^    ((?:\S )+\S)$", text, re.MULTILINE)]
    calls = re.findall(r"solve\(board, (.*)\) gives (.*)", text)
    calls = [tuple(map(ast.literal_eval, call)) for call in calls]
    assert calls and all(solver_for(name)(board, wanted) == answer for wanted, answer in calls)
    recipe = by_name()[name]
    for change in recipe.changes:
        ignoring = solver_for(recipe.without(change).name)
        assert any(ignoring(board, wanted) != answer for wanted, answer in calls)
    assert variation(name)._repr_html_().count("<img") == recipe.level


def digest(things):
    return sha256(repr(things).encode()).hexdigest()[:16]


def example_in(name):
    board, _, calls = example_for(by_name()[name])
    return ["".join(row) for row in board], calls


def test_seeds_are_stored_work_and_never_change():
    assert [len(at_level(level)) for level in (1, 2, 3)] == [23, 116, 333]
    assert (
        digest([variation(seed, level).name for level in (1, 2, 3) for seed in range(333)])
        == "b739e3c124e6f60b"
    )
    assert variation(7).name == "v1-wrap-all"
    assert variation(-1, level=2).name == "v1-diagonal-count"
    assert variation("Zoë", 3).name == "v1-knight-twice-blanks-all"
    assert example_in("v1-knight-twice-count") == (["xecv", "mekt", "taay"], ["cat", "eye", "team"])
    assert digest(list(map(example_in, SAMPLE))) == "55bc173a8a7b5d4b"


@pytest.mark.sweep
def test_no_example_ever_changes():
    assert digest(list(map(example_in, by_name()))) == "3a041f9f34f59040"


def test_a_name_is_one_seed_however_its_accent_is_stored():
    assert variation("Zo\u00eb", 3) == variation("Zoe\u0308", 3)


def test_a_variation_with_no_seed_can_be_had_again():
    dealt = [variation(level=2) for _ in range(20)]
    assert len(set(dealt)) > 1
    for problem in dealt[:2]:
        assert problem == variation(problem.name) == variation(problem.seed, 2)
        assert f"variation({problem.seed}, level=2)" in repr(problem)


@pytest.mark.parametrize(
    ("arguments", "error", "said"),
    [
        ((1, 4), ValueError, "1, 2 or 3, not 4"),
        ((1, "2"), ValueError, "1, 2 or 3"),
        ((1.5,), TypeError, "a whole number"),
        (("v1-knigt-one",), ValueError, "did you mean 'v1-knight-one'"),
        (("v2-knight-one",), ValueError, "newer wordgrid"),
    ],
)
def test_bad_arguments_are_explained(arguments, error, said):
    with pytest.raises(error, match=said):
        variation(*arguments)


def test_the_starter_is_not_started_and_each_twist_has_a_hint():
    problem, names = variation("v1-walls-blanks-score"), {}
    exec(problem.starter, names)
    assert check(problem.name, names["solve"]).status == "not started"
    assert f'check("{problem.name}", solve)' in problem.starter
    assert "Hint 4 of 4" in [str(hint(problem.name)) for _ in range(4)][-1]


@pytest.mark.parametrize(
    ("name", "solved", "mistake", "tiles"),
    [
        ("v1-knight-one", "v1-one", "a missed rule (a knight's moves)", 2),
        ("v1-wrap-blanks-all", "v1-wrap-all", "a missed rule (blank tiles)", 1),
        ("v1-down-count", "v1-one", "missed rules (never upward; how many paths)", 2),
        ("v1-twice-one", "v1-reuse-one", "a misread rule (each tile twice)", 2),
    ],
)
def test_a_missed_rule_is_named_on_a_smallest_case(name, solved, mistake, tiles):
    report = check(name, solver_for(solved))
    assert (report.status, report.mistake) == ("failed", mistake)
    assert len("".join(report.board)) == tiles


def test_leetcodes_class_is_judged_as_it_stands_and_replayed():
    report = check("v1-turns-all", cell(solution("last_boss").source))
    assert report.mistake == "a missed rule (at most two turns)"
    assert "A replay of your code's walk" in str(report) and "forbids" in str(report)


def test_marking_with_a_wall_is_named():
    source = solution("v1-walls-one").source.replace(
        "uses[row, column] += 1", "board[row][column] = '#'"
    )
    source = source.replace("uses[row, column] -= 1", "board[row][column] = tile")
    assert check("v1-walls-one", cell(source)).mistake == "a mark that is a wall"


def test_a_search_for_each_word_is_told_to_share():
    source = solution("v1-blanks-one").source.replace("def solve", "def exists")
    source += "def solve(board, words):\n    return [w for w in words if exists(board, w)]"
    assert check("v1-blanks-all", cell(source)).mistake == "no sharing"


def test_the_oracle_earns_no_mark():
    oracle = by_name()["v1-wrap-one"].answer
    for attempt in oracle, lambda board, word: oracle(board, word):
        report = check("v1-wrap-one", attempt, strict=True)
        assert not report and "no mark" in str(report) and "variation change" not in str(report)


def test_after_a_pass_the_questions_come_before_their_folded_answers():
    report = check("v1-reuse-count", solver_for("v1-reuse-count"))
    assert str(report).index("stop at its first find") < str(report).index("O(mn·4^L)")
    assert report._repr_html_().count("<details") == 3


def test_the_last_move_is_said_to_stand_for_the_marks_exactly_where_it_can():
    board = (("a",) * 3,) * 3
    for rules in {each.rules for level in (1, 2) for each in at_level(level)}:
        if rules.needs_marks and rules.most_uses == 1 and not rules.most_wrong:
            loops = (
                path
                for path in replace(rules, most_uses=2).beginnings(board, "a" * 9)
                if len(set(path.cells)) < len(path.cells)
                and all(a != (-b[0], -b[1]) for a, b in pairwise(path.moves))
            )
            if rules.returns_only_by_going_back or rules.most_turns == float("inf"):
                assert rules.returns_only_by_going_back == (next(loops, None) is None), rules


def test_a_missed_rule_is_the_one_that_its_picture_blames():
    never_counts_turns = solver_for("v1-down-count")
    text = str(check("v1-down-turns-count", never_counts_turns))
    assert "at most two turns" in text and "“never upward” forbids" not in text
