"""Meanings, clues, Wordle rows and the choice of words, on the solvers' pages."""

import pytest
from playwright.sync_api import expect

from tests.web.playing import accessibility_faults
from tests.web.serving import served_here
from tests.web.test_keeping_work import DOG_DAYS, button, field
from wordindex import WordIndex


def test_a_word_shows_its_meaning(page):
    page.goto("/match?pattern=ge?se")
    button(page, "geese").press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("goose, noun web-footed")
    page.keyboard.press("Escape")
    expect(button(page, "geese")).to_be_focused()


def test_lists_and_rude_words_are_options(page, write, tmp_path):
    db = WordIndex.build(write(["shit", "ship", "shin"]), tmp_path / "two.db").db
    WordIndex.build(write(["shin"]), db, list="class")
    with served_here(db) as address:
        page.goto(f"{address}/match?pattern=shi?")
        expect(page.locator(".ranked li")).to_have_text(["ship", "shin"])
        page.get_by_text("Options").click()
        field(page, "clean").uncheck()
        expect(page.locator(".ranked li")).to_have_count(3)
        page.get_by_label("class").check()
        page.reload()
        expect(page.locator(".ranked li")).to_have_text(["shin"])


def test_back_closes_a_meaning(page):
    page.goto("/match?pattern=c?t")
    field(page, "pattern").fill("ge?se")
    page.keyboard.press("Enter")
    button(page, "geese").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("dialog")).to_be_hidden()


@pytest.mark.parametrize(("link", "first"), [("/match?pattern=?a?e?", 200), ("/anagram?letters=astronomer", 30)])
def test_the_keyboard_reaches_what_show_more_adds(page, link, first):
    page.goto(link)
    button(page, "Show more").press("Enter")
    expect(page.locator(".ranked > li").nth(first)).to_be_focused()
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowRight")
    expect(page.locator(f".ranked > li:nth-child(n + {first + 1}) button").nth(1)).to_be_focused()


@pytest.mark.parametrize(
    ("link", "clue", "first"),
    [("/match?pattern=?a?e?", "thin biscuit", "wafer"), ("/anagram?letters=cheaters", "units of land", "hectares")],
)
def test_a_clue_puts_its_answer_first_with_a_meaning(page, link, clue, first):
    page.goto(link)
    page.get_by_label("Clue").fill(clue)
    page.keyboard.press("Enter")
    expect(page.locator(".explained .word").first).to_have_text(first)
    expect(page.locator(".explained small").first).not_to_be_empty()


def test_wordle_tiles_are_tapped(page, bundled):
    page.goto("/match")
    page.get_by_label("Guess 1", exact=True).fill("speed")
    page.get_by_label("e, letter 3 of speed").click()
    page.get_by_label("d, letter 5 of speed").click()
    page.get_by_label("d, letter 5 of speed").click()
    expected = bundled.match(guess="speed:..y.g", clean=True).words
    expect(page.locator(".ranked li")).to_have_text(expected)
    page.reload()
    expect(page.get_by_label("d, letter 5 of speed: green")).to_be_visible()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_checker_finds_no_fault_on_any_page(page, scheme):
    page.emulate_media(color_scheme=scheme)
    links = {
        "/": "#about:not(:empty)",
        DOG_DAYS: ".answers",
        "/grid?board=ca/ts": ".chips",
        "/ladder?start=cold&end=warm": ".rungs",
        "/anagram?letters=cheaters&clue=land": ".explained",
        "/match?guess=speed:..y.g": ".ranked",
        "/make?topic=farm&age=8&days=2": "#words-used p",
    }
    for link, ready in links.items():
        page.goto(link)
        expect(page.locator(ready).first).to_be_visible()
        assert accessibility_faults(page) == [], link
