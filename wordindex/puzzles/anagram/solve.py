"""Every way to arrange a rack."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain

from wordindex.core.clock import Clock
from wordindex.core.errors import OutOfTime
from wordindex.core.letters import fold, lacking, sorted_key
from wordindex.core.messages import Message
from wordindex.lexicon.absence import empty_index, filter_at_fault, why_all_hidden
from wordindex.lexicon.lexicon import Lexicon
from wordindex.puzzles.anagram.by_clue import by_clue
from wordindex.puzzles.anagram.finder import Finder
from wordindex.puzzles.anagram.options import SolveAnagram
from wordindex.puzzles.anagram.rack import BLANK, Anagram, Rack
from wordindex.puzzles.anagram.ranking import Ranking
from wordindex.ranking.clue.order import candidates, clue_in
from wordindex.solving.budget import Budget, Result, Stream


@dataclass(frozen=True)
class AnagramResult(Result):
    anagrams: list[Anagram]
    blanks: list[str]  # The letters that each anagram's blanks became; empty if there are no blanks.
    proven: bool = True  # False if a long phrase's answers are good ones, but maybe not the best.
    meanings: list[str | None] = field(default_factory=list)  # With a clue, the one that fitted each leading answer.
    notice: str | None = None  # Why the clue was of no use.


def solve(
    lexicon: Lexicon, letters: str, options: SolveAnagram, clock: Clock, stream: Stream, *, ranked: bool
) -> AnagramResult:
    budget: Budget[Anagram] = Budget(options, clock, stream, default_limit=20)
    rack = Rack(letters, options, lexicon)
    if rack.blanks and budget.limit is None:
        clock.reserve(0.45)  # A blank makes for a great many words, and what it became is worked out for each.
    ranking = Ranking(lexicon, rack, clock)
    meanings: list[str | None] = []
    notice = None
    found = _single_words(lexicon, rack, clock) if options["partial"] else ranking.likeliest_first()
    if clue := clue_in(options["clue"]):
        with suppress(OutOfTime):
            whole = _whole_answers(candidates(lexicon), rack, clock, partial=options["partial"])
            in_order, meanings, notice = by_clue(lexicon, clue, found, whole)
            budget.take(in_order)
    elif options["partial"] or ranked or budget.limit is not None or rack.included:
        budget.take(found)
    else:
        _stream(lexicon, rack, budget, ranking.known_answers())
    blanks = [
        sorted_key(lacking(fold("".join(words), lexicon.language), rack.given))
        for words in (budget.items if BLANK in letters else ())
    ]
    outcome = budget.outcome(lambda: _why_none(lexicon, options, rack, clock))
    proven = ranking.proven and not clock.timed_out
    return AnagramResult(budget.items, blanks, proven, meanings[: budget.count], notice, **outcome)


def _single_words(lexicon: Lexicon, rack: Rack, clock: Clock) -> Iterator[Anagram]:
    for entry in Finder(lexicon, rack, clock).single_words(rack.lengths):
        yield [entry.spelling]


def _whole_answers(lexicon: Lexicon, rack: Rack, clock: Clock, *, partial: bool) -> Iterator[Anagram]:
    """The answers that are one entry each. Names are not let into other runs of words, which they would swamp."""
    if partial:
        return _single_words(lexicon, rack, clock)
    ranking = Ranking(lexicon, rack, clock)
    return chain(ranking.known_answers(), ranking.one_entry_answers())


def _stream(lexicon: Lexicon, rack: Rack, budget: Budget[Anagram], known: list[Anagram]) -> None:
    """Every anagram as it is found, without the work of ranking them. Rude ones wait in a file until the end."""
    from tempfile import TemporaryFile  # Only this kind of question needs it.

    finder = Finder(lexicon, rack, budget.clock)
    # Phrases come in the order of their slots' symbols.
    by_symbol = sorted(range(len(rack.slots)), key=lambda place: rack.symbols[rack.slots[place]])
    places = [by_symbol.index(place) for place in range(len(by_symbol))]
    given = [sorted(words) for words in known]

    def found(words: tuple[str, ...]) -> None:
        anagram = [words[at] for at in places] if places else list(words)
        if (finder.phrase_entries and finder.repeats_an_entry(anagram)) or (given and sorted(anagram) in given):
            return
        if finder.rude.isdisjoint(anagram):
            budget.add(anagram)
        else:
            waiting.write("\t".join(anagram) + "\n")

    budget.take(known)
    with TemporaryFile("w+", encoding="utf-8") as waiting:
        with suppress(OutOfTime):
            for entry in finder.one_word_answers():
                found((entry.spelling,))
            finder.phrases(lexicon).each(found)
        waiting.seek(0)
        budget.take(line.rstrip("\n").split("\t") for line in waiting)


def _why_none(lexicon: Lexicon, options: SolveAnagram, rack: Rack, clock: Clock) -> Message:
    if lexicon.is_empty():
        return empty_index()
    lead = (
        "No word can be made from {letters:quoted}" if options["partial"] else "No anagram uses all of {letters:quoted}"
    )
    letters = rack.text
    if hidden := Finder(lexicon.unfiltered(), rack, clock).one_word_answers():
        return Message("none_offered", lead + ": {cause}", letters=letters, cause=why_all_hidden(hidden, lexicon))

    def has_answer(wider: Lexicon) -> bool:
        if options["partial"]:
            return any(Finder(wider, rack, clock).single_words(rack.lengths))
        return any(Ranking(wider, rack, clock).likeliest_first())

    if filtered := filter_at_fault(lexicon, has_answer):
        return filtered
    if options["partial"]:
        return Message("no_words", lead + ".", letters=letters)
    if rack.max_words == 1:
        return Message("no_anagram", lead + " in one word[; raise <max_words>, or try <partial>].", letters=letters)
    usable = {letter for entry in Finder(lexicon, rack, clock).single_words(rack.lengths) for letter in entry.letters}
    if (stuck := sorted(set(rack.letters) - usable)) and not clock.timed_out:
        template = lead + ": no word that fits uses {stuck:or}[; try <partial>]."
        return Message("stuck_letters", template, letters=letters, stuck=stuck)
    template = lead + "; loosen the limits[, or try <partial> for words from some of the letters]."
    return Message("no_anagram", template, letters=letters)
