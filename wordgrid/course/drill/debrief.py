"""What is said at the end of a round, and of the rounds that are to come back."""

from collections import Counter
from datetime import timedelta

from wordgrid.course import lessons
from wordgrid.course.drill.history import LONGEST_SITTING, History, Part, Round
from wordgrid.course.drill.problems import cost_for
from wordgrid.practice.exercises import exercise_named
from wordgrid.practice.exercises.interviews import TWISTED
from wordgrid.practice.grid.advice import FOR_MISTAKES
from wordgrid.practice.grid.searches import Search
from wordgrid.show.picture import plural

ON_BACKTRACKING, ON_VARIATIONS, ON_METHODS = 1, 10, 14
UNNAMED = "a wrong answer"
# A word search's mistakes that a later lesson covers than the one on backtracking.
COVERED_IN = {
    3: ["an overwritten child", "not back to the root", "state shared between nodes"],
    5: ["collected twice", "returning at the first word", "no sharing"],
    7: ["memoising on cell and index", "no trimming", "incomplete trimming"],
    8: ["node off by one", "over-deleting", "an unflagged prefix word"],
}


def debrief(done: Round) -> str:
    times = (
        f"{duration(part.time_taken)} for the {what}{', given up' * (not part.passed)}"
        + " (with a break, so it is not held against you)" * (part.time_taken > LONGEST_SITTING)
        for part, what in zip(done.parts, ["problem", "follow-up"], strict=False)
    )
    lines = ["Debrief", f"  Problem: {_origin(done.problem)}", f"  Time: {'; '.join(times)}"]
    if cost := cost_for(done.problem):
        yours = f", and you chose {done.cost}" if done.cost_was_wrong else ", as you chose"
        lines.append(f"  Cost: {cost.right}{yours if done.cost else ''}")
    if hints := sum(part.hints for part in done.parts):
        lines.append(f"  Hints: {hints}")
    mistakes = Counter(
        (name, _lesson_on(name, part)) for part in done.parts for name in part.mistakes
    )
    lines.append("  Mistakes:" if mistakes else "  Mistakes: none")
    for (name, lesson), count in mistakes.items():
        times_made = f", {count} times" if count > 1 else ""
        lines.append(f"    {name}{times_made}" + f": see {lesson}" * (name != "syntax error"))
    if any(name == UNNAMED for name, _ in mistakes):
        lines.append(f"  If the method itself was wrong, see {_lesson(ON_METHODS)}.")
    if done.troubles:
        lines.append(f"It comes back tomorrow ({done.troubles}).")
    else:
        lines.append("That went well, so it will not come back.")
    return "\n".join(lines)


def outlook(history: History) -> str:
    """For `wordgrid progress`."""
    done = [each for each in history.rounds if each.ended]
    well = sum(not each.troubles for each in done)
    lines = [f"Drill: {plural(len(done), 'round')} finished, of which {well} went well."]
    if in_hand := history.in_hand:
        part = in_hand.parts[-1]
        lines.append(f"  in hand: {part.file}, for {duration(part.time_taken)}")
    for each in history.coming_back():
        when = "due now" if each.is_due else f"due on {each.next_day}"
        lines.append(f"  {when}: {each.problem} ({each.troubles})")
    return "\n".join(lines if history.coming_back() else [*lines, "  Nothing is due."])


def duration(time: timedelta) -> str:
    hours, minutes, seconds = time // timedelta(hours=1), time.seconds // 60 % 60, time.seconds % 60
    return f"{hours} h {minutes} min" if hours else f"{minutes} min {seconds} s"


def _origin(name: str) -> str:
    exercise = exercise_named(name)
    number = "".join(f" (LeetCode {form.number})" for form in exercise.leetcode[-1:])
    return f"{name}{number}, from {_lesson(exercise.lesson or ON_VARIATIONS)}"


def _lesson_on(mistake: str, part: Part) -> str:
    """Any other mistake is covered where its problem is."""
    exercise = exercise_named(part.exercise.removesuffix(TWISTED))
    if isinstance(exercise.judge, Search) and mistake in FOR_MISTAKES:
        later = (number for number, names in COVERED_IN.items() if mistake in names)
        return _lesson(next(later, ON_BACKTRACKING))
    return _lesson(exercise.lesson or ON_VARIATIONS)


def _lesson(number: int) -> str:
    names = (path.stem for path in lessons() if path.name[:2] == f"{number:02}")
    return f"lesson {next(names, number)}"  # a fork may have dropped it
