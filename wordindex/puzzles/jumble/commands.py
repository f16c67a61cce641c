"""The commands for Jumbles."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated, Unpack

import wordindex
from wordindex.core.arguments import Option, Words
from wordindex.puzzles.jumble import text
from wordindex.puzzles.jumble.options import Answer, CheckJumble, HintJumble, MakeJumble, SolveJumble
from wordindex.puzzles.kind import Command
from wordindex.terminal import screen
from wordindex.terminal.arguments import argument
from wordindex.terminal.session import Session

if TYPE_CHECKING:
    from wordindex.puzzles.jumble.solve import JumbleAnswer

Clues = Annotated[Words, argument("Each scramble, then its circled positions in the solved word.")]


def solve(session: Session, clues: Clues, answer: Answer = None, **options: Unpack[SolveJumble]) -> int:
    """Solve a newspaper Jumble, clues and final answer.

    Example: wordindex jumble GHUDO:1,2,4 YADIS:1,2,4,5 --answer 3,4
    """
    options["model"] = options["model"] or session.model
    with session.index() as index:
        result = index.jumble(clues, answer, **options)
    if not session.as_json and not result.reason:
        for clue in result.clues:
            if clue.reason:
                guessing = "" if answer is None else " Its circles may take any of its letters."
                session.notify(clue.reason + guessing)
    lines: Iterable[str]
    if session.on_terminal:
        lines = text.solved(result)
    elif answer is None:
        lines = (
            f"{clue.scrambled}\t{word}\t{letters}".rstrip()
            for clue in result.clues
            for word, letters in zip(clue.words, clue.letters, strict=True)
        )
    else:
        lines = ("\t".join([found.phrase, *_notes(found)]) for found in result.answers)
    return session.finish(result, lines)


def _notes(answer: "JumbleAnswer") -> list[str]:
    notes = [f"not in the list: {' '.join(answer.unlisted)}"] if answer.unlisted else []
    return [*notes, f'sounds like "{answer.sounds_like}"'] if answer.sounds_like else notes


def make(
    session: Session,
    phrase: Annotated[Words, argument("The answer. Default: a known phrase.")] = (),
    **options: Unpack[MakeJumble],
) -> int:
    """Make Jumbles whose clues each have one solution.

    Example: wordindex make jumble "dog days" --caption "The kennel's busy season"
    """
    session.keep_stdin(options["theme"], *options["after"])
    with session.index() as index:
        result = index.make_jumble(" ".join(phrase) if phrase else None, **options)

    def on_screen(made: "wordindex.MadeJumble") -> Iterable[str]:
        width = max(map(len, made.clues))
        for clue, word in zip(made.clues, made.clue_words, strict=True):
            circles = [int(place) for place in clue.partition(":")[2].split(",")]
            yield f"{clue:{width}}  {text.circled(word, circles)}"
        yield from screen.wrapped("", made.caption or "")
        yield f"{made.answer}  {screen.strong(made.solution)}"

    return session.tell_made(
        result, options, on_screen, lambda made: f"{' '.join(made.clues)}\t{made.answer}\t{made.solution}"
    )


def check(
    session: Session,
    clues: Clues,
    guess: Annotated[str, Option("The player's answer.", "PHRASE")],
    **options: Unpack[CheckJumble],
) -> int:
    """Say whether a guess is words that use exactly the circled letters.

    Example: wordindex check jumble GHUDO:1,2,4 YADIS:1,2,4,5 --guess "dog days"
    """
    with session.index() as index:
        result = index.check_jumble(clues, guess, **options)
    right = "That is the answer." if options["solution"] else "The guess fits the circled letters."
    session.tell(result, [result.reason or right])
    return 0 if result.valid else 1


def hint(session: Session, clues: Clues, answer: Answer = None, **options: Unpack[HintJumble]) -> int:
    """Give a hint for the first clue that is not solved, and then for the answer.

    Example: wordindex hint jumble GHUDO:1,2,4 YADIS:1,2,4,5 --answer 3,4 --found dough
    """
    with session.index() as index:
        return session.tell_hint(index.hint_jumble(clues, answer, **options))


COMMANDS: dict[str, Command] = {"jumble": solve, "make_jumble": make, "check_jumble": check, "hint_jumble": hint}
