"""Results laid out for a person at a terminal. Plain escape codes do here; importing Rich would double the wait."""

from __future__ import annotations

import os
import shutil
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

import typer

from wordindex.core.languages import language_named
from wordindex.core.messages import counted

if TYPE_CHECKING:
    from wordindex import AnagramResult, GridResult, JumbleResult
    from wordindex.lexicon.meanings import Definition

_THEME_WORDS_SHOWN = 20


def _styled(text: str, **style: str | bool) -> str:
    plain = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return text if plain else typer.style(text, **style)  # type: ignore[arg-type]


def marked(text: str) -> str:
    """Capitals stand in for colour where there is none."""
    styled = _styled(text, fg="magenta", bold=True, underline=True)
    return text.upper() if styled == text else styled


def strong(text: str) -> str:
    return _styled(text, bold=True)


def faint(text: str) -> str:
    return _styled(text, dim=True)


def columns(cells: Sequence[str]) -> Iterator[str]:
    """Filled row by row, so that the best stay at the top."""
    width = max(map(len, cells), default=0) + 2
    across = max(shutil.get_terminal_size().columns // width, 1)
    for first in range(0, len(cells), across):
        yield "".join(cell.ljust(width) for cell in cells[first : first + across]).rstrip()


def with_meanings(answers: Sequence[str], meanings: Sequence[str | None]) -> Iterator[str]:
    """The leading answers have a line each, and the others follow in columns."""
    width, screen = max(map(len, answers[: len(meanings)]), default=0), shutil.get_terminal_size()
    room = max(screen.columns - width - 3, 20)
    for answer, meaning in zip(answers, meanings, strict=False):
        text = " ".join((meaning or "").split())
        yield f"{strong(answer.ljust(width))}  {faint(text if len(text) <= room else text[: room - 3] + '...')}"
    yield from columns(answers[len(meanings) :])


def wrapped(lead: str, text: str) -> list[str]:
    import textwrap  # Few commands print prose.

    width = min(shutil.get_terminal_size().columns, 100)
    return textwrap.wrap(text, width, initial_indent=lead, subsequent_indent=" " * len(lead))


def definitions(found: Sequence[Definition], typed: str) -> Iterator[str]:
    for (word, part, source), group in groupby(found, key=lambda each: (each.word, each.part, each.source)):
        form = "" if word == typed else word
        yield "  " + faint(", ".join(filter(None, (form, part, f"from {source}"))))
        for each in group:
            yield from wrapped("    - ", each.text)


def ladder_writer(code: str) -> Callable[[list[str]], str]:
    """Writes a ladder with each new letter marked."""
    from wordindex.puzzles.ladder.rules import changed_places  # Only this puzzle's command needs it.

    def written(rungs: list[str]) -> str:
        return faint(" → ").join(
            word if place is None else word[:place] + marked(word[place]) + word[place + 1 :]
            for word, place in zip(rungs, changed_places(rungs, language_named(code)), strict=True)
        )

    return written


def anagrams(result: AnagramResult) -> Iterator[str]:
    phrases = [" ".join(words) for words in result.anagrams]
    if not result.blanks:
        yield from columns(phrases) if all(len(words) == 1 for words in result.anagrams) else phrases
        return
    width = max(map(len, phrases))
    for phrase, blanks in zip(phrases, result.blanks, strict=True):
        yield f"{phrase:{width}}  {faint('? =')} {marked(' '.join(blanks))}" if blanks else phrase


def rack(result: AnagramResult) -> Iterator[str]:
    """Single words, by their length, each with what its blanks became."""
    found = [(word, result.blanks[at] if result.blanks else "") for at, [word] in enumerate(result.anagrams)]
    for length, group in groupby(found, key=lambda pair: sum(map(str.isalpha, pair[0]))):
        yield strong(counted(length, "letter"))
        yield from columns([f"{word} ({blanks.upper()})" if blanks else word for word, blanks in group])


def path(cells: Sequence[Sequence[int]]) -> str:
    return " ".join(f"({row},{column})" for row, column in cells)


def grid(result: GridResult, paths: bool, mark_all: bool = False) -> Iterator[str]:
    if not result.words:
        return
    best = result.words[0]
    to_mark = {(row, column) for word in (result.words if mark_all else [best]) for row, column in word.path}
    width = max(len(tile) for row in result.board for tile in row)
    for row, tiles in enumerate(result.board, 1):
        cells = [tile.ljust(width) for tile in tiles]
        yield "  " + " ".join(
            marked(cell) if (row, column) in to_mark else cell for column, cell in enumerate(cells, 1)
        )
    yield f"\n{strong(best.word)}  {path(best.path)}"
    for length, group in groupby(result.words, key=lambda word: None if word.rude else word.length):
        words = list(group)
        each = f", {counted(words[0].score, 'point')} each" if len({word.score for word in words}) == 1 else ""
        yield "\n" + strong(counted(length, "letter") if length else "Rude words") + faint(each)
        if paths:
            yield from (f"{word.word}  {path(word.path)}" for word in words)
        else:
            yield from columns([word.word for word in words])
    yield f"\n{strong(counted(result.total, 'word'))}, {strong(counted(result.score, 'point'))}" + (
        "" if paths else faint("  (--paths shows every path)")
    )


def jumble(result: JumbleResult) -> Iterator[str]:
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


def theme_use(used: list[str], unused: list[str]) -> str:
    def some(words: list[str]) -> str:
        return ", ".join(words[:_THEME_WORDS_SHOWN]) + (", ..." if len(words) > _THEME_WORDS_SHOWN else ".")

    if not used:
        return "None of the theme's words could be used."
    if not unused:
        return f"Used all of the theme's words: {some(used)}"
    return f"Used {len(used):,} of the theme's {len(used) + len(unused):,} words: {some(used)} Not used: {some(unused)}"
