"""Which language a few words are in, by how common they are in each. Importing this takes a third of a second."""

from collections.abc import Iterable

from wordindex.core.languages import LANGUAGES, Language
from wordindex.core.letters import words_of
from wordindex.ingest.formats.zipf import small_table, tokens

_WORDS_TRIED = 300
# In Zipf, added up over the words. One foreign word that the own language lacks scores about 5.
_PLAIN_LEAD, _TIMES_BETTER = 5.0, 1.5
_NEARLY_BEST = 0.85


def plain_language(entries: Iterable[str], usual: Language) -> Language:
    """The usual one, unless the entries are plainly in another."""
    fits = _fits(tuple(entries)[:_WORDS_TRIED])
    best = max(fits, key=fits.__getitem__)
    return best if usual.is_known and fits[best] > _TIMES_BETTER * fits[usual] + _PLAIN_LEAD else usual


def could_be_in(entries: Iterable[str], language: Language) -> bool:
    fits = _fits(tuple(entries)[:_WORDS_TRIED])
    return language.is_known and fits[language] >= _NEARLY_BEST * max(fits.values())


def are_in_two_languages(first: Iterable[str], second: Iterable[str]) -> bool:
    """Neither could be in the language that suits the other best."""
    one, other = (_fits(tuple(side)[:_WORDS_TRIED]) for side in (first, second))
    best, others_best = (max(fits, key=fits.__getitem__) for fits in (one, other))
    return one[others_best] < _NEARLY_BEST * one[best] and other[best] < _NEARLY_BEST * other[others_best]


def _fits(entries: tuple[str, ...]) -> dict[Language, float]:
    """An article counts once, or `la` would outweigh the nouns."""
    words = list({word: None for entry in entries for word in words_of(entry.replace("'", " ").strip(",;."))})
    known = [language for language in LANGUAGES.values() if language.is_known]
    return {each: sum(small_table(each.code).get(token, 0.0) for token in tokens(words, each)) for each in known}
