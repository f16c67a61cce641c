"""Filling a new index: first each list, and then the words and keys that queries use."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, func, insert, select, update

from wordindex.store import schema
from wordindex.store.bulk import Column, insert_columns
from wordindex.store.engine import driver_of
from wordindex.store.keys import write_keys
from wordindex.store.model import SET_PHRASE, TIER_OF_KIND

_TIER = f"CASE kind {' '.join(f'WHEN {kind!r} THEN {tier}' for kind, tier in TIER_OF_KIND.items())} END"
_KEEP_THE_HIGHER_SCORE = """ON CONFLICT (list_id, letters, spelling) DO UPDATE SET score = excluded.score
    WHERE source_id = excluded.source_id AND excluded.score > coalesce(score, -9e999)"""


class Rows(NamedTuple):
    """Words to store, as columns."""

    letters: Sequence[str]
    spellings: Sequence[str]
    kinds: Sequence[str]
    frequencies: Sequence[float]  # In general use.
    scores: Sequence[float | None]  # Empty if the list has none.


class Meaning(NamedTuple):
    letters: str
    spelling: str
    part: str | None
    text: str


class Builder:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._definitions = 0

    def add_list(self, name: str, named: bool) -> int:
        added = self._connection.execute(insert(schema.lists).values(name=name, named=named, scored=False, size=0))
        return int(added.lastrowid)

    def add_source(self, list_id: int, name: str) -> int:
        sources = schema.sources
        find = select(sources.c.id).where(sources.c.name == name, sources.c.list_id == list_id)
        if self._connection.scalar(find) is None:
            self._connection.execute(insert(sources).values(name=name, list_id=list_id))
        return int(self._connection.execute(find).scalar_one())

    def add_words(self, list_id: int, source: int, rows: Rows, replace_scores: bool = True) -> None:
        columns: dict[str, Column] = {"list_id": list_id, "source_id": source, "score": rows.scores or None}
        columns |= {
            "letters": rows.letters,
            "spelling": rows.spellings,
            "kind": rows.kinds,
            "frequency": rows.frequencies,
        }
        conflict = _KEEP_THE_HIGHER_SCORE if rows.scores and replace_scores else ""
        insert_columns(self._connection, schema.list_words, columns, conflict)

    def add_definitions(self, list_id: int, meanings: Sequence[Meaning]) -> None:
        if meanings:
            columns: dict[str, Column] = dict(zip(Meaning._fields, zip(*meanings, strict=True), strict=True))
            places = range(self._definitions, self._definitions + len(meanings))
            self._definitions = places.stop
            insert_columns(self._connection, schema.definitions, columns | {"list_id": list_id, "place": places})

    def size_of(self, list_id: int) -> int:
        count = select(func.count()).where(schema.list_words.c.list_id == list_id)
        return self._connection.execute(count).scalar_one()

    def merge_lists(self) -> None:
        """Write each word once, with its frequency in general use or, if the largest list is scored, in that."""
        run = self._connection.exec_driver_sql
        # An index is built quicker in one go than a row at a time.
        indexes = sorted(schema.words.indexes, key=lambda index: str(index.name))
        for index in indexes:
            index.drop(self._connection)
        # Set phrases go last, so that one which is in a user's list too is offered like the rest of that list.
        for comparison in ("!=", "="):
            run(
                f"""INSERT OR IGNORE INTO words (letters, spelling, length, kind, frequency, tier, source_id)
                SELECT letters, spelling, length(letters), kind, frequency, {_TIER}, source_id
                FROM list_words WHERE kind {comparison} ? ORDER BY list_id, letters, spelling""",
                (SET_PHRASE,),
            )
        for index in indexes:
            index.create(self._connection)
        lists = run(
            "SELECT list_id, count(*), count(score) > 0 FROM list_words GROUP BY list_id ORDER BY 2 DESC, 1"
        ).all()
        for list_id, size, scored in lists:
            chosen = schema.lists.c.id == list_id
            self._connection.execute(update(schema.lists).where(chosen).values(size=size, scored=scored))
            if scored:
                self._rank(list_id)
        if lists and lists[0][2]:
            run(
                """UPDATE words SET frequency = coalesce((SELECT m.frequency FROM list_words m
                WHERE list_id = ? AND m.letters = words.letters AND m.spelling = words.spelling), frequency)""",
                (lists[0][0],),
            )

    def count_by_tier(self) -> dict[int, int]:
        tier = schema.words.c.tier
        return {row[0]: row[1] for row in self._connection.execute(select(tier, func.count()).group_by(tier))}

    def write_keys(self, settings: dict[str, str], progress: Callable[[int, int], None]) -> None:
        length = schema.words.c.length
        counts = self._connection.execute(select(length, func.count()).group_by(length)).all()
        total, done = sum(count for _, count in counts), 0
        alphabet: set[str] = set()
        for size, count in counts:
            progress(done, total)
            alphabet |= write_keys(self._connection, size)
            done += count
        stored = settings | {"alphabet": "".join(sorted(alphabet))}
        insert_columns(self._connection, schema.settings, {"name": list(stored), "value": list(stored.values())})

    def _rank(self, list_id: int) -> None:
        """Give each word of a scored list the frequency that its rank implies. General use breaks ties."""
        driver_of(self._connection).create_function("zipf_at_rank", 1, _zipf_at_rank, deterministic=True)
        self._connection.exec_driver_sql(
            """INSERT INTO list_words (list_id, letters, spelling, kind, frequency, score, source_id)
            SELECT list_id, letters, spelling, kind, zipf_at_rank(rank() OVER (ORDER BY score DESC, frequency DESC)),
                   score, source_id
            FROM list_words WHERE list_id = ? ORDER BY letters, spelling
            ON CONFLICT (list_id, letters, spelling) DO UPDATE SET frequency = excluded.frequency""",
            (list_id,),
        )


def _zipf_at_rank(rank: int) -> float:
    """Zipf's law fitted to English (rank 1 is 7.8, rank 10,000 is 3.6), bent to stay above zero."""
    return math.log10(1 + 10**7.8 / (rank * (1 + rank / 20_000)))
