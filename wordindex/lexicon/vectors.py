"""Word vectors: words that are used alike point the same way. Import this only when meaning is asked for.

Words are in small letters. A name, such as paris, is among them.
"""

from collections.abc import Iterable
from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray

from wordindex import data

SAME = 1000  # The similarity of a word to itself. Unrelated words are near 0.
UNKNOWN_ROW = -1
_PIECE = 1_024  # Rows.

Floats = NDArray[np.float32]
Integers = NDArray[np.int64]


class Vectors:
    def __init__(self) -> None:
        self._table = np.asarray(np.load(data.VECTORS, mmap_mode="r"))

    @cached_property
    def words(self) -> list[str]:
        return data.VECTOR_WORDS.read_text(encoding="utf-8").split()

    @cached_property
    def _row_of(self) -> dict[str, int]:
        return dict(zip(self.words, range(len(self.words)), strict=True))

    def __contains__(self, word: str) -> bool:
        return word in self._row_of

    def of(self, words: Iterable[str]) -> Floats:
        """A row of length 1 for each word, or of zeros if it is unknown."""
        return unit(self._stored(words).astype(np.float32))

    def at(self, rows: NDArray[np.uint16]) -> Floats:
        """As `of`, by the words' places."""
        return unit(self._table[rows].astype(np.float32))

    def cosines(self, directions: Floats) -> Floats:
        """For each of some vectors of length 1, its cosine with every word. Done in pieces, it needs little memory."""
        pieces = (
            self._table[first : first + _PIECE].astype(np.float32) for first in range(0, len(self._table), _PIECE)
        )
        return np.hstack([directions @ piece.T / np.sqrt(np.einsum("ij,ij->i", piece, piece)) for piece in pieces])

    def similarities(self, word: str, others: Iterable[str]) -> Integers:
        """The cosine with each of `others` in thousandths, or 0 if either word is unknown. See `table`."""
        found: Integers = self.table([word], others)[0]
        return found

    def table(self, words: Iterable[str], others: Iterable[str]) -> Integers:
        """A row of similarities for each of `words`. They are the same on every machine, so a maker may use them.

        The stored numbers are small integers, whose sums and products are exact in any order. The one square root and
        the one division are rounded as IEEE 754 lays down.
        """
        rows, columns = self._stored(words).astype(np.float64), self._stored(others).astype(np.float64)
        lengths = np.sqrt(np.outer((rows * rows).sum(axis=1), (columns * columns).sum(axis=1)))
        rounded: Integers = np.rint(SAME * (rows @ columns.T) / np.maximum(lengths, 1)).astype(np.int64)
        return rounded

    def _stored(self, words: Iterable[str]) -> NDArray[np.int8]:
        rows = np.array([self._row_of.get(word, UNKNOWN_ROW) for word in words], np.int64)
        stored: NDArray[np.int8] = self._table[rows]
        stored[rows == UNKNOWN_ROW] = 0
        return stored


def unit(rows: Floats) -> Floats:
    """Each row at length 1. A row of zeros stays so."""
    lengths = np.sqrt(np.einsum("...i,...i", rows, rows))[..., None]
    scaled: Floats = np.divide(rows, lengths, out=np.zeros_like(rows), where=lengths > 0)
    return scaled


english_vectors = cache(Vectors)
