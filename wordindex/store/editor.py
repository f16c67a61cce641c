"""Applying stopwords and the user's edits to an index. A live edit and its replay at ingest are the same code."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any

from sqlalchemy import Connection, Row, Table, bindparam, delete, func, select, update

from wordindex.languages import Language
from wordindex.letters import fold, lower, masks, signature, sorted_key
from wordindex.store.bulk import insert_columns
from wordindex.store.keys import write_keys
from wordindex.store.model import (
    ADD,
    DEFAULT,
    HIDDEN,
    ORDINARY,
    OWN,
    PHRASE,
    REMOVE,
    STOPWORDS,
    TIER_OF_KIND,
    WORD,
    WORDS,
    Entry,
    meant_by,
    same_spelling,
    stopped_by,
)
from wordindex.store.schema import edits, masked_keys, settings, sorted_keys, stopwords, words


class Group:
    """Everything stored for one string of letters. An edit changes it in memory and it is written back whole."""

    def __init__(self, letters: str, language: Language) -> None:
        self.letters = letters
        self.language = language
        self.sources: dict[Entry, int | None] = {}  # Each entry's list; None if it is only the user's.
        self.stopwords: set[tuple[str, str]] = set()  # Spelling and origin.
        self.edits: dict[tuple[str, str], str] = {}  # Action by target and spelling.

    def add_word(self, text: str, frequency: float) -> None:
        self._forget(WORDS, text)
        if not self._spelled(text):
            kind = PHRASE if " " in text or "-" in text else WORD
            self.sources[Entry(self.letters, text, kind, frequency, ORDINARY)] = None
        self.edits[WORDS, text] = ADD

    def remove_word(self, text: str) -> None:
        meant = meant_by(text, list(self.sources), self.language)
        for entry in meant:
            self._forget(WORDS, entry.spelling)
        for entry in meant:
            if self.sources[entry] is None:
                del self.sources[entry]
            else:
                self.edits[WORDS, lower(entry.spelling, self.language)] = REMOVE

    def add_stopword(self, text: str) -> None:
        self._forget(STOPWORDS, text)
        self.stopwords.add((text, OWN))
        self.edits[STOPWORDS, text] = ADD

    def remove_stopword(self, text: str) -> None:
        lifted = self.stopping(text)
        self.stopwords -= lifted
        for spelling, _ in lifted:
            self._forget(STOPWORDS, spelling)
        # The next ingest would bring a list's stopword back, so its removal is remembered.
        self.edits |= {(STOPWORDS, spelling): REMOVE for spelling, origin in lifted if origin != OWN}

    def stopping(self, text: str) -> set[tuple[str, str]]:
        """The stopwords that are spelled like `text` or hide the word that it means."""
        entries = list(self.sources)
        meant = set(meant_by(text, entries, self.language))
        return {
            stopword
            for stopword in self.stopwords
            if same_spelling(stopword[0], text, self.language)
            or meant.intersection(stopped_by(*stopword, entries, self.language))
        }

    def tiers(self) -> dict[Entry, int]:
        entries = list(self.sources)
        tiers = {entry: TIER_OF_KIND[entry.kind] for entry in entries}
        for entry in entries:
            if entry.spelling in self.language.capitalised_words and ORDINARY not in tiers.values():
                tiers[entry] = ORDINARY
        for (target, text), action in sorted(self.edits.items(), key=lambda edit: edit[1] == REMOVE):
            if target == WORDS:
                spelled = self._spelled(text)
                tiers |= dict.fromkeys(spelled[:1], ORDINARY) if action == ADD else dict.fromkeys(spelled, HIDDEN)
        for stopword in self.stopwords:
            tiers |= dict.fromkeys(stopped_by(*stopword, entries, self.language), HIDDEN)
        return tiers

    def default_stopped(self, text: str) -> bool:
        return {origin for _, origin in self.stopping(text)} == {DEFAULT}

    def _spelled(self, text: str) -> list[Entry]:
        """The entries spelled like `text`: its own letter case first, then lower case."""
        found = [entry for entry in self.sources if same_spelling(entry.spelling, text, self.language)]
        return sorted(found, key=lambda entry: (entry.spelling != text, not entry.spelling.islower()))

    def _forget(self, target: str, text: str) -> None:
        for key in list(self.edits):
            if key[0] == target and same_spelling(key[1], text, self.language):
                del self.edits[key]


class Editor:
    """Loads the groups that some spellings belong to, and saves them once they are changed."""

    def __init__(self, connection: Connection, language: Language, spellings: Iterable[str]) -> None:
        self._connection = connection
        self._language = language
        self._groups = {letters: Group(letters, language) for letters in {fold(text, language) for text in spellings}}
        self._chosen = select(func.json_each(json.dumps(list(self._groups))).table_valued("value"))
        for row in self._rows(words):
            entry = Entry(row.letters, row.spelling, row.kind, row.frequency, row.tier)
            self._groups[row.letters].sources[entry] = row.source_id
        for row in self._rows(stopwords):
            self._groups[row.letters].stopwords.add((row.spelling, row.origin))
        for row in self._rows(edits):
            self._groups[row.letters].edits[row.target, row.spelling] = row.action
        self._keyed = self._with_words()

    def group(self, text: str) -> Group:
        return self._groups[fold(text, self._language)]

    def save(self) -> None:
        self._replace(
            words,
            lambda group: [
                (entry.spelling, len(entry.letters), entry.kind, entry.frequency, tier, group.sources[entry])
                for entry, tier in group.tiers().items()
            ],
        )
        self._replace(stopwords, lambda group: group.stopwords)
        self._replace(edits, lambda group: [(*key, action) for key, action in group.edits.items()])
        now = self._with_words()
        self._drop_keys(self._keyed - now)
        self._add_keys(now - self._keyed)
        self._keyed = now

    def _with_words(self) -> set[str]:
        return {letters for letters, group in self._groups.items() if group.sources}

    def _rows(self, table: Table) -> Iterable[Row[Any]]:
        return self._connection.execute(select(table).where(table.c.letters.in_(self._chosen)))

    def _replace(self, table: Table, rows_of: Callable[[Group], Iterable[tuple[object, ...]]]) -> None:
        self._connection.execute(delete(table).where(table.c.letters.in_(self._chosen)))
        rows = [(letters, *row) for letters, group in sorted(self._groups.items()) for row in rows_of(group)]
        if rows:
            insert_columns(self._connection, table, *zip(*rows, strict=True))

    def _add_keys(self, new: set[str]) -> None:
        by_length = defaultdict(set)
        for letters in new:
            by_length[len(letters)].add(letters)
        for length, only in by_length.items():
            write_keys(self._connection, length, only)
        if new:
            stored = settings.c.name == "alphabet"
            known = self._connection.scalar(select(settings.c.value).where(stored)) or ""
            alphabet = "".join(sorted(set(known).union(*new)))
            insert_columns(self._connection, settings, ["alphabet"], [alphabet])
            self._connection.execute(update(settings).where(stored).values(value=alphabet))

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
