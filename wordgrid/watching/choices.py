"""Finding what changed before each call, and so giving it its label."""

from collections import defaultdict
from types import CodeType

from wordgrid.watching.differences import Difference, Kind, difference
from wordgrid.watching.labels import labeller
from wordgrid.watching.reach import parameters_of
from wordgrid.watching.recorder import Moment, Seen
from wordgrid.watching.snapshots import Shared, Snapshot
from wordgrid.watching.tree import CallTree

LoneChanges = dict[Seen, dict[Shared, Snapshot]]


def label_calls(
    tree: CallTree, kept: list[Seen], not_choices: set[Shared], moments: list[Moment]
) -> None:
    lone = _lone_changes(moments)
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
        return {
            name: _difference(name, call, None if parent is None else kept[parent], lone)
            for name, now in call.state.items()
            if name in varying and (now.text[0] != "<" or name in call.routes)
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
