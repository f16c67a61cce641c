"""Lists in rows and columns: CSV, TSV, workbooks, and counts before or after the word."""

import csv
import io
import re
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, pairwise

from wordindex import limits
from wordindex.formats import columns, listing
from wordindex.formats.columns import NamedColumns, Row, cell
from wordindex.formats.decoding import Source, Text
from wordindex.formats.lines import is_comment, is_title
from wordindex.formats.listing import Listing
from wordindex.formats.numbers import NUMBER, is_number

SAMPLE_ROWS = 1_000
DELIMITERS = "\t;|,"  # If several fit, the first is taken: a comma may be a decimal mark.
_COUNTED = re.compile(rf"((?:{NUMBER}[):]?\s+)*)(\D+?)((?:[\s:=]+\(?{NUMBER}\)?)*)")
_TOTALS = ("Total", "Totals", "Grand Total", "Grand total", "Sum")  # A spreadsheet's last row.


def delimiter_of(sample: Sequence[str], allowed: str = DELIMITERS) -> str | None:
    """Told from the lines of the commonest shape, since titles and stray lines have any. A tie goes to the last."""
    shapes = [tuple(map(line.count, allowed)) for line in sample]
    usual = max(reversed(shapes), key=shapes.count, default=None)
    sniffer = csv.Sniffer()
    sniffer.preferred = list(allowed)
    try:
        return sniffer.sniff(
            "\n".join([line for line, shape in zip(sample, shapes, strict=True) if shape == usual][:50]), allowed
        ).delimiter
    except csv.Error:
        return None


def delimited_rows(text: Text, delimiter: str) -> Iterator[list[str]]:
    rows = csv.reader(text.lines(), delimiter=delimiter, skipinitialspace=True)
    first_line = 1
    try:
        for row in rows:
            if row and row[-1].count("\n") > 1 and row[-1].endswith("\n"):
                raise csv.Error("a quote is never closed")
            yield row
            first_line = rows.line_num + 1
    except csv.Error as error:
        raise text.source.refusal(
            "bad_file", "is not valid CSV from line {line}: {cause}.", line=first_line, cause=str(error)
        ) from None


def counted_row(line: str) -> list[str]:
    found = _COUNTED.fullmatch(" ".join(line.split())) if len(line) < 200 else None
    return [*found[1].split(), found[2], *re.findall(r"[^\s():=]+", found[3])] if found else [line]


def workbook_rows(source: Source) -> Iterator[list[str]]:
    """Those of its first sheet that has any."""
    from python_calamine import CalamineError, CalamineWorkbook  # Few lists are workbooks.

    file = io.BytesIO(source.raw)
    try:
        size = sum(part.file_size for part in zipfile.ZipFile(file).infolist()) if zipfile.is_zipfile(file) else 0
        limits.check(size, limits.UNPACKED_BYTES, source.name, "bytes, unpacked")
        book = CalamineWorkbook.from_filelike(io.BytesIO(source.raw))
        rows = next(filter(None, (book.get_sheet_by_name(name).to_python() for name in book.sheet_names)), [])
    except (CalamineError, zipfile.BadZipFile):
        raise source.refusal(
            "binary_file", "is an archive or a document, and no workbook; save its words as text."
        ) from None
    # A spreadsheet turns the words true and false into values.
    return (
        [
            f"{value:.15g}"
            if isinstance(value, float)
            else str(value).lower()
            if isinstance(value, bool)
            else str(value)
            for value in row
        ]
        for row in rows
    )


def read_table(source: Source, cells: Iterable[Row], named: NamedColumns, into: Listing) -> str:
    """Returns a description of the columns used."""
    rows = _with_contents(cells, into)
    sample = list(islice(rows, SAMPLE_ROWS))
    if not sample:
        return ""
    header_at = columns.header_at(sample, named, source.suffix in (".csv", ".tsv") or source.raw.startswith(b"PK"))
    start = 0 if header_at is None else header_at + 1
    while start < len(sample) - 1 and _is_title_row(sample[start], sample[start + 1 :]):
        start += 1
    for row in sample[:start]:
        into.skip(listing.TITLE, ", ".join(filter(None, row)))
    header = [] if header_at is None else sample[header_at]
    return take_rows(chain(sample[start:], rows), header, columns.choose(source, header, sample[start:], named), into)


def take_rows(rows: Iterable[Row], header: Row, chosen: columns.Columns, into: Listing) -> str:
    def entries() -> Iterator[tuple[str, str]]:
        for row, following in pairwise(chain(rows, [[]])):
            word, score = cell(row, chosen.words), cell(row, chosen.scores)
            # A header comes again in files joined end to end.
            if row == header or (not following and word in _TOTALS and score):
                into.skip(listing.TITLE, " ".join(row))
            else:
                into.define(word, cell(row, chosen.definitions), cell(row, chosen.parts))
                into.unscored += chosen.scores is not None and not is_number(score)
                yield word, score if is_number(score) else ""

    into.ranked = chosen.ranked
    into.add(entries())
    return chosen.describe(header)


def _with_contents(rows: Iterable[Row], into: Listing) -> Iterator[Row]:
    """`#1,cat` is a row, but `# cat,dog` and `#cat` are comments."""
    for row in ([value.strip() for value in row] for row in rows):
        if not any(row):
            into.skip(listing.EMPTY_LINE)
        elif is_comment(row[0]) and (len(row) == 1 or " " in row[0][:3]):
            into.skip(listing.COMMENT, row[0])
        else:
            yield row


def _is_title_row(row: Row, below: Sequence[Row]) -> bool:
    first, *others = filter(None, row)
    return not others and (is_title(first) or (" " in first and bool(columns.numeric_columns(below))))
