"""What goes on a sheet: puzzles made for it, and puzzles made before."""

import json
import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, NamedTuple

from wordindex import limits
from wordindex.errors import InputError, OutOfTime
from wordindex.formats.decoding import read_text
from wordindex.languages import Language
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import Message
from wordindex.puzzles.grid import make as grid
from wordindex.puzzles.jumble import make as jumble
from wordindex.puzzles.ladder import make as ladder
from wordindex.puzzles.making import Batch, MakeResult, new_seed
from wordindex.search.budget import Clock
from wordindex.sheets.blocks import Puzzle
from wordindex.sheets.pages import as_pdf

Source = str | os.PathLike[str] | MakeResult[Any]
Made = Source | Iterable[Source]
# What marks each kind of puzzle in JSON, and what its other keys may be left as.
_KINDS: dict[str, tuple[type[Puzzle], dict[str, Any]]] = {
    "start": (ladder.MadeLadder, {"total": 0}),
    "board": (
        grid.MadeGrid,
        {"familiar": [], "included": [], "min_length": 3, "no_diagonals": False, "reuse_tiles": False},
    ),
    "clues": (jumble.MadeJumble, {"caption": None}),
}


class SheetPlan(NamedTuple):
    made: Sequence[str | MakeResult[Any]] = ()
    ladders: int | None = None
    grids: int | None = None
    jumbles: Sequence[str] = ()  # An empty phrase stands for a known one.
    title: str = "Word puzzles"
    paper: str = "a4"


@dataclass(frozen=True)
class SheetReport:
    file: str | None  # None if nothing was written.
    seed: str | None  # None if every puzzle was made before.
    puzzles: list[Puzzle]
    pages: int
    reason: str | None


def write_sheet(output: str, lexicon: Lexicon, plan: SheetPlan, batch: Batch) -> SheetReport:
    clock = Clock(batch.time_limit)
    if not (plan.made or plan.jumbles) and plan.ladders is None and plan.grids is None:
        plan = plan._replace(ladders=3, grids=1, jumbles=[""])
    puzzles = [puzzle for source in plan.made for puzzle in _made_before(source, lexicon.language)]
    wanted = (plan.ladders or 0) + (plan.grids or 0) + len(plan.jumbles)
    if min(plan.ladders or 0, plan.grids or 0) < 0:
        raise InputError.of("bad_option", "<ladders> and <grids> cannot be below 0.", "ladders")
    limits.check(len(puzzles) + wanted, limits.SHEET_PUZZLES, "The sheet", "puzzles")
    seed = (new_seed() if batch.seed is None else batch.seed) if wanted else None
    for result in _new(lexicon, plan, batch._replace(seed=seed), clock):
        if result.reason:
            return SheetReport(None, seed, [], 0, clock.ran_out() if result.timed_out else result.reason)
        puzzles += result.puzzles
    try:
        pdf, pages = as_pdf(puzzles, lexicon.language, clock.check, title=plan.title, paper=plan.paper, seed=seed)
    except OutOfTime:
        return SheetReport(None, seed, [], 0, clock.ran_out())
    _write(Path(output), pdf)
    return SheetReport(output, seed, puzzles, pages, None)


def puzzles_in(value: Any, name: str) -> list[Puzzle]:
    """The puzzles in what `make --json` printed."""
    try:
        puzzles = [_puzzle(record) for record in value["puzzles"]]
    except (KeyError, TypeError, StopIteration):
        template = "{file} does not hold puzzles as <wordindex make --json> writes them."
        raise InputError.of("bad_file", template, "made", file=name) from None
    if not puzzles:
        raise InputError.of("bad_file", "{file} holds a batch in which no puzzle was made.", "made", file=name)
    return puzzles


def _new(lexicon: Lexicon, plan: SheetPlan, batch: Batch, clock: Clock) -> Iterator[MakeResult[Any]]:
    def part(count: int, suffix: str = "") -> Batch:
        return batch._replace(count=count, seed=f"{batch.seed}{suffix}", time_limit=clock.seconds_left() + 1e-9)

    if plan.ladders:
        yield ladder.make(lexicon, ladder.Question(), part(plan.ladders))
    if plan.grids:
        yield grid.make(lexicon, grid.Question(), part(plan.grids))
    for number, phrase in enumerate(dict.fromkeys(plan.jumbles)):
        yield jumble.make(
            lexicon, jumble.Question(phrase or None), part(plan.jumbles.count(phrase), f".{number}" if number else "")
        )


def _made_before(source: str | MakeResult[Any], language: Language) -> list[Puzzle]:
    if not isinstance(source, str):
        return list(source.puzzles)
    text = read_text(source, language)
    limits.check(len(text.raw), limits.SHEET_FILE_BYTES, text.name, "bytes", "made")
    whole, name = text.whole().strip(), text.name
    puzzles = []
    while whole:  # A batch writes one object after another.
        try:
            value, end = json.JSONDecoder().raw_decode(whole)
        except (ValueError, RecursionError):
            value, end = None, 0
        puzzles += puzzles_in(value, name)
        whole = whole[end:].lstrip()
    return puzzles


def _puzzle(record: dict[str, Any]) -> Puzzle:
    kind, defaults = next(_KINDS[key] for key in _KINDS if key in record)
    values = {field.name: (defaults | record)[field.name] for field in fields(kind)}
    for field in fields(kind):
        value = values[field.name]
        texts = isinstance(value, list) and all(isinstance(item, str) for item in value)
        if not (texts if field.type == list[str] else isinstance(value, field.type)):  # type: ignore[arg-type]
            raise TypeError(field.name)
    return kind(**values)


def _write(path: Path, pdf: bytes) -> None:
    try:
        if path.is_file() and path.stat().st_size:
            with path.open("rb") as earlier:
                if earlier.read(4) != b"%PDF":
                    template = "{file} is not a PDF and was left alone[; give <output> another name]."
                    raise InputError("bad_file", Message("bad_file", template, file=str(path)), "output")
        path.write_bytes(pdf)
    except OSError as error:
        raise InputError.of(
            "unwritable_file", "Cannot write {file} ({cause}).", "output", file=str(path), cause=error.strerror
        ) from None
