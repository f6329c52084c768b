"""Measure `wordgrid grade` on Canvas downloads, and check the marks that it gives.

python tools/benchmark_grading.py [--students N] [--large N]

Each student hands in lessons 01, 03 and 05 as one notebook, with their stored outputs. No two
have the same code: each has other names, and a line of their own. The large class is stopped, as
Ctrl-C stops it, once its marks and pages are written.
"""

import argparse
import csv
import json
import re
import signal
import subprocess
import sys
import time
from contextlib import suppress
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

import psutil

from wordgrid.course import lessons
from wordgrid.practice import solution

IN_A_SEARCH = [(r"used\.remove\(.*", "pass"), (r"used\.add\(.*", "pass"), ("row - 1", "row + 1")]
SLIPS = {
    "exists": [*IN_A_SEARCH, ("0 <= row < ", "row < ")],
    "trie": [(r" and node\.word is not None", ""), (r"if letter not in node\.children", "if True")],
    "find_words": IN_A_SEARCH,
}
RENAMED = re.compile(r"\b(?<!\.)(used|explore|letter|row|column|node|found|rest|around)\b")
MOSTLY_RIGHT = {"right": 70, "wrong": 20, "endless": 2, "broken": 3, "blank": 5}
MOSTLY_WRONG = {"right": 20, "wrong": 70, "endless": 2, "broken": 3, "blank": 5}

Work = list[dict[str, str]]  # for each student, the kind of each answer


class Figures(NamedTuple):
    marks: float  # seconds until grades.csv was written
    processor: float  # by then, in all its processes
    whole: float
    own_memory: float  # MB, at the most
    all_memory: float


def answer(exercise: str, kind: str, rng: Random) -> str:
    source = solution(exercise).source
    if kind == "wrong":
        slips = [slip for slip in SLIPS[exercise] if re.search(slip[0], source)]
        source = re.sub(*rng.choice(slips), source, count=1)
    elif kind == "endless":
        source = re.sub(r"( +)return ", r"\1while True: pass\n\1return ", source)
    elif kind == "broken":
        source = source.replace("):", ")", 1)
    own_line = f"\\g<0>\\1    mine = {rng.randrange(10**9)}\n"
    source = re.sub(r"^( *)def .*:\n", own_line, source, count=1, flags=re.MULTILINE)
    return "" if kind == "blank" else RENAMED.sub(rf"\1_{rng.randrange(10**6)}", source)


@cache
def three_lessons() -> dict[str, Any]:
    paths = [path for path in lessons() if path.name[:2] in ("01", "03", "05")]
    notebooks = [json.loads(path.read_bytes()) for path in paths]
    return {**notebooks[0], "cells": [cell for each in notebooks for cell in each["cells"]]}


def submission(kinds: dict[str, str], rng: Random) -> str:
    cells = [cell.copy() for cell in three_lessons()["cells"]]
    for cell in (cell for cell in cells if cell["cell_type"] == "code"):
        above, line, below = "".join(cell["source"]).rpartition('check("')
        if line and (exercise := below.partition('"')[0]) in kinds:
            cell["source"] = (answer(exercise, kinds[exercise], rng) or above) + line + below
    return json.dumps({**three_lessons(), "cells": cells})


def make_download(path: Path, students: int, chances: dict[str, int]) -> Work:
    rng = Random(students)
    work = [
        {name: rng.choices(list(chances), list(chances.values()))[0] for name in SLIPS}
        for _ in range(students)
    ]
    with ZipFile(path, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for n, kinds in enumerate(work, start=1):
            archive.writestr(f"student{n:05}_{n}_{n}_homework.ipynb", submission(kinds, rng))
    return work


def watch(download: Path, out: Path, to_the_end: bool) -> Figures:
    command = ["grade", str(download), "--exercises", ",".join(SLIPS), "--out", str(out)]
    process = psutil.Popen([sys.executable, "-m", "wordgrid", *command], stdout=subprocess.DEVNULL)
    began, marks, processor, own, whole = time.monotonic(), 0.0, 0.0, 0, 0
    while process.poll() is None:
        with suppress(psutil.Error):  # one of them has just ended
            family = [process, *process.children(recursive=True)]
            if not marks and (out / "grades.csv").exists():
                processor = sum(sum(each.cpu_times()[:4]) for each in family)
                marks = time.monotonic() - began
            own = max(own, process.memory_info().rss)
            # Forks share most of their memory, which Linux's PSS counts only once.
            usage = [each.memory_full_info() for each in family]
            whole = max(whole, sum(getattr(each, "pss", each.rss) for each in usage))
        if marks and not to_the_end and (out / "index.html").exists():
            process.send_signal(signal.SIGINT)
            process.wait()
        time.sleep(0.5)
    seconds = time.monotonic() - began
    return Figures(marks or seconds, processor, seconds, own / 2**20, whole / 2**20)


def measure(what: str, students: int, chances: dict[str, int], to_the_end: bool) -> Figures:
    with TemporaryDirectory() as scratch:
        download, out = Path(scratch, "submissions.zip"), Path(scratch, "marks")
        work = make_download(download, students, chances)
        figures = watch(download, out, to_the_end)
        with (out / "grades.csv").open(encoding="utf-8-sig", newline="") as file:
            for row, kinds in zip(csv.DictReader(file), work, strict=True):
                if any(row[name] != str(int(kind == "right")) for name, kind in kinds.items()):
                    sys.exit(f"These marks are not what {kinds} should get: {row}")
    feedback = f", and all the feedback in {figures.whole:.0f} s" if to_the_end else ""
    print(
        f"{students:,} notebooks, {what}: the marks in {figures.marks:.0f} s "
        f"({figures.processor:.0f} s of processor time){feedback}. "
        f"Memory: {figures.own_memory:.0f} MB in `grade`, and {figures.all_memory:.0f} MB in all.",
        flush=True,
    )
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure marking.")
    parser.add_argument("--students", type=int, default=120)
    parser.add_argument("--large", type=int, default=1200, help="0 leaves that class out")
    args = parser.parse_args()
    print("The targets for 120, on two cores: 60 s if mostly right, and 90 s if mostly wrong.")
    small = measure("mostly right", args.students, MOSTLY_RIGHT, to_the_end=True)
    measure("mostly wrong", args.students, MOSTLY_WRONG, to_the_end=False)
    if args.large:
        large = measure("mostly right", args.large, MOSTLY_RIGHT, to_the_end=False)
        print(
            f"{args.large / args.students:g} times the students took "
            f"{large.marks / small.marks:.1f} times as long, and "
            f"{large.own_memory / small.own_memory:.2f} times the memory in `grade`."
        )


if __name__ == "__main__":
    main()
