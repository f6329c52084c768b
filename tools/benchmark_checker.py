"""Measure the checker: the cost of a right answer, the wait for a wrong one, and a class at once.

python tools/benchmark_checker.py [--against PYTHON]

PYTHON is the interpreter of another installed release, to measure in turn with this one.
It needs Linux or a Mac.
"""

import argparse
import json
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

ROUNDS, CLASS_SIZE = 41, 30
SLIPS = Path(__file__).parents[1] / "tests" / "cases" / "slips.json"
RUNAWAY = "def exists(board, word):\n    while True:\n        pass"

# Each check is the first in a new process, and its worker's processor time is included.
LEARNER = """
import json, linecache, resource, sys, time
from wordgrid.practice import check, solution
exercise, attempt, source = sys.argv[1:]
source = source or solution(exercise).source
linecache.cache["<cell>"] = len(source), None, source.splitlines(True), "<cell>"
exec(compile(source, "<cell>", "exec"))
used = lambda: time.process_time() + sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
before, began = used(), time.monotonic()
status = check(exercise, globals()[attempt]).status
print(json.dumps([status, used() - before, time.monotonic() - began]))
"""


def checks(
    python: str,
    source: str = "",
    exercise: str = "exists",
    attempt: str = "exists",
    at_once: int = 1,
) -> list[tuple[str, float, float]]:
    """Each check's status, processor time and time on the clock."""
    with TemporaryDirectory() as folder:
        command = [python, "-c", LEARNER, exercise, attempt, source]
        learners = [
            subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE) for _ in range(at_once)
        ]
        return [json.loads(learner.communicate()[0]) for learner in learners]


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the checker.")
    parser.add_argument("--against", metavar="PYTHON")
    pythons = list(filter(None, [sys.executable, parser.parse_args().against]))
    rounds = [[checks(python)[0][1] for python in pythons] for _ in range(ROUNDS)]
    for python, seconds in zip(pythons, zip(*rounds, strict=True), strict=True):
        crowd = checks(python, at_once=CLASS_SIZE)
        passes = sum(status == "passed" for status, _, _ in crowd)
        slips = json.loads(SLIPS.read_text("utf-8"))
        waits = [checks(python, s["source"], s["exercise"], s["attempt"])[0][2] for s in slips]
        print(python)
        print(f"  a right `exists`: {median(seconds):.2f} s of processor time")
        print(f"  a slip: reported after {median(waits):.1f} s, and {max(waits):.1f} s at most")
        print(f"  an endless loop: reported after {checks(python, RUNAWAY)[0][2]:.1f} s")
        print(f"  {CLASS_SIZE} at once: {passes} pass, within {max(c[2] for c in crowd):.0f} s")
    if len(pythons) > 1:
        share = median(ours / theirs for ours, theirs in rounds)
        print(f"A right `exists` costs {share:.0%} of what it does in the other release.")


if __name__ == "__main__":
    main()
