"""The words that a batch of puzzles is about: a list of the index, a file, pasted text or a topic."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from wordindex.core import limits
from wordindex.core.arguments import plain
from wordindex.core.clock import Clock
from wordindex.core.errors import InputError
from wordindex.core.languages import ENGLISH, Language
from wordindex.core.letters import fold, lower
from wordindex.core.messages import Message
from wordindex.core.options import SetterOptions
from wordindex.core.skipped_lines import LATER_SHEET, SkippedLine
from wordindex.core.typed_words import named
from wordindex.lexicon.decency import Decency
from wordindex.lexicon.lexicon import Lexicon, commonest_first
from wordindex.lexicon.vocabulary import Vocabulary, readers_of
from wordindex.making.foreign_words import Noun, articles_of, in_their_language, noun_in, other_side

if TYPE_CHECKING:
    from wordindex.ingest.formats.reading import ListFile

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
    articles: Mapping[str, str] = {}  # By letters too.
    notices: Sequence[Message] = ()
    skipped: Sequence[SkippedLine] = ()
    topic: str | None = None  # The name of the written one that gave the words. The user's own list has none.
    lines: Mapping[str, int] = {}  # By letters, where the first words stand in its file.
    groups: Mapping[str, "Theme"] = {}  # For a book, each titled part of the file.

    def use_of(self, called_for: set[str]) -> ThemeUse:
        """`called_for` has the letters of every word of some puzzles."""
        used = [spelling for word, spelling in self.words.items() if word in called_for]
        unused = [spelling for word, spelling in self.words.items() if word not in called_for]
        return ThemeUse(used, [*unused, *self.left_out], list(self.skipped))


def theme_of(lexicon: Lexicon, options: SetterOptions, clock: Clock, reads_files: bool) -> tuple[Lexicon, Theme | None]:
    """With the lexicon of the theme's language. Unless it `reads_files`, a theme can only be a list of the index."""
    theme, text, topic = options["theme"], options["theme_text"], options["topic"]
    if theme is not None and text is not None:
        raise InputError.of("bad_option", "Give either <theme> or <theme_text>, and not both.", "theme")
    if theme is None and text is None:
        if stray := next((name for name, value in options.items() if name in _FOR_A_FILE and value is not None), None):
            raise InputError.of("bad_option", f"<{stray}> says how to read a theme; give <theme> too.", stray)
        return (lexicon, None) if topic is None else _from_topic(lexicon, topic, options)
    if theme is not None and (listed := _list_named(lexicon, os.fspath(theme), reads_files)):
        entries = sorted(listed.matches("*", clock.expired), key=lambda entry: (entry.letters, commonest_first(entry)))
        found = _from_spellings(lexicon, (entry.spelling for entry in entries), clock)
    else:
        lexicon, found = _from_text_or_file(lexicon, options, clock)
    if topic is not None:
        from wordindex.lexicon.senses import check_subject

        check_subject(topic, lexicon.language)
    return lexicon, found


def _from_topic(lexicon: Lexicon, subject: str, options: SetterOptions) -> tuple[Lexicon, Theme]:
    from wordindex.lexicon.topics import language_with_topic, topic_named

    if options["language"] is None:
        lexicon = lexicon.in_language(language_with_topic(subject, lexicon.language).code)
    topic = topic_named(subject, lexicon.language)
    return lexicon, Theme(Vocabulary(lexicon, readers_of(lexicon, options)).of_topic(topic), topic=topic.names[0])


def _list_named(lexicon: Lexicon, name: str, reads_files: bool) -> Lexicon | None:
    """None if it names a file."""
    try:
        return lexicon.of_list(name, "theme").but(names=True, clean=False)
    except InputError as no_list:
        if reads_files and (name == "-" or os.path.exists(name)):
            return None
        cause = no_list.message
        if lexicon.stands_in_for:
            cause = Message(
                "no_list", "The index has no {other} list {name:quoted}.", other=lexicon.language.name, name=name
            )
        template = "{cause} Nor is there a file of that name." if reads_files else "{cause}"
        raise InputError.of("no_list", template, "theme", cause=cause) from None


def _from_text_or_file(lexicon: Lexicon, options: SetterOptions, clock: Clock) -> tuple[Lexicon, Theme]:
    from wordindex.ingest.formats.columns import NamedColumns
    from wordindex.ingest.formats.decoding import unpacked
    from wordindex.ingest.formats.reading import ReadingOptions, read_list, read_pasted

    path = None if options["theme"] is None else os.fspath(options["theme"])
    source = None if path is None else unpacked(path, clock.check)
    columns = NamedColumns(words=plain(options["column"]), meanings=plain(options["clue_column"]))
    # The default index is English, so that alone does not show which side of a vocabulary list is wanted.
    wanted = lexicon.language if options["language"] or lexicon.language != ENGLISH else None
    reading = ReadingOptions(options["encoding"], options["format"], columns, True, True, wanted, clock.check)
    reading = reading._replace(in_groups=bool(options.get("book")))

    def read(language: Language) -> "ListFile":
        if path is None:
            return read_pasted(options["theme_text"] or "", language, reading)
        return read_list(path, language, reading, source)

    file = read(lexicon.language)
    limits.check(
        file.listing.count, limits.THEME_WORDS, "The theme", "words", option := "theme" if path else "theme_text"
    )
    own, notices = in_their_language(lexicon, file.listing.spellings(), options)
    theme = _from_file(own, file if own is lexicon else read(own.language), option, clock)
    notices += [] if wanted else other_side(list(theme.meanings.values()), own.language)
    return own, theme._replace(notices=[*notices, *theme.notices])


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
    language, meanings = lexicon.language, dict[str, str]()

    def noun(entry: str) -> Noun:
        return noun_in(entry, language) if file.listing.takes_articles_apart else Noun(entry)

    for entry, _, text in file.listing.definitions():
        meanings.setdefault(fold(noun(entry).word, language), text)
    nouns = [noun(entry) for block, _ in file.listing.blocks() for entry in block]
    said = {notice.code: notice for notice in file.notices if isinstance(notice, Message)}
    notices = [said[code] for code in ("encoding_guessed", "first_column") if code in said]
    unread = said["other_sheets"].values["sheets"] if "other_sheets" in said else []
    skipped += [SkippedLine(None, name.strip('"'), LATER_SHEET) for name in unread]
    theme = _from_spellings(lexicon, (each.word for each in nouns), clock)
    theme = theme._replace(articles=articles_of(nouns, language), notices=[*notices, *theme.notices], skipped=skipped)

    def group(entries: dict[str, str]) -> Theme:
        own = {fold(noun(entry).word, language): (noun(entry).word, text) for entry, text in entries.items()}
        words = {word: spelling for word, (spelling, _) in own.items() if word in theme.words}
        return Theme(words, meanings={word: text for word, (_, text) in own.items() if text}, articles=theme.articles)

    groups = {title: own for title, entries in file.listing.titled().items() if (own := group(entries)).words}
    return theme._replace(meanings=meanings, lines=file.listing.lines, groups=groups if len(groups) > 1 else {})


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
