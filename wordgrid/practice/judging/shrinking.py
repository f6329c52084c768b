"""Making a failing case as small as it can be while it still fails."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import chain, combinations, islice, pairwise, product
from typing import Any

Case = dict[str, Any]  # a call's arguments, by name
Rule = tuple[Any, Callable[[Any], object]]  # the type that it is about, and its test

MOST_TRIES = 3000
DEEPEST_RULE = 4
SEQUENCE: Any = list | tuple


def shrink(
    case: Case, smaller: Callable[[Case], Iterator[Case]], fails: Callable[[Case], bool]
) -> Case:
    tries = iter(range(MOST_TRIES))
    while True:
        candidates = (less for _, less in zip(tries, smaller(case), strict=False))
        if (better := next(filter(fails, candidates), None)) is None:
            return case
        case = better


class Shrinker:
    """What holds in all the `cases` may be a rule of the problem, so a smaller case keeps it."""

    def __init__(self, cases: Sequence[Case], has_the_least: bool) -> None:
        self._rules: dict[str, list[list[Rule]]] = {}  # by argument, and then by depth within it
        for name in dict.fromkeys(chain(*cases)):
            self._rules[name] = [
                _rules_kept_by(parts, has_the_least)
                for parts in _levels([case[name] for case in cases if name in case])
            ]
        self._as_long = [
            (one, other)
            for one, other in combinations(self._rules, 2)
            if len(cases) > 1 and all(_as_long(each.get(one), each.get(other)) for each in cases)
        ]

    def smaller(self, case: Case) -> Iterator[Case]:
        in_step = (
            {one: first, other: second}
            for one, other in self._as_long
            for first, second in zip(_shorter(case[one]), _shorter(case[other]), strict=True)
        )
        singly = ({name: less} for name in case for less in _smaller(case[name]))
        # A prefix that the texts share can only go from all of them at once.
        together = (_texts_cut(case, cut) for cut in (slice(1, None), slice(-1)))
        for change in chain(in_step, singly, together):
            less = case | change
            is_lawful = all(self._keeps_the_rules(name, less[name]) for name in change)
            is_in_step = all(_as_long(less[one], less[other]) for one, other in self._as_long)
            if is_lawful and is_in_step and less != case:
                yield less

    def _keeps_the_rules(self, name: str, value: Any) -> bool:
        levels = zip(self._rules.get(name, []), _levels([value]), strict=False)
        return all(_keep(rule, parts) for rules, parts in levels for rule in rules)


def _levels(values: list[Any]) -> Iterator[list[Any]]:
    """The values, then all their items, then all the items of those."""
    for _ in range(DEEPEST_RULE):
        yield values
        containers = (each.values() if isinstance(each, dict) else each for each in values
                      if isinstance(each, SEQUENCE | dict))  # fmt: skip
        values = list(chain(*containers))


def _rules_kept_by(values: list[Any], has_the_least: bool) -> list[Rule]:
    rules = [rule for rule in POSSIBLE_RULES if _keep(rule, values)]
    if has_the_least and (numbers := [each for each in values if type(each) is int]):
        least = min(numbers)
        rules.append((int, lambda number: number >= least))
    return rules


def _keep(rule: Rule, values: list[Any]) -> bool:
    kind, holds = rule
    with suppress(TypeError):  # such as items that have no order
        return all(holds(value) for value in values if isinstance(value, kind))
    return False


def _as_long(one: Any, other: Any) -> bool:
    return type(one) is type(other) in (str, list, tuple) and len(one) == len(other)


def _is_a_pair(items: Any) -> bool:
    """Such as a cell, whose two numbers may well be equal."""
    return type(items) is tuple and list(map(type, items)) == [int, int]


def _is_flat(items: Any) -> bool:
    return not any(hasattr(item, "__len__") for item in items)


def _is_grid(value: Any) -> bool:
    return all(isinstance(row, SEQUENCE | str) for row in value) and len(set(map(len, value))) == 1


def _is_square(rows: Any) -> bool:
    return _is_grid(rows) and len(rows) == len(rows[0])


POSSIBLE_RULES: list[Rule] = [
    (int | float, bool),  # not zero
    (str | SEQUENCE | set | dict, bool),  # not empty
    (list, lambda items: all(a <= b for a, b in pairwise(items))),
    (SEQUENCE, lambda items: _is_a_pair(items) or len(set(map(repr, items))) == len(items)),
    (tuple, lambda items: len(items) == 2),
    (SEQUENCE, lambda rows: _is_flat(rows) or _is_grid(rows)),
    (SEQUENCE, lambda rows: _is_flat(rows) or _is_square(rows)),
]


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
            fewer = (rows for rows in _shorter(value) if rows and len(rows) == len(value) - 1)
            for rows, c in islice(product([value, *fewer], range(len(value[0]))), 400):
                yield kind(row[:c] + row[c + 1 :] for row in rows)
        for index, item in enumerate(value):
            for less in _smaller(item):
                yield kind([*value[:index], less, *value[index + 1 :]])


def _shorter(items: Any) -> Iterator[Any]:
    for shift in range(len(items).bit_length()):
        run = len(items) >> shift
        yield from (items[:start] + items[start + run :] for start in range(0, len(items), run))


def _texts_cut(value: Any, cut: slice) -> Any:
    """A text of one letter is left as it is."""
    if type(value) is dict:
        return {key: _texts_cut(item, cut) for key, item in value.items()}
    if type(value) in (list, tuple):
        return type(value)(_texts_cut(item, cut) for item in value)
    return value[cut] or value if type(value) is str else value
