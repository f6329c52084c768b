"""From a finished recording to a CallTree. Only now is it known what each collection was for."""

import traceback
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable
from types import CodeType
from typing import Any

from wordgrid.watching.differences import Difference, Kind, difference
from wordgrid.watching.labels import labeller
from wordgrid.watching.origins import Place
from wordgrid.watching.reach import parameters_of
from wordgrid.watching.recorder import Moment, Recorder, Seen
from wordgrid.watching.snapshots import Shared, Snapshot
from wordgrid.watching.tracing import Runaway
from wordgrid.watching.tree import Call, CallTree, Event

NOTHING = {"", "False", "[]", "()", "{}", "set()", "''"}  # as what a call returns

LoneChanges = dict[Seen, dict[Shared, Snapshot]]


def tree_from(
    recorder: Recorder, heading: str, result: object, error: BaseException | None
) -> CallTree:
    recursive = recorder.recursive
    kept = [call for call in recorder.seen if call.code in recursive]
    numbers = {call: number for number, call in enumerate(kept)}
    stores = _stores_in(recorder.moments)
    collectors = {each for each, items in stores.items() if _holds_answers(each, items, result)}
    # A memo only gains entries too, and is no more a choice than an answer is.
    memos = {each for each in stores if isinstance(each.live, dict)}
    not_choices = collectors | memos | _filled_on_the_way_out(stores, recorder.moments)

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
    _label(tree, kept, not_choices, _lone_changes(recorder.moments))
    _sum_up(tree)
    tree.cut = recorder.is_cut
    return tree


def _stores_in(moments: list[Moment]) -> dict[Shared, list[Any]]:
    """Each collection that only ever gained items, with those items as they then were."""
    stores: dict[Shared, list[Any]] = defaultdict(list)
    for moment in moments:
        if moment.shared and moment.gained and not moment.shared.has_shrunk:
            stores[moment.shared] += [item.value for item in moment.gained]
    return stores


def _filled_on_the_way_out(stores: Iterable[Shared], moments: list[Moment]) -> set[Shared]:
    """Such as a set of failures. A mark is made before the calls that it is for."""
    added: dict[Seen, set[Shared]] = defaultdict(set)
    callers, early, late = set[Seen](), set[Shared](), set[Shared]()
    for moment in moments:
        if moment.kind == "call" and (caller := moment.call.parent):
            callers.add(caller)
            early |= added.pop(caller, set())
        elif moment.shared:
            added[moment.call].add(moment.shared)
            late |= {moment.shared} if moment.call in callers else set()
    return late.intersection(stores) - early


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
    message = "" if isinstance(error, RecursionError) else str(error)[:200]  # it may speak of us
    place = Place(running.code.co_filename, lines[-1], running.code.co_name)
    return Event("error", call, place, f"{name}{message}".removesuffix(": "))


def _lone_changes(moments: list[Moment]) -> LoneChanges:
    """For each call: what a collection was, if the caller changed it just once since a call."""
    latest: dict[Shared, Snapshot] = {}
    since: dict[Seen, list[tuple[Shared, Snapshot | None]]] = defaultdict(list)
    lone: LoneChanges = {}
    for moment in moments:
        if moment.shared and moment.snapshot:
            since[moment.call].append((moment.shared, latest.get(moment.shared)))
            latest[moment.shared] = moment.snapshot
        elif moment.kind == "call" and moment.call.parent:
            changes = since.pop(moment.call.parent, [])
            changed = [shared for shared, _ in changes]
            lone[moment.call] = {k: was for k, was in changes if was and changed.count(k) == 1}
    return lone


def _label(tree: CallTree, kept: list[Seen], not_choices: set[Shared], lone: LoneChanges) -> None:
    families: dict[CodeType, dict[int | None, list[int]]] = defaultdict(lambda: defaultdict(list))
    for number, node in enumerate(tree.nodes):
        families[kept[number].code][node.parent].append(number)
    varying = {
        name
        for call in kept
        for name, snapshot in call.state.items()
        if snapshot != (call.parent or kept[0]).state.get(name) or name in call.routes
        if call.shared.get(name) not in not_choices
    }

    def differences_of(number: int) -> dict[str, Difference]:
        call, parent = kept[number], tree.nodes[number].parent
        names = [name for name in call.state if name in varying]
        return {
            name: _difference(name, call, None if parent is None else kept[parent], lone)
            for name in names
            if call.state[name].text[0] != "<" or name in call.routes
        }

    for code, by_parent in families.items():
        if len(by_parent.get(None, ())) == 1:  # the first call chose nothing
            tree.nodes[by_parent.pop(None)[0]].label = code.co_name
        states = {parent: list(map(differences_of, family)) for parent, family in by_parent.items()}
        steady = [each.value for name, each in kept[0].state.items() if name not in varying]
        texts = [each for each in steady if isinstance(each, str)]
        label_of = labeller(list(states.values()), parameters_of(code), texts)
        for parent, family in by_parent.items():
            is_from_another = parent is not None and kept[parent].code is not code
            for number, own in zip(family, states[parent], strict=True):
                label = label_of(own, states[parent])
                named = [code.co_name] * (is_from_another or not label) + [label]
                tree.nodes[number].label = ": ".join(filter(None, named))


def _difference(name: str, call: Seen, parent: Seen | None, lone: LoneChanges) -> Difference:
    """From the caller's state. But what earlier branches left behind is not this one's choice."""
    now = call.state[name]
    if name in call.shared and (was := lone.get(call, {}).get(call.shared[name])):
        last_change = difference(name, was, now)
        if last_change.kind < Kind.TAKEN:
            return last_change
    return difference(
        name, parent.state.get(name) if parent else None, now, call.routes.get(name, "")
    )


def _sum_up(tree: CallTree) -> None:
    fruitful = {node.parent for node in tree.nodes}
    for event in tree.events:
        if event.kind == "collect":
            tree.nodes[event.call].collected.append(event.text)
        is_a_count = event.kind == "change" and event.text.lstrip("-").isdigit()
        if event.kind in ("collect", "cached") or is_a_count or event.text == "True":
            fruitful.add(event.call)
    nothing = NOTHING | ({"0"} if _adds_up(tree) else set())
    # A recursion that only changes things, as flooding does, is not looking for anything.
    gives = any(node.collected or node.returned for node in tree.nodes)
    is_a_search = gives or not any(node.left_changed for node in tree.nodes)
    for number, node in enumerate(tree.nodes if is_a_search else []):
        node.is_dead_end = node.finished and number not in fruitful and node.returned in nothing
    tree.repeats = sum(node.repeats is not None for node in tree.nodes)


def _adds_up(tree: CallTree) -> bool:
    """Then 0 means no ways. For the fewest coins, say, it is a success."""
    sums: Counter[int | None] = Counter()
    for node in tree.nodes:
        sums[node.parent] += int(node.returned) if node.returned.isdigit() else 0
    callers = (tree.nodes[number] for number in sums if number is not None)
    totals = (total for number, total in sums.items() if number is not None)
    pairs = zip(callers, totals, strict=True)
    return all(node.returned == str(total) for node, total in pairs if node.finished)
