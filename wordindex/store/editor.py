"""Writing stopwords, marks and the user's edits to an index, live or at the end of an ingest."""

import json
from collections import defaultdict
from collections.abc import Iterable
from contextlib import nullcontext
from itertools import groupby
from typing import Any

from sqlalchemy import Connection, Row, Select, Table, bindparam, delete, func, insert, select, update

from wordindex import data
from wordindex.core.languages import ENGLISH, Language, language_named
from wordindex.core.letters import DASHES, fold, masks, signature, sorted_key
from wordindex.store import checksums, model
from wordindex.store.bulk import insert_columns
from wordindex.store.engine import driver_of
from wordindex.store.group import SpellingGroup
from wordindex.store.keys import write_keys
from wordindex.store.marks import marks_of, words_by_band
from wordindex.store.model import Entry
from wordindex.store.reader import LAST_CHARACTER
from wordindex.store.schema import edits, masked_keys, settings, sorted_keys, stopwords, words

_FEW_WORDS = 2_000
_WRITTEN_COLUMNS = [column.name for column in words.columns if column.computed is None]
_ENTRY_COLUMNS = [name for name in Entry._fields if name in _WRITTEN_COLUMNS]


class Editor:
    """Loads the groups that some spellings belong to, and saves them once they are changed."""

    def __init__(self, connection: Connection, language: Language, spellings: Iterable[str]) -> None:
        self._connection = connection
        self._language = language
        self._groups = {
            letters: SpellingGroup(letters, language) for letters in {fold(text, language) for text in spellings}
        }
        self._letters = json.dumps(list(self._groups))
        self._chosen = _each_of(self._groups)
        # Kept so that a column which edits know nothing of is written back as it was.
        self._stored = {(row.letters, row.spelling): row._asdict() for row in self._rows(words)}
        for stored in self._stored.values():
            entry = Entry(**{name: stored[name] for name in _ENTRY_COLUMNS})
            self._groups[entry.letters].sources[entry] = stored["source_id"]
        for row in self._rows(stopwords):
            self._groups[row.letters].stopwords.add((row.spelling, row.origin))
        for row in self._rows(edits):
            self._groups[row.letters].edits[row.target, row.spelling] = row.action
        self._keyed = self._with_words()

    def group(self, text: str) -> SpellingGroup:
        return self._groups[fold(text, self._language)]

    def set_default_stopwords(self, spellings: Iterable[str]) -> None:
        """In place of any that the loaded groups have."""
        by_letters = defaultdict(list)
        for text in spellings:
            by_letters[fold(text, self._language)].append(text)
        for letters, group in self._groups.items():
            group.set_default_stopwords(by_letters[letters])

    def save(self, with_checksums: bool = True) -> None:
        """A new index gets all of its checksums at the end, and needs none before."""
        with checksums.updating(driver_of(self._connection), self._letters) if with_checksums else nullcontext():
            self._write()

    def _write(self) -> None:
        groups = [group for _, group in sorted(self._groups.items())]
        self._replace(words, [self._word_row(*settled) for group in groups for settled in group.settled()])
        self._replace(
            stopwords,
            [
                {"letters": group.letters, "spelling": spelling, "origin": origin}
                for group in groups
                for spelling, origin in group.stopwords
            ],
        )
        self._replace(
            edits,
            [
                {"letters": group.letters, "target": target, "spelling": spelling, "action": action}
                for group in groups
                for (target, spelling), action in group.edits.items()
            ],
        )
        now = self._with_words()
        self._drop_keys(self._keyed - now)
        self._add_keys(now - self._keyed)
        if new := {entry.letters for group in groups for entry in group.sources if entry[:2] not in self._stored}:
            mark_ages(self._connection, self._language, new)
        self._keyed = now

    def _with_words(self) -> set[str]:
        return {letters for letters, group in self._groups.items() if group.sources}

    def _rows(self, table: Table) -> Iterable[Row[Any]]:
        return self._connection.execute(select(table).where(table.c.letters.in_(self._chosen)))

    def _word_row(self, entry: Entry, source: int | None) -> dict[str, Any]:
        row = self._stored.get((entry.letters, entry.spelling), {}) | entry._asdict()
        row |= {"length": len(entry.letters), "source_id": source}
        return {name: row[name] for name in _WRITTEN_COLUMNS if name in row}

    def _replace(self, table: Table, rows: list[dict[str, Any]]) -> None:
        self._connection.execute(delete(table).where(table.c.letters.in_(self._chosen)))
        # A new row may lack a column that a stored one has, and gets its default.
        for names, alike in groupby(sorted(rows, key=len), key=tuple):
            values = zip(*(row.values() for row in alike), strict=True)
            insert_columns(self._connection, table, dict(zip(names, values, strict=True)))

    def _add_keys(self, new: set[str]) -> None:
        by_length = defaultdict(set)
        for letters in new:
            by_length[len(letters)].add(letters)
        for length, only in by_length.items():
            write_keys(self._connection, length, only)
        if new:
            known = _setting(self._connection, "alphabet") or ""
            _set(self._connection, "alphabet", "".join(sorted(set(known).union(*new))))

    def _drop_keys(self, gone: set[str]) -> None:
        if not gone:
            return
        for column, keys in (
            (masked_keys.c.mask, masks),
            (sorted_keys.c.signature, lambda letters: [signature(sorted_key(letters))]),
        ):
            table = column.table
            self._connection.execute(
                delete(table).where(column == bindparam("by"), table.c.letters == bindparam("word")),
                [{"by": key, "word": letters} for letters in gone for key in keys(letters)],
            )
        _drop_lone_masks(self._connection, {mask for letters in gone for mask in masks(letters)})


def marked_spellings(connection: Connection, language: Language) -> list[str]:
    """Spellings with the letters of every word and phrase of the index that the bundled data may mark."""
    marks, letters, spelling = marks_of(language), words.c.letters, words.c.spelling
    listed = connection.scalars(select(letters).where(letters.in_(_each_of(marks.letters)))).all()
    from_stems = [
        word
        for stem in marks.stems
        for word in connection.scalars(select(letters).where(letters.between(stem, stem + LAST_CHARACTER)))
    ]
    # The first test spares plain words the slow second. The bundled phrases are all decent.
    phrases = select(spelling).where(
        spelling != letters, spelling.op("GLOB")(f"*[{DASHES} ]*"), words.c.kind != model.SET_PHRASE
    )
    return [*listed, *from_stems, *filter(marks.rudeness, connection.scalars(phrases))]


def mark_ages(connection: Connection, language: Language, only: set[str] | None = None) -> None:
    """Give the book's ages and countries to every word, or `only` to these. A name gets none."""
    only = _letters_if_few(connection) if only is None else only
    if language != ENGLISH:
        return _mark_spellings(connection, language, only)
    # The English book has no accents, and stands for every spelling of its letters.
    is_word = (words.c.kind == model.WORD) | words.c.spelling.in_(language.capitalised_words)
    for (age, country), own in words_by_band(language.code).items():
        if chosen := {*map(str.lower, own)} if only is None else only.intersection(map(str.lower, own)):
            is_chosen = words.c.letters.in_(_each_of(chosen))
            connection.execute(update(words).where(is_chosen, is_word).values(age=age, country=country))


def _mark_spellings(connection: Connection, language: Language, only: set[str] | None) -> None:
    """The book's papá is not papa, nor its laut Laut. But a list may have no accents, or no capitals."""
    bands = {word: band for band, own in words_by_band(language.code).items() for word in own}
    in_book = defaultdict(list)
    for word in bands:
        in_book[fold(word, language)].append(word)
    wanted = _each_of(in_book.keys() if only is None else only & in_book.keys())
    is_word = words.c.letters.in_(wanted) & (words.c.kind == model.WORD)
    stored = connection.execute(select(words.c.letters, words.c.spelling).where(is_word)).all()
    spelt_alike = {letters for letters, spelling in stored if spelling in bands}
    by_band = defaultdict(list)
    for letters, spelling in stored:
        if spelling in bands:
            by_band[bands[spelling]].append(spelling)
        elif letters not in spelt_alike:
            for word in [word for word in in_book[letters] if spelling.lower() in (letters, word.lower())][:1]:
                by_band[bands[word]].append(spelling)
    for (age, country), spellings in by_band.items():
        is_chosen = is_word & words.c.spelling.in_(_each_of(spellings))
        connection.execute(update(words).where(is_chosen).values(age=age, country=country))


def _letters_if_few(connection: Connection) -> set[str] | None:
    """Reading a small index is quicker than asking it for each word of the book."""
    letters = connection.scalars(select(words.c.letters).limit(_FEW_WORDS)).all()
    return set(letters) if len(letters) < _FEW_WORDS else None


def mark_again(connection: Connection) -> None:
    """Give an index that another version made this one's ages, marks and default stopwords. The user's edits stay."""
    language = language_named(_setting(connection, "language") or "en")
    connection.execute(update(words).where(words.c.age.is_not(None)).values(age=None, country=None))
    mark_ages(connection, language)
    marked = connection.scalars(select(words.c.spelling).where(words.c.rude != model.DECENT)).all()
    edited = connection.scalars(select(edits.c.spelling)).all()
    stopped = connection.scalars(select(stopwords.c.spelling).where(stopwords.c.origin == model.DEFAULT)).all()
    stop_list = data.stop_list(language.code) if _setting(connection, "default_stopwords") == "yes" else []
    touched = [*marked, *edited, *stopped, *stop_list, *marked_spellings(connection, language)]
    editor = Editor(connection, language, touched)
    editor.set_default_stopwords(stop_list)
    for spelling in edited:
        editor.group(spelling).name_the_added()
    editor.save()
    _drop_lone_masks(connection)  # Format 0001 left them.
    record_marks(connection, language)


def record_marks(connection: Connection, language: Language) -> None:
    """Note which bundled data the index has, and whom it owes credit."""
    _set(connection, "marks", model.MARKS)
    if language.is_known:
        _set(connection, "credit", model.FREQUENCY_CREDIT)


def _drop_lone_masks(connection: Connection, among: set[str] | None = None) -> None:
    """A mask that is left with one word leads nowhere."""
    mask = masked_keys.c.mask
    lone = select(mask).group_by(mask).having(func.count() == 1)
    if among is not None:
        lone = lone.where(mask.in_(_each_of(among)))
    connection.execute(delete(masked_keys).where(mask.in_(lone)))


def _each_of(values: Iterable[str]) -> Select[Any]:
    """As one JSON parameter, since builds of SQLite limit the number of parameters."""
    return select(func.json_each(json.dumps(sorted(values))).table_valued("value"))


def _setting(connection: Connection, name: str) -> str | None:
    value: str | None = connection.scalar(select(settings.c.value).where(settings.c.name == name))
    return value


def _set(connection: Connection, name: str, value: str) -> None:
    connection.execute(insert(settings).prefix_with("OR REPLACE").values(name=name, value=value))
