"""CallTree: what `watch` saw. Every value in a call is text, as it was at that moment."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from wordgrid.watching.origins import Place


@dataclass
class Call:
    function: str
    parent: int | None  # its place in `CallTree.nodes`; None for a call made from outside
    label: str  # the choice that led to it, such as "+ 3" or "start = 2"
    state: dict[str, str]  # as it began: its arguments, and the outer variables that it uses
    finished: bool = False  # False if an error or the limit came first
    returned: str = ""  # empty for None
    collected: list[str] = field(default_factory=list)  # answers that it stored or yielded
    is_dead_end: bool = False  # it gave nothing and made no calls
    repeats: int | None = None  # the first call that began in the same state
    left_changed: list[str] = field(default_factory=list)  # shared things that it did not restore


class Event(NamedTuple):
    """One moment for the player. A change is a choose, an un-choose or an entry in a memo."""

    kind: Literal["call", "return", "change", "collect", "cached", "error"]
    call: int  # the call that begins or returns, or else the one that is running
    place: Place  # the line that did it; for a call, the function's first line
    text: str = ""  # what is returned, collected, found in a cache or raised; or the new value
    variable: str = ""  # that is changed, or collects


class Listing(NamedTuple):
    """The source of an outermost function, with those inside it."""

    filename: str
    first_line: int
    text: str


@dataclass(repr=False)
class CallTree:
    """The calls of the recursive functions in one run. It displays itself as a player."""

    heading: str  # the call that was watched, as Python
    result: object = None  # a generator's is a list
    calls: int = 0  # counted past the limit too
    deepest: int = 0  # the most that were waiting at once
    repeats: int = 0  # that began in the same state as an earlier one; never too high
    cut: bool = False  # only the first calls are among the nodes
    error: BaseException | None = None
    had_a_warm_cache: bool = False  # so calls were saved by an earlier run
    nodes: list[Call] = field(default_factory=list)  # in the order in which they began
    events: list[Event] = field(default_factory=list)
    listings: list[Listing] = field(default_factory=list)  # empty where there is no source

    def __repr__(self) -> str:
        counts = f"calls {self.calls:,}, deepest {self.deepest:,}, repeats {self.repeats:,}"
        return f"<{self.heading}: {counts}>"

    def _repr_html_(self) -> str:
        from wordgrid.show import play  # only a notebook pays for the drawing code

        return play(self)._repr_html_()
