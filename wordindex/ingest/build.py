"""Building an index: write the lists to a new file beside the old one, carry the edits over, swap."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from wordindex import data
from wordindex.core.errors import InputError
from wordindex.core.languages import Language, language_named
from wordindex.core.letters import lower
from wordindex.core.messages import Message
from wordindex.core.reporting import Notify, Progress
from wordindex.ingest import edits
from wordindex.ingest.filling import Filler, SourceReport
from wordindex.ingest.formats.decoding import unpacked
from wordindex.ingest.formats.reading import ListFile, ReadingOptions, read_list
from wordindex.ingest.frequency import likelier_language
from wordindex.ingest.lists import BUNDLED, PlannedList, checked_name, plan_lists
from wordindex.ingest.replaced import ReplacedList, save_beside, save_replaced_lists
from wordindex.store import model, writing
from wordindex.store.builder import Builder
from wordindex.store.editor import Editor, mark_ages, marked_spellings, record_marks
from wordindex.store.previous import PreviousIndex
from wordindex.store.reader import list_named

_ENOUGH_TO_TELL_A_LANGUAGE = 200  # Words. A class's list of Italian dishes is English.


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
    phrases: int = 0
    replaced: list[ReplacedList] = field(default_factory=list)


class IngestPlan(NamedTuple):
    """What to ingest, and how."""

    files: Sequence[str] = ()
    stopwords: Sequence[str] = ()
    default_stopwords: bool = True
    language: str | None = None
    reading: ReadingOptions = ReadingOptions()
    append: bool = False
    list_name: str | None = None
    is_default_index: bool = False


def build(path: Path, plan: IngestPlan, notify: Notify, progress: Progress) -> IngestReport:
    name = None if plan.list_name is None else checked_name(plan.list_name)
    with writing.sole_writer(path, notify):
        previous = PreviousIndex(path if writing.holds_data(path) else None)
        lists = plan_lists(previous, plan.files or [BUNDLED], name, plan.append)
        language = _language(plan, previous, lists)
        if plan.language is None and len(plan.files) == len(lists) == 1 and not lists[0].kept and not name:
            progress("Reading", 0, 0)
            lists[0].read = _read_in_its_own_language(plan.files[0], language, plan.reading)
            language = lists[0].read.listing.language
        first_of_all = plan.is_default_index and not previous.settings
        if first_of_all and name and plan.files and language.code == "en" and name.casefold() != "bundled":
            lists.insert(0, PlannedList("bundled", named=False, files=[BUNDLED]))
        return _build(
            path, plan._replace(append=plan.append or bool(name), language=language.code), lists, previous, progress
        )


def build_default(path: Path, notify: Notify, progress: Progress) -> None:
    with writing.sole_writer(path, notify):
        if not writing.holds_data(path):  # Another first run may have built it while we waited.
            notify(f"No index yet: building {path} from the bundled English list. This happens once.")
            previous = PreviousIndex(None)
            _build(path, IngestPlan(), plan_lists(previous, [BUNDLED], None, append=False), previous, progress)


def remove_list(path: Path, name: str, notify: Notify, progress: Progress) -> IngestReport:
    with writing.sole_writer(path, notify):
        previous = PreviousIndex(path)
        gone = list_named(name, previous.lists)
        lists = [PlannedList(old.name, old.named, old) for old in previous.lists if old != gone]
        return _build(
            path, IngestPlan(language=previous.settings.get("language"), append=True), lists, previous, progress
        )


def _build(
    path: Path, plan: IngestPlan, lists: list[PlannedList], previous: PreviousIndex, progress: Progress
) -> IngestReport:
    language = language_named(plan.language or "en")
    default_stopwords = plan.default_stopwords and not (
        plan.append and previous.settings.get("default_stopwords") == "no"
    )
    stopwords, notices = _stopwords(plan, previous, language, default_stopwords)
    with writing.replacement(path) as connection:
        builder = Builder(connection)
        filler = Filler(builder, language, plan.reading, progress)
        for planned in lists:
            filler.fill(planned, previous)
        progress("Writing keys", 0, 0)
        builder.merge_lists()
        settings = {
            "language": language.code,
            "default_stopwords": "yes" if default_stopwords else "no",
        }
        builder.write_keys(settings, lambda done, total: progress("Writing keys", done, total))
        mark_ages(connection, language)
        touched = [*(word for word, _ in stopwords), *(edit.spelling for edit in previous.edits)]
        editor = Editor(
            connection, language, [*touched, *language.capitalised_words, *marked_spellings(connection, language)]
        )
        for stopword in stopwords:
            editor.group(stopword[0]).stopwords.add(stopword)
        edits.replay(editor, previous.edits)
        editor.save(with_checksums=False)
        record_marks(connection, language)
        tiers = builder.count_by_tier()
        # Last, so that an ingest that fails leaves no copy. A list that the user removes by name is meant to go.
        progress("Looking through the earlier lists", 0, 0)
        replaced = save_replaced_lists(path, previous, lists) if any(each.files for each in lists) else []
        notices += _save_dropped_stopwords(path, previous, [word for word, origin in stopwords if origin == model.FILE])
    words, names, hidden, phrases = (
        tiers.get(tier, 0) for tier in (model.ORDINARY, model.WITH_NAMES, model.HIDDEN, model.WITH_PHRASES)
    )
    notices += filler.notices
    if names > words:
        notices.append(
            Message("mostly_names", "Most entries have capitals, so they count as names and show only with <names>.")
        )
    return IngestReport(
        str(path), language.code, words, names, hidden, len(previous.edits), filler.reports, notices, phrases, replaced
    )


def _language(plan: IngestPlan, previous: PreviousIndex, lists: list[PlannedList]) -> Language:
    stored = previous.language
    language = language_named(plan.language or (stored.code if plan.files else "en"))
    if not plan.files and language.code != "en":
        template = "The bundled list is English; name a {language} word list to ingest."
        raise InputError.of("bad_language", template, "language", language=language.name)
    if language != stored and (kept := [each.name for each in lists if each.kept]):
        raise InputError.of(
            "bad_language",
            "The index is {stored} and would keep {kept:and}, so {language} cannot join it"
            "[; use another <db>, or <wordindex lists remove> first].",
            "language", stored=stored.name, kept=kept, language=language.name,
        )  # fmt: skip
    return language


def _read_in_its_own_language(file: str, stored: Language, options: ReadingOptions) -> ListFile:
    """In the wrong one its letters would be folded, and none of its rude words marked."""
    source = unpacked(file)
    read = read_list(file, stored, options, source)
    other = likelier_language(read.listing) if read.listing.count >= _ENOUGH_TO_TELL_A_LANGUAGE else None
    if other is None:
        return read
    read = read_list(file, other, options, source)
    template = "{file} looks {other}, so the index is now {other}[; if that is wrong, give <language> {stored}]."
    read.notices.append(Message("language_taken", template, file=read.name, other=other.name, stored=stored.code))
    return read


def _stopwords(
    plan: IngestPlan, previous: PreviousIndex, language: Language, with_defaults: bool
) -> tuple[list[tuple[str, str]], list[str]]:
    """Each stopword with its origin, and notices about them."""
    stopwords: list[tuple[str, str]] = []
    notices: list[str] = []
    for file in plan.stopwords:
        spellings = _stop_file(file, language)
        stopwords += [(spelling, model.FILE) for spelling in spellings]
        if not spellings:
            notices.append(
                Message("empty_stop_file", "The stop file {file} has no words, so it hides none.", file=file)
            )
    if with_defaults:
        stopwords += [(spelling, model.DEFAULT) for spelling in data.stop_list(language.code)]
    if plan.append:
        stopwords += [(spelling, model.FILE) for spelling in previous.file_stopwords]
    return stopwords, notices


def _save_dropped_stopwords(path: Path, previous: PreviousIndex, kept: list[str]) -> list[Message]:
    """Those of an earlier stop file, which may be gone."""
    if not (dropped := sorted(set(previous.file_stopwords).difference(kept))):
        return []
    template = (
        "The {count:count stopword} from the earlier -s file went with the earlier list, and {file} has a copy"
        "[; give -s again, or keep them for good with <wordindex stopwords add --file>]."
    )
    return [
        Message("stopwords_dropped", template, count=len(dropped), file=save_beside(path, "stopwords", ".txt", dropped))
    ]


def _stop_file(file: str, language: Language) -> list[str]:
    options = ReadingOptions(keep_possessives=True)
    try:
        return [lower(spelling, language) for spelling in read_list(file, language, options).listing.spellings()]
    except InputError as error:
        if not isinstance(error.message, Message) or error.code == "too_large":
            raise
        # The options that would settle it apply to the word lists only.
        raise InputError(error.code, error.message.with_advice("put one stopword on each line, in UTF-8")) from None
