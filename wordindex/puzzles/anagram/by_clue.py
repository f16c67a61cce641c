"""A rack's anagrams in order of their fit to a clue."""

from collections.abc import Iterator
from itertools import chain, islice
from statistics import mean
from typing import NamedTuple

from wordindex import limits
from wordindex.letters import fold, words_of
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import Message
from wordindex.puzzles.anagram.rack import Anagram
from wordindex.ranking.clue.order import MEANINGS_GIVEN, clue_in, fits
from wordindex.store.model import RUDE, Entry

_PHRASES_JUDGED = 100  # Beside every single word. The limit has no say, so a longer list never reorders a shorter one.
_EACH_FURTHER_WORD = 2.5  # What a run of words loses, unless it is a known phrase.


class ByClue(NamedTuple):
    anagrams: Iterator[Anagram]
    meanings: list[str | None]
    notice: Message | None


def by_clue(lexicon: Lexicon, typed: str, likeliest_first: Iterator[Anagram]) -> ByClue:
    clue = clue_in(typed)
    judged = list(_leading(likeliest_first)) if clue else []
    if not clue or not judged:
        return ByClue(likeliest_first, [], None)
    parts = _entries(lexicon, judged)
    places = {entry: place for place, entry in enumerate(dict.fromkeys(chain(*parts)))}
    fitted = fits(lexicon, clue, list(places)) if places else None
    if fitted is None or isinstance(fitted, Message):
        return ByClue(chain(judged, likeliest_first), [], fitted)

    def rank(own: list[Entry]) -> tuple[bool, float]:
        score = mean(fitted.scores[places[entry]] for entry in own) if own else float("-inf")
        return any(entry.rude == RUDE for entry in own), _EACH_FURTHER_WORD * len(own) - score

    ranked = sorted(zip(judged, parts, strict=True), key=lambda pair: rank(pair[1]))
    meanings = [fitted.meaning(places[own[0]]) if len(own) == 1 else None for _, own in ranked[:MEANINGS_GIVEN]]
    return ByClue(chain((anagram for anagram, _ in ranked), likeliest_first), meanings, None)


def _leading(anagrams: Iterator[Anagram]) -> Iterator[Anagram]:
    phrases = 0
    for anagram in islice(anagrams, limits.CLUE_ANSWERS):
        yield anagram
        phrases += len(anagram) > 1
        if phrases == _PHRASES_JUDGED:
            return


def _entries(lexicon: Lexicon, anagrams: list[Anagram]) -> list[list[Entry]]:
    """For each anagram, the known phrase that it is, or else its words."""
    language = lexicon.language
    letters = {fold(text, language) for words in anagrams for text in [*words, "".join(words)]}
    stored = {entry.spelling: entry for entry in lexicon.stored(letters)}
    phrases = {tuple(words_of(spelling)): entry for spelling, entry in stored.items() if len(words_of(spelling)) > 1}
    return [
        [phrases[tuple(words)]] if tuple(words) in phrases else [stored[word] for word in words if word in stored]
        for words in anagrams
    ]
