"""The pages keep what people have done, and say what is wrong in their own words."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.serving import served_here
from wordindex import WordIndex

DOG_DAYS = "/jumble?clues=GHUDO:1,2,4&clues=YADIS:1,2,4,5&answer=3,4"
PHONE = {"width": 360, "height": 640}


def field(page, name):
    return page.locator(f"[name={name}]")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def clue(page, number):
    return page.get_by_role("textbox", name=f"Clue {number}", exact=True)


def test_back_returns_to_the_puzzle_before(page):
    page.goto("/match?pattern=c?t")
    expect(page.locator(".ranked li").first).to_have_text("cut")
    field(page, "pattern").fill("d?g")
    page.keyboard.press("Enter")
    expect(page.locator(".ranked li").first).to_have_text("dog")
    page.go_back()
    expect(page.locator(".ranked li").first).to_have_text("cut")
    expect(field(page, "pattern")).to_have_value("c?t")


def test_back_returns_to_the_jumble_before(page):
    page.goto(DOG_DAYS)
    expect(page.locator(".phrase").first).to_have_text("dog days")
    clue(page, 1).fill("")
    page.keyboard.type("toaqu235")
    expect(page).to_have_url(re.compile("toaqu%3A2%2C3%2C5&"))
    page.go_back()
    expect(clue(page, 1)).to_have_value("GHUDO")


def test_a_reload_keeps_the_choice_the_length_and_unsent_text(page):
    page.goto("/ladder?start=winter&end=owning")
    button(page, "Show more").click()
    page.locator(".stacked button").nth(14).click()
    chosen = page.locator(".stacked button").nth(14).text_content()
    field(page, "end").fill("own")
    page.reload()
    expect(page.locator(".stacked [aria-pressed=true]")).to_have_text(chosen)
    expect(field(page, "end")).to_have_value("own")
    page.goto("/grid?board=eeyoditjourvbwua")
    button(page, "tide").click()
    page.reload()
    expect(page.locator("figcaption")).to_have_text("tide, 1 point")


def test_a_reload_keeps_empty_clues_and_a_caption_being_typed(page):
    page.goto(DOG_DAYS)
    button(page, "Add a clue").click()
    field(page, "caption").press_sequentially("The kennel")
    page.reload()
    expect(page.locator(".clue")).to_have_count(3)
    expect(field(page, "caption")).to_have_value("The kennel")


def test_show_more_follows_the_form_and_a_failure_keeps_the_list(page):
    page.goto("/anagram?letters=astronomers&max_words=2")
    expect(page.locator(".ranked li")).to_have_count(30)
    field(page, "max_words").fill("3")
    field(page, "min_length").fill("2")
    button(page, "Show more").click()
    expect(page).to_have_url(re.compile("max_words=3"))
    expect(page.locator(".ranked li", has=page.locator("button:nth-of-type(3)")).first).to_be_visible()
    page.route("**/api/anagram*", lambda route: route.abort())
    button(page, "Show more").click()
    expect(page.get_by_role("status")).to_contain_text("No more could be fetched")
    expect(page.locator(".ranked li")).to_have_count(30)


def test_asking_again_and_again_still_gives_results(page):
    page.goto("/anagram?letters=pack my box with five dozen liquor jugs and go home now")
    expect(field(page, "letters")).to_have_value(re.compile("^pack"))  # Until then the script has not taken the form.
    for _ in range(5):
        field(page, "letters").press("Enter")
    expect(page.locator(".ranked li")).to_have_count(30)


def test_a_retyped_clue_keeps_its_circles_and_a_removed_one_comes_back(page):
    page.goto(DOG_DAYS)
    clue(page, 1).fill("")
    page.keyboard.type("hgudo")
    expect(page.locator("#circled")).to_have_text("dogdasy")
    page.get_by_label("Remove clue 1").dblclick()
    expect(page.locator(".clue")).to_have_count(1)
    expect(clue(page, 1)).to_have_value("YADIS")
    button(page, "Undo").click()
    expect(page.locator(".phrase").first).to_have_text("dog days")
    button(page, "Clear").click()
    expect(page.locator(".clue")).to_have_count(4)
    expect(field(page, "answer")).to_have_value("")


def test_a_picked_reading_goes_with_use_as_is(page):
    page.goto("/jumble?clues=NAGLE:1,2&pick=0:glean")
    expect(page.locator("#circled")).to_have_text("gl")
    page.get_by_label("Use as is, clue 1").check()
    expect(page.locator("#circled")).to_have_text("na")


@pytest.mark.parametrize("enter", ["type", "insert_text"])
def test_a_phrase_is_typed_or_pasted_into_the_boxes(page, enter):
    page.goto("/jumble?answer=7,2,2")
    page.get_by_label("Word 1, letter 1").focus()
    getattr(page.keyboard, enter)("FLOCKED TO IT")
    expect(field(page, "answer")).to_have_value("FLOCKED,TO,IT")


def test_an_answer_looks_as_in_the_paper(page):
    page.goto('/jumble?clues=PIERPRESSURE:1,2,3,4,5,6,7,8,9,10,11,12&as_is=PIERPRESSURE&answer="4"-8')
    expect(page.locator(".answers li").first).to_have_text("“pier”-pressuresounds like “peer pressure”")
    expect(page.locator("#slots")).to_have_text("“”-")
    page.goto("/jumble?clues=LETSGO:1,2,3,4,5,6&as_is=LETSGO&answer=3'1 (all) 2")
    expect(page.locator(".phrase").first).to_have_text("let's all go")
    page.goto("/jumble?clues=GHUDO:1,2,4&clues=YADSQ:1,2,4,5&answer=3,4")
    expect(page.locator(".answers small").first).to_have_text("if YADSQ gives A D S Y")


def test_without_the_model_a_caption_costs_no_answers_and_solve_shows_the_first(page, bundled, tmp_path):
    page.set_viewport_size(PHONE)
    with served_here(bundled.path, model=str(tmp_path)) as address:
        page.goto(address + DOG_DAYS)
        field(page, "caption").fill("The kennel")
        button(page, "Solve").click()
        expect(page.get_by_role("status")).to_contain_text("without the caption, because its model is not set up")
        expect(page.locator(".phrase").first).to_be_in_viewport(ratio=1)


def test_a_half_typed_clue_is_not_called_wrong(page):
    page.clock.install()
    page.goto("/jumble")
    expect(clue(page, 1)).to_be_focused()
    page.clock.pause_at("2100-01-01")
    page.keyboard.type("ghu")
    page.keyboard.type("q")
    with page.expect_response("**/api/jumble*"):
        page.clock.run_for(400)
    expect(page.locator(".clue .problem").first).to_be_empty()
    page.clock.resume()
    expect(page.locator(".clue .problem").first).to_contain_text("mark it with “Use as is”")


def test_the_graph_stays_legible_on_a_phone_and_chooses_a_ladder(page):
    page.set_viewport_size(PHONE)
    page.goto("/ladder?start=play&end=made")
    word = page.locator(".graph g:not(.used) text").last
    text = word.text_content()
    assert word.bounding_box()["height"] > 12
    word.click()
    expect(page.locator(".stacked [aria-pressed=true]")).to_contain_text(text)
    page.goto("/ladder?start=winter&end=owning")
    page.locator(".stacked button").nth(1).click()
    first, second = (page.locator(".stacked button").nth(place).text_content().split(" → ") for place in (0, 1))
    expect(page.get_by_label(next(word for word in second if word not in first), exact=True)).to_be_in_viewport()
    page.goto("/ladder?start=letters&end=batters")
    assert page.locator(".rungs li").first.bounding_box()["height"] < 50
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_the_server_says_which_letter_changed(page, write, tmp_path):
    db = WordIndex.build(write("Bär bar Fuß Kuss"), tmp_path / "de.db", language="de", format="split").db
    with served_here(db) as address:
        page.goto(f"{address}/ladder?start=Bär&end=bar")
        expect(page.locator(".rungs mark")).to_have_text(["a"])
        page.goto(f"{address}/ladder?start=Fuß&end=Kuss")
        expect(page.locator(".rungs li").first.locator("span")).to_have_text(list("fuss"))


def test_a_familiar_ladder_is_not_called_the_shortest(page):
    page.goto("/ladder?start=flour&end=bread&common=true")
    expect(page.get_by_role("status")).to_contain_text("in these words")
    expect(page.locator("#results")).to_contain_text("With rarer words it takes only 6 steps")


def test_a_rack_is_grouped_by_length_and_dots_are_blanks(page):
    page.goto("/anagram")
    page.get_by_label("Use only some of the letters").check()
    field(page, "letters").fill("retai..")
    page.keyboard.press("Enter")
    expect(field(page, "letters")).to_have_value("retai??")
    expect(page.locator("#results h2").first).to_have_text("7 letters")
    expect(page.locator(".ranked li").first.locator("mark")).to_have_count(2)


def test_a_long_list_has_its_total_or_advice(page):
    page.goto("/match?pattern=*ing")
    expect(page.get_by_role("status")).to_contain_text(re.compile(r"^\d+,\d+ words.*first 200"))
    page.goto("/anagram?letters=astronomers&shown=1000")
    expect(page.locator("#results")).to_contain_text("Narrow the question")


@pytest.mark.parametrize(
    ("path", "said"),
    [
        ("/match?pattern=c-t", "an unknown letter is ?"),
        ("/anagram?letters=cat&max_words=x", "“Most words” must be a whole number."),
        ("/match?pattern=corm&min_frequency=3", "“How common” asks for 3."),
        ("/match?pattern=kb", "on the default stop list."),
        ("/ladder?start=black&end=white&min_frequency=4", "left out by “How common”."),
        ("/anagram?letters=cormcorm&min_frequency=4&min_length=4", "left out by “How common”."),
        ("/jumble?clues=CORM:1,2,3,4&as_is=CORM&answer=4&min_frequency=3", "left out by “How common”."),
        ("/match?pattern=fu?k&without=n", "“No rude words” leaves out."),
    ],
)
def test_messages_use_the_pages_own_words(page, path, said):
    page.goto(path)
    expect(page.get_by_role("alert")).to_contain_text(said)
    expect(page.get_by_role("alert")).not_to_contain_text(re.compile("--|wordindex"))
