"""Writing CSV that a spreadsheet shows as it is, and that ingest reads back."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence

from wordindex.ingest.formats.numbers import number_text

_FORMULA_STARTS = ("=", "+", "-", "@")


def as_csv(rows: Iterable[Sequence[str | float | None]]) -> Iterator[str]:
    for row in rows:
        line = io.StringIO()
        csv.writer(line, lineterminator="").writerow(map(_cell, row))
        yield line.getvalue()


def as_it_was(cell: str) -> str:
    """Without the apostrophe that keeps a spreadsheet from taking it for a formula."""
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(_FORMULA_STARTS) else cell


def _cell(value: str | float | None) -> str:
    if isinstance(value, str):
        return f"'{value}" if value.startswith(_FORMULA_STARTS) else value
    return "" if value is None else number_text(value)
