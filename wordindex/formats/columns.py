"""Which column of a table holds the words, and which ranks them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from statistics import mean

from wordindex.errors import InputError
from wordindex.formats.numbers import is_number
from wordindex.messages import quoted

Row = Sequence[str]

WORD_HEADERS = (
    "word words entry entries answer headword spelling term token lemma text "
    "wort wörter palabra palabras mot mots parola woord słowo palavra слово ord kelime"
).split()
_SCORE_HEADERS = (
    "count counts frequency freq score zipf occurrences weight "
    "häufigkeit anzahl frecuencia fréquence frequenza frequentie częstość frequência частота frekvens sıklık"
).split()
_RANK_HEADERS = "rank ranking rang position".split()
_DEFINITION_HEADERS = "definition definitions meaning clue gloss description translation".split()
_OTHER_HEADERS = "id # no nr index row length len letters year date pos notes".split() + _DEFINITION_HEADERS
_BROKEN_NUMBER = re.compile(r"(?i)^(n/?a|nan|null|none|-?inf(inity)?|[-?]|#\w.*)$| \d{1,3}$")


@dataclass(frozen=True)
class NamedColumns:
    """The columns that the user named, if any."""

    words: str | None = None
    scores: str | None = None


@dataclass(frozen=True)
class Columns:
    words: int
    scores: int | None = None
    ranked: bool = False
    definitions: int | None = None
    parts: int | None = None  # Of speech.

    def describe(self, header: Row) -> str:
        def label(column: int) -> str:
            return quoted(header[column]) if column < len(header) and header[column] else str(column + 1)

        ranking = "" if self.scores is None else f", ranked by column {label(self.scores)}"
        return f"words in column {label(self.words)}{ranking}"


def cell(row: Row, column: int | None) -> str:
    return row[column] if column is not None and column < len(row) else ""


def _values(rows: Sequence[Row], column: int) -> list[str]:
    return [value for row in rows if (value := cell(row, column))]


def _name(title: str) -> str:
    return title.lower().strip(" :#*\"'") or title


def numeric_columns(rows: Sequence[Row]) -> list[int]:
    columns = [_values(rows, column) for column in range(min(max(map(len, rows), default=0), 100))]
    return [place for place, values in enumerate(columns) if values and mean(map(is_number, values)) > 0.5]


def is_header(row: Row, below: Sequence[Row], spreadsheet: bool) -> bool:
    if any(map(is_number, row)):
        return False
    titles = [title for title in row if title]
    over_numbers = [cell(row, column) for column in numeric_columns(below)]
    if len(titles) > 1 and any(title and not _BROKEN_NUMBER.search(title) for title in over_numbers):
        return True
    # A bare `word` may as well be the first entry of a list, so it takes a second sign.
    known = WORD_HEADERS + _SCORE_HEADERS + _RANK_HEADERS + _OTHER_HEADERS
    return any(_name(title) in WORD_HEADERS for title in titles) and (
        spreadsheet or sum(_name(title) in known for title in titles) > 1
    )


def word_columns(rows: Sequence[Row]) -> list[int]:
    """The columns that could be the words: not numbers, not prose and not a few labels over and over."""
    numeric = numeric_columns(rows)
    columns = {
        column: values
        for column in range(min(max(map(len, rows), default=0), 100))
        if column not in numeric and (values := _values(rows, column))
    }
    wordy = {
        column: values
        for column, values in columns.items()
        if mean(value[0].isalpha() and not any(map(str.isdigit, value)) for value in values) >= 0.5
    }
    varied = {column: values for column, values in wordy.items() if len(set(values)) > len(values) / 2} or wordy
    terse = [column for column, values in varied.items() if mean(" " in value for value in values) < 0.5]
    # Prose before the words may be a clue, or may be a word and its definition cut at a comma.
    return terse if terse[:1] == list(varied)[:1] else list(varied)


def choose(name: str, header: Row, rows: Sequence[Row], choice: NamedColumns) -> Columns:
    names = [_name(title) for title in header]
    width = max(map(len, [header, *rows]))
    words = _named(name, choice.words, names, width) if choice.words else _words(name, names, rows)
    if choice.scores is None:
        chosen = _with_scores(name, names, rows, words)
    elif choice.scores.lower() == "none":
        chosen = Columns(words)
    else:
        scores = _named(name, choice.scores, names, width)
        chosen = Columns(words, scores, cell(names, scores) in _RANK_HEADERS)
    titled = [names.index(title) for title in _DEFINITION_HEADERS if title in names]
    prose = [
        column for column in range(min(width, 100)) if 2 * sum(" " in cell(row, column) for row in rows) > len(rows)
    ]
    definitions = next(
        (column for column in (titled if names else prose) if column not in (words, chosen.scores)), None
    )
    parts = next((names.index(title) for title in ("pos", "part", "part of speech") if title in names), None)
    return replace(chosen, definitions=definitions, parts=parts)


def _named(name: str, wanted: str, names: list[str], width: int) -> int:
    if _name(wanted) in names:
        return names.index(_name(wanted))
    if wanted.isdecimal() and 1 <= int(wanted[:9]) <= width:
        return int(wanted) - 1
    known = f"one of {', '.join(map(quoted, names))} or " if names else ""
    raise InputError.of(
        "bad_column",
        "{file} has no column {wanted:quoted}; give {known}a number from 1 to {width}.",
        file=name,
        wanted=wanted,
        known=known,
        width=width,
    )


def _words(name: str, names: list[str], rows: Sequence[Row]) -> int:
    numeric = numeric_columns(rows)
    for title in WORD_HEADERS:
        if title in names and names.index(title) not in numeric:
            return names.index(title)
    columns = word_columns(rows)
    if not columns:
        raise InputError.of("no_words", "{file} has no column of words[; name one with <column>].", file=name)
    if len(columns) > 1:
        examples = " and ".join(f"{column + 1} ({quoted(_values(rows, column)[0])})" for column in columns[:2])
        raise InputError.of(
            "ambiguous_file",
            "{file} has words in columns {examples}[; choose one with <column>, or take all with <format> split].",
            file=name,
            examples=examples,
        )
    return columns[0]


def _with_scores(name: str, names: list[str], rows: Sequence[Row], words: int) -> Columns:
    numeric = [column for column in numeric_columns(rows) if cell(names, column) not in _OTHER_HEADERS]
    for title in _SCORE_HEADERS + _RANK_HEADERS:
        for column in numeric:
            if title in cell(names, column).replace("_", " ").split():
                return Columns(words, column, title in _RANK_HEADERS)
    numbering = [column for column in numeric if column < words and _counts_rows(_values(rows, column))]
    scores = [column for column in numeric if column not in numbering]
    if len(scores) > 1:
        raise InputError.of(
            "ambiguous_file",
            "{file} has numbers in columns {first} and {second}"
            "[; say which ranks the words with <score_column>, or give <score_column> none].",
            file=name,
            first=scores[0] + 1,
            second=scores[1] + 1,
        )
    if scores:
        return Columns(words, scores[0])
    # Numbered lines are a ranking, unless they only count an alphabetical list.
    if numbering and not alphabetical(_values(rows, words)):
        return Columns(words, numbering[0], ranked=True)
    return Columns(words)


def _counts_rows(values: list[str]) -> bool:
    numbers = [value.rstrip(".") for value in values]
    return len(numbers) > 2 and any(numbers == list(map(str, range(first, first + len(numbers)))) for first in (0, 1))


def alphabetical(words: Sequence[str]) -> bool:
    """Nearly so, since every program sorts accents and capitals its own way."""
    lowered = [word.lower() for word in words]
    return len(lowered) > 1 and mean(word <= following for word, following in pairwise(lowered)) >= 0.9
