"""Shell: runs a page's cells as a notebook would. Requests and replies are JSON."""

import ast
import builtins
import io
import json
import re
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from types import ModuleType
from typing import Any

from wordgrid.course.in_page.outputs import Outputs, Stream
from wordgrid.course.in_page.verdicts import unasked_verdict, verdict_on_error
from wordgrid.course.in_page.watching import WatchedRunner
from wordgrid.practice import saved_passes
from wordgrid.practice.attempts.check_lines import only_checks
from wordgrid.practice.attempts.sources import remember
from wordgrid.practice.judging import verdicts
from wordgrid.practice.report.wording import HELP_BUTTONS
from wordgrid.practice.running.jobs import DEEPEST

USUAL_DEPTH = 1000
MOST_FRAMES = 6
# In a lesson's own cells, these statements change nothing. A bare pair of brackets is a tuple.
ONLY_SHOWS = re.compile(r"(print|wg\.count|show\.\w+|charts\.\w+|)\(.*\)")


class Shell:
    def __init__(self, post: Callable[[str], object]) -> None:
        self._post = post
        self._runs = 0
        self._outputs: dict[str, Outputs] = {}  # each cell's latest, which holds its panels
        self._main = sys.modules["__main__"] = ModuleType("__main__")
        verdicts.RUNNER = WatchedRunner
        saved_passes.FILE.parent.mkdir(exist_ok=True)
        vars(builtins).update(input=_no_keyboard, breakpoint=_no_keyboard)

    def handle(self, text: str) -> None:
        """Run a cell, or answer one of its panels. The last reply is always "done"."""
        request = json.loads(text)
        outputs = Outputs((lambda *_, **__: None) if request["quiet"] else self._send)
        vars(builtins)["display"] = outputs.display
        saved_passes.FILE.write_text("\n".join(request["passed"]), "utf-8")
        WatchedRunner.prepare(self._send, request.get("death"))
        # The browser's own stack is small. Once it has overflowed, Python must give up sooner.
        sys.setrecursionlimit(DEEPEST + 50 if request["shallow"] else USUAL_DEPTH)
        sys.stdin = io.StringIO()  # afresh, as exit() closes it
        for name in request["forget"]:
            vars(self._main).pop(name, None)
        self._runs += 1
        filename, failed, died = f"<cell {self._runs}>", False, ""
        with redirect_stdout(Stream(outputs, "stdout")), redirect_stderr(Stream(outputs, "stderr")):
            try:
                if asked := request.get("panel"):
                    outputs.answer(
                        self._outputs[request["key"]].panels[asked["index"]], asked["values"]
                    )
                else:
                    self._outputs[request["key"]] = outputs
                    self._run(request, filename, outputs)
            except BaseException as error:
                # What filled the memory is still there, so only a new Python is of any use.
                failed, died = True, "crash" if isinstance(error, MemoryError) else ""
                self._send("text", name="stderr", text=_traceback(error, filename))
        self._send("done", failed=failed, died=died, passed=sorted(saved_passes.passes()))

    def _run(self, request: dict[str, Any], filename: str, outputs: Outputs) -> None:
        source, names = request["source"], vars(self._main)
        HELP_BUTTONS.update(request["help"])
        try:
            outputs.show(self._last_value(request, filename))
        except NameError as error:
            if request["quiet"] or (verdict := verdict_on_error(error, source)) is None:
                raise
            outputs.show(verdict)
        if not request["quiet"]:
            earlier = request.get("original", ""), request.get("lastCheck", "")
            outputs.show(unasked_verdict(source, *earlier, names))

    def _last_value(self, request: dict[str, Any], filename: str) -> object:
        source, names = request["source"], vars(self._main)
        remember(filename, source)
        body = ast.parse(source, filename).body
        if request["quiet"]:  # nobody should wait for what nobody will see
            body = [each for each in body if not only_checks(each)]
            if source == request.get("original"):
                body = [each for each in body if not ONLY_SHOWS.fullmatch(ast.unparse(each))]
        last = body[-1] if body and not source.rstrip().endswith(";") else None
        shown = last.value if isinstance(last, ast.Expr) else None
        exec(compile(ast.Module(body[:-1] if shown else body, []), filename, "exec"), names)
        return shown and eval(compile(ast.Expression(shown), filename, "eval"), names)

    def _send(self, kind: str, **fields: object) -> None:
        self._post(json.dumps({"kind": kind, **fields}))


def _traceback(error: BaseException, filename: str) -> str:
    """The learner's last few lines, and the error."""
    frames = traceback.walk_tb(error.__traceback__)
    theirs = [(frame, line) for frame, line in frames if frame.f_code.co_filename[:5] == "<cell"]
    lines = traceback.StackSummary.extract(iter(theirs[-MOST_FRAMES:])).format()
    report = traceback.TracebackException.from_exception(error, limit=0)
    if len(theirs) > MOST_FRAMES:
        lines.insert(0, f"  ({len(theirs) - MOST_FRAMES:,} earlier calls are left out)\n")
    text = "".join([*lines, *(line[:2000] for line in report.format_exception_only())])
    text = text.replace(f'File "{filename}", line', "Line").replace(", in <module>", "")
    return re.sub(r'File "<cell \d+>", line', "Another cell, line", text)


def _no_keyboard(*_: object) -> str:
    raise EOFError("code in this page cannot read the keyboard; put values in it, and use print")
