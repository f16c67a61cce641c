"""A crossword to play."""

from typing import Any

from wordindex.player.tables import Game, Tables
from wordindex.puzzles.crossword.puzzle import CrossedWord, MadeCrossword, Square
from wordindex.solving.word_hints import word_hints

_RULE = "Choose a square or a clue, and type. Choose the square again, or press Space, to go the other way."
_SCRAMBLED = " Where a clue is mixed-up letters, put them in order."


def game(tables: Tables, puzzle: MadeCrossword) -> Game:
    """A square is known by its place in `squares`."""
    letters, given = puzzle.letters(tables.language), puzzle.given_squares()
    places = {square: place for place, square in enumerate(sorted(letters))}
    squares = [[*square, letters[square], square in given] for square in places]
    return tables.game(
        "crossword",
        _RULE + (_SCRAMBLED if puzzle.without_clues() else ""),
        [str(squares)],
        letters.values(),
        rows=puzzle.rows,
        columns=puzzle.columns,
        squares=squares,
        words=[_word(tables, each, places) for each in puzzle.words],
        word_bank=tables.word_bank(puzzle.called_for()),
    )


def _word(tables: Tables, each: CrossedWord, places: dict[Square, int]) -> dict[str, Any]:
    clue = each.clue_with_lengths(tables.language)
    return {
        "number": each.number,
        "direction": each.direction,
        "clue": clue if each.is_clued else tables.in_case(clue),
        "places": [places[square] for square in each.squares],
        "hints": word_hints(each.word, tables.lexicon),
    }
