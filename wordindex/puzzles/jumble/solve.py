"""A Jumble's answers, likeliest first.

They are found by the rarity of their words; the leading ones are ranked again by word pairs, and then by the caption.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, product
from typing import NamedTuple

from wordindex.letters import fold, sorted_key
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import Message, joined
from wordindex.puzzles.jumble import puns
from wordindex.puzzles.jumble.notation import parse_answer, parse_clues
from wordindex.puzzles.jumble.readings import JumbleClue, Pools, pooled, unscramble
from wordindex.puzzles.jumble.rules import UNKNOWN, Layout, Slot
from wordindex.ranking.costs import cost_in_phrase
from wordindex.ranking.pairs import pairs_for
from wordindex.search.budget import Bounds, Budget, Clock, Result
from wordindex.search.phrases import Phrase, Phrases, Word, slot_symbol

SHORTLIST = 3_000
CAPTION_SHORTLIST = 60
_POOLS_SHOWN = 24
# How much the word costs still count beside the language model's.
_WEIGHT_BESIDE_CAPTION = 0.6

Judge = Callable[[Sequence[str]], list[float]]  # The cost of each phrase as the end of the caption.


@dataclass(frozen=True)
class JumbleAnswer:
    words: list[str]  # What goes in the boxes.
    clue_words: list[str]  # For a clue with no solution, its circles among question marks.
    phrase: str  # With the pre-printed words in place.
    unlisted: list[str]  # Those of `words` that are not in the list.


@dataclass(frozen=True)
class JumbleResult(Result):
    clues: list[JumbleClue]
    letters: list[str]  # The circled letters of the solved clues, under the likeliest readings.
    answers: list[JumbleAnswer]


class Question(NamedTuple):
    clues: Sequence[str]
    answer: str | None = None
    as_is: Sequence[str] = ()
    caption: str | None = None
    model: str | None = None


def solve(lexicon: Lexicon, question: Question, bounds: Bounds, notify: Callable[[str], None]) -> JumbleResult:
    clues = parse_clues(question.clues, question.as_is, lexicon.language)
    layout = judge = None
    if question.answer is not None:
        layout = parse_answer(question.answer, sum(len(clue.circled) for clue in clues), lexicon.language)
    if layout and question.caption and question.caption.strip():
        from wordindex.ranking.caption import judge_for  # Only a caption needs its imports.

        judge = judge_for(question.caption, question.model, notify)
    budget: Budget[JumbleAnswer] = Budget(bounds, default_limit=20)  # After the model is loaded, which is not timed.
    solved, pools_by_clue = zip(*(unscramble(clue, lexicon) for clue in clues), strict=True)
    unsolved = [clue.reason for clue in solved if clue.reason]
    gathered = product(*(dict.fromkeys(clue.letters) for clue in solved if clue.letters))
    letters = [pool for parts in islice(gathered, _POOLS_SHOWN) if (pool := "".join(parts))]
    if layout is None:
        outcome = budget.outcome(lambda: joined(unsolved) if len(unsolved) == len(solved) else None)
    else:
        pools = pooled(clues, pools_by_clue)
        budget.take(_answers(lexicon, budget, pools, layout, judge))
        outcome = budget.outcome(lambda: joined([*unsolved, _no_answer(list(pools) if unsolved else letters)]))
    return JumbleResult(list(solved), letters, budget.items, **outcome)


def _no_answer(pools: list[str]) -> Message:
    template = (
        "No answer fits the circled letters ({pools:or}); "
        "check the circles and lengths, or put quotes round the length of a pun."
    )
    return Message("no_answer", template, pools=pools if len(pools) <= 3 else [*pools[:3], "others"])


def _slot_words(lexicon: Lexicon, budget: Clock, slots: list[Slot], pool: str) -> dict[str, list[Word]]:
    # Answers have names and contractions in them even when the clues do not. They cost more.
    wide = lexicon.but(names=True)
    lengths = [len(slot.pattern) for slot in slots]
    # The boxes show letters, so we're and were are one answer.
    by_length: dict[int, dict[str, Word]] = defaultdict(dict)
    for _, entry in wide.within(pool, 0, range(min(lengths), max(lengths) + 1), budget.expired):
        word, same = (
            Word("", entry.letters, entry.spelling, cost_in_phrase(entry)),
            by_length[len(entry.letters)],
        )
        same[entry.letters] = min(word, same.get(entry.letters, word), key=lambda word: (word.cost, word))
    # A slot typed out in full, with a word that the list lacks, is taken at its word.
    typed = {slot for slot in slots if UNKNOWN not in slot.pattern and not lexicon.stored([slot.pattern])}
    made_up = puns.made_up_words(wide, pool, {len(slot.pattern) for slot in set(slots) - typed if slot.pun}, budget)
    words = defaultdict(list)
    for number, slot in enumerate(slots):
        fitting = list(by_length[len(slot.pattern)].values())
        if slot in typed:
            fitting = [Word("", slot.pattern, slot.pattern, 0, slot.pattern)]
        elif slot.pun:
            fitting = [*map(puns.in_quotes, fitting), *made_up[len(slot.pattern)]]
        symbol = slot_symbol(number)
        for word in fitting:
            if slot.fits(word.letters):
                words[sorted_key(word.letters) + symbol].append(word._replace(slot=symbol))
    return words


def _answers(
    lexicon: Lexicon,
    budget: Clock,
    readings: Pools,
    layout: Layout,
    judge: Judge | None,
) -> Iterator[JumbleAnswer]:
    slots = [slot for slot in layout if isinstance(slot, Slot)]
    symbols = "".join(map(slot_symbol, range(len(slots))))
    any_pool: Counter[str] = Counter()
    for pool in readings:
        any_pool |= Counter(pool)
    words = _slot_words(lexicon, budget, slots, "".join(any_pool.elements()))
    pools = [(pool + symbols, reading.cost) for pool, reading in readings.items()]
    batches = Phrases(words, lambda: pools, len(slots), budget.check).cheapest_first(SHORTLIST)

    def in_print(boxed: Sequence[str]) -> list[str]:
        filling = iter(boxed)
        return [next(filling) if isinstance(part, Slot) else part for part in layout]

    def answer(phrase: Phrase) -> JumbleAnswer:
        spellings = [word.spelling for word in phrase.words]
        unlisted = [word.spelling for word in phrase.words if word.resembles]
        clue_words = list(readings[phrase.pool.removesuffix(symbols)].words)
        return JumbleAnswer(spellings, clue_words, " ".join(in_print(spellings)), unlisted)

    def with_pairs(phrase: Phrase) -> Phrase:
        read_as = in_print([word.resembles or word.letters for word in phrase.words])
        bonus = pairs_for(lexicon.language).of_phrase([fold(word, lexicon.language) for word in read_as])
        return phrase._replace(cost=phrase.cost - bonus)

    leading = sorted(map(with_pairs, next(batches, [])))
    if judge and len(leading) > 1 and not budget.expired():
        judged = leading[:CAPTION_SHORTLIST]
        costs = judge([answer(phrase).phrase for phrase in judged])
        leading[:CAPTION_SHORTLIST] = sorted(
            phrase._replace(cost=round(cost + _WEIGHT_BESIDE_CAPTION * phrase.cost))
            for phrase, cost in zip(judged, costs, strict=True)
        )
    yield from map(answer, leading)
    for batch in batches:
        yield from map(answer, batch)
