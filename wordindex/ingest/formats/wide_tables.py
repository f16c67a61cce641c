"""Tables with a row or a column for each puzzle of a book. They are read as if each word had its title beside it."""

import csv
import re
from collections.abc import Sequence
from itertools import dropwhile, takewhile

from wordindex.core.skipped_lines import TITLE
from wordindex.ingest.formats import columns
from wordindex.ingest.formats.columns import NamedColumns, Row, Sample, cell
from wordindex.ingest.formats.decoding import Source
from wordindex.ingest.formats.lines import mostly
from wordindex.ingest.formats.listing import Listing
from wordindex.ingest.formats.tables import DELIMITERS, TITLE_ROWS, take_rows

_WORDS = re.compile(r"(?i)words?[ _#]*\d*")
_FEWEST_COLUMNS = 3  # Two could be words and their translations.
_Line = tuple[int, Row]


def read_lines_if_wide(source: Source, lines: Sequence[str], into: Listing) -> str | None:
    """Returns the format, if it was such a table. Its rows differ in length, so the commonest delimiter is taken."""
    delimiter = max(DELIMITERS, key="".join(lines).count)
    cells = [next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)) for line in lines]
    was_read = read_if_wide(source, cells, into, source.is_spreadsheet or delimiter == "\t")
    return ("tsv" if delimiter == "\t" else "csv") if was_read else None


def read_if_wide(source: Source, cells: Sequence[Row], into: Listing, is_spreadsheet: bool = True) -> bool:
    """Returns whether it was such a table. With no header to say so, only a book's spreadsheet is taken for one."""
    rows = [(line, [value.strip() for value in row]) for line, row in enumerate(cells, 1) if "".join(row).strip()]
    may_lack_a_header = into.groups is not None and is_spreadsheet
    found = _under_a_header(rows) or (_under_capitals(rows) if may_lack_a_header else [])
    titled = [(line, [title, word]) for line, (title, word) in found if word]
    if titled:
        first = min(line for line, _ in titled)
        for into.line, row in takewhile(lambda each: each[0] < first, rows):
            into.skip(TITLE, ", ".join(filter(None, row)))
        take_rows(source, ["Title", "Word"], iter(titled), NamedColumns(words="Word"), into, is_short=True)
    return bool(titled)


def _under_a_header(rows: Sequence[_Line]) -> list[_Line]:
    """Such as `Title, Word 1, Word 2`, or `Title, Words` above longer rows."""
    for place, (_, header) in enumerate(rows[: TITLE_ROWS + 1]):
        table = Sample([row for _, row in rows[place + 1 :]], header)
        words = [at for at, name in enumerate(table.names) if _WORDS.fullmatch(name)]
        if words and not any(header[words[-1] + 1 :]) and table.names[words[-1]] == "words":
            words += range(words[-1] + 1, len(table.values))
        titles = table.titled(columns.TITLE_HEADERS)
        if titles and len(words) > 1:
            return [(line, [cell(row, titles[0]), cell(row, at)]) for line, row in rows[place + 1 :] for at in words]
    return []


def _under_capitals(rows: Sequence[_Line]) -> list[_Line]:
    """The titles are the first row or the first column. A few lone cells may stand above the table."""
    rows = [*dropwhile(lambda each: sum(map(bool, each[1])) == 1, rows[:TITLE_ROWS]), *rows[TITLE_ROWS:]]
    table = [row for _, row in rows]
    if len(table) < 2 or sum(map(bool, table[0])) < _FEWEST_COLUMNS or not _has_only_words(table):
        return []
    if _are_titles(table[0], [word for row in table[1:] for word in row]):
        every = range(max(map(len, table)))  # A column with no title goes on from the one before.
        return [(line, [cell(table[0], at), cell(row, at)]) for at in every for line, row in rows[1:]]
    if _are_titles([row[0] for row in table], [word for row in table for word in row[1:]]):
        return [(line, [row[0], word]) for line, row in rows for word in row[1:]]
    return []


def _has_only_words(rows: Sequence[Row]) -> bool:
    """Titles in the first column may be phrases. Elsewhere those would be clues."""
    table = Sample(rows)
    are_words = len(table.wordy()) == len(list(filter(None, table.values))) and table.prose in ([], [0])
    return are_words and columns.header_at(rows, NamedColumns(), is_a_table=True) is None


def _are_titles(titles: Row, words: Sequence[str]) -> bool:
    """Only their capitals tell them from the words."""
    filled = list(filter(None, titles))
    return (
        len(filled) > 1
        and all(title[0].isupper() for title in filled)
        and mostly(str.islower, list(filter(None, words)))
    )
