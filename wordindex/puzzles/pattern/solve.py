"""The words that fit a pattern, commonest first."""

import heapq
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from itertools import chain, islice

from wordindex.core import limits
from wordindex.core.clock import Clock
from wordindex.core.errors import InputError, OutOfTime
from wordindex.core.languages import Language
from wordindex.core.letters import fold, is_letters, letters_of, words_of
from wordindex.core.messages import Message
from wordindex.lexicon.absence import why_absent, why_all_hidden
from wordindex.lexicon.lexicon import Lexicon, commonest_first, ranking_frequency
from wordindex.puzzles.pattern.bee import SHORTEST, Bee, hive_of, likely_among, scored
from wordindex.puzzles.pattern.guesses import Guesses, NextGuess
from wordindex.puzzles.pattern.notation import parse_pattern
from wordindex.puzzles.pattern.options import SolvePattern
from wordindex.ranking.clue.order import MEANINGS_GIVEN, beyond_the_index, candidates, clue_in, fits, is_unasked
from wordindex.solving.budget import Budget, Result, Stream
from wordindex.store.model import RUDE, Entry

_RUN = 50_000  # Unranked, this many are still sorted at a time.


@dataclass(frozen=True)
class MatchResult(Result):
    words: list[str]
    meanings: list[str | None] = field(default_factory=list)  # With a clue, the one that fitted each leading word.
    notice: str | None = None  # Why the clue was of no use.
    next: list[NextGuess] = field(default_factory=list)  # After some Wordle rows, the best guesses.
    bee: Bee | None = None


class Sieve:
    """All that a question asks of a word. The index applies `glob`, and the rest is tested here."""

    def __init__(self, pattern: str, options: SolvePattern, language: Language, clock: Clock) -> None:
        limits.check(len(pattern), limits.PATTERN_CHARACTERS, "The pattern", "characters", "pattern")
        self._clock = clock
        self._expression = None
        self.phrase: str | None = None  # What a phrase's words must fit, if the pattern has breaks.
        if options["regex"]:
            from wordindex.puzzles.pattern.expressions import Expression  # Loads `subprocess`.

            self._expression = Expression(pattern, language, clock)
            self.glob = self._expression.prefix + "*"
        else:
            parsed = parse_pattern(pattern, language)
            self.glob = parsed.replace(" ", "")
            if " " in parsed:
                self.phrase = parsed.replace("[^", "[! ").replace("?", "[! ]")
        self._needed = Counter(
            letters_of(options["containing"], language, "containing") if options["containing"] else ""
        )
        self._banned = set(letters_of(options["without"], language, "without") if options["without"] else "")
        self._only = set(letters_of(options["only"], language, "only")) if options["only"] else None
        self._lengths = range(options["min_length"], (options["max_length"] or limits.WORD_LETTERS) + 1)
        if options["max_length"] and not self._lengths:
            raise InputError.of("bad_option", "<min_length> is above <max_length>; change one.", "min_length")
        if self._only and (outside := sorted(self._needed.keys() - self._only)):
            template = "{letter:quoted} is in <containing> but not in <only>; add it there."
            raise InputError.of("bad_option", template, "only", letter=outside[0])
        if self._only and self.glob == "*":  # The index can then pass over most words.
            self.glob = f"[{''.join(sorted(self._only))}]" * min(options["min_length"], 3) + "*"
        # `without` is about the open places: a Wordle row may have a letter both green and grey.
        fixed = Counter("" if options["regex"] else re.sub(r"\[.*?\]", "", self.glob))
        self._just_fixed = {letter: fixed[letter] for letter in self._banned if fixed[letter]}
        if clash := sorted(letter for letter in self._banned if self._needed[letter] > fixed[letter]):
            template = "{letter:quoted} is in both <containing> and <without>; take it out of one."
            raise InputError.of("bad_option", template, "without", letter=clash[0])
        self._banned -= self._just_fixed.keys()
        self._guesses = Guesses(options["guess"], language) if options["guess"] else None
        if self._guesses and self.glob == "*":
            self.glob = self._guesses.glob

    def passing(self, lexicon: Lexicon, others: Iterable[Entry] = ()) -> Iterator[Entry]:
        """In alphabetical order, until time is up. Then come those of some `others`, which fit `glob`."""
        with suppress(OutOfTime):
            entries = self._sifted(chain(lexicon.matches(self.glob, self._clock.expired), others), lexicon.language)
            yield from self._expression.fitting(entries) if self._expression else entries

    def _sifted(self, entries: Iterable[Entry], language: Language) -> Iterator[Entry]:
        with suppress(OutOfTime):
            for entry in entries:
                letters = entry.letters
                if (
                    len(letters) in self._lengths
                    and self._banned.isdisjoint(letters)
                    and (self._only is None or self._only.issuperset(letters))
                    and (not self._needed or all(letters.count(each) >= count for each, count in self._needed.items()))
                    and (
                        not self._just_fixed
                        or all(letters.count(each) == count for each, count in self._just_fixed.items())
                    )
                    and (self._guesses is None or self._guesses.allow(letters))
                    and (self.phrase is None or _has_words(entry.spelling, self.phrase, language))
                ):
                    yield entry


def solve(
    lexicon: Lexicon, pattern: str | None, options: SolvePattern, clock: Clock, stream: Stream, *, ranked: bool
) -> MatchResult:
    if pattern is None:
        if not options["guess"] and options["bee"] is None:
            template = "Give a pattern, such as c?t[, a row in <guess> or the letters of a <bee>]."
            raise InputError.of("bad_usage", template, "pattern")
        pattern, options = "*", options | {"regex": False}
    if options["bee"] is not None:
        options = _for_a_bee(options, lexicon.language)
    budget: Budget[str] = Budget(options, clock, stream)
    sieve = Sieve(pattern, options, lexicon.language, clock)
    if sieve.phrase:
        lexicon = lexicon.but(phrases=True)
    clock.reserve(0.1)  # For printing what may be millions of words.
    found = sieve.passing(lexicon)
    meanings: list[str | None] = []
    notice = None
    bee, next_guesses = None, []
    if options["bee"] is not None:
        bee = _take_a_bee(lexicon, found, budget)
    elif clue := clue_in(options["clue"]):
        meanings, notice = _take_by_clue(lexicon, clue, sieve, budget)
        lexicon = lexicon if notice else candidates(lexicon)  # So that no flag is advised in vain.
    elif options["guess"]:
        next_guesses = _take_for_wordle(lexicon, found, budget)
    elif budget.limit is not None:
        budget.take(entry.spelling for entry in heapq.nsmallest(budget.limit + 1, found, key=commonest_first))
    else:
        rude: list[Entry] = []
        while run := _ranked(islice(found, None if ranked else _RUN), rude):
            budget.take(run)
        budget.take([entry.spelling for entry in sorted(rude, key=commonest_first)])
    outcome = budget.outcome(lambda: _why_none(lexicon, pattern, options, sieve))
    return MatchResult(budget.items, meanings, notice, next_guesses, bee, **outcome)


def _for_a_bee(options: SolvePattern, language: Language) -> SolvePattern:
    if other := next((name for name in ("guess", "clue", "only") if options.get(name)), None):
        raise InputError.of("bad_option", f"<bee> cannot go with <{other}>; drop one.", "bee")
    letters = hive_of(options["bee"] or "", language)
    has_centre = letters[0] in fold(options["containing"], language)
    containing = options["containing"] + ("" if has_centre else letters[0])
    return options | {"only": letters, "containing": containing, "min_length": max(options["min_length"], SHORTEST)}


def _take_a_bee(lexicon: Lexicon, found: Iterable[Entry], budget: Budget[str]) -> Bee:
    """Each word counts once, however many spellings it has."""
    by_letters: dict[str, Entry] = {}
    likely = likely_among(every := list(found), lexicon)
    for entry in sorted(every, key=lambda each: (each not in likely, commonest_first(each))):
        by_letters.setdefault(entry.letters, entry)
    entries = list(by_letters.values())
    budget.take([entry.spelling for entry in entries])
    return scored([each for each in entries if each in likely], [each for each in entries if each not in likely])


def _take_for_wordle(lexicon: Lexicon, found: Iterable[Entry], budget: Budget[str]) -> list[NextGuess]:
    from wordindex.puzzles.pattern import wordle  # Loads NumPy.

    chances = wordle.likeliest_first(lexicon, list(found))
    budget.take([entry.spelling for entry in chances])
    with suppress(OutOfTime):
        return wordle.next_guesses(lexicon, chances, budget.clock)
    return []


def _take_by_clue(
    lexicon: Lexicon, clue: str, sieve: Sieve, budget: Budget[str]
) -> tuple[list[str | None], Message | None]:
    """Returns the leading words' meanings, and why the clue was of no use if it was not."""
    entries = sorted(
        sieve.passing(candidates(lexicon), beyond_the_index(lexicon, clue, sieve.glob)), key=commonest_first
    )
    # The rude words sort last, and are judged however many others there are.
    decent = [entry for entry in entries if entry.rude != RUDE]
    judged = decent[: limits.CLUE_ANSWERS] + entries[len(decent) :]
    fitted = fits(lexicon, clue, judged) if entries else None
    if fitted is None or isinstance(fitted, Message):
        budget.take(entry.spelling for entry in entries if not is_unasked(entry, lexicon))
        return [], fitted
    order = sorted(range(len(judged)), key=lambda place: (fitted.last[place], -fitted.scores[place]))
    in_order, leading = [judged[place] for place in order], fitted.last.count(False)
    budget.take(entry.spelling for entry in [*in_order[:leading], *decent[limits.CLUE_ANSWERS :], *in_order[leading:]])
    return [fitted.meaning(place) for place in order[: min(MEANINGS_GIVEN, budget.count)]], None


def _has_words(spelling: str, phrase: str, language: Language) -> bool:
    words = words_of(spelling)
    return len(words) > 1 and fnmatchcase(" ".join(fold(word, language) for word in words), phrase)


def _ranked(alphabetical: Iterable[Entry], rude: list[Entry]) -> list[str]:
    """Decent spellings, commonest first. The others are put in `rude`, to follow every run.

    They are dealt into piles as they come, so no long sort follows the deadline.
    """
    piles = defaultdict(list)
    for entry in alphabetical:
        if entry.rude == RUDE:
            rude.append(entry)
        else:
            piles[-ranking_frequency(entry), entry.tier].append(entry.spelling)
    return [spelling for rank in sorted(piles) for spelling in piles[rank]]


def _why_none(lexicon: Lexicon, pattern: str, options: SolvePattern, sieve: Sieve) -> Message:
    if is_letters(sieve.glob) and not sieve.phrase and not lexicon.offers(sieve.glob):
        return why_absent(sieve.glob if options["guess"] else pattern, lexicon)
    if hidden := list(islice(sieve.passing(lexicon.unfiltered()), 1_000)):
        return Message("none_offered", "No word on offer fits: {cause}", cause=why_all_hidden(hidden, lexicon))
    if sieve.phrase:
        template = "No phrase fits {pattern:quoted}. A space or a hyphen parts two words; an unknown letter is ?."
        return Message("no_phrase", template, pattern=pattern)
    if options["bee"]:
        return Message("no_match", "No word of four letters or more has the centre, and only those seven letters.")
    letters = " with those letters in and out" if options["containing"] or options["without"] or options["only"] else ""
    if options["guess"]:
        fitted = "those guesses" if pattern == "*" else "both {pattern:quoted} and those guesses"
        return Message("no_match", f"No word fits {fitted}{letters}; check each tile's colour.", pattern=pattern)
    return Message("no_match", "No word fits {pattern:quoted}" + letters + ".", pattern=pattern)
