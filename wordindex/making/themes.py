"""The words that a batch of puzzles is about: a list of the index, a file, pasted text or a topic."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from wordindex.core import limits
from wordindex.core.arguments import plain
from wordindex.core.clock import Clock
from wordindex.core.errors import InputError
from wordindex.core.letters import fold, lower
from wordindex.core.messages import Message
from wordindex.core.options import SetterOptions
from wordindex.core.skipped_lines import LATER_SHEET, SkippedLine
from wordindex.core.typed_words import named
from wordindex.lexicon.decency import Decency
from wordindex.lexicon.lexicon import Lexicon, commonest_first
from wordindex.lexicon.vocabulary import Vocabulary, readers_of

if TYPE_CHECKING:
    from wordindex.ingest.formats.reading import ListFile, ReadingOptions

_FOR_A_FILE = ("format", "encoding", "column", "clue_column")


@dataclass(frozen=True)
class ThemeUse:
    used: list[str]
    unused: list[str]
    skipped: list[SkippedLine] = field(default_factory=list)  # The lines of its file that gave no word.


class Theme(NamedTuple):
    words: dict[str, str]  # Letters and spelling of those that a puzzle may show, in the index or not.
    left_out: Sequence[str] = ()  # The rude ones, the grim ones that are not the user's own, and repeated letters.
    meanings: Mapping[str, str] = {}  # The file's own, by letters.
    notices: Sequence[Message] = ()
    skipped: Sequence[SkippedLine] = ()
    topic: str | None = None  # The name of the written one that gave the words. The user's own list has none.

    def use_of(self, called_for: set[str]) -> ThemeUse:
        """`called_for` has the letters of every word of some puzzles."""
        used = [spelling for word, spelling in self.words.items() if word in called_for]
        unused = [spelling for word, spelling in self.words.items() if word not in called_for]
        return ThemeUse(used, [*unused, *self.left_out], list(self.skipped))


def theme_of(lexicon: Lexicon, options: SetterOptions, clock: Clock, reads_files: bool) -> Theme | None:
    """Unless it `reads_files`, a theme can only be one of the index's lists."""
    theme, text, topic = options["theme"], options["theme_text"], options["topic"]
    if theme is not None and text is not None:
        raise InputError.of("bad_option", "Give either <theme> or <theme_text>, and not both.", "theme")
    if theme is None and text is None:
        if stray := next((name for name, value in options.items() if name in _FOR_A_FILE and value is not None), None):
            raise InputError.of("bad_option", f"<{stray}> says how to read a theme; give <theme> too.", stray)
        return None if topic is None else _from_topic(lexicon, topic, options)
    if topic is not None:
        from wordindex.lexicon.senses import check_subject

        check_subject(topic, lexicon.language)
    if theme is not None:
        return _from_list_or_file(lexicon, os.fspath(theme), options, clock, reads_files)
    from wordindex.ingest.formats.reading import read_pasted

    return _from_file(lexicon, read_pasted(text or "", lexicon.language, _reading(options, clock)), "theme_text", clock)


def _reading(options: SetterOptions, clock: Clock) -> "ReadingOptions":
    from wordindex.ingest.formats.columns import NamedColumns
    from wordindex.ingest.formats.reading import ReadingOptions

    columns = NamedColumns(words=plain(options["column"]), meanings=plain(options["clue_column"]))
    return ReadingOptions(
        options["encoding"], options["format"], columns, keep_possessives=True, needs_ranking=False, check=clock.check
    )


def _from_topic(lexicon: Lexicon, subject: str, options: SetterOptions) -> Theme:
    from wordindex.lexicon.topics import topic_of

    vocabulary = Vocabulary(lexicon, readers_of(lexicon, options))
    topic = topic_of(subject, lexicon.language, vocabulary.among)
    spellings = vocabulary.among(topic.words)
    return Theme({word: spellings[word] for word in topic.words}, topic=topic.name)


def _from_list_or_file(lexicon: Lexicon, name: str, options: SetterOptions, clock: Clock, reads_files: bool) -> Theme:
    try:
        listed = lexicon.of_list(name, "theme").but(names=True, clean=False)
    except InputError as no_list:
        if not reads_files:
            raise
        if name != "-" and not os.path.exists(name):
            template = "{no_list} Nor is there a file of that name."
            raise InputError.of("no_list", template, "theme", no_list=no_list.message) from None
        from wordindex.ingest.formats.reading import read_list

        return _from_file(lexicon, read_list(name, lexicon.language, _reading(options, clock)), "theme", clock)
    entries = sorted(listed.matches("*", clock.expired), key=lambda entry: (entry.letters, commonest_first(entry)))
    return _from_spellings(lexicon, (entry.spelling for entry in entries), clock)


def _from_file(lexicon: Lexicon, file: "ListFile", option: str, clock: Clock) -> Theme:
    skipped = sorted(file.listing.skipped_lines, key=lambda each: each.line or 0)
    if not file.listing.count and skipped:
        template = "There are no words in {file}: {text:quoted} was skipped ({reason})"
        template += "[; <format> lines takes each line whole]."
        raise InputError.of(
            "no_words", template, option, file=file.name, text=skipped[-1].text, reason=skipped[-1].reason
        )
    if not file.listing.count:
        raise InputError.of("no_words", "There are no words in {file}.", option, file=file.name)
    limits.check(file.listing.count, limits.THEME_WORDS, "The theme", "words", option)
    meanings: dict[str, str] = {}
    for spelling, _, text in file.listing.definitions():
        meanings.setdefault(fold(spelling, lexicon.language), text)
    said = {notice.code: notice for notice in file.notices if isinstance(notice, Message)}
    notices = [said["encoding_guessed"]] if "encoding_guessed" in said else []
    unread = said["other_sheets"].values["sheets"] if "other_sheets" in said else []
    skipped += [SkippedLine(None, name.strip('"'), LATER_SHEET) for name in unread]
    theme = _from_spellings(lexicon, (spelling for block, _ in file.listing.blocks() for spelling in block), clock)
    return theme._replace(meanings=meanings, notices=[*notices, *theme.notices], skipped=skipped)


def _from_spellings(lexicon: Lexicon, spellings: Iterable[str], clock: Clock) -> Theme:
    words: dict[str, str] = {}
    decency, language = lexicon.kept(Decency), lexicon.language
    rude, grim, twins, notices = set(), set(), {}, []
    for spelling in spellings:
        clock.check()
        if (word := fold(spelling, language)) not in words:
            words[word] = spelling
            if decency.is_rude(spelling):
                rude.add(word)
            elif decency.is_grim(spelling):
                grim.add(word)
        elif lower(spelling, language) != lower(words[word], language):
            twins[spelling] = word
    grim -= {entry.letters for entry in lexicon.stored(grim) if entry.own}
    if unfit := [words.pop(word) for word in list(words) if word in rude or word in grim]:
        template = "Left out of the theme as rude or grim: {words:and}"
        template += "[; <wordindex words add> makes a grim word your own]." if grim else "."
        notices.append(Message("left_out", template, words=named(unfit)))
    if twins:
        template = "Left out of the theme, since an earlier word has the same letters: {words:and}."
        notices.append(Message("same_letters", template, words=named(twins)))
    return Theme(words, [*unfit, *twins], notices=notices)
