"""A hint for a scramble: its word's first letter, then its first half, then the word."""

from wordindex.core.letters import fold, letters_of, upper
from wordindex.core.messages import Message
from wordindex.lexicon.decency import Decency
from wordindex.lexicon.lexicon import Lexicon
from wordindex.lexicon.vocabulary import Vocabulary, readers_of
from wordindex.puzzles.scramble.check import solution_of
from wordindex.puzzles.scramble.options import HintScramble
from wordindex.solving.checking import Hint, hint_at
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


def word_hints(spelling: str, lexicon: Lexicon) -> list[str]:
    word = fold(spelling, lexicon.language)
    half = lexicon.kept(Decency).start_of(word, (len(word) + 1) // 2) if len(word) > 2 else word[0]
    starts = [f"It starts with {upper(start, lexicon.language)}." for start in (word[0], half)]
    return [*starts, f'The word is "{spelling}".']
