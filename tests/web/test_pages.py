"""The pages, in a real Chromium."""

import re
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.web.serving import served_here
from wordindex import WordIndex

PAGES = ["jumble", "grid", "ladder", "anagram", "match", "chain", "make"]


def best_answer(page):
    return page.locator(".answers .phrase").first


def test_a_whole_jumble_by_keyboard(page):
    page.goto("/jumble")
    keys = page.keyboard
    expect(page.get_by_role("textbox", name="Clue 1")).to_be_focused()
    keys.type("ghudo124\nyadis")
    for key in ["Tab"] * 3 + ["Space", "ArrowRight", "Space", "4", "5"]:
        keys.press(key)
    page.get_by_role("textbox", name="Clue 3").press("Enter")
    keys.type("3,4")
    expect(page.get_by_role("group", name="Circles of clue 2")).to_have_text("daisy")
    expect(page.locator("#circled")).to_have_text("dogdasy")
    expect(best_answer(page)).to_have_text("dog days")
    keys.press("Tab")
    keys.type("g")
    expect(page.get_by_label("Answer lengths")).to_have_value("g??,4")
    expect(best_answer(page)).to_have_text("god days")
    page.reload()
    expect(best_answer(page)).to_have_text("god days")
    expect(page.get_by_label("Word 1, letter 1")).to_have_value("g")


def test_picking_a_word_taking_one_as_is_and_removing_a_clue(page):
    page.goto("/jumble?clues=NAGLE:1,2&answer=2")
    page.get_by_role("button", name="glean", exact=True).click()
    expect(page.locator("#circled")).to_have_text("gl")
    page.reload()
    expect(page.get_by_role("button", name="glean", exact=True)).to_have_attribute("aria-pressed", "true")
    page.get_by_role("button", name="Add a clue").click()
    page.keyboard.type("monkees")
    expect(page.locator(".clue .problem").last).to_contain_text("has no solution")
    for circle in (3, 2):
        page.get_by_role("group", name="Circles of clue 2").get_by_label(f"Circle {circle}").click()
    page.get_by_label("Use as is, clue 2").check()
    expect(page.get_by_role("alert")).to_contain_text("4 circled letters but the answer has 2")
    page.get_by_label("Answer lengths").fill("4")
    expect(best_answer(page)).to_have_text("long")
    page.get_by_label("Remove clue 1").click()
    expect(page.locator("#circled")).to_have_text("on")


def test_more_answers_on_request(page):
    page.goto("/jumble?clues=GHUDO:1,2,4&clues=YADIS:1,2,4,5&answer=2,2,3")
    page.get_by_role("button", name="Show more").click()
    expect(page.locator(".answers li")).to_have_count(30)
    expect(page.locator(".answers li").nth(10)).to_be_focused()


def test_choosing_a_grid_word_draws_its_path(page):
    page.goto("/grid")
    page.get_by_role("textbox", name="Board", exact=True).fill("c a t\nd . qu")
    page.keyboard.press("Control+Enter")
    page.get_by_role("button", name="cad", exact=True).click()
    expect(page.locator("polyline")).to_have_attribute("points", "30,30 90,30 30,90")
    page.keyboard.press("ArrowLeft")
    expect(page.locator("figcaption")).to_contain_text("cat, 1 point")


def test_a_ladder_its_graph_and_its_options(page):
    page.goto("/ladder")
    expect(page.get_by_label("From")).to_be_focused()
    page.keyboard.type("cold")
    page.keyboard.press("Tab")
    page.keyboard.type("warm\n")
    expect(page.locator(".rungs mark")).to_have_text(["r", "w", "a", "m"])
    expect(page.locator(".graph text", has_text="corm")).to_have_count(1)
    page.get_by_text("Options").click()
    page.get_by_label("Avoid these words").fill("corm, word")
    page.keyboard.press("Enter")
    expect(page.locator(".graph text", has_text="corm")).to_have_count(0)
    expect(page).to_have_url(re.compile("avoid=corm&avoid=word"))


def test_an_anagram_shows_its_blank(page):
    page.goto("/anagram")
    expect(page.locator("[name=letters]")).to_be_focused()
    page.keyboard.type("worl?\n")
    expect(page.locator(".ranked li").first).to_have_text("world")
    expect(page.locator(".ranked li mark").first).to_have_text("d")


def test_an_error_stands_beside_its_field_and_keeps_the_input(page):
    page.goto("/match")
    expect(page.locator("[name=pattern]")).to_be_focused()
    page.keyboard.type("c[at\n")
    expect(page.get_by_role("alert")).to_contain_text("position 2")
    expect(page.locator("[aria-invalid]")).to_have_value("c[at")
    page.goto("/anagram?letters=listen&lengths=4,5")
    expect(page.locator("[aria-invalid]")).to_have_value("4,5")
    expect(page.get_by_role("alert")).to_contain_text("“Word lengths” add up to 9")


def test_a_slow_reply_never_overwrites_a_newer_one(page):
    # Replies are held here and aborts ignored, so the first really does arrive last.
    page.add_init_script("""
        const real = fetch;
        window.held = [];
        window.fetch = async (url) => {
          const body = await (await real(url)).json();
          if (url.includes("slow")) await new Promise((release) => held.push(release));
          return { json: async () => body };
        };""")
    page.goto("/match?pattern=slow")
    expect(page.locator("[name=pattern]")).to_have_value("slow")
    page.locator("[name=pattern]").fill("quick")
    page.keyboard.press("Enter")
    expect(page.locator(".ranked li")).to_have_text(["quick"])
    page.evaluate("""async () => {
        const pause = () => new Promise((done) => setTimeout(done, 50));
        while (!held.length) await pause();
        held[0]();
        await pause();
    }""")
    assert page.locator(".ranked li").all_text_contents() == ["quick"]


@pytest.mark.parametrize("name", PAGES)
def test_each_example_works_on_a_phone_with_labels(page, name):
    page.set_viewport_size({"width": 340, "height": 700})
    page.goto("/")
    page.get_by_role("navigation").locator(f"[href='/{name}']").click()
    page.get_by_role("link", name="Try an example").click()
    expect(page.locator("#results li").first).to_be_visible()
    page.evaluate("document.querySelector('details')?.setAttribute('open', '')")
    assert page.evaluate("document.documentElement.scrollWidth") <= 340
    unlabelled = "(fields) => fields.filter((field) => !field.labels.length && !field.ariaLabel).length"
    assert page.locator("input:not([type=hidden]), select, textarea").evaluate_all(unlabelled) == 0


def test_it_follows_dark_mode(page):
    page.goto("/")
    expect(page.locator("body")).to_have_css("background-color", "rgb(247, 244, 236)")
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(23, 22, 19)")


def test_markup_in_a_list_or_a_puzzle_stays_text(page, write, tmp_path):
    markup = "<img src=x onerror=alert(1)>"
    db = WordIndex.build(write(["cat", markup, "<b>cot</b>", "cut"]), tmp_path / "markup.db").db
    # Ingest skips such entries, so one is planted, as a doctored index would have it.
    with closing(sqlite3.connect(db, isolation_level=None)) as raw:
        raw.execute("UPDATE words SET spelling = ? WHERE letters = 'cat'", [markup])
    with served_here(db) as address:
        for path in (
            "match?pattern=c?t",
            "anagram?letters=tac",
            "grid?board=cat.",
            "jumble?clues=TAC:1,2,3&answer=3",
            f"anagram?letters={markup}",
        ):
            page.goto(f"{address}/{path}")
            expect(page.locator("main")).to_contain_text(markup)
            expect(page.locator("main img, main b")).to_have_count(0)
        page.goto(f"{address}/ladder?start=cut&end=cat")
        expect(page.locator(".rungs li").last).to_have_attribute("aria-label", markup)
        expect(page.locator("main img, main b")).to_have_count(0)
