"""A Jumble's answers, likeliest first.

They are found by the rarity of their words. The leading ones are then weighed as English, and by the caption.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, islice, product

from wordindex.core.arguments import plain
from wordindex.core.clock import Clock
from wordindex.core.errors import OutOfTime, WordIndexError
from wordindex.core.letters import fold
from wordindex.core.messages import Message, joined
from wordindex.lexicon.absence import filter_at_fault
from wordindex.lexicon.lexicon import Lexicon
from wordindex.puzzles.jumble.candidates import Candidate, Candidates
from wordindex.puzzles.jumble.notation import parse_answer, parse_clues
from wordindex.puzzles.jumble.options import SolveJumble
from wordindex.puzzles.jumble.readings import JumbleClue, ReadingsByPool, pooled, unscramble
from wordindex.puzzles.jumble.weighing import Judge, Weighed, weigh, weigh_by_caption
from wordindex.ranking.costs import RUDE_COST
from wordindex.ranking.sequences import UNKNOWN_TOKEN, english
from wordindex.solving.budget import Budget, Result
from wordindex.solving.slots import Layout, Slot

# How many answers are weighed. A pun takes longer to hear than a phrase does to read.
SHORTLIST, PUN_SHORTLIST, MADE_UP_SHORTLIST = 1_500, 300, 300
CAPTION_SHORTLIST = 40
_POOLS_SHOWN = 24


@dataclass(frozen=True)
class JumbleAnswer:
    words: list[str]  # What goes in the boxes.
    clue_words: list[str]  # For a clue with no solution, its circles among question marks.
    phrase: str  # With the pre-printed words in place.
    unlisted: list[str]  # Those of `words` that are not in the list.
    sounds_like: str | None = None  # For a pun, the phrase that it plays on.


@dataclass(frozen=True)
class JumbleResult(Result):
    clues: list[JumbleClue]
    letters: list[str]  # The circled letters of the solved clues, under the likeliest readings.
    answers: list[JumbleAnswer]
    notice: str | None = None  # Why the caption was not used.


def solve(
    lexicon: Lexicon,
    typed: Sequence[str],
    answer: str | None,
    options: SolveJumble,
    clock: Clock,
    notify: Callable[[str], None],
    *,
    caption_optional: bool = False,
) -> JumbleResult:
    clues = parse_clues(typed, options["as_is"], lexicon.language)
    layout = judge = notice = None
    if answer is not None:
        layout = parse_answer(answer, sum(len(clue.circled) for clue in clues), lexicon.language)
    if layout and options["caption"] and options["caption"].strip():
        from wordindex.ranking.caption import judge_for  # Only a caption needs its imports.

        try:
            with clock.stopped():
                judge = judge_for(options["caption"], plain(options["model"]), notify)
        except WordIndexError as error:
            if not caption_optional or error.code not in ("no_caption_extra", "no_caption_model"):
                raise
            notice = Message("caption_unused", "These are ranked without the caption. {cause}", cause=error.message)
    budget: Budget[JumbleAnswer] = Budget(options, clock, default_limit=20)
    solved, pools_by_clue = zip(*(unscramble(clue, lexicon) for clue in clues), strict=True)
    unsolved = [clue.reason for clue in solved if clue.reason]
    gathered = product(*(dict.fromkeys(clue.letters) for clue in solved if clue.letters))
    letters = [pool for parts in islice(gathered, _POOLS_SHOWN) if (pool := "".join(parts))]
    if layout is None:
        outcome = budget.outcome(lambda: joined(unsolved) if len(unsolved) == len(solved) else None)
    else:
        pools: ReadingsByPool = {}
        with suppress(OutOfTime):
            pools = pooled(clues, pools_by_clue, clock.check)
            budget.take(Answers(lexicon, layout, pools, clock).likeliest_first(judge))
        slots = [slot for slot in layout if isinstance(slot, Slot)]

        def why_none() -> Message:
            filtered = filter_at_fault(
                lexicon, lambda wider: any(Candidates(wider, slots, pools, clock).of_listed_words(1))
            )
            return joined([*unsolved, filtered or _no_answer(list(pools) if unsolved else letters)])

        outcome = budget.outcome(why_none)
    return JumbleResult(list(solved), letters, budget.items, notice, **outcome)


def _no_answer(pools: list[str]) -> Message:
    template = (
        "No answer fits the circled letters ({pools:or}); "
        "check the circles and lengths, or put quotes round the length of a pun."
    )
    return Message("no_answer", template, pools=pools if len(pools) <= 3 else [*pools[:3], "others"])


class Answers:
    def __init__(self, lexicon: Lexicon, layout: Layout, pools: ReadingsByPool, clock: Clock) -> None:
        self._lexicon, self._layout, self._pools, self._clock = lexicon, layout, pools, clock
        self._slots = [slot for slot in layout if isinstance(slot, Slot)]
        self._is_pun = any(slot.pun for slot in self._slots)

    def likeliest_first(self, judge: Judge | None) -> Iterator[JumbleAnswer]:
        rude = []
        for each in self.weighed(judge):
            if _is_rude(each.candidate):
                rude.append(each)
            else:
                yield self.answer(each)
        yield from map(self.answer, rude)

    def weighed(self, judge: Judge | None) -> Iterator[Weighed]:
        self._candidates = Candidates(self._lexicon, self._slots, self._pools, self._clock)
        searches = [self._candidates.of_listed_words(PUN_SHORTLIST if self._is_pun else SHORTLIST)]
        searches += self._candidates.with_a_made_up_word(MADE_UP_SHORTLIST)
        shortlist = _distinct([candidate for search in searches for candidate in next(search, [])])
        if self._lexicon.language.code == "en":
            leading = weigh(shortlist, self._layout, self._candidates.lexicon, self._clock)
        else:
            leading = [_unweighed(candidate) for candidate in shortlist]
        leading.sort(key=lambda each: _is_rude(each.candidate))
        if judge and leading and not _is_rude(leading[0].candidate) and not self._clock.expired():
            judged = [each for each in leading[:CAPTION_SHORTLIST] if not _is_rude(each.candidate)]
            phrases = [self.answer(each).phrase for each in judged]
            with suppress(OutOfTime):
                leading[: len(judged)] = weigh_by_caption(judged, phrases, judge, self._clock, self._is_pun)
        yield from leading
        for batch in chain.from_iterable(searches):
            yield from map(_unweighed, batch)

    def answer(self, weighed: Weighed) -> JumbleAnswer:
        words = weighed.candidate.words
        spellings = [word.spelling for word in words]
        places = [place for place, part in enumerate(self._layout) if isinstance(part, Slot)]
        for number, word in enumerate(words if weighed.written else ()):
            # The list may have both were and we're, and English says which fits here.
            token = weighed.written[places[number]]
            read = None if token == UNKNOWN_TOKEN else english().spellings[token]
            if read and ("'" in read) != ("'" in word.spelling):
                listed = self._candidates.lexicon.spellings([word.letters])[word.letters]
                spellings[number] = next(
                    (each.spelling for each in listed if each.spelling.lower() == read), word.spelling
                )
        filling = iter(spellings)
        phrase = " ".join(next(filling) if isinstance(part, Slot) else part for part in self._layout)
        unlisted = [word.spelling for word in words if not self._candidates.is_listed(word)]
        heard = None if any(map(self._is_stopword, (weighed.sounds_like or "").split())) else weighed.sounds_like
        return JumbleAnswer(spellings, list(weighed.candidate.reading.words), phrase, unlisted, heard)

    def _is_stopword(self, spelling: str) -> bool:
        """Puns are heard in the bundled table of word sequences, which knows nothing of this index."""
        stopwords = self._lexicon.stopwords(fold(spelling, self._lexicon.language))
        return any(stopword in (spelling, spelling.lower()) for stopword, _ in stopwords)


def _distinct(candidates: list[Candidate]) -> list[Candidate]:
    """A pun that is typed out in full is found both as it stands and as made up. The second says more."""
    return list({tuple(word.letters for word in each.words): each for each in candidates}.values())


def _unweighed(candidate: Candidate) -> Weighed:
    return Weighed(candidate.cost + candidate.reading.cost, candidate, None, ())


def _is_rude(candidate: Candidate) -> bool:
    return candidate.cost + candidate.reading.cost >= RUDE_COST
