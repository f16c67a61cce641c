"""Building an index: read the lists, write a new file beside the old one, carry the edits over, swap."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

from wordindex import data
from wordindex.errors import InputError
from wordindex.formats import listing
from wordindex.formats.columns import NamedColumns
from wordindex.formats.listing import Skipped
from wordindex.formats.reading import ListFile, read_list
from wordindex.ingest import edits, frequency
from wordindex.languages import Language, language_named
from wordindex.letters import fold, lower
from wordindex.messages import Message, counted
from wordindex.store import model, writing
from wordindex.store.builder import Builder, PreviousIndex, Rows, read_earlier
from wordindex.store.editor import Editor

Progress = Callable[[str, int, int], None]  # Stage, work done and its total (0 if unknown).
_BUNDLED = str(data.ENGLISH_WORDS)
_BUNDLED_NAME = "bundled English list (SCOWL)"


@dataclass(frozen=True)
class SourceReport:
    name: str
    format: str
    columns: str
    encoding: str
    read: int
    indexed: int
    skipped: list[Skipped]


@dataclass(frozen=True)
class IngestReport:
    db: str
    language: str
    words: int
    names: int
    hidden: int
    edits: int
    sources: list[SourceReport]
    notices: list[str]


@dataclass(frozen=True)
class IngestPlan:
    """What to ingest, and how."""

    files: Sequence[str] = ()
    stopwords: Sequence[str] = ()
    default_stopwords: bool = True
    language: str | None = None
    encoding: str | None = None
    format: str | None = None
    choice: NamedColumns | None = None
    append: bool = False


def build(path: Path, plan: IngestPlan, notify: Callable[[str], None], progress: Progress) -> IngestReport:
    with writing.sole_writer(path, notify):
        return _build(path, plan, progress)


def build_default(path: Path, notify: Callable[[str], None], progress: Progress) -> None:
    with writing.sole_writer(path, notify):
        if not writing.holds_data(path):  # Another first run may have built it while we waited.
            notify(f"No index yet: building {path} from the bundled English list. This happens once.")
            _build(path, IngestPlan(), progress)


def _build(path: Path, plan: IngestPlan, progress: Progress) -> IngestReport:
    earlier = read_earlier(path) if writing.holds_data(path) else PreviousIndex({}, [], [])
    appending = plan.append and bool(earlier.settings)
    language = _language(plan, earlier, appending)
    default_stopwords = plan.default_stopwords and not (appending and earlier.settings.get("default_stopwords") == "no")
    stopwords = _stopwords(plan.stopwords, language, default_stopwords)
    notices = []
    if appending:
        stopwords += [(spelling, model.FILE) for spelling in earlier.file_stopwords]
    elif earlier.file_stopwords and not plan.stopwords:
        notices.append(
            f"The {counted(len(earlier.file_stopwords), 'stopword')} from the earlier -s file went with the earlier "
            "list; give -s again, or keep them for good with `wordindex stopwords add --file`."
        )
    with writing.replacement(path) as connection:
        builder = Builder(connection)
        if appending:
            progress("Copying the earlier lists", 0, 0)
            builder.copy_lists(path)
        sources = []
        for file in plan.files or [_BUNDLED]:
            progress("Reading", 0, 0)
            sources.append(_store(builder, _read(file, plan, language), notices, progress))
        settings = {"language": language.code, "default_stopwords": "yes" if default_stopwords else "no"}
        builder.write_keys(settings, lambda done, total: progress("Writing keys", done, total))
        touched = [*(word for word, _ in stopwords), *(edit[2] for edit in earlier.edits), *language.capitalised_words]
        editor = Editor(connection, language, touched)
        for stopword in stopwords:
            editor.group(stopword[0]).stopwords.add(stopword)
        edits.replay(editor, earlier.edits)
        editor.save()
        tiers = builder.count_by_tier()
    words, names, hidden = (tiers.get(tier, 0) for tier in (model.ORDINARY, model.WITH_NAMES, model.HIDDEN))
    if names > words:
        notices.append("Most entries have capitals, so they count as names and show only with --names.")
    return IngestReport(str(path), language.code, words, names, hidden, len(earlier.edits), sources, notices)


def _language(plan: IngestPlan, earlier: PreviousIndex, appending: bool) -> Language:
    stored = earlier.settings.get("language", "en")
    language = language_named(plan.language or (stored if plan.files else "en"))
    if not plan.files and language.code != "en":
        raise InputError.of(
            "bad_language",
            "The bundled list is English; name a {language} word list to ingest.",
            language=language.name,
        )
    if appending and language.code != stored:
        raise InputError.of(
            "bad_language",
            "The index is {stored}, so {language} cannot be appended[; use another <db>].",
            stored=language_named(stored).name,
            language=language.name,
        )
    return language


def _stopwords(files: Sequence[str], language: Language, with_defaults: bool) -> list[tuple[str, str]]:
    origins = dict.fromkeys(files, model.FILE)
    defaults = data.FOLDER / f"stopwords-{language.code}.txt"
    if with_defaults and defaults.exists():
        origins[str(defaults)] = model.DEFAULT
    stopwords = []
    for file, origin in origins.items():
        try:
            spellings = read_list(file, language, keep_possessives=True).listing.spellings()
        except InputError as error:
            if error.code != "ambiguous_file" or not isinstance(error.message, Message):
                raise
            # The flags that would settle it apply to the word lists only.
            raise InputError(error.code, error.message.with_advice("put one stopword on each line")) from None
        stopwords += [(lower(spelling, language), origin) for spelling in spellings]
    return stopwords


def _read(file: str, plan: IngestPlan, language: Language) -> ListFile:
    if file == _BUNDLED:
        return replace(read_list(file, language), name=_BUNDLED_NAME)
    reading = read_list(file, language, encoding=plan.encoding, format=plan.format, choice=plan.choice)
    if not reading.listing.count:
        causes = [f"{skipped.count:,} skipped as {skipped.cause}" for skipped in reading.listing.skipped]
        detail = f"read as {reading.format}: {', '.join(causes)}" if causes else "it is empty"
        raise InputError.of(
            "no_words",
            "{file} has no words ({detail})[; check the file, or give <format>].",
            file=reading.name,
            detail=detail,
        )
    return reading if file == "-" else replace(reading, name=os.path.abspath(reading.name))


def _store(builder: Builder, reading: ListFile, notices: list[str], progress: Progress) -> SourceReport:
    entries, language = reading.listing, reading.listing.language
    notices += reading.notices
    source = builder.add_source(reading.name)
    before, done, common = builder.count_words(), 0, 0
    sample: list[str] = []
    repeated: list[str] = []
    for spellings, scores in entries.blocks():
        progress("Indexing words", done, entries.count)
        rows = _rows(spellings, language)
        if scores:
            builder.hold_scored(rows, scores)
        else:
            builder.add_words(source, rows)
        done += len(spellings)
        common += sum(zipf >= 5 for zipf in rows.frequencies)
        sample += spellings[:: entries.count // 20_000 + 1]
        repeated = repeated or _repeated(spellings)
    if entries.scored:
        builder.add_scored(source)
    indexed = builder.count_words() - before
    if indexed < entries.count:
        entries.skip(listing.DUPLICATE, repeated[0] if repeated else "", entries.count - indexed)
    if other := frequency.likelier_language(sample, common, language):
        notices.append(
            f"{reading.name} looks {other.name}, not {language.name}; if it is, ingest it with --language {other.code}."
        )
    read = indexed + sum(skipped.count for skipped in entries.skipped)
    return SourceReport(reading.name, reading.format, reading.columns, reading.encoding, read, indexed, entries.skipped)


def _rows(spellings: list[str], language: Language) -> Rows:
    joined = "\n".join(spellings)
    folded = fold(joined, language)
    if folded == joined:
        letters, kinds = spellings, [model.WORD] * len(spellings)
    else:
        letters, kinds = folded.split("\n"), [listing.kind_of(spelling, language) for spelling in spellings]
    return Rows(letters, spellings, kinds, frequency.frequencies(spellings, language))


def _repeated(spellings: list[str]) -> list[str]:
    if len(set(spellings)) == len(spellings):
        return []
    return [word for word, following in pairwise(sorted(spellings)) if word == following]
