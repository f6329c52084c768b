"""A dealt variation, and its answer, in lesson 10's live page."""

from browser.live import PHONE, code, expect, export_live, run
from wordgrid.course import lessons
from wordgrid.practice import solution, variation

ONE_LINE_EACH = """ticks => ticks.every(tick => tick.getBoundingClientRect().height
    < 1.9 * parseFloat(getComputedStyle(tick).fontSize))"""


def test_a_variation_and_its_answer_outlast_a_new_deal_and_a_reload(page, tmp_path):
    [lesson] = [path for path in lessons() if path.name[:2] == "10"]
    page.goto((export_live(tmp_path / "site", [lesson]) / f"{lesson.stem}.html").as_uri())
    dealer, mine, ticks = (
        page.locator(f'[id="{page.locator(".cell", has_text=text).last.get_attribute("id")}"]')
        for text in ["variation(seed=1", "# Paste a starter", "progress()"]
    )
    problem = variation(5, level=3)
    assert problem.name in run(dealer, "variation(seed=5, level=3)")
    expect(dealer.locator("img")).to_have_count(3)
    starter = dealer.locator("pre").last.inner_text()
    assert starter.strip() == problem.starter.strip() and "Not started" in run(mine, starter)
    assert "✓ Passed" in run(mine, solution(problem.name).source)
    assert run(mine, "def scratch(): pass") == ""
    answer = solution(problem.name).source + starter.rpartition("...")[2]
    assert "What did this variation change?" in run(mine, answer)
    assert problem.name not in run(dealer, "variation(seed=6, level=3)")

    page.reload()
    expect(code(dealer)).to_have_text("variation(seed=6, level=3)")
    assert "✓ Passed" in run(mine)
    assert f"Variations passed: {problem.name}" in run(ticks)
    page.set_viewport_size(PHONE)
    assert ticks.locator(".outputs span").evaluate_all(ONE_LINE_EACH)
