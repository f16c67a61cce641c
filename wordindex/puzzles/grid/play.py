"""A board to play. It is finished at the expert's score, once any hidden words are found too."""

from collections.abc import Mapping
from itertools import chain, repeat
from typing import Any, Unpack

from wordindex.core.arguments import TypedBoard
from wordindex.core.clock import never
from wordindex.core.letters import fold, upper
from wordindex.core.messages import Message
from wordindex.core.readers import YOUNG, is_at_most
from wordindex.lexicon.key_words import fit_for_a_key
from wordindex.player.tables import Game, Tables
from wordindex.puzzles.grid.difficulty import TARGET_NAMES, targets
from wordindex.puzzles.grid.notation import parse_board, written
from wordindex.puzzles.grid.options import PlayGrid
from wordindex.puzzles.grid.puzzle import MadeGrid
from wordindex.puzzles.grid.question import Question, question_of
from wordindex.puzzles.grid.rules import BLANK_TILE, HOLE, Board, Cell, Path, Rules, tiles_of, touching
from wordindex.puzzles.grid.scoring import SCORINGS
from wordindex.puzzles.grid.solve import words_on
from wordindex.puzzles.grid.tracing import first_paths
from wordindex.solving.trie import Trie, WordsInMemory

_SMALL_BOARD = 25  # Tiles. A larger board has the letters of most of the list.


def game(tables: Tables, puzzle: MadeGrid) -> Game:
    language = tables.language
    scoring = puzzle.scoring(language)
    rules = Rules(puzzle.min_length, not puzzle.no_diagonals, puzzle.reuse_tiles, SCORINGS[scoring or "boggle"])
    board = parse_board(puzzle.board, language)
    clues = zip(puzzle.included, chain(puzzle.clues, repeat(None)), strict=False)
    hidden = {fold(word, language): clue for word, clue in clues}
    in_the_key = [*fit_for_a_key(tables.lexicon, tables.options, puzzle.familiar), *puzzle.included]
    known = {fold(word, language): word for word in in_the_key}
    paths = first_paths(board, Trie(WordsInMemory(known)), rules, tables.check) | _paths(tables, board, rules)
    return _game(tables, board, rules, paths, known, hidden, puzzle.targets if scoring else None)


def copied(tables: Tables, board: TypedBoard, **options: Unpack[PlayGrid]) -> Game | Message:
    question = question_of(board, options, tables.language)
    paths, known = words_to_play(tables, question)
    if not paths:
        return Message("no_words", "The board has no word to find; check its letters.")
    is_a_list = bool(question.to_find)
    return _game(tables, question.board, question.rules, paths, known, {}, [] if is_a_list else None, is_a_list)


def words_to_play(tables: Tables, question: Question) -> tuple[dict[str, Path], dict[str, str]]:
    """On a board that was typed in: the path of each word that counts, and the spelling of those to call for."""
    board, rules, to_find = question
    paths = question.paths_to_find(tables.check) if to_find else _paths(tables, board, rules)
    tables.check()
    return paths, to_find or tables.vocabulary.among(paths) or {word: word for word in paths}


def _paths(tables: Tables, board: Board, rules: Rules) -> dict[str, Path]:
    """Of the words that a player may use, as the solver finds them."""
    found, _ = words_on(board, tables.lexicon, rules, tables.check)
    return {fold(each.word, tables.language): each.path for each in found}


def _game(
    tables: Tables,
    board: Board,
    rules: Rules,
    paths: dict[str, Path],
    known: Mapping[str, str],
    hidden: Mapping[str, str | None],
    scores: list[int] | None,
    is_a_list: bool = False,
) -> Game:
    """Hints call for the `known` words. `scores` are the targets, or None to work them out."""
    tables.check()
    tiles = tiles_of(board)
    hinted = sorted(known.keys() & paths.keys(), key=lambda word: (word not in hidden, -len(word), word))
    counts_words = is_at_most(tables.options["age"], YOUNG)  # The young are shown no points.
    if counts_words:
        rules, scores = rules._replace(points=lambda word: 1), None if scores else scores
    scores = targets(sum(map(rules.points, hinted))) if scores is None else scores
    listed = [{"word": word, "clue": None} for word in known if word in paths]
    return tables.game(
        "grid",
        _rule(tables, rules, tiles),
        [written(board)],
        tiles,
        board=board,
        touching=touching(len(board), len(board[0]), rules.diagonals),
        reuse_tiles=rules.reuse_tiles,
        min_length=rules.min_length,
        counts_words=counts_words,
        words={word: _word(tables, word, known, rules, _cells_of(path, board)) for word, path in sorted(paths.items())},
        no_path=None if is_a_list or rules.straight else _without_a_path(tables, tiles, rules, paths),
        hints=[[word, *_hints(tables, word, known[word], paths[word])] for word in hinted],
        hidden=listed if is_a_list else [_hidden(tables, word, clue) for word, clue in hidden.items() if word in paths],
        targets=list(zip(TARGET_NAMES, scores, strict=False)),
    )


def _word(tables: Tables, word: str, known: Mapping[str, str], rules: Rules, cells: list[Cell]) -> list[object]:
    """Its points and cells, and its spelling if that has an accent or an ß."""
    return [rules.points(word), cells, *([] if known.get(word, word) == word else [tables.in_case(known[word])])]


def _rule(tables: Tables, rules: Rules, tiles: list[str]) -> str:
    say, letters = tables.say, rules.min_length
    if rules.straight:
        find = say("Find words of {letters} or more letters in a straight line.", letters=letters)
    elif rules.diagonals:
        find = say(
            "Find words of {letters} or more letters by joining tiles that touch, even at a corner.", letters=letters
        )
    else:
        find = say("Find words of {letters} or more letters by joining tiles that touch side to side.", letters=letters)
    again = say("You may come back to a tile.") if rules.reuse_tiles else say("Use a tile only once in a word.")
    blank = [say("A ? is any letter.")] if BLANK_TILE in tiles else []
    return " ".join([find, again, *blank, say("Trace a word, tap its tiles, or type it.")])


def _without_a_path(tables: Tables, tiles: list[str], rules: Rules, paths: dict[str, Path]) -> list[str] | None:
    """The other words that the board has the letters for, which tell a wrong path from a wrong word."""
    if len(tiles) > _SMALL_BOARD or rules.reuse_tiles or BLANK_TILE in tiles:
        return None
    letters = "".join(tiles).replace(HOLE, "")
    found = tables.lexicon.within(letters, 0, range(rules.min_length, len(letters) + 1), never)
    return sorted({entry.letters for _, entry in found} - paths.keys())


def _hints(tables: Tables, word: str, spelling: str, path: Path) -> list[str]:
    place = tables.say("row {row}, column {column}", row=path[0][0], column=path[0][1])
    look = tables.say("Look for a word of {count} letter(s).", count=len(word))
    start = tables.say("It starts at the {letter} in {place}.", letter=upper(word[0], tables.language), place=place)
    return [look, f"{look} {start}", f"""{tables.say('Find "{word}".', word=spelling)} {start}"""]


def _hidden(tables: Tables, word: str, clue: str | None) -> dict[str, Any]:
    return {"word": word, "clue": f"{clue or upper(word[0], tables.language) + '…'} ({len(word)})"}


def _cells_of(path: Path, board: Board) -> list[Cell]:
    return [(row - 1) * len(board[0]) + column - 1 for row, column in path]
