"""Counts and scores as spreadsheets in different countries write them: 1,234.5, 1.234,5 or 1 234,5."""

import re
from collections.abc import Iterable

NUMBER = r"[-+]?(?:\d[\d.,'’\u00a0\u202f]*|[.,]\d+)(?:[eE][-+]?\d+)? ?%?"
_NUMBER = re.compile(rf"{NUMBER}|\d{{1,3}}(?: \d{{3}})+(?:[.,]\d+)?")
_EITHER_WAY = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}")
_DECORATION = str.maketrans("", "", "'’\u00a0\u202f %")


def is_number(text: str) -> bool:
    return _NUMBER.fullmatch(text) is not None


class NumberStyle:
    """Learns a column's decimal mark from all its values, since `1,234` alone does not tell."""

    def __init__(self) -> None:
        self.varied = False
        self._first = ""
        self._decimal = ""
        self._grouped = self._whole = False
        self._either_way: str | None = None

    def observe(self, scores: Iterable[str]) -> None:
        for score in filter(None, scores):
            self._first = self._first or score
            self.varied |= score != self._first
            if score.isdigit():
                self._whole = True
            elif _EITHER_WAY.fullmatch(score):
                self._either_way = score
            elif marks := re.findall("[.,]", score):
                if marks.count(marks[-1]) > 1:
                    self._grouped = True
                else:
                    self._decimal = self._decimal or marks[-1]

    @property
    def doubtful(self) -> str | None:
        """A value taken as thousands, where taking it as a fraction would change the order."""
        return self._either_way if self._whole and not self._decimal and not self._grouped else None

    def value(self, score: str, ranked: bool) -> float | None:
        """Greater is better."""
        digits = score.translate(_DECORATION)
        for mark in ".,":
            digits = digits.replace(mark, "." if mark == self._decimal else "")
        try:
            return -float(digits) if ranked else float(digits)
        except ValueError:
            return None
