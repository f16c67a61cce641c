"""Writing CSV that a spreadsheet shows as it is, and that ingest reads back."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence


def as_csv(rows: Iterable[Sequence[str | float | None]]) -> Iterator[str]:
    for row in rows:
        line = io.StringIO()
        csv.writer(line, lineterminator="").writerow(map(_cell, row))
        yield line.getvalue()


def _cell(value: str | float | None) -> str:
    if isinstance(value, str):
        return f"'{value}" if value.startswith(("=", "+", "-", "@")) else value
    if value is None:
        return ""
    # Never three decimals, which could be read back as thousands.
    text = f"{value:.15g}"
    return f"{text}0" if len(text.partition(".")[2]) == 3 and "e" not in text else text
