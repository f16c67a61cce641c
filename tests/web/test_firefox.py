"""A short run in a second browser. Playwright cannot drive Debian's Firefox, so this uses Mozilla's own client."""

import shutil

import pytest

from tests import patient
from tests.conftest import unavailable


@pytest.fixture
def firefox(tmp_path):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not program:
        unavailable("needs firefox on the PATH")
    marionette = pytest.importorskip(
        "marionette_driver.marionette", reason="Mozilla's client needs Python 3.12 or older"
    )
    waits = {"startup_timeout": patient.SECONDS, "socket_timeout": patient.SECONDS}
    client = marionette.Marionette(bin=program, headless=True, port=0, gecko_log=str(tmp_path / "firefox.log"), **waits)
    client.start_session(timeout=patient.SECONDS)
    client.timeout.implicit = client.timeout.script = 180
    yield client
    client.cleanup()


def test_the_single_file_is_played_and_keeps_its_progress(firefox, bundled, tmp_path):
    file = tmp_path / "today.html"
    ladder, search = bundled.sheet(file, ladders=1, searches=1, age=6, seed=1).puzzles
    firefox.navigate(file.as_uri())

    def find(selector):
        return firefox.find_element("css selector", selector)

    find("input.square").click()
    typed = "z" * len(ladder.start) + "".join(ladder.solution[1:-1])
    firefox.actions.sequence("key", "keyboard").send_keys(typed).perform()
    assert find(".finish").text.startswith("Solved")

    first, *_, last = (find(f'[aria-label$="row {row}, column {column}"]') for row, column in search.words[0].path)
    firefox.execute_script("document.querySelector('.tiles').scrollIntoView()")
    mouse = firefox.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
    mouse.pointer_move(0, 0, origin=first).pointer_down().pointer_move(0, 0, origin=last).pointer_up().perform()
    firefox.refresh()
    assert search.words[0].word.upper() in find(".bank .found").text
    assert find(".tally").text == "1 of 2 finished."
