"""A seeded random walk over the Make page. After every step, what is shown, kept and downloaded must agree."""

import json
import random

import pytest

from tests.web.making import cards, is_idle, printed, saved, seed_requests
from tests.web.test_keeping_work import button, field

STEPS = 22
SHOWN = """() => ({
    fields: [...document.querySelectorAll("#question [name]")].map((field) => field.value),
    texts: [...document.querySelectorAll(".editable")].map((field) => field.value),
    answers: [...document.querySelectorAll(".made > li details p")].map((answer) => answer.textContent),
    pictures: [...document.querySelectorAll(".card-body > :first-child")].map((picture) => {
        const copy = picture.cloneNode(true);
        for (const field of copy.querySelectorAll("textarea")) field.remove();
        return copy.textContent;
    }),
})"""


class Walk:
    """It keeps its own list of what the page has shown, to know where undo and redo must lead."""

    def __init__(self, page, chance):
        self.page, self.chance = page, chance
        self.earlier, self.now, self.later = [], self.shown(), []

    def shown(self):
        is_idle(self.page)
        return self.page.evaluate(SHOWN)

    def any_of(self, selector):
        return self.chance.choice(self.page.locator(selector).all())

    def type_in(self, box):
        box.fill("")
        box.press_sequentially("".join(self.chance.choices("bcdfg", k=4)))

    def title(self):
        self.type_in(field(self.page, "title"))

    def unsent_words(self):
        self.type_in(field(self.page, "theme_text"))

    def clue(self):
        self.type_in(self.any_of(".editable"))

    def roll(self):
        self.any_of(".roll").click()

    def count(self):
        box = field(self.page, self.chance.choice(["ladders", "jumbles"]))
        box.fill({"1": "2", "2": "1"}[box.input_value()])
        box.blur()

    def change(self, step):
        step()
        self.earlier, self.now, self.later = [*self.earlier, self.now], self.shown(), []
        assert self.now != self.earlier[-1]

    def travel(self, name, source, target):
        button(self.page, name).click()
        target.append(self.now)
        self.now = source.pop()
        assert self.shown() == self.now

    def reload(self):
        self.page.reload()
        cards(self.page, len(self.now["answers"]))
        self.earlier, self.later = [], []
        assert self.shown() == self.now

    def check_what_is_saved(self):
        sheet, kept = saved(self.page), json.loads(self.page.evaluate("localStorage['wordindex make']"))
        assert sheet["puzzles"] == [slot["puzzle"] for day in kept["sheet"]["days"] for slot in day]
        texts = [each["clues"][1:-1] if each["kind"] == "ladder" else [each["caption"]] for each in sheet["puzzles"]]
        assert [text for each in texts for text in each] == self.now["texts"]
        for puzzle, answer in zip(sheet["puzzles"], self.now["answers"], strict=True):
            assert all(word in answer for word in puzzle["solution"])
        assert sheet["title"] == field(self.page, "title").input_value()


@pytest.mark.parametrize("seed", [1, 2])
def test_what_is_shown_kept_and_downloaded_agree(page, seed):
    seed_requests(page)
    page.goto("/make?age=8&ladders=1&grids=0&jumbles=1&title=Walk")
    cards(page, 2)
    walk, last = Walk(page, random.Random(seed)), None
    for _ in range(STEPS):
        steps = ["title", "unsent_words", "clue", "roll", "count", "reload"]
        steps += ["Undo"] * 2 * bool(walk.earlier) + ["Redo"] * 3 * bool(walk.later)
        step = walk.chance.choice([each for each in steps if each != last])  # Typing on in a field is one change.
        if step == "Undo":
            walk.travel(step, walk.earlier, walk.later)
        elif step == "Redo":
            walk.travel(step, walk.later, walk.earlier)
        elif step == "reload":
            walk.reload()
        else:
            walk.change(getattr(walk, step))
        last = step if step.islower() else None
        walk.check_what_is_saved()
    text = "".join(printed(page).split())
    assert [each for each in walk.now["texts"] if "".join(each.split()) not in text] == []
