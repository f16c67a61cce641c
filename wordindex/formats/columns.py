"""Which column of a table holds the words, which ranks them and which defines them."""

import re
from collections.abc import Sequence
from itertools import pairwise
from statistics import mean
from typing import NamedTuple

from wordindex.formats.decoding import Source
from wordindex.formats.lines import WORD_HEADERS, is_title
from wordindex.formats.numbers import is_number
from wordindex.messages import quoted

Row = Sequence[str]

_SCORE_HEADERS = (
    "count counts frequency freq score zipf occurrences weight "
    "häufigkeit anzahl frecuencia fréquence frequenza frequentie częstość frequência частота frekvens sıklık"
).split()
_RANK_HEADERS = "rank ranking rang position".split()
_DEFINITION_HEADERS = "definition definitions meaning clue gloss description translation".split()
_OTHER_HEADERS = "id # no nr index row line length len letters year date pos notes".split() + _DEFINITION_HEADERS
_BROKEN_NUMBER = re.compile(r"(?i)^(n/?a|nan|null|none|-?inf(inity)?|[-?]|#\w.*)$| \d{1,3}$")


class NamedColumns(NamedTuple):
    """The columns that the user named, if any."""

    words: str | None = None
    scores: str | None = None


class Columns(NamedTuple):
    words: int
    scores: int | None
    ranked: bool  # A small score is the good one.
    definitions: int | None
    parts: int | None  # Of speech.

    def describe(self, header: Row) -> str:
        words, scores = (quoted(cell(header, at)) if cell(header, at) else (at or 0) + 1 for at in self[:2])
        return f"words in column {words}" + ("" if self.scores is None else f", ranked by column {scores}")


def cell(row: Row, column: int | None) -> str:
    return row[column] if column is not None and column < len(row) else ""


def _filled(rows: Sequence[Row]) -> dict[int, list[str]]:
    """Each column that has any values, with those values."""
    columns = range(min(max(map(len, rows), default=0), 100))
    return {
        column: values for column in columns if (values := [cell(row, column) for row in rows if cell(row, column)])
    }


def _name(title: str) -> str:
    return title.lower().strip(" :#*\"'") or title


def numeric_columns(rows: Sequence[Row]) -> list[int]:
    return [
        column
        for column, values in _filled(rows).items()
        if mean(is_number(value.rstrip("):")) for value in values) > 0.5
    ]


def word_columns(rows: Sequence[Row]) -> list[int]:
    """The columns that could be the words: not numbers, not prose and not a few labels over and over."""
    wordy = {
        column: values
        for column, values in _filled(rows).items()
        if mean(value[0].isalpha() and not any(map(str.isdigit, value)) for value in values) >= 0.5
    }
    varied = {column: values for column, values in wordy.items() if len(set(values)) > len(values) / 2} or wordy
    terse = [column for column, values in varied.items() if mean(" " in value for value in values) < 0.5]
    # Prose before the words may be a clue, or may be a word and its definition cut at a comma.
    return terse if terse[:1] == list(varied)[:1] else list(varied)


def header_at(rows: Sequence[Row], named: NamedColumns, spreadsheet: bool) -> int | None:
    """The last header-like row before the data: titles and notes may stand above it."""
    found, known = None, WORD_HEADERS + _SCORE_HEADERS + _RANK_HEADERS + _OTHER_HEADERS
    for place, row in enumerate(rows[:20]):
        names = [_name(title) for title in row if title]
        over_numbers = [cell(row, column) for column in numeric_columns(rows[place + 1 : place + 100])]
        if any(map(is_number, row)):
            names = []
        # A bare `word` may as well be the first entry of a list, so it takes a second sign.
        titled = any(name in WORD_HEADERS for name in names) and (
            spreadsheet or sum(name in known for name in names) > 1
        )
        if titled or any(_name(wanted) in names for wanted in named if wanted):
            return place
        if len(names) > 1 and any(title and not _BROKEN_NUMBER.search(title) for title in over_numbers):
            found = place
        elif sum(map(bool, row)) > 1 and not is_title(row[0]):
            break
    return found


def choose(source: Source, header: Row, rows: Sequence[Row], named: NamedColumns) -> Columns:
    names, width, filled = [_name(title) for title in header], max(map(len, [header, *rows])), _filled(rows)

    def titled(titles: Sequence[str]) -> list[int]:
        return [names.index(title) for title in titles if title in names]

    def column_named(wanted: str) -> int:
        if found := titled([_name(wanted)]) or [number for number in range(width) if wanted == str(number + 1)]:
            return found[0]
        known = [*map(quoted, names), f"a number from 1 to {width}"]
        raise source.refusal(
            "bad_column", "has no column {wanted:quoted}; give {known:or}.", wanted=wanted, known=known
        )

    by_title = [column for column in titled(WORD_HEADERS) if column not in numeric_columns(rows)]
    words, *rivals = [column_named(named.words)] if named.words else by_title[:1] or word_columns(rows) or [-1]
    if words < 0:
        raise source.refusal("no_words", "has no column of words.")
    if rivals:
        examples = [f"{column + 1} ({quoted(filled[column][0])})" for column in (words, rivals[0])]
        plain = not header and not source.raw.lstrip().startswith((b"PK", b"\xd0", b"[", b"{"))
        advice = "choose one with <column>" + (", or take all with <format> split" if plain else "")
        raise source.refusal("ambiguous_file", f"has words in columns {{examples:and}}[; {advice}].", examples=examples)
    if named.scores is None:
        scores = _score_column(source, names, rows, words)
    else:
        scores = None if named.scores.lower() == "none" else column_named(named.scores)
    is_rank = not set(cell(names, scores).replace("_", " ").split()).isdisjoint(_RANK_HEADERS)
    ranked = is_rank or (scores is not None and scores < words and not names and _counts_rows(filled.get(scores, [])))
    prose = [column for column, values in filled.items() if mean(" " in value for value in values) > 0.5]
    defining = [column for column in (titled(_DEFINITION_HEADERS) if names else prose) if column not in (words, scores)]
    return Columns(words, scores, ranked, *(next(iter(found), None) for found in (defining, titled(["pos", "part"]))))


def _score_column(source: Source, names: list[str], rows: Sequence[Row], words: int) -> int | None:
    filled = _filled(rows)
    numeric = [column for column in numeric_columns(rows) if cell(names, column) not in _OTHER_HEADERS]
    for title in _SCORE_HEADERS + _RANK_HEADERS:
        for column in numeric:
            if title in cell(names, column).replace("_", " ").split():
                return column
    numbering = [column for column in numeric if column < words and _numbers_rows(filled[column])]
    scores = [column for column in numeric if column not in numbering]
    if len(scores) > 1:
        template = (
            "has numbers in columns {found:and}[; say which ranks the words with <score_column>, or give it none]."
        )
        raise source.refusal("ambiguous_file", template, found=[column + 1 for column in scores[:2]])
    # A bare 1, 2, 3 is a ranking, unless the words are in alphabetical order or a header calls it something else.
    ranks = [
        column
        for column in numbering
        if _counts_rows(filled[column]) and not names and not alphabetical(filled.get(words, []))
    ]
    return next(iter(scores + ranks), None)


def _counts_rows(values: Sequence[str]) -> bool:
    return len(values) > 2 and any(values == [str(first + at) for at in range(len(values))] for first in (0, 1))


def _numbers_rows(values: Sequence[str]) -> bool:
    """Such as 1, 2, 3; or `1.` and `2.`; or ids and dice rolls, which all have one width and rise."""
    rising = len(values) > 3 and len(set(map(len, values))) == 1 and all(a < b for a, b in pairwise(values))
    return rising or _counts_rows(values) or all(value.endswith((".", ")", ":")) for value in values)


def alphabetical(words: Sequence[str]) -> bool:
    """Nearly so, since every program sorts accents and capitals its own way."""
    return len(words) > 1 and mean(first.lower() <= second.lower() for first, second in pairwise(words)) >= 0.9
