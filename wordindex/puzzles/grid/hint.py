"""A hint for a word that the player has not found: the longest familiar one."""

from collections.abc import Sequence

from wordindex.arguments import TypedBoard
from wordindex.letters import fold, upper
from wordindex.lexicon.lexicon import Lexicon
from wordindex.lexicon.vocabulary import Vocabulary, readers_of
from wordindex.messages import Message, counted
from wordindex.puzzles.grid.notation import parse_board
from wordindex.puzzles.grid.options import HintGrid
from wordindex.puzzles.grid.rules import Board, Rules
from wordindex.puzzles.grid.scoring import rules_of
from wordindex.puzzles.grid.search import first_paths
from wordindex.puzzles.playing import Hint, check_count, hint_at, why_not_letters
from wordindex.search.budget import Clock
from wordindex.search.trie import Trie
from wordindex.store.model import RUDE


def hint(lexicon: Lexicon, typed: TypedBoard, found: Sequence[str], options: HintGrid) -> Hint:
    rules, board = rules_of(options, lexicon.language), parse_board(typed, lexicon.language, options["qu"])
    return hint_at(options["level"], _hints(lexicon, board, found, rules, options))


def _hints(
    lexicon: Lexicon, board: Board, found: Sequence[str], rules: Rules, options: HintGrid
) -> list[str] | Message:
    clock, readers = Clock(options["time_limit"]), readers_of(lexicon, options)
    check_count(found, "found")
    paths = first_paths(board, lexicon.kept(Trie), rules, clock.check)
    if clock.timed_out:
        return clock.ran_out()
    done = {fold(word, lexicon.language) for word in found if not why_not_letters(word, lexicon)}
    spellings = lexicon.spellings(paths)
    left = [entry for word in paths if word not in done for entry in spellings[word][:1] if entry.rude != RUDE]
    if not left:
        return Message("finished", "There is no word left to find.")
    familiar = Vocabulary(lexicon, readers).among(paths)
    if readers.band and not (known := [entry for entry in left if entry.letters in familiar]):
        advice = "drop <age> and give" if options["age"] else "give"
        template = "You have found every familiar word. The board has {left:count other word}"
        return Message("finished", template + f"[; for hints at those, {advice} <familiar> 0].", left=len(left))
    left = known if readers.band else left
    best = min(
        left, key=lambda each: (each.letters not in familiar, each.rude, -len(each.letters), -each.frequency, each)
    )
    row, column = paths[best.letters][0]
    size = counted(len(best.letters), "letter")
    return [
        f"{counted(len(left), 'word')} still to find. Look for one of {size}.",
        f"A word of {size} starts with {upper(best.letters[0], lexicon.language)}, in row {row}, column {column}.",
        f'Find "{best.spelling}", from row {row}, column {column}.',
    ]
