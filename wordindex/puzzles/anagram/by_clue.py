"""A rack's anagrams in order of their fit to a clue."""

from collections.abc import Iterator
from itertools import chain, islice
from statistics import mean
from typing import NamedTuple

from wordindex.core import limits
from wordindex.core.letters import fold, words_of
from wordindex.core.messages import Message
from wordindex.lexicon.lexicon import Lexicon
from wordindex.puzzles.anagram.rack import Anagram
from wordindex.ranking.clue.order import MEANINGS_GIVEN, fits
from wordindex.store.model import RUDE, Entry

_PHRASES_JUDGED = 100  # Beside every single word. The limit has no say, so a longer list never reorders a shorter one.
_EACH_FURTHER_WORD = 2.5  # What a run of words loses, unless it is a known phrase.


class ByClue(NamedTuple):
    anagrams: Iterator[Anagram]
    meanings: list[str | None]
    notice: Message | None


def by_clue(lexicon: Lexicon, clue: str, likeliest_first: Iterator[Anagram], whole: Iterator[Anagram]) -> ByClue:
    """`whole` has the answers that are one entry each. They add names, phrases and the rude words, which come late."""
    others = {_words_in(anagram): anagram for anagram in islice(whole, limits.CLUE_ANSWERS)}
    usual = list(_leading(likeliest_first))
    for anagram in usual:
        others.pop(_words_in(anagram), None)
    judged = [*usual, *others.values()]
    parts = _entries(lexicon, judged)
    places = {entry: place for place, entry in enumerate(dict.fromkeys(chain(*parts)))}
    fitted = fits(lexicon, clue, list(places)) if places else None
    if fitted is None or isinstance(fitted, Message):
        return ByClue(chain(usual, likeliest_first), [], fitted)

    def rank(own: list[Entry]) -> tuple[bool, float]:
        score = mean(fitted.scores[places[entry]] for entry in own) if own else float("-inf")
        # The clue is not for one word of a run, so it excuses none.
        last = fitted.last[places[own[0]]] if len(own) == 1 else any(entry.rude == RUDE for entry in own)
        return last, _EACH_FURTHER_WORD * len(own) - score

    ranks = list(map(rank, parts))
    # An added answer that belongs last is left to come in its usual place, after those that were not judged.
    order = sorted((at for at, (last, _) in enumerate(ranks) if at < len(usual) or not last), key=ranks.__getitem__)
    meanings = [fitted.meaning(places[parts[at][0]]) if len(parts[at]) == 1 else None for at in order[:MEANINGS_GIVEN]]
    added = {_words_in(judged[at]) for at in order if at >= len(usual)}
    rest = (anagram for anagram in likeliest_first if _words_in(anagram) not in added)
    return ByClue(chain((judged[at] for at in order), rest), meanings, None)


def _words_in(anagram: Anagram) -> tuple[str, ...]:
    """The same for the entry `ice cream` as for its two words, in either order."""
    return tuple(sorted(word for spelling in anagram for word in words_of(spelling)))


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
