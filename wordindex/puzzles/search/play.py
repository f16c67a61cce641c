"""A word search to play."""

from typing import Any

from wordindex.core.letters import fold, upper
from wordindex.player.tables import Game, Tables
from wordindex.puzzles.grid.notation import parse_board
from wordindex.puzzles.grid.rules import tiles_of
from wordindex.puzzles.search.make import HiddenWord, MadeSearch

_HOW = "in a straight line. Drag across it, or choose its first letter and then its last."


def game(tables: Tables, puzzle: MadeSearch) -> Game:
    board, shows_clues = parse_board(puzzle.board, tables.language), puzzle.shows_clues()
    rule = f"Find each clue's answer {_HOW}" if shows_clues else f"Find each word {_HOW}"
    words = [_word(tables, each, each.clue if shows_clues else None) for each in puzzle.words]
    return tables.game("search", rule, [puzzle.board], tiles_of(board), board=board, words=words)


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
