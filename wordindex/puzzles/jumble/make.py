"""Making Jumbles: clue words whose circled letters spell the answer, and a scramble for each."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from wordindex import limits
from wordindex.errors import InputError
from wordindex.letters import lacking, upper
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import Message
from wordindex.puzzles.jumble.phrases import Solution, known_solutions, parse_solution
from wordindex.puzzles.jumble.rules import circled_letters, is_well_scrambled
from wordindex.puzzles.making import Batch, Impossible, MakeResult, Setter
from wordindex.search.budget import at_least_one
from wordindex.store.model import SET_PHRASE

PAPER_CLUES = 4
_CIRCLES_A_CLUE = 4  # Past this many on average, the puzzle gets more clues.
_ATTEMPTS = 30  # For each shape of puzzle.
_SCRAMBLES = 60
_THEME_TRIES = 12
_THEME_LENGTHS = range(4, 10)
_FAILURES = 20  # Known phrases in a row that get no clues.


@dataclass(frozen=True)
class MadeJumble:
    clues: list[str]
    clue_words: list[str]
    answer: str
    solution: str
    caption: str | None


class Question(NamedTuple):
    phrase: str | None = None
    clues: int | None = None
    caption: str | None = None


def make(lexicon: Lexicon, question: Question, batch: Batch) -> MakeResult[MadeJumble]:
    setter = Setter(lexicon, batch)
    return setter.batch(_Maker(setter, question).jumbles)


class _Maker:
    def __init__(self, setter: Setter, question: Question) -> None:
        at_least_one(clues=question.clues)
        limits.check(question.clues or 0, limits.CLUES, "The puzzle", "clues", "clues")
        limits.check(len(question.caption or ""), limits.CAPTION_CHARACTERS, "The caption", "characters", "caption")
        self._setter, self._question, self._lexicon = setter, question, setter.lexicon
        self._given = None if question.phrase is None else parse_solution(question.phrase, self._lexicon.language)
        if self._given and len(self._given.letters) < (question.clues or 0):
            raise InputError.of(
                "bad_option", "Each clue needs a circle, so <clues> is too many for the phrase.", "clues"
            )
        self._rude = self._lexicon.rude_words()
        self._pools: dict[int, list[str]] = {}
        self._alone: dict[str, bool] = {}
        self._made: set[frozenset[str]] = set()

    def jumbles(self) -> Iterator[MadeJumble]:
        if self._given:
            if self._rude.intersection(self._given.words):
                template = "The phrase has a rude word; change it[, or see <wordindex rude remove>]."
                raise Impossible(Message("rude", template))
            while made := self._jumble(self._given):
                yield made
        else:
            failures = 0
            for solution in known_solutions(self._setter):
                made = self._jumble(solution) if len(solution.letters) >= (self._question.clues or 0) else None
                failures = 0 if made else failures + 1
                if made:
                    yield made
                elif failures == _FAILURES:
                    break
            if not failures:
                raise Impossible(
                    Message("no_phrase", "The index has no further phrase or long familiar word; give a phrase.")
                )
        raise Impossible(self._why_none())

    def _jumble(self, solution: Solution) -> MadeJumble | None:
        for lengths in self._shapes(len(solution.letters)):
            for attempt in range(_ATTEMPTS):
                self._setter.clock.check()
                # The theme gives way, a clue at a time, if the letters will not come out with it.
                chosen = self._most_themed(
                    solution, lengths, themed=len(lengths) - attempt * len(lengths) // (_ATTEMPTS // 2)
                )
                if chosen is None:
                    continue
                words = sorted(chosen, key=len)
                if all(scrambles := [self._scramble(word) for word in words]):
                    self._made.add(frozenset(chosen))
                    clues = [
                        f"{text}:{','.join(map(str, chosen[word]))}"
                        for text, word in zip(scrambles, words, strict=True)
                    ]
                    spellings = [self._setter.familiar(len(word))[word] for word in words]
                    return MadeJumble(clues, spellings, solution.answer, solution.text, self._question.caption)
        return None

    def _shapes(self, circles: int) -> Iterator[list[int]]:
        """The clues' lengths: as in the paper if that will do, and then more or longer."""
        fewest = min(max(PAPER_CLUES, -(-circles // _CIRCLES_A_CLUE)), circles, limits.CLUES)
        asked = self._question.clues
        for extra in range(4):
            for count in [asked] if asked else range(fewest, min(fewest + 2, circles, limits.CLUES) + 1):
                shortest = max(5, circles // count + 1) + extra
                yield [shortest + 2 * place // count for place in range(count)]

    def _most_themed(self, solution: Solution, lengths: list[int], themed: int) -> dict[str, list[int]] | None:
        """Of a few sets of clues, the one with most theme words: one word's circles may leave too few for the next."""
        theme, best, most = self._setter.theme_words.keys(), None, -1
        for _ in range(_THEME_TRIES):
            chosen = self._clues(solution, lengths, themed)
            if chosen and frozenset(chosen) not in self._made and len(theme & chosen) > most:
                best, most = chosen, len(theme & chosen)
            if most >= min(themed, len(theme)) or not theme:
                break
        return best

    def _clues(self, solution: Solution, lengths: list[int], themed: int) -> dict[str, list[int]] | None:
        """Words with their circles. The awkward letters go first, so that the last clue has easy ones to hold."""
        dice, left, chosen = self._setter.dice, solution.letters, dict[str, list[int]]()
        usual = self._letter_counts(lengths[0])
        for place, length in enumerate(reversed(lengths)):
            quota = -(-len(left) // (len(lengths) - place))
            awkward = min(sorted(set(left)), key=lambda letter: usual[letter] / left.count(letter))
            theme = dice.shuffled(list(self._setter.theme_words)) if place < themed else []
            pool = self._pool(length)
            first = dice.below(len(pool))
            candidates = chain(
                (word for word in theme if len(word) in _THEME_LENGTHS),
                (word for word in chain(pool[first:], pool[:first]) if awkward in word),
            )
            for word in candidates:
                shared = lacking(word, lacking(word, left))
                if len(shared) >= quota and len(word) > quota and word not in chosen and self._is_fair(word, solution):
                    wanted = sorted(shared, key=lambda letter: usual[letter] / left.count(letter) * (3 + dice.below(3)))
                    circles = self._circles(word, wanted[:quota])
                    if quota < 3 or circled_letters(word, circles) not in solution.words:
                        chosen[word], left = circles, lacking(left, circled_letters(word, circles))
                        break
            else:
                return None
        return chosen

    def _circles(self, word: str, letters: list[str]) -> list[int]:
        circles: list[int] = []
        for letter in letters:
            places = [place for place, own in enumerate(word, 1) if own == letter and place not in circles]
            circles.append(self._setter.dice.choice(places))
        return sorted(circles)

    def _is_fair(self, word: str, solution: Solution) -> bool:
        if any(_gives_away(word, part) for part in solution.words):
            return False
        if word not in self._alone:
            rivals = self._lexicon.unfiltered().anagrams(word)
            self._alone[word] = all(
                entry.letters == word for entry in rivals if entry.listed and entry.kind != SET_PHRASE
            )
        return self._alone[word]

    def _pool(self, length: int) -> list[str]:
        if length not in self._pools:
            words = list(self._setter.familiar(length))
            # As in the paper, plurals and past tenses are left out, if that leaves enough.
            plain = [word for word in words if not re.search("([^s]s|[^e]ed)$", word)]
            plenty = self._lexicon.language.code == "en" and len(plain) > 500
            self._pools[length] = self._setter.dice.shuffled(plain if plenty else words)
        return self._pools[length]

    def _letter_counts(self, length: int) -> Counter[str]:
        return Counter("".join(self._pool(length)[:200]))

    def _scramble(self, word: str) -> str | None:
        for attempt in range(_SCRAMBLES):
            text = "".join(self._setter.dice.shuffled(word))
            in_place = 0 if attempt < _SCRAMBLES // 2 else 1
            if (
                is_well_scrambled(text, word, in_place)
                and not any(rude in text for rude in self._rude)
                and not self._lexicon.stored([text])
            ):
                return upper(text, self._lexicon.language)
        return None

    def _why_none(self) -> Message:
        letters = set(self._given.letters if self._given else "")
        if stuck := sorted(letters - {letter for pool in self._pools.values() for word in pool for letter in word}):
            template = "No familiar word of a clue's length has {stuck:or}; change the phrase[, or lower <familiar>]."
            return Message("no_clues", template, stuck=stuck)
        template = (
            "Found no "
            + ("further " if self._made else "")
            + "set of familiar clues with those letters; change the phrase"
        )
        return Message(
            "no_clues", template + ("[, raise <clues>]" if self._question.clues else "") + "[, or lower <familiar>]."
        )


def _gives_away(clue: str, part: str) -> bool:
    """Whether a clue holds a word of the answer, is held by one, or starts as one does."""
    return (len(part) > 2 and part in clue) or clue in part or clue[:4] == part[:4]
