"""The user's own words and stopwords."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from wordindex.formats.listing import COMMENT, EMPTY_LINE, tidy
from wordindex.formats.reading import read_list
from wordindex.languages import Language, language_named
from wordindex.letters import letters_of, lower
from wordindex.messages import quoted
from wordindex.store import builder, model, writing
from wordindex.store.editor import Editor, Group
from wordindex.store.engine import transaction

Edit = tuple[str, str, str]  # Target, action and spelling.


@dataclass(frozen=True)
class EditReport:
    changed: list[str]
    unchanged: list[str]
    notices: list[str]


def edit(path: Path, target: str, action: str, texts: Iterable[str], notify: Callable[[str], None]) -> EditReport:
    """Make all of the changes or, if one word is refused, none."""
    report = EditReport([], [], [])
    texts = list(texts)
    with writing.sole_writer(path, notify):
        # Read under the lock: an ingest that we waited for may have changed the language.
        language = language_named(builder.read_earlier(path).settings.get("language", "en"))
        spellings = list(dict.fromkeys(_spelling(text, target, language) for text in texts))
        with transaction(path) as connection:
            editor = Editor(connection, language, spellings)
            for spelling in spellings:
                group = editor.group(spelling)
                before = (set(group.sources), set(group.stopwords), dict(group.edits))
                _apply(group, (target, action, spelling))
                # Asking for a word outweighs the default stop list, but not the user's own.
                if (target, action) == (model.WORDS, model.ADD) and group.default_stopped(spelling):
                    group.remove_stopword(spelling)
                changed = before != (set(group.sources), group.stopwords, group.edits)
                (report.changed if changed else report.unchanged).append(spelling)
                report.notices.extend(_surprises(group, (target, action, spelling), changed))
            editor.save()
    return report


def read_words(file: str, language: Language, format: str | None) -> tuple[list[str], list[str]]:
    """The entries of a file as they are written, and notices about what was passed over."""
    reading = read_list(file, language, format=format, keep_possessives=True)
    notices = [
        f"{reading.name}: skipped {skipped.count:,} as {skipped.cause} ({', '.join(skipped.examples)})."
        for skipped in reading.listing.skipped
        if skipped.cause not in (EMPTY_LINE, COMMENT)
    ]
    if format is None and reading.format != "lines":
        notices.insert(0, f"{reading.name} was read as {reading.format}; --format lines takes each line whole.")
    return reading.listing.spellings(), reading.notices + notices


def replay(editor: Editor, edits: Sequence[Edit]) -> None:
    """Make earlier edits again on a new list, and keep even those that find nothing to change in it."""
    for target, action, spelling in sorted(edits, key=lambda edit: edit[1] == model.ADD):
        _apply(editor.group(spelling), (target, action, spelling))
    for target, action, spelling in edits:
        editor.group(spelling).edits[target, spelling] = action


def _apply(group: Group, edit: Edit) -> None:
    target, action, spelling = edit
    if (target, action) == (model.WORDS, model.ADD):
        from wordindex.ingest.frequency import frequencies  # Slow to load, and only this edit needs it.

        group.add_word(spelling, frequencies([spelling], group.language)[0])
    elif target == model.WORDS:
        group.remove_word(spelling)
    elif action == model.ADD:
        group.add_stopword(spelling)
    else:
        group.remove_stopword(spelling)


def _spelling(text: str, target: str, language: Language) -> str:
    spelling = tidy(text)
    letters_of(spelling, language)
    return lower(spelling, language) if spelling.isupper() or target == model.STOPWORDS else spelling


def _surprises(group: Group, edit: Edit, changed: bool) -> list[str]:
    target, action, spelling = edit
    if action == model.REMOVE:
        absent = target == model.STOPWORDS or not group.sources
        return [f"{quoted(spelling)} is not among the {target}."] if absent and not changed else []
    if target == model.WORDS and group.stopping(spelling):
        return [f"{quoted(spelling)} stays hidden as a stopword; `wordindex stopwords remove` shows it."]
    return []
