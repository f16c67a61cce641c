"""The pages for Wordle, the bee, chains, covers and word searches, and that a message moves nothing."""

import re

import pytest
from playwright.sync_api import expect

from tests.puzzles.test_covers import BOARD
from tests.web.test_keeping_work import PHONE, button, field
from tests.web.test_player import JUMBLE, LADDER

TAPPED = "a[href], button, input:not([type=hidden], [type=checkbox]), label.switch, select, summary, textarea"
PLACES = """(elements) => elements.filter((each) => each.checkVisibility()).map((each) => {
    const { x, y, width, height } = each.getBoundingClientRect();
    return { name: each.outerHTML.slice(0, 80), x, y: y + scrollY, width, height };
})"""


def places(page):
    """Of what can be tapped, other than the answer, which is new each time."""
    found = page.locator(f":is({TAPPED}):not(#results *, footer *, .hinted *)").evaluate_all(PLACES)
    return [(each["x"], each["y"]) for each in found]


def test_two_clicks_in_one_place_colour_one_tile_and_add_no_history(page):
    page.goto("/match?guess=crane:..g.g")
    expect(page.get_by_role("status")).to_contain_text("likeliest")
    entries = page.evaluate("history.length")
    page.get_by_label("Guess 2", exact=True).fill("state")
    box = page.get_by_label("s, letter 1 of state").bounding_box()
    for colour in "yg":
        page.mouse.click(box["x"] + 20, box["y"] + 20)
        expect(page).to_have_url(re.compile(rf"guess=crane%3A\.\.g\.g&guess=state%3A{colour}\.{{4}}$"))
        expect(page.get_by_role("alert")).to_be_visible()
    assert page.evaluate("history.length") == entries
    button(page, "Undo").click()
    expect(page.get_by_label("s, letter 1 of state: yellow")).to_be_visible()


def test_a_row_is_pasted_from_slack_and_a_next_guess_is_taken(page):
    page.goto("/match")
    squares = ":black_large_square::large_yellow_square::large_green_square::white_large_square::large_green_square:"
    page.get_by_label("Guess 1", exact=True).fill(f"crane {squares}")
    page.keyboard.press("Enter")
    expect(field(page, "guess")).to_have_value("crane:.yg.g")
    suggested = page.locator(".chips button").first
    word = suggested.text_content().split()[0]
    suggested.click()
    expect(page.get_by_label("Guess 2", exact=True)).to_have_value(word)


@pytest.mark.parametrize("size", [PHONE, {"width": 1100, "height": 700}], ids=["phone", "desk"])
@pytest.mark.parametrize(
    ("path", "name", "text"),
    [
        ("/ladder?start=cold&end=warm", "start", "zzzq"),
        ("/grid?board=eeyoditjourvbwua", "min_length", "x"),
        ("/anagram?letters=listen", "letters", "c4t"),
        ("/match?pattern=c?t", "pattern", "c[at"),
        ("/chain?sides=tyi/spr/bmg/aoh", "sides", "tyt spr"),
        ("/jumble?clues=GHUDO:1,2,4&clues=YADIS:1,2,4,5&answer=3,4", "answer", "4,4"),
        ("/make?ladders=1&grids=0&jumbles=0", "grids", "many"),
    ],
)
def test_a_message_moves_nothing_that_can_be_tapped(page, size, path, name, text):
    page.set_viewport_size(size)
    page.goto(path, wait_until="networkidle")
    expect(page.locator("#results li").first).to_be_visible()
    field(page, name).fill(text)
    before = places(page)
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert").filter(has_text=re.compile(".")).first).to_be_visible()
    assert places(page) == before


@pytest.mark.parametrize(("path", "typed"), [(LADDER, "card"), (JUMBLE, "doubt")])
def test_a_verdict_or_a_hint_moves_nothing_in_the_player(page, path, typed):
    page.set_viewport_size(PHONE)
    page.goto(path)
    page.locator("input.square").first.click()
    before = places(page)
    page.keyboard.type(typed)
    assert places(page) == before
    button(page, "Hint").click()
    assert places(page) == before


@pytest.mark.parametrize("path", ["/", "/match?guess=crane:..g.g", "/ladder?start=cold&end=warm", "/make?days=1"])
def test_links_and_tiles_are_large_enough_for_a_thumb(new_page, address, path):
    page = new_page(viewport=PHONE, has_touch=True, is_mobile=True, base_url=address)
    page.goto(path, wait_until="networkidle")
    found = page.locator(f":is({TAPPED}):not([inert] *)").evaluate_all(PLACES)
    assert [each["name"] for each in found if min(each["width"], each["height"]) < 43.5] == []


def test_a_bee_a_chain_and_a_cover(page):
    page.goto("/match?bee=eaclnow")
    expect(page.locator(".ranked").first).to_have_text("allowance")
    page.goto("/chain?sides=tyi/spr/bmg/aoh")
    expect(page.locator("#results li").first).to_contain_text(re.compile("bigamist.*trophy"))
    page.goto(f"/grid?board={BOARD}&cover=true&clue=fruit")
    expect(page.locator("#results")).to_contain_text("melon")
    page.goto("/chain?sides=qxz/jvw/kfh")
    expect(page.get_by_role("alert")).to_contain_text("No ")


def test_a_phrase_is_one_entry_of_a_word_search(page):
    page.goto("/grid")
    field(page, "board").fill("sealion\nxwhalex")
    page.get_by_label("Word search").check()
    field(page, "find").fill("sea lion, whale")
    button(page, "Find words").click()
    expect(page.locator(".chips button")).to_have_text(["sea lion", "whale"])


def test_the_anagram_page_says_which_word_is_the_input(page):
    page.goto("/anagram?letters=Bob")
    expect(page.locator(".ranked li")).to_have_text(["bob as you typed it"])
