"""Every word on a board, with its path and score."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from wordindex.core.arguments import TypedBoard
from wordindex.core.clock import Check, Clock
from wordindex.core.messages import Message
from wordindex.core.typed_words import named
from wordindex.lexicon.absence import why_absent
from wordindex.lexicon.lexicon import Lexicon, ranking_frequency
from wordindex.puzzles.grid.options import SolveGrid
from wordindex.puzzles.grid.question import Question, question_of
from wordindex.puzzles.grid.rules import BLANK_TILE, Board, Path, Rules, boggle_points, tiles_of
from wordindex.puzzles.grid.tracing import first_paths
from wordindex.solving.budget import Budget, Result
from wordindex.solving.trie import Trie
from wordindex.store.model import RUDE, Entry


@dataclass(frozen=True, init=False)
class GridWord:
    word: str
    score: int
    path: Path
    length: int
    rude: bool

    def __init__(self, word: str, score: int, path: Path, length: int, rude: bool = False) -> None:
        # A frozen dataclass's own takes three times as long, and a board has hundreds of words.
        fields = self.__dict__
        fields["word"], fields["score"] = word, score
        fields["path"], fields["length"], fields["rude"] = path, length, rude


@dataclass(frozen=True)
class GridResult(Result):
    score: int  # Of every word found, shown or not.
    words: list[GridWord]
    total: int
    board: Board
    missing: list[str] = field(default_factory=list)  # The words to `find` that the board lacks.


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
    budget: Budget[GridWord] = Budget(options, clock)
    board, rules, to_find = question = question_of(typed, options, lexicon.language)
    if to_find:
        return _with_words_to_find(question, budget)
    clock.reserve(0.3 if rules.reuse_tiles or BLANK_TILE in tiles_of(board) else 0.1)
    words, traced = words_on(board, lexicon, rules, clock.check)
    budget.take(words)
    outcome = budget.outcome(lambda: _why_none(traced, rules.min_length, lexicon))
    return GridResult(sum([word.score for word in words]), budget.items, len(words), board, **outcome)


def _with_words_to_find(question: Question, budget: Budget[GridWord]) -> GridResult:
    clock = budget.clock
    paths = question.paths_to_find(clock.check)
    words = [
        GridWord(question.to_find[word], question.rules.points(word), paths[word], len(word))
        for word in sorted(filter(paths.__contains__, question.to_find), key=len, reverse=True)
    ]
    missing = [spelling for word, spelling in question.to_find.items() if word not in paths and not clock.timed_out]
    budget.take(words)
    outcome = budget.outcome(lambda: not_on_the_board(missing))
    return GridResult(sum(word.score for word in words), budget.items, len(words), question.board, missing, **outcome)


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
