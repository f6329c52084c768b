"""Problems that build or read a trie."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, partial
from random import Random
from string import ascii_lowercase
from typing import Any

from wordgrid.practice.attempts.attempt import Attempt
from wordgrid.practice.attempts.leetcode import spellings
from wordgrid.practice.findings import Fault, Finding, WrongThing
from wordgrid.practice.grid import cases, mistakes
from wordgrid.practice.grid.advice import mistake
from wordgrid.practice.grid.jobs import insert_all
from wordgrid.practice.grid.problem import GridProblem
from wordgrid.practice.grid.scanning import cost_of_a_scan
from wordgrid.practice.judging.comparing import as_on_leetcode
from wordgrid.practice.judging.mistakes import Mistake
from wordgrid.practice.judging.objections import method_objection
from wordgrid.practice.judging.problem import Model
from wordgrid.practice.judging.shrinking import Case
from wordgrid.practice.running.calling import call_methods
from wordgrid.practice.running.jobs import Job
from wordgrid.practice.running.runner import Runner
from wordgrid.show import draw
from wordgrid.show.picture import Picture
from wordgrid.trie import Trie
from wordgrid.watching.shown import shown

Query = Callable[[Sequence[str], str, str], bool]  # from the words so far, a method and its text


class Method(StrEnum):
    """Not plain text, so that the shrinker leaves these names whole."""

    INSERT, ADD_WORD, SEARCH, STARTS_WITH = "insert", "addWord", "search", "startsWith"

    __repr__ = str.__repr__


ADDERS = ("insert", "addWord")
OVERWRITTEN_CHILD = mistake("an overwritten child", cured_by="overwritten entry")


def fitting(words: Iterable[str], pattern: str) -> list[str]:
    return sorted(word for word in words if re.fullmatch(pattern, word))


def right_query(words: Sequence[str], method: str, text: str) -> bool:
    return bool(fitting(words, text if method == "search" else text + ".*"))


@cache
def runs_of_calls(adder: Method) -> list[Case]:
    """Calls for LeetCode 208 if `adder` is INSERT, and for 211 if it is ADD_WORD."""
    rng, search = Random(2), Method.SEARCH
    queries = [search, Method.STARTS_WITH] if adder is Method.INSERT else [search]
    runs = [[(query, "a")] for query in queries]
    runs += [[(adder, "a"), (adder, "a"), (search, "a"), (search, "aa")]]
    runs += [[(adder, c), *((search, d) for d in {c: 0, "a": 0})] for c in ascii_lowercase]
    for c in ascii_lowercase:  # a mark kept under a letter looks like a child
        runs.append([(adder, "a" + c), (search, "a"), (adder, "b"), (queries[-1], "b" + c)])
    for case in cases.vocabularies() * 2:
        words = rng.sample(case["words"], len(case["words"]))
        run = []
        for word in words:
            run.append((adder, word))
            for _ in range(3):
                text = rng.choice(words)
                text = rng.choice(
                    [text, text, text[:-1] or text, text[1:] or text, text[:24] + "t"]
                )
                if adder is Method.ADD_WORD:
                    dots = rng.sample(range(len(text)), rng.randint(0, min(2, len(text))))
                    text = "".join("." if i in dots else c for i, c in enumerate(text))
                run.append((rng.choice(queries), text))
        runs.append(run)
    return cases.smallest_first({"calls": tuple(run)} for run in runs)


@cache
def patterns() -> list[Case]:
    runs = (case["calls"] for case in runs_of_calls(Method.ADD_WORD))
    return cases.smallest_first(
        {"words": tuple(dict.fromkeys(_added(run))), "pattern": text}
        for run in runs
        for _, text in run[-2:]
        if _added(run)
    )


@cache
def prefixes() -> list[Case]:
    return [
        {**case, "prefix": prefix}
        for case in cases.vocabularies()
        for prefix in ["", case["words"][0][:2]]
    ]


@dataclass(frozen=True, eq=False, kw_only=True)
class TrieClass(GridProblem):
    """A class that is sent a run of calls. The answer is what the queries among them return."""

    solved_in: tuple[str, ...] = ("trie.py",)

    def leetcode_methods(self) -> list[str]:
        return sorted({str(method) for case in self.cases[:20] for method, _ in case["calls"]})

    def objections(self, attempt: Attempt) -> list[Finding]:
        if attempt.kind in ("function", "value") or attempt.bound_method:
            return [WrongThing(self.name, "", attempt.bound_method or attempt.name)]
        names = [_name_in(attempt, method) for method in self.leetcode_methods()]
        return [each for name in names if (each := method_objection(attempt, name, ["word"]))]

    def own_name(self, attempt: Attempt) -> str:
        return attempt.name

    def job(self, case: Case) -> Job:
        return partial(call_methods, [(str(name), text) for name, text in case["calls"]], ADDERS)

    def right_answer(self, case: Case) -> Any:
        return _results(self.right, case)

    def fault(self, case: Case, actual: Any) -> Fault | None:
        return next(filter(None, map(as_on_leetcode, self.expected(case), actual)), None)

    def all_mistakes(self) -> list[Mistake]:
        return [OVERWRITTEN_CHILD, *super().all_mistakes()]

    def models(self) -> Iterable[tuple[Mistake, Model]]:
        queries: list[tuple[str, Query]] = [
            ("a prefix taken for a word", lambda ws, _, text: right_query(ws, "startsWith", text)),
            ("a word required of a prefix", lambda ws, _, text: right_query(ws, "search", text)),
            ("a dot taken literally", lambda ws, m, t: "." not in t and right_query(ws, m, t)),
            *(("trying only the first door", partial(_one_child, pick)) for pick in CHILD_PICKS),
            *((name, partial(_badly_inserted, how)) for name, how in mistakes.INSERTIONS),
        ]
        return [(mistake(name), partial(_results, query)) for name, query in queries]

    def call_text(self, called: str, case: Case) -> str:
        calls = (f"trie.{method}({text!r})" for method, text in case["calls"])
        return "\n".join([f"trie = {called}()", *calls])

    def comparison(self, case: Case, actual: Any) -> dict[str, str]:
        expected = self.expected(case)
        return {"expected": ", ".join(map(shown, expected)), "yours": ", ".join(map(shown, actual))}

    def picture(self, case: Case, fault: Fault, mistake: str) -> Picture | None:
        if not _added(case["calls"]):
            return None
        method, text = case["calls"][-1]
        lit = "" if method in ADDERS else text
        return draw(Trie(_added(case["calls"])), highlight=lit, caption="The trie as it should be.")

    def example_arguments(self, case: Case) -> Case:
        return {"words": _added(case["calls"])}

    def other_costs(self, runner: Runner) -> list[Finding]:
        adder, *queries = self.leetcode_methods()
        return cost_of_a_scan(runner, adder, queries)


class TrieReader(GridProblem):
    """A function that reads a trie: from its root with a pattern, or from the node of a prefix."""

    def parameters(self) -> list[str]:
        return ["node", "pattern"] if "pattern" in self.cases[0] else ["node"]

    def arguments(self, case: Case) -> list[Any]:
        root = Trie(case["words"]).root
        return [root, case["pattern"]] if "pattern" in case else [root.follow(case["prefix"])]

    def is_fair(self, case: Case) -> bool:
        return self.arguments(case)[0] is not None

    def call_text(self, called: str, case: Case) -> str:
        node = f"wg.Trie({list(case['words'])}).root"
        node += "".join(f".children[{letter!r}]" for letter in case.get("prefix", ""))
        return f"{called}({node}{', ' + repr(case['pattern']) if 'pattern' in case else ''})"

    def picture(self, case: Case, fault: Fault, mistake: str) -> Picture | None:
        return draw(Trie(case["words"]), highlight=case.get("pattern") or case["prefix"])


class Insertion(GridProblem):
    """insert(root, word). The answer lists the words stored, and the leaves that hold none."""

    def parameters(self) -> list[str]:
        return ["root", "word"]

    def job(self, case: Case) -> Job:
        return partial(insert_all, case["words"])

    def models(self) -> Iterable[tuple[Mistake, Model]]:
        return [(mistake(name), partial(_stored, how)) for name, how in mistakes.INSERTIONS]

    def call_text(self, called: str, case: Case) -> str:
        return "\n".join(["root = Node()", *(f"{called}(root, {w!r})" for w in case["words"])])

    def fault(self, case: Case, actual: Any) -> Fault | None:
        fault = super().fault(case, actual)
        return fault and fault._replace(remark="These calls build the wrong trie.")

    def comparison(self, case: Case, actual: Any) -> dict[str, str]:
        return {"expected words": shown(self.expected(case)), "yours": shown(actual)}

    def picture(self, case: Case, fault: Fault, mistake: str) -> Picture | None:
        return draw(Trie(case["words"]), caption="The trie as it should be.")


def _name_in(attempt: Attempt, method: str) -> str:
    return next((name for name in spellings(method) if name in attempt.members), method)


def _stored(insertion: Callable[[Sequence[str]], list[str]], case: Case) -> list[str]:
    return sorted(insertion(case["words"]))


def _added(calls: Iterable[tuple[str, str]]) -> list[str]:
    return [text for method, text in calls if method in ADDERS]


def _results(query: Callable[..., object], case: Case) -> tuple[object, ...]:
    calls = case["calls"]
    return tuple(
        query(_added(calls[:index]), method, text)
        for index, (method, text) in enumerate(calls)
        if method not in ADDERS
    )


def _badly_inserted(
    insertion: Callable[[Sequence[str]], list[str]], words: Sequence[str], method: str, text: str
) -> bool:
    return right_query(insertion(words), method, text)


CHILD_PICKS: list[Callable[[list[str]], str]] = [min, lambda ds: ds[0], lambda ds: ds[-1]]


def _one_child(
    pick: Callable[[list[str]], str], words: Sequence[str], method: str, text: str
) -> bool:
    node = Trie(words).root
    for letter in text:
        key = pick(list(node.children)) if letter == "." and node.children else letter
        if key not in node.children:
            return False
        node = node.children[key]
    return method != "search" or node.word is not None
