"""The tables. docs/architecture.md explains them; a change here needs a new revision in migrations/."""

from sqlalchemy import Column, Computed, Float, ForeignKey, Index, Integer, MetaData, Table, Text

metadata = MetaData()

settings = Table(
    "settings",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

sources = Table(
    "sources",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("list_id", Integer),
)

lists = Table(
    "lists",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("named", Integer, nullable=False),
    Column("scored", Integer, nullable=False),
    Column("size", Integer, nullable=False),
)

# Each list as it was read. Stopwords and edits leave it alone.
list_words = Table(
    "list_words",
    metadata,
    Column("list_id", Integer, primary_key=True),
    Column("letters", Text, primary_key=True),
    Column("spelling", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("frequency", Float, nullable=False),
    Column("score", Float),
    Column("source_id", Integer, nullable=False),
    sqlite_with_rowid=False,
)

# Those that came with the lists.
definitions = Table(
    "definitions",
    metadata,
    Column("letters", Text, primary_key=True),
    Column("list_id", Integer, primary_key=True),
    Column("place", Integer, primary_key=True),
    Column("spelling", Text, nullable=False),
    Column("part", Text),
    Column("text", Text, nullable=False),
    sqlite_with_rowid=False,
)

words = Table(
    "words",
    metadata,
    Column("letters", Text, primary_key=True),
    Column("spelling", Text, primary_key=True),
    Column("length", Integer, nullable=False),
    Column("kind", Text, nullable=False),
    Column("frequency", Float, nullable=False),
    # Derived from kind, stopwords and edits, so that a query tests one number.
    Column("tier", Integer, nullable=False),
    # Null for a word that only the user added.
    Column("source_id", Integer, ForeignKey("sources.id")),
    Column("ending", Text, Computed("substr(letters, -2)", persisted=False)),
    Column("rude", Integer, nullable=False, server_default="0"),
    Column("own", Integer, nullable=False, server_default="0"),
    # From the word book. Null for a word that is not in it, and for a spelling that both countries use.
    Column("age", Integer),
    Column("country", Text),
    Index("words_by_length", "length"),
    Index("words_by_ending", "ending"),
    sqlite_with_rowid=False,
)

# Only masks that two words share. The others, nine in ten, lead nowhere.
masked_keys = Table(
    "masked_keys",
    metadata,
    Column("mask", Text, primary_key=True),
    Column("letters", Text, primary_key=True),
    sqlite_with_rowid=False,
)

sorted_keys = Table(
    "sorted_keys",
    metadata,
    Column("signature", Integer, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("letters", Text, primary_key=True),
    sqlite_with_rowid=False,
)

stopwords = Table(
    "stopwords",
    metadata,
    Column("letters", Text, primary_key=True),
    Column("spelling", Text, primary_key=True),
    Column("origin", Text, primary_key=True),
    sqlite_with_rowid=False,
)

# The user's latest edit of each spelling. Every ingest replays these.
edits = Table(
    "edits",
    metadata,
    Column("letters", Text, primary_key=True),
    Column("target", Text, primary_key=True),
    Column("spelling", Text, primary_key=True),
    Column("action", Text, nullable=False),
    sqlite_with_rowid=False,
)

checksums = Table(
    "checksums",
    metadata,
    Column("part", Text, primary_key=True),
    Column("checksum", Integer, nullable=False),
    sqlite_with_rowid=False,
)

# The numbers 1 to 100, for the views to step through a word's letters.
places = Table("places", metadata, Column("place", Integer, primary_key=True))
