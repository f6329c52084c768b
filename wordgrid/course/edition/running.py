"""Running lessons, each in a scratch folder of its own, and storing clean outputs."""

import ast
import asyncio
import json
import logging
import os
import shutil
import subprocess
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError
from nbformat import NotebookNode

from wordgrid.course.edition import probe
from wordgrid.course.edition.beside import WHAT_IS_COPIED
from wordgrid.course.edition.help import Help
from wordgrid.course.edition.notebooks import CellError, clean
from wordgrid.course.edition.probe import Effects

SECONDS_FOR_A_CELL = 60
MOST_OUTPUT = 20_000_000  # characters, from one lesson
MOST_AT_ONCE = 8
PROBE = f"__import__('importlib').import_module({probe.__name__!r})"

Files = Mapping[str, Path]  # by the path that each is to have beside the lesson


class KernelDidNotStart(ValueError):
    pass


def run(lessons: Mapping[str, NotebookNode], files: Files) -> dict[str, list[Effects]]:
    """Give the lessons new outputs, and return each cell's effects. A broken cell stops all."""

    async def run_all() -> dict[str, list[Effects]]:
        turns = asyncio.Semaphore(min(os.cpu_count() or 1, MOST_AT_ONCE))

        async def in_turn(name: str) -> list[Effects]:
            async with turns:
                with suppress(KernelDidNotStart):  # another program may have taken its port
                    return await _run(name, lessons[name], files)
                return await _run(name, lessons[name], files)

        async with asyncio.TaskGroup() as group:
            tasks = {name: group.create_task(in_turn(name)) for name in lessons}
        return {name: task.result() for name, task in tasks.items()}

    try:
        if not _has_a_loop():
            return asyncio.run(run_all())  # on this thread, where Ctrl-C ends the kernels
        with ThreadPoolExecutor(1) as thread:
            return thread.submit(asyncio.run, run_all()).result()
    except ExceptionGroup as failures:
        raise failures.exceptions[0] from None


def _has_a_loop() -> bool:
    """As a notebook has. A thread cannot run two."""
    try:
        return asyncio.get_running_loop().is_running()
    except RuntimeError:
        return False


class _Client(NotebookClient):
    room = MOST_OUTPUT

    def output(self, outs: Any, msg: dict[str, Any], display_id: Any, cell_index: int) -> Any:
        self.room -= len(str(msg["content"]))
        if self.room < 0 and self.task_poll_for_reply:
            self.task_poll_for_reply.cancel()  # which nbclient reports as a dead kernel
            return None
        return super().output(outs, msg, display_id, cell_index)


async def _run(name: str, notebook: NotebookNode, files: Files) -> list[Effects]:
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        (folder := Path(scratch, "lessons")).mkdir()
        for path, original in files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(original, folder / path)
        # This very Python, with none of the user's own kernels or start-up files.
        kernel = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
        environment = os.environ | {"IPYTHONDIR": str(Path(scratch, "ipython"))}
        client = _Client(
            notebook,
            kernel,
            timeout=SECONDS_FOR_A_CELL,
            record_timing=False,
            coalesce_streams=True,
            log=logging.Logger("unheard", logging.CRITICAL),
        )
        try:
            quiet = dict.fromkeys(["stdout", "stderr"], subprocess.DEVNULL)
            await client.async_start_new_kernel(cwd=str(folder), env=environment, **quiet)
            try:
                await client.async_start_new_kernel_client()
            except RuntimeError as error:
                raise KernelDidNotStart(f"Python did not start for {name}: {error}") from None
            await _ask(client, "start()")
            effects = [await _run_cell(client, name, index) for index in range(len(notebook.cells))]
        finally:
            if client.kc:
                client.kc.stop_channels()
            if kernel.has_kernel:
                await kernel.shutdown_kernel(now=True)
    clean(notebook)
    return effects


async def _run_cell(client: _Client, name: str, index: int) -> Effects:
    cell = client.nb.cells[index]
    if cell.cell_type != "code":
        return Effects()
    cell.update(outputs=[], execution_count=None)
    try:
        await client.async_execute_cell(cell, index, client.code_cells_executed + 1)
    except CellExecutionError as error:
        trouble = f"{error.ename}: {error.evalue}".strip().partition("\n")[0][:300]
        if error.ename in ("FileNotFoundError", "ModuleNotFoundError"):
            trouble += f". {WHAT_IS_COPIED}"
    except CellTimeoutError:
        trouble = f"it was still running after {SECONDS_FOR_A_CELL} seconds"
    except DeadKernelError:
        if (task := asyncio.current_task()) and task.cancelling():
            raise asyncio.CancelledError from None  # another lesson is broken, or it is Ctrl-C
        flood = f"the lesson's output passed {MOST_OUTPUT:,} characters"
        trouble = flood if client.room < 0 else "it ended Python"
    else:
        if answer := await _ask(client, "since_last_asked()"):
            effects = Effects(**json.loads(answer))
            effects.defined = {each: Help(*help) for each, help in effects.defined.items()}
            return effects
        trouble = "it ended Python"
    raise CellError(name, client.nb, index, trouble)


async def _ask(client: _Client, call: str) -> str | None:
    """What the probe returns, or None if the kernel has gone. The lesson sees nothing of this."""
    assert client.kc
    question = {"answer": f"{PROBE}.{call}"}
    try:
        reply = await client.kc.execute(  # type: ignore[call-arg,misc]
            "", silent=True, user_expressions=question, reply=True, timeout=SECONDS_FOR_A_CELL
        )
    except TimeoutError:
        return None
    answer = reply["content"].get("user_expressions", {}).get("answer", {})
    return ast.literal_eval(answer["data"]["text/plain"]) if "data" in answer else None
