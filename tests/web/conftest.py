import shutil

import pytest

from tests.conftest import unavailable
from tests.web.serving import served


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        unavailable("needs chromium on the PATH")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(scope="module")
def address(browser, bundled):
    with served("--db", bundled.path) as address:
        yield address


@pytest.fixture
def page(browser, address):
    page = browser.new_page(base_url=address)
    faults = []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
    page.on(
        "request", lambda request: request.url.startswith(("http://127.0.0.1:", "blob:")) or faults.append(request.url)
    )
    yield page
    page.close()
    assert faults == []
