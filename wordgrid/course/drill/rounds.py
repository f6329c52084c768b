"""Drill: each call takes the round in hand one step further, or begins another."""

import os
import re
import sys
from collections.abc import Iterator
from hashlib import sha256
from itertools import count
from pathlib import Path
from string import ascii_uppercase
from textwrap import fill

from wordgrid.course.drill import problems
from wordgrid.course.drill.debrief import debrief, duration
from wordgrid.course.drill.history import ALLOWED, History, Part, Round, now
from wordgrid.course.files import write_whole
from wordgrid.course.marking.cells import Cell, read_cells
from wordgrid.course.marking.checking import Request, marks_for
from wordgrid.course.marking.starters import as_comments
from wordgrid.practice import saved_passes, solution
from wordgrid.practice.exercises import exercise_named
from wordgrid.practice.exercises.interviews import TWISTED
from wordgrid.practice.findings import Verdict
from wordgrid.practice.report import for_a_teacher, for_a_terminal
from wordgrid.practice.report.layout import paragraph
from wordgrid.practice.variations.consequences import Cost, WhatChanged
from wordgrid.practice.variations.dice import number_for

AGAIN = "wordgrid drill"
TRIES_TO_CHOOSE = 3


class Drill:
    """It works in the current folder."""

    def __init__(self, history: History) -> None:
        self.history = history

    def step(self) -> bool:
        """False if there is an answer that does not pass yet."""
        if not (current := self.history.in_hand):
            self._begin()
            return True
        part = current.parts[-1]
        if len(current.parts) > 1:
            self._ask_the_cost(current)  # again, if no choice was read before
        if not part.passed and not self._check(current, part):
            return False
        if len(current.parts) == 1:
            self._ask_the_cost(current)
        if len(current.parts) == 1 and (follow_up := self._follow_up_to(current)):
            self._set_follow_up(current, follow_up)
        else:
            self._end(current)
        return True

    def hint(self) -> None:
        current = self._in_hand()
        part = current.parts[-1]
        hints = exercise_named(part.exercise).hints
        part.hints = min(part.hints + 1, len(hints))
        self.history.save(current)
        for number, text in enumerate(hints[: part.hints], start=1):
            _say(f"Hint {number} of {len(hints)}: {text}")

    def give_up(self) -> None:
        current = self._in_hand()
        part = current.parts[-1]
        part.ended = part.ended or now()
        print(solution(part.exercise), end="\n\n")
        self._end(current)

    def _in_hand(self) -> Round:
        if not self.history.in_hand:
            raise ValueError(f"no problem is in hand in this folder; `{AGAIN}` sets one")
        return self.history.in_hand

    def _begin(self) -> None:
        rounds = self.history.rounds
        due = [each for each in self.history.coming_back() if each.is_due]
        last_met = {part.exercise: each.number for each in rounds for part in each.parts}
        name = due[0].problem if due else min(problems.in_order(), key=lambda n: last_met.get(n, 0))
        number = rounds[-1].number + 1 if rounds else 1
        current = Round(number, [Part(name, _new_file(f"drill-{number}"), now())])
        self._write_starter(current)
        if not rounds:
            _say("This is your first drill in this folder. Its history is kept here.\n")
        if due:
            _say(f"This one is back, since it went badly last time ({due[0].troubles}).\n")
        print(problems.statement_for(name), end="\n\n")
        minutes = ALLOWED.seconds // 60
        _say(f"Wrote {current.parts[0].file}. The clock is running: aim for {minutes} minutes.")
        _say(f"Fill it in, and then run this again: {AGAIN}")

    def _follow_up_to(self, current: Round) -> str:
        """A problem that comes back has the follow-up that it had before."""
        choices = problems.follow_ups_to(current.problem)
        earlier = (each for each in self.history.rounds if each.problem == current.problem)
        met = [part.exercise for each in earlier for part in each.parts if part.exercise in choices]
        choices = met or choices
        return choices[number_for(current.parts[0].began) % len(choices)] if choices else ""

    def _set_follow_up(self, current: Round, name: str) -> None:
        file = _new_file(f"{Path(current.parts[0].file).stem}-follow-up")
        current.parts.append(Part(name, file, now()))
        self._write_starter(current)
        _say(f"The follow-up. {problems.twist_between(current.problem, name)}")
        _say(f"Wrote {file}, with the whole problem and a copy of your code.")
        _say(f"Change that copy, and then run this again: {AGAIN}")

    def _write_starter(self, current: Round) -> None:
        first, part = current.parts[0], current.parts[-1]
        heading = as_comments(problems.statement_for(first.exercise))
        code, checked = problems.blank_and_its_name(first.exercise)
        if part is not first:
            if Path(first.file).is_file():
                code = _source_of(first).replace(heading, "").strip("\n") + "\n"
            twist = _filled(
                f"The follow-up. {problems.twist_between(first.exercise, part.exercise)}"
            )
            keep = f"Your code is copied below. Change it there: {checked} is what is checked."
            heading = as_comments("\n\n".join([twist, keep, *_restated(first, part)]))
        source = f"{heading}\n\n{code}"
        write_whole({Path(part.file): source.encode()})
        part.digest = _digest(source)
        self.history.save(current)

    def _check(self, current: Round, part: Part) -> bool:
        if not os.path.lexists(part.file):
            self._write_starter(current)
            _say(f"{part.file} was not there, so it has been written afresh. Fill it in.")
            _say("If you renamed your file, give it that name again.")
            return False
        asked, source = now(), _source_of(part)
        is_unchanged = _digest(source) == part.digest
        if is_unchanged and not part.mistakes:
            if part.time_taken > ALLOWED:
                part.began = asked
                self.history.save(current)
                _say("You had not begun, so the clock starts again.")
            _say(f"{part.file} is as it was written. Edit it, and save it.")
            _say(_where_it_stands(part))
            return False
        verdict = _verdict_on(source, part, problems.blank_and_its_name(current.problem)[1])
        if part is current.parts[0]:  # these would give away the cost
            unasked = (each for each in verdict.findings if not isinstance(each, WhatChanged))
            verdict = verdict._replace(findings=tuple(unasked))
        print(f"{part.file}: {for_a_terminal(verdict)}", end="\n\n")
        if verdict.earns_a_mark:
            part.passed, part.ended = True, asked
            saved_passes.record_pass(part.exercise)
        elif verdict.status == "failed" and not is_unchanged:
            part.mistakes.append(for_a_teacher(verdict))
            part.digest = _digest(source)
        self.history.save(current)
        if not part.passed:
            _say(_where_it_stands(part))
        return part.passed

    def _ask_the_cost(self, current: Round) -> None:
        if current.cost or not (cost := problems.cost_for(current.problem)):
            return
        if choice := _chosen(cost):
            current.cost, current.cost_was_wrong = choice, choice != cost.right
            self.history.save(current)
            _say(f"{'No, it is' if current.cost_was_wrong else 'Yes,'} {cost.right}. {cost.why}")
        else:
            _say(f"No choice was read. To give one with no terminal: echo A | {AGAIN}")
        print()

    def _end(self, current: Round) -> None:
        current.ended = now()
        self.history.save(current)
        print(debrief(current))
        print(f"For the next problem: {AGAIN}")


def _verdict_on(source: str, part: Part, checked: str) -> Verdict:
    """The file itself has no check line, since an exercise's name might give away its method."""
    cells = [Cell(part.file, source), Cell("the drill", f'check("{part.exercise}", {checked})')]
    request = Request(
        {Path(part.file).absolute(): cells}, [part.exercise], Path.cwd(), None, guess=True
    )
    return marks_for(request)[0][0].verdict.strictly()


def _chosen(cost: Cost) -> str:
    """Nothing at the end of input."""
    by_letter = dict(zip(ascii_uppercase, cost.choices, strict=False))
    _say(f"{cost.question} Choose the smallest that is true.")
    print(*(f"  {letter}  {choice}" for letter, choice in by_letter.items()), sep="\n")
    for _ in range(TRIES_TO_CHOOSE):
        print(f"Type one letter, A to {max(by_letter)}: ", end="", flush=True)
        line = sys.stdin.readline() if sys.stdin else ""
        if not (line and sys.stdin.isatty()):  # no Enter was echoed
            print(line.strip())
        letter = "".join(re.findall(r"\w", line)).upper()
        if not line or letter in by_letter or line.strip() in cost.choices:
            return by_letter.get(letter, line.strip())
    return ""


def _where_it_stands(part: Part) -> str:
    return f"{duration(part.time_taken)} so far. If you are stuck, add --hint or --give-up."


def _restated(first: Part, follow_up: Part) -> Iterator[str]:
    """It calls the function what the first problem did."""
    if follow_up.exercise.endswith(TWISTED):
        yield "The rest of the problem is as before. Its example does not have the new rule."
    method = exercise_named(first.exercise).problems[0].method or "solve"
    yield problems.statement_for(follow_up.exercise).replace("solve(", f"{method}(")


def _new_file(stem: str) -> str:
    names = (f"{stem}{f'-{copy}' * (copy > 1)}.py" for copy in count(1))
    return next(name for name in names if not os.path.lexists(name))


def _source_of(part: Part) -> str:
    return "\n".join(cell.source for cell in read_cells(Path(part.file), part.file))


def _digest(source: str) -> str:
    return sha256(source.encode()).hexdigest()[:16]


def _filled(text: str) -> str:
    return fill(paragraph(text).text, 84, break_on_hyphens=False)


def _say(text: str) -> None:
    print(_filled(text.rstrip()), end="\n" * (1 + text.endswith("\n")))
