"""Writing CSV that a spreadsheet shows as it is, and that ingest reads back."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence

from wordindex.formats.numbers import number_text


def as_csv(rows: Iterable[Sequence[str | float | None]]) -> Iterator[str]:
    for row in rows:
        line = io.StringIO()
        csv.writer(line, lineterminator="").writerow(map(_cell, row))
        yield line.getvalue()


def _cell(value: str | float | None) -> str:
    if isinstance(value, str):
        return f"'{value}" if value.startswith(("=", "+", "-", "@")) else value
    return "" if value is None else number_text(value)
