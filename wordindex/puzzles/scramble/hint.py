"""A hint for a scramble: its word's first letter, then its first half, then the word."""

from wordindex.core.letters import letters_of
from wordindex.core.messages import Message
from wordindex.lexicon.lexicon import Lexicon
from wordindex.lexicon.vocabulary import Vocabulary, readers_of
from wordindex.puzzles.scramble.check import solution_of
from wordindex.puzzles.scramble.options import HintScramble
from wordindex.solving.checking import Hint, hint_at
from wordindex.solving.word_hints import word_hints
from wordindex.store.model import RUDE


def hint(lexicon: Lexicon, scrambled: str, options: HintScramble) -> Hint:
    return hint_at(options["level"], _hints(lexicon, letters_of(scrambled, lexicon.language, "scrambled"), options))


def _hints(lexicon: Lexicon, letters: str, options: HintScramble) -> list[str] | Message:
    vocabulary = Vocabulary(lexicon, readers_of(lexicon, options))
    word, spelling = solution_of(letters, lexicon, options), options["solution"]
    if not word:
        entries = [entry for entry in lexicon.anagrams(letters) if entry.rude != RUDE]
        if not entries:
            return Message("no_word", "No word of the index has those letters[; give the setter's as <solution>].")
        likeliest = next(filter(vocabulary.may_call_for, entries), entries[0])
        word, spelling = likeliest.letters, likeliest.spelling
    return word_hints(spelling or word, lexicon)
