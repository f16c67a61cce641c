"""A word search to play."""

from typing import Any, Unpack

from wordindex.core.arguments import TypedBoard
from wordindex.core.letters import fold, with_article
from wordindex.player.tables import Game, Tables
from wordindex.puzzles.grid.notation import parse_board, written
from wordindex.puzzles.grid.options import PlayGrid
from wordindex.puzzles.grid.play import words_to_play
from wordindex.puzzles.grid.question import question_of
from wordindex.puzzles.grid.rules import BLANK_TILE, tiles_of
from wordindex.puzzles.search.puzzle import HiddenWord, MadeSearch


def game(tables: Tables, puzzle: MadeSearch) -> Game:
    board, shows_clues = parse_board(puzzle.board, tables.language), puzzle.shows_clues()
    if shows_clues:
        rule = tables.say("Find each clue's answer in a straight line.")
    else:
        rule = tables.say("Find each word in a straight line.")
    rule += " " + tables.say("Drag across it, or choose its first letter and then its last.")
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
    word, shown = fold(hidden.word, tables.language), with_article(tables.in_case(hidden.word), hidden.article)
    name = tables.say('The answer to "{clue}"', clue=clue) if clue else shown
    first, last = (
        tables.say("row {row}, column {column}", row=row, column=column)
        for row, column in (hidden.path[0], hidden.path[-1])
    )
    return {
        "word": word,
        "shown": shown,
        "clue": clue and f"{clue} ({len(word)})",
        "hints": [
            tables.say("{word} starts in row {row}.", word=name, row=hidden.path[0][0]),
            tables.say("{word} starts in {place}.", word=name, place=first),
            tables.say("{word} runs from {place} to {end}.", word=shown, place=first, end=last),
        ],
    }
