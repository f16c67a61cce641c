import shutil

import pytest

from tests import patient
from tests.conftest import unavailable
from tests.web.serving import served_here

WAIT = 120_000  # Milliseconds. A test that passes never waits them out.


@pytest.fixture(scope="package", autouse=True)
def patient_server():
    patient.lift_servers_limit()


@pytest.fixture(scope="package")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        unavailable("needs chromium on the PATH")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=WAIT)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, timeout=WAIT)
        yield browser
        browser.close()


@pytest.fixture
def new_page(browser):
    """Each has a context of its own, and so nothing that another has stored."""
    pages = []

    def open_page(**options):
        pages.append(browser.new_page(**options))
        pages[-1].set_default_timeout(WAIT)
        return pages[-1]

    yield open_page
    for page in pages:
        page.close()


@pytest.fixture(scope="package")
def address(bundled):
    with served_here(bundled.path) as address:
        yield address


@pytest.fixture
def page(new_page, address):
    page = new_page(base_url=address)
    faults = []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
    page.on(
        "request", lambda request: request.url.startswith(("http://127.0.0.1:", "blob:")) or faults.append(request.url)
    )
    yield page
    page.close()
    assert faults == []
