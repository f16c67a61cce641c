"""A hint for a word that the player has not found: the longest familiar one, or the longest on the puzzle's list."""

from collections.abc import Sequence

from wordindex.core.arguments import TypedBoard
from wordindex.core.clock import Clock
from wordindex.core.letters import fold, upper
from wordindex.core.messages import Message, counted
from wordindex.core.typed_words import parted
from wordindex.lexicon.lexicon import Lexicon
from wordindex.lexicon.vocabulary import Vocabulary, readers_of
from wordindex.puzzles.grid.options import HintGrid
from wordindex.puzzles.grid.question import Question, question_of
from wordindex.puzzles.grid.rules import Path, Rules
from wordindex.puzzles.grid.tracing import first_paths
from wordindex.solving.checking import Hint, check_count, hint_at, why_not_letters
from wordindex.solving.trie import Trie
from wordindex.store.model import RUDE

_FINISHED = Message("finished", "There is no word left to find.")


def hint(lexicon: Lexicon, typed: TypedBoard, found: Sequence[str], options: HintGrid, clock: Clock) -> Hint:
    question = question_of(typed, options, lexicon.language)
    check_count(found, "found")
    if question.to_find:
        return hint_at(options["level"], _for_a_word_to_find(lexicon, question, found, clock))
    return hint_at(options["level"], _for_any_word(lexicon, question, found, clock, options))


def _for_a_word_to_find(
    lexicon: Lexicon, question: Question, found: Sequence[str], clock: Clock
) -> list[str] | Message:
    """The player has the list, so naming a word gives nothing away, but its place does."""
    paths = question.paths_to_find(clock.check)
    if clock.timed_out:
        return clock.ran_out()
    done = {fold(word, lexicon.language) for word in parted(found)}
    left = [word for word in question.to_find if word in paths and word not in done]
    if not left:
        return _FINISHED
    word = max(left, key=len)
    spelling, path = question.to_find[word], paths[word]
    return [
        f'{counted(len(left), "word")} still to find. Look for "{spelling}", which starts in row {path[0][0]}.',
        f'"{spelling}" starts in row {path[0][0]}, column {path[0][1]}.',
        _giving_away(spelling, path, question.rules),
    ]


def _for_any_word(
    lexicon: Lexicon, question: Question, found: Sequence[str], clock: Clock, options: HintGrid
) -> list[str] | Message:
    readers = readers_of(lexicon, options)
    paths = first_paths(question.board, lexicon.kept(Trie), question.rules, clock.check)
    if clock.timed_out:
        return clock.ran_out()
    done = {fold(word, lexicon.language) for word in found if not why_not_letters(word, lexicon)}
    spellings = lexicon.spellings(paths)
    left = [entry for word in paths if word not in done for entry in spellings[word][:1] if entry.rude != RUDE]
    if not left:
        return _FINISHED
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
        _giving_away(best.spelling, paths[best.letters], question.rules),
    ]


def _giving_away(spelling: str, path: Path, rules: Rules) -> str:
    end = f", to row {path[-1][0]}, column {path[-1][1]}" if rules.straight else ""
    return f'Find "{spelling}", from row {path[0][0]}, column {path[0][1]}{end}.'
