"""From a finished recording to a CallTree. Only now is it known what each collection was for."""

import traceback
from collections import defaultdict
from collections.abc import Hashable
from typing import Any

from wordgrid.watching.labels import differences, labels_for
from wordgrid.watching.origins import Place
from wordgrid.watching.recorder import Moment, Recorder, Seen
from wordgrid.watching.snapshots import Shared
from wordgrid.watching.tracing import Runaway
from wordgrid.watching.tree import Call, CallTree, Event

NOTHING = {"", "False", "0", "[]", "()", "{}", "set()", "''"}  # as what a call returns


def tree_from(
    recorder: Recorder, heading: str, result: object, error: BaseException | None
) -> CallTree:
    recursive = recorder.recursive
    kept = [call for call in recorder.seen if call.code in recursive]
    numbers = {call: number for number, call in enumerate(kept)}
    stores = _stores_in(recorder.moments)
    collectors = {each for each, items in stores.items() if _holds_answers(each, items, result)}
    # A memo only gains entries too, and is no more a choice than an answer is.
    not_choices = collectors | {each for each in stores if isinstance(each.live, dict)}

    def number_of(call: Seen | None) -> int | None:
        while call and call not in numbers:
            call = call.parent
        return numbers[call] if call else None

    tree = CallTree(heading, result, recorder.calls, recorder.deepest, error=error)
    first_with: dict[Hashable, int] = {}
    for number, call in enumerate(kept):
        state = {name: snapshot.text for name, snapshot in call.state.items()}
        node = Call(call.code.co_name, number_of(call.parent), "", state, call.finished)
        if call.returned and call.returned.text != "None":
            node.returned = call.returned.text
        if call.fingerprint and first_with.setdefault(call.fingerprint, number) != number:
            node.repeats = first_with[call.fingerprint]
        node.left_changed = [
            name
            for name, each in call.shared.items()
            if each in call.left_changed and each not in not_choices
        ]
        tree.nodes.append(node)
    for moment in recorder.moments:
        is_own = moment.call in numbers or moment.kind not in ("call", "return")
        if is_own and (owner := number_of(moment.call)) is not None:
            tree.events += _events(moment, owner, moment.shared in collectors)
    if error and kept:
        running = recorder.raiser or (recorder.waiting[-1] if recorder.waiting else kept[-1])
        tree.events.append(_last_event(recorder, error, number_of(running) or 0, running))
    _label(tree, kept, not_choices)
    _sum_up(tree)
    return tree


def _stores_in(moments: list[Moment]) -> dict[Shared, list[Any]]:
    """Each collection that only ever gained items, with those items as they then were."""
    stores: dict[Shared, list[Any]] = defaultdict(list)
    for moment in moments:
        if moment.shared and not moment.shared.has_shrunk:
            stores[moment.shared] += [item.value for item in moment.gained]
    return stores


def _holds_answers(store: Shared, items: list[Any], result: Any) -> bool:
    """A path that is never un-chosen only grows too, so that is not enough."""
    parts = [result, *(result[:100] if isinstance(result, list | tuple) else ())]
    if (is_returned := any(store.live is part for part in parts)) or isinstance(store.live, dict):
        return is_returned
    if isinstance(result, list | tuple | set) and len(result) == len(store.live):
        return all(isinstance(item, list | tuple | str | None) for item in items)
    return all(isinstance(item, list) for item in items)


def _events(moment: Moment, call: int, collects: bool) -> list[Event]:
    kind, seen, line, text, variable, *_ = moment
    place = Place(seen.code.co_filename, line, seen.code.co_name)
    if collects:
        return [Event("collect", call, place, item.text, variable) for item in moment.gained]
    return [Event(kind, call, place, text, variable)]  # type: ignore[arg-type]


def _last_event(recorder: Recorder, error: BaseException, call: int, running: Seen) -> Event:
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code is running.code] or [running.line]
    name = "" if isinstance(error, Runaway) else f"{type(error).__name__}: "
    place = Place(running.code.co_filename, lines[-1], running.code.co_name)
    return Event("error", call, place, f"{name}{str(error)[:200]}".removesuffix(": "))


def _label(tree: CallTree, kept: list[Seen], not_choices: set[Shared]) -> None:
    families: dict[tuple[int | None, str], list[int]] = defaultdict(list)
    for number, node in enumerate(tree.nodes):
        families[node.parent, node.function].append(number)

    varying = {
        name
        for call in kept
        for name, snapshot in call.state.items()
        if snapshot != (call.parent or kept[0]).state.get(name)
        and call.shared.get(name) not in not_choices
    }

    def choices_in(number: int) -> Any:
        call, parent = kept[number], tree.nodes[number].parent
        state = {name: each for name, each in call.state.items() if name in varying}
        return differences({} if parent is None else kept[parent].state, state, call.routes)

    by_function: dict[str, list[list[int]]] = defaultdict(list)
    for (parent, function), family in families.items():
        if parent is None and len(family) == 1:  # the first call chose nothing
            tree.nodes[family[0]].label = function
        else:
            by_function[function].append(family)
    for function, group in by_function.items():
        labels = labels_for([list(map(choices_in, family)) for family in group])
        for family, texts in zip(group, labels, strict=True):
            for number, text in zip(family, texts, strict=True):
                tree.nodes[number].label = text or function


def _sum_up(tree: CallTree) -> None:
    fruitful = {node.parent for node in tree.nodes}
    for event in tree.events:
        if event.kind == "collect":
            tree.nodes[event.call].collected.append(event.text)
        is_a_count = event.kind == "change" and event.text.lstrip("-").isdigit()
        if event.kind in ("collect", "cached") or is_a_count or event.text == "True":
            fruitful.add(event.call)
    for number, node in enumerate(tree.nodes):
        node.is_dead_end = node.finished and number not in fruitful and node.returned in NOTHING
    tree.repeats = sum(node.repeats is not None for node in tree.nodes)
    tree.cut = tree.calls > len(tree.nodes)
