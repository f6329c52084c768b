"""The live site in WebKit, which every iPhone and iPad uses. It needs Debian's WebKitGTK."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

from browser.live import export_live, served
from wordgrid.course import lessons
from wordgrid.practice import solution

webdriver = pytest.importorskip("selenium.webdriver")
WebDriverWait = pytest.importorskip("selenium.webdriver.support.wait").WebDriverWait

pytestmark = [pytest.mark.browser, pytest.mark.filterwarnings("ignore:setting remote_server_addr")]

PASTE = """const [editor, text] = arguments;
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));"""


@pytest.fixture
def webkit(tmp_path):
    if not (driver := shutil.which("WebKitWebDriver")) or not shutil.which("Xvfb"):
        pytest.skip("install webkit2gtk-driver and xvfb")
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
    options.add_argument("--automation")
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = {"DISPLAY": f":{screen.stdout.readline().strip()}", "HOME": str(tmp_path)}
            service = webdriver.WebKitGTKService(driver, env=os.environ | environment)
            with webdriver.WebKitGTK(options=options, service=service) as browser:
                yield browser
        finally:
            screen.terminate()


def test_a_check_a_player_a_chart_and_saved_work(webkit, tmp_path):
    def wait_for(script, *arguments):
        return WebDriverWait(webkit, 120).until(lambda _: webkit.execute_script(script, *arguments))

    def run(cell, source):
        editor = cell.find_element("css selector", ".cm-content")
        editor.send_keys(webdriver.Keys.CONTROL, "a")
        # The driver may return before its keys or its click have reached the page.
        wait_for("return String(getSelection()).length > 0")
        webkit.execute_script(PASTE, editor, source)
        wait_for("return arguments[0].textContent.endsWith(arguments[1])", editor, source[-20:])
        webkit.execute_script("arguments[0].querySelector('button.main').click()", cell)
        wait_for("return arguments[0].ariaBusy === 'false'", cell)
        assert cell.find_element("css selector", ".status").text == ""
        return cell.find_element("css selector", ".outputs")

    path = lessons()[1]
    with served(export_live(tmp_path / "site", [path])) as address:
        webkit.get(f"{address}/{path.stem}.html")
        cell = webkit.find_element("id", "exists")
        assert "✓ Passed" in run(cell, solution("exists").source + 'check("exists", exists)').text

        shown = run(cell, "show.play(wg.trace(wg.exists, ['ab'], 'ba'))")
        player = shown.find_element("css selector", "[data-player]").shadow_root
        player.find_element("css selector", ".controls .main").click()
        assert player.find_element("css selector", "input").get_property("value") == "1"

        chart = "charts.work(wg.count(wg.find_words, ['ab'], ['ba']))"
        shown = run(cell, f"from wordgrid.show import charts\n{chart}")
        wait_for("return arguments[0].querySelector('wordgrid-chart .drawing svg')", shown)

        webkit.refresh()
        cell = webkit.find_element("css selector", "#exists.passed")
        assert chart in cell.text
