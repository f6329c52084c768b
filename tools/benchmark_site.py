"""Measure the live site in Chromium: its size, and how soon each lesson reads and checks.

python tools/benchmark_site.py [LESSON ...]

Each lesson is opened from disk in a new browser. The learner goes straight to its last exercise,
so every cell above it has to run first. Then each exercise is given its model answer.
"""

import argparse
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Locator, Page, sync_playwright

from wordgrid.course import lessons
from wordgrid.course.site import export_site
from wordgrid.practice import solution

# Timed inside the page: seconds since it was opened, and since Run was pressed.
RUN = """cell => new Promise((resolve) => {
    const pressed = performance.now();
    cell.querySelector("button.main").click();
    new MutationObserver(() => {
        const now = performance.now();
        if (cell.ariaBusy === "false") resolve([now / 1000, (now - pressed) / 1000]);
    }).observe(cell, { attributeFilter: ["aria-busy"] });
})"""
PAINTED = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime / 1000"


def answer(cell: Locator) -> list[float]:
    name = str(cell.get_attribute("data-exercise"))
    box = cell.get_by_role("textbox")
    box.press("ControlOrMeta+End")
    box.press("Home")
    cell.page.keyboard.insert_text(solution(name).source)
    seconds: list[float] = cell.evaluate(RUN)
    assert "✓ Passed" in cell.locator(".outputs").inner_text(), name
    return seconds


def measure(page: Page, path: Path) -> None:
    page.goto(path.as_uri())
    cells = page.locator("[data-exercise]").all()
    if cells:
        first, _ = answer(cells[-1])
        later = {cell.get_attribute("data-exercise"): answer(cell)[1] for cell in cells}
        slowest = max(later, key=later.__getitem__)
        print(
            f"{path.stem:28}reads at {page.evaluate(PAINTED):.2f} s, first check at {first:.1f} s, "
            f"then at most {later[slowest]:.2f} s ({slowest})"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the live site.")
    parser.add_argument("lessons", nargs="*", metavar="LESSON", help="such as 01; default: all")
    wanted = tuple(parser.parse_args().lessons) or ""
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        _, *pages = export_site(Path(folder), lessons(), live=True)
        print(f"{sum(path.stat().st_size for path in Path(folder).iterdir()) / 1e6:.1f} MB in all")
        for path in (path for path in pages if path.name.startswith(wanted)):
            with playwright.chromium.launch(executable_path=shutil.which("chromium")) as browser:
                measure(browser.new_page(), path)


if __name__ == "__main__":
    main()
