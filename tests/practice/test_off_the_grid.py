"""The exercises of lessons 11 and 12: right programs in several styles, and slips made in them."""

import pytest

from wordgrid.practice import check, solution

from .learner import cell, sampled

UNDO, COPY, TWICE = "no un-choose", "path stored without a copy", "duplicate answers"
NEW = "suggestions can_split count_splits word_squares subsets permutations combination_sum"

# By exercise and style. Every exercise also has the style "model".
RIGHT = {
    "suggestions bisect": """
        from bisect import bisect_left
        def f(words, prefixes):
            words = sorted(words)
            places = [(p, bisect_left(words, p)) for p in prefixes]
            return [[w for w in words[i : i + 3] if w.startswith(p)] for p, i in places]""",
    "suggestions table": """
        def f(words, prefixes):
            table = {}
            for word in sorted(words):
                for end in range(1, len(word) + 1):
                    table.setdefault(word[:end], []).append(word)
            return [table.get(p, [])[:3] for p in prefixes]""",
    "can_split slices": """
        def f(text, words):
            for word in words:
                if text.startswith(word):
                    if f(text[len(word):], words): return True
            return not text""",
    "can_split table": """
        class Solution:
            def wordBreak(self, s, wordDict):
                ok = [True]
                for end in range(1, len(s) + 1):
                    ok.append(any(ok[i] and s[i:end] in wordDict for i in range(end)))
                return ok[-1]""",
    "count_splits cached": """
        from functools import cache
        def f(text, words):
            @cache
            def go(i):
                if i == len(text): return 1
                return sum(go(i + len(w)) for w in words if text.startswith(w, i))
            return go(0)""",
    "word_squares table": """
        def f(words):
            table = {}
            for word in words:
                for end in range(len(word)):
                    table.setdefault(word[:end], []).append(word)
            def go(rows):
                if len(rows) == len(words[0]):
                    yield rows
                    return
                for word in table.get("".join(row[len(rows)] for row in rows), []):
                    yield from go(rows + [word])
            return list(go([]))""",
    "subsets in-or-out": """
        class Solution:
            def subsets(self, nums):
                self.res, self.cur = [], []
                self.dfs(nums, 0)
                return self.res
            def dfs(self, nums, i):
                if i == len(nums):
                    self.res.append(self.cur[:])
                    return
                self.cur.append(nums[i])
                self.dfs(nums, i + 1)
                self.cur.pop()
                self.dfs(nums, i + 1)""",
    "subsets doubling": """
        def f(items):
            found = [set()]
            for item in items:
                found += [each | {item} for each in found]
            return found""",
    "subsets helper": """
        def go(items, start, path, out):
            out.append(path[:])
            for i in range(start, len(items)):
                path.append(items[i])
                go(items, i + 1, path, out)
                del path[-1]
        def f(items):
            out = []
            go(items, 0, [], out)
            return out""",
    "subsets new-lists": """
        def go(items, start, path, out):
            out.append(path)
            for i in range(start, len(items)):
                go(items, i + 1, path + [items[i]], out)
        def f(items):
            answers = []
            go(items, 0, [], answers)
            return answers""",
    "permutations flags": """
        def f(items):
            out, used = [], [False] * len(items)
            def go(path):
                if len(path) == len(items):
                    out.append(tuple(path))
                for i, item in enumerate(items):
                    if not used[i]:
                        used[i] = True
                        go(path + [item])
                        used[i] = False
            go([])
            return out""",
    "permutations swaps": """
        class Solution:
            def permute(self, a):
                out = []
                def go(k):
                    if k == len(a):
                        out.append(list(a))
                        return
                    for i in range(k, len(a)):
                        a[k], a[i] = a[i], a[k]
                        go(k + 1)
                        a[i], a[k] = a[k], a[i]
                go(0)
                return out""",
    "combination_sum in-or-out": """
        def f(coins, total):
            out = []
            def go(i, path):
                if sum(path) == total:
                    out.append(path[:])
                elif i < len(coins) and sum(path) < total:
                    path.append(coins[i])
                    go(i, path)
                    path.pop()
                    go(i + 1, path)
            go(0, [])
            return out""",
    "combination_sum choose-first": """
        def f(coins, total):
            path, out = [], []
            def go(start):
                if sum(path) == total: out.append(path[:])
                for i in range(start, len(coins)):
                    path.append(coins[i])
                    if sum(path) > total:
                        path.pop(); continue
                    go(i)
                    path.pop()
            go(0)
            return out""",
    "combination_sum sorted": """
        def f(coins, total):
            coins = sorted(coins)
            def go(start, left):
                if not left:
                    yield []
                for i in range(start, len(coins)):
                    if coins[i] > left: break
                    yield from ([*rest, coins[i]] for rest in go(i, left - coins[i]))
            return list(go(0, total))""",
    "distinct_subsets seen": """
        def f(items):
            items = sorted(items)
            out = []
            def go(start, path):
                out.append(path)
                seen = set()
                for i in range(start, len(items)):
                    if items[i] not in seen:
                        seen.add(items[i])
                        go(i + 1, path + [items[i]])
            go(0, [])
            return out""",
    "queens sets": """
        def f(n):
            out, at, columns, ups, downs = [], [0] * n, set(), set(), set()
            def go(r):
                if r == n:
                    out.append(at[:])
                    return
                for c in range(n):
                    if c in columns or r + c in ups or r - c in downs: continue
                    at[r] = c
                    columns.add(c); ups.add(r + c); downs.add(r - c)
                    go(r + 1)
                    columns.remove(c); ups.discard(r + c); downs.remove(r - c)
            go(0)
            return out""",
    "queens all-pairs": """
        from itertools import combinations
        def is_safe(path):
            pairs = combinations(enumerate(path), 2)
            return all(abs(c - column) not in (0, r - row) for (row, column), (r, c) in pairs)
        def f(n):
            def go(path):
                if not is_safe(path): return []
                if len(path) == n: return [path]
                return [each for c in range(n) for each in go(path + [c])]
            return go([])""",
}
RIGHT |= {f"{n} model": solution(n).source for n in [*NEW.split(), "distinct_subsets", "queens"]}
LISTERS = ["subsets", "permutations", "combination_sum", "distinct_subsets", "queens"]

# A right program, a piece of it, what replaces that piece, and the mistake's name if it has one.
SLIPS = [
    *((f"{name} model", "path.copy()", "path", COPY) for name in LISTERS),
    *((f"{name} model", "path.pop()", "pass", UNDO) for name in LISTERS),
    ("word_squares model", "rows.copy()", "rows", COPY),
    ("word_squares model", "rows.pop()", "pass", UNDO),
    ("subsets in-or-out", "self.cur[:]", "self.cur", COPY),
    ("subsets in-or-out", "self.cur.pop()", "pass", UNDO),
    ("subsets helper", "path[:]", "path", COPY),
    ("subsets helper", "del path[-1]", "pass", UNDO),
    ("permutations model", "    path.pop()", "if path: path.pop()", UNDO),
    ("combination_sum choose-first", "path.pop(); continue", "continue", UNDO),
    ("permutations flags", "used[i] = False", "pass", UNDO),
    ("permutations swaps", "list(a)", "a", COPY),
    ("permutations swaps", "range(k, len(a))", "range(len(a))", TWICE),
    ("combination_sum in-or-out", "path[:]", "path", COPY),
    ("combination_sum in-or-out", "path.pop()", "pass", UNDO),
    ("combination_sum model", "range(start, ", "range(", TWICE),
    ("combination_sum sorted", "go(i, ", "go(0, ", TWICE),
    ("distinct_subsets model", "sorted(items)", "items", TWICE),
    ("distinct_subsets seen", "seen.add(items[i])", "pass", TWICE),
    ("queens sets", "at[:]", "at", COPY),
    ("queens sets", "ups.discard(r + c); ", "", UNDO),
    ("queens sets", " or r + c in ups", "", "a diagonal not checked"),
    ("queens model", "abs(c - column)", "c - column", "a diagonal not checked"),
    ("combination_sum model", "explore(index,", "explore(index + 1,", "each coin used only once"),
    ("combination_sum model", "continue", "break", "stopping at a coin that is too big"),
    ("combination_sum model", "continue", "return", "stopping at a coin that is too big"),
    ("distinct_subsets model", "index > start", "index > 0", "equal items never taken together"),
    ("subsets doubling", "return found", "return found[1:]", "the empty subset left out"),
    ("suggestions model", "sorted(node.children)", "node.children", "not alphabetical"),
    ("suggestions table", "sorted(words)", "words", "not alphabetical"),
    ("suggestions table", "[:3]", "", "no limit of three"),
    ("suggestions table", "len(word) + 1", "len(word)", "the prefix itself left out"),
    ("suggestions model", "d(node.word)", "d(node.word); return", "stopping at a word"),
    (
        "can_split model",
        " and explore(index + 1):\n                return True",
        ":\n                return explore(index + 1)",
        "only one word tried",
    ),
    (
        "can_split slices",
        "if f(text[len(word):], words): return True",
        "return f(text[len(word):], words)",
        "only one word tried",
    ),
    ("permutations model", "path.pop()", "path.pop(); return", "returning inside the loop"),
    # These give answers like a classic slip's, or have its shape, and must not get its name.
    ("permutations model", "path.copy()", "items", None),
    ("permutations flags", "tuple(path)", "[]", None),
    ("subsets model", "path.copy()", "[]", None),
    ("subsets helper", "len(items)", "len(items) - 1", None),
    ("subsets new-lists", "len(items)", "len(items) - 1", None),
    ("subsets in-or-out", "self.dfs(nums, 0)", "self.dfs(nums, 1)", None),
    ("distinct_subsets seen", "len(items)", "len(items) - 1", None),
    ("queens sets", "for c in range(n)", "for c in range(1, n)", None),
    ("count_splits model", "ways +=", "ways =", None),
    ("word_squares table", "rows), [])", "rows), [])[:1]", None),
]


def report_on(program, piece="", replacement=""):
    assert piece in RIGHT[program]
    return check(program.split()[0], cell(RIGHT[program].replace(piece, replacement)))


@pytest.mark.parametrize("program", RIGHT)
def test_a_right_program_passes(program):
    report = report_on(program)
    assert report, report


@pytest.mark.parametrize(
    ("program", "piece", "replacement", "mistake"), list(sampled(SLIPS, lambda *slip: slip[3]))
)
def test_a_slip_gets_its_own_name_or_none(program, piece, replacement, mistake):
    report = report_on(program, piece, replacement)
    assert (report.status, report.mistake) == ("failed", mistake), report


def test_a_repeat_in_another_order_is_explained(no_line_search):
    report = report_on("distinct_subsets model", "sorted(items)", "items")
    assert "only once. In another order, it is still the same." in str(report)


@pytest.mark.parametrize(("name",), list(sampled(zip(LISTERS), lambda name: "one will do")))
def test_with_both_classic_slips_one_is_named_and_the_other_foretold(name):
    source = solution(name).source.replace("path.copy()", "path").replace("path.pop()", "pass")
    report = check(name, cell(source))
    assert report.mistake in (UNDO, COPY) and "another fault too" in str(report)


@pytest.mark.parametrize(
    ("program", "piece", "replacement"),
    [
        ("count_splits cached", "@cache", ""),
        ("suggestions table", "table.get(p, [])", "sorted(w for w in words if w.startswith(p))"),
        (
            "word_squares table",
            'table.get("".join(row[len(rows)] for row in rows), [])',
            "[w for w in words if all(w[i] == r[len(rows)] for i, r in enumerate(rows))]",
        ),
        (
            "queens all-pairs",
            "if not is_safe",
            "if len({*path}) < len(path) or len(path) == n and not is_safe",
        ),
    ],
)
def test_right_answers_at_too_high_a_cost_fail(program, piece, replacement):
    report = report_on(program, piece, replacement)
    assert not report and "Your answers are right, but" in str(report)
