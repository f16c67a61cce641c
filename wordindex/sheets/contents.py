"""What goes on a sheet: puzzles made for it, and puzzles made before."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial, reduce
from operator import or_
from typing import Any

from wordindex.core import limits
from wordindex.core.errors import InputError, OutOfTime
from wordindex.core.messages import joined
from wordindex.core.outputs import write_file
from wordindex.lexicon.lexicon import Lexicon
from wordindex.making.difficulty import RISING
from wordindex.making.setter import Impossible, seed_of
from wordindex.making.themes import ThemeUse
from wordindex.puzzles.kinds import KINDS, Puzzle
from wordindex.puzzles.saved import Saved, check_keys, saved_batches, with_after_read
from wordindex.sheets.options import DEFAULT_TITLE, SheetOptions
from wordindex.sheets.output import check_output, is_a_page
from wordindex.sheets.planner import Editor
from wordindex.sheets.week import PUZZLES_A_DAY, week
from wordindex.solving.budget import DEFAULT_SECONDS, Clock

MadePuzzle: Any = reduce(or_, (kind.made_class() for kind in KINDS.values()))
Progress = Callable[[str, int, int], None]
_SECONDS_A_PUZZLE = 0.5
_IN_A_BOOK = 12  # Of each kind, by default.


@dataclass(frozen=True)
class SheetReport:
    file: str | None  # None if nothing was written.
    seed: str | None  # None if every puzzle was made before.
    puzzles: list[MadePuzzle]  # In the order of their printed numbers, which run from 1 through all the days.
    pages: int
    reason: str | None
    notice: str | None = None
    days: list[int] | None = None  # How many of `puzzles` each day has.
    theme: ThemeUse | None = None
    title: str = DEFAULT_TITLE
    age: int | None = None  # Of the readers. The young get larger boxes and a worked example.


def write_sheet(
    lexicon: Lexicon, output: str | None, made: Sequence[Any], options: SheetOptions, progress: Progress
) -> SheetReport:
    """With no `output`, the puzzles are only chosen."""
    if output is not None:
        check_output(output, options["force"])
    saved = [batch for source in made for batch in saved_batches(source, lexicon.language, "made")]
    old = [puzzle for batch in saved for puzzle in batch.puzzles]
    counts = _counts(options, bool(made))
    a_day = PUZZLES_A_DAY if counts is None else sum(counts.values())
    wanted = a_day * (options["days"] or 1) + len(_phrases(options))
    _check_size(len(old) + wanted)

    clock = Clock(options["time_limit"], DEFAULT_SECONDS + _SECONDS_A_PUZZLE * (len(old) + wanted))
    seed = seed_of(options) if wanted else None
    try:
        check_keys(old, lexicon.language, "made", clock.check)
        options = with_after_read(options, lexicon.language, clock.check)
        options["after"] += old
        options["title"] = _title(options, saved)
        options["age"] = options["age"] or next((batch.age for batch in saved if batch.age), None)
        editor = Editor(lexicon, options, seed, clock, lambda done: progress("Making puzzles", done, max(done, wanted)))
        limits.check(len(options["title"]), limits.TITLE_CHARACTERS, "The title", "characters", "title")
        days = _arranged(saved, _new(editor, counts), options["days"])
        puzzles = [puzzle for day in days for puzzle in day]
        sizes = [len(day) for day in days] if options["days"] or any(batch.days for batch in saved) else None
        pages = 0
        if output is not None and is_a_page(output):
            from wordindex.player.games import of_made
            from wordindex.player.page import as_html

            games = of_made(lexicon, puzzles, options["title"], sizes, options, clock.check)
            write_file(output, as_html(games), "output")
        elif output is not None:
            from wordindex.sheets.pdf import as_pdf

            pdf, pages, notices = as_pdf(
                lexicon, puzzles, sizes, seed, options, clock.check, partial(progress, "Drawing pages")
            )
            editor.notices += notices
            write_file(output, pdf, "output")
    except Impossible as impossible:
        return SheetReport(None, seed, [], 0, impossible.reason)
    except OutOfTime:
        return SheetReport(None, seed, [], 0, clock.ran_out())
    notice = joined(dict.fromkeys(editor.notices)) if editor.notices else None
    theme = editor.theme.use_of(set(editor.uses(puzzles))) if editor.theme else None
    return SheetReport(output, seed, puzzles, pages, None, notice, sizes, theme, options["title"], options["age"])


def _title(options: SheetOptions, saved: list[Saved]) -> str:
    """The default gives way to the topic, or to the title of a saved sheet."""
    if options["title"] != DEFAULT_TITLE:
        return options["title"]
    if topic := " ".join((options["topic"] or "").split()):
        return topic[0].upper() + topic[1:]
    return next((batch.title for batch in saved if batch.title is not None), DEFAULT_TITLE)


def _phrases(options: SheetOptions) -> list[str]:
    return [phrase for phrase in options["jumble"] if phrase]


def _counts(options: Mapping[str, Any], has_others: bool) -> dict[str, int] | None:
    """How many of each kind to make for a day, beside the Jumbles whose answers are given. None leaves it to `week`."""
    if not has_others and all(options[kind.plural] is None for kind in KINDS.values()):
        if options["days"] and "" not in options["jumble"]:
            return None
        if not options["jumble"]:
            return {name: _IN_A_BOOK if options["book"] else kind.on_a_sheet for name, kind in KINDS.items()}
    counts = {name: options[kind.plural] or 0 for name, kind in KINDS.items()}
    counts["jumble"] += options["jumble"].count("")
    return counts


def _check_size(puzzles: int) -> None:
    limits.check(puzzles, limits.SHEET_PUZZLES, "The sheet", "puzzles")
    if not puzzles:
        raise InputError.of("bad_option", "The sheet has no puzzles; ask for some.")


def _new(editor: Editor, counts: dict[str, int] | None) -> list[list[Puzzle]]:
    """The new puzzles of each day. A sheet that has no days is one day here."""
    days = editor.options["days"] or 1
    if counts is None:
        new = week(editor, days)
    else:
        difficulty = editor.options["difficulty"] or (RISING if days > 1 else None)
        batches = [editor.make(kind, count * days, difficulty=difficulty) for kind, count in counts.items() if count]
        new = [[puzzle for batch in batches for puzzle in _dealt(batch, days)[day]] for day in range(days)]
    phrases = Counter(_phrases(editor.options))
    given = [puzzle for phrase, count in phrases.items() for puzzle in editor.make("jumble", count, phrase)]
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
