"""The letters and rules of one anagram, checked."""

from typing import Any

from wordindex.core import limits
from wordindex.core.arguments import plain
from wordindex.core.errors import InputError
from wordindex.core.languages import Language
from wordindex.core.letters import fold, lacking, letters_of, lower, words_of
from wordindex.lexicon.lexicon import Lexicon
from wordindex.puzzles.anagram.options import SolveAnagram
from wordindex.solving.phrases import Word, slot_symbol
from wordindex.solving.slots import OPEN_BOX, Slot, parse_layout
from wordindex.store.model import meant_by

BLANK = "?"
Anagram = list[str]


class Rack:
    """What is left to arrange once the included words are taken out."""

    def __init__(self, text: str, options: SolveAnagram, lexicon: Lexicon) -> None:
        language = lexicon.language
        self.text = text
        self.blanks = text.count(BLANK)
        typed = text.replace(BLANK, "")
        size = len(fold(typed, language)) + self.blanks
        limits.check(size, limits.PHRASE_LETTERS, "The phrase", "letters", "letters")
        self.given = "" if 0 < self.blanks == size else letters_of(typed, language, "letters")
        self.letters = self.given
        self.typed_words = [fold(word, language) for word in words_of(text) if fold(word, language)]
        self.slots = _parse_slots(plain(options["lengths"]), language)
        _check_numbers(options, [len(slot.pattern) for slot in self.slots], size)
        self.excluded = {letters_of(word, language, "exclude") for word in options["exclude"]}
        # Slots that are alike share a symbol, so that swapping their words makes no new answer.
        self.symbols = {slot: slot_symbol(number) for number, slot in enumerate(dict.fromkeys(self.slots))}
        self.open_slots = list(self.slots)
        self.included = [self._take(word, lexicon) for word in options["include"]]
        self.size = len(self.letters) + self.blanks
        self.max_words = (
            None if options["max_words"] is None else min(options["max_words"] - len(self.included), self.size)
        )
        open_lengths = [len(slot.pattern) for slot in self.open_slots]
        shortest, longest = (
            max(options["min_length"], min(open_lengths, default=0)),
            max(open_lengths, default=self.size),
        )
        self.lengths = range(min(shortest, self.size + 1), min(options["max_length"] or longest, longest) + 1)
        self.word_lengths = range(options["min_length"], (options["max_length"] or size) + 1)

    def symbols_for(self, letters: str) -> list[str]:
        """Of the open slots that a word may fill. Without slots, it goes anywhere."""
        return (
            [self.symbols[slot] for slot in dict.fromkeys(self.open_slots) if slot.fits(letters)]
            if self.slots
            else [""]
        )

    def _take(self, word: str, lexicon: Lexicon) -> Word:
        letters = letters_of(word, lexicon.language, "include")
        short = lacking(letters, self.letters)
        if len(short) > self.blanks:
            template = "The letters cannot make {word:quoted}: they lack {short:quoted}; change <include>."
            raise _bad("include", template, word=word, short=short)
        if letters in self.excluded:
            raise _bad("exclude", "{word:quoted} is both included and excluded; drop one.", word=word)
        symbol = ""
        if self.slots:
            if not (fitting := [slot for slot in self.open_slots if slot.fits(letters)]):
                template = "<lengths> has no place left for {word:quoted}; add a {length}."
                raise _bad("include", template, word=word, length=len(letters))
            slot = min(fitting, key=lambda slot: slot.pattern.count(OPEN_BOX))
            self.open_slots.remove(slot)
            symbol = self.symbols[slot]
        self.letters, self.blanks = lacking(self.letters, letters), self.blanks - len(short)
        meant = meant_by(word, lexicon.spellings([letters])[letters], lexicon.language)
        return Word(symbol, letters, meant[0].spelling if meant else lower(word, lexicon.language), 0)


def _parse_slots(lengths: str | None, language: Language) -> list[Slot]:
    layout = parse_layout(lengths or "", language, "bad_anagram", "lengths")
    if printed := [part for part in layout if isinstance(part, str)]:
        raise _bad(
            "lengths",
            "<lengths> cannot hold the word {word:quoted} in brackets[; put it in <include>].",
            word=printed[0],
        )
    return [Slot(part.pattern) for part in layout if isinstance(part, Slot)]


def _check_numbers(options: SolveAnagram, lengths: list[int], size: int) -> None:
    most, shortest, longest = options["max_words"], options["min_length"], options["max_length"]
    numbers = {"max_words": most, "min_length": shortest, "max_length": longest}
    for option, number in numbers.items():
        if number is not None and number < 1:
            raise _bad(option, f"<{option}> must be 1 or more.")
    if longest is not None and shortest > longest:
        template = "<min_length> {shortest} is above <max_length> {longest}; change one."
        raise _bad("min_length", template, shortest=shortest, longest=longest)
    if options["partial"] and (options["include"] or len(lengths) > 1):
        raise _bad("partial", "<partial> lists single words, so it cannot go with <include> or several <lengths>.")
    if lengths and not options["partial"] and sum(lengths) != size:
        template = "<lengths> add up to {total} but there are {size:count letter}; make them agree."
        raise _bad("lengths", template, total=sum(lengths), size=size)
    if most is not None and max(len(lengths), len(list(options["include"]))) > most:
        raise _bad("max_words", "<max_words> {most} is fewer than the words asked for; raise it or drop it.", most=most)


def _bad(field: str, template: str, **values: Any) -> InputError:
    return InputError.of("bad_anagram", template, field, **values)
