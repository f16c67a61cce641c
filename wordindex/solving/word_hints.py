"""Hints for one word: its first letter, then its first half, then the word."""

from wordindex.core.languages import ENGLISH, Language
from wordindex.core.letters import fold, upper
from wordindex.lexicon.decency import Decency
from wordindex.lexicon.lexicon import Lexicon
from wordindex.lexicon.saying import say


def word_hints(spelling: str, lexicon: Lexicon, spoken: Language = ENGLISH) -> list[str]:
    """The commands speak English, and the player the puzzle's language."""
    word = fold(spelling, lexicon.language)
    half = lexicon.kept(Decency).start_of(word, (len(word) + 1) // 2) if len(word) > 2 else word[0]
    starts = [
        say(spoken, "It starts with {letters}.", letters=upper(each, lexicon.language)) for each in (word[0], half)
    ]
    return [*starts, say(spoken, 'The word is "{word}".', word=spelling)]
