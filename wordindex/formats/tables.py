"""Lists in rows and columns: CSV, TSV, `word;score`, and counts before or after the word."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, pairwise
from statistics import mean

from wordindex.errors import InputError
from wordindex.formats import columns, listing
from wordindex.formats.columns import NamedColumns, Row, cell
from wordindex.formats.decoding import Text
from wordindex.formats.lines import is_comment, is_title
from wordindex.formats.listing import Listing
from wordindex.formats.numbers import NUMBER, is_number

SPACES = " "
NAMES = {"\t": "tsv", ";": "csv", "|": "csv", ",": "csv", SPACES: "counts"}
SAMPLE_ROWS = 1_000
_COUNTED = re.compile(rf"((?:{NUMBER}[):]?\s+)*)(\D+?)((?:[\s:=]+\(?{NUMBER}\)?)*)")
_TOTALS = ("Total", "Totals", "Grand Total", "Grand total", "Sum")  # A spreadsheet's last row.
_ENTRY = re.compile(r"[^\W\d_][^\t;|,\"\d]*")


def delimiter_of(sample: Sequence[str], allowed: Iterable[str] = NAMES) -> str | None:
    """The delimiter that sets a clean entry apart on the most lines, if one does on half of them."""
    lines = [line for line in sample if line.strip('\t;|," ')]

    def fit(delimiter: str) -> float:
        rows = [next(_split([line[:1000]], delimiter), []) for line in lines]
        return mean(len(row) > 1 and _is_clean([value.strip() for value in row]) for row in rows)

    fits = {delimiter: fit(delimiter) for delimiter in allowed} if lines else {}
    best = max(fits, key=fits.__getitem__, default=None)
    return best if best and fits[best] >= 0.5 else None


def _is_clean(row: Row) -> bool:
    return any(map(_ENTRY.fullmatch, row)) or all(map(is_number, filter(None, row)))


def holds_only_words(text: Text, sample: Sequence[str], delimiter: str) -> bool:
    """Whether the delimiter merely separates words, as in `cat, cog, cot`."""
    rows = [[value.strip() for value in row if value.strip()] for row in _split(sample, delimiter)]
    rows = [row for row in rows if row and not (len(row) == 1 and is_title(row[0]))]
    if not rows or columns.numeric_columns(rows) or _header_at(text, rows) is not None:
        return False
    wordy = len(columns.word_columns(rows))
    if wordy < 2 and len(rows) > 1:
        return False
    ragged = len({len(row) for row in rows}) > 1 and wordy >= min(map(len, rows))
    return len(rows) == 1 or ragged or wordy > 3 or columns.alphabetical([word for row in rows for word in row])


def read_table(text: Text, delimiter: str, choice: NamedColumns, into: Listing) -> str:
    """Returns a description of the columns used."""
    rows = _rows(text, delimiter, into)
    sample = list(islice(rows, SAMPLE_ROWS))
    header_at = _header_at(text, sample)
    start = 0 if header_at is None else header_at + 1
    while start < len(sample) - 1 and _is_title_row(sample[start], sample[start + 1 :], delimiter):
        start += 1
    for row in sample[:start]:
        into.skip(listing.TITLE, delimiter.join(row))
    if not sample:
        return ""
    header = [] if header_at is None else sample[header_at]
    chosen = columns.choose(text.name, header, sample[start:], choice)
    take_rows(chain(sample[start:], rows), header, chosen, into)
    return chosen.describe(header)


def take_rows(rows: Iterable[Row], header: Row, chosen: columns.Columns, into: Listing) -> None:
    def entries() -> Iterator[tuple[str, str]]:
        for row, following in pairwise(chain(rows, [[]])):
            word, score = cell(row, chosen.words), cell(row, chosen.scores)
            # A header comes again in files joined end to end.
            if row == header or (not following and word in _TOTALS and score):
                into.skip(listing.TITLE, " ".join(row))
            else:
                into.define(word, cell(row, chosen.definitions), cell(row, chosen.parts))
                usable = is_number(score)
                into.unscored += chosen.scores is not None and not usable
                yield word, score if usable else ""

    into.ranked = chosen.ranked
    into.add(entries())


def _header_at(text: Text, rows: Sequence[Row]) -> int | None:
    """The last header-like row before the data: titles and notes may stand above it."""
    found = None
    for place, row in enumerate(rows[:20]):
        if columns.is_header(row, rows[place + 1 : place + 100], text.suffix in (".csv", ".tsv")):
            found = place
            if any(title.lower() in columns.WORD_HEADERS for title in row):
                break
        elif sum(map(bool, row)) > 1 and not is_title(row[0]) and not row[0].endswith(":"):
            break
    return found


def _is_title_row(row: Row, below: Sequence[Row], delimiter: str) -> bool:
    filled = [value for value in row if value]
    if len(filled) > 1:
        return False
    header_of_counts = delimiter == SPACES and any(word in columns.WORD_HEADERS for word in filled[0].lower().split())
    return header_of_counts or is_title(filled[0]) or (" " in filled[0] and bool(columns.numeric_columns(below)))


def _split(lines: Iterable[str], delimiter: str) -> Iterator[list[str]]:
    for line in lines:
        if delimiter != SPACES:
            try:
                yield from csv.reader([line], delimiter=delimiter, skipinitialspace=True)
            except csv.Error:
                yield [line]
        elif len(line) < 200 and (found := _COUNTED.fullmatch(" ".join(line.split()))):
            yield [*re.findall(r"[^\s):]+", found[1]), found[2], *re.findall(r"[^\s():=]+", found[3])]
        else:
            yield [line]


def _rows(text: Text, delimiter: str, into: Listing) -> Iterator[list[str]]:
    """Rows with something in them. A quoted cell may run over several lines."""
    lines = enumerate(text.lines(), 1)
    for number, line in lines:
        numbering_header = delimiter != SPACES and line.startswith("#" + delimiter)
        if is_comment(line) and not numbering_header:
            into.skip(listing.COMMENT, line)
            continue
        opens_cell = '"' in line and re.search(rf'(^|{re.escape(delimiter)})\s*"([^"]|"")*$', line)
        while opens_cell and line.count('"') % 2:
            following = next(lines, None)
            if following is None or len(line) > 100_000:
                raise InputError.of(
                    "bad_file",
                    "{file} opens a quote on line {number} and never closes it.",
                    file=text.name,
                    number=number,
                )
            line += " " + following[1]
        row = [value.strip() for value in next(_split([line], delimiter), [])]
        if any(row):
            yield row
        else:
            into.skip(listing.EMPTY_LINE)
