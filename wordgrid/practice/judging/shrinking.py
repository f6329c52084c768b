"""Making a failing case as small as it can be while it still fails."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, combinations, islice, pairwise, product
from typing import Any

Case = dict[str, Any]  # a call's arguments, by name

MOST_TRIES = 3000


def shrink(
    case: Case, smaller: Callable[[Case], Iterator[Case]], fails: Callable[[Case], bool]
) -> Case:
    tries = iter(range(MOST_TRIES))
    while True:
        candidates = (less for _, less in zip(tries, smaller(case), strict=False))
        if (better := next(filter(fails, candidates), None)) is None:
            return case
        case = better


def without_one(items: Any) -> list[Any]:
    return [items[:i] + items[i + 1 :] for i in range(len(items))] if len(items) > 1 else []


def smaller_like(cases: Sequence[Case], case: Case) -> Iterator[Case]:
    """`case` made smaller. What holds in all the `cases` may be a rule, so it is kept."""
    rules = {name: _rules_kept_by([each[name] for each in cases if name in each]) for name in case}
    pairs = [
        (one, other)
        for one, other in combinations(case, 2)
        if len(cases) > 1 and all(_as_long(each.get(one), each.get(other)) for each in cases)
    ]
    in_step = (
        {one: first, other: second}
        for one, other in pairs
        for first, second in zip(_shorter(case[one]), _shorter(case[other]), strict=True)
    )
    singly = ({name: less} for name in case for less in _smaller(case[name]))
    for change in chain(in_step, singly):
        less = case | change
        is_lawful = all(_keeps(rule, less[name]) for name in change for rule in rules[name])
        if is_lawful and all(_as_long(less[one], less[other]) for one, other in pairs):
            yield less


def _rules_kept_by(values: list[Any]) -> list[tuple[Any, Callable[[Any], object]]]:
    return [rule for rule in POSSIBLE_RULES if all(_keeps(rule, value) for value in values)]


def _as_long(one: Any, other: Any) -> bool:
    return type(one) is type(other) in (str, list, tuple) and len(one) == len(other)


def _is_flat(items: Any) -> bool:
    return not any(hasattr(item, "__len__") for item in items)


def _is_grid(value: Any) -> bool:
    return all(isinstance(row, list | tuple | str) for row in value) and (
        len(set(map(len, value))) == 1
    )


def _is_square(rows: Any) -> bool:
    return _is_grid(rows) and len(rows) == len(rows[0])


POSSIBLE_RULES: list[tuple[Any, Callable[[Any], object]]] = [  # each with the parts it is about
    (int | float, bool),  # not zero
    (str | list | tuple | set | dict, bool),  # not empty
    (list, lambda items: all(a <= b for a, b in pairwise(items))),
    (list, lambda items: len(set(map(repr, items))) == len(items)),
    (tuple, lambda items: len(items) == 2),
    (list | tuple, lambda rows: _is_flat(rows) or _is_grid(rows)),
    (list | tuple, lambda rows: _is_flat(rows) or _is_square(rows)),
]


def _keeps(rule: tuple[Any, Callable[[Any], object]], value: Any) -> bool:
    kind, holds = rule
    with suppress(TypeError):  # such as items that have no order
        parts = value.values() if isinstance(value, dict) else value
        inside = parts if isinstance(value, list | tuple | dict) else ()
        own = not isinstance(value, kind) or holds(value)
        return bool(own) and all(_keeps(rule, part) for part in inside)
    return False


def _smaller(value: Any) -> Iterator[Any]:
    """The boldest changes come first."""
    kind = type(value)
    if kind is int:
        steps = (abs(value) >> shift for shift in range(value.bit_length()))
        yield from (value - step if value > 0 else value + step for step in steps)
    elif kind is float and abs(value) < 1e15:
        yield from map(float, _smaller(int(value)) if value.is_integer() else [round(value)])
    elif kind is dict:
        yield from map(dict, _shorter(list(value.items())))
        yield from ({**value, key: less} for key in value for less in _smaller(value[key]))
    elif kind in (set, frozenset):
        yield from map(kind, _shorter(sorted(value, key=repr)))
    elif kind in (str, list, tuple):
        yield from _shorter(value)
    if kind in (list, tuple):
        if _is_grid(value):
            for rows, c in islice(product([value, *without_one(value)], range(len(value[0]))), 400):
                yield kind(row[:c] + row[c + 1 :] for row in rows)
        for index, item in enumerate(value):
            yield from (
                kind([*value[:index], less, *value[index + 1 :]]) for less in _smaller(item)
            )


def _shorter(items: Any) -> Iterator[Any]:
    for shift in range(len(items).bit_length()):
        run = len(items) >> shift
        yield from (items[:start] + items[start + run :] for start in range(0, len(items), run))
