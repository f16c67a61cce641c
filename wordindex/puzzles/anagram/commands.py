"""The commands that find words: by their letters, or by a pattern."""

from typing import Annotated, Unpack

from wordindex.core.arguments import Words
from wordindex.puzzles.anagram.options import SolveAnagram
from wordindex.puzzles.pattern.options import SolvePattern
from wordindex.terminal import screen
from wordindex.terminal.arguments import argument
from wordindex.terminal.session import Session

_SHOWN_FOR_A_CLUE = 20  # At a terminal, where hundreds more would push the best off the screen.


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
    # Meanings and what the blanks became come with the whole result, so they cannot be shown in a stream.
    needs_whole = options["clue"] or "?" in text or (partial and session.on_terminal)
    streaming = options["all"] and (piped or not needs_whole)
    with session.index() as index:
        stream = session.stream("anagrams", " ".join) if streaming else None
        result = index.anagram(text, stream=stream, ranked=not piped, **options)
    shown = screen.rack(result) if partial else screen.anagrams(result)
    if result.meanings:
        shown = screen.with_meanings(list(map(" ".join, result.anagrams)), result.meanings)
    status = session.finish(result, shown if session.on_terminal else map(" ".join, result.anagrams))
    if result.notice and not session.as_json:
        session.notify(result.notice)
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
    if result.notice and not session.as_json:
        session.notify(result.notice)
    return status
