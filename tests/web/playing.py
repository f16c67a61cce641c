"""What the tests of the player and the Make page share."""

import base64
import json
import re
from dataclasses import asdict

from axe_playwright_python.sync_playwright import Axe

from tests.web.test_keeping_work import button


def link_to(made):
    text = json.dumps({"puzzles": [each if isinstance(each, dict) else asdict(each) for each in made]})
    return "/play#" + base64.urlsafe_b64encode(text.encode()).decode().rstrip("=")


def boxes(page, name):
    return page.get_by_role("group", name=name).first


def typed_in(page, name):
    boxes(page, name).wait_for()
    return "".join(boxes(page, name).locator("input").evaluate_all("boxes => boxes.map(box => box.value)"))


def type_word(page, name, word):
    boxes(page, name).locator("input").first.click()
    page.keyboard.type(word)


def tile(page, cell):
    return page.get_by_role("button", name=re.compile(f"row {cell[0]}, column {cell[1]}$")).first


def centre(page, cell):
    box = tile(page, cell).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, cells):
    page.locator(".tiles").first.scroll_into_view_if_needed()
    page.mouse.move(*centre(page, cells[0]))
    page.mouse.down()
    for cell in cells[1:]:
        page.mouse.move(*centre(page, cell), steps=6)
    page.mouse.up()


def last_hint(page):
    button(page, "Hint").click()
    while button(page, "Tell me more").count():
        button(page, "Tell me more").click()
    return page.locator(".hinted span").text_content()


def accessibility_faults(page):
    violations = Axe().run(page).response["violations"]
    return [(each["id"], node["target"]) for each in violations for node in each["nodes"]]
