"""What to advise when no ladder can be made. Each piece of advice is tried before it is given."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from wordindex.puzzles.ladder.options import MakeLadder

Change = dict[str, Any]
_OTHER_STEPS = (4, 3, 5, 2)
_MOST_CHOICES = 3


def advice_for(options: MakeLadder, works: Callable[[Change], bool]) -> str | None:
    """A template. The setter chose the ends, so changing those is the last resort."""
    changes = dict(_changes(options))
    other_ends = {f"change <{side}>": {side: None} for side in ("start", "end") if options.get(side)}
    return _working(changes, works) or _working(other_ends, works) or _working(changes | other_ends, works)


def _working(changes: Mapping[str, Change], works: Callable[[Change], bool]) -> str | None:
    """The changes that each give a ladder or, if none does alone, some that do together."""
    alone: dict[str, str] = {}  # By option, so that one other number of steps is enough.
    for advice, change in changes.items():
        option = next(iter(change))
        if len(alone) < _MOST_CHOICES and option not in alone and works(change):
            alone[option] = advice
    if alone:
        return ", or ".join(alone.values())
    together = {next(iter(change)): advice for advice, change in reversed(changes.items())}

    def all_of(names: list[str]) -> Change:
        return {name: value for option in names for name, value in changes[together[option]].items()}

    needed = list(together)
    if len(needed) < 2 or not works(all_of(needed)):
        return None
    for option in list(needed):
        if works(all_of(fewer := [other for other in needed if other != option])):
            needed = fewer
    return " and ".join(together[option] for option in reversed(needed))


def _changes(options: MakeLadder) -> Iterator[tuple[str, Change]]:
    """The mildest first."""
    given: Any = options
    if options["unique"]:
        yield "drop <unique>", {"unique": False}
    if options["start"] and options["end"]:
        if options["steps"]:
            yield "drop <steps>", {"steps": None}
    else:
        others = [steps for steps in _OTHER_STEPS if steps != (options["steps"] or _OTHER_STEPS[0])]
        yield from ((f"change <steps> to {steps}", {"steps": steps}) for steps in others)
    for option, nothing in (("difficulty", None), ("length", None), ("clued", False), ("common", False), ("avoid", ())):
        if given[option]:
            yield f"drop <{option}>", {option: nothing}
    if options["age"]:
        yield "drop <age>", {"age": None}
    elif options["familiar"] is None or options["familiar"] > 2:
        yield "give <familiar> 2", {"familiar": 2}
    if options["after"]:
        yield "drop <after>", {"after": ()}
