"""The picture of a search tree."""

import re
from base64 import b64decode
from itertools import pairwise, product
from xml.etree import ElementTree

import pytest

from wordgrid import show


def parts(picture, tag):
    svg = ElementTree.fromstring(b64decode(re.search(r"base64,([^\"]+)", picture.html)[1]))
    return svg.findall(f".//{{*}}{tag}")


def test_each_visit_has_a_box_and_each_prune_a_cross():
    picture = show.search_tree([[1], [1, "<b>"], [2]], pruned=[[2]], found=[(1, "<b>")])
    assert [text.text for text in parts(picture, "text")] == ["start", "1", "<b>", "⚑", "2", "✕"]
    assert repr(picture) == "A search tree of 3 visits, with 1 prune and 1 answer."


def test_boxes_do_not_overlap():
    picture = show.search_tree(product(["a", "a long choice"], ["b", "cc"], ["d", "longer"]))
    boxes = sorted(
        [float(box.get(key)) for key in ("y", "x", "width")] for box in parts(picture, "rect")[1:]
    )
    assert all(y != y2 or x + width <= x2 for (y, x, width), (y2, x2, _) in pairwise(boxes))


def test_a_large_search_is_cut_and_says_so():
    picture = show.search_tree(product(range(5), repeat=4))
    assert "780 visits" in repr(picture) and "first 80 visits" in repr(picture)
    assert len(parts(picture, "text")) == 81


def test_a_list_of_choices_is_not_a_list_of_paths():
    with pytest.raises(TypeError, match="lists of paths"):
        show.search_tree([1, 2])
