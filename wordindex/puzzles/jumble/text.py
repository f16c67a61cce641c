"""A Jumble at a terminal."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from wordindex.terminal.screen import faint, marked, strong

if TYPE_CHECKING:  # The maker's command does without the solver.
    from wordindex.puzzles.jumble.solve import JumbleResult


def solved(result: "JumbleResult") -> Iterator[str]:
    width = max(len(clue.scrambled) for clue in result.clues)
    for clue in result.clues:
        readings = [
            circled(word, clue.circled) + (faint(f" ({letters})") if letters else "")
            for word, letters in zip(clue.words, clue.letters, strict=True)
        ]
        yield f"{clue.scrambled:{width}}  {' or '.join(readings) or faint('no solution')}"
    if result.answers:
        yield ""
    elif result.letters:
        more = " or ..." if len(result.letters) > 8 else ""
        yield f"\nCircled letters: {strong(' or '.join(result.letters[:8]))}{more}"
    open_clues = [place for place, clue in enumerate(result.clues) if clue.circled and len(clue.words) != 1]
    width = max((len(answer.phrase) for answer in result.answers), default=0)
    for rank, answer in enumerate(result.answers, 1):
        notes = [f"with {', '.join(answer.clue_words[place] for place in open_clues)}"] if open_clues else []
        notes += [f'sounds like "{answer.sounds_like}"'] if answer.sounds_like else []
        notes += [f"{word} is not in the list" for word in answer.unlisted]
        phrase = answer.phrase.ljust(width if notes else 0)
        line = f"{faint(f'{rank:3}')}  {strong(phrase) if rank == 1 else phrase}"
        yield f"{line}  {faint('; '.join(notes))}" if notes else line


def circled(word: str, circles: Sequence[int]) -> str:
    if not word.isalpha():  # Positions count letters, not a phrase's spaces.
        return word
    return "".join(marked(char) if place in circles else char for place, char in enumerate(word, 1))
