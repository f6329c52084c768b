"""Measure `wordgrid grade` on a class, and compare its marks with those that each gets alone.

python tools/benchmark_grading.py [--students N] [--alone N]

Each student hands in lessons 01, 03 and 05 as one notebook, with their stored outputs. Of the
three answers, each is right with a chance of 70%, and otherwise wrong, endless, broken or blank.
"""

import argparse
import csv
import json
import os
import re
import subprocess
import sys
import time
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from wordgrid.course import lessons
from wordgrid.practice import solution

TARGET = 300  # seconds, for 120 students on two cores
SLIPS = {
    "exists": (r"used\.remove\(.*", "pass"),
    "trie": (r" and node\.word is not None", ""),
    "find_words": (r"used\.remove\(.*", "pass"),
}
KINDS = {"right": 70, "wrong": 20, "endless": 2, "broken": 3, "blank": 5}


def answer(exercise: str, kind: str) -> str:
    source = solution(exercise).source
    return {
        "right": source,
        "wrong": re.sub(*SLIPS[exercise], source),
        "endless": re.sub(r"( +)return ", r"\1while True: pass\n\1return ", source),
        "broken": source.replace("):", ")", 1),
        "blank": "",
    }[kind]


def submission(kinds: dict[str, str]) -> str:
    notebooks = [json.loads(lessons()[number].read_bytes()) for number in (1, 3, 5)]
    cells = [cell for notebook in notebooks for cell in notebook["cells"]]
    for cell in (cell for cell in cells if cell["cell_type"] == "code"):
        above, line, below = "".join(cell["source"]).rpartition('check("')
        if line and (exercise := below.partition('"')[0]) in kinds:
            cell["source"] = (answer(exercise, kinds[exercise]) or above) + line + below
    return json.dumps({**notebooks[0], "cells": cells})


def grade(path: Path, out: Path) -> dict[str, dict[str, str]]:
    command = ["grade", str(path), "--exercises", ",".join(SLIPS), "--out", str(out)]
    subprocess.run([sys.executable, "-m", "wordgrid", *command], check=True, capture_output=True)
    with (out / "grades.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["submission"]: row for row in csv.DictReader(file)}


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure marking.")
    parser.add_argument("--students", type=int, default=120)
    parser.add_argument("--alone", type=int, help="how many to mark again alone (default: all)")
    args, rng = parser.parse_args(), Random(0)
    work = {
        f"student-{number:03}.ipynb": {
            exercise: rng.choices(list(KINDS), list(KINDS.values()))[0] for exercise in SLIPS
        }
        for number in range(args.students)
    }
    with TemporaryDirectory() as scratch:
        (folder := Path(scratch, "class")).mkdir()
        for name, kinds in work.items():
            (folder / name).write_text(submission(kinds), "utf-8")
        began, before = time.monotonic(), sum(os.times()[2:4])
        rows = grade(folder, Path(scratch, "marks"))
        seconds, processor = time.monotonic() - began, sum(os.times()[2:4]) - before
        print(f"{len(rows)} notebooks: {seconds:.0f} s, and {processor:.0f} s of processor time")
        print(f"  the target is {TARGET} s for 120 on two cores")
        earned = sum(
            all(rows[name][each] == str(int(kind == "right")) for each, kind in kinds.items())
            for name, kinds in work.items()
        )
        print(f"  {earned} of {len(work)} got the marks that they were written to get", flush=True)
        names = list(work)[: args.alone]
        same = sum(grade(folder / each, Path(scratch, each))[each] == rows[each] for each in names)
        print(f"  {same} of {len(names)} got the same marks and notes alone")
    sys.exit(earned < len(work) or same < len(names))


if __name__ == "__main__":
    main()
