"""The house rules as a caller names them, and the ways to score a word."""

import os
import re

from wordindex.core.errors import InputError
from wordindex.core.languages import Language
from wordindex.core.letters import fold
from wordindex.puzzles.grid.options import HouseRules
from wordindex.puzzles.grid.rules import Rules, Scoring, boggle_points

SCORINGS: dict[str, Scoring] = {"boggle": boggle_points, "letters": len}
_ROW = re.compile(
    r"""\W*(?:(?P<length>\d{1,3})(?:-\d{1,3})?\+?|(?P<letter>[^\W\d_]))[\s"',;:=|]+(?P<points>-?\d{1,9})\W*"""
)
# A title or a header may stand above the rows, but not a broken row, nor a header that has the points first.
_NOT_A_TITLE = r"(?i)^\W*\d|[,;\t]\W*\d|^\W*(points|score)\W+(length|letter)"


def rules_of(house: HouseRules, language: Language) -> Rules:
    scoring = os.fspath(house["scoring"])  # One of SCORINGS, or a file.
    points = SCORINGS.get(scoring) or _from_file(scoring, language)
    return Rules(house["min_length"], not house["no_diagonals"], house["reuse_tiles"], points)


def _from_file(file: str, language: Language) -> Scoring:
    """Each line has a length or a letter, and its points. A length holds until the next one."""
    from wordindex.ingest.formats.decoding import read_text  # Loads the unpackers.

    by_length: dict[int, int] = {}
    by_letter: dict[str, int] = {}
    text = read_text(file, language)
    for number, line in enumerate(text.lines(), 1):
        row = _ROW.fullmatch(line.partition("#")[0].strip()[:100])
        if row and row["length"]:
            by_length[int(row["length"])] = int(row["points"])
        elif row:
            by_letter.setdefault(fold(row["letter"], language), int(row["points"]))
        elif re.search(_NOT_A_TITLE if not (by_length or by_letter) else r"\w", line.partition("#")[0]):
            template = "Line {line} of {file} should have a length or a letter, and then its points, as in 5 2."
            raise InputError.of("bad_scoring", template, "scoring", line=number, file=text.name)
    if bool(by_length) == bool(by_letter):
        template = "{file} should give points either by length, as in 5 2, or by letter, as in q 10."
        raise InputError.of("bad_scoring", template, "scoring", file=file)
    if by_letter:
        return lambda word: sum(by_letter.get(letter, 0) for letter in word)
    return lambda word: by_length.get(max((length for length in by_length if length <= len(word)), default=-1), 0)
