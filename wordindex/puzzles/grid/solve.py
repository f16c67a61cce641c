"""Every word on a board, with its path and score."""

from collections import defaultdict
from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from wordindex.core import limits
from wordindex.core.arguments import TypedBoard
from wordindex.core.clock import Check, Clock
from wordindex.core.errors import InputError, OutOfTime
from wordindex.core.languages import Language
from wordindex.core.letters import fold
from wordindex.core.messages import Message
from wordindex.core.typed_words import named
from wordindex.lexicon.absence import why_absent
from wordindex.lexicon.lexicon import Lexicon, ranking_frequency
from wordindex.puzzles.grid.options import SolveGrid
from wordindex.puzzles.grid.question import Question, question_of
from wordindex.puzzles.grid.results import Cover, GridResult, GridWord, SearchWord
from wordindex.puzzles.grid.rules import BLANK_TILE, Board, Path, Rules, boggle_points, places_of, tiles_of
from wordindex.puzzles.grid.tracing import every_path, first_paths
from wordindex.solving.budget import Budget
from wordindex.solving.trie import Trie, WordsInMemory
from wordindex.store.model import RUDE, Entry

_USUAL_COVERS = 3


class _Listing(NamedTuple):
    """What a word shows on any board. The lexicon remembers it for the next."""

    rank: float  # Longest first, then commonest; rude words last.
    letters: str
    spelling: str
    score: int
    rude: bool


def _listing(entry: Entry) -> _Listing:
    return _Listing(
        -10 * len(entry.letters) - ranking_frequency(entry),
        entry.letters,
        entry.spelling,
        boggle_points(entry.letters),
        entry.rude == RUDE,
    )


def solve(lexicon: Lexicon, typed: TypedBoard, options: SolveGrid, clock: Clock) -> GridResult:
    board, rules, to_find = question = question_of(typed, options, lexicon.language)
    if options["cover"]:
        return _covered(lexicon, question, options, clock)
    if options["clue"] or options["word_count"]:
        raise InputError.of(
            "bad_option", "<clue> and <word_count> are for a board to cover; give <cover> too.", "cover"
        )
    budget: Budget[GridWord] = Budget(options, clock)
    if to_find:
        return _with_words_to_find(question, lexicon.language, budget)
    clock.reserve(0.3 if rules.reuse_tiles or BLANK_TILE in tiles_of(board) else 0.1)
    words, traced = words_on(board, lexicon, rules, clock.check)
    budget.take(_with_every_path(words, question, lexicon.language, clock) if rules.straight else words)
    outcome = budget.outcome(lambda: _why_none(traced, rules.min_length, lexicon))
    return GridResult(sum([word.score for word in words]), budget.items, len(words), board, **outcome)


def _with_words_to_find(question: Question, language: Language, budget: Budget[GridWord]) -> GridResult:
    clock = budget.clock
    paths = question.paths_to_find(clock.check)
    words = [
        GridWord(question.to_find[word], question.rules.points(word), paths[word], len(word))
        for word in sorted(filter(paths.__contains__, question.to_find), key=len, reverse=True)
    ]
    missing = [spelling for word, spelling in question.to_find.items() if word not in paths and not clock.timed_out]
    budget.take(_with_every_path(words, question, language, clock) if question.rules.straight else words)
    outcome = budget.outcome(lambda: not_on_the_board(missing))
    return GridResult(sum(word.score for word in words), budget.items, len(words), question.board, missing, **outcome)


def _with_every_path(words: list[GridWord], question: Question, language: Language, clock: Clock) -> list[GridWord]:
    """A word that reads alike both ways lies in one place, and not in two."""
    letters, places = [fold(each.word, language) for each in words], places_of(question.board)
    found: dict[str, dict[frozenset[int], Path]] = defaultdict(dict)
    with suppress(OutOfTime):
        for word, path in every_path(question.board, Trie(WordsInMemory(letters)), question.rules, clock.check):
            found[word].setdefault(frozenset(path), [places[cell] for cell in path])
    return [
        SearchWord(**vars(each), paths=list(found[word].values()) or [each.path])
        for word, each in zip(letters, words, strict=True)
    ]


def _covered(lexicon: Lexicon, question: Question, options: SolveGrid, clock: Clock) -> GridResult:
    """Its `words` are those of the best cover."""
    from wordindex.puzzles.grid.cover import covers  # Loads NumPy.

    limits.check(len(options["clue"] or ""), limits.CLUE_CHARACTERS, "The clue", "characters", "clue")
    budget: Budget[Cover] = Budget(options, clock, default_limit=_USUAL_COVERS)
    try:
        found = covers(lexicon, question, options["clue"], options["word_count"], clock.check)
    except OutOfTime:
        found = []
    budget.take([] if isinstance(found, Message) else found)
    best = [(each, fold(each.word, lexicon.language)) for cover in budget.items[:1] for each in cover.words]
    words = [GridWord(each.word, question.rules.points(word), each.path, len(word)) for each, word in best]
    outcome = budget.outcome(lambda: found if isinstance(found, Message) else None)
    return GridResult(sum(word.score for word in words), words, len(words), question.board, [], budget.items, **outcome)


def not_on_the_board(spellings: list[str]) -> Message:
    return Message("no_path", "The board does not have {words:or}.", words=named(spellings))


def words_on(board: Board, lexicon: Lexicon, rules: Rules, check: Check) -> tuple[list[GridWord], Collection[str]]:
    """The words on offer, in order, and the letters of all that were traced."""
    paths = first_paths(board, lexicon.kept(Trie), rules, check)
    listings, points = lexicon.derived(paths, _listing), rules.points
    ranked = sorted([listing for word in paths if (listing := listings[word])])
    if points is not boggle_points:
        ranked = [listing._replace(score=points(listing.letters)) for listing in ranked]
    return [
        GridWord(word, score, paths[letters], len(letters), rude) for _, letters, word, score, rude in ranked
    ], paths


def _why_none(traced: Collection[str], min_length: int, lexicon: Lexicon) -> Message:
    if traced:
        cause = why_absent(max(traced, key=len), lexicon)
        return Message("none_offered", "No word on the board is on offer: {cause}", cause=cause)
    return Message("no_words", "No word of {length} or more letters can be traced on this board.", length=min_length)
