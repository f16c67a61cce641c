"""The Make page, on which a sheet is its puzzles."""

import itertools
import re
import shutil

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.conftest import ONE_OF_EACH
from tests.ingest.formats.test_short_lists import document
from tests.web.serving import served_here
from tests.web.test_keeping_work import PHONE, button, field
from wordindex import WordIndex

ANIMALS = "badger: it digs a sett\notter: it swims\nweasel: long and thin\nstoat: its cousin"


@pytest.fixture(autouse=True)
def seeded(page):
    """The page sends no seed, so each of its requests is given the next one."""
    seeds = itertools.count(1)
    page.route(
        "**/sheet.json", lambda route: route.continue_(post_data=route.request.post_data_json | {"seed": next(seeds)})
    )


def cards(page, count):
    """The text of each, once there are so many and nothing is being made."""
    expect(page.locator(".made > li")).to_have_count(count)
    expect(page.locator("#results")).not_to_have_attribute("aria-busy", "true")
    return [re.sub(r"^\d+\. ", "", text) for text in page.locator(".made > li").all_text_contents()]


def downloaded(page, name):
    with page.expect_download() as download:
        button(page, f"Download the {name}").click()
    return download.value


def printed(page):
    return "\n".join(each.extract_text() for each in PdfReader(downloaded(page, "PDF").path()).pages)


def test_a_roll_changes_one_puzzle_and_can_be_undone(page):
    page.goto("/make")
    button(page, "Make puzzles").click()
    before = cards(page, 5)
    page.get_by_label("Roll again, puzzle 2").click()
    expect(button(page, "Undo")).to_be_visible()
    after = cards(page, 5)
    assert [place for place, text in enumerate(after) if text not in before] == [1]
    expect(page.get_by_label("Roll again, puzzle 2")).to_be_focused()
    button(page, "Undo").click()
    assert cards(page, 5) == before


def test_a_count_adds_and_takes_away_only_its_own_kind(page):
    page.goto("/make?days=1")
    before = cards(page, 5)
    field(page, "ladders").fill("4")
    page.keyboard.press("Enter")
    after = cards(page, 6)
    assert after[:3] + after[4:] == before
    field(page, "grids").fill("0")
    page.keyboard.press("Tab")
    assert cards(page, 5) == after[:4] + after[5:]
    field(page, "ladders").fill("many")
    page.keyboard.press("Tab")
    expect(page.get_by_role("alert")).to_have_text("Give a number from 0 to 12.")
    assert len(cards(page, 5)) == 5


def test_edits_are_printed_and_the_link_outlives_a_change_to_the_list(page, bundled, tmp_path):
    db = shutil.copy(bundled.path, tmp_path / "copy.db")
    with served_here(db) as address:
        page.goto(f"{address}/make?age=8&ladders=1&grids=0&phrase=dog+days")
        before = cards(page, 2)
        rung = page.locator("#puzzle-1-1 details .word").nth(1).text_content()
        page.get_by_label("Title").fill("Week <b>3</b>")
        page.get_by_label("Clue for rung 1").fill("my own clue")
        page.get_by_label("Caption").fill("A hot time for hounds")
        assert cards(page, 2) == before
        with WordIndex.open(db) as index:
            index.add_stopwords([rung])
        page.reload()
        expect(page.get_by_label("Caption")).to_have_value("A hot time for hounds")
        text = printed(page)
        assert [
            each for each in ("Week <b>3</b>", "my own clue", "hot time for hounds", rung.upper()) if each not in text
        ] == []
        page.get_by_role("link", name="Play it").last.click()
        expect(page.locator(".caption")).to_have_text("A hot time for hounds")


def test_a_week_is_made_from_pasted_words_on_a_phone(page, new_page, tmp_path):
    page.set_viewport_size(PHONE)
    page.goto("/make")
    field(page, "theme_text").fill(ANIMALS)
    field(page, "topic").fill("zorbing")
    field(page, "age").select_option("8")
    field(page, "days").fill("2")
    button(page, "Make puzzles").click()
    expect(page.get_by_role("alert")).to_contain_text("There is no topic")
    field(page, "topic").fill("")
    button(page, "Make puzzles").click()
    cards(page, 4)
    expect(page.locator("#words-used")).to_have_text("Words used: badger, otter, weasel, stoat")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    downloaded(page, "HTML").save_as(tmp_path / "week.html")
    saved = new_page()
    saved.goto((tmp_path / "week.html").as_uri())
    expect(saved.locator(".day")).to_have_text(["Day 1", "Day 2"])
    button(saved, "Hint").first.click()
    expect(saved.locator(".hinted span")).to_be_visible()


def test_a_scramble_of_pasted_words_is_played_from_the_download(page, new_page, tmp_path):
    page.goto("/make")
    field(page, "theme_text").fill(ANIMALS)
    for name, count in (dict.fromkeys(ONE_OF_EACH, "0") | {"scrambles": "1"}).items():
        field(page, name).fill(count)
    button(page, "Make puzzles").click()
    cards(page, 1)
    downloaded(page, "HTML").save_as(tmp_path / "day.html")
    saved = new_page()
    saved.goto((tmp_path / "day.html").as_uri())
    line = saved.locator(".line", has_text="it digs a sett").last
    line.locator("input").first.click()
    saved.keyboard.type("badger")
    expect(line).to_contain_text("Right.")


def test_a_puzzle_that_fails_shows_its_cause_and_takes_no_number(page, index_of):
    with served_here(index_of(["planet", "rocket", "galaxy"]).path) as address:
        page.goto(f"{address}/make?ladders=1&grids=0&jumbles=0&searches=1")
        failed, _ = cards(page, 2)
        assert "no ladder" in failed
        expect(page.locator(".made h2").last).to_contain_text("1. Word search")
        assert "1. Word search" in printed(page)


def test_back_returns_to_the_sheet_before(page):
    page.goto("/make?days=1")
    first = cards(page, 5)
    button(page, "Make puzzles").click()
    expect(button(page, "Undo")).to_be_visible()
    assert cards(page, 5) != first
    page.go_back()
    expect(button(page, "Undo")).to_be_hidden()
    assert cards(page, 5) == first


def test_a_file_is_taken_and_its_skipped_lines_are_shown(page, tmp_path):
    page.goto("/make")
    page.get_by_label("Or a file").set_input_files({"name": "a.pdf", "mimeType": "text/plain", "buffer": b"%PDF-1.4"})
    expect(page.get_by_role("alert")).to_contain_text("a.pdf is a binary file")
    page.get_by_label("Or a file").set_input_files(document(tmp_path / "Week 4.docx", [["mast", "it holds the sail"]]))
    expect(field(page, "theme_text")).to_have_value(re.compile("it holds the sail"))
    button(page, "Make puzzles").click()
    expect(page.locator("#words-used")).to_contain_text("Words used: harbour, sea lion, mast, compass")
    expect(page.locator("#words-used")).to_contain_text("Skipped line 2: “Learn these for the test on Friday.”")
