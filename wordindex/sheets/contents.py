"""What goes on a sheet: puzzles made for it, and puzzles made before."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import or_
from pathlib import Path
from typing import Any

from wordindex import limits
from wordindex.arguments import filled
from wordindex.errors import InputError, OutOfTime
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import Message
from wordindex.puzzles.kinds import KINDS, Kind
from wordindex.puzzles.making import MakeResult, new_seed
from wordindex.puzzles.saved import saved_puzzles, with_after_read
from wordindex.search.budget import Clock
from wordindex.sheets.options import SheetOptions
from wordindex.sheets.pages import as_pdf

MadePuzzle: Any = reduce(or_, (kind.made_class() for kind in KINDS.values()))


@dataclass(frozen=True)
class SheetReport:
    file: str | None  # None if nothing was written.
    seed: str | None  # None if every puzzle was made before.
    puzzles: list[MadePuzzle]
    pages: int
    reason: str | None
    notice: str | None = None


def write_sheet(lexicon: Lexicon, output: str, made: Sequence[Any], options: SheetOptions) -> SheetReport:
    clock, counts = Clock(options["time_limit"]), _counts(options, bool(made))
    puzzles = [puzzle for source in made for puzzle in saved_puzzles(source, lexicon.language, "made")]
    wanted = sum(counts.values()) + len([phrase for phrase in options["jumble"] if phrase])
    limits.check(len(puzzles) + wanted, limits.SHEET_PUZZLES, "The sheet", "puzzles")
    seed = (new_seed() if options["seed"] is None else str(options["seed"])) if wanted else None
    notice, options = None, with_after_read(options, lexicon.language)
    for result in _new(lexicon, counts, options, seed, clock):
        if result.reason:
            return SheetReport(None, seed, [], 0, clock.ran_out() if result.timed_out else result.reason)
        puzzles += result.puzzles
        notice = notice or result.notice
    try:
        pdf, pages = as_pdf(
            puzzles, lexicon.language, clock.check, title=options["title"], paper=options["paper"], seed=seed
        )
    except OutOfTime:
        return SheetReport(None, seed, [], 0, clock.ran_out())
    _write(Path(output), pdf)
    return SheetReport(output, seed, puzzles, pages, None, notice)


def _counts(options: Mapping[str, Any], has_others: bool) -> dict[Kind, int]:
    """How many of each kind to make, beside the Jumbles whose answers are given."""
    if not (has_others or options["jumble"]) and all(options[kind.plural] is None for kind in KINDS.values()):
        return {kind: kind.on_a_sheet for kind in KINDS.values()}
    counts = {kind: options[kind.plural] or 0 for kind in KINDS.values()}
    counts[KINDS["jumble"]] += options["jumble"].count("")
    return counts


def _new(
    lexicon: Lexicon, counts: dict[Kind, int], options: SheetOptions, seed: str | None, clock: Clock
) -> Iterator[MakeResult[Any]]:
    def batch(kind: Kind, count: int, own_seed: str | None, *given: str) -> Any:
        own = {"count": count, "seed": own_seed, "time_limit": clock.seconds_left() + 1e-9}
        return kind.make(lexicon, filled(kind.make_options, options, own), *given)

    yield from (batch(kind, count, seed) for kind, count in counts.items() if count)
    for number, (phrase, count) in enumerate(Counter(filter(None, options["jumble"])).items()):
        yield batch(KINDS["jumble"], count, f"{seed}.{number}" if number else seed, phrase)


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
