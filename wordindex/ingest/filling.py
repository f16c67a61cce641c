"""Putting one list's words into a new index, from files and from the index that it replaces."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from pathlib import Path

from wordindex import data
from wordindex.core.errors import InputError
from wordindex.core.languages import Language
from wordindex.core.letters import fold
from wordindex.core.messages import Message
from wordindex.core.reporting import Progress
from wordindex.core.skipped_lines import DUPLICATE
from wordindex.ingest import frequency
from wordindex.ingest.formats.hunspell import affix_file
from wordindex.ingest.formats.listing import Listing, Skipped
from wordindex.ingest.formats.reading import ListFile, ReadingOptions, read_list
from wordindex.ingest.kinds import kind_of, strange_letters
from wordindex.ingest.lists import BUNDLED, PlannedList, source_name
from wordindex.store import model
from wordindex.store.builder import Builder, Meaning, Rows
from wordindex.store.previous import PreviousIndex

_BLOCK = 50_000  # Words stored at a time.


@dataclass(frozen=True)
class SourceReport:
    name: str
    format: str
    columns: str
    encoding: str
    read: int
    indexed: int
    skipped: list[Skipped]
    list: str = ""
    definitions: int = 0
    accented: str = ""  # A few of its words with accents, in which a wrong encoding shows.


class Filler:
    def __init__(self, builder: Builder, language: Language, options: ReadingOptions, progress: Progress) -> None:
        self.reports: list[SourceReport] = []
        self.notices: list[str] = []
        self._builder = builder
        self._language = language
        self._options = options
        self._progress = progress

    def fill(self, planned: PlannedList, previous: PreviousIndex) -> None:
        list_id = self._builder.add_list(planned.name, planned.named)
        sources = previous.sources(planned.kept) if planned.kept else {}
        renumbered = {old: self._builder.add_source(list_id, name) for name, old in sources.items()}
        # The files go first, so that their scores take the place of earlier ones.
        for file in planned.files:
            self._progress("Reading", 0, 0)
            self.reports.append(replace(self._store(list_id, self._read(file, planned)), list=planned.name))
        if planned.kept:
            self._progress("Copying the earlier lists", 0, 0)
            for old, source in renumbered.items():
                for batch in previous.words(planned.kept, old):
                    letters, spellings, kinds, scores = zip(*batch, strict=True)
                    rows = Rows(
                        letters,
                        spellings,
                        kinds,
                        frequency.frequencies(spellings, self._language),
                        scores if planned.kept.scored else [],
                    )
                    self._builder.add_words(list_id, source, rows, replace_scores=False)
            for meanings in previous.definitions(planned.kept):
                self._builder.add_definitions(list_id, meanings)

    def _read(self, file: str, planned: PlannedList) -> ListFile:
        if file == BUNDLED:
            return self._read_bundled()
        read = planned.read or read_list(file, self._language, self._options)
        if read.format == "hunspell":
            from wordindex.ingest.inflections import with_forms

            read = with_forms(read, affix_file(file), self._progress)
        if not read.listing.count:
            causes = [f"{skipped.count:,} skipped as {skipped.cause}" for skipped in read.listing.skipped]
            detail = f"read as {read.format}: {', '.join(causes)}" if causes else "it is empty"
            template = "{file} has no words ({detail}); check that it is the right file."
            raise InputError.of("no_words", template, file=read.name, detail=detail)
        return read._replace(name=source_name(file))

    def _read_bundled(self) -> ListFile:
        """A script wrote it, so it needs none of the cleaning that a user's file gets."""
        entries, spellings = Listing(self._language), data.ENGLISH_WORDS.read_text(encoding="utf-8").splitlines()
        for first in range(0, len(spellings), _BLOCK):
            entries.add_plain(spellings[first : first + _BLOCK])
        return ListFile(BUNDLED, "lines", "", "utf-8", entries, [])

    def _store(self, list_id: int, read: ListFile) -> SourceReport:
        entries, builder, language = read.listing, self._builder, self._language
        self.notices += read.notices
        source = builder.add_source(list_id, read.name)
        before, done, sample = builder.size_of(list_id), 0, entries.sample()
        repeated: list[str] = []
        for spellings, scores in entries.blocks():
            self._progress("Indexing words", done, entries.count)
            builder.add_words(list_id, source, self._rows(spellings, scores))
            done += len(spellings)
            repeated = repeated or _repeated(spellings)
        indexed = builder.size_of(list_id) - before
        if indexed < entries.count:
            entries.skip(DUPLICATE, repeated[0] if repeated else "", entries.count - indexed)
        if read.name == BUNDLED:
            builder.add_words(list_id, source, self._bundled_rows(data.PHRASES, model.SET_PHRASE))
            builder.add_words(list_id, source, self._bundled_rows(data.NAMES, model.NAME))
        elif other := frequency.likelier_language(entries):
            template = "{file} looks {other}, not {own}[; if it is, ingest it with <language> {code}]."
            values = {"file": read.name, "other": other.name, "own": language.name, "code": other.code}
            self.notices.append(Message("other_language", template, **values))
        if strange := strange_letters(sample, language):
            template = "{file} is full of {letters:and}, which {own} plays as other letters"
            template += "[; if that is wrong, give <language>]."
            self.notices.append(Message("letters_folded", template, file=read.name, letters=strange, own=language.name))
        meanings = [
            Meaning(fold(spelling, language), spelling, part, text) for spelling, part, text in entries.definitions()
        ]
        builder.add_definitions(list_id, meanings)
        total = indexed + sum(skipped.count for skipped in entries.skipped)
        return SourceReport(
            read.name,
            read.format,
            read.columns,
            read.encoding,
            total,
            indexed,
            entries.skipped,
            definitions=len(meanings),
            accented=", ".join([word for word in sample if not word.isascii()][:3]),
        )

    def _bundled_rows(self, path: Path, kind: str) -> Rows:
        """The entries of several words, which come with their frequencies."""
        phrases = data.frequency_table(path)
        letters = fold("\n".join(phrases), self._language).split("\n")
        return Rows(letters, list(phrases), [kind] * len(phrases), list(phrases.values()), [])

    def _rows(self, spellings: list[str], scores: Sequence[float | None]) -> Rows:
        joined = "\n".join(spellings)
        letters = fold(joined, self._language).split("\n")
        kinds = [
            model.WORD if spelling == plain else kind_of(spelling, self._language)
            for spelling, plain in zip(spellings, letters, strict=True)
        ]
        return Rows(letters, spellings, kinds, frequency.frequencies(spellings, self._language), scores)


def _repeated(spellings: list[str]) -> list[str]:
    if len(set(spellings)) == len(spellings):
        return []
    return [word for word, following in pairwise(sorted(spellings)) if word == following]
