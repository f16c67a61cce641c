"""The changes that may give a ladder where there was none."""

from wordindex.making.advice import Changes, Trial, dropping, shared_changes, working_advice
from wordindex.puzzles.ladder.options import MakeLadder

_OTHER_STEPS = (4, 3, 5, 2)


def advice_for(options: MakeLadder, works: Trial) -> str | None:
    """A template. The setter chose the ends, so changing those is the last resort."""
    changes = {
        **dropping(options, ["unique"]),
        **_other_steps(options),
        **dropping(options, ["length", "clued", "common", "avoid"]),
        **shared_changes(options),
    }
    other_ends = {f"change <{side}>": {side: None} for side in ("start", "end") if options.get(side)}
    tries = (working_advice(each, works) for each in (changes, other_ends, changes | other_ends))
    return next(filter(None, tries), None)


def _other_steps(options: MakeLadder) -> Changes:
    if options["start"] and options["end"]:
        return dropping(options, ["steps"])
    others = [steps for steps in _OTHER_STEPS if steps != options["steps"]]
    return {f"change <steps> to {steps}": {"steps": steps} for steps in others}
