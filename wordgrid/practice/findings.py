"""What a check finds, as plain data. The package `report` turns it into words and pictures."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeVar, Union

from wordgrid.watching.origins import Place

if TYPE_CHECKING:
    from wordgrid.show.picture import Picture
    from wordgrid.watching.tree import CallTree

Status = Literal["not started", "failed", "passed", "not judged"]
Kind = TypeVar("Kind")


# There is nothing to run.


class Blank(NamedTuple):
    lines: tuple[int, ...]  # with a `...`


class Undefined(NamedTuple):
    """A file checks a name that it does not define."""

    error: str


class NotDefined(NamedTuple):
    """A cell checks a name that it does not define, or no longer does."""

    name: str
    exercise: str
    instead: tuple[str, ...]  # the functions and classes that it does define


class HelpOffered(NamedTuple):
    exercise: str
    has_a_solution: bool = True  # unless a teacher has left it out


class WrongThing(NamedTuple):
    """What was handed in is no function, or no class."""

    wanted: str  # a call, such as "exists(board, word)", or the name of a class
    method: str  # that a class could have instead
    given: str
    parameters: tuple[str, ...] | None = None  # it is a function, but it takes these


class WrongMethod(NamedTuple):
    owner: str
    method: str
    wanted: tuple[str, ...]  # parameters, after `self`
    parameters: tuple[str, ...] | None  # None if the method is missing
    lookalike: str = ""


class CannotCopy(NamedTuple):
    error: str


class Unreadable(NamedTuple):
    """A syntax error in a file."""

    filename: str
    line: int
    column: int
    text: str
    error: str


class StatementFailed(NamedTuple):
    """At the top level of a file."""

    filename: str
    line: int
    text: str
    error: str
    message: str


# An answer is wrong.


class Fault(NamedTuple):
    """How an answer differs from the right one. Shrinking keeps the kind."""

    kind: str  # such as none, shape, missing, extra, repeat or order; or the name of an error
    item: Any = None  # what is missing, extra or repeated; for a wrong shape, the right type
    times: tuple[int, int] | None = None  # that the item should be in the answer, and that it is
    position: int | None = None  # of the first part that differs; `item` is then both parts
    remark: str = ""  # in the exercise's own words


class Accident(NamedTuple):
    """The code gave no answer."""

    error: str  # the name of an exception, "hang", "crash" or "too slow"
    message: str = ""
    frames: tuple[tuple[Place, str], ...] = ()  # each with its line's text, the innermost last
    advice: str = ""


class Example(NamedTuple):
    """The counter-example. It has none of the learner's code, so a class may be shown it."""

    arguments: Mapping[str, Any]
    calls: tuple[str, ...] = ()
    answers: Mapping[str, str] = {}  # as text, by whose they are
    fault: Fault | None = None
    picture: "Picture | None" = None


class Named(NamedTuple):
    mistake: str
    advice: str


class Location(NamedTuple):
    filename: str
    source: str
    lines: tuple[int, ...]  # likeliest first
    question: str  # for the learner to ask of the first
    is_enough: bool = True  # an edit there was seen to cure every case


class OneEditAway(NamedTuple):
    """With one edit made there, the code was judged again and earned the mark."""

    filename: str
    line: int


class Output(NamedTuple):
    """What the code printed."""

    text: str


class Replay(NamedTuple):
    player: "Picture"
    has_paths: bool
    whose: str = "Your own code"


class Watched(NamedTuple):
    """The calls that the code made on the counter-example."""

    tree: "CallTree"
    start: int = 0  # the event to open at
    opens_at: str = ""  # that moment, such as "a wrong answer"


# The answers are right.


class CallsMade(NamedTuple):
    case: str  # as a call, if that is short
    yours: int
    model: int


class LibraryDidIt(NamedTuple):
    """The task was to write a search."""

    function: str


class AllRight(NamedTuple):
    cases: int
    checked: str


class WithinBudget(NamedTuple):
    what: str
    lines: int
    allowed: int


class OverBudget(NamedTuple):
    what: str
    lines: int | None  # the limit that it reached, if it was one of these two
    seconds: float | None
    advice: str
    is_required: bool  # otherwise it passes, but would time out on LeetCode


class NoMark(Enum):
    """Why marking would refuse answers that are right."""

    FETCHED = auto()
    REFERENCE = auto()
    OUR_SOLVER = auto()
    OUR_CODE = auto()
    WORD_BY_WORD = auto()


# Asides.


class Unimported(NamedTuple):
    names: tuple[str, ...]


class FromOtherCells(NamedTuple):
    names: tuple[str, ...]


class UncheckedClass(NamedTuple):
    checked: str
    exercise: str


class FalsyAnswer(NamedTuple):
    value: str


class MisspeltMethod(NamedTuple):
    method: str


class Unsaved(NamedTuple):
    """A pass could not be written down."""

    path: str
    error: str


class Notice(Enum):
    NO_ATTEMPT = auto()
    UNEDITED = auto()
    UNSTEADY = auto()
    UNEXAMINED = auto()
    CHANGES_ITS_INPUT = auto()
    NOTHING_TO_REPLAY = auto()
    TOO_LONG_TO_REPLAY = auto()
    DISTURBED_BY_RECORDING = auto()


class Unjudged(Enum):
    IDLE = auto()
    CLOCK = auto()
    NO_WORKER = auto()
    STOPPED = auto()


# A string or a picture is an exercise's own, as its hints are. `Backticks` in a string mark code.
Finding = Union[
    Blank, Undefined, NotDefined, HelpOffered,
    WrongThing, WrongMethod, CannotCopy, Unreadable, StatementFailed,
    Accident, Example, Named, Location, OneEditAway, Output, Replay, Watched,
    AllRight, CallsMade, LibraryDidIt, WithinBudget, OverBudget, NoMark,
    Unimported, FromOtherCells, UncheckedClass, FalsyAnswer, MisspeltMethod, Unsaved,
    Notice, Unjudged, str, "Picture",
]  # fmt: skip


class Verdict(NamedTuple):
    status: Status
    findings: tuple[Finding, ...]

    @property
    def earns_a_mark(self) -> bool:
        return self.status == "passed" and self.first(NoMark) is None

    @property
    def is_refused(self) -> bool:
        """Are its answers right, and only its method at fault?"""
        refusals = NoMark, OverBudget, LibraryDidIt
        return not self.earns_a_mark and any(map(self.first, refusals))

    def first(self, kind: type[Kind]) -> Kind | None:
        return next((each for each in self.findings if isinstance(each, kind)), None)

    def strictly(self) -> "Verdict":
        """As it is marked."""
        return self._replace(status="failed") if self.first(NoMark) else self

    def after(self, *findings: Finding) -> "Verdict":
        return self._replace(findings=(*findings, *self.findings))

    def then(self, *findings: Finding) -> "Verdict":
        return self._replace(findings=(*self.findings, *findings))


def passed(*findings: Finding) -> Verdict:
    return Verdict("passed", findings)


def failed(*findings: Finding) -> Verdict:
    return Verdict("failed", findings)


def not_started(*findings: Finding) -> Verdict:
    return Verdict("not started", findings)


def not_judged(why: Unjudged | NotDefined | str) -> Verdict:
    return Verdict("not judged", (why,))
