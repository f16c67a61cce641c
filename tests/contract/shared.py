"""What every kind of puzzle promises, over all its options. Each kind has a file of tests beside this one.

What is made passes `check`, the hints lead to a finish, the solver's first answer passes `check`, and the printed page
shows the puzzle. The player, the printed key and `check` agree on which words are right.
"""

import base64
import itertools
import json
import re
import zlib
from dataclasses import replace
from typing import NamedTuple

import pdfplumber
import pytest

from wordindex.core.arguments import fields_of
from wordindex.core.languages import ENGLISH
from wordindex.core.letters import fold
from wordindex.core.options import WordOptions

SPACE = "star moon mars orbit comet planet rocket galaxy nebula".split()
# Between them these have every option that the makers share. Each kind can make puzzles under any of them.
SHARED_CASES = [
    {},
    {"names": True, "count": 2, "difficulty": "rising"},
    {"min_frequency": 4, "clean": True},
    {"list": ["everyday"], "spelling": "uk", "familiar": 3.6},
    {"age": 8, "topic": "the sea", "language": "en"},
    {"theme": "space", "min_frequency": 2, "familiar": 2},
    {"theme_text": "a,ship,it sails\nb,boat,\nc,sail,", "age": 12}
    | {"format": "csv", "encoding": "utf-8", "column": 2, "clue_column": 3},
    {"difficulty": "easy", "after": {"puzzles": []}, "clean": True, "count": 2},
    {"difficulty": "hard", "spelling": "us", "list": ["everyday"], "names": True},
]


def cases(record, own_cases):
    """Each shared case, and each of the kind's own with a shared one. A new option fails here until a case has it."""
    mixed = [shared | own for own, shared in zip(own_cases, itertools.cycle(SHARED_CASES[:7]))]
    every = [{"seed": seed, "time_limit": 3600} | case for seed, case in enumerate([*SHARED_CASES, *mixed])]
    assert {name for case in every for name in case} - {"given"} == {field.name for field in fields_of(record)}
    return pytest.mark.parametrize("options", every, ids=range(len(every)))


def made_by(maker, options):
    """Each puzzle, with a result that has it alone. A case's `given` is the maker's argument."""
    given = [options["given"]] if "given" in options else []
    result = maker(*given, **{name: value for name, value in options.items() if name != "given"})
    assert (result.reason, len(result.puzzles)) == (None, options.get("count", 1))
    return [(made, replace(result, puzzles=[made])) for made in result.puzzles]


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
