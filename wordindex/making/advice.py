"""What to advise when no puzzle can be made. Each piece of advice is tried before it is given."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, TypeVar, cast

from wordindex.core.errors import OutOfTime
from wordindex.core.options import MakerOptions
from wordindex.making.puzzle import Puzzle
from wordindex.making.setter import Setter

Change = dict[str, Any]  # New values for some options.
Changes = Mapping[str, Change]  # By the advice that asks for each, the mildest first.
Trial = Callable[[Change], bool]
Options = TypeVar("Options", bound=MakerOptions)
_MOST_CHOICES = 3


def trial_of(setter: Setter, options: Options, puzzles: Callable[[Setter, Options], Iterator[Puzzle]]) -> Trial:
    """A test of whether a change to the options gives a puzzle, in the time that `setter` has left."""

    def works(change: Change) -> bool:
        changed = cast(Options, {**options, "count": 1, "seed": setter.seed, **change})
        try:
            trial = Setter(setter.brief._replace(earlier=()) if "after" in change else setter.brief, changed)
        except OutOfTime:
            return False
        return bool(trial.batch(lambda: puzzles(trial, changed)).puzzles)

    return works


def dropping(options: Mapping[str, Any], names: Iterable[str]) -> Changes:
    """For those of the options that were given."""
    nothing = {bool: False, list: (), tuple: ()}
    return {f"drop <{name}>": {name: nothing.get(type(options[name]))} for name in names if options[name]}


def shared_changes(options: MakerOptions) -> Changes:
    has_a_floor = not options["age"] and (options["familiar"] is None or options["familiar"] > 2)
    rarer = {"give <familiar> 2": {"familiar": 2}} if has_a_floor else {}
    return {**dropping(options, ["difficulty", "age"]), **rarer, **dropping(options, ["after"])}


def working_advice(changes: Changes, works: Trial) -> str | None:
    """A template for the changes that each give a puzzle or, if none does alone, for some that do together."""
    alone: dict[str, str] = {}  # By option, so that one other number of steps is enough.
    for advice, change in changes.items():
        option = next(iter(change))
        if len(alone) < _MOST_CHOICES and option not in alone and works(change):
            alone[option] = advice
    if alone:
        return ", or ".join(alone.values())
    together = {next(iter(change)): advice for advice, change in reversed(list(changes.items()))}

    def all_of(names: list[str]) -> Change:
        return {name: value for option in names for name, value in changes[together[option]].items()}

    needed = list(together)
    if len(needed) < 2 or not works(all_of(needed)):
        return None
    for option in list(needed):
        if works(all_of(fewer := [other for other in needed if other != option])):
            needed = fewer
    return " and ".join(together[option] for option in reversed(needed))
