"""Anagrams: `dormitory` is `dirty room`. With blanks (`worl?`), or from part of a rack.

One-word answers come first, then phrases by the rarity of their words. The leading phrases are then ranked again by
how well their words follow each other.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import combinations_with_replacement

from wordindex import limits
from wordindex.errors import InputError, OutOfTime, counted, quoted
from wordindex.letters import fold, letters_of, lower, sorted_key
from wordindex.lexicon.lexicon import Lexicon, commonest_first, lacking
from wordindex.ranking.costs import cost_in_phrase
from wordindex.ranking.pairs import pairs_for
from wordindex.search.budget import Budget, Result
from wordindex.search.phrases import Phrase, Phrases, Word, slot_symbol
from wordindex.store import model
from wordindex.store.model import Entry
from wordindex.store.reader import Shown

BLANK = "?"
# How many phrases are ranked again. It ignores --limit, so that a longer list never reorders a shorter one.
SHORTLIST = 100
# Past this many letters each further phrase is dear to find, and word pairs say little about it.
# Twenty are shown by default, and one more tells that there are more.
_LONG_PHRASE, _LONG_SHORTLIST = 24, 21
Anagram = list[str]


@dataclass(frozen=True)
class AnagramResult(Result):
    anagrams: list[Anagram]
    blanks: list[str]  # The letters that each anagram's blanks became; empty if there are no blanks.


class Question:
    """The letters and rules of one anagram, checked, with the included words already taken out."""

    def __init__(
        self,
        lexicon: Lexicon,
        text: str,
        max_words: int | None,
        min_length: int,
        max_length: int | None,
        lengths: Sequence[int],
        include: Sequence[str],
        exclude: Sequence[str],
        partial: bool,
    ) -> None:
        language = lexicon.language
        self.text = text
        self.partial = partial
        self.blanks = text.count(BLANK)
        typed = text.replace(BLANK, "")
        limits.check(
            len(fold(typed, language)) + self.blanks,
            limits.PHRASE_LETTERS,
            "The phrase",
            "letters",
            "letters",
        )
        self.given = "" if self.blanks and not fold(typed, language) else letters_of(typed, language, "letters")
        self.letters = self.given
        size = len(self.letters) + self.blanks
        numbers: dict[str, Sequence[int | None]] = {
            "max_words": [max_words],
            "min_length": [min_length],
            "max_length": [max_length],
            "lengths": lengths,
        }
        for field, values in numbers.items():
            if any(value is not None and value < 1 for value in values):
                raise _bad(field, f"--{field.replace('_', '-')} must be 1 or more.")
        limits.check(max(lengths, default=0), limits.WORD_LETTERS, "A word of --lengths", "letters", "lengths")
        if max_length is not None and min_length > max_length:
            raise _bad("min_length", f"--min-length {min_length} is above --max-length {max_length}; change one.")
        if partial and (include or len(lengths) > 1):
            raise _bad(
                "partial",
                "--partial lists single words, so it cannot go with --include or several --lengths.",
            )
        if lengths and not partial and sum(lengths) != size:
            raise _bad(
                "lengths",
                f"--lengths add up to {sum(lengths)} but there are {counted(size, 'letter')}; make them agree.",
            )
        if max_words is not None and max(len(lengths), len(include)) > max_words:
            raise _bad(
                "max_words",
                f"--max-words {max_words} is fewer than the words asked for; raise it or drop it.",
            )
        self.excluded = {letters_of(word, language, "exclude") for word in exclude}
        self.slots = [slot_symbol(length) for length in lengths]
        self.open_lengths = list(lengths)
        self.included = [self._take(word, lexicon) for word in include]
        self.size = len(self.letters) + self.blanks
        self.max_words = None if max_words is None else min(max_words - len(include), self.size)
        shortest, longest = (
            max(min_length, min(self.open_lengths, default=0)),
            max(self.open_lengths, default=self.size),
        )
        self.lengths = range(min(shortest, self.size + 1), min(max_length or longest, longest) + 1)

    def _take(self, word: str, lexicon: Lexicon) -> Word:
        letters = letters_of(word, lexicon.language, "include")
        short = lacking(letters, self.letters)
        if len(short) > self.blanks:
            raise _bad(
                "include",
                f"The letters cannot make {quoted(word)}: they lack {quoted(short)}; change --include.",
            )
        if letters in self.excluded:
            raise _bad("exclude", f"{quoted(word)} is both included and excluded; drop one.")
        if self.slots:
            if len(letters) not in self.open_lengths:
                raise _bad("include", f"--lengths has no place left for {quoted(word)}; add a {len(letters)}.")
            self.open_lengths.remove(len(letters))
        self.letters, self.blanks = lacking(self.letters, letters), self.blanks - len(short)
        meant = model.meant_by(word, lexicon.spellings([letters])[letters], lexicon.language)
        return Word(self.slot_for(letters), letters, meant[0].spelling if meant else lower(word, lexicon.language), 0)

    def slot_for(self, letters: str) -> str:
        return slot_symbol(len(letters)) if self.slots else ""


def _bad(field: str, message: str) -> InputError:
    return InputError("bad_anagram", message, field)


def solve(lexicon: Lexicon, budget: Budget[Anagram], question: Question, ranked: bool) -> AnagramResult:
    if question.partial:
        budget.take([entry.spelling] for entry in _single_words(lexicon, budget, question, question.lengths))
    elif ranked or budget.limit is not None or question.included:
        budget.take(_ranked(lexicon, budget, question))
    else:
        _stream(lexicon, budget, question)
    blanks = [
        sorted_key(lacking(fold("".join(words), lexicon.language), question.given))
        for words in (budget.items if BLANK in question.text else ())
    ]
    reason = budget.reason(lambda: _why_none(lexicon, budget, question))
    return AnagramResult(budget.items, blanks, complete=budget.complete, timed_out=budget.timed_out, reason=reason)


def _candidates(
    lexicon: Lexicon, budget: Budget[Anagram], question: Question, lengths: range
) -> Iterator[tuple[str, Entry]]:
    for key, entry in lexicon.within(question.letters, question.blanks, lengths, budget.expired):
        if entry.letters not in question.excluded and (not question.slots or len(key) in question.open_lengths):
            yield key, entry


def _single_words(lexicon: Lexicon, budget: Budget[Anagram], question: Question, lengths: range) -> list[Entry]:
    entries: list[Entry] = []
    with suppress(OutOfTime):
        entries.extend(entry for _, entry in _candidates(lexicon, budget, question, lengths))
    return sorted(entries, key=lambda entry: (-len(entry.letters), commonest_first(entry)))


def _one_word_answers(lexicon: Lexicon, budget: Budget[Anagram], question: Question) -> list[Entry]:
    if question.size not in question.lengths or question.max_words == 0:
        return []
    return _single_words(lexicon, budget, question, range(question.size, question.size + 1))


def _phrases(lexicon: Lexicon, budget: Budget[Anagram], question: Question) -> Phrases:
    """The search for two words or more."""
    words = defaultdict(list)
    if question.max_words is None or question.max_words > 1:
        lengths = range(question.lengths.start, min(question.lengths.stop, question.size))
        for key, entry in _candidates(lexicon, budget, question, lengths):
            slot = question.slot_for(key)
            words[key + slot].append(Word(slot, entry.letters, entry.spelling, cost_in_phrase(entry)))
    fixed = question.letters + "".join(map(slot_symbol, question.open_lengths))
    alphabet = sorted({letter for key in words for letter in key if letter.isalpha()}) if question.blanks else []

    def pools() -> Iterator[tuple[str, int]]:
        return ((fixed + "".join(chosen), 0) for chosen in combinations_with_replacement(alphabet, question.blanks))

    return Phrases(words, pools, len(question.open_lengths) or question.max_words, budget.check)


def _ranked(lexicon: Lexicon, budget: Budget[Anagram], question: Question) -> Iterator[Anagram]:
    def plain(words: Sequence[Word]) -> Anagram:
        return _in_slots(sorted([*question.included, *words], key=lambda word: -len(word.letters)), question)

    if not question.size:
        yield plain([])
        return
    for entry in _one_word_answers(lexicon, budget, question):
        yield plain([Word(question.slot_for(entry.letters), entry.letters, entry.spelling, 0)])
    shortlist = SHORTLIST if question.size <= _LONG_PHRASE else _LONG_SHORTLIST
    batches = _phrases(lexicon, budget, question).cheapest_first(shortlist)
    yield from _by_word_pairs(next(batches, []), lexicon, question)
    for batch in batches:
        yield from (plain(phrase.words) for phrase in batch)


def _by_word_pairs(phrases: list[Phrase], lexicon: Lexicon, question: Question) -> list[Anagram]:
    scored = []
    for phrase in phrases:
        words = [*question.included, *phrase.words]
        bonus, order = pairs_for(lexicon.language).best_order(words, question.slots or [""] * len(words))
        scored.append((phrase.cost - bonus, [word.spelling for word in order]))
    return [anagram for _, anagram in sorted(scored)]


def _in_slots(words: list[Word], question: Question) -> Anagram:
    if not question.slots:
        return [word.spelling for word in words]
    return [words.pop([word.slot for word in words].index(slot)).spelling for slot in question.slots]


def _stream(lexicon: Lexicon, budget: Budget[Anagram], question: Question) -> None:
    """Every anagram as it is found, without the work of ranking them."""
    budget.take([entry.spelling] for entry in _one_word_answers(lexicon, budget, question))
    # Phrases come with their shortest slot first.
    by_length = sorted(range(len(question.slots)), key=question.slots.__getitem__)
    places = [by_length.index(place) for place in range(len(by_length))]
    add = budget.add
    with suppress(OutOfTime):
        _phrases(lexicon, budget, question).each(
            lambda words: add([words[at] for at in places] if places else list(words))
        )


def _why_none(lexicon: Lexicon, budget: Budget[Anagram], question: Question) -> str:
    from wordindex.lexicon import absence as reasons

    if lexicon.reader.is_empty():
        return reasons.EMPTY_INDEX
    lead = (
        f"No word can be made from {quoted(question.text)}"
        if question.partial
        else f"No anagram uses all of {quoted(question.text)}"
    )
    everything = Lexicon(lexicon.reader, Shown(model.HIDDEN))
    if hidden := _one_word_answers(everything, budget, question):
        return f"{lead}: {reasons.why_hidden(min(hidden, key=lambda entry: entry.tier), lexicon)}"
    if question.partial or question.max_words == 1:
        return f"{lead}{'' if question.partial else ' in one word; raise --max-words, or try --partial'}."
    usable = set("".join(entry.letters for entry in _single_words(lexicon, budget, question, question.lengths)))
    if (stuck := sorted(set(question.letters) - usable)) and not budget.timed_out:
        return f"{lead}: no word that fits uses {reasons.listed(stuck, 'or')}; try --partial."
    return f"{lead}; loosen the limits, or try --partial for words from some of the letters."
