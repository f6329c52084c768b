"""What each collection was for, which is known only when the run is over."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from wordgrid.watching.recorder import Moment, Seen
from wordgrid.watching.snapshots import Shared


def purposes_in(moments: list[Moment], result: object) -> tuple[set[Shared], set[Shared]]:
    """Those that collect answers; and those and the memos, in which a change is not a choice."""
    stores = _stores_in(moments)
    collectors = {each for each, items in stores.items() if _holds_answers(each, items, result)}
    tables = {each for each in stores if isinstance(each.live, dict)}
    return collectors, collectors | tables | _filled_on_the_way_out(stores, moments)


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
