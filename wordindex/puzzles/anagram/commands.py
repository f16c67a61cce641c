"""The command for anagrams."""

from typing import Annotated, Unpack

from wordindex.core.arguments import Words
from wordindex.puzzles.anagram import text
from wordindex.puzzles.anagram.options import SolveAnagram
from wordindex.puzzles.kind import Command
from wordindex.terminal import screen
from wordindex.terminal.arguments import argument
from wordindex.terminal.session import Session


def solve(
    session: Session,
    letters: Annotated[Words, argument("A word, a phrase or a rack; ? is a blank.")],
    **options: Unpack[SolveAnagram],
) -> int:
    """Rearrange letters into words and phrases, likeliest first.

    Example: wordindex anagram "dirty room" --max-words 2
    """
    typed, partial = " ".join(letters), options["partial"]
    piped = not session.as_json and not session.on_terminal
    # Meanings and what the blanks became come with the whole result, so they cannot be shown in a stream.
    needs_whole = options["clue"] or "?" in typed or (partial and session.on_terminal)
    streaming = options["all"] and (piped or not needs_whole)
    with session.index() as index:
        stream = session.stream("anagrams", " ".join) if streaming else None
        result = index.anagram(typed, stream=stream, ranked=not piped, **options)
    shown = text.rack(result) if partial else text.anagrams(result)
    if result.meanings:
        shown = screen.with_meanings(list(map(" ".join, result.anagrams)), result.meanings)
    status = session.finish(result, shown if session.on_terminal else map(" ".join, result.anagrams))
    session.mention(result.notice)
    if not (result.proven or result.complete or result.timed_out or session.as_json):
        session.notify("These are good answers, but with so many letters they are not proven the best.")
    return status


COMMANDS: dict[str, Command] = {"anagram": solve}
