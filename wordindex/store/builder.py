"""Filling a new index from word lists."""

import math
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Column, Connection, Float, MetaData, Table, Text, func, insert, select

from wordindex.store import files, schema
from wordindex.store.bulk import insert_columns
from wordindex.store.keys import write_keys
from wordindex.store.model import FILE, TIER_OF_KIND

_scored = Table(
    "scored",
    MetaData(),
    Column("letters", Text),
    Column("spelling", Text),
    Column("kind", Text),
    Column("frequency", Float),
    Column("tier", Float),
    Column("score", Float),
    prefixes=["TEMPORARY"],
)


class Rows(NamedTuple):
    """Words to store, as columns."""

    letters: Sequence[str]
    spellings: Sequence[str]
    kinds: Sequence[str]
    frequencies: Sequence[float]


class PreviousIndex(NamedTuple):
    """What an ingest needs from the index that it replaces."""

    settings: dict[str, str]
    edits: list[tuple[str, str, str]]  # Target, action and spelling.
    file_stopwords: list[str]


def read_earlier(path: Path) -> PreviousIndex:
    with closing(files.connect(path)) as old:
        return PreviousIndex(
            dict(old.execute("SELECT name, value FROM settings")),
            old.execute("SELECT target, action, spelling FROM edits").fetchall(),
            [row[0] for row in old.execute("SELECT spelling FROM stopwords WHERE origin = ?", (FILE,))],
        )


class Builder:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def copy_lists(self, path: Path) -> None:
        """Take over the listed words of another index as they were before stopwords and edits."""
        with closing(files.connect(path)) as old:
            for source, name in old.execute("SELECT id, name FROM sources").fetchall():
                self._connection.execute(insert(schema.sources).values(id=source, name=name))
                cursor = old.execute(
                    "SELECT letters, spelling, kind, frequency FROM words WHERE source_id = ?", (source,)
                )
                while batch := cursor.fetchmany(50_000):
                    self.add_words(source, Rows(*zip(*batch, strict=True)))

    def add_source(self, name: str) -> int:
        sources = schema.sources
        find = select(sources.c.id).where(sources.c.name == name)
        if self._connection.scalar(find) is None:
            self._connection.execute(insert(sources).values(name=name))
        return int(self._connection.execute(find).scalar_one())

    def add_words(self, source: int, rows: Rows) -> None:
        lengths = list(map(len, rows.letters))
        tiers = [TIER_OF_KIND[kind] for kind in rows.kinds]
        columns = (rows.letters, rows.spellings, lengths, rows.kinds, rows.frequencies, tiers)
        insert_columns(self._connection, schema.words, *columns, [source] * len(lengths))

    def hold_scored(self, rows: Rows, scores: Sequence[float]) -> None:
        """Keep words aside until `add_scored` can rank their whole list."""
        _scored.create(self._connection, checkfirst=True)
        insert_columns(self._connection, _scored, *rows, list(map(TIER_OF_KIND.get, rows.kinds)), scores)

    def add_scored(self, source: int) -> None:
        """Store the held words with the frequency that their rank implies. General use breaks ties."""
        driver = self._connection.connection.driver_connection
        assert driver is not None
        driver.create_function("zipf_at_rank", 1, _zipf_at_rank, deterministic=True)
        self._connection.exec_driver_sql(
            """INSERT INTO words
            SELECT letters, spelling, length(letters), kind,
                   zipf_at_rank(rank() OVER (ORDER BY max(score) DESC, frequency DESC)), tier, ?
            FROM scored WHERE true GROUP BY letters, spelling ORDER BY letters, spelling
            ON CONFLICT (letters, spelling) DO UPDATE SET frequency = excluded.frequency""",
            (source,),
        )
        _scored.drop(self._connection)

    def count_words(self) -> int:
        return self._connection.execute(select(func.count()).select_from(schema.words)).scalar_one()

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
        insert_columns(self._connection, schema.settings, list(stored), list(stored.values()))


def _zipf_at_rank(rank: int) -> float:
    """Zipf's law fitted to English (rank 1 is 7.8, rank 10,000 is 3.6), bent to stay above zero."""
    return math.log10(1 + 10**7.8 / (rank * (1 + rank / 20_000)))
