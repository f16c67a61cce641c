"""Which of a made puzzle's many answers its printed key may list, and its hints on a screen call for."""

from wordindex.core.letters import fold
from wordindex.core.options import VocabularyOptions
from wordindex.lexicon.decency import Decency
from wordindex.lexicon.lexicon import Lexicon
from wordindex.lexicon.vocabulary import Vocabulary, readers_of


def fit_for_a_key(lexicon: Lexicon, options: VocabularyOptions, spellings: list[str]) -> list[str]:
    """A saved board may have been made for older readers, or before a word was hidden or marked as rude.

    A word that the index does not have at all stays, since the board may have been made on another index.
    """
    decency = lexicon.kept(Decency)
    letters = {spelling: fold(spelling, lexicon.language) for spelling in spellings if not decency.is_rude(spelling)}
    words = set(letters.values())
    if options["age"]:
        fit = set(Vocabulary(lexicon, readers_of(lexicon, options)).among(words))
    else:
        fit = (words - {entry.letters for entry in lexicon.stored(words)}).union(lexicon.offered(words))
    return [spelling for spelling, word in letters.items() if word in fit]
