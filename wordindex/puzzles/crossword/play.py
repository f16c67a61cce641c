"""A crossword to play."""

from typing import Any

from wordindex.making.puzzle import articles_by_word
from wordindex.player.tables import Game, Tables
from wordindex.puzzles.crossword.puzzle import ACROSS, CrossedWord, MadeCrossword, Square
from wordindex.solving.word_hints import word_hints


def game(tables: Tables, puzzle: MadeCrossword) -> Game:
    """A square is known by its place in `squares`."""
    letters, given = puzzle.letters(tables.language), puzzle.given_squares()
    places = {square: place for place, square in enumerate(sorted(letters))}
    squares = [[*square, letters[square], square in given] for square in places]
    rule = tables.say(
        "Choose a square or a clue, and type. Choose the square again, or press Space, to go the other way."
    )
    scrambled = tables.say("Where a clue is mixed-up letters, put them in order.")
    return tables.game(
        "crossword",
        f"{rule} {scrambled}" if puzzle.without_clues() else rule,
        [str(squares)],
        letters.values(),
        rows=puzzle.rows,
        columns=puzzle.columns,
        squares=squares,
        words=[_word(tables, each, places) for each in puzzle.words],
        word_bank=tables.word_bank(articles_by_word(puzzle.words)),
    )


def _word(tables: Tables, each: CrossedWord, places: dict[Square, int]) -> dict[str, Any]:
    clue = each.clue_with_lengths(tables.language)
    if each.direction == ACROSS:
        name = tables.say("{number} across", number=each.number)
    else:
        name = tables.say("{number} down", number=each.number)
    return {
        "number": each.number,
        "name": name,
        "direction": each.direction,
        "clue": clue if each.is_clued else tables.in_case(clue),
        "places": [places[square] for square in each.squares],
        "hints": word_hints(each.word, tables.lexicon, tables.language),
    }
