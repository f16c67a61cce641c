"""The commands for scrambles."""

from collections.abc import Iterable
from typing import Annotated, Unpack

import wordindex
from wordindex.core.arguments import Option
from wordindex.puzzles.kind import Command
from wordindex.puzzles.scramble.options import CheckScramble, HintScramble, MakeScramble
from wordindex.terminal import screen
from wordindex.terminal.arguments import argument
from wordindex.terminal.given_words import GivenWords, refuse_files
from wordindex.terminal.session import Session

Scrambled = Annotated[str, argument("The scrambled letters.")]


def make(session: Session, words: GivenWords = (), **options: Unpack[MakeScramble]) -> int:
    """Scramble any words, each with a clue.

    Example: wordindex make scramble whale crab dolphin
    """
    refuse_files(words)
    session.keep_stdin(options["theme"], *options["after"])
    with session.index() as index:
        result = index.make_scramble(words, **options)

    def on_screen(made: "wordindex.MadeScramble") -> Iterable[str]:
        yield screen.faint(", ".join(filter(None, [made.topic, made.difficulty])))
        width = max(len(each.word) for each in made.words) + 1
        for each in made.words:
            start = f"Starts with {each.given()}." if each.given() else None
            help_ = " ".join(filter(None, [start, each.clue]))
            yield f"{screen.strong(each.scrambled.ljust(width))} {each.word:{width}} {screen.faint(help_)}".rstrip()

    def piped(made: "wordindex.MadeScramble") -> str:
        scrambles = (each.scrambled.replace(" ", "-") for each in made.words)  # Here a space parts two scrambles.
        return f"{' '.join(scrambles)}\t{','.join(made.called_for())}"

    return session.tell_made(result, options, on_screen, piped)


def check(
    session: Session,
    scrambled: Scrambled,
    guess: Annotated[str, Option("The player's word.", "WORD")],
    **options: Unpack[CheckScramble],
) -> int:
    """Say whether a guess is a word with exactly the scramble's letters.

    Example: wordindex check scramble LAHEW --guess whale
    """
    with session.index() as index:
        result = index.check_scramble(scrambled, guess, **options)
    right = "That is the answer." if options["solution"] else "The guess is a word with those letters."
    session.tell(result, [result.reason or right])
    return 0 if result.valid else 1


def hint(session: Session, scrambled: Scrambled, **options: Unpack[HintScramble]) -> int:
    """Give a hint for a scrambled word.

    Example: wordindex hint scramble LAHEW --level 2
    """
    with session.index() as index:
        return session.tell_hint(index.hint_scramble(scrambled, **options))


COMMANDS: dict[str, Command] = {"make_scramble": make, "check_scramble": check, "hint_scramble": hint}
