"""A set for a class: versions of one sheet that have the same words.

Each puzzle that carries a list is made again for each version, from its own words and clues. Any other is the same in
all of them.
"""

from itertools import cycle, islice

from wordindex.core import limits
from wordindex.core.errors import InputError
from wordindex.making.dice import Dice
from wordindex.making.difficulty import LEVELS
from wordindex.making.puzzle import Carrier, Puzzle
from wordindex.making.versions import Version
from wordindex.puzzles.kinds import MADE_KINDS
from wordindex.sheets.options import SheetOptions
from wordindex.sheets.planner import Planner

_LEVEL_MARKS = "♠♣♦"  # They have no order, and each seed deals them afresh, so none can be known for the easy one.


def versions_of(options: SheetOptions, seed: str | None) -> list[Version]:
    """There are none unless a set is asked for. With both options, each level has its copies."""
    if not options["copies"] and not options["levels"]:
        return []
    limits.check(options["copies"] or 0, limits.COPIES, "The set", "copies", "copies")
    if options["book"]:
        raise InputError.of("bad_option", "A book has one version; drop <book>, or <copies> and <levels>.", "book")
    if options["levels"] and options["difficulty"]:
        raise InputError.of("bad_option", "<levels> gives every difficulty; drop <difficulty>.", "difficulty")
    numbers = [f"#{number}" for number in range(1, options["copies"] + 1)] if options["copies"] else [""]
    levels: list[tuple[str, str | None]] = [("", None)]
    if options["levels"]:
        levels = list(zip(Dice(seed or "").shuffled(_LEVEL_MARKS), LEVELS, strict=True))
    return [Version(f"{mark} {number}".strip(), level) for mark, level in levels for number in numbers]


def class_set(planner: Planner, puzzles: list[Puzzle], versions: list[Version]) -> list[Puzzle]:
    """Every version's puzzles, in order."""
    if len(versions) > 1 and not any(isinstance(puzzle, Carrier) for puzzle in puzzles):
        kinds = [f"<{kind.plural}>" for kind in MADE_KINDS if kind.carrying]
        template = f"None of these puzzles can be laid out in another way; add some with {' or '.join(kinds)}."
        raise InputError.of("bad_option", template, "levels" if versions[0].level else "copies")
    levels = list(dict.fromkeys(version.level for version in versions))
    copies = len(versions) // len(levels)
    of_each = [[made for level in levels for made in _copies(planner, puzzle, level, copies)] for puzzle in puzzles]
    return [made for version in zip(*of_each, strict=True) for made in version]


def _copies(planner: Planner, puzzle: Puzzle, level: str | None, count: int) -> list[Puzzle]:
    """A few short words have few layouts, which then come round again."""
    made = [] if level else [puzzle]
    if isinstance(puzzle, Carrier) and len(made) < count:
        made += planner.again(puzzle, count - len(made), level or puzzle.difficulty)
    return list(islice(cycle(made or [puzzle]), count))
