"""Hints for one word: its first letter, then its first half, then the word."""

from wordindex.core.letters import fold, upper
from wordindex.lexicon.decency import Decency
from wordindex.lexicon.lexicon import Lexicon


def word_hints(spelling: str, lexicon: Lexicon) -> list[str]:
    word = fold(spelling, lexicon.language)
    half = lexicon.kept(Decency).start_of(word, (len(word) + 1) // 2) if len(word) > 2 else word[0]
    starts = [f"It starts with {upper(start, lexicon.language)}." for start in (word[0], half)]
    return [*starts, f'The word is "{spelling}".']
