"""How long panels.compare() takes in a live page, from a click to its chart at the largest setting.

python run.py tools/benchmark_sliders.py
"""

import shutil
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import nbformat
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import Page, expect, sync_playwright

from wordgrid.course.site import export_site

RUNS = 3  # each in a new page, since a panel remembers its answers
SWITCH_AND_WAIT = """async box => {
  const began = performance.now();
  box.click();
  while (document.querySelector(".outdated")) await new Promise(requestAnimationFrame);
  return (performance.now() - began) / 1000;
}"""


def seconds_at_the_largest(page: Page, lesson: Path) -> float:
    page.goto(lesson.as_uri())
    page.get_by_role("button", name="Run", exact=True).click()
    for name in "Board size", "Words":
        page.get_by_role("slider", name=name).press("End")
    expect(page.locator(".answer")).to_contain_text("of 30,000 words", timeout=60_000)
    return float(page.get_by_label("Diagonals").evaluate(SWITCH_AND_WAIT))


def main() -> None:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        cell = new_code_cell("from wordgrid.show import panels\npanels.compare()")
        nbformat.write(new_notebook(cells=[cell]), notebook := Path(folder, "sliders.ipynb"))
        lesson = export_site(Path(folder, "site"), [notebook], live=True)[-1]
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.set_default_timeout(120_000)
        times = [seconds_at_the_largest(page, lesson) for _ in range(RUNS)]
    print(f"12x12, 30,000 words, diagonals: {median(times):.2f} s, and at worst {max(times):.2f} s")


if __name__ == "__main__":
    main()
