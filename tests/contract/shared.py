"""What every kind of puzzle promises, over all its options. Each kind has a file of tests beside this one.

What is made passes `check`, the hints lead to a finish, the solver's first answer passes `check`, and the printed page
shows the puzzle. The player, the printed key and `check` agree on which words are right.
"""

import base64
import json
import re
import zlib
from typing import NamedTuple

import pdfplumber
from hypothesis import Phase, settings
from hypothesis import strategies as st

from wordindex.core.arguments import fields_of
from wordindex.core.languages import ENGLISH
from wordindex.core.letters import fold
from wordindex.core.options import WordOptions

SPACE = "star moon mars orbit comet planet rocket galaxy nebula".split()
SETTER_OPTIONS = {
    "names": st.booleans(),
    "min_frequency": st.sampled_from([0, 2, 4]),
    "list": st.sampled_from([(), ["everyday"]]),
    "clean": st.booleans(),
    "age": st.sampled_from([None, 8, 12]),
    "spelling": st.sampled_from(["us", "uk"]),
    "seed": st.integers(0, 10**6),
    "theme": st.sampled_from([None, "space"]),
    "theme_text": st.none(),
    "topic": st.none(),
    "difficulty": st.sampled_from(["easy", "medium", "hard", "rising"]),
    "after": st.just(()),
    "familiar": st.sampled_from([2, 3.6]),
    "count": st.integers(1, 2),
    "time_limit": st.just(60),
}


def examples(count):
    """Each example makes and prints a puzzle, so shrinking one that fails would take minutes."""
    return settings(max_examples=count, phases=[Phase.explicit, Phase.generate])


def options_of(record, **own):
    """Any of a maker's options. A new one fails here until it is given values to draw."""
    values = SETTER_OPTIONS | own
    assert values.keys() == {field.name for field in fields_of(record)}
    always = {name: values.pop(name) for name in ("seed", "time_limit")}
    themes = st.sampled_from(
        [{}, {"theme": None, "topic": "the sea"}, {"theme": None, "theme_text": "ship\nboat\nsail"}]
    )
    return st.builds(dict.__or__, st.fixed_dictionaries(always, optional=values), themes)


def rules_in(options, record=WordOptions):
    """Those of a maker's options that bind a player too."""
    names = {*record.__annotations__, *WordOptions.__annotations__} - {"age"}
    return {name: options[name] for name in names & options.keys()}


def readers_in(options):
    """Those that bind a hint too."""
    return {name: options[name] for name in {"age", "spelling", "familiar"} & options.keys()}


def played(index, made, tmp_path, options):
    """What the player's scripts are given for the one puzzle: its game, and the tables that games share."""
    page = tmp_path / "sheet.html"
    index.sheet(page, made, time_limit=600, **rules_in(options), **readers_in(options))
    packed = re.search(r'id="games">(.*?)<', page.read_text("utf-8"))[1]
    games = json.loads(zlib.decompress(base64.b64decode(packed)))
    return *games["games"], games["shared"]


def in_the_key(index, made, tmp_path, options):
    """The words on the last page of the puzzle's sheet, in small letters, from after the puzzle's heading."""
    report = index.sheet(tmp_path / "key.pdf", made, time_limit=600, **rules_in(options), **readers_in(options))
    with pdfplumber.open(report.file) as pdf:
        _, _, *lines = pdf.pages[-1].extract_text().lower().splitlines()
    return re.findall(r"[^\W\d]+(?:'[^\W\d]+)?", " ".join(lines).replace("hidden words:", ""))


def letters(spelling):
    return fold(spelling, ENGLISH)


class Box(NamedTuple):
    letters: str
    circled: bool


def printed(index, made, tmp_path):
    """The first page of the puzzle's sheet: its text, and each run of boxes that touch, from the top."""
    with pdfplumber.open(index.sheet(tmp_path / "sheet.pdf", made).file) as pdf:
        page, runs, right = pdf.pages[0], [], None
        squares = [each for each in page.rects if abs(each["width"] - each["height"]) < 0.1]
        for square in sorted(squares, key=lambda each: (round(each["top"]), each["x0"])):
            if right is None or abs(square["x0"] - right) > 0.1:
                runs.append([])
            right = square["x1"]
            letters = "".join(char["text"] for char in page.chars if _is_inside(char, square))
            runs[-1].append(Box(letters.lower(), any(_is_inside(curve, square) for curve in page.curves)))
        return page.extract_text(), runs


def _is_inside(thing, box):
    across, down = (thing["x0"] + thing["x1"]) / 2, (thing["top"] + thing["bottom"]) / 2
    return box["x0"] < across < box["x1"] and box["top"] < down < box["bottom"]
