"""Jobs on tries. They stand apart so that a worker has little to import."""

import sys
import time
from collections.abc import Iterator, Sequence
from types import FrameType
from typing import Any

from wordgrid.practice.running.calling import method_of, new_instance
from wordgrid.practice.running.jobs import Job
from wordgrid.trie import Node
from wordgrid.watching.shown import shown


def insert_all(words: Sequence[str], attempt: Any) -> list[str]:
    """The words that are then stored, and the leaves that hold none."""
    root = getattr(attempt, "__globals__", {}).get("Node", Node)()
    for word in words:
        attempt(root, word)
    return sorted(_word_ends(root, "", frozenset()))


def _word_ends(node: Any, prefix: str, above: frozenset[int]) -> Iterator[str]:
    if not hasattr(node, "children") or not hasattr(node, "word"):
        yield f"{prefix} (not a Node)"
    elif id(node.children) in above:
        yield f"{prefix} (has the children of an earlier node)"
    else:
        if node.word is not None:
            mark = shown(node.word)
            yield prefix if node.word == prefix else f"{prefix or 'the root'} (marked {mark})"
        elif prefix and not node.children:
            yield f"{prefix} (no end-of-word mark)"
        for letter, child in node.children.items():
            yield from _word_ends(child, f"{prefix}{letter}", above | {id(node.children)})


def time_questions(
    adder: str, words: Sequence[str], questions: Sequence[tuple[str, str]], attempt: Any
) -> float:
    instance = new_instance(attempt)
    for word in words:
        method_of(instance, adder)(word)
    began = time.process_time()
    for text, query in questions:
        method_of(instance, query)(text)
    return time.process_time() - began


def final_root(job: Job, patient: object) -> Node | None:
    """The patient's own trie, as it leaves it."""
    frames: list[FrameType] = []

    def note(frame: FrameType, event: str, argument: object) -> None:
        if not frames and frame.f_code is getattr(patient, "__code__", None):
            frames.append(frame)

    sys.settrace(note)
    try:
        job(patient)
    finally:
        sys.settrace(None)
    return frames[0].f_locals.get("root")
