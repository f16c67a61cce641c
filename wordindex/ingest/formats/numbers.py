"""Counts and scores as spreadsheets in different countries write them: 1,234.5, 1.234,5 or 1 234,5."""

import re
from collections.abc import Collection

NUMBER = r"[-+]?(?:\d[\d.,'’\u00a0\u202f]*|[.,]\d+)(?:[eE][-+]?\d+)? ?%?"
is_number = re.compile(rf"{NUMBER}|\d{{1,3}}(?: \d{{3}})+(?:[.,]\d+)?").fullmatch
_EITHER_WAY = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}")


def decimal_mark(column: Collection[str]) -> str:
    """Told from all the values, since `1,234` alone may be either."""
    marks = (re.findall("[.,]", score) for score in column if not _EITHER_WAY.fullmatch(score))
    return next((own[-1] for own in marks if own and own.count(own[-1]) == 1), "")


def doubtful(column: Collection[str]) -> str | None:
    """A value taken as thousands, where taking it as a fraction would change the order."""
    marked = [score for score in column if re.search("[.,]", score)]
    return marked[0] if 0 < len(marked) < len(column) and all(map(_EITHER_WAY.fullmatch, marked)) else None


def value_of(score: str, decimal: str, sign: int) -> float | None:
    try:
        return sign * float(re.sub(rf"[^-+\deE{decimal}]", "", score).replace(",", "."))
    except ValueError:
        return None


def number_text(value: float) -> str:
    """Never with three decimals, which could be read back as thousands."""
    text = f"{value:.15g}"
    return f"{text}0" if len(text.partition(".")[2]) == 3 and "e" not in text else text
