"""Judging many submissions at once: first for the marks, and then for the faulty lines."""

import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from queue import LifoQueue
from tempfile import TemporaryDirectory
from typing import Self

from tqdm import tqdm

from wordgrid.course.marking.handed_in.submission import Submission, Unpacker
from wordgrid.course.marking.judging_a_folder import prepare, results_in
from wordgrid.course.marking.marks import Mark
from wordgrid.course.marking.process import Supervisor
from wordgrid.course.marking.results import Details, Result, details_of, result_of
from wordgrid.course.marking.store import Store
from wordgrid.practice.findings import Unjudged, not_judged
from wordgrid.practice.judging.inquiry import Depth

NOT_YET = Result("not judged", "the marking was stopped before this", is_settled=False)


@dataclass
class Student:
    submission: Submission
    work: str  # its digest
    results: dict[str, Result]

    @classmethod
    def known_to(cls, store: Store, submission: Submission, exercises: list[str]) -> Self:
        work = submission.digest()
        return cls(
            submission, work, {name: store.result(work, name) or NOT_YET for name in exercises}
        )

    @property
    def label(self) -> str:
        return self.submission.label

    def unmarked(self) -> list[str]:
        return [name for name, result in self.results.items() if not result.is_settled]

    def unsearched(self) -> list[str]:
        return [name for name, result in self.results.items() if result.awaits_search]


class Judges:
    """Use it in a `with`, on leaving which every process has ended."""

    def __init__(self, store: Store, exercises: list[str], extra: Path | None, jobs: int) -> None:
        self._store, self._extra = store, extra and extra.absolute()
        self._stack, self._pool = ExitStack(), ThreadPoolExecutor(jobs)
        self._idle = LifoQueue[Supervisor]()
        self._stack.callback(self._pool.shutdown)
        for _ in range(jobs):
            supervisor = Supervisor(partial(prepare, self._extra, tuple(exercises)))
            self._idle.put(self._stack.enter_context(supervisor))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)
        self._stack.close()

    def mark(self, students: list[Student]) -> None:
        self._for_each([each for each in students if each.unmarked()], self._mark, "Marking")

    def search(self, students: list[Student]) -> None:
        self._for_each([each for each in students if each.unsearched()], self._search, "Feedback")

    def _for_each(self, students: list[Student], do: Callable[[Student], None], title: str) -> None:
        pause = 0.1 if sys.stderr.isatty() else 10  # a log keeps every drawing of the bar
        if futures := [self._pool.submit(do, each) for each in students]:
            with tqdm(desc=title, total=len(futures), unit="student", mininterval=pause) as bar:
                for future in as_completed(futures):
                    future.result()
                    bar.update()

    def _mark(self, student: Student) -> None:
        for name, reply in self._judged(student, student.unmarked(), Depth.MARK).items():
            stopped = Mark(name, not_judged(Unjudged.STOPPED))
            self._keep(student, name, *(reply or (result_of(stopped), details_of(stopped))))

    def _search(self, student: Student) -> None:
        """A mark that has been given stands, though code that depends on chance may now pass."""
        for name, reply in self._judged(student, student.unsearched(), Depth.CURE).items():
            if reply and reply[0].status == "failed":
                self._keep(student, name, *reply)
            else:
                first = student.results[name]._replace(awaits_search=False)
                self._keep(student, name, first, self._store.details(student.work, name))

    def _keep(self, student: Student, exercise: str, result: Result, details: Details) -> None:
        self._store.keep(student.work, exercise, result, details)
        student.results[exercise] = result

    def _judged(
        self, student: Student, exercises: list[str], depth: Depth
    ) -> dict[str, tuple[Result, Details] | None]:
        supervisor = self._idle.get()
        try:
            with TemporaryDirectory(prefix="wordgrid-", ignore_cleanup_errors=True) as scratch:
                (unpacker := Unpacker(Path(scratch))).unpack(student.submission.files)
                task = partial(results_in, Path(scratch), unpacker.problems, self._extra, depth)
                return dict(zip(exercises, supervisor.replies(task, exercises), strict=True))
        finally:
            self._idle.put(supervisor)
