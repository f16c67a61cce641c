"""A crossword, played with the keys and taps that solvers know."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.playing import accessibility_faults, last_hint, link_to
from tests.web.test_keeping_work import PHONE, button

# . w . .
# c r a b    The a is given.
# . e . e
# . n . e
CROSSWORD = {
    "kind": "crossword",
    "rows": 4,
    "columns": 4,
    "given": [[2, 3]],
    "words": [
        {"word": word, "number": number, "direction": direction, "clue": clue, "path": path}
        for word, number, direction, clue, path in [
            ("crab", 2, "across", "it walks sideways", [[2, 1], [2, 2], [2, 3], [2, 4]]),
            ("wren", 1, "down", "a tiny bird", [[1, 2], [2, 2], [3, 2], [4, 2]]),
            ("bee", 3, "down", "it makes honey", [[2, 4], [3, 4], [4, 4]]),
        ]
    ],
}


def square(page, place):
    """They are in reading order: w, c r a b, e e, n e."""
    return page.locator(".crossword input").nth(place)


def written(page):
    return page.locator(".crossword input").evaluate_all("boxes => boxes.map(box => box.value || '.').join('')")


def is_in(page, clue):
    expect(page.locator(".current-clue")).to_contain_text(clue)


@pytest.mark.parametrize("across", ["crab", "crb"])
def test_it_is_typed_through_and_mended(page, across):
    page.goto(link_to([CROSSWORD]))
    square(page, 1).click()
    page.keyboard.type(across)
    page.keyboard.press("Tab")
    page.keyboard.type("wran\nbee")
    assert written(page) == "WCRABAENE"
    expect(page.locator(".verdict")).to_contain_text("not yet right")
    button(page, "Check").click()
    expect(page.locator(".verdict")).to_have_text("1 letter to mend.")
    expect(square(page, 5)).to_have_attribute("aria-invalid", "true")
    page.reload()
    square(page, 5).click()
    assert last_hint(page) == '1 down: The word is "wren".'
    square(page, 5).click()
    page.keyboard.type("e")
    expect(page.locator(".finish")).to_contain_text("Solved")
    assert accessibility_faults(page) == []


def test_arrows_space_and_backspace(page):
    page.goto(link_to([CROSSWORD]))
    square(page, 1).click()
    page.keyboard.type("crab")
    for _ in range(2):
        page.keyboard.press("Backspace")
    assert written(page) == ".C.A....."
    page.keyboard.press("ArrowDown")
    is_in(page, "1 down")
    expect(square(page, 2)).to_be_focused()
    page.keyboard.press("Space")
    is_in(page, "2 across")
    for key in ("ArrowDown", "ArrowDown", "ArrowRight"):
        page.keyboard.press(key)
    is_in(page, "3 down")
    expect(square(page, 6)).to_be_focused()
    page.keyboard.press("Tab")
    expect(button(page, "Check")).to_be_focused()


def test_on_a_phone_a_second_tap_turns_and_a_clue_leads_to_its_word(page):
    page.set_viewport_size(PHONE)
    page.goto(link_to([CROSSWORD]))
    square(page, 2).click()
    is_in(page, "2 across")
    square(page, 2).click()
    is_in(page, "1 down")
    page.get_by_role("button", name="it makes honey").click()
    expect(square(page, 4)).to_be_focused()
    page.get_by_label("Next clue").click()
    is_in(page, "2 across")


def test_a_large_one_fits_a_phone_with_its_bank_in_small_letters(new_page, bundled, tmp_path):
    page = new_page()
    report = bundled.sheet(tmp_path / "a.html", crosswords=1, topic="farm", word_bank=True, lower_case=True, seed=1)
    page.set_viewport_size(PHONE)
    page.goto((tmp_path / "a.html").as_uri())
    expect(page.locator(".word-bank li")).to_have_text(sorted(report.puzzles[0].called_for()))
    page.locator(".crossword-clues button").first.click()
    page.keyboard.type("QQQ")
    assert "q" in written(page)
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


@pytest.mark.parametrize(("locale", "paper"), [("en-US", "letter"), ("fr-CA", "letter"), ("en-GB", "a4")])
def test_the_make_page_has_crosswords_on_the_browsers_paper(page, locale, paper):
    page.add_init_script(f"Object.defineProperty(navigator, 'language', {{ value: '{locale}' }})")
    page.goto("/make?ladders=0&grids=0&jumbles=0&crosswords=1&topic=farm")
    expect(page.locator(".crossword-preview span").first).to_be_visible()
    with page.expect_request(re.compile(f"sheet.pdf.*paper={paper}")):
        page.get_by_text("Download the PDF").click()
