"""The solvers' pages under untidy typing, second thoughts and small screens."""

import mimetypes
import re

import pytest
from fastapi.testclient import TestClient
from playwright.sync_api import expect

from tests.web.serving import served_here
from tests.web.test_keeping_work import DOG_DAYS, PHONE, button, clue, field
from wordindex.web.app import create_app


def expect_circles(page, *places):
    circled = page.get_by_role("group", name="Circles of clue 1").locator("[aria-pressed=true]")
    expect(circled).to_have_count(len(places))
    assert [box.get_attribute("aria-label") for box in circled.all()] == [f"Circle {place}" for place in places]


@pytest.mark.parametrize("enter", ["type", "insert_text"])
@pytest.mark.parametrize("typed", ["kolac 1 3 5", "kolac 1, 3, 5", "kolac: 1,3,5", "kolac135"])
def test_circles_may_have_spaces_and_commas(page, typed, enter):
    page.goto("/jumble")
    expect(clue(page, 1)).to_be_focused()
    getattr(page.keyboard, enter)(typed)
    expect_circles(page, 1, 3, 5)
    expect(clue(page, 1)).to_have_value("kolac")


@pytest.mark.parametrize("digits", ["5", "135"])
def test_a_mended_clue_keeps_its_circles(page, digits):
    page.goto("/jumble")
    clue(page, 1).press_sequentially("kolax13")
    page.keyboard.press("Shift+ArrowLeft")
    page.keyboard.type("c" + digits)
    expect_circles(page, 1, 3, 5)
    page.keyboard.type("5")
    expect_circles(page, 1, 3)


def test_backspace_after_a_digit_takes_back_its_circle(page):
    page.goto("/jumble")
    clue(page, 1).press_sequentially("ccaoo125")
    page.keyboard.press("Backspace")
    page.keyboard.type("4")
    expect_circles(page, 1, 2, 4)
    expect(clue(page, 1)).to_have_value("ccaoo")
    field(page, "answer").fill("722")
    expect(page.get_by_role("alert")).to_contain_text("7,2,2")


def test_undo_stays_on_the_page_and_undoes_each_removal(page):
    page.goto("/")
    page.goto("/jumble")
    expect(button(page, "Undo")).to_be_disabled()
    page.goto(DOG_DAYS)
    page.get_by_label("Remove clue 1").click()
    button(page, "Clear").click()
    button(page, "Undo").click()
    button(page, "Undo").click()
    expect(page.locator(".phrase").first).to_have_text("dog days")


def test_use_as_is_is_for_one_of_two_like_clues(page):
    page.goto("/jumble?clues=&clues=YADIS:1,2&clues=YADIS:1,2")
    page.get_by_label("Use as is, clue 3").check()
    expect(page.locator("#circled")).to_have_text("daya")
    page.reload()
    expect(page.locator("#circled")).to_have_text("daya")
    expect(page.get_by_label("Use as is, clue 2")).not_to_be_checked()


def test_fast_typing_keeps_under_safaris_limit_and_loses_nothing(page):
    page.clock.install()
    page.add_init_script("""
        window.updates = 0;
        for (const method of ["replaceState", "pushState"]) {
          const real = history[method].bind(history);
          history[method] = (...given) => { updates++; real(...given); };
        }""")
    page.goto("/jumble")
    expect(clue(page, 1)).to_be_focused()
    page.clock.pause_at("2100-01-01")
    for _ in range(19):
        page.keyboard.type("ghudo124124")
        page.clock.run_for(500)
        clue(page, 1).fill("")
    page.keyboard.type("yadis12")
    page.clock.run_for(500)
    assert page.evaluate("updates") < 70
    expect(page).to_have_url(re.compile("yadis%3A1%2C2&"))


def test_a_boards_words_come_into_view_and_the_highlighted_one_is_drawn(page):
    page.set_viewport_size(PHONE)
    page.goto("/grid")
    field(page, "board").fill("eeyo\nditj\nourv\nbwua")
    button(page, "Find words").click()
    pressed = page.locator(".chips [aria-pressed=true]")
    expect(pressed).to_be_in_viewport(ratio=1)
    button(page, "tide").click()
    page.keyboard.press("ArrowRight")
    expect(pressed).to_be_focused()
    expect(page.locator("figcaption .word")).to_have_text(pressed.text_content())
    expect(page.locator(".chips [tabindex='0']")).to_have_text(pressed.text_content())


def test_a_wide_graph_shows_its_ends_and_stays_where_it_is_tapped(page):
    page.set_viewport_size(PHONE)
    page.goto("/ladder?start=blue&end=pink")
    button(page, "Show more").click()
    expect(page).to_have_url(re.compile("shown="))
    graph = page.locator(".graph")
    graph.scroll_into_view_if_needed()
    assert graph.evaluate("(graph) => graph.scrollWidth") > 1.5 * PHONE["width"]
    for end in ("blue", "pink"):
        expect(graph.locator("g", has_text=end)).to_be_in_viewport(ratio=0.9)
    outermost = min(graph.locator("text").all(), key=lambda word: word.bounding_box()["x"])
    text = outermost.text_content()
    outermost.scroll_into_view_if_needed()
    place = outermost.bounding_box()
    outermost.click()
    expect(page.locator(".rungs").get_by_label(text, exact=True)).to_have_count(1)
    assert outermost.bounding_box() == place


def test_the_examples_work_on_a_spanish_index(page, spanish):
    with served_here(spanish.path) as address:
        for name, result in (("ladder", ".rungs mark"), ("jumble", ".answers li"), ("grid", ".chips li")):
            page.goto(f"{address}/{name}", wait_until="networkidle")
            page.get_by_role("link", name="Try an example").click()
            expect(page.locator(result).first).to_be_visible()
            assert not re.search("cold|GHUDO", page.url)


def test_an_empty_field_is_named(page):
    page.goto("/ladder")
    expect(page.get_by_label("From")).to_be_focused()
    page.keyboard.type("cold\n")
    expect(page.get_by_role("alert")).to_have_text("Fill in “To” first.")
    reply = page.request.get("/api/jumble", headers={"Wordindex-Wording": "page"})
    assert reply.json()["error"]["message"] == "Fill in “Clues” first."


def test_scripts_have_their_type_whatever_the_system_calls_them(bundled):
    for ending in (".js", ".css"):
        mimetypes.add_type("text/plain", ending)
    with TestClient(create_app(bundled.path, "127.0.0.1", None, print), base_url="http://localhost") as client:
        types = [client.get(f"/static/{name}").headers["content-type"] for name in ("page.js", "style.css")]
    assert [each.split(";")[0] for each in types] == ["text/javascript", "text/css"]
