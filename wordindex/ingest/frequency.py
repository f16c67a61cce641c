"""How common each word is, from `wordfreq`. Only code that writes an index imports this."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import repeat
from statistics import mean

import wordfreq

from wordindex import data
from wordindex.languages import LANGUAGES, Language
from wordindex.letters import lower

_FAMILIAR_PHRASE = 3.5


@lru_cache(maxsize=2)
def _zipf_table(code: str, size: str = "best") -> dict[str, float]:
    # One dictionary: `zipf_frequency` would tokenise every word, at fifty times the cost.
    table: dict[str, float] = {}
    for centibels, words in enumerate(wordfreq.get_frequency_list(code, size)):
        table.update(zip(words, repeat((900 - centibels) / 100)))
    return table


def _tokens(spellings: Sequence[str], language: Language) -> list[str]:
    return lower("\n".join(spellings), language).casefold().split("\n")


def frequencies(spellings: Sequence[str], language: Language) -> list[float]:
    """Zipf values, 0 for a word that `wordfreq` has not seen."""
    table = _zipf_table(language.code)
    corrected = _corrections() if language.code == "en" else {}
    return [
        corrected.get(spelling) or table.get(token) or (0.0 if token.isalpha() else _of_phrase(token, table))
        for spelling, token in zip(spellings, _tokens(spellings, language), strict=True)
    ]


@cache
def _corrections() -> dict[str, float]:
    """`wordfreq` ignores case, and knows no phrases."""
    return data.frequency_table(data.NAMESAKES) | data.frequency_table(data.PHRASES)


def _of_phrase(phrase: str, table: dict[str, float]) -> float:
    """A guess: well below its rarest word, and never among the commonest entries."""
    rarest = min((table.get(word, 0.0) for word in re.findall(r"[\w']+", phrase)), default=0.0)
    return round(min(max(rarest - 1.5, 0.0), _FAMILIAR_PHRASE), 2)


def likelier_language(sample: Sequence[str], common_words: int, language: Language) -> Language | None:
    """Another language, if the sample plainly is in it. `common_words` counts the list's words of Zipf 5 or more."""
    if len(sample) < 5 or common_words > 700 or mean(map(bool, frequencies(sample, language))) > 0.95:
        return None

    def fit(other: Language) -> float:
        table = _zipf_table.__wrapped__(other.code, "small")
        return sum(table.get(token, 0.0) for token in _tokens(sample, other))

    fits = {other: fit(other) for other in LANGUAGES.values()}
    best = max(fits, key=fits.__getitem__)
    return best if fits[best] > 2 * fits[language] + 10 else None
