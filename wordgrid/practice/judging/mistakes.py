"""Mistake, and those that can be made in any exercise."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple


class Mistake(NamedTuple):
    """A mistake is named only on evidence: a model that agrees on every case, or a cure."""

    name: str
    advice: str  # it stops short of the fix, and claims only what that evidence shows
    models: Sequence[Callable[..., object]] = ()  # functions that go wrong in just this way
    cured_by: str = ""  # a kind of edit
    may_raise: str = ""  # an error that it can cause where its models give an answer


NO_RETURN_VALUE = Mistake(
    "no return value",
    "An answer is not handed back. A function that reaches its end without a `return` gives "
    "`None`, and what a call returns is lost unless its caller uses it.",
    cured_by="no return",
)
LEFT_OVER = Mistake(
    "state shared between calls",
    "Something is left over from an earlier call. "
    "Look for a global, a default value or a class attribute that your code changes.",
)
IN_ANY_EXERCISE = [
    NO_RETURN_VALUE,
    Mistake(
        "no return value",
        "Printing is not returning. `print` shows a value to a person, and hands `None` back to "
        "the code that called your function.",
        cured_by="print",
    ),
    Mistake(
        "a missing base case",
        "Nothing in your recursion notices that it has reached the end. "
        "When is a call finished, and what should it do then?",
        cured_by="no base case",
    ),
    Mistake(
        "an empty base case",
        "Every answer is built on one from the base case, so if that gives none, there are none. "
        "With nothing left to choose, how many answers are there: no answer, or one that is empty?",
        cured_by="empty base case",
    ),
    Mistake(
        "a base case that does not stop",
        "Your base case does its work, and then the call goes on as if there were more to choose.",
        cured_by="no stop",
    ),
    Mistake(
        "a sort that gives None",
        "A list's `sort` puts that list in order, and returns `None`. `sorted` gives a new list.",
        cured_by="sorted in place",
    ),
    Mistake(
        "a function never called",
        "`def` only makes a function. Nothing in it happens until it is called, "
        "and nothing makes the first call of yours.",
        cured_by="no call",
    ),
    Mistake(
        "a missing nonlocal",
        "Assigning to a name inside a function makes a new variable there, which hides the one "
        "outside. To change the outer one, the function must declare that name `nonlocal`.",
        cured_by="no nonlocal",
    ),
    Mistake(
        "one object under several names",
        "`a = b = set()` makes one set with two names, so a change to either is a change to both.",
        cured_by="one object",
    ),
    Mistake(
        "path stored without a copy",
        "A list is stored, and then your search goes on changing that same list. Store a copy.",
        cured_by="stored without a copy",
    ),
    Mistake(
        "made once, and shared",
        "A collection is made once, so every call shares it. Should each have its own?",
        cured_by="made once",
    ),
    Mistake(
        "a new list, not a change",
        "Assigning makes the name stand for a new list. The old one, which other calls still "
        "hold, is not changed by that. Which methods change a list itself?",
        cured_by="rebinding",
    ),
    Mistake(
        "a cache on a list",
        "`@cache` keeps its arguments as a dictionary's key, and a list or a set cannot be one. "
        "Cache an inner function that takes only what changes, such as a position.",
        cured_by="cached list",
    ),
    Mistake(
        "a pair as an index",
        "A list takes one index at a time. `rows[r, c]` hands it a pair, as you would in NumPy. "
        "How do you get a row, and then an item of that row?",
        cured_by="pair as index",
    ),
    Mistake(
        "zero taken for nothing",
        "`if x:` is false for 0 and for anything empty, as well as for `None`. "
        "Which of them did you mean?",
        cured_by="truthiness",
    ),
    Mistake(
        "^ for a power",
        "In Python, `^` compares two numbers bit by bit: `3 ^ 2` is 1. A power is written `**`.",
        cured_by="power",
    ),
    Mistake(
        "returning inside the loop",
        "A `return` inside a loop ends the function on that turn, so the later turns never "
        "happen. Do you know the answer yet?",
        cured_by="return in a loop",
    ),
]
# Python's own words for a slip, and what they mean.
FOR_ERRORS = {
    "name 'xrange' is not": "`xrange` is Python 2. In Python 3, write `range`.",
    "name '(unichr|unicode|long|raw_input|cmp|basestring)' is not": "That name is from Python 2.",
    "no attribute '(has_key|iteritems|itervalues|iterkeys|maxint)'": "That is Python 2. Python 3 "
    "has `key in table`, `.items()`, `.values()`, `.keys()` and `math.inf`.",
    "list indices must be integers or slices, not tuple": "A list takes one index at a time: "
    "`rows[r][c]`, and not `rows[r, c]`.",
    "UnboundLocalError": "A function that assigns to a name anywhere has its own variable of that "
    "name throughout. It has no value yet at this line.",
    "'dict' object has no attribute 'add'": "`{}` is an empty dictionary. An empty set is `set()`.",
    r": \w+\.\w+\(\) takes \d+ positional argument": "If that is a method, is its first parameter "
    "`self`? Python passes the object there, before your own arguments.",
    "unhashable type: 'list'": "A set cannot hold a list, and nor can a dictionary's key or an "
    "argument under `@cache` be one. A tuple can.",
}


def advice_on(error: str, table: Mapping[str, str]) -> str:
    """The problem's own `table` comes first."""
    entries = [*table.items(), *FOR_ERRORS.items()]
    return next((advice for words, advice in entries if re.search(words, error)), "")
