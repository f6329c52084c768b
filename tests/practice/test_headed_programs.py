"""Learner-style programs, each with a header that gives its verdict and its faulty line."""

import pytest

from practice.learner import HEADED, headed
from wordgrid.practice import check

NAMES = sorted(path.stem for path in HEADED.iterdir())
# What the report must say. A name is given only with a cure, so these need the search for a line.
SAID = {
    "cache-on-a-list": "Not yet: a cache on a list",
    "empty-base-case": "Not yet: an empty base case",
    "made-once": "Not yet: made once, and shared",
    "memo-made-outside": "Not yet: state shared between calls",
    "missing-base-case": "Not yet: a missing base case",
    "missing-nonlocal": "Not yet: a missing nonlocal",
    "never-called": "Not yet: a function never called",
    "one-object-many-names": "Not yet: one object under several names",
    "pair-as-index": "Not yet: a pair as an index",
    "prints-the-answer": "Printing is not returning",
    "python2-xrange": "xrange is Python 2",
    "slice-for-pop": "Not yet: a new list, not a change",
    "suggestions-by-position": "the list should be",
    "zero-is-falsy": "Not yet: zero taken for nothing",
}
ALSO_SAID = {
    "falsy-answer": "says no with None",
    "helper-not-imported": "uses Counter with no import",
    "letter-case": "Not yet: capitals",
    "no-trie": "Not yet: no trie",
    "replay-copied-board": "deep copy",
    "slow-exists": "stop at the first success",
    "two-faults": "another fault",
    "unnamed-boxed-in-end": "Look at line",
    "unnamed-last-node-replaced": "an overwritten child",
    "unnamed-mark-is-a-letter": "chr(ord(kept) + 1)",
    "unnamed-prefix-test": "entry.find(text) >= 0",
    "unnamed-return-on-entry": "returning at the first word",
    "unnamed-reversed-clash": "min(entry, entry[::-1])",
}
UNTRUE = {"false-copy-name": "Store a copy", "false-second-fault": "another fault"}
NO_SMALL_CURE = {"greedy-both-ends", "two-digit-items"}


@pytest.mark.parametrize("name", NAMES)
def test_a_program_gets_its_verdict(name, no_line_search, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    header, attempt = headed(name)
    assert check(header["exercise"], attempt, strict=True).status == header["verdict"]


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(name, marks=[] if name in SAID | UNTRUE else [pytest.mark.sweep])
        for name in NAMES
        if name in ALSO_SAID or (headed(name)[0].get("line") and name not in NO_SMALL_CURE)
    ],
)
def test_a_program_gets_its_line_and_only_true_words(name):
    header, attempt = headed(name)
    report = check(header["exercise"], attempt)
    assert not header.get("line") or int(header["line"]) in report.lines
    assert (SAID | ALSO_SAID).get(name, "") in str(report)
    assert name not in UNTRUE or UNTRUE[name] not in str(report)
