"""A sheet's theme as the user has changed it, and as it was read, for the Make page to show."""

from dataclasses import dataclass

from wordindex.core import limits
from wordindex.core.arguments import with_defaults
from wordindex.core.errors import InputError
from wordindex.core.languages import Language
from wordindex.core.letters import fold
from wordindex.core.messages import joined
from wordindex.core.options import MakerOptions
from wordindex.core.skipped_lines import SkippedLine
from wordindex.making.setter import Brief, Setter
from wordindex.making.themes import Theme
from wordindex.sheets.options import SheetOptions

_WORDS_SHOWN = 300


@dataclass(frozen=True)
class ReadWord:
    word: str
    article: str | None
    clue: str | None
    line: int | None


@dataclass(frozen=True)
class ThemeAsRead:
    words: list[ReadWord]  # The first of them.
    total: int
    skipped: list[SkippedLine]
    groups: list[str]
    notice: str | None


def with_changes(brief: Brief, options: SheetOptions) -> Brief:
    if not options["leave_out"] and not options["clue"]:
        return brief
    if not brief.theme:
        raise InputError.of("bad_option", "<leave_out> and <clue> change a theme; give <theme> or <topic> too.", "clue")
    language = brief.lexicon.language
    unwanted = {fold(word, language) for word in options["leave_out"]}
    clues = dict(_word_and_clue(typed, language) for typed in options["clue"])

    def changed(theme: Theme) -> Theme:
        words = {word: spelling for word, spelling in theme.words.items() if word not in unwanted}
        groups = {title: own for title, group in theme.groups.items() if (own := changed(group)).words}
        return theme._replace(words=words, meanings={**theme.meanings, **clues}, groups=groups)

    return brief._replace(theme=changed(brief.theme))


def _word_and_clue(typed: str, language: Language) -> tuple[str, str]:
    word, _, clue = typed.partition(":")
    limits.check(len(clue), limits.DEFINITION_CHARACTERS, "The clue", "characters", "clue")
    if not word.strip() or not clue.strip():
        template = 'Write <clue> as a word, a colon and its clue, as in "crab: it walks sideways".'
        raise InputError.of("bad_option", template, "clue")
    return fold(word, language), clue


def reading_of(brief: Brief, options: SheetOptions) -> ThemeAsRead:
    theme, setter = brief.theme or Theme({}), Setter(brief, with_defaults(MakerOptions, options))
    words = [
        ReadWord(spelling, setter.article(spelling), setter.clue(spelling), theme.lines.get(word))
        for word, spelling in list(theme.words.items())[:_WORDS_SHOWN]
    ]
    notice = joined(brief.notices) if brief.notices else None
    return ThemeAsRead(words, len(theme.words), list(theme.skipped), list(theme.groups), notice)
