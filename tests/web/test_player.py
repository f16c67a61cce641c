"""The player, used as people use it: the wrong thing first, and then a mend."""

import re
from dataclasses import asdict

import pytest
from playwright.sync_api import expect

from tests.conftest import KINDS, ONE_OF_EACH
from tests.web.playing import (
    accessibility_faults,
    boxes,
    centre,
    drag,
    last_hint,
    link_to,
    tile,
    type_word,
    typed_in,
)
from tests.web.serving import served_here
from tests.web.test_keeping_work import PHONE, button, clue, field

LADDER = "/play?solver=ladder&start=cold&end=warm"
BOARD = "/play?solver=grid&board=eeyo/ditj/ourv/bwua"
JUMBLE = "/play?solver=jumble&clues=GHUDO:1,2,4&clues=YADIS:1,2,4,5&answer=3,4"
TIDE = [(2, 3), (2, 2), (2, 1), (1, 1)]


def says(page, text):
    expect(page.locator(".verdict", has_text=text).first).to_be_visible()


def is_finished(page, text="Solved"):
    expect(page.locator(".finish")).to_contain_text(text)
    expect(page.locator(".finish")).to_be_in_viewport()


@pytest.mark.parametrize("size", [PHONE, {"width": 1100, "height": 700}], ids=["phone", "desk"])
def test_a_ladder_is_played_from_its_solvers_page(page, size):
    page.set_viewport_size(size)
    page.goto("/ladder")
    field(page, "start").fill("cold")
    field(page, "end").fill("warm")
    page.get_by_text("Options").click()
    field(page, "avoid").fill("word")
    button(page, "Play this").click()
    type_word(page, "Rung 1", "card")
    says(page, "CARD is not one letter away from COLD.")
    page.keyboard.type("cqld")
    says(page, "CQLD is not in the word list.")
    page.keyboard.type("cordword")
    says(page, "WORD is a word to avoid.")
    page.keyboard.type("cardward")
    is_finished(page, "Solved in 4 steps! None is shorter.")
    assert page.evaluate("document.documentElement.scrollWidth") <= size["width"]


def test_a_longer_way_gets_more_rungs(page):
    page.goto(LADDER)
    type_word(page, "Rung 1", "boldbaldbardward")
    is_finished(page, "Solved in 5 steps! The shortest has 4.")


def test_a_hint_grows_and_goes_when_it_no_longer_applies(page):
    page.goto(LADDER)
    button(page, "Hint").click()
    expect(page.locator(".hinted span")).to_have_text("The end is 4 steps from your last word.")
    assert last_hint(page) == 'Go to "cord".'
    type_word(page, "Rung 1", "cor")
    expect(page.locator(".hinted span")).to_be_visible()
    page.keyboard.type("d")
    expect(page.locator(".hinted span")).to_have_count(0)


def test_letters_may_be_added_and_taken_out(page):
    page.goto("/play?solver=ladder&start=at&end=cart&add_remove=true")
    type_word(page, "Rung 1", "cat")
    page.keyboard.press("Enter")
    is_finished(page, "Solved in 2 steps!")


def test_only_starting_again_erases_progress(page):
    page.goto(LADDER)
    type_word(page, "Rung 1", "cordwo")
    page.get_by_role("link", name="Show the answers").click()
    page.go_back()
    page.reload()
    page.goto(f"{LADDER}&avoid=cord")
    says(page, "CORD is a word to avoid.")
    button(page, "Start again").click()
    button(page, "Keep it").click()
    assert typed_in(page, "Rung 2") == "WO"
    button(page, "Start again").click()
    button(page, "Erase it").click()
    page.reload()
    expect(boxes(page, "Rung 1").locator("input").first).to_have_value("")


def test_typing_leaves_the_history_alone(page):
    page.add_init_script("history.replaceState = history.pushState = () => { throw Error('history'); }")
    page.goto(LADDER)
    type_word(page, "Rung 1", "cordcardward")
    is_finished(page)


@pytest.mark.parametrize(
    ("language", "words"),
    [("fr", "cage café rafé raté"), ("es", "sopa sofá soña doña"), ("de", "Nuss Fuß Fass Pass")],
)
def test_a_rung_is_typed_with_its_accents(page, index_of, language, words):
    start, second, third, end = words.split()
    with served_here(index_of([start, second, third, end], language=language).path) as address:
        page.goto(f"{address}/play?solver=ladder&start={start}&end={end}&names=true")
        page.locator("input.square").first.click()
        page.keyboard.type(second + third)
        is_finished(page, " 3 ")


def test_a_board_is_traced_tapped_and_typed(page):
    page.goto(BOARD)
    drag(page, [(1, 1), (2, 2), (3, 3)])
    says(page, "EIR is not in the word list.")
    drag(page, TIDE)
    says(page, "TIDE scores 1 point.")
    for cell in [(2, 1), (2, 2), (1, 1), (1, 1)]:
        tile(page, cell).click()
    says(page, "DIE scores 1 point.")
    for word, said in {"tide": "already", "at": "too short", "bat": "do not join up", "zoo": "too few"}.items():
        page.get_by_label("Your word").fill(word)
        page.keyboard.press("Enter")
        says(page, said)
    page.goto(f"{BOARD}&min_length=4")
    expect(page.locator(".found-words li")).to_have_text(["DIE", "TIDE"])
    expect(page.locator(".score")).to_have_text("1 word, 1 point")


def test_a_board_is_played_by_keyboard(page):
    page.goto(BOARD)
    tile(page, (1, 1)).focus()
    for key in "ArrowDown Enter ArrowRight Enter ArrowUp Space Enter".split():
        page.keyboard.press(key)
    says(page, "DIE scores 1 point.")


def test_a_board_is_traced_by_touch(new_page, address):
    page = new_page(viewport=PHONE, has_touch=True, base_url=address)
    page.goto(BOARD)
    page.locator(".tiles").scroll_into_view_if_needed()
    touch = page.context.new_cdp_session(page)
    for kind, (x, y) in zip(["touchStart", *["touchMove"] * 3], [centre(page, cell) for cell in TIDE], strict=True):
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    says(page, "TIDE scores 1 point.")
    expect(page.locator(".verdict")).to_be_in_viewport()


def test_a_copied_jumble_tells_the_likeliest_answer_from_one_that_fits(page):
    page.clock.install()
    page.goto("/jumble")
    button(page, "Play this").click()
    clue(page, 1).press_sequentially("ghudo124")
    clue(page, 2).press_sequentially("yadis1245")
    field(page, "answer").fill("3,4")
    expect(page.locator("#status")).to_contain_text("hidden")
    page.clock.run_for(5_000)  # Past any pause after which the page would have solved it.
    assert not re.search("dough|daisy", page.locator("main").text_content())
    button(page, "Play this").click()
    type_word(page, "Answer", "catnaps")
    says(page, "Those are not the circled letters.")
    page.keyboard.type("yoddags")
    says(page, "not the likeliest")
    expect(page.locator(".finish")).to_be_empty()
    type_word(page, "Word 1", "doubt")
    says(page, "the scramble has no B")
    page.keyboard.type("dough")
    expect(page.locator(".rings")).to_have_text("DOG")
    type_word(page, "Answer", "dogdays")
    is_finished(page, "DOG DAYS is the likeliest answer")


def test_mending_a_clue_keeps_the_other_words(page):
    page.goto(JUMBLE.replace("YADIS", "YADIR").replace("&answer=3,4", ""))
    type_word(page, "Word 1", "dough")
    page.goto(JUMBLE)
    expect(page.locator(".rings")).to_have_text("DOG")


def test_a_fault_in_a_copied_jumble_gives_nothing_away(page):
    page.goto("/play?solver=jumble&clues=GHUDO:3,4,5&answer=1,1,1")
    expect(page.locator("#status")).to_contain_text("No answer fits")
    assert not re.search("(?i)ugh|u g h", page.locator("#status").text_content())


@pytest.mark.parametrize(
    ("link", "rule"),
    [
        ("/play?solver=ladder&start=cold&end=warm", "Change one letter"),
        ("/play?solver=grid&board=e+e%0At+s&min_length=3", "Find words"),
        ("/play?solver=grid&board=cat%0Aoxe%0Awig&straight=true&find=cow", "Find each word"),
        ("/play?solver=jumble&clues=GHUDO:1,2,4&clues=YADIS:1,2,4,5&answer=3,4", "Unscramble"),
    ],
)
def test_a_released_link_opens_the_player(page, link, rule):
    page.goto(link)
    expect(page.locator(".game")).to_contain_text(rule)


def test_a_scramble_is_played_from_the_anagram_page(page):
    page.goto("/anagram")
    field(page, "letters").fill("tsenil")
    button(page, "Play this").click()
    type_word(page, "Word 1", "silent")
    is_finished(page)


def test_a_damaged_link_says_so(page, bundled):
    page.goto(link_to(bundled.make_ladder(seed=1).puzzles)[:-9])
    expect(page.locator("#status")).to_contain_text("damaged")


def test_a_search_is_dragged_from_either_end_or_tapped(page, bundled):
    [made] = bundled.make_search(["whale", "coral", "squid"], size="8x8", seed=1).puzzles
    first, second, third = (each.path for each in made.words)
    page.goto(link_to([made]))
    for cell in [(1, 1), (2, 3)]:
        tile(page, cell).click()
    says(page, "straight line")
    drag(page, [first[0], first[2]])
    says(page, "is not one of the words.")
    drag(page, [first[0], first[-1]])
    drag(page, [second[-1], second[0]])
    expect(page.locator(".bank .found")).to_have_count(2)
    tile(page, third[0]).click()
    tile(page, third[-1]).click()
    is_finished(page)


@pytest.mark.parametrize(("kind", "options"), [*((kind, {}) for kind in KINDS), ("ladder", {"clued": True})])
def test_the_hints_of_a_made_puzzle_lead_to_its_finish(page, bundled, kind, options):
    page.goto(link_to(getattr(bundled, f"make_{kind}")(seed=3, age=8, **options).puzzles))
    expect(page.locator(".game")).to_be_visible()
    while not page.locator(".finish").text_content():
        hint = last_hint(page)
        if kind == "search":
            drag(page, re.findall(r"row (\d+), column (\d+)", hint))
        elif kind == "crossword":
            number, direction = hint.partition(":")[0].split()
            clues = page.get_by_role("list", name=direction.capitalize())
            clues.get_by_role("button", name=re.compile(rf"^{number}\D")).click()
            page.keyboard.type(hint.split('"')[1])
        elif kind == "grid":
            page.get_by_label("Your word").fill(hint.split('"')[1])
            page.keyboard.press("Enter")
        else:
            word = hint.removeprefix("The answer is ") if hint.startswith("The answer") else hint.split('"')[1]
            page.locator(".notes:has(.hinted span)").locator("xpath=preceding-sibling::div[1]//input").first.click()
            page.keyboard.type(word)
        expect(page.locator(".hinted span")).to_have_count(0)


@pytest.fixture
def offline(new_page):
    """A page that may fetch nothing but files."""
    page, faults = new_page(offline=True), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: faults.append(message.text))
    page.on("request", lambda request: request.url.startswith("file:") or faults.append(request.url))
    yield page
    assert faults == []


def test_the_default_sheet_is_one_small_file_that_plays_from_disk(offline, bundled, tmp_path):
    file = tmp_path / "today.html"
    ladder, *_, jumble = bundled.sheet(file, seed="2027-01-04").puzzles
    assert file.stat().st_size < 300_000
    other = tmp_path / "other.html"  # The page's own code has some everyday words, such as since.
    bundled.sheet(other, seed="2027-01-05")
    words, others = (set(re.findall(r"\w+", each.read_text("utf-8"))) for each in (file, other))
    assert set(jumble.clue_words) - others
    assert (words - others).isdisjoint(jumble.clue_words)
    offline.goto(file.as_uri())
    type_word(offline, "Rung 1", "".join(ladder.solution[1:-1]))
    offline.reload()
    expect(offline.locator(".tally")).to_have_text("1 of 5 finished.")


@pytest.mark.parametrize("sandbox", ["", 'sandbox="allow-scripts"'])
def test_the_file_plays_in_a_frame_and_keeps_text_as_text(offline, bundled, tmp_path, write, sandbox):
    markup = "</script><img src=x onerror=alert(1)> $title"
    jumble = asdict(bundled.make_jumble("dog days", caption=markup, seed=1).puzzles[0])
    bundled.sheet(tmp_path / "a.html", {"puzzles": [jumble]}, title=markup)
    offline.goto(write(f'<iframe src="a.html" width="600" height="900" {sandbox}></iframe>', "site.html").as_uri())
    frame = offline.frame_locator("iframe")
    expect(frame.locator("h1")).to_have_text(markup)
    expect(frame.locator(".caption")).to_have_text(markup)
    boxes(frame, "Answer").locator("input").first.press_sequentially("d")
    offline.keyboard.type("ogdays")
    expect(frame.locator(".finish")).to_contain_text("DOG DAYS is the answer")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_checker_finds_no_fault_in_any_kind(page, bundled, scheme):
    page.emulate_media(color_scheme=scheme)
    page.goto(link_to(bundled.sheet(None, seed=1, **ONE_OF_EACH).puzzles))
    type_word(page, "Rung 1", "zzzz")
    button(page, "Hint").first.click()
    assert accessibility_faults(page) == []


def test_a_phrase_keeps_its_break_in_a_scramble(page, bundled):
    [made] = bundled.make_scramble(["sea lion"], seed=1).puzzles
    page.goto(link_to([made]))
    expect(page.locator(".scrambled")).to_have_text(made.words[0].scrambled)
    lefts = [each.bounding_box()["x"] for each in boxes(page, "Word 1").locator("input").all()]
    assert lefts[3] - lefts[2] > lefts[2] - lefts[1] + 10
    type_word(page, "Word 1", "sea lion")
    is_finished(page)


def test_the_young_count_words_on_a_board_and_not_points(page):
    page.goto(f"{BOARD}&age=8")
    drag(page, TIDE)
    says(page, "TIDE is a word")
    expect(page.locator(".game")).to_contain_text("Words to aim for")
    expect(page.locator(".game")).not_to_contain_text(re.compile("point", re.IGNORECASE))
