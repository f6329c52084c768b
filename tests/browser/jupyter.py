"""A private JupyterLab server, and the things that a learner does in it."""

import json
import os
import secrets
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

import nbformat

from wordgrid.cli.lab import JUPYTER_CONFIG

PATIENCE = 120  # seconds; only a failing test waits this long
PANEL = "window.jupyterapp?.shell.currentWidget"
KERNELSPEC = {"name": "python3", "display_name": "Python 3", "language": "python"}
PRIVATE_FOLDERS = (
    "IPYTHONDIR",
    "JUPYTER_CONFIG_DIR",
    "JUPYTER_DATA_DIR",
    "JUPYTER_RUNTIME_DIR",
    "JUPYTERLAB_SETTINGS_DIR",
    "JUPYTERLAB_WORKSPACES_DIR",
)


@dataclass
class Server:
    url: str
    token: str
    folder: Path

    def ask(self, route, method="GET"):
        headers = {"Authorization": f"token {self.token}"}
        request = Request(self.url + route, headers=headers, method=method)
        with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as response:
            return json.loads(response.read() or "null")

    def stop_kernels(self):
        for session in self.ask("api/sessions"):
            self.ask(f"api/sessions/{session['id']}", "DELETE")


@contextmanager
def serve(home):
    """Run JupyterLab on a free local port, with all its files under `home`."""
    folder, log = home / "notebooks", home / "server.log"
    folder.mkdir()
    token = secrets.token_hex()
    environment = os.environ | {name: str(home / name) for name in PRIVATE_FOLDERS}
    environment |= {"JUPYTER_CONFIG_PATH": str(JUPYTER_CONFIG), "JUPYTER_TOKEN": token}
    command = [
        *(sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root"),
        *("--ip=127.0.0.1", "--port=0", f"--ServerApp.root_dir={folder}"),
        *("--LabApp.expose_app_in_browser=True", "--LabApp.extension_manager=readonly"),
    ]
    with log.open("w") as output:
        process = subprocess.Popen(command, env=environment, stdout=output, stderr=output)
    try:
        deadline = time.monotonic() + PATIENCE
        files = partial((home / "JUPYTER_RUNTIME_DIR").glob, "jpserver-*.json")
        # The server says that it is running before it has filled this file.
        while not (details := "".join(file.read_text() for file in files())).strip().endswith("}"):
            assert process.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.1)
        yield Server(f"http://127.0.0.1:{json.loads(details)['port']}/", token, folder)
    finally:
        process.terminate()
        try:
            process.wait(PATIENCE)
        finally:
            process.kill()


class Lab:
    """One browser tab of JupyterLab, with one notebook open."""

    def __init__(self, page, server):
        self.page, self.server = page, server
        self.path = None

    def open(self, notebook):
        """Open a list of code cells, a notebook object or a copy of a file. None is trusted."""
        self.path = self.server.folder / f"test-{secrets.token_hex(4)}.ipynb"
        if isinstance(notebook, list):
            cells = [nbformat.v4.new_code_cell(source) for source in notebook]
            notebook = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": KERNELSPEC})
        if isinstance(notebook, Path):
            shutil.copy(notebook, self.path)
        else:
            nbformat.write(notebook, self.path)
        self._load()

    def run_all(self):
        self.command("notebook:run-all-cells")
        failures = self.page.evaluate(
            f"""{PANEL}.model.toJSON().cells.flatMap(cell => cell.outputs ?? [])
                .filter(output => output.output_type === "error")
                .map(output => output.ename + ": " + output.evalue)"""
        )
        assert not failures

    def save(self):
        self.page.evaluate(f"{PANEL}.context.save()")

    def reopen(self):
        """Come back another day: a new page and a new kernel, with what was saved."""
        self.page.goto("about:blank")
        self.server.stop_kernels()
        self._load()

    def output(self, index):
        """The output of the cell at `index`, scrolled into view."""
        self.page.evaluate(f"{PANEL}.content.scrollToItem({index}, 'start')")
        cell = self.page.locator(f'.jp-Cell[data-windowed-list-index="{index}"]')
        return cell.locator(".jp-OutputArea")

    def use_theme(self, name):
        """`name` is "Light" or "Dark"."""
        self.command("apputils:change-theme", theme=f"JupyterLab {name}")
        self.page.wait_for_function(f"document.body.dataset.jpThemeName === 'JupyterLab {name}'")
        self.page.wait_for_selector("#jupyterlab-splash", state="detached")

    def command(self, name, **arguments):
        self.page.evaluate(
            "async ([name, args]) => { await jupyterapp.commands.execute(name, args); }",
            [name, arguments],
        )

    def _load(self):
        name = self.path.name
        workspace = secrets.token_hex(4)  # a new one, so that no earlier tab is restored
        self.page.goto(
            f"{self.server.url}lab/workspaces/{workspace}/tree/{name}?token={self.server.token}"
        )
        self.page.wait_for_function(
            f"{PANEL}?.context?.path === '{name}'"
            f" && {PANEL}.sessionContext.session?.kernel?.status === 'idle'"
        )
        self.page.wait_for_selector("#jupyterlab-splash", state="detached")
