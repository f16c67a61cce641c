"""The commands for letter grids."""

from collections.abc import Iterable
from typing import Annotated, Unpack

import wordindex
from wordindex.core.arguments import Option, Words
from wordindex.core.errors import InputError
from wordindex.core.languages import language_named
from wordindex.core.messages import counted
from wordindex.core.options import FoundWords
from wordindex.core.readers import YOUNG, is_at_most
from wordindex.puzzles.grid import text
from wordindex.puzzles.grid.options import CheckGrid, HintGrid, MakeGrid, SolveGrid
from wordindex.puzzles.grid.solve import not_on_the_board
from wordindex.puzzles.kind import Command
from wordindex.terminal import screen
from wordindex.terminal.arguments import argument
from wordindex.terminal.session import Session

_BOARD = argument("Rows split by /, tiles by spaces; . is a hole and ? a blank.")


def solve(
    session: Session,
    board: Annotated[Words, _BOARD] = (),
    file: Annotated[str | None, Option("Read the board from a file; - is stdin.", "FILE")] = None,
    paths: Annotated[bool, Option("Show each word's score and path.")] = False,
    **options: Unpack[SolveGrid],
) -> int:
    """Find every word on a Boggle board or in a word search, with its path and score.

    Example: wordindex grid eeyoditjourvbwua
    """
    if bool(board) == (file is not None):
        raise InputError("bad_board", "Give either a board, such as cat/dog, or --file.")
    session.keep_stdin(file, options["scoring"])
    with session.index() as index:
        result = index.grid(" ".join(board) if file is None else _board_file(file, index.language), **options)
    piped = (
        f"{word.word}\t{word.score}\t{text.written_path(word.path)}" if paths else word.word for word in result.words
    )
    on_screen = text.solved(result, paths, mark_all=bool(options["find"]) and options["straight"])
    status = session.finish(result, on_screen if session.on_terminal else piped)
    if result.missing and result.words and not session.as_json:
        session.notify(not_on_the_board(result.missing))
    return status


def _board_file(file: str, language: str) -> str:
    from wordindex.ingest.formats.decoding import read_text  # Loads the unpackers.

    return read_text(file, language_named(language)).start()


def make(session: Session, **options: Unpack[MakeGrid]) -> int:
    """Make boards that spell nothing rude.

    Example: wordindex make grid --size 5x5 --min-words 200 --include puzzle
    """
    session.keep_stdin(options["scoring"], options["theme"], *options["after"])
    with session.index() as index:
        result = index.make_grid(**options)

    def on_screen(made: "wordindex.MadeGrid") -> Iterable[str]:
        for row in made.board.strip("/").split("/"):
            yield screen.strong("  " + " ".join(tile.capitalize().ljust(2) for tile in row.split()))
        has_points = not is_at_most(options["age"], YOUNG)
        points = f"; {counted(made.score, 'point')}" if has_points else ""
        yield f"{counted(made.total, 'word')}, {len(made.familiar):,} of them familiar{points}"
        targets = "; a score of {} is good, {} great and {} expert".format(*made.targets) if made.targets else ""
        yield screen.faint(f"{made.difficulty}{targets if has_points else ''}")
        yield from screen.wrapped("", ", ".join(dict.fromkeys([*made.included, *made.familiar[:20]])))

    return session.tell_made(result, options, on_screen, lambda made: f"{made.board}\t{made.total}\t{made.score}")


def check(
    session: Session,
    board: Annotated[str, _BOARD],
    typed: Annotated[Words, argument("The player's words.", "[WORD]...")] = (),
    **options: Unpack[CheckGrid],
) -> int:
    """Score a player's words on a board, or say why they do not count.

    Example: wordindex check grid eeyo/ditj/ourv/bwua variety tide
    """
    if not typed and options["file"] is None:
        raise InputError("bad_usage", "Name the words after the board, or give --file.")
    session.keep_stdin(options["file"], options["scoring"])
    with session.index() as index:
        result = index.check_grid(board, typed, **options)
    lines = [each.reason or f"{each.word}\t{each.score}\t{text.written_path(each.path or [])}" for each in result.words]
    valid = sum(each.valid for each in result.words)
    session.tell(result, [*lines, f"{counted(valid, 'word')}, {counted(result.score, 'point')}"])
    return 0 if result.valid else 1


def hint(session: Session, board: Annotated[str, _BOARD], found: FoundWords = (), **options: Unpack[HintGrid]) -> int:
    """Give a hint for a word that is still to find.

    Example: wordindex hint grid eeyo/ditj/ourv/bwua --found variety
    """
    session.keep_stdin(options["scoring"])
    with session.index() as index:
        return session.tell_hint(index.hint_grid(board, found, **options))


COMMANDS: dict[str, Command] = {"grid": solve, "make_grid": make, "check_grid": check, "hint_grid": hint}
