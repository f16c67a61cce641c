"""`wordfreq`'s tables, each as one dictionary of Zipf values."""

import unicodedata
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import repeat

import wordfreq
import wordfreq.preprocess

from wordindex.core.languages import Language


@lru_cache(maxsize=2)
def zipf_table(code: str) -> dict[str, float]:
    return _read_table(code, "best")


@cache
def small_table(code: str) -> dict[str, float]:
    """Telling a list's language takes every language's table, so they are all kept."""
    return _read_table(code, "small")


def _read_table(code: str, size: str) -> dict[str, float]:
    # One dictionary: `zipf_frequency` would tokenise every word, at fifty times the cost.
    table: dict[str, float] = {}
    for centibels, words in enumerate(wordfreq.get_frequency_list(code, size)):
        table.update(zip(words, repeat((900 - centibels) / 100)))
    return table


def tokens(spellings: Sequence[str], language: Language) -> list[str]:
    """As `wordfreq` writes them. It leaves a ligature such as ĳ alone, but its texts spell that out."""
    text = unicodedata.normalize("NFKC", "\n".join(spellings)).replace("ʼ", "'").replace("’", "'")
    return wordfreq.preprocess.preprocess_text(text, language.code).split("\n")  # type: ignore[arg-type]
