"""Making scrambles in which each word can be told from any other with its letters."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate, pairwise

from wordindex.core.letters import fold, parts_of, sorted_key, upper
from wordindex.core.messages import Message
from wordindex.core.readers import YOUNG, is_at_most
from wordindex.core.typed_words import named
from wordindex.making.dice import Dice
from wordindex.making.difficulty import MEDIUM
from wordindex.making.mixing import (
    SHARE_KEPT,
    SHORTEST_MEASURED,
    is_well_scrambled,
    level_of,
    misspellings,
    mixed,
    pairs_kept,
)
from wordindex.making.setter import Impossible, MakeResult, Setter
from wordindex.making.word_sets import SHORTEST_CHOSEN, WordSet, WordSets
from wordindex.puzzles.scramble.options import MakeScramble
from wordindex.puzzles.scramble.puzzle import MadeScramble, ScrambledWord
from wordindex.store.model import FAMILIAR, WORD, Entry

_USUAL_WORDS, _USUAL_FOR_THE_YOUNG = 10, 8
_ATTEMPTS = 30  # At a puzzle that is new, and of the level that was asked for.
_SHORTEST_FOR_ADULTS = 5
_ALWAYS_MIXES = 5  # A word with this many different letters has a scramble.


def make(setter: Setter, options: MakeScramble) -> MakeResult[MadeScramble]:
    return setter.batch(_Maker(setter, options).scrambles)


class _Maker:
    def __init__(self, setter: Setter, options: MakeScramble) -> None:
        self._setter, self._language = setter, setter.lexicon.language
        usual = _USUAL_FOR_THE_YOUNG if is_at_most(options["age"], YOUNG) else _USUAL_WORDS
        self._sets = WordSets(
            setter, options, usual, SHORTEST_CHOSEN if setter.is_for_children else _SHORTEST_FOR_ADULTS
        )
        self._listed = self._sets.theme | self._sets.given
        self._listed_by_key = defaultdict(list)
        for word in self._listed:
            self._listed_by_key[sorted_key(word)].append(word)
        self._every_word = setter.lexicon.unfiltered()
        self._made = {
            frozenset(fold(each.scrambled, self._language) for each in puzzle.words)
            for puzzle in setter.earlier(MadeScramble)
        }
        self._word_sets = {
            frozenset(fold(word, self._language) for word in puzzle.called_for())
            for puzzle in setter.earlier(MadeScramble)
        }
        self._scrambles: dict[str, str | None] = {}
        self._anagrams: dict[str, list[Entry]] = {}

    def scrambles(self) -> Iterator[MadeScramble]:
        asked = self._sets.given or (self._sets.theme if self._sets.is_the_users else {})
        if stuck := [spelling for word, spelling in asked.items() if not self._can_be_mixed(word)]:
            template = "Left out {words:and}: every other order of the letters is a word, rude or nearly solved."
            self._setter.note(Message("left_out", template, words=named(stuck)))
            if len(stuck) == len(asked):
                template = "There is no fair scramble of {words:or}; give longer words."
                raise Impossible(Message("no_scramble", template, words=named(stuck)))
        for word_set in self._sets.each(self._can_be_mixed if self._sets.is_the_users else self._is_a_good_choice):
            yield self._puzzle(word_set)

    def _puzzle(self, word_set: WordSet) -> MadeScramble:
        wanted, new = self._setter.difficulty, None
        for attempt in range(_ATTEMPTS):
            self._setter.clock.check()
            scrambles = self._mixed(list(word_set.words), wanted or MEDIUM, attempt)
            if frozenset(scrambles.values()) not in self._made:
                new = scrambles
                if wanted in (None, level_of(zip(new.values(), new, strict=True))):
                    break
        if not new:
            raise Impossible(Message("no_scramble", "Found no further way to scramble the words; give more words."))
        self._made.add(frozenset(new.values()))
        words = [self._line(word, scramble, word_set) for word, scramble in new.items()]
        if frozenset(new) in self._word_sets:  # Or a neighbour's sheet would give the answers by their places.
            words = self._setter.dice.shuffled(words)
        elif not self._sets.given:  # The order of the alphabet would give first letters away.
            words.sort(key=lambda each: (len(each.scrambled), each.scrambled))
        self._word_sets.add(frozenset(new))
        level = level_of(zip(new.values(), new, strict=True))
        return MadeScramble(words=words, difficulty=level, topic=word_set.topic)

    def _mixed(self, words: list[str], level: str, attempt: int) -> dict[str, str]:
        """Each word's scramble. Each makes up for what those before it kept too much or too little."""
        scrambles: dict[str, str] = {}
        # Some attempts start ahead, since the last words may be unable to keep their share.
        owed = float(attempt % 3 if SHARE_KEPT[level] else 0)
        for word in words:
            is_measured = len(word) >= SHORTEST_MEASURED
            owed += SHARE_KEPT[level] * (len(word) - 1) * is_measured
            # A long batch of one list uses up the scrambles that keep just so many pairs.
            pairs = max(math.ceil(owed), 0) if attempt < _ATTEMPTS // 2 else self._setter.dice.below(len(word) // 2 + 1)
            scramble = self._scramble(word, pairs, self._setter.dice, taken=set(scrambles.values()))
            scrambles[word] = scramble or self._any_scramble(word) or word
            owed -= pairs_kept(scrambles[word], word) * is_measured
        return scrambles

    def _can_be_mixed(self, word: str) -> bool:
        return max(len(set(part)) for part in self._parts(word)) >= _ALWAYS_MIXES or bool(self._any_scramble(word))

    def _is_a_good_choice(self, word: str) -> bool:
        """Any order of GINGER suggests a slur, and an adult reads any of PUPPY at sight."""
        if self._setter.decency.has_a_rude_anagram(word) or not self._can_be_mixed(word):
            return False
        is_sure = self._setter.is_for_children or len(set(word)) >= _ALWAYS_MIXES
        return is_sure or is_well_scrambled(self._any_scramble(word) or word, word)

    def _parts(self, word: str) -> list[str]:
        """The letters of each word of a phrase."""
        return parts_of(self._listed.get(word, word), self._language)

    def _any_scramble(self, word: str) -> str | None:
        """With dice of its own, so that the answer is always the same."""
        if word not in self._scrambles:
            self._scrambles[word] = self._scramble(word, 0, Dice(word), taken=set())
        return self._scrambles[word]

    def _scramble(self, word: str, pairs: int, dice: Dice, taken: set[str]) -> str | None:
        """Each word of a phrase is mixed by itself. One that cannot be, such as `a`, stays."""
        parts = self._parts(word)
        if len(parts) == 1:
            return self._of_one_word(word, pairs, dice, taken)
        for _ in range(_ATTEMPTS):
            shares = [round(pairs * len(part) / len(word)) for part in parts]
            text = "".join(self._of_one_word(*each, dice, set()) or each[0] for each in zip(parts, shares, strict=True))
            if text != word and text not in taken and self._setter.decency.may_be_printed(text):
                return text
        return None

    def _of_one_word(self, word: str, pairs: int, dice: Dice, taken: set[str]) -> str | None:
        entries = self._anagrams_of(word)
        barred = {word, *taken, *self._listed_by_key.get(sorted_key(word), ())}
        words = {entry.letters for entry in entries if entry.kind == WORD}
        any_word = barred | words
        # These are let in if need be, since most orders of two or three letters are among them.
        misleading = (misspellings(other) for other in words - {word})
        any_entry = barred.union({entry.letters for entry in entries}, *misleading)
        is_fit = self._setter.decency.may_be_a_scramble
        return mixed(word, pairs, lambda text: text not in any_entry and is_fit(text), dice) or mixed(
            word, pairs, lambda text: text not in any_word and is_fit(text), dice
        )

    def _anagrams_of(self, word: str) -> list[Entry]:
        if word not in self._anagrams:
            self._setter.clock.check()
            self._anagrams[word] = self._every_word.anagrams(word)
        return self._anagrams[word]

    def _line(self, word: str, scramble: str, word_set: WordSet) -> ScrambledWord:
        """The clue tells a word from its rivals, or else its first letter does, or else its first few."""
        spelling, topic = word_set.words[word], word_set.topic
        clue, scrambled = word_set.clues[word], self._with_breaks(scramble, word)
        rivals = [
            rival
            for rival, text in self._rivals(word).items()
            if not clue or (rival in self._listed and self._setter.clue(text, topic) == clue)
        ]
        line = ScrambledWord(spelling, scrambled, clue, article=self._setter.article(spelling))
        if not rivals:
            return line
        starts = (word[:length] for length in range(1, len(word) + 1))
        telling = next(start for start in starts if not any(rival.startswith(start) for rival in rivals))
        telling = upper(self._setter.decency.start_of(word, len(telling)), self._language)
        return replace(line, first_letter=telling[0], first_letters=telling if len(telling) > 1 else None)

    def _with_breaks(self, scramble: str, word: str) -> str:
        ends = list(accumulate(map(len, self._parts(word))))
        return upper(" ".join(scramble[start:end] for start, end in pairwise([0, *ends])), self._language)

    def _rivals(self, word: str) -> dict[str, str]:
        """Letters and spelling of the other words with its letters that are listed, or that any reader might know."""
        known = {
            entry.letters: entry.spelling
            for entry in self._anagrams_of(word)
            if entry.kind == WORD and (entry.age or entry.is_as_common_as(FAMILIAR) or not self._language.is_known)
        }
        listed = {other: self._listed[other] for other in self._listed_by_key.get(sorted_key(word), ())}
        shape = list(map(sorted_key, self._parts(word)))
        return {
            other: spelling
            for other, spelling in (known | listed).items()
            if other != word and list(map(sorted_key, parts_of(spelling, self._language))) == shape
        }
