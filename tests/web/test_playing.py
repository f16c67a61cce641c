"""Making, playing, meanings and the choice of words, on the pages."""

import re

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.web.serving import served
from tests.web.test_keeping_work import button, field
from wordindex import WordIndex


def test_puzzles_are_made_rolled_again_kept_and_printed(page):
    page.goto("/make")
    button(page, "Make puzzles").click()
    cards = page.locator(".made > li")
    expect(cards).to_have_count(5)
    first, second = cards.all_text_contents()[:2]
    page.get_by_label("Roll again, puzzle 1").click()
    expect(cards.first).not_to_have_text(first)
    rolled = cards.all_text_contents()
    page.get_by_label("Title").fill("Week 3")
    page.reload()
    expect(cards).to_have_text(rolled)
    with page.expect_download() as download:
        button(page, "Download the sheet").click()
    puzzles, key = (each.extract_text() for each in PdfReader(download.value.path()).pages)
    solution = page.locator("#ladder1 details .word").all_text_contents()
    assert (rolled[1], "Week 3" in puzzles, " → ".join(solution).upper() in key) == (second, True, True)


def test_a_made_jumble_opens_unsolved_and_is_played_with_hints(page):
    page.goto("/make?ladders=0&grids=0&phrase=dog days&seed=7")
    expect(page.locator("#jumble1")).to_be_visible()
    words = page.locator("#jumble1 details .word").all_text_contents()
    page.get_by_role("link", name="Play it").click()
    expect(page.get_by_role("status")).to_have_text("The answers are hidden.")
    assert not re.search("|".join([*words, "dog.days"]), page.locator("main").text_content() + page.url)
    button(page, "Hint").click()
    expect(page.locator("#hinted")).to_have_text(f"Clue 1 starts with {words[0][0].upper()}.")
    page.get_by_label("Your words for the clues").fill(words[0])
    page.get_by_label("Your answer").fill("god days")
    button(page, "Check").click()
    expect(page.get_by_role("group", name="Circles of clue 1")).to_have_text(words[0])
    expect(page.locator("#verdict")).to_contain_text("it is not the answer")
    page.get_by_label("Your answer").fill("dog days")
    page.keyboard.press("Enter")
    expect(page.locator("#verdict")).to_contain_text("That is the answer.")


def test_a_ladder_is_played(page):
    page.goto("/ladder?start=cold&end=warm&hide=true")
    expect(page.locator(".rungs")).to_have_text("coldwarm")
    for rungs, said in (("card", "Rung 2"), ("cord", "Right so far."), ("cord card ward", "None is shorter.")):
        page.get_by_label("Your rungs").fill(rungs)
        page.keyboard.press("Enter")
        expect(page.locator("#verdict")).to_contain_text(said)
    page.get_by_label("Your rungs").fill("cord")
    for said in ("The end is 3 steps", "Change letter", "Go to"):
        button(page, "Hint").click()
        expect(page.locator("#hinted")).to_contain_text(said)
    page.get_by_label("Hide the answers").uncheck()
    expect(page.locator(".rungs mark")).to_have_count(4)


def test_typing_a_word_shows_its_path_or_why_it_does_not_count(page):
    page.goto("/grid?board=eeyoditjourvbwua&hide=true")
    expect(page.locator(".board svg")).to_be_visible()
    page.get_by_label("Your words").fill("cat tide")
    expect(page.locator("figcaption")).to_have_text("tide, 1 point")
    expect(page.locator("#verdict")).to_contain_text('"cat" has no path')
    expect(page.locator(".chips")).to_have_count(0)


def test_a_word_shows_its_meaning(page):
    page.goto("/match?pattern=ge?se")
    button(page, "geese").press("Enter")
    expect(page.get_by_role("dialog")).to_contain_text("goose, noun web-footed")
    page.keyboard.press("Escape")
    expect(button(page, "geese")).to_be_focused()


def test_lists_and_rude_words_are_options(page, write, tmp_path):
    db = WordIndex.build(write(["shit", "ship", "shin"]), tmp_path / "two.db").db
    WordIndex.build(write(["shin"]), db, list="class")
    with served("--db", db) as address:
        page.goto(f"{address}/match?pattern=shi?")
        expect(page.locator(".ranked li")).to_have_text(["ship", "shin"])
        page.get_by_text("Options").click()
        field(page, "clean").uncheck()
        expect(page.locator(".ranked li")).to_have_count(3)
        page.get_by_label("class").check()
        page.reload()
        expect(page.locator(".ranked li")).to_have_text(["shin"])
