"""Problems that build or read a trie."""

import inspect
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from random import Random
from string import ascii_lowercase
from typing import Any

from wordgrid.practice.grid import cases, mistakes
from wordgrid.practice.grid.problem import GridProblem, as_on_leetcode
from wordgrid.practice.judging.comparing import Fault
from wordgrid.practice.judging.objections import method_objection
from wordgrid.practice.judging.problem import Model
from wordgrid.practice.judging.shrinking import Case, without_one
from wordgrid.practice.leetcode import spellings
from wordgrid.practice.report import Part, shown
from wordgrid.practice.running.calling import Answer, call_methods
from wordgrid.practice.running.jobs import Job
from wordgrid.practice.source import functions_of
from wordgrid.show import draw
from wordgrid.trie import Node, Trie

ADDERS = ("insert", "addWord")
Query = Callable[[Sequence[str], str, str], bool]  # from the words so far, a method and its text


def fitting(words: Iterable[str], pattern: str) -> list[str]:
    return sorted(word for word in words if re.fullmatch(pattern, word))


def right_query(words: Sequence[str], method: str, text: str) -> bool:
    return bool(fitting(words, text if method == "search" else text + ".*"))


@cache
def runs_of_calls(adder: str) -> list[Case]:
    """Calls for LeetCode 208 if `adder` is "insert", and for 211 if it is "addWord"."""
    rng = Random(2)
    queries = ["search", "startsWith"] if adder == "insert" else ["search"]
    runs = [[(query, "a")] for query in queries]
    runs += [[(adder, "a"), (adder, "a"), ("search", "a"), ("search", "aa")]]
    runs += [[(adder, c), *(("search", d) for d in {c: 0, "a": 0})] for c in ascii_lowercase]
    for c in ascii_lowercase:  # a mark kept under a letter looks like a child
        runs.append([(adder, "a" + c), ("search", "a"), (adder, "b"), (queries[-1], "b" + c)])
    for case in cases.vocabularies() * 2:
        words = rng.sample(case["words"], len(case["words"]))
        run = []
        for word in words:
            run.append((adder, word))
            for _ in range(3):
                text = rng.choice(words)
                text = rng.choice([text, text, text[:-1] or text, text[1:] or text, text + "t"])
                if adder == "addWord":
                    dots = rng.sample(range(len(text)), rng.randint(0, min(2, len(text))))
                    text = "".join("." if i in dots else c for i, c in enumerate(text))
                run.append((rng.choice(queries), text))
        runs.append(run)
    return cases.smallest_first({"calls": tuple(run)} for run in runs)


@cache
def patterns() -> list[Case]:
    runs = (case["calls"] for case in runs_of_calls("addWord"))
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


@dataclass(frozen=True)
class TrieClass(GridProblem):
    """A class that is sent a run of calls. The answer is what the queries among them return."""

    solved_in: tuple[str, ...] = ("trie.py",)

    def leetcode_methods(self) -> list[str]:
        return list(dict.fromkeys(method for case in self.cases() for method, _ in case["calls"]))

    def objection(self, attempt: object) -> str:
        if inspect.isroutine(attempt) or not (isinstance(attempt, type) or functions_of(attempt)):
            return f"This check needs a class like `{self.name}`, not `{shown(attempt)}`."
        names = [_name_in(attempt, method) for method in self.leetcode_methods()]
        return " ".join(filter(None, (method_objection(attempt, n, ["word"]) for n in names)))

    def mistake_mended_by(self, kind: str) -> str | None:
        return (
            "an overwritten child"
            if kind == "overwritten entry"
            else super().mistake_mended_by(kind)
        )

    def job(self, case: Case) -> Job:
        return partial(call_methods, case["calls"], ADDERS)

    def expected(self, case: Case) -> Any:
        return _results(self.right, case)

    def fault(self, case: Case, actual: Any) -> Fault | None:
        return next(filter(None, map(as_on_leetcode, self.expected(case), actual)), None)

    def models(self) -> Iterable[tuple[str, Model]]:
        queries: list[tuple[str, Query]] = [
            ("a prefix taken for a word", lambda ws, _, text: right_query(ws, "startsWith", text)),
            ("a word required of a prefix", lambda ws, _, text: right_query(ws, "search", text)),
            ("a dot taken literally", lambda ws, m, t: "." not in t and right_query(ws, m, t)),
            *(("trying only the first door", partial(_one_child, pick)) for pick in CHILD_PICKS),
            *(
                (name, partial(_badly_inserted, insertion))
                for name, insertion in mistakes.INSERTIONS
            ),
        ]
        return [(mistake, partial(_results, query)) for mistake, query in queries]

    def smaller(self, case: Case) -> Iterator[Case]:
        calls = case["calls"]
        runs = without_one(calls)
        for cut in (slice(1, None), slice(-1)):
            runs.append(tuple((method, text[cut]) for method, text in calls))
        for index, (method, text) in enumerate(calls):
            runs += [(*calls[:index], (method, t), *calls[index + 1 :]) for t in without_one(text)]
        return ({"calls": run} for run in runs if all(text for _, text in run))

    def call_text(self, case: Case) -> str:
        calls = (f"trie.{method}({text!r})" for method, text in case["calls"])
        return "\n".join([f"trie = {self.called}()", *calls])

    def comparison(self, case: Case, actual: Any) -> dict[str, str]:
        expected = self.expected(case)
        return {"expected": ", ".join(map(shown, expected)), "yours": ", ".join(map(shown, actual))}

    def picture(self, case: Case, fault: Fault, mistake: str | None) -> Part:
        if not _added(case["calls"]):
            return ""
        method, text = case["calls"][-1]
        lit = "" if method in ADDERS else text
        return draw(Trie(_added(case["calls"])), highlight=lit, caption="The trie as it should be.")

    def example(self, case: Case) -> tuple[Any, list[str] | None]:
        return None, _added(case["calls"])


class TrieReader(GridProblem):
    """A function that reads a trie: from its root with a pattern, or from the node of a prefix."""

    def parameters(self) -> list[str]:
        return ["node", "pattern"] if "pattern" in self.cases()[0] else ["node"]

    def arguments(self, case: Case) -> list[Any]:
        root = Trie(case["words"]).root
        return [root, case["pattern"]] if "pattern" in case else [root.follow(case["prefix"])]

    def smaller(self, case: Case) -> Iterator[Case]:
        return (less for less in super().smaller(case) if self.arguments(less)[0])

    def call_text(self, case: Case) -> str:
        node = f"wg.Trie({list(case['words'])}).root"
        node += "".join(f".children[{letter!r}]" for letter in case.get("prefix", ""))
        return f"{self.called}({node}{', ' + repr(case['pattern']) if 'pattern' in case else ''})"

    def picture(self, case: Case, fault: Fault, mistake: str | None) -> Part:
        return draw(Trie(case["words"]), highlight=case.get("pattern") or case["prefix"])


class Insertion(GridProblem):
    """insert(root, word). The answer lists the words stored, and the leaves that hold none."""

    def parameters(self) -> list[str]:
        return ["root", "word"]

    def job(self, case: Case) -> Job:
        return partial(_insert_all, case["words"])

    def models(self) -> Iterable[tuple[str, Model]]:
        for mistake, insertion in mistakes.INSERTIONS:
            yield mistake, lambda case, insertion=insertion: sorted(insertion(case["words"]))  # type: ignore[misc]

    def call_text(self, case: Case) -> str:
        calls = (f"{self.called}(root, {word!r})" for word in case["words"])
        return "\n".join(["root = Node()", *calls])

    def fault(self, case: Case, actual: Any) -> Fault | None:
        fault = super().fault(case, actual)
        return fault and fault._replace(sentence="These calls build the wrong trie.")

    def comparison(self, case: Case, actual: Any) -> dict[str, str]:
        return {"expected words": shown(self.expected(case)), "yours": shown(actual)}

    def picture(self, case: Case, fault: Fault, mistake: str | None) -> Part:
        return draw(Trie(case["words"]), caption="The trie as it should be.")


def _name_in(attempt: object, method: str) -> str:
    return next((name for name in spellings(method) if hasattr(attempt, name)), method)


def _insert_all(words: Sequence[str], attempt: Any) -> Answer:
    root = getattr(attempt, "__globals__", {}).get("Node", Node)()
    for word in words:
        attempt(root, word)
    return Answer(sorted(_word_ends(root, "", frozenset())))


def _word_ends(node: Any, prefix: str, above: frozenset[int]) -> Iterator[str]:
    if not hasattr(node, "children") or not hasattr(node, "word"):
        yield f"{prefix} (not a Node)"
    elif id(node.children) in above:
        yield f"{prefix} (has the children of an earlier node)"
    else:
        if node.word is not None:
            mark = shown(node.word)
            yield prefix if node.word == prefix else f"{prefix or 'the root'} (marked {mark})"
        elif prefix and not node.children:
            yield f"{prefix} (no end-of-word mark)"
        for letter, child in node.children.items():
            yield from _word_ends(child, f"{prefix}{letter}", above | {id(node.children)})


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
