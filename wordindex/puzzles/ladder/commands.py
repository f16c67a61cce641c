"""The commands for word ladders."""

from collections.abc import Iterator
from typing import Annotated, Unpack

import wordindex
from wordindex.core.arguments import Option, Words
from wordindex.core.messages import counted
from wordindex.puzzles.kind import Command
from wordindex.puzzles.ladder.options import CheckLadder, FindNeighbours, HintLadder, MakeLadder, SolveLadder
from wordindex.puzzles.ladder.text import ladder_writer
from wordindex.terminal import screen
from wordindex.terminal.arguments import argument
from wordindex.terminal.session import Session

Rungs = Annotated[Words, argument("The ladder's words, in order.")]


def solve(
    session: Session,
    start: Annotated[str, argument("The first word.")],
    end: Annotated[str, argument("The last word.")],
    **options: Unpack[SolveLadder],
) -> int:
    """Find the shortest word ladder, changing one letter a step.

    Example: wordindex ladder cold warm --all
    """
    with session.index() as index:
        line = ladder_writer(index.language) if session.on_terminal else " ".join
        result = index.ladder(start, end, stream=session.stream("ladders", line) if options["all"] else None, **options)
    lines = list(map(line, result.ladders))
    if session.on_terminal and result.steps is not None:
        lines.append(screen.faint(counted(result.steps, "step")))
    return session.finish(result, lines, f"There are {result.total:,} shortest ladders")


def neighbours(
    session: Session, word: Annotated[str, argument("The word to change.")], **options: Unpack[FindNeighbours]
) -> int:
    """List the words one letter away from a word.

    Example: wordindex neighbours fool
    """
    with session.index() as index:
        result = index.neighbours(word, **options)
    return session.finish(result, session.in_columns(result.words))


def make(session: Session, **options: Unpack[MakeLadder]) -> int:
    """Make ladders in familiar words, whose ends belong together.

    Example: wordindex make ladder --steps 5 --unique --count 7
    """
    session.keep_stdin(options["theme"], *options["after"])
    with session.index() as index:
        result = index.make_ladder(**options)
        written = ladder_writer(index.language)

    def on_screen(made: "wordindex.MadeLadder") -> Iterator[str]:
        rivals = f"one of {made.total} as short" if made.total > 1 else "the only one so short"
        if made.shortest != made.steps:
            rivals = f"another way takes {made.shortest}"
        yield f"{screen.strong(f'{made.start} to {made.end}')} in {counted(made.steps, 'step')}, {made.difficulty}"
        yield f"  {written(made.solution)}  {screen.faint(rivals)}"
        for word, clue in zip(made.solution[1:-1], (made.clues or [])[1:], strict=False):
            yield from screen.wrapped(f"  {word}  ", clue or "")

    return session.tell_made(result, options, on_screen, lambda made: " ".join(made.solution))


def check(session: Session, rungs: Rungs, **options: Unpack[CheckLadder]) -> int:
    """Say what is wrong with a ladder, and how it compares with the shortest.

    Example: wordindex check ladder cold cord card ward warm --end warm
    """
    first, *others = rungs
    with session.index() as index:
        result = index.check_ladder(rungs if others else first, **options)  # One argument may hold them all.
    lines = [f"Rung {fault.rung}: {fault.reason}" for fault in result.faults]
    is_best = result.valid and result.steps == result.shortest
    if result.valid:
        lines.append(f"A ladder of {counted(result.steps, 'step')}{', and none is shorter' if is_best else ''}.")
    if result.shortest and not is_best:
        lines.append(f"The shortest has {counted(result.shortest, 'step')}.")
    session.tell(result, lines)
    return 0 if result.valid else 1


def hint(
    session: Session,
    rungs: Rungs,
    end: Annotated[str, Option("The word to reach.", "WORD")],
    **options: Unpack[HintLadder],
) -> int:
    """Give a hint for the next rung.

    Example: wordindex hint ladder cold cord --end warm --level 2
    """
    with session.index() as index:
        return session.tell_hint(index.hint_ladder(rungs, end, **options))


COMMANDS: dict[str, Command] = {
    "ladder": solve,
    "neighbours": neighbours,
    "make_ladder": make,
    "check_ladder": check,
    "hint_ladder": hint,
}
