"""A word search to play."""

from typing import Any, Unpack

from wordindex.core.arguments import TypedBoard
from wordindex.core.letters import fold, upper
from wordindex.player.tables import Game, Tables
from wordindex.puzzles.grid.notation import parse_board, written
from wordindex.puzzles.grid.options import PlayGrid
from wordindex.puzzles.grid.play import words_to_play
from wordindex.puzzles.grid.question import question_of
from wordindex.puzzles.grid.rules import BLANK_TILE, tiles_of
from wordindex.puzzles.search.puzzle import HiddenWord, MadeSearch

_HOW = "in a straight line. Drag across it, or choose its first letter and then its last."


def game(tables: Tables, puzzle: MadeSearch) -> Game:
    board, shows_clues = parse_board(puzzle.board, tables.language), puzzle.shows_clues()
    rule = f"Find each clue's answer {_HOW}" if shows_clues else f"Find each word {_HOW}"
    words = [_word(tables, each, each.clue if shows_clues else None) for each in puzzle.words]
    return tables.game("search", rule, [puzzle.board], tiles_of(board), board=board, words=words)


def copied(tables: Tables, board: TypedBoard, **options: Unpack[PlayGrid]) -> Game | None:
    """A board that was typed in is a search if its words run straight, and no tile is blank."""
    question = question_of(board, options, tables.language)
    if not question.rules.straight or BLANK_TILE in tiles_of(question.board):
        return None
    paths, known = words_to_play(tables, question)
    words = [HiddenWord(known[word], paths[word]) for word in sorted(known) if word in paths]
    return game(tables, MadeSearch(board=written(question.board), words=words)) if words else None


def _word(tables: Tables, hidden: HiddenWord, clue: str | None) -> dict[str, Any]:
    word, shown = fold(hidden.word, tables.language), upper(hidden.word, tables.language)
    (row, column), (last_row, last_column) = hidden.path[0], hidden.path[-1]
    name = f'The answer to "{clue}"' if clue else shown
    return {
        "word": word,
        "shown": shown,
        "clue": clue and f"{clue} ({len(word)})",
        "hints": [
            f"{name} starts in row {row}.",
            f"{name} starts in row {row}, column {column}.",
            f"{shown} runs from row {row}, column {column} to row {last_row}, column {last_column}.",
        ],
    }
