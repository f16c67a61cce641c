"""The command for patterns."""

from typing import Annotated, Unpack

from wordindex.puzzles.kind import Command
from wordindex.puzzles.pattern.options import SolvePattern
from wordindex.terminal import screen
from wordindex.terminal.arguments import argument
from wordindex.terminal.session import Session

_SHOWN_FOR_A_CLUE = 20  # At a terminal, where hundreds more would push the best off the screen.


def solve(
    session: Session,
    pattern: Annotated[
        str | None, argument("? is a letter, * any run, @ a vowel, # a consonant; also [abc], [a-f], [!abc].")
    ] = None,
    **options: Unpack[SolvePattern],
) -> int:
    """List the words that fit a crossword or Wordle pattern.

    Example: wordindex match '?a?e?' --clue "thin biscuit"
    """
    streaming = options["all"] and not session.as_json and not options["clue"]
    if options["clue"] and session.on_terminal and not options["all"]:
        options["limit"] = options["limit"] or _SHOWN_FOR_A_CLUE
    with session.index() as index:
        stream = session.stream("words", str) if streaming else None
        result = index.match(pattern, stream=stream, ranked=not streaming, **options)
    shown = screen.with_meanings(result.words, result.meanings) if session.on_terminal else result.words
    status = session.finish(result, shown)
    session.mention(result.notice)
    return status


COMMANDS: dict[str, Command] = {"match": solve}
