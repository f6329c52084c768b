"""Lists and strings as JSON, Python, NumPy, Java and their relatives write them.

Nothing is run. Brackets give the structure, quotes give the values, and a name before = or :
labels what follows. The rest of the code (`new char[][]`, `np.array`, `vec!`) is passed over.
"""

import codecs
import re
from dataclasses import dataclass, field

from wordgrid.reading.rule import ReadError, quoted
from wordgrid.reading.text import MOST_NESTING, composed

STRING = r"""
    "(?:[^"\\\n]|\\.)*+" | '(?:[^'\\\n]|\\.)*+'
  | [“”„][^“”"\n]*+[“”"] | [‘’](?:[^‘’'\n]|’(?=\w))*+[‘’']
"""
PHRASE = r"\w[-\w'’]++(?:\ \w[-\w'’]++)*+"  # unquoted, as Java prints [x-ray, sea lion]
TOKEN = re.compile(
    rf"""
    (?P<newline>\n)
  | (?P<comment>(?:\#(?![,\]])|//).* | /\*(?s:.*?)(?:\*/|\Z))
  | (?P<type>(?<=\w)(?:\[[\d,]*+\])++ | (?:\[\]){{1,4}}(?=[\w{{]))
  | (?P<key>{STRING})[ \t]*+:
  | (?P<name>\w++)(?:\[\d*+\])*+[ \t]*+[=:](?![=:])
  | (?P<heading>^(?:Output|Expected)[ \t]*+$)
  | [bur]?(?P<string>{STRING})
  | (?P<open>[\[{{(])
  | (?P<close>[\]}})])
  | (?P<comma>,)
  | (?P<phrase>(?<=\[){PHRASE}(?=,) | (?:(?<=,)|(?<=,\ )){PHRASE}(?=[,\]]))
  | (?P<bare>\w++(?:['’]\w*+)*+(?:\.\w++)*+!? | \.\w++ | \.\.\.)
  | (?P<symbol>\S)
    """,
    re.VERBOSE | re.MULTILINE,
)
ESCAPE = re.compile(r"(\\(?:[nrt]|u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8}|x[0-9a-fA-F]{2}))|\\(.)")
CLOSERS = {"[": "]", "{": "}", "(": ")"}
QUOTES = "\"'“”„‘’"


@dataclass(slots=True, eq=False)
class Item:
    """A quoted string, a bare word, or a pair of brackets and the items inside."""

    line: int
    label: str = ""
    text: str = ""
    is_quoted: bool = False
    bracket: str = ""
    items: list["Item"] = field(default_factory=list)

    @property
    def is_bare(self) -> bool:
        return not self.is_quoted and not self.bracket

    @property
    def holds_quotes(self) -> bool:
        return self.is_quoted or any(item.holds_quotes for item in self.items)

    @property
    def is_nested(self) -> bool:
        return any(item.bracket for item in self.unwrapped.items)

    @property
    def unwrapped(self) -> "Item":
        """What is inside `np.array(...)` or `list(...)`, or else the item itself."""
        if self.bracket != "(":
            return self
        inside = [item for item in self.items if not item.label and not item.is_bare]
        if len(inside) != 1 or (not self.text and inside[0].bracket == "("):
            return self
        return inside[0].unwrapped


def parse_literals(text: str) -> list[Item]:
    """The items at the top level of `text`."""
    stack = [Item(1)]
    line, label = 1, ""
    after_comma = False
    for token in TOKEN.finditer(text):
        kind, group = token.lastgroup, stack[-1]
        source = token[kind or 0]
        if kind in ("newline", "comment", "type"):
            line += source.count("\n")
            continue
        if kind in ("key", "name", "heading"):
            label = _unquoted(source, line) if kind == "key" else source
        elif kind == "comma":
            if after_comma and group.bracket:
                raise ReadError(f"line {line} has two commas together; fill or remove the gap")
        elif kind == "open":
            _open(stack, Item(line, label, bracket=source), text[max(token.start() - 1, 0)])
        elif kind == "close":
            _close(stack, source, line)
        elif kind == "string":
            group.items.append(Item(line, label, _unquoted(source, line), is_quoted=True))
        elif source in QUOTES:
            raise ReadError(f"line {line} opens a quotation and never closes it; add the quote")
        else:
            group.items.append(Item(line, label, source))
        after_comma = kind == "comma"
        if kind in ("comma", "open", "close", "string"):
            label = ""
    if len(stack) > 1:
        raise ReadError(
            f"the {stack[-1].bracket} on line {stack[-1].line} is never closed; "
            "the text may be cut off, so copy it again in full"
        )
    return stack[0].items


def _open(stack: list[Item], group: Item, before: str) -> None:
    if len(stack) > MOST_NESTING:
        raise ReadError(
            f"line {group.line} nests brackets over the limit of {MOST_NESTING} deep; "
            "a board needs only two levels"
        )
    siblings = stack[-1].items
    if siblings and (before.isalnum() or before == "!") and siblings[-1].is_bare:
        group.text = siblings.pop().text  # the name of a call or a type, as in `list(`
    siblings.append(group)
    stack.append(group)


def _close(stack: list[Item], bracket: str, line: int) -> None:
    group = stack[-1]
    if not group.bracket and bracket == ")":  # as in `1)`, in a title
        return
    if CLOSERS.get(group.bracket) != bracket:
        raise ReadError(f"the {bracket} on line {line} has no partner; check the brackets there")
    stack.pop()
    is_type_or_empty_call = group.text and group.bracket != "{" and not group.holds_quotes
    if is_type_or_empty_call and not any(item.items for item in group.items):
        stack[-1].items.pop()


def _unquoted(source: str, line: int) -> str:
    text = source[1:-1]
    if "\\" not in text:
        return text
    try:
        halves = ESCAPE.sub(lambda code: code[2] or codecs.decode(code[1], "unicode_escape"), text)
        # JSON writes a rare character as two halves, which the round trip joins.
        text = halves.encode("utf-16", "surrogatepass").decode("utf-16")
    except UnicodeError:
        fault = f"line {line} has a broken escape in {quoted(text)}; type the letter itself"
        raise ReadError(fault) from None
    return composed(text)
