"""The words that a batch of puzzles is about: a list of the index, a file, pasted text or a topic."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from wordindex.core import limits
from wordindex.core.clock import Clock
from wordindex.core.errors import InputError
from wordindex.core.letters import fold
from wordindex.core.messages import Message, quoted
from wordindex.core.options import SetterOptions
from wordindex.lexicon.decency import Decency
from wordindex.lexicon.lexicon import Lexicon, commonest_first
from wordindex.lexicon.vocabulary import Vocabulary, readers_of

if TYPE_CHECKING:
    from wordindex.ingest.formats.reading import ListFile

_WORDS_NAMED = 8  # In a notice.


@dataclass(frozen=True)
class ThemeUse:
    used: list[str]
    unused: list[str]


class Theme(NamedTuple):
    words: dict[str, str]  # Letters and spelling of those that a puzzle may show, in the index or not.
    left_out: dict[str, str]  # The rude ones, and the grim ones that are not the user's own.
    meanings: dict[str, str]  # The file's own, by letters.
    notices: list[Message]
    topic: str | None = None  # The name of a written one.

    def use_of(self, called_for: set[str]) -> ThemeUse:
        """`called_for` has the letters of every word of some puzzles."""
        used = [spelling for word, spelling in self.words.items() if word in called_for]
        unused = [spelling for word, spelling in self.words.items() if word not in called_for]
        return ThemeUse(used, unused + list(self.left_out.values()))


def theme_of(lexicon: Lexicon, options: SetterOptions, clock: Clock, reads_files: bool) -> Theme | None:
    """Unless it `reads_files`, a theme can only be one of the index's lists."""
    theme, text, topic = options["theme"], options["theme_text"], options["topic"]
    if sum(given is not None for given in (theme, text, topic)) > 1:
        raise InputError.of("bad_option", "Give only one of <theme>, <theme_text> and <topic>.", "topic")
    if topic is not None:
        return _from_topic(lexicon, topic, options)
    if text is not None:
        from wordindex.ingest.formats.reading import read_pasted

        return _from_file(lexicon, read_pasted(text, lexicon.language, clock.check), "theme_text", clock)
    return None if theme is None else _from_list_or_file(lexicon, os.fspath(theme), clock, reads_files)


def _from_topic(lexicon: Lexicon, subject: str, options: SetterOptions) -> Theme:
    from wordindex.lexicon.topics import topic_of

    vocabulary = Vocabulary(lexicon, readers_of(lexicon, options))
    topic = topic_of(subject, lexicon.language, vocabulary.among)
    spellings = vocabulary.among(topic.words)
    words = {word: spellings[word] for word in topic.words}
    return Theme(words, {}, {}, [], topic.name)


def _from_list_or_file(lexicon: Lexicon, name: str, clock: Clock, reads_files: bool) -> Theme:
    try:
        listed = lexicon.of_list(name, "theme").but(names=True, clean=False)
    except InputError as no_list:
        if not reads_files:
            raise
        if name != "-" and not os.path.exists(name):
            template = "{no_list} Nor is there a file of that name."
            raise InputError.of("no_list", template, "theme", no_list=no_list.message) from None
        from wordindex.ingest.formats.reading import ReadingOptions, read_list

        return _from_file(lexicon, read_list(name, lexicon.language, ReadingOptions(check=clock.check)), "theme", clock)
    entries = sorted(listed.matches("*", clock.expired), key=lambda entry: (entry.letters, commonest_first(entry)))
    return _from_spellings(lexicon, (entry.spelling for entry in entries), {}, [], clock)


def _from_file(lexicon: Lexicon, file: "ListFile", field: str, clock: Clock) -> Theme:
    from wordindex.ingest.formats.listing import NOT_LETTERS, TOO_LONG

    if not file.listing.count:
        raise InputError.of("no_words", "There are no words in {file}.", field, file=file.name)
    limits.check(file.listing.count, limits.THEME_WORDS, "The theme", "words", field)
    meanings: dict[str, str] = {}
    for spelling, _, text in file.listing.definitions():
        meanings.setdefault(fold(spelling, lexicon.language), text)
    notices = [notice for notice in file.notices if isinstance(notice, Message) and notice.code == "encoding_guessed"]
    notices = [notice.with_advice("if accents look wrong, save it as UTF-8") for notice in notices]
    for skipped in file.listing.skipped:
        if skipped.cause in (NOT_LETTERS, TOO_LONG):
            template = "Skipped {count:count entry} of the theme ({cause}), such as {example:quoted}."
            notices.append(
                Message("skipped", template, count=skipped.count, cause=skipped.cause, example=skipped.examples[0])
            )
    spellings = (spelling for block, _ in file.listing.blocks() for spelling in block)
    return _from_spellings(lexicon, spellings, meanings, notices, clock)


def _from_spellings(
    lexicon: Lexicon, spellings: Iterable[str], meanings: dict[str, str], notices: list[Message], clock: Clock
) -> Theme:
    words: dict[str, str] = {}
    decency, rude, grim = lexicon.kept(Decency), set(), set()
    for spelling in spellings:
        clock.check()
        if (word := fold(spelling, lexicon.language)) not in words:
            words[word] = spelling
            if decency.is_rude(spelling):
                rude.add(word)
            elif decency.is_grim(spelling):
                grim.add(word)
    grim -= {entry.letters for entry in lexicon.stored(grim) if entry.own}
    left_out = {word: words.pop(word) for word in list(words) if word in rude or word in grim}
    if left_out:
        template = "Left out of the theme as rude or grim: {words:and}"
        template += "[; <wordindex words add> makes a grim word your own]." if grim else "."
        shown = [quoted(spelling) for spelling in left_out.values()][:_WORDS_NAMED]
        more = [f"{len(left_out) - len(shown):,} more"] if len(left_out) > len(shown) else []
        notices = [*notices, Message("left_out", template, words=shown + more)]
    return Theme(words, left_out, meanings, notices)
