"""Reading the trigram model and the pronunciations in Debian's `pocketsphinx-en-us`. Needs NumPy.

The model is a bit-packed trie, keyed from an n-gram's last word backwards, in logarithms to base 1.0001.
"""

import math
import re
import struct
from collections import defaultdict
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

FOLDER = Path("/usr/share/pocketsphinx/model/en-us")
COPYRIGHT = Path("/usr/share/doc/pocketsphinx-en-us/copyright")
_HEADER = struct.Struct("<19sB3I4x")
_LEVELS = 2**16  # A probability is stored as its place in a table of this many.
Array = NDArray[Any]


class Grams(NamedTuple):
    """The n-grams of one order. Figures are common logarithms."""

    words: Array  # A row of word numbers for each.
    probability: Array
    backoff: Array


def read_model() -> tuple[list[str], Grams, Grams, Grams]:
    raw = (FOLDER / "en-us.lm.bin").read_bytes()
    _, _, size, pairs, triples = _HEADER.unpack_from(raw)
    scale = math.log10(1.0001)
    tables = np.frombuffer(raw, "<f4", 3 * _LEVELS, _HEADER.size).reshape(3, -1) * scale
    at = _HEADER.size + tables.size * 4
    single = np.frombuffer(raw, [("probability", "<f4"), ("backoff", "<f4"), ("child", "<u4")], size + 1, at)
    at += single.nbytes

    def records(count: int, *widths: int) -> list[Array]:
        nonlocal at
        length = ((count + 1) * sum(widths) + 7) // 8 + 8
        bits = np.unpackbits(np.frombuffer(raw, np.uint8, length, at), bitorder="little")
        at += length
        fields = np.split(bits[: (count + 1) * sum(widths)].reshape(count + 1, -1), np.cumsum(widths)[:-1], axis=1)
        return [field @ (1 << np.arange(field.shape[1])) for field in fields]

    before, backoff, probability, child = records(pairs, size.bit_length(), 16, 16, triples.bit_length())
    first, last_probability = records(triples, size.bit_length(), 16)
    pairs = int(single["child"][-1])  # The header counts a few too many.
    two = np.column_stack([before[:pairs], np.repeat(np.arange(size), np.diff(single["child"]))])
    tails = np.repeat(two, np.diff(child[: pairs + 1]), axis=0)
    triples = len(tails)
    return (
        raw[at + 4 :].decode().split("\0")[:size],
        Grams(np.arange(size)[:, None], single["probability"][:-1] * scale, single["backoff"][:-1] * scale),
        Grams(two, tables[0][probability[:pairs]], tables[1][backoff[:pairs]]),
        Grams(np.column_stack([first[:triples], tails]), tables[2][last_probability[:triples]], np.zeros(triples)),
    )


def read_pronunciations() -> dict[str, list[list[str]]]:
    """Each word's pronunciations in ARPAbet, the usual one first."""
    pronunciations = defaultdict(list)
    for line in (FOLDER / "cmudict-en-us.dict").read_text(encoding="utf-8").splitlines():
        word, *sounds = line.split()
        pronunciations[re.sub(r"\(\d\)$", "", word)].append(sounds)
    return pronunciations
