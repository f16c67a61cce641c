"""Making Jumbles: clue words whose circled letters spell the answer, and a scramble for each."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from wordindex import limits
from wordindex.errors import InputError
from wordindex.letters import upper
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import Message
from wordindex.puzzles.jumble.answers import Solution, parse_solution
from wordindex.puzzles.jumble.clues import Circles, ClueChooser
from wordindex.puzzles.jumble.options import MakeJumble
from wordindex.puzzles.jumble.phrases import known_solutions
from wordindex.puzzles.jumble.rules import is_well_scrambled
from wordindex.puzzles.making import Impossible, MakeResult, Setter

PAPER_CLUES = 4
_CIRCLES_A_CLUE = 4  # Past this many on average, the puzzle gets more clues.
_ATTEMPTS = 30  # For each shape of puzzle.
_SCRAMBLES = 60
_THEME_TRIES = 12
_FAILURES = 20  # Known phrases in a row that get no clues.


@dataclass(frozen=True)
class MadeJumble:
    clues: list[str]
    clue_words: list[str]
    answer: str
    solution: str
    caption: str | None = None
    kind: str = "jumble"
    difficulty: str | None = None

    def called_for(self) -> list[str]:
        return [*self.clue_words, *re.findall(r"[\w']+", self.solution)]


def make(lexicon: Lexicon, options: MakeJumble, phrase: str | None = None) -> MakeResult[MadeJumble]:
    setter = Setter(lexicon, options)
    return setter.batch(_Maker(setter, options, phrase).jumbles)


class _Maker:
    def __init__(self, setter: Setter, options: MakeJumble, phrase: str | None) -> None:
        limits.check(options["clues"] or 0, limits.CLUES, "The puzzle", "clues", "clues")
        limits.check(len(options["caption"] or ""), limits.CAPTION_CHARACTERS, "The caption", "characters", "caption")
        self._setter, self._options, self._lexicon = setter, options, setter.lexicon
        self._given = None if phrase is None else parse_solution(phrase, self._lexicon.language)
        if self._given and len(self._given.letters) < (options["clues"] or 0):
            raise InputError.of(
                "bad_option", "Each clue needs a circle, so <clues> is too many for the phrase.", "clues"
            )
        self._rude = self._lexicon.rude_words()
        self._answers: set[str] = set()
        self._made: set[frozenset[str]] = set()

    def jumbles(self) -> Iterator[MadeJumble]:
        self._chooser = ClueChooser(self._setter)
        if self._given:
            if self._rude.intersection(self._given.words):
                template = "The phrase has a rude word; change it[, or see <wordindex rude remove>]."
                raise Impossible(Message("rude", template))
            while made := self._jumble(self._given):
                yield made
        else:
            failures = 0
            for solution in known_solutions(self._setter):
                if solution.letters in self._answers:
                    continue
                made = self._jumble(solution) if len(solution.letters) >= (self._options["clues"] or 0) else None
                failures = 0 if made else failures + 1
                if made:
                    yield made
                elif failures == _FAILURES:
                    break
            if not failures:
                raise Impossible(
                    Message("no_phrase", "The index has no further phrase or long familiar word; give a phrase."),
                    for_want_of_words=True,
                )
        raise Impossible(self._why_none(), for_want_of_words=True)

    def _jumble(self, solution: Solution) -> MadeJumble | None:
        for lengths in self._shapes(len(solution.letters)):
            for attempt in range(_ATTEMPTS):
                self._setter.clock.check()
                # Later attempts ask for fewer of the theme's words, in case they are what makes it fail.
                chosen = self._most_themed(
                    solution, lengths, themed=len(lengths) - attempt * len(lengths) // (_ATTEMPTS // 2)
                )
                if chosen is None:
                    continue
                words = sorted(chosen, key=len)
                if all(scrambles := [self._scramble(word) for word in words]):
                    self._made.add(frozenset(chosen))
                    self._answers.add(solution.letters)
                    clues = [
                        f"{text}:{','.join(map(str, chosen[word]))}"
                        for text, word in zip(scrambles, words, strict=True)
                    ]
                    spellings = [self._setter.familiar(len(word))[word] for word in words]
                    return MadeJumble(clues, spellings, solution.answer, solution.text, self._options["caption"])
        return None

    def _shapes(self, circles: int) -> Iterator[list[int]]:
        """The clues' lengths: as in the paper if that will do, and then more or longer."""
        fewest = min(max(PAPER_CLUES, -(-circles // _CIRCLES_A_CLUE)), circles, limits.CLUES)
        asked = self._options["clues"]
        for extra in range(4):
            for count in [asked] if asked else range(fewest, min(fewest + 2, circles, limits.CLUES) + 1):
                shortest = max(5, circles // count + 1) + extra
                yield [shortest + 2 * place // count for place in range(count)]

    def _most_themed(self, solution: Solution, lengths: list[int], themed: int) -> Circles | None:
        """Of a few sets of clues, the one with most theme words: one word's circles may leave too few for the next."""
        theme, best, most = self._setter.theme_words.keys(), None, -1
        for _ in range(_THEME_TRIES):
            chosen = self._chooser.choose(solution, lengths, themed)
            if chosen and frozenset(chosen) not in self._made and len(theme & chosen) > most:
                best, most = chosen, len(theme & chosen)
            if most >= min(themed, len(theme)) or not theme:
                break
        return best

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
        advice = f"[, or {self._setter.more_words()}]."
        letters = set(self._given.letters if self._given else "")
        if stuck := sorted(letters - self._chooser.letters_seen()):
            template = "No familiar word of a clue's length has {stuck:or}; change the phrase" + advice
            return Message("no_clues", template, stuck=stuck)
        template = (
            "Found no "
            + ("further " if self._made else "")
            + "set of familiar clues with those letters; change the phrase"
        )
        return Message("no_clues", template + ("[, raise <clues>]" if self._options["clues"] else "") + advice)
