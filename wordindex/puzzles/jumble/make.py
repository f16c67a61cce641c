"""Making Jumbles: clue words whose circled letters spell the answer, and a scramble for each."""

import math
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from wordindex.core import limits
from wordindex.core.errors import InputError
from wordindex.core.letters import fold, upper
from wordindex.core.messages import Message
from wordindex.making.advice import dropping, shared_changes, trial_of, working_advice
from wordindex.making.difficulty import HARD, LEVELS, MEDIUM
from wordindex.making.mixing import is_well_scrambled, level_of, mixed
from wordindex.making.setter import Impossible, MakeResult, Setter
from wordindex.puzzles.jumble.answers import parse_solution
from wordindex.puzzles.jumble.clues import Circles, ClueChooser
from wordindex.puzzles.jumble.difficulty import SHORTEST_CLUE, difficulty_of, pairs_to_keep
from wordindex.puzzles.jumble.options import MakeJumble
from wordindex.puzzles.jumble.phrases import Captioned, other_answers, riddle_answers
from wordindex.puzzles.jumble.puzzle import MadeJumble
from wordindex.puzzles.jumble.rules import circled_letters

PAPER_CLUES = 4
_CIRCLES_A_CLUE = 4  # Past this many on average, the puzzle gets more clues.
_ATTEMPTS = 30  # For each shape of puzzle.
_THEME_TRIES = 12
_FAILURES = 20  # Known phrases in a row that get no clues.
_NO_RIDDLE = "{cause}, so other phrases and long words are answers, each with its meaning as the caption if it has one."


def make(setter: Setter, options: MakeJumble) -> MakeResult[MadeJumble]:
    phrase = next(iter(setter.brief.given), None)
    result = setter.batch(_Maker(setter, options, phrase).jumbles)
    if result.puzzles or not isinstance(result.reason, Message) or result.reason.code != "no_clues":
        return result
    changes = {**dropping(options, ["clues"]), **shared_changes(options)}
    if phrase and options["clues"]:
        most = min(len(parse_solution(phrase, setter.lexicon.language).letters), limits.CLUES)
        changes[f"raise <clues> to {most}"] = {"clues": most}
    works = trial_of(setter, options, lambda trial, changed: _Maker(trial, changed, phrase).jumbles())
    advice = working_advice(changes, works) or ("change the phrase" if phrase else "add words to the index")
    return replace(result, reason=result.reason.with_advice(advice))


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
        language, earlier = self._lexicon.language, setter.earlier(MadeJumble)
        self._answers = {parse_solution(made.solution, language).joke for made in earlier}
        self._made = [frozenset(fold(word, language) for word in made.clue_words) for made in earlier]

    def jumbles(self) -> Iterator[MadeJumble]:
        self._chooser = ClueChooser(self._setter, self._made)
        if self._given:
            # The words that are printed among the boxes count too.
            self._setter.refuse_rude([re.sub('[()"“”]', "", self._given.text)])
            while made := self._jumble(Captioned(self._given, None)):
                yield made
        else:
            yield from self._with_our_answers()
        raise Impossible(self._why_none(), for_want_of_words=True)

    def _with_our_answers(self) -> Iterator[MadeJumble]:
        riddles = () if self._options["caption"] else riddle_answers(self._setter)  # A pun needs its own caption.
        failures = 0
        for answer in chain(riddles, other_answers(self._setter)):
            letters = answer.solution.letters
            if answer.solution.joke in self._answers or len(letters) < (self._options["clues"] or 0):
                continue
            made = self._jumble(answer)
            failures = 0 if made else failures + 1
            if made and not answer.is_usual and not self._options["caption"]:
                self._setter.note(self._why_no_riddle())
            if made:
                yield made
            elif failures == _FAILURES:
                break
        if not failures:
            message = Message("no_phrase", "The index has no further phrase or long familiar word; give a phrase.")
            raise Impossible(message, for_want_of_words=True)

    def _jumble(self, answer: Captioned) -> MadeJumble | None:
        solution, language = answer.solution, self._lexicon.language
        for lengths in self._shapes(len(solution.letters)):
            for attempt in range(_ATTEMPTS):
                self._setter.clock.check()
                # Later attempts ask for fewer of the theme's words, in case they are what makes it fail.
                themed = len(lengths) - attempt * len(lengths) // (_ATTEMPTS // 2)
                chosen = self._most_themed(answer, lengths, themed)
                if chosen and self._has_fit_circles(chosen) and (scrambles := self._scrambles(sorted(chosen, key=len))):
                    self._made.append(frozenset(chosen))
                    self._answers.add(solution.joke)
                    spellings = self._setter.vocabulary.among(chosen)
                    return MadeJumble(
                        clues=[
                            f"{upper(text, language)}:{','.join(map(str, chosen[word]))}" for text, word in scrambles
                        ],
                        clue_words=[spellings[word] for _, word in scrambles],
                        answer=solution.answer,
                        solution=solution.text,
                        caption=self._options["caption"] or answer.caption,
                        difficulty=self._difficulty([word for _, word in scrambles], level_of(scrambles)),
                    )
        return None

    def _shapes(self, circles: int) -> Iterator[list[int]]:
        """The clues' lengths: as the difficulty has them if that will do, and then more or longer."""
        fewest = min(max(PAPER_CLUES, -(-circles // _CIRCLES_A_CLUE)), circles, limits.CLUES)
        asked = self._options["clues"]
        for extra in range(4):
            for count in [asked] if asked else range(fewest, min(fewest + 2, circles, limits.CLUES) + 1):
                shortest = max(SHORTEST_CLUE[self._setter.difficulty], circles // count + 1) + extra
                yield [shortest + 2 * place // count for place in range(count)]

    def _most_themed(self, answer: Captioned, lengths: list[int], themed: int) -> Circles | None:
        """Of a few sets of clues, the one with most theme words: one word's circles may leave too few for the next."""
        theme, best, most = self._setter.theme_words.keys(), None, -1
        for _ in range(_THEME_TRIES):
            chosen = self._chooser.choose(answer, lengths, themed)
            if chosen and frozenset(chosen) not in self._made and len(theme & chosen) > most:
                best, most = chosen, len(theme & chosen)
            if most >= min(themed, len(theme)) or not theme:
                break
        return best

    def _scrambles(self, words: list[str]) -> list[tuple[str, str]] | None:
        """Each scramble with its word, hidden as well as it takes to give the puzzle its difficulty."""
        level, dice = self._setter.difficulty, self._setter.dice
        hidings = [level, *LEVELS] if level else [dice.choice((MEDIUM, HARD))]
        hiding = next((each for each in hidings if level in (None, self._difficulty(words, each))), None)
        if hiding is None:
            return None
        scrambles = []
        for word in words:
            text = mixed(word, pairs_to_keep(word, hiding), self._is_fair_scramble, dice)
            if not text or not is_well_scrambled(text, word):
                return None
            scrambles.append((text, word))
        return scrambles if level in (None, self._difficulty(words, level_of(scrambles))) else None

    def _is_fair_scramble(self, scramble: str) -> bool:
        return self._setter.decency.may_be_a_scramble(scramble) and not self._lexicon.stored([scramble])

    def _has_fit_circles(self, chosen: Circles) -> bool:
        """A solver copies the circled letters out in order. Clues may stand in two columns, and be read either way."""
        circled = [circled_letters(word, chosen[word]) for word in sorted(chosen, key=len)]
        rows = math.ceil(len(circled) / 2)
        across = [letters for row in range(rows) for letters in circled[row::rows]]
        return all(self._setter.decency.may_be_printed("".join(order)) for order in (circled, across))

    def _difficulty(self, words: list[str], hiding: str) -> str:
        return difficulty_of(words, self._setter.word_levels(words).values(), hiding)

    def _why_no_riddle(self) -> Message:
        is_english = self._lexicon.language.code == "en"
        cause = "No further riddle suits these words and readers" if is_english else "The riddles are English"
        return Message("no_riddle", _NO_RIDDLE, cause=cause)

    def _why_none(self) -> Message:
        """`make` replaces the advice with some that it has tried, unless a part of the batch was made."""
        letters = set(self._given.letters if self._given else "")
        if stuck := sorted(letters - self._chooser.letters_seen()):
            template = "No familiar word of a clue's length has {stuck:or}[; change the phrase]."
            return Message("no_clues", template, stuck=stuck)
        kind = "".join(f"{word} " for word in ("further" if self._made else None, self._setter.difficulty) if word)
        template = "Found no {kind}set of familiar clues with those letters[; lower <count>]."
        return Message("no_clues", template, kind=kind)
