"""How many puzzles of each kind a sheet gets, and on which days."""

from collections import Counter
from functools import partial
from typing import Any

from wordindex.core import limits
from wordindex.core.errors import InputError
from wordindex.making.difficulty import RISING, level_wanted
from wordindex.making.puzzle import Puzzle
from wordindex.making.versions import Version
from wordindex.puzzles.kind import MadeKind, Sheet
from wordindex.puzzles.kinds import MADE_KINDS
from wordindex.puzzles.saved import Saved
from wordindex.sheets.class_set import class_set
from wordindex.sheets.groups import Counts, grouped, one_for_each
from wordindex.sheets.planner import Planner
from wordindex.sheets.week import week

_IN_A_BOOK = 12  # Of each kind, by default.


def chosen(planner: Planner, saved: list[Saved], counts: Counts | None, versions: list[Version]) -> Saved:
    days = _new(planner, counts)
    if planner.part.day is None:
        days = _arranged(saved, days, planner.options["days"])
    puzzles = [puzzle for day in days for puzzle in day]
    sizes = [len(day) for day in days] if planner.options["days"] or any(batch.days for batch in saved) else None
    if not versions:
        return Saved(puzzles, sizes)
    limits.check(len(puzzles) * len(versions), limits.CLASS_SET_PUZZLES, "The set", "puzzles", "copies")
    return Saved(class_set(planner, puzzles, versions), sizes and sizes * len(versions), versions=versions)


def answers_asked(sheet: Sheet) -> Counter[tuple[MadeKind[Any, Any], str]]:
    """How many puzzles the sheet asks for with each answer that it gives."""
    return Counter((kind, answer) for kind in MADE_KINDS for answer in kind.answers_on(sheet) if answer)


def has_counts(sheet: Sheet) -> bool:
    return any(sheet[kind.plural] is not None or "" in kind.answers_on(sheet) for kind in MADE_KINDS)


def counts_asked(sheet: Sheet, has_others: bool) -> Counts | None:
    """How many of each kind to make for a day, beside those whose answers are given. None leaves it to `week`."""
    with_any_answer = {kind: kind.answers_on(sheet).count("") for kind in MADE_KINDS}
    if not has_others and not has_counts(sheet):
        has_a_list = sheet["theme"] is not None or sheet["theme_text"] is not None
        needs_a_carrier = has_a_list or sheet["copies"] or sheet["levels"]
        if sheet["days"] or (needs_a_carrier and not sheet["book"] and not answers_asked(sheet)):
            return None
        if not answers_asked(sheet):
            return {kind: _IN_A_BOOK if sheet["book"] else kind.on_a_sheet for kind in MADE_KINDS}
    return {kind: (sheet[kind.plural] or 0) + with_any_answer[kind] for kind in MADE_KINDS}


def _new(planner: Planner, counts: Counts | None) -> list[list[Puzzle]]:
    """The new puzzles of each day. A sheet that has no days is one day here."""
    week_long, day = planner.options["days"] or 1, planner.part.day
    days = week_long if day is None else 1
    answers = answers_asked(planner.options).items()  # First, so that no other puzzle takes one of them.
    given = [puzzle for (kind, answer), count in answers for puzzle in planner.make(kind, count, [answer])]
    if planner.theme and (groups := planner.theme.groups):
        asked = counts if counts and has_counts(planner.options) else one_for_each(groups)
        new = _dealt(grouped(planner, groups, asked), days)
    elif counts is None:
        new = week(planner, week_long)
    else:
        difficulty = planner.options["difficulty"] or (RISING if week_long > 1 else None)
        if day is not None and week_long > 1:
            difficulty = level_wanted(difficulty, day, week_long)
        make = partial(planner.make, is_asked_for=has_counts(planner.options), difficulty=difficulty)
        batches = [make(kind, count * days) for kind, count in counts.items() if count]
        new = [[puzzle for batch in batches for puzzle in _dealt(batch, days)[each]] for each in range(days)]
    return [own + more for own, more in zip(new, _dealt(given, days), strict=True)]


def _arranged(saved: list[Saved], new: list[list[Puzzle]], days: int | None) -> list[list[Puzzle]]:
    """Saved weeks keep their days, unless another number is asked for. Other puzzles then make one more day."""
    old = [day for batch in saved for day in batch.by_day() if batch.days]
    loose = [puzzle for batch in saved for puzzle in batch.puzzles if not batch.days]
    if days is None:
        return [day for day in [*old, loose + new[0]] if day]
    if len(old) != days:
        old, loose = [[] for _ in new], [puzzle for batch in saved for puzzle in batch.puzzles]
    arranged = [kept + dealt + made for kept, dealt, made in zip(old, _dealt(loose, days), new, strict=True)]
    if not all(arranged):
        raise InputError.of("bad_option", "There are too few puzzles for so many <days>; ask for more.", "days")
    return arranged


def _dealt(puzzles: list[Puzzle], days: int) -> list[list[Puzzle]]:
    """In order, and as evenly as can be. The first days take any that are over."""
    starts = [-(-day * len(puzzles) // days) for day in range(days + 1)]
    return [puzzles[starts[day] : starts[day + 1]] for day in range(days)]
