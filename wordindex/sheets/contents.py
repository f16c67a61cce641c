"""What goes on a sheet: puzzles made for it, and puzzles made before."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal, NamedTuple

from wordindex.core import limits
from wordindex.core.clock import DEFAULT_SECONDS, Clock
from wordindex.core.errors import InputError, OutOfTime
from wordindex.core.languages import language_named
from wordindex.core.messages import joined
from wordindex.core.outputs import write_file
from wordindex.core.reporting import Progress, ignore
from wordindex.lexicon.lexicon import Lexicon
from wordindex.making.puzzle import Puzzle
from wordindex.making.setter import Impossible, seed_of
from wordindex.making.themes import ThemeUse
from wordindex.making.versions import Version
from wordindex.puzzles.batches import read_brief
from wordindex.puzzles.saved import Saved, check_keys, saved_batches
from wordindex.sheets.choosing import answers_asked, chosen, counts_asked, has_counts
from wordindex.sheets.class_set import versions_of
from wordindex.sheets.options import DEFAULT_TITLE, FRONT_MATTER, SheetOptions, check_lengths, paper_of
from wordindex.sheets.output import check_output, is_a_page
from wordindex.sheets.own_words import with_changes
from wordindex.sheets.planner import Part, Planner
from wordindex.sheets.week import PUZZLES_A_DAY

_SECONDS_A_PUZZLE = 0.5


@dataclass(frozen=True, kw_only=True)
class SheetReport:
    file: str | None = None  # None if nothing was written.
    title: str = DEFAULT_TITLE
    age: int | None = None  # Of the readers. The young get larger boxes and a worked example.
    word_bank: bool = False
    lower_case: bool = False
    language: str | None = None
    spelling: str | None = None
    seed: str | None  # None if every puzzle was made before.
    days: list[int] | None = None  # How many of `puzzles` each day has.
    versions: list[Version] | None = None  # Of a set for a class. `days` and `puzzles` have those of each in turn.
    puzzles: list[Puzzle]  # In the order of their printed numbers, which run from 1 through all the days.
    pages: int = 0
    theme: ThemeUse | None = None
    notice: str | None = None
    reason: str | None = None


class Finished(NamedTuple):
    report: SheetReport
    content: bytes = b""


def write_sheet(
    lexicon: Lexicon,
    output: str | None,
    made: Sequence[Any],
    options: SheetOptions,
    clock: Clock,
    progress: Progress,
    reads_files: bool,
) -> SheetReport:
    """With no `output`, the puzzles are only chosen."""
    saved = saved_batches(made, lexicon.language, "made", reads_files)
    if output is None:
        return make_sheet(lexicon, None, saved, options, clock, progress, reads_files).report
    check_output(output, options["force"])
    report, content = make_sheet(
        lexicon, "html" if is_a_page(output) else "pdf", saved, options, clock, progress, reads_files
    )
    if report.reason:
        return report
    write_file(output, content, "output")
    return replace(report, file=output)


def make_sheet(
    lexicon: Lexicon,
    form: Literal["pdf", "html"] | None,
    saved: list[Saved],
    asked: SheetOptions,
    clock: Clock,
    progress: Progress = ignore,
    reads_files: bool = False,
    part: Part | None = None,
) -> Finished:
    age = asked["age"] or next((batch.age for batch in saved if batch.age), None)
    options: SheetOptions = {**asked, "title": _title(asked, saved), "age": age, "paper": paper_of(asked)}
    options["word_bank"] |= any(batch.word_bank for batch in saved)
    options["lower_case"] |= any(batch.lower_case for batch in saved)
    options["language"] = _language(asked, saved)
    options["spelling"] = asked["spelling"] or next((batch.spelling for batch in saved if batch.spelling), None)
    if not options["book"] and (stray := next(filter(options.get, FRONT_MATTER), None)):
        raise InputError.of("bad_option", f"<{stray}> is for a book's front pages; give <book> too.", stray)
    counts = counts_asked(options, bool(saved))
    a_day = PUZZLES_A_DAY if counts is None else sum(counts.values())
    wanted = a_day * (options["days"] or 1) + answers_asked(options).total()
    seed = seed_of(options) if wanted or options["copies"] or options["levels"] else None
    versions = versions_of(options, seed)
    # A saved set is printed again as it is. Beside anything else, its first version stands for it.
    whole_set = (
        saved[0] if len(saved) == 1 and saved[0].versions and not (seed or options["days"] or options["book"]) else None
    )
    saved = [batch.first_version() for batch in saved]
    old = [puzzle for batch in saved for puzzle in batch.puzzles]
    total = len(whole_set.puzzles) if whole_set else (len(old) + wanted) * max(len(versions), 1)
    _check_size(len(old) + wanted, total)
    clock.allow(DEFAULT_SECONDS + _SECONDS_A_PUZZLE * total)
    try:
        brief = with_changes(read_brief(lexicon.in_language(options["language"]), options, clock, reads_files), options)
        lexicon = brief.lexicon
        check_keys(whole_set.puzzles if whole_set else old, lexicon.language, "made", clock.check)
        if lexicon.stands_in_for and counts and not has_counts(options):
            counts = {kind: count for kind, count in counts.items() if count and kind.carrying} or None
            counts = counts if wanted > answers_asked(options).total() else {}
        check_lengths(options)
        if brief.theme:  # Without counts, a book has as many puzzles as groups.
            clock.allow(DEFAULT_SECONDS + _SECONDS_A_PUZZLE * max(total, len(brief.theme.groups)))
        brief = brief._replace(earlier=[*brief.earlier, *old])
        planner = Planner(
            brief, options, seed, lambda done: progress("Making puzzles", done, max(done, total)), part or Part()
        )
        sheet = whole_set or chosen(planner, saved, counts, versions)
        sheet = sheet._replace(title=options["title"], age=age)
        content, pages, notices = b"", 0, [*planner.notices, *brief.about_missing_clues(sheet.puzzles)]
        if form == "html":
            from wordindex.sheets.games import as_a_page, games_of

            content = as_a_page(games_of(lexicon, sheet, options, clock))
        elif form == "pdf":
            from wordindex.sheets.pdf import as_pdf

            on_drawn = partial(progress, "Drawing pages")
            content, pages, of_the_pages = as_pdf(lexicon, sheet, seed, options, clock.check, on_drawn)
            notices = [*notices, *of_the_pages]
    except Impossible as impossible:
        return Finished(SheetReport(seed=seed, puzzles=[], reason=impossible.reason))
    except OutOfTime:
        return Finished(SheetReport(seed=seed, puzzles=[], reason=clock.ran_out()))
    report = SheetReport(
        title=options["title"],
        age=age,
        word_bank=options["word_bank"],
        lower_case=options["lower_case"],
        language=lexicon.language.code,
        spelling=options["spelling"],
        seed=seed,
        days=sheet.days,
        versions=sheet.versions,
        puzzles=sheet.puzzles,
        pages=pages,
        theme=brief.theme.use_of(set(planner.uses(sheet.puzzles))) if brief.theme else None,
        notice=joined(dict.fromkeys(notices)) if notices else None,
    )
    return Finished(report, content)


def _title(options: SheetOptions, saved: list[Saved]) -> str:
    """The default gives way to the topic, or to the title of a saved sheet."""
    if options["title"] != DEFAULT_TITLE:
        return options["title"]
    if topic := " ".join((options["topic"] or "").split()):
        return topic[0].upper() + topic[1:]
    return next((batch.title for batch in saved if batch.title is not None), DEFAULT_TITLE)


def _language(options: SheetOptions, saved: list[Saved]) -> str | None:
    """Saved puzzles keep theirs, since their letters may be no other language's."""
    named = [options["language"], *(batch.language for batch in saved)]
    languages = list(dict.fromkeys(language_named(code) for code in named if code))
    if len(languages) > 1:
        template = "A sheet has one language, and these puzzles are {names:and}; print them apart."
        raise InputError.of("bad_language", template, "language", names=[each.name for each in languages])
    return languages[0].code if languages else None


def _check_size(puzzles: int, in_all_versions: int) -> None:
    limits.check(puzzles, limits.SHEET_PUZZLES, "The sheet", "puzzles")
    limits.check(in_all_versions, limits.CLASS_SET_PUZZLES, "The set", "puzzles", "copies")
    if not puzzles:
        raise InputError.of("bad_option", "The sheet has no puzzles; ask for some.")
