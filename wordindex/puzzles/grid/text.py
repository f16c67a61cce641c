"""A board and its words at a terminal."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from wordindex.core.messages import counted
from wordindex.puzzles.grid.results import GridResult
from wordindex.terminal.screen import columns, faint, marked, strong


def written_path(cells: Sequence[Sequence[int]]) -> str:
    return " ".join(f"({row},{column})" for row, column in cells)


def solved(result: GridResult, paths: bool, mark_all: bool = False) -> Iterator[str]:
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
    yield f"\n{strong(best.word)}  {written_path(best.path)}"
    for length, group in groupby(result.words, key=lambda word: None if word.rude else word.length):
        words = list(group)
        each = f", {counted(words[0].score, 'point')} each" if len({word.score for word in words}) == 1 else ""
        yield "\n" + strong(counted(length, "letter") if length else "Rude words") + faint(each)
        if paths:
            yield from (f"{word.word}  {written_path(word.path)}" for word in words)
        else:
            yield from columns([word.word for word in words])
    yield f"\n{strong(counted(result.total, 'word'))}, {strong(counted(result.score, 'point'))}" + (
        "" if paths else faint("  (--paths shows every path)")
    )
