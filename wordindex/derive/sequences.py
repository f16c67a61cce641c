"""Make en/sequences.bin from Debian's `pocketsphinx-en-us`: `python -m wordindex.derive.sequences`. Needs NumPy.

`wordindex.ranking.sequences` describes the table.
"""

import re
import shutil

import numpy as np

from wordindex import data
from wordindex.derive import sphinx
from wordindex.derive.sphinx import Array, Grams
from wordindex.ranking.sequences import ALIGNMENT, HEADER, SECTIONS, STEP, letters_of_token

WORDS = 2**16  # So that a word's number takes two bytes.
# A triple is dropped if backing off to its pair comes this near to it, in common logarithms.
NEAR_ENOUGH = 0.08


def vocabulary(spellings: list[str], singles: Grams) -> list[int]:
    """The model's numbers of the words that are kept, in the table's order."""
    plain = [number for number, spelling in enumerate(spellings) if re.fullmatch("[a-z']+", spelling)]
    common = sorted(plain, key=lambda number: -singles.probability[number])[: WORDS - 2]
    kept = [*common, spellings.index("<s>"), spellings.index("</s>")]
    return sorted(kept, key=lambda number: (letters_of_token(spellings[number]), spellings[number]))


def renumbered(grams: Grams, numbers: Array) -> Grams:
    words = numbers[grams.words]
    kept = np.flatnonzero((words >= 0).all(axis=1))
    order = kept[np.lexsort(words[kept].T[::-1])]
    return Grams(words[order], grams.probability[order], grams.backoff[order])


def pair_keys(words: Array) -> Array:
    keys: Array = words[:, 0] * WORDS + words[:, 1]
    return keys


def costs(logarithms: Array, lowest: int, highest: int) -> Array:
    rounded: Array = np.round(-100 * logarithms / STEP).clip(lowest, highest)
    return rounded


def sections() -> dict[str, Array]:
    spellings, *model = sphinx.read_model()
    kept = vocabulary(spellings, model[0])
    numbers = np.full(len(spellings), -1)
    numbers[kept] = np.arange(len(kept))
    singles, pairs, triples = (renumbered(grams, numbers) for grams in model)
    keys = pair_keys(pairs.words)
    heads, tails = (np.searchsorted(keys, pair_keys(words)) for words in (triples.words[:, :2], triples.words[:, 1:]))
    contexts = np.unique(heads)
    telling = abs(pairs.backoff[heads] + pairs.probability[tails] - triples.probability) > NEAR_ENOUGH
    every_word = np.arange(len(kept) + 1)
    return {
        "spellings": np.frombuffer(" ".join(spellings[number] for number in kept).encode(), np.uint8),
        "word_costs": costs(singles.probability, 0, 255),
        "word_backoffs": costs(singles.backoff, -128, 127),
        "pair_starts": np.searchsorted(pairs.words[:, 0], every_word),
        "pair_words": pairs.words[:, 1],
        "pair_costs": costs(pairs.probability, 0, 255),
        "context_starts": np.searchsorted(pairs.words[contexts, 0], every_word),
        "context_words": pairs.words[contexts, 1],
        "context_backoffs": costs(pairs.backoff[contexts], -128, 127),
        "triple_starts": np.searchsorted(heads[telling], [*contexts, len(keys)]),
        "triple_words": triples.words[telling, 2],
        "triple_costs": costs(triples.probability[telling], 0, 255),
    }


if __name__ == "__main__":
    arrays = sections()
    packed = [arrays[name].astype(f"<{kind}").tobytes() for name, kind in SECTIONS.items()]
    padded = [section + bytes(-len(section) % ALIGNMENT) for section in packed]
    data.SEQUENCES.write_bytes(HEADER.pack(*map(len, packed)) + b"".join(padded))
    shutil.copyfile(sphinx.COPYRIGHT, data.FOLDER / "Sphinx-copyright.txt")
