"""Results laid out for a person at a terminal. Plain escape codes do here; importing Rich would double the wait."""

from __future__ import annotations

import os
import shutil
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

import typer

from wordindex.core.messages import counted, quoted

if TYPE_CHECKING:
    from wordindex.lexicon.meanings import Definition
    from wordindex.making.themes import ThemeUse

_THEME_WORDS_SHOWN = _THEME_LINES_SHOWN = 20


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


def theme_use(theme: ThemeUse) -> Iterator[str]:
    from wordindex.core.skipped_lines import COMMENT, TITLE  # No solver needs them.

    def some(words: list[str]) -> str:
        return ", ".join(words[:_THEME_WORDS_SHOWN]) + (", ..." if len(words) > _THEME_WORDS_SHOWN else ".")

    used, unused, skipped = theme.used, theme.unused, theme.skipped
    if not used:
        yield "None of the theme's words could be used."
    elif unused:
        share = f"{len(used):,} of the theme's {len(used) + len(unused):,} words"
        yield f"Used {share}: {some(used)} Not used: {some(unused)}"
    elif all(each.reason in (TITLE, COMMENT) for each in skipped):
        yield f"Used all of the theme's words: {some(used)}"
    else:
        yield f"Used the {counted(len(used), 'word')} read from the theme: {some(used)}"
    for each in skipped[:_THEME_LINES_SHOWN]:
        yield f"Skipped {f'line {each.line:,}, ' if each.line else ''}{quoted(each.text, 60)}: {each.reason}."
    if len(skipped) > _THEME_LINES_SHOWN:
        yield "More lines were skipped, which --json lists."
