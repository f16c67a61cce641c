"""The commands that find words: by their letters, or by a pattern."""

from typing import Annotated, Unpack

from wordindex.arguments import Words
from wordindex.cli import terminal
from wordindex.cli.options import argument
from wordindex.cli.session import Session
from wordindex.puzzles.anagram.options import SolveAnagram
from wordindex.puzzles.pattern.options import SolvePattern


def anagram(
    session: Session,
    letters: Annotated[Words, argument("A word, a phrase or a rack; ? is a blank.")],
    **options: Unpack[SolveAnagram],
) -> int:
    """Rearrange letters into words and phrases, likeliest first.

    Example: wordindex anagram "dirty room" --max-words 2
    """
    text, partial = " ".join(letters), options["partial"]
    piped = not session.as_json and not session.on_terminal
    # What the blanks became comes with the whole result, so it cannot be shown in a stream.
    streaming = options["all"] and (piped or not ("?" in text or (partial and session.on_terminal)))
    with session.index() as index:
        stream = session.stream("anagrams", " ".join) if streaming else None
        result = index.anagram(text, stream=stream, ranked=not piped, **options)
    shown = terminal.rack(result) if partial else terminal.anagrams(result)
    status = session.finish(result, shown if session.on_terminal else map(" ".join, result.anagrams))
    if not (result.proven or result.complete or result.timed_out or session.as_json):
        session.notify("These are good answers, but with so many letters they are not proven the best.")
    return status


def match(
    session: Session,
    pattern: Annotated[
        str | None, argument("? is a letter, * any run, @ a vowel, # a consonant; also [abc], [a-f], [!abc].")
    ] = None,
    **options: Unpack[SolvePattern],
) -> int:
    """List the words that fit a crossword or Wordle pattern.

    Example: wordindex match 'cr???' --containing e --without ai
    """
    streaming = options["all"] and not session.as_json
    with session.index() as index:
        stream = session.stream("words", str) if streaming else None
        result = index.match(pattern, stream=stream, ranked=not streaming, **options)
    return session.finish(result, session.in_columns(result.words))
