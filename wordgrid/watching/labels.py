"""Wording a function's labels: which of the variables that change says best what was chosen."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from wordgrid.watching.differences import LONGEST_VALUE, Difference, Kind
from wordgrid.watching.shown import shown

MOST_FAMILIES = 40  # that are looked at, to choose the variables
MOST_PARTS = 4  # variables in one label
REGULAR = 0.85  # the share of a variable's changes that must be of one kind, to tell a story

Differences = Mapping[str, Difference]  # of one call, by variable
Family = Sequence[Differences]  # the calls that one call makes
Labeller = Callable[[Differences, Family], str]


def labeller(
    families: Sequence[Family], arguments: Sequence[str], texts: Sequence[str]
) -> Labeller:
    """For one function's calls. `texts` are the strings that stay the same all through its search.

    Best is one variable that always changes in the same way, and so tells siblings apart, as a
    path does. Otherwise the label has the values of the arguments that matter.
    """
    families = sorted(families, key=len, reverse=True)[:: len(families) // MOST_FAMILIES + 1]
    calls = [own for family in families for own in family]
    changes = {
        name: changed
        for name in dict.fromkeys(name for own in calls for name in own)
        if (changed := [own[name] for own in calls if name in own and own[name].kind < Kind.NONE])
    }

    def told_apart(*names: str) -> int:
        return sum(len({_seen_by(names, own) for own in family}) for family in families)

    def story(name: str) -> tuple[bool, bool, Kind, int]:
        [(kind, times)] = Counter(each.kind for each in changes[name]).most_common(1)
        is_regular = times >= REGULAR * len(changes[name])
        is_always = len(changes[name]) == len(calls)
        # A queen's column has fewer values than her diagonal.
        values = len({each.text for each in changes[name]})
        return not is_regular, not is_always and kind != Kind.SWAPPED, kind, values

    given = [name for name in arguments if name in changes]
    telling = [name for name in changes if told_apart(name) == told_apart(*changes)]
    plainest = Kind.TAKEN if told_apart(*given) == told_apart(*changes) and given else Kind.FLAG_SET
    if stories := [name for name in telling if not story(name)[0] and story(name)[2] <= plainest]:
        best = min(stories, key=story)
        return partial(_by_story, best, story(best)[2])
    steps = {name: _steps(changes[name]) for name in given}
    always = [name for name in given if len(steps[name]) == len(calls)]
    # Beside a number that only counts the levels, one that may stay the same is the whole choice.
    choices = [name for name in given if name not in always or len(set(steps[name])) > 1]
    for name in always + choices * (len(choices) == 1):
        if name in telling and len(steps[name]) == len(changes[name]):
            text = _text_read(changes[name], texts) if name in always else ""
            return partial(_by_number, name, name in choices, text)
    among_siblings = [name for name in given or changes if told_apart(name) > len(families)]
    names = among_siblings if len(among_siblings) > 1 else given or list(changes)
    simple = [name for name in given if not _is_a_table(changes[name])]
    if simple and told_apart(*simple) == told_apart(*changes):
        names = [name for name in names if name in simple] or simple
    return partial(_by_values, sorted(names, key=lambda n: _is_a_table(changes[n]))[:MOST_PARTS])


def _seen_by(names: Sequence[str], own: Differences) -> tuple[str, ...]:
    return tuple(own[name].text if name in own else "" for name in names)


def _steps(changes: list[Difference]) -> list[int]:
    return [each.now - each.was for each in changes if type(each.was) is type(each.now) is int]


def _is_a_table(changes: list[Difference]) -> bool:
    return isinstance(changes[0].now, list | dict | set)


def _text_read(changes: list[Difference], texts: Sequence[str]) -> str:
    """The one text in which the number could be a position that only moves on."""
    moves_on = all(0 <= each.was < each.now for each in changes)
    fitting = [text for text in texts if moves_on and len(text) >= max(c.now for c in changes)]
    return fitting[0] if len(fitting) == 1 else ""


def _by_story(name: str, kind: Kind, own: Differences, family: Family) -> str:
    if name in own and own[name].kind < Kind.NONE:
        return own[name].text
    # The branch that leaves an item out is known by the one that takes it.
    taken = [each[name].text for each in family if name in each and each[name].kind is kind]
    if len(taken) == 1 and kind in (Kind.APPENDED, Kind.ADDED):
        return "not " + taken[0].removeprefix("+ ")
    changed = [each.value for each in own.values() if each.kind < Kind.NONE]
    return "no swap" if kind is Kind.SWAPPED else ", ".join(changed[:2])


def _by_number(name: str, shows_step: bool, text: str, own: Differences, _: Family) -> str:
    if name not in own:
        return ""
    value, was, now = own[name][2:]
    if not shows_step or type(was) is not int or type(now) is not int:
        return value
    step = shown(text[was:now], LONGEST_VALUE) if text else f"{now - was:+}".replace("-", "−")
    return f"{value} ({'same' if was == now else step})"


def _by_values(names: list[str], own: Differences, _: Family) -> str:
    """A large table is given only if there is nothing else."""
    parts = [own[name].value for name in names if name in own]
    return ", ".join([part for part in parts if not part.endswith("…")] or parts)
