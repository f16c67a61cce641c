"""What the tests of the Make page share."""

import itertools
import json
import re

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.web.test_keeping_work import button

ANIMALS = "badger: it digs a sett\notter: it swims\nweasel: long and thin\nstoat: its cousin"


def seed_requests(page, held=None):
    """The page sends no seed, so each request is given the next one. While `held` is not empty, they wait in it."""
    seeds = itertools.count(1)

    def answer(route):
        def release():
            route.continue_(post_data=route.request.post_data_json | {"seed": next(seeds)})

        held.append(release) if held else release()

    page.route(re.compile(r"/sheet\.json"), answer)


def is_idle(page):
    expect(page.locator("#results")).not_to_have_attribute("aria-busy", "true")


def cards(page, count):
    """The text of each, once there are so many and nothing is being made."""
    expect(page.locator(".made > li")).to_have_count(count)
    is_idle(page)
    return [re.sub(r"^\d+\. ", "", text) for text in page.locator(".made > li").all_text_contents()]


def downloaded(page, label):
    with page.expect_download() as download:
        button(page, label).click()
    return download.value


def text_of(pdf):
    return "\n".join(each.extract_text() for each in PdfReader(pdf.path()).pages)


def printed(page):
    return text_of(downloaded(page, "Download the PDF"))


def saved(page):
    return json.loads(downloaded(page, "Save the sheet").path().read_text("utf-8"))
