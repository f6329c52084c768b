"""Working a live page as a learner would."""

from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

from wordgrid.course.site import export_site

expect = pytest.importorskip("playwright.sync_api").expect

PHONE = {"width": 390, "height": 800}


def export_live(folder, notebooks):
    export_site(folder, notebooks, live=True)
    return folder


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def served(folder):
    """The folder's address, under a sub-path of a server that sends no special headers."""
    handler = partial(Quiet, directory=folder.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/{folder.name}"
        server.shutdown()


def without_python(page):
    """Python never arrives, which saves starting it, and shows what does not wait for it."""
    script = "window.wordgridPython = {worker: ''}"
    page.context.route("**/python.js*", lambda route: route.fulfill(body=script))


def exercise(page, name):
    return page.locator(f'[data-exercise="{name}"]')


def press(place, name):
    place.get_by_role("button", name=name, exact=True).first.click()


def code(cell):
    return cell.locator(".cm-line")


def write(cell, source):
    cell.locator(".cm-content").press("ControlOrMeta+a")
    cell.page.keyboard.insert_text(source)


def run(cell, source=None):
    """Returns what the cell shows when it has finished."""
    if source is not None:
        write(cell, source)
    press(cell, "Run")
    finished = "cell => cell.ariaBusy === 'false'"
    cell.page.wait_for_function(finished, arg=cell.element_handle(), polling=50, timeout=180_000)
    return cell.locator(".outputs").inner_text()
