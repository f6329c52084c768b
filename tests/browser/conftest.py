"""Fixtures for tests in a real browser: `lab` is JupyterLab, and `page` is a blank tab.

Either one fails its test if the page logs an error or asks another host for anything.
"""

import shutil
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from browser.jupyter import PATIENCE, Lab, serve

BROWSERS = ("chromium", "chromium-browser", "google-chrome")


# Not for the whole session: Playwright holds the thread's event loop until it stops.
@pytest.fixture(scope="package")
def chromium():
    from playwright.sync_api import expect, sync_playwright  # the conda environment lacks it

    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        candidates = [*map(shutil.which, BROWSERS), playwright.chromium.executable_path]
        installed = [path for path in candidates if path and Path(path).exists()]
        assert installed, "no Chromium or Chrome was found"
        browser = playwright.chromium.launch(executable_path=installed[0])
        yield browser
        browser.close()


@pytest.fixture(scope="package")
def server(chromium, tmp_path_factory):
    with serve(tmp_path_factory.mktemp("jupyter")) as running:
        yield running


@pytest.fixture
def errors():
    """What went wrong in the page. A test that expects an error removes it from this list."""
    return []


@pytest.fixture
def page(chromium, errors):
    def on_console(message):
        if message.type == "error":
            errors.append(f"{message.text} ({message.location['url']})")

    def on_request(request):
        if urlsplit(request.url).hostname not in (None, "127.0.0.1"):
            errors.append(f"network request: {request.url}")

    context = chromium.new_context(viewport={"width": 1280, "height": 720})
    context.set_default_timeout(PATIENCE * 1000)
    page = context.new_page()
    page.on("console", on_console)
    page.on("request", on_request)
    page.on("pageerror", lambda error: errors.append(error.stack or str(error)))
    yield page
    seen = list(errors)
    context.close()
    assert not seen


@pytest.fixture
def lab(page, server):
    yield Lab(page, server)
    page.goto("about:blank")
    server.stop_kernels()
