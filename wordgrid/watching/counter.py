"""CallCounter: which functions are recursive in a run, and how many calls they make."""

from collections import Counter
from collections.abc import Callable
from types import CodeType, FrameType

from wordgrid.watching.reach import leads_back
from wordgrid.watching.tracing import Tracer


class CallCounter(Tracer):
    """Its memory does not grow with the number of calls."""

    def __init__(self, is_followed: Callable[[str], bool], most_lines: int) -> None:
        super().__init__(is_followed, most_lines)
        self.stack: list[FrameType] = []
        self.may_recurse: dict[CodeType, bool] = {}  # to judge by the names that it uses
        self.has_recursed: set[CodeType] = set()
        self._calls: Counter[CodeType] = Counter()
        # Until a function recurses, at most one call of it waits. So the depth is kept in two
        # parts, which can be added up when it is known which of those functions count.
        self._depth = 0
        self._unproven: tuple[CodeType, ...] = ()
        self._deepest_with: dict[tuple[CodeType, ...], int] = {}

    @property
    def recursive(self) -> set[CodeType]:
        """If none recursed, as on a tiny input, those that would have."""
        return self.has_recursed or {code for code, may in self.may_recurse.items() if may}

    @property
    def calls(self) -> int:
        return sum(self._calls[code] for code in self.recursive)

    @property
    def deepest(self) -> int:
        records = self._deepest_with.items()
        return max((n + len(self.recursive.intersection(codes)) for codes, n in records), default=0)

    def on_call(self, frame: FrameType, is_resumed: bool) -> bool:
        code = frame.f_code
        self._calls[code] += not is_resumed
        self.stack.append(frame)
        if code in self.has_recursed:
            self._depth += 1
        elif code in self._unproven:
            self._prove(code)
        else:
            self._unproven += (code,)
            if code not in self.may_recurse:
                self.may_recurse[code] = leads_back(frame, self.is_followed)
        if self._depth > self._deepest_with.get(self._unproven, -1):
            self._deepest_with[self._unproven] = self._depth
        return False

    def on_leaving(self, frame: FrameType, how: str, value: object) -> None:
        self.stack.pop()
        if frame.f_code in self.has_recursed:
            self._depth -= 1
        else:
            self._unproven = self._unproven[:-1]

    def _prove(self, code: CodeType) -> None:
        """It has called itself. A function on the way counts too, if it names a way back."""
        on_the_way = self._unproven[self._unproven.index(code) :]
        self.has_recursed |= {code, *(each for each in on_the_way if self.may_recurse[each])}
        self._unproven = tuple(each for each in self._unproven if each not in self.has_recursed)
        self._depth = len(self.stack) - len(self._unproven)
