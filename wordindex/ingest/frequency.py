"""How common each word is, from `wordfreq`. Only code that writes an index imports this."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import takewhile
from statistics import mean

import wordfreq.tokens

from wordindex import data
from wordindex.core.languages import LANGUAGES, Language
from wordindex.ingest.formats.listing import Listing
from wordindex.ingest.formats.zipf import small_table, tokens, zipf_table

_FAMILIAR_PHRASE = 3.5
_BELOW_RAREST_PART = 1.5
_FEWEST_TO_TELL = 5
_OWN_COMMON_WORDS = 700  # A list that has so many of a language's commonest words is in that language.


def frequencies(spellings: Sequence[str], language: Language) -> list[float]:
    """Zipf values, 0 for a word that `wordfreq` has not seen."""
    if not language.is_known:
        return [0.0] * len(spellings)
    table = zipf_table(language.code)
    corrected = _corrections(with_phrases=not "".join(spellings).isalpha()) if language.code == "en" else {}
    return [
        corrected.get(spelling) or table.get(token) or (0.0 if token.isalpha() else _of_parts(token, table, language))
        for spelling, token in zip(spellings, tokens(spellings, language), strict=True)
    ]


@cache
def _corrections(with_phrases: bool) -> dict[str, float]:
    """`wordfreq` ignores case, and knows no phrases. Theirs is a long table, which plain words can do without."""
    return data.frequency_table(data.NAMESAKES) | (data.frequency_table(data.PHRASES) if with_phrases else {})


def _of_parts(entry: str, table: dict[str, float], language: Language) -> float:
    """`wordfreq` cuts an entry at its spaces and hyphens, and at such an apostrophe as c'est has."""
    parts = wordfreq.tokens.tokenize(entry, language.code) if "'" in entry else re.findall(r"\w+", entry)
    rarest = min((table.get(part, 0.0) for part in parts), default=0.0)
    if "'" in entry and not re.search("[ -]", entry):
        return rarest  # The rarer part of c'est all but settles its frequency.
    guess = round(max(rarest - _BELOW_RAREST_PART, 0.0), 2)
    # Rare phrases are made of common words, and so are English compounds such as has-been. But in other languages
    # some of the commonest words have a hyphen: peut-être, что-то.
    return min(guess, _FAMILIAR_PHRASE) if " " in entry or language.code == "en" else guess


def likelier_language(listing: Listing) -> Language | None:
    """Another language than it was read in, if the list plainly is in it."""
    language = listing.language
    if not language.is_known or listing.count < _FEWEST_TO_TELL:
        return None
    commonest = set(takewhile(lambda word: zipf_table(language.code)[word] >= 5, zipf_table(language.code)))
    if sum(len(commonest.intersection(block)) for block, _ in listing.blocks()) > _OWN_COMMON_WORDS:
        return None
    sample = listing.sample()
    if mean(map(bool, frequencies(sample, language))) > 0.95:
        return None

    def fit(other: Language) -> float:
        table = small_table(other.code)
        return sum(table.get(token, 0.0) for token in tokens(sample, other))

    fits = {other: fit(other) for other in LANGUAGES.values() if other.is_known}
    best = max(fits, key=fits.__getitem__)
    return best if fits[best] > 2 * fits[language] + 10 else None
