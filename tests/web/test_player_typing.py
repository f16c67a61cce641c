"""Typing in the player: second tries, other keyboards, other tabs and other languages."""

import re
from dataclasses import asdict

import pytest
from playwright.sync_api import expect

from tests.web.playing import boxes, last_hint, link_to, type_word, typed_in
from tests.web.test_keeping_work import PHONE, button
from tests.web.test_player import JUMBLE, LADDER, is_finished, says


def test_typing_on_to_the_end_word_leaves_a_ladder_solved(page):
    page.goto(LADDER)
    type_word(page, "Rung 1", "cordcardwardwarm")
    is_finished(page, "Solved in 4 steps!")
    assert typed_in(page, "Rung 3") == "WARD"


def test_a_retyped_rung_stays_in_its_row(page):
    page.goto(LADDER)
    type_word(page, "Rung 1", "boldbald")
    type_word(page, "Rung 1", "cord")  # On the way it reads COLD and then CORD, before its last letter.
    assert [typed_in(page, f"Rung {number}") for number in (1, 2)] == ["CORD", "BALD"]


def test_a_short_wrong_rung_is_typed_again_from_its_start(page):
    page.goto("/play?solver=ladder&start=at&end=cart&add_remove=true")
    type_word(page, "Rung 1", "zq\n")
    says(page, "ZQ is not in the word list.")
    page.keyboard.type("cat\n")
    is_finished(page)


def test_an_answer_that_only_fits_is_typed_again_from_its_start(page):
    page.goto(JUMBLE)
    type_word(page, "Answer", "yoddags")
    says(page, "not the likeliest")
    page.keyboard.type("dogdays")
    is_finished(page, "DOG DAYS")


def test_stricter_rules_cut_no_saved_rung(page):
    page.goto(f"{LADDER}&add_remove=true")
    type_word(page, "Rung 1", "scold\n")
    page.goto(LADDER)
    says(page, "SCOLD has too many letters.")
    type_word(page, "Rung 2", "w")
    page.goto(f"{LADDER}&add_remove=true")
    assert typed_in(page, "Rung 1") == "SCOLD"


def test_two_tabs_share_their_progress(browser, address):
    with browser.new_context(base_url=address) as context:
        first, second = context.new_page(), context.new_page()
        for tab in (first, second):
            tab.goto(JUMBLE)
            expect(tab.locator(".game")).to_be_visible()
        type_word(first, "Word 1", "dough")
        expect(second.locator(".rings")).to_have_text("DOG")
        type_word(second, "Word 2", "daisy")
        first.reload()
        expect(first.locator(".rings")).to_have_text("DOGDASY")


def test_a_word_is_undone_and_redone_whole(page):
    page.goto(LADDER)
    type_word(page, "Rung 1", "cordcard")
    page.keyboard.press("Control+z")
    assert [typed_in(page, f"Rung {number}") for number in (1, 2)] == ["CORD", ""]
    button(page, "Redo").click()
    assert typed_in(page, "Rung 2") == "CARD"


def test_a_composed_letter_fills_one_box(page, bundled):
    page.goto(link_to(bundled.make_scramble(["café"], seed=1, difficulty="hard").puzzles))
    type_word(page, "Word 1", "c")
    keyboard = page.context.new_cdp_session(page)
    for steps in (["a"], ["f"], ["´", "é"]):
        for text in steps:
            keyboard.send("Input.imeSetComposition", {"text": text, "selectionStart": 1, "selectionEnd": 1})
        keyboard.send("Input.insertText", {"text": steps[-1]})
    is_finished(page)


def test_a_given_letter_looks_given_and_a_long_word_wraps_evenly(page, bundled):
    page.set_viewport_size(PHONE)
    made = asdict(bundled.make_scramble(["photosynthesis"], seed=1).puzzles[0])
    made["words"][0]["first_letter"] = "P"
    page.goto(link_to([made]))
    type_word(page, "Word 1", "ph")
    inputs = boxes(page, "Word 1").locator("input")
    grounds = inputs.evaluate_all("boxes => boxes.map(box => getComputedStyle(box).backgroundColor)")
    assert grounds[0] != grounds[1]
    tops = [each.bounding_box()["y"] for each in inputs.all()]
    assert [tops.count(top) for top in sorted(set(tops))] == [7, 7]


def test_a_hint_is_for_the_word_that_the_cursor_is_in(page):
    page.goto(JUMBLE)
    type_word(page, "Word 2", "")
    assert "daisy" in last_hint(page)


def test_words_to_find_on_a_board_are_listed(page):
    page.goto("/play?solver=grid&board=eeyo/ditj/ourv/bwua&find=tide&find=dirt")
    expect(page.locator(".bank li")).to_have_text(["☐TIDE", "☐DIRT"])


def test_circles_are_borders_which_high_contrast_and_printers_keep(page):
    page.emulate_media(forced_colors="active")
    page.goto(JUMBLE)
    ring = page.locator(".ringed").first.evaluate("cell => ({ ...getComputedStyle(cell, '::after') })")
    assert (ring["borderTopStyle"], ring["borderTopLeftRadius"]) == ("solid", "50%")


def test_the_single_file_credits_its_word_list(bundled, tmp_path):
    bundled.sheet(tmp_path / "a.html", ladders=1, seed=1)
    assert "Kevin Atkinson" in (tmp_path / "a.html").read_text("utf-8")


@pytest.mark.parametrize(("language", "word", "hint"), [("es", "el niño", "Pista"), ("de", "die Straße", "Tipp")])
def test_the_player_speaks_the_puzzles_language(new_page, bundled, tmp_path, language, word, hint):
    bundled.sheet(tmp_path / "a.html", theme_text=word, language=language, scrambles=1, searches=1, seed=1)
    page, noun = new_page(), word.split()[1]
    page.goto((tmp_path / "a.html").as_uri())
    for each in button(page, hint).all():
        each.click()
    page.locator("input.square").first.click()
    page.keyboard.type(noun)
    expect(page.locator(".game.finished")).to_have_count(1)
    expect(page.locator(".bank")).to_contain_text(noun.replace("ß", "?").upper().replace("?", "ß"))
    assert not re.search(r"(?i)\b(the|word|letter|again|solved|undo)\b", page.locator("main").inner_text())


def test_no_box_has_a_red_ring_until_its_word_is_wrong(page):
    page.goto(LADDER)
    type_word(page, "Rung 1", "co")
    expect(boxes(page, "Rung 2").locator("input").first).to_have_css("box-shadow", "none")


def test_typing_goes_on_after_a_click_on_hint(page):
    page.goto(JUMBLE)
    type_word(page, "Word 1", "doughdaysi")
    last_hint(page)
    page.keyboard.type("daisy")
    expect(page.locator(".rings")).to_have_text("DOGDASY")
