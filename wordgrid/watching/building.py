"""From a finished recording to a CallTree."""

import traceback
from collections import Counter
from collections.abc import Hashable

from wordgrid.watching.choices import label_calls
from wordgrid.watching.origins import Place
from wordgrid.watching.purposes import purposes_in
from wordgrid.watching.recorder import Moment, Recorder, Seen
from wordgrid.watching.tracing import Runaway
from wordgrid.watching.tree import Call, CallTree, Event

NOTHING = {"", "False", "[]", "()", "{}", "set()", "''"}  # as what a call returns


def tree_from(
    recorder: Recorder, heading: str, result: object, error: BaseException | None
) -> CallTree:
    recursive = recorder.recursive
    kept = [call for call in recorder.seen if call.code in recursive]
    numbers = {call: number for number, call in enumerate(kept)}
    collectors, not_choices = purposes_in(recorder.moments, result)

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
    label_calls(tree, kept, not_choices, recorder.moments)
    _sum_up(tree)
    tree.cut = recorder.is_cut
    return tree


def _events(moment: Moment, call: int, collects: bool) -> list[Event]:
    kind, seen, line, text, variable = moment[:5]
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
