"""Make en/vectors.npy and en/vector-words.txt: `python -m wordindex.derive.vectors FOLDER`. Needs spaCy.

The source is Explosion Vectors, which Explosion trained on OSCAR, Wikipedia, OpenSubtitles and WMT News Crawl and
released under CC0. They come in spaCy's English model en_core_web_lg 3.8.0 (MIT), which conda-forge has as
`spacy-model-en_core_web_lg`. FOLDER is that model's `en_core_web_lg-3.8.0`.
"""

import sys
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from spacy.vocab import Vocab

from wordindex import data
from wordindex.data import book
from wordindex.derive.english import zipf

RAREST = 2.3  # In Zipf. The word book's words are kept however rare they are.
SKIPPED = 2  # The leading principal components tell how common a word is, and not what it means.
DIMENSIONS = 160
LENGTH = 24  # Of a row before it is rounded. Small numbers compress well, and finer ones ranked clues no better.


def spellings(source: Vocab) -> dict[str, str]:
    """Each word in small letters, with the spelling whose vector it takes: a name's, if it is only a name."""
    common = {word for word in data.ENGLISH_WORDS.read_text(encoding="utf-8").split() if zipf(word) >= RAREST}
    in_book = {word for entry in book.headwords("en") for word in (entry.word, *entry.forms)}
    # Small letters sort after capitals, so a word replaces its namesake.
    return {word.lower(): word for word in sorted(common | in_book) if source.has_vector(word)}


def reduced(whole: NDArray[np.float64]) -> NDArray[np.int8]:
    centred = whole - whole.mean(axis=0)
    _, spread, axes = np.linalg.svd(centred, full_matrices=False)
    kept = slice(SKIPPED, SKIPPED + DIMENSIONS)
    # Evening out the components halfway lets the finer shades of meaning count.
    rows = centred @ axes[kept].T / np.sqrt(spread[kept])
    rounded: NDArray[np.int8] = np.round(LENGTH * rows / np.linalg.norm(rows, axis=1, keepdims=True)).astype(np.int8)
    return rounded


if __name__ == "__main__":
    vocabulary = Vocab().from_disk(Path(sys.argv[1]) / "vocab")
    chosen = dict(sorted(spellings(vocabulary).items()))
    np.save(data.VECTORS, reduced(np.array([vocabulary.get_vector(word) for word in chosen.values()], np.float64)))
    data.VECTOR_WORDS.write_bytes("".join(f"{word}\n" for word in chosen).encode())
