"""The links that a release wrote hold people's puzzles, and its player kept their progress."""

import json

from playwright.sync_api import expect

from tests.conftest import ROOT
from tests.web.playing import typed_in

RELEASED = json.loads((ROOT / "tests/released/0003-links.json").read_text("utf-8"))


def test_a_link_to_the_make_page_opens_its_sheet(page):
    page.goto(RELEASED["make"])
    expect(page.locator(".made > li")).to_have_count(2)
    expect(page.locator("#title")).to_have_value("Rainy days")
    expect(page.locator(".made > li").last).to_contain_text("dog days")


def test_a_link_to_the_player_opens_with_the_progress_that_was_kept(page):
    page.goto("/")
    page.evaluate("kept => Object.assign(localStorage, kept)", RELEASED["progress"])
    page.goto(RELEASED["play"])
    expect(page.locator(".game")).to_have_count(2)
    assert typed_in(page, "Answer") == "DOGDAYS"
