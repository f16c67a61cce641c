"""From a maker's options to its batch of puzzles: reading the theme and the earlier puzzles, in the time allowed."""

from collections.abc import Sequence
from typing import Any

from wordindex.core import limits
from wordindex.core.clock import DEFAULT_SECONDS, Clock
from wordindex.core.errors import OutOfTime
from wordindex.core.options import SetterOptions
from wordindex.core.typed_words import parted
from wordindex.lexicon.lexicon import Lexicon
from wordindex.making.foreign_words import in_their_language
from wordindex.making.setter import Brief, MakeResult, Setter, seed_of
from wordindex.making.themes import theme_of
from wordindex.puzzles.kind import Made, MadeKind, Options
from wordindex.puzzles.saved import check_keys, saved_batches

_SECONDS_A_FURTHER_PUZZLE = 0.1


def read_brief(
    lexicon: Lexicon, options: SetterOptions, clock: Clock, reads_files: bool, given: Sequence[str] = ()
) -> Brief:
    """Its lexicon is that of the theme's language, or of the words that were `given`."""
    lexicon, theme = theme_of(lexicon, options, clock, reads_files)
    notices = theme.notices if theme else []
    if given and not theme:
        lexicon, notices = in_their_language(lexicon, parted(given), options)
    saved = saved_batches(options["after"], lexicon.language, "after", reads_files)
    earlier = [puzzle for batch in saved if batch.language in (None, lexicon.language.code) for puzzle in batch.puzzles]
    check_keys(earlier, lexicon.language, "after", clock.check)
    return Brief(lexicon, clock, theme, earlier, given, notices)


def check_dictionary(kind: MadeKind[Any, Any], lexicon: Lexicon) -> None:
    """A kind that carries a list needs none."""
    if not kind.carrying:
        lexicon.check_dictionary(kind.title.lower())


def make_batch(
    kind: MadeKind[Made, Options],
    lexicon: Lexicon,
    given: Sequence[str],
    options: Options,
    clock: Clock,
    reads_files: bool,
) -> MakeResult[Made]:
    clock.allow(DEFAULT_SECONDS + _SECONDS_A_FURTHER_PUZZLE * (min(options["count"], limits.PUZZLES) - 1))
    try:
        brief = read_brief(lexicon, options, clock, reads_files, given if kind.carrying else ())._replace(given=given)
        check_dictionary(kind, brief.lexicon)
        return kind.make(Setter(brief, options), options)
    except OutOfTime:
        return MakeResult(seed_of(options), [], complete=False, timed_out=True, reason=clock.ran_out())
