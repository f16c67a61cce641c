"""The sheets of an .xlsx, .xls or .ods file, as rows of text."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from wordindex.core import limits
from wordindex.ingest.formats.columns import Row
from wordindex.ingest.formats.decoding import Source
from wordindex.ingest.formats.numbers import number_text

_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_TWO_LETTERS = re.compile(r"[^\W\d_]{2}")
# A cell that has contents, such as <c r="B7" t="s">. One that has only a style is closed at once.
_XLSX_CELL = re.compile(rb"""<(?:\w+:)?c\s(?:[^<>]*\s)?r=["']([A-Z]{1,3})(\d{1,9})["'][^<>]*(?<!/)>(?!</)""")
_ODS_TAG = re.compile(rb"<table:(table-row|(?:covered-)?table-cell)([\s/][^<>]*)?>")
_ODS_REPEATS = re.compile(rb"""number-(?:rows|columns)-repeated=["'](\d{1,12})""")
Place = tuple[int, int]  # A cell's row and column.


class Sheet(NamedTuple):
    name: str
    rows: Iterator[Row]


def is_workbook(source: Source) -> bool:
    return source.raw.startswith(_STARTS)


def sheets_with_words(source: Source) -> Iterator[Sheet]:
    """The visible ones, in order."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum  # Few lists are workbooks.

    try:
        if source.raw.startswith(b"PK"):
            _check_archive(source)
        book = CalamineWorkbook.from_filelike(io.BytesIO(source.raw))
        for name in [each.name for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible]:
            sheet = book.get_sheet_by_name(name)
            _check_area(source, sheet.height, sheet.width)
            cells = sheet.to_python()
            if any(isinstance(value, str) and _TWO_LETTERS.search(value) for row in cells for value in row):
                yield Sheet(name, (list(map(_text, row)) for row in cells))
    except (CalamineError, zipfile.BadZipFile, zlib.error, RuntimeError):  # The last is for a locked archive.
        raise source.refusal("binary_file", "is an archive or a document, not a workbook; save it as text.") from None


def _text(value: object) -> str:
    if isinstance(value, float):
        return number_text(value)
    return value if isinstance(value, str) else str(value).lower()  # The words true and false have become values.


def _check_archive(source: Source) -> None:
    """Loading a sheet takes room for every cell between its first and last, so those are found beforehand."""
    archive = zipfile.ZipFile(io.BytesIO(source.raw))
    size = sum(part.file_size for part in archive.infolist())
    limits.check(size, limits.UNPACKED_BYTES, source.name, "bytes, unpacked")
    for name in archive.namelist():
        if name == "content.xml":
            for sheet in re.split(rb"</table:table>", archive.read(name)):
                _check_area(source, *_span(_ods_places(sheet)))
        elif name.endswith(".xml"):
            _check_area(source, *_span(_xlsx_places(archive.read(name))))


def _check_area(source: Source, rows: int, columns: int) -> None:
    if rows * columns > limits.WORKSHEET_CELLS:
        template = "has a sheet that spans {rows:,} rows and {columns:,} columns; the limit is {limit:,} cells. "
        template += "Clear any stray cell far from the words, or save them as CSV."
        raise source.refusal("too_large", template, rows=rows, columns=columns, limit=limits.WORKSHEET_CELLS)


def _span(places: Iterable[Place]) -> tuple[int, int]:
    """The height and width of the rectangle around these cells."""
    rows, columns = set(), set()
    for row, column in places:
        rows.add(row)
        columns.add(column)
    return (max(rows) - min(rows) + 1, max(columns) - min(columns) + 1) if rows else (0, 0)


def _xlsx_places(xml: bytes) -> Iterator[Place]:
    for found in _XLSX_CELL.finditer(xml):
        column = 0
        for letter in found[1]:
            column = 26 * column + letter - ord("A") + 1
        yield int(found[2]), column


def _ods_places(xml: bytes) -> Iterator[Place]:
    """Cells have no addresses here. A row or a cell says how often it is repeated, and gives its two far corners."""
    first_row = next_row = column = 0
    for found in _ODS_TAG.finditer(xml):
        tag, attributes = found[1], found[2] or b""
        repeats = int(given[1]) if (given := _ODS_REPEATS.search(attributes)) else 1
        if tag == b"table-row":
            first_row, next_row, column = next_row, next_row + repeats, 0
        else:
            if b"value" in attributes or b"formula" in attributes:
                yield from ((first_row, column), (next_row - 1, column + repeats - 1))
            column += repeats
