"""The words for each kind of finding."""

import os
from collections.abc import Iterable, Iterator
from functools import singledispatch
from textwrap import dedent
from typing import Any

from wordgrid.practice import findings as found
from wordgrid.practice.findings import Fault, Finding
from wordgrid.practice.report import sentences
from wordgrid.practice.report.layout import Part, facts, listing, lit_lines, paragraph
from wordgrid.show import play
from wordgrid.show.picture import plural, shortened
from wordgrid.watching.shown import shown

Parts = Iterator[Part]

HELP_BUTTONS: dict[str, list[str]] = {}  # by exercise. A live page fills it in.

STYLE_FACTOR = 10  # testing inside the call makes one for each choice, and few searches have more


def parts_of(*findings: Finding) -> list[Part]:
    return [part for finding in findings for part in _worded(finding) if part]


def reason_for(finding: Finding) -> str:
    """The few words for a teacher's sheet, if this finding is one that costs a mark."""
    match finding:
        case found.NoMark():
            return f"right answers, but {sentences.FOR_NO_MARK[finding][0]}"
        case found.OverBudget(is_required=True):
            return f"right answers, but over the budget of work for {finding.what}"
        case found.LibraryDidIt():
            return "right answers, but itertools does the search"
        case found.Example(fault=Fault()):
            return "a wrong answer"
        case found.Notice.NO_ATTEMPT:
            return "no attempt found"
        case found.Notice.UNEDITED:
            return "not started: the faulty code is as it was given"
        case found.Blank():
            return "not started: a blank is not filled in"
        case found.Undefined():
            return f"not started: {finding.error}"
        case (
            found.WrongThing()
            | found.WrongMethod()
            | found.CannotCopy()
            | found.StatementFailed()
            | found.Accident()
            | found.Unjudged()
            | str()
        ):
            text = "".join(paragraph(str(part)).text for part in parts_of(finding)[:1])
            return shortened(text.partition(". ")[0].rstrip("."), 100)
    return ""


def place(filename: str, line: int) -> str:
    filename = filename.removeprefix(os.getcwd() + os.sep)
    return f"{filename}, line {line}" if ", cell " in filename else f"{filename}:{line}"


@singledispatch
def _worded(own_words_or_picture: Any) -> Parts:
    yield own_words_or_picture


@_worded.register
def _(notice: found.Notice) -> Parts:
    yield sentences.FOR_NOTICES[notice]


@_worded.register
def _(why: found.Unjudged) -> Parts:
    yield sentences.FOR_NO_VERDICT[why]


@_worded.register
def _(blank: found.Blank) -> Parts:
    if len(blank.lines) > 1:
        yield f"There are {len(blank.lines)} blanks to fill in: replace each `...`."
    else:
        where = "".join(f" on line {line}" for line in blank.lines)
        yield f"Put your answer in place of the `...`{where}."


@_worded.register
def _(undefined: found.Undefined) -> Parts:
    yield f"The attempt is missing: {undefined.error}."


@_worded.register
def _(missing: found.NotDefined) -> Parts:
    yield f"The check is of `{missing.name}`, but this cell does not define that now."
    if missing.instead:
        example = f'`check("{missing.exercise}", {missing.instead[-1]})`'
        yield f"It defines {_listed(missing.instead)}. Rename yours, or write {example}."


@_worded.register
def _(offer: found.HelpOffered) -> Parts:
    calls = [
        f'`{name}("{offer.exercise}")`' for name in ["hint", "solution"][: 1 + offer.has_a_solution]
    ]
    buttons = [f"the {name} button" for name in HELP_BUTTONS.get(offer.exercise, ())]
    yield f"Stuck? Try {', and after that '.join(buttons or calls)}."


@_worded.register
def _(thing: found.WrongThing) -> Parts:
    if "(" not in thing.wanted:
        yield f"This check needs a class like `{thing.wanted}`, not `{thing.given}`."
        return
    needs = f"This check needs a function `{thing.wanted}`"
    needs += thing.method and f", or a class with a method `{thing.method}`"
    if thing.parameters is None:
        advice = "Pass it by name, with no brackets after it."
        yield f"{needs}, but it was given `{thing.given}`. {advice}"
    else:
        yield f"{needs}, but yours takes `({', '.join(thing.parameters)})`."


@_worded.register
def _(wrong: found.WrongMethod) -> Parts:
    if wrong.parameters is None:
        near = wrong.lookalike
        advice = near and f" It has `{near}`: compare the spelling and the capitals."
        yield f"This check needs a method `{wrong.method}`, and `{wrong.owner}` has none.{advice}"
        return
    has = f"Your method `{wrong.method}` takes `({', '.join(wrong.parameters)})`"
    if len(wrong.parameters) == len(wrong.wanted) and "self" not in wrong.parameters:
        yield f"{has}, and lacks `self`, which must be a method's first parameter."
    else:
        yield f"{has}, but this check needs `({', '.join(['self', *wrong.wanted])})`."


@_worded.register
def _(cannot: found.CannotCopy) -> Parts:
    yield (
        "Your code runs on copies of its variables, but it uses one that cannot be copied "
        f"({cannot.error}). Make that value inside your function, or do without it."
    )


@_worded.register
def _(error: found.Unreadable) -> Parts:
    yield f"Python cannot read {place(error.filename, error.line)}: {error.error}."
    caret = " " * len(error.text[: error.column - 1].expandtabs(4)) + "^"
    yield listing(dedent(f"{error.text}\n{caret}"))


@_worded.register
def _(failure: found.StatementFailed) -> Parts:
    raised = f"This statement raised `{_raised(failure.error, failure.message)}`"
    yield sentences.FOR_STATEMENTS.get(failure.error, raised)
    yield listing(failure.text)


@_worded.register
def _(accident: found.Accident) -> Parts:
    raised = f"Your code raised `{_raised(accident.error, accident.message)}`"
    yield sentences.FOR_ACCIDENTS.get(accident.error, raised)
    frames = [
        f"line {where.line}, in {where.function}:  {text.strip()}".removesuffix(":  ")
        for where, text in accident.frames
    ]
    yield listing("\n".join(frames)) if frames else ""
    yield accident.advice


@_worded.register
def _(example: found.Example) -> Parts:
    if example.fault:
        yield _difference(example.fault) or "Here is a small case that goes wrong."
    elif example.calls and not example.answers:
        yield "It was called like this:"
    yield listing("\n".join(example.calls)) if example.calls else ""
    yield facts(example.answers) if example.answers else ""
    yield example.picture or ""


@_worded.register
def _(named: found.Named) -> Parts:
    yield named.advice


@_worded.register
def _(location: found.Location) -> Parts:
    first, *others = location.lines
    yield f"Look at line {first}. {location.question}".strip()
    yield lit_lines(location.source.split("\n"), first)
    if others:
        yield f"If that line is as you meant it, look at line {' or '.join(map(str, others))}."
    if not location.is_enough:
        yield "There may be another fault too. Mend this one first, and check again."


@_worded.register
def _(near: found.OneEditAway) -> Parts:
    yield "One edit there makes this answer right."


@_worded.register
def _(output: found.Output) -> Parts:
    if lines := output.text.strip("\n").splitlines():
        yield "It printed:"
        yield listing("\n".join(lines[:8] + ["…"] * (len(lines) > 8)))


@_worded.register
def _(replay: found.Replay) -> Parts:
    if not replay.has_paths:
        yield (
            "The replay shows each tile that your code looks at, but no paths: "
            "the recorder saw no call of a recursive function with a cell that it was sure of."
        )
    elif replay.whose:
        yield f"{replay.whose}, step by step:"
    yield replay.player


@_worded.register
def _(watched: found.Watched) -> Parts:
    yield (
        "Your own code, call by call"
        + (watched.opens_at and f", opened at {watched.opens_at}")
        + ":"
    )
    yield play(watched.tree, start=watched.start)


@_worded.register
def _(made: found.CallsMade) -> Parts:
    case = f"For `{made.case}`" if made.case else "On one of the larger cases"
    yours = f"{case}, your search made {plural(made.yours, 'call')}"
    if made.yours == made.model:
        yield f"{yours}, as the model answer does."
        return
    yield f"{yours}, and the model answer {made.model:,}. " + (
        "Is there a choice that you could refuse sooner, or an answer worked out twice?"
        if made.yours > STYLE_FACTOR * made.model
        else "Neither is wrong: counts differ with style, such as whether a choice is tested "
        "before the call or inside it."
    )


@_worded.register
def _(library: found.LibraryDidIt) -> Parts:
    yield (
        f"Your answers are right, but `itertools.{library.function}` makes the choices. "
        "That is the way to do it at work. Here the task is to write that search yourself."
    )


@_worded.register
def _(right: found.AllRight) -> Parts:
    cases = "its one case" if right.cases == 1 else f"all {right.cases:,} cases"
    yield f"Right on {cases}." + (right.checked and f" This checked `{right.checked}`.")


@_worded.register
def _(cost: found.WithinBudget) -> Parts:
    yield f"For {cost.what}, it ran {cost.lines:,} lines of the {cost.allowed:,} allowed."


@_worded.register
def _(cost: found.OverBudget) -> Parts:
    work = "far more work than the budget allows"
    if cost.lines or cost.seconds:
        work = f"over {cost.lines:,} lines of Python" if cost.lines else f"over {cost.seconds:g} s"
    over = f"it takes {work} for {cost.what}"
    if cost.is_required:
        yield f"Your answers are right, but {over}."
        yield cost.advice
    else:
        slow = "Note: the answers are right, but this is likely to time out on LeetCode"
        yield f"{slow}: {over}. {cost.advice}".strip()


@_worded.register
def _(no_mark: found.NoMark) -> Parts:
    why, advice = sentences.FOR_NO_MARK[no_mark]
    yield f"The answers are right, but this would earn no mark, because {why}. {advice}"


@_worded.register
def _(unimported: found.Unimported) -> Parts:
    yield (
        f"Note: your code uses {_listed(unimported.names)} with no import. LeetCode allows that, "
        "and so does this check. Anywhere else you will need the import."
    )


@_worded.register
def _(read: found.FromOtherCells) -> Parts:
    yield f"Your code reads {_listed(read.names)} from another cell. Did you mean to use its own?"


@_worded.register
def _(unchecked: found.UncheckedClass) -> Parts:
    yield (
        f"Note: this checked `{unchecked.checked}`, and not your `class Solution`. "
        f'For that, run `check("{unchecked.exercise}", Solution)`.'
    )


@_worded.register
def _(falsy: found.FalsyAnswer) -> Parts:
    yield (
        f"Note: your code says no with `{falsy.value}`. "
        "LeetCode takes that for `False`, but `False` is clearer."
    )


@_worded.register
def _(misspelt: found.MisspeltMethod) -> Parts:
    yield f"Note: LeetCode will not call your method until its name is exactly `{misspelt.method}`."


@_worded.register
def _(unsaved: found.Unsaved) -> Parts:
    yield (
        f"This pass could not be saved in `{unsaved.path}` ({unsaved.error}). "
        "When that is mended, run this cell again."
    )


def _difference(fault: Fault) -> str:
    if fault.remark:
        return fault.remark
    if fault.position is not None:
        right, wrong = map(shown, fault.item)
        return f"At index {fault.position}, the answer should have `{right}`, and has `{wrong}`."
    if fault.times:
        return _miscount(f"`{shown(fault.item)}`", *fault.times)
    if fault.kind.endswith("shape"):
        what = "The answer" if fault.kind == "shape" else "Each item of the answer"
        return f"{what} should be {sentences.FOR_TYPES[fault.item]}."
    if fault.kind == "order":
        return "These are the right items, but their order matters."
    return "Your code returned `None`." if fault.kind == "none" else ""


def _miscount(item: str, wanted: int, given: int) -> str:
    if not wanted:
        return f"{item} should not be in the answer."
    if not given:
        return f"{item} is missing from the answer."
    often = "only once" if wanted == 1 else f"{wanted} times, not {given}"
    return f"{item} should be in the answer {often}."


def _raised(error: str, message: str) -> str:
    return f"{error}: {message}".removesuffix(": ").replace("`", "'")


def _listed(names: Iterable[str]) -> str:
    return " and ".join(f"`{name}`" for name in names)
