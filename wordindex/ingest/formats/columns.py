"""Which row of a table is its header, and which columns hold the words, rank them and define them."""

import re
from collections.abc import Callable, Collection, Sequence
from itertools import pairwise, zip_longest
from typing import NamedTuple

from wordindex.core.languages import Language
from wordindex.core.messages import quoted
from wordindex.data.headings import headings
from wordindex.ingest.formats.decoding import Source
from wordindex.ingest.formats.lines import WORD_HEADERS, alphabetical, is_title
from wordindex.ingest.formats.numbers import is_number

Row = Sequence[str]

_SCORE_HEADERS = (
    "count counts frequency freq score zipf occurrences weight "
    "häufigkeit anzahl frecuencia fréquence frequenza frequentie częstość frequência частота frekvens sıklık"
).split()
_RANK_HEADERS = "rank ranking rang position".split()
_DEFINITION_HEADERS = "definition definitions meaning meanings clue clues hint gloss description translation".split()
_DEFINITION_HEADERS += headings("meaning")
TITLE_HEADERS = "title topic theme category group puzzle chapter".split()
_OTHER_HEADERS = (
    "id # no no. nr index row line length len letters year date pos notes sentence example".split()
    + _DEFINITION_HEADERS
    + TITLE_HEADERS
)
_HEADERS = {*WORD_HEADERS, *_SCORE_HEADERS, *_RANK_HEADERS, *_OTHER_HEADERS}
_LONGEST_TITLE = 3  # In words.
_BROKEN_NUMBER = re.compile(r"(?i)^(n/?a|nan|null|none|-?inf(inity)?|[-?]|#\w.*|)$| \d{1,3}$")


class NamedColumns(NamedTuple):
    """The columns that the user named, if any."""

    words: str | None = None
    scores: str | None = None
    meanings: str | None = None


class Sample:
    """A table's first rows, as columns."""

    def __init__(self, rows: Sequence[Row], header: Row = ()) -> None:
        self.names = [_name(title) for title in header]
        self.values = [list(filter(None, column)) for column in zip_longest(*(row[:100] for row in rows))]
        self.numeric = self.mostly(lambda value: is_number(value.rstrip("):")))
        self.prose = self.mostly(lambda value: " " in value)

    def mostly(self, fits: Callable[[str], object]) -> list[int]:
        return [at for at, values in enumerate(self.values) if 2 * len(list(filter(fits, values))) > len(values)]

    def titled(self, titles: Sequence[str]) -> list[int]:
        return [self.names.index(title) for title in titles if title in self.names]

    def wordy(self) -> list[int]:
        """The columns that could be the words: not numbers, not prose and not a few labels over and over."""
        codes = self.mostly(lambda value: not value[0].isalpha() or any(map(str.isdigit, value)))
        found = [at for at, values in enumerate(self.values) if values and at not in codes]
        varied = [at for at in found if len(set(self.values[at])) > len(self.values[at]) / 2] or found
        # Prose before the words may be a clue, or may be a word and its definition cut at a comma.
        return [at for at in varied if at not in self.prose or varied[0] in self.prose]


def cell(row: Row, column: int | None) -> str:
    return row[column] if column is not None and column < len(row) else ""


def _name(title: str) -> str:
    return title.lower().strip(" :#*\"'") or title


def header_at(rows: Sequence[Row], named: NamedColumns, is_a_table: bool) -> int | None:
    """The last header-like row before the data: titles and notes may stand above it."""
    found = None
    for place, row in enumerate(rows[:20]):
        names = [] if any(map(is_number, row)) else [_name(title) for title in row if title]
        # A bare `word` may as well be the first entry of a list, so it takes a second sign.
        titled = set(names) & set(WORD_HEADERS) and (is_a_table or sum(name in _HEADERS for name in names) > 1)
        if titled and row[0] in WORD_HEADERS and any(len(name.split()) > _LONGEST_TITLE for name in names):
            titled = False  # The word `answer`, with its definition.
        known = [name for name in names if not is_a_table or name in _HEADERS or name in headings("language")]
        if (
            titled
            or _names_languages(known if len(known) == 2 else names)
            or any(_name(wanted) in names for wanted in named if wanted)
        ):
            return place
        over_numbers = [cell(row, column) for column in Sample(rows[place + 1 : place + 100]).numeric]
        if len(names) > 1 and not all(map(_BROKEN_NUMBER.search, over_numbers)):
            found = place
        elif sum(map(bool, row)) > 1 and not is_title(row[0]):
            break
    return found


def header_delimiter(line: str, allowed: str) -> str | None:
    """That of a line such as `word, meaning`, which shows a table even if most rows have only their word."""
    for delimiter in allowed:
        names = {_name(title) for title in line.split(delimiter)}
        known = names & _HEADERS
        if _names_languages(names):
            return delimiter
        if known & set(WORD_HEADERS) and known - set(WORD_HEADERS) and 2 * len(known) >= len(names):
            return delimiter
    return None


def _names_languages(names: Collection[str]) -> bool:
    """As `Spanish, English` does, but not the row `español, Spanish`, nor a list of languages."""
    codes = [headings("language").get(name) for name in names if name not in _HEADERS]
    return None not in codes and len(set(codes)) == len(codes) and (len(codes) == 2 or 0 < len(codes) < len(names))


def named_column(source: Source, sample: Sample, wanted: str) -> int:
    numbers = [str(at + 1) for at in range(max(len(sample.names), len(sample.values)))]
    if _name(wanted) not in sample.names + numbers:
        known = [*map(quoted, sample.names), f"a number from 1 to {len(numbers)}"]
        raise source.refusal("bad_column", "has no column {name:quoted}; give {known:or}.", name=wanted, known=known)
    return (sample.titled([_name(wanted)]) or [int(_name(wanted)) - 1])[0]


def vocabulary_columns(sample: Sample, wanted: Language | None) -> tuple[int, int] | None:
    """In a theme that has two columns of words, that of its words and that of their clues.

    They are the first and the second, unless a header names the language that is `wanted`.
    """
    if set(sample.titled(WORD_HEADERS)) - set(sample.numeric):
        return None
    named = {at: headings("language")[name] for at, name in enumerate(sample.names) if name in headings("language")}
    found = list(named) if len(named) > 1 else [at for at in sample.wordy() if at not in sample.titled(_OTHER_HEADERS)]
    found.sort(key=lambda at: not wanted or named.get(at) != wanted.code)
    return (found[0], found[1]) if len(found) > 1 else None


def article_column(sample: Sample, words: int, language: Language) -> int | None:
    return next((at for at in sample.mostly(language.articles.split().__contains__) if abs(at - words) == 1), None)


def word_column(source: Source, sample: Sample, meanings: int | None) -> int:
    found = [at for at in sample.titled(WORD_HEADERS) if at not in sample.numeric][:1]
    found = found or [at for at in sample.wordy() if at != meanings and at not in sample.titled(_DEFINITION_HEADERS)]
    if not found:
        raise source.refusal("no_words", "has no column of words.")
    if len(found) > 1:
        examples = [f"{at + 1} ({quoted(sample.values[at][0])})" for at in found[:2]]
        plain = source.encoding and not sample.names and source.start().lstrip()[0] not in "[{"
        advice = "choose one with <column>" + (", or take all with <format> split" if plain else "")
        template = (
            f"has words in columns {{examples:and}}[; {advice}]. If one has meanings, head them Word and Meaning."
        )
        raise source.refusal("ambiguous_file", template, examples=examples)
    return found[0]


def holds_several(sample: Sample, words: int) -> bool:
    """Whether the cells of that column are lists, such as `rain, paint, snail`."""
    return cell(sample.names, words) == "words" or words in sample.mostly(re.compile(r"[,;\n].*[,;\n]").search)


def score_column(source: Source, sample: Sample, words: int, named: NamedColumns, is_a_theme: bool) -> int | None:
    if named.scores is not None:
        return None if named.scores.lower() == "none" else named_column(source, sample, named.scores)
    numeric = [at for at in sample.numeric if cell(sample.names, at) not in _OTHER_HEADERS]
    titled = [at for title in _SCORE_HEADERS + _RANK_HEADERS for at in numeric if title in _title_words(sample, at)]
    scores = titled[:1] or [at for at in numeric if at > words or not _numbers_rows(sample.values[at])]
    if len(scores) > 1 and is_a_theme:  # It needs no ranking.
        return None
    if len(scores) > 1:
        template = (
            "has numbers in columns {found:and}[; name the one that ranks the words, or none, as <score_column>]."
        )
        raise source.refusal("ambiguous_file", template, found=[at + 1 for at in scores[:2]])
    ranks = (at for at in numeric if holds_ranks(sample, at, words) and not alphabetical(sample.values[words]))
    return scores[0] if scores else next(ranks, None)


def holds_ranks(sample: Sample, column: int, words: int) -> bool:
    """Whether a small number is the good one: the header says so, or a bare 1, 2, 3 comes before the words."""
    bare = not sample.names and column < words and _counts_rows(sample.values[column])
    return bare or not _title_words(sample, column).isdisjoint(_RANK_HEADERS)


def definition_column(sample: Sample, taken: Sequence[int | None]) -> int | None:
    found = sample.titled([*_DEFINITION_HEADERS, *headings("language")]) if sample.names else sample.prose
    return next((at for at in found if at not in taken), None)


def _title_words(sample: Sample, column: int) -> set[str]:
    return set(re.split("[ _]", cell(sample.names, column)))


def _counts_rows(values: Sequence[str]) -> bool:
    return len(values) > 2 and any(values == [str(first + at) for at in range(len(values))] for first in (0, 1))


def _numbers_rows(values: Sequence[str]) -> bool:
    """Such as 1, 2, 3; or `1.` and `2.`; or ids and dice rolls, which all have one width and rise."""
    rising = len(values) > 3 and len(set(map(len, values))) == 1 and all(a < b for a, b in pairwise(values))
    return rising or _counts_rows(values) or all(value.endswith((".", ")", ":")) for value in values)
