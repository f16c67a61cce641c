"""The command for patterns."""

from collections.abc import Iterator
from typing import Annotated, Unpack

from wordindex.core.messages import counted, listed
from wordindex.puzzles.kind import Command
from wordindex.puzzles.pattern.bee import Bee
from wordindex.puzzles.pattern.options import SolvePattern
from wordindex.terminal import screen
from wordindex.terminal.arguments import argument
from wordindex.terminal.session import Session

_GUESSES_SHOWN = 3
_SHOWN_FOR_A_CLUE = 20  # At a terminal, where hundreds more would push the best off the screen.


def solve(
    session: Session,
    pattern: Annotated[
        str | None, argument("? is a letter, * any run, @ a vowel, # a consonant; also [abc], [!a-f] and (3,5).")
    ] = None,
    **options: Unpack[SolvePattern],
) -> int:
    """List the words that fit a crossword pattern, a Wordle or a Spelling Bee.

    Example: wordindex match '?a?e?' --clue "thin biscuit"
    """
    streaming = options["all"] and not session.as_json and not (options["clue"] or options["guess"] or options["bee"])
    if options["clue"] and session.on_terminal and not options["all"]:
        options["limit"] = options["limit"] or _SHOWN_FOR_A_CLUE
    with session.index() as index:
        stream = session.stream("words", str) if streaming else None
        result = index.match(pattern, stream=stream, ranked=not streaming, **options)
    shown = screen.with_meanings(result.words, result.meanings) if session.on_terminal else result.words
    if result.bee and result.words and session.on_terminal:
        shown = _bee_on_screen(result.words, result.bee)
    status = session.finish(result, shown)
    if result.next:
        guesses = (f"{each.word} (leaves about {each.left:g})" for each in result.next[:_GUESSES_SHOWN])
        session.mention(f"Guess next: {listed(guesses, 'or') if len(result.words) > 2 else result.next[0].word}.")
    session.mention(result.notice)
    return status


def _bee_on_screen(words: list[str], bee: Bee) -> Iterator[str]:
    likely = set(bee.likely)
    if bee.pangrams:
        yield f"{screen.strong('Pangrams')}  {', '.join(bee.pangrams)}\n"
    yield screen.strong("Likely") + screen.faint(f", {counted(len(likely), 'word')} for {counted(bee.total, 'point')}")
    yield from screen.columns([word for word in words if word in likely])
    if others := [word for word in words if word not in likely]:
        yield "\n" + screen.strong("Less likely")
        yield from screen.columns(others)


COMMANDS: dict[str, Command] = {"match": solve}
