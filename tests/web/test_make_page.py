"""The Make page, on which a sheet is its puzzles."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.conftest import ONE_OF_EACH
from tests.ingest.formats.test_short_lists import document
from tests.web.making import ANIMALS, cards, downloaded, is_idle, printed, saved, seed_requests, text_of
from tests.web.serving import served_here
from tests.web.test_keeping_work import PHONE, button, field
from wordindex import WordIndex


@pytest.fixture(autouse=True)
def held(page):
    waiting = []
    seed_requests(page, waiting)
    return waiting


def hold(held):
    held.append(lambda: None)


def release(held):
    waiting, held[:] = held[:], []
    for go_on in waiting:
        go_on()


def test_a_roll_changes_one_puzzle_and_can_be_undone(page):
    page.goto("/make")
    button(page, "Make puzzles").click()
    before = cards(page, 5)
    page.get_by_label("Roll again, puzzle 2").click()
    after = cards(page, 5)
    assert [place for place, text in enumerate(after) if text not in before] == [1]
    expect(page.get_by_label("Roll again, puzzle 2")).to_be_focused()
    button(page, "Undo").click()
    assert cards(page, 5) == before
    button(page, "Redo").click()
    assert cards(page, 5) == after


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
    expect(page.get_by_role("alert")).to_have_text("Give a number from 0 to 400.")
    assert len(cards(page, 5)) == 5


def test_edits_are_printed_and_the_work_outlives_a_change_to_the_list(page, bundled, tmp_path):
    db = shutil.copy(bundled.path, tmp_path / "copy.db")
    with served_here(db) as address:
        page.goto(f"{address}/make?age=8&ladders=1&grids=0&phrase=dog+days")
        before = cards(page, 2)
        rung = page.locator(".made > li:first-child details .word").nth(1).text_content()
        page.get_by_label("Title", exact=True).fill("Week <b>3</b>")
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
    expect(page.locator("#words-used")).to_contain_text("Words used: badger, otter, weasel, stoat")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    downloaded(page, "Download the HTML").save_as(tmp_path / "week.html")
    file = new_page()
    file.goto((tmp_path / "week.html").as_uri())
    expect(file.locator(".day")).to_have_text(["Day 1", "Day 2"])
    button(file, "Hint").first.click()
    expect(file.locator(".hinted span")).to_be_visible()


def test_a_scramble_of_pasted_words_is_played_from_the_download(page, new_page, tmp_path):
    page.goto("/make")
    field(page, "theme_text").fill(ANIMALS)
    for name, count in (dict.fromkeys(ONE_OF_EACH, "0") | {"scrambles": "1"}).items():
        field(page, name).fill(count)
    button(page, "Make puzzles").click()
    cards(page, 1)
    downloaded(page, "Download the HTML").save_as(tmp_path / "day.html")
    file = new_page()
    file.goto((tmp_path / "day.html").as_uri())
    line = file.locator(".line", has_text="it digs a sett").last
    line.locator("input").first.click()
    file.keyboard.type("badger")
    expect(line).to_contain_text("Right.")


def test_a_puzzle_that_fails_shows_its_cause_and_takes_no_number(page, index_of):
    with served_here(index_of(["planet", "rocket", "galaxy"]).path) as address:
        page.goto(f"{address}/make?ladders=1&grids=0&jumbles=0&searches=1")
        failed, _ = cards(page, 2)
        assert "no ladder" in failed
        expect(page.locator(".made > li h2").last).to_contain_text("1. Word search")
        assert "1. Word search" in printed(page)


def test_undo_brings_back_a_sheet_that_was_made_again_or_cleared(page):
    page.goto("/make?days=1")
    first = cards(page, 5)
    button(page, "Make puzzles").click()
    assert cards(page, 5) != first
    button(page, "Clear").click()
    cards(page, 0)
    button(page, "Undo").click()
    button(page, "Undo").click()
    assert cards(page, 5) == first


def test_a_file_is_taken_and_its_skipped_lines_are_shown(page, tmp_path):
    page.goto("/make")
    page.get_by_label("Or a file").set_input_files({"name": "a.pdf", "mimeType": "text/plain", "buffer": b"%PDF-1.4"})
    expect(page.get_by_role("alert")).to_contain_text("a.pdf is a binary file")
    page.get_by_label("Or a file").set_input_files(document(tmp_path / "Week 4.docx", [["mast", "it holds the sail"]]))
    expect(field(page, "theme_text")).to_have_value(re.compile("it holds the sail"))
    expect(page.locator("#reading")).to_contain_text("Skipped “Learn these for the test on Friday.”")
    expect(page.locator("#reading b")).to_have_text(["harbour", "sea lion", "mast", "compass"])


@pytest.mark.parametrize(
    ("name", "text", "words"), [("theme_text", ANIMALS, "badger otter"), ("topic", "farm", "cow pig")]
)
def test_a_word_is_removed_and_a_clue_changed_before_anything_is_made(page, name, text, words):
    removed, reclued = words.split()
    page.goto("/make")
    field(page, name).fill(text)
    button(page, f"Remove {removed}").click()
    page.get_by_label(f"Clue of {reclued}", exact=True).fill("my clue: the best")
    page.get_by_text("More about the puzzles").click()
    field(page, "word_count").fill("3" if name == "theme_text" else "30")
    for kind, count in (dict.fromkeys(ONE_OF_EACH, "0") | {"searches": "3"}).items():
        field(page, kind).fill(count)
    button(page, "Make puzzles").click()
    cards(page, 3)
    clues = {each["word"]: each["clue"] for puzzle in saved(page)["puzzles"] for each in puzzle["words"]}
    assert removed not in clues
    assert clues[reclued] == "my clue: the best"


def test_an_unsent_form_is_kept_and_a_roll_follows_the_sheet(page):
    page.goto("/make?scrambles=1&theme_text=" + ANIMALS.replace("\n", "%0A"))
    cards(page, 1)
    field(page, "theme_text").fill("planet\nrocket")
    page.get_by_label("Title", exact=True).fill("Stoats")
    page.reload()
    expect(field(page, "theme_text")).to_have_value("planet\nrocket")
    page.get_by_label("Roll again, puzzle 1").click()
    assert "weasel" in cards(page, 1)[0]
    expect(page.locator("#words-used")).to_have_text("Words used: badger, otter, weasel, stoat")


def test_a_roll_keeps_ones_own_answer_caption_and_ends(page):
    page.goto("/make?ladders=1&grids=0&jumbles=1&phrase=dog+days&ladder=cold+to+warm")
    cards(page, 2)
    page.get_by_label("Caption").fill("Hot hounds")
    page.get_by_label("Roll again, puzzle 2").click()
    ladder, jumble = saved(page)["puzzles"]
    assert (ladder["start"], ladder["end"]) == ("cold", "warm")
    assert (jumble["solution"], jumble["caption"]) == ("dog days", "Hot hounds")


def test_typing_and_a_download_wait_out_a_change_that_is_under_way(page, held):
    page.goto("/make?ladders=0&grids=0&jumbles=1")
    cards(page, 1)
    hold(held)
    field(page, "ladders").fill("1")
    page.get_by_label("Caption").fill("Half of")
    expect(page.get_by_role("status")).to_contain_text("Making puzzles")
    release(held)
    cards(page, 2)
    page.keyboard.type(" a caption")
    hold(held)
    field(page, "grids").fill("1")
    with page.expect_download() as download:
        button(page, "Download the PDF").click()
        expect(page.get_by_role("status")).to_contain_text("Making puzzles")
        release(held)
    text = text_of(download.value)
    assert "Half of a caption" in text
    assert "3. Letter grid" in text


def test_a_roll_that_fails_says_so_and_keeps_the_puzzle(page):
    page.goto("/make?ladders=1&grids=0&jumbles=0&ladder=cold+warm")
    before = cards(page, 1)
    page.get_by_label("Roll again, puzzle 1").click()
    expect(page.get_by_role("alert")).to_contain_text("It was kept.")
    assert cards(page, 1) == before


def test_a_week_is_asked_for_a_day_at_a_time_and_too_many_are_refused_first(page):
    asked = []
    page.on("request", lambda request: asked.extend(re.findall(r"sheet\.json\?day=(\d)", request.url)))
    page.goto("/make?days=3&ladders=1&grids=0&jumbles=0")
    cards(page, 3)
    field(page, "ladders").fill("134")
    page.keyboard.press("Tab")
    expect(page.get_by_role("alert")).to_have_text("That makes 402 puzzles, and a sheet holds 400.")
    assert asked == ["0", "1", "2"]


def test_a_saved_sheet_is_read_by_the_command_and_opens_again(page, bundled, tmp_path):
    page.goto("/make?days=2&ladders=1&grids=0&jumbles=1&title=Rain")
    before = cards(page, 4)
    downloaded(page, "Save the sheet").save_as(tmp_path / "rain.json")
    assert len(bundled.sheet(tmp_path / "rain.pdf", tmp_path / "rain.json").puzzles) == 4
    button(page, "Clear").click()
    page.locator("#sheet-file").set_input_files({"name": "a.json", "mimeType": "text/plain", "buffer": b"cat"})
    expect(page.get_by_role("alert")).to_have_text("That file is not a saved sheet.")
    page.locator("#sheet-file").set_input_files(tmp_path / "rain.json")
    assert cards(page, 4) == before
    expect(field(page, "title")).to_have_value("Rain")


def test_a_link_is_offered_only_when_it_is_short(page, new_page):
    page.goto("/make?days=1")
    before = cards(page, 5)
    other = new_page()
    other.goto(page.get_by_role("link", name="A link to this sheet").get_attribute("href"))
    assert cards(other, 5) == before
    field(page, "searches").fill("6")
    page.keyboard.press("Tab")
    expect(page.locator("#link")).to_have_text("Too long for a link")
    assert page.url.endswith("/make")


def test_a_set_and_a_book_are_laid_out_as_asked(page):
    page.goto("/make?searches=1&copies=2&theme_text=" + ANIMALS.replace("\n", "%0A"))
    cards(page, 1)
    assert "#2" in printed(page)
    groups = "Title,Word%0ABirds,robin%0ABirds,wren%0ABirds,heron%0AFish,trout%0AFish,perch%0AFish,bream"
    page.goto(f"/make?book=true&author=A.+Setter&theme_text={groups}")
    assert [text.split()[2][:4] for text in cards(page, 2)] == ["Bird", "Fish"]
    assert "A. Setter" in printed(page)
    is_idle(page)
    expect(page.get_by_role("status")).to_contain_text("24")
