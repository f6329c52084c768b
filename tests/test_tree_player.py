"""What Python makes of a tree of calls. tests/browser has what the scripts make of it."""

import json
import os
import subprocess
import sys
from itertools import combinations

import pytest
import searches
from test_player import data_of
from test_search_tree import parts

import wordgrid as wg
from wordgrid import show


def still(*watched, **options):
    """The lines of text in the still picture."""
    player = show.play(wg.watch(*watched), **options)
    return [text.text.replace("\xa0", " ") for text in parts(player, "text")]


def test_the_still_of_a_small_tree_has_every_call_with_its_answer():
    assert still(searches.subsets, [1, 2]) == [
        *("explore", "⚑ []", "+ 1", "⚑ [1]"),
        *("+ 2", "⚑ [1, 2]", "+ 2", "⚑ [2]"),
    ]


@pytest.mark.parametrize(
    ("watched", "sign", "count"),
    [
        ((searches.fibonacci, 5), "↻", 9),
        ((searches.cached_fibonacci, 5), "↻", 0),
        ((searches.cached_fibonacci, 5), "≡", 3),
        ((searches.queens, 4), "✕", 4),
        ((searches.subsets, [1, 2], False), "≠", 2),
        ((searches.fibonacci, "five"), "‼", 1),
        ((searches.runaway, 0), "‼", 1),
    ],
)
def test_the_still_marks_what_happened(watched, sign, count):
    assert "".join(still(*watched)).count(sign) == count


def test_calls_of_different_functions_are_told_apart():
    assert [line.split(":")[0] for line in still(searches.is_even, 2)[::2]] == [
        *("is_even", "is_odd", "is_even")
    ]


def test_the_folds_account_for_every_call_and_answer():
    lines = still(searches.queens, 7)
    folded = [int(line.split()[0]) for line in lines if "calls" in line]
    assert 1 + len(folded) + sum(folded) == wg.watch(searches.queens, 7).calls
    assert sum(int(line.split("⚑")[1]) for line in lines if "⚑" in line) == 40


def test_a_long_row_of_calls_is_gathered():
    lines = still(searches.many_starts, 144)
    assert lines[:3] == ["many_starts", "branches 1–12", "24 calls"]
    assert len(lines) == 25


def test_the_still_opens_the_way_to_the_start():
    tree = wg.watch(searches.queens, 7)
    start = [event.kind for event in tree.events].index("collect")
    boxes = parts(show.play(tree, start=start), "rect")
    assert [box.get("stroke-width") for box in boxes].count("3") == 1


@pytest.mark.parametrize("n", [4, 7])  # read downwards, and across
def test_no_box_in_the_still_covers_another(n):
    boxes = [
        [float(box.get(key)) for key in ("x", "y", "width", "height")]
        for box in parts(show.play(wg.watch(searches.fibonacci, n)), "rect")[1:]
    ]
    for (x, y, width, height), (x2, y2, width2, height2) in combinations(boxes, 2):
        assert x + width <= x2 or x2 + width2 <= x or y + height <= y2 or y2 + height2 <= y


def test_plain_text_is_a_summary():
    assert repr(show.play(wg.watch(searches.fibonacci, 10, limit=20))) == (
        "The tree of fibonacci(10): 177 calls, at most 10 deep. "
        "The tree has only the first 20, with 9 repeats. It returned 55."
    )


def test_code_with_no_recursion_gets_a_sentence():
    picture = show.play(wg.watch(lambda text: text * 2, "<b>"))
    assert picture.text.endswith("no recursive calls, so there is no tree. It returned '<b><b>'.")
    assert "<b>" not in picture.html and "<script" not in picture.html


def test_a_learners_text_stays_text():
    player = show.play(wg.watch(searches.subsets, ["</script>", "'><b>", "$x$\ud800"]))
    assert player.html.count("</script") == 1 and "<b>" not in player.html
    assert "</script>" in data_of(player)["title"]
    assert any("</script>" in text.text for text in parts(player, "text"))
    (player.html + player.text).encode()


@pytest.mark.parametrize(("n", "size"), [(4, 50_000), (8, 140_000)])
def test_a_stored_tree_is_small(n, size):
    assert len(json.dumps(show.play(wg.watch(searches.queens, n)).html)) < size


def test_a_tree_is_stored_the_same_in_every_process():
    program = (
        "import searches, wordgrid as wg;"
        "print(ascii(wg.watch(searches.subsets, [{'a', 'b', 'c'}, object()])._repr_html_()))"
    )
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", program],
            cwd=os.path.dirname(__file__),
            env=os.environ | {"PYTHONHASHSEED": seed},
        )
        for seed in "12"
    )
    assert first == second


@pytest.mark.parametrize(
    ("options", "cause"), [({"start": 2}, "the tree has 2 events"), ({"predict": True}, "a trace")]
)
def test_bad_options_are_explained(options, cause):
    with pytest.raises(ValueError, match=cause):
        show.play(wg.watch(searches.fibonacci, 1), **options)
