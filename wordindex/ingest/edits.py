"""The user's own words, stopwords and marks."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from wordindex.core.errors import InputError
from wordindex.core.languages import Language
from wordindex.core.letters import letters_of, lower
from wordindex.core.messages import Message
from wordindex.core.skipped_lines import COMMENT, EMPTY_LINE
from wordindex.ingest.formats.entries import tidy
from wordindex.ingest.formats.reading import ReadingOptions, read_list
from wordindex.store import writing
from wordindex.store.editor import Editor
from wordindex.store.engine import transaction
from wordindex.store.group import SpellingGroup
from wordindex.store.model import ADD, REMOVE, RUDE_WORDS, STOPWORDS, WORDS, Edit
from wordindex.store.previous import PreviousIndex


@dataclass(frozen=True)
class EditReport:
    changed: list[str]
    unchanged: list[str]
    notices: list[str]


def edit(path: Path, typed: Iterable[Edit], notify: Callable[[str], None], restoring: bool = False) -> EditReport:
    """Make all of the changes or, if one word is refused, none. Restored edits are kept even if they change nothing."""
    report = EditReport([], [], [])
    with writing.sole_writer(path, notify):
        # Read under the lock: an ingest that we waited for may have changed the language.
        language = PreviousIndex(path).language
        edits = [each._replace(spelling=_checked(each, language)) for each in typed]
        # Kept in memory until the commit, the changes lock queries out only for that moment.
        with transaction(path, "cache_spill = OFF") as connection:
            editor = Editor(connection, language, [each.spelling for each in edits])
            for each in dict.fromkeys(edits if restoring else (_as_meant(each, editor) for each in edits)):
                group = editor.group(each.spelling)
                before = group.state()
                (_restore if restoring else _make)(group, each)
                changed = before != group.state()
                (report.changed if changed else report.unchanged).append(each.spelling)
                report.notices.extend([] if restoring else _surprises(group, each, changed))
            editor.save()
    return report


def read_words(file: str, language: Language, format: str | None) -> tuple[list[str], list[str]]:
    """The entries of a file as they are written, and notices about what was passed over."""
    try:
        read = read_list(file, language, ReadingOptions(format=format, keep_possessives=True))
    except InputError as error:
        if not isinstance(error.message, Message) or set(error.message.options) <= {"format"}:
            raise
        raise InputError(error.code, error.message.with_advice("put one word on each line, in UTF-8")) from None
    notices: list[str] = [
        f"{read.name}: skipped {skipped.count:,} as {skipped.cause} ({', '.join(skipped.examples)})."
        for skipped in read.listing.skipped
        if skipped.cause not in (EMPTY_LINE, COMMENT)
    ]
    if format is None and read.format != "lines":
        template = "{file} was read as {format}[; <format> lines takes each line whole]."
        notices.insert(0, Message("format_taken", template, file=read.name, format=read.format))
    return read.listing.spellings(), read.notices + notices


def replay(editor: Editor, edits: Sequence[Edit]) -> None:
    """Make earlier edits again on a new list."""
    for each in sorted(edits, key=lambda each: each.action == ADD):
        _restore(editor.group(each.spelling), each)


def _restore(group: SpellingGroup, edit: Edit) -> None:
    """A stored edit already says exactly what it means, so it is kept as it is."""
    earlier = dict(group.edits)
    if edit.target == STOPWORDS or edit[:2] == (WORDS, ADD):
        _apply(group, edit)
    elif edit.target == WORDS:
        group.sources = {
            entry: source for entry, source in group.sources.items() if source or entry.spelling != edit.spelling
        }
    group.edits = earlier | {(edit.target, edit.spelling): edit.action}


def _make(group: SpellingGroup, edit: Edit) -> None:
    _apply(group, edit)
    # Asking for a word outweighs the default stop list, but not the user's own.
    if edit[:2] == (WORDS, ADD) and group.default_stopped(edit.spelling):
        group.remove_stopword(edit.spelling)


def _apply(group: SpellingGroup, edit: Edit) -> None:
    if edit[:2] == (WORDS, ADD):
        from wordindex.ingest.frequency import frequencies  # Slow to load, and only this edit needs it.

        group.add_word(edit.spelling, frequencies([edit.spelling], group.language)[0])
        return
    changes = {
        (WORDS, REMOVE): group.remove_word,
        (STOPWORDS, ADD): group.add_stopword,
        (STOPWORDS, REMOVE): group.remove_stopword,
        (RUDE_WORDS, ADD): group.mark_rude,
        (RUDE_WORDS, REMOVE): group.lift_rude,
    }
    changes[edit.target, edit.action](edit.spelling)


def _checked(edit: Edit, language: Language) -> str:
    spelling = tidy(edit.spelling)
    letters_of(spelling, language)
    return spelling if edit.target == WORDS else lower(spelling, language)


def _as_meant(edit: Edit, editor: Editor) -> Edit:
    """Capitals throughout are just a way of typing, unless the index has the word so: `US` is not us."""
    group = editor.group(edit.spelling)
    if edit.spelling.isupper() and all(entry.spelling != edit.spelling for entry in group.sources):
        return edit._replace(spelling=lower(edit.spelling, group.language))
    return edit


def _surprises(group: SpellingGroup, edit: Edit, changed: bool) -> list[Message]:
    target, action, word = edit
    if action == REMOVE and not changed and (target != WORDS or not group.sources):
        among = "rude words" if target == RUDE_WORDS else target
        return [Message("not_there", "{word:quoted} is not among the {among}.", word=word, among=among)]
    if (target, action) == (WORDS, ADD) and group.stopping(word):
        template = "{word:quoted} stays hidden as a stopword[; <wordindex stopwords remove> shows it]."
        return [Message("stays_hidden", template, word=word)]
    return []
