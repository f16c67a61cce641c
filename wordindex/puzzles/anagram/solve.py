"""Every way to arrange a rack.

One-word answers come first, then phrases by the rarity of their words. The leading phrases are then ranked again by
how well their words follow each other.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import combinations_with_replacement

from wordindex.errors import OutOfTime
from wordindex.letters import fold, lacking, sorted_key
from wordindex.lexicon.absence import empty_index, why_all_hidden
from wordindex.lexicon.lexicon import Lexicon, commonest_first
from wordindex.messages import Message
from wordindex.puzzles.anagram.rack import BLANK, Question, Rack
from wordindex.ranking.costs import cost_in_phrase
from wordindex.ranking.pairs import pairs_for
from wordindex.search.budget import Bounds, Budget, Clock, Result
from wordindex.search.phrases import Phrase, Phrases, Word, slot_symbol
from wordindex.store.model import Entry

# How many phrases are ranked again. It ignores the limit, so that a longer list never reorders a shorter one.
SHORTLIST = 100
# Past this many letters each further phrase is dear to find, and word pairs say little about it.
# Twenty are shown by default, and one more tells that there are more.
_LONG_PHRASE, _LONG_SHORTLIST = 24, 21
Anagram = list[str]


@dataclass(frozen=True)
class AnagramResult(Result):
    anagrams: list[Anagram]
    blanks: list[str]  # The letters that each anagram's blanks became; empty if there are no blanks.


def solve(lexicon: Lexicon, question: Question, bounds: Bounds) -> AnagramResult:
    budget: Budget[Anagram] = Budget(bounds, default_limit=20)
    rack = Rack(question, lexicon)
    if question.partial:
        budget.take([entry.spelling] for entry in _single_words(lexicon, rack, rack.lengths, budget))
    elif question.ranked or budget.limit is not None or rack.included:
        budget.take(_ranked(lexicon, rack, budget))
    else:
        _stream(lexicon, rack, budget)
    blanks = [
        sorted_key(lacking(fold("".join(words), lexicon.language), rack.given))
        for words in (budget.items if BLANK in question.letters else ())
    ]
    return AnagramResult(budget.items, blanks, **budget.outcome(lambda: _why_none(lexicon, question, rack, budget)))


def _candidates(lexicon: Lexicon, rack: Rack, lengths: range, clock: Clock) -> Iterator[tuple[str, Entry]]:
    for key, entry in lexicon.within(rack.letters, rack.blanks, lengths, clock.expired):
        if entry.letters not in rack.excluded and (not rack.slots or len(key) in rack.open_lengths):
            yield key, entry


def _single_words(lexicon: Lexicon, rack: Rack, lengths: range, clock: Clock) -> list[Entry]:
    entries: list[Entry] = []
    with suppress(OutOfTime):
        entries.extend(entry for _, entry in _candidates(lexicon, rack, lengths, clock))
    return sorted(entries, key=lambda entry: (-len(entry.letters), commonest_first(entry)))


def _one_word_answers(lexicon: Lexicon, rack: Rack, clock: Clock) -> list[Entry]:
    if rack.size not in rack.lengths or rack.max_words == 0:
        return []
    return _single_words(lexicon, rack, range(rack.size, rack.size + 1), clock)


def _phrases(lexicon: Lexicon, rack: Rack, clock: Clock) -> Phrases:
    """The search for two words or more."""
    words = defaultdict(list)
    if rack.max_words is None or rack.max_words > 1:
        lengths = range(rack.lengths.start, min(rack.lengths.stop, rack.size))
        for key, entry in _candidates(lexicon, rack, lengths, clock):
            slot = rack.slot_for(key)
            words[key + slot].append(Word(slot, entry.letters, entry.spelling, cost_in_phrase(entry)))
    fixed = rack.letters + "".join(map(slot_symbol, rack.open_lengths))
    alphabet = sorted({letter for key in words for letter in key if letter.isalpha()}) if rack.blanks else []

    def pools() -> Iterator[tuple[str, int]]:
        return ((fixed + "".join(chosen), 0) for chosen in combinations_with_replacement(alphabet, rack.blanks))

    return Phrases(words, pools, len(rack.open_lengths) or rack.max_words, clock.check)


def _ranked(lexicon: Lexicon, rack: Rack, clock: Clock) -> Iterator[Anagram]:
    def plain(words: Sequence[Word]) -> Anagram:
        return _in_slots(sorted([*rack.included, *words], key=lambda word: -len(word.letters)), rack)

    if not rack.size:
        yield plain([])
        return
    for entry in _one_word_answers(lexicon, rack, clock):
        yield plain([Word(rack.slot_for(entry.letters), entry.letters, entry.spelling, 0)])
    shortlist = SHORTLIST if rack.size <= _LONG_PHRASE else _LONG_SHORTLIST
    batches = _phrases(lexicon, rack, clock).cheapest_first(shortlist)
    yield from _by_word_pairs(next(batches, []), lexicon, rack)
    for batch in batches:
        yield from (plain(phrase.words) for phrase in batch)


def _by_word_pairs(phrases: list[Phrase], lexicon: Lexicon, rack: Rack) -> list[Anagram]:
    scored = []
    for phrase in phrases:
        words = [*rack.included, *phrase.words]
        bonus, order = pairs_for(lexicon.language).best_order(words, rack.slots or [""] * len(words))
        scored.append((phrase.cost - bonus, [word.spelling for word in order]))
    return [anagram for _, anagram in sorted(scored)]


def _in_slots(words: list[Word], rack: Rack) -> Anagram:
    if not rack.slots:
        return [word.spelling for word in words]
    return [words.pop([word.slot for word in words].index(slot)).spelling for slot in rack.slots]


def _stream(lexicon: Lexicon, rack: Rack, budget: Budget[Anagram]) -> None:
    """Every anagram as it is found, without the work of ranking them."""
    budget.take([entry.spelling] for entry in _one_word_answers(lexicon, rack, budget))
    # Phrases come with their shortest slot first.
    by_length = sorted(range(len(rack.slots)), key=lambda place: rack.slots[place])
    places = [by_length.index(place) for place in range(len(by_length))]
    with suppress(OutOfTime):
        _phrases(lexicon, rack, budget).each(
            lambda words: budget.add([words[at] for at in places] if places else list(words))
        )


def _why_none(lexicon: Lexicon, question: Question, rack: Rack, clock: Clock) -> Message:
    if lexicon.is_empty():
        return empty_index()
    lead = (
        "No word can be made from {letters:quoted}" if question.partial else "No anagram uses all of {letters:quoted}"
    )
    letters = question.letters
    if hidden := _one_word_answers(lexicon.unfiltered(), rack, clock):
        return Message("none_offered", lead + ": {cause}", letters=letters, cause=why_all_hidden(hidden, lexicon))
    if question.partial:
        return Message("no_words", lead + ".", letters=letters)
    if rack.max_words == 1:
        return Message("no_anagram", lead + " in one word[; raise <max_words>, or try <partial>].", letters=letters)
    usable = {letter for entry in _single_words(lexicon, rack, rack.lengths, clock) for letter in entry.letters}
    if (stuck := sorted(set(rack.letters) - usable)) and not clock.timed_out:
        template = lead + ": no word that fits uses {stuck:or}[; try <partial>]."
        return Message("stuck_letters", template, letters=letters, stuck=stuck)
    template = lead + "; loosen the limits[, or try <partial> for words from some of the letters]."
    return Message("no_anagram", template, letters=letters)
