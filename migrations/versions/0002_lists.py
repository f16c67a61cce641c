"""Lists, their scores and definitions; rude and own words; views for other programs.

Each source of an older index becomes a list. The marks themselves come from bundled data, so wordindex applies them
when it opens an index whose `marks` setting is not its own.
"""

import re
from pathlib import PureWindowsPath

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

VIEWS = {
    "playable_words": """
        SELECT spelling AS word, letters, length, frequency, rude = 2 AS rude FROM words WHERE tier = 0""",
    "neighbours": """
        SELECT own.letters, other.spelling AS neighbour, other.frequency, other.rude = 2 AS rude
        FROM words own
        CROSS JOIN places ON place <= own.length
        CROSS JOIN masked_keys m ON m.mask = substr(own.letters, 1, place - 1) || '_' || substr(own.letters, place + 1)
        CROSS JOIN words other ON other.letters = m.letters
        WHERE own.spelling = (SELECT min(spelling) FROM words WHERE letters = own.letters AND tier = 0)
            AND other.letters != own.letters AND other.tier = 0""",
    # The signature is worked out again here, which spares the index a second copy of every sorted key.
    "anagrams": """
        SELECT own.letters, other.spelling AS anagram, other.frequency, other.rude = 2 AS rude
        FROM words own
        CROSS JOIN sorted_keys k ON k.signature = (
            SELECT sum(DISTINCT 1 << (unicode(substr(own.letters, place, 1)) % 31)) << 31 | coalesce(sum(DISTINCT
                CASE WHEN instr(own.letters, substr(own.letters, place, 1)) < place
                THEN 1 << (unicode(substr(own.letters, place, 1)) % 31) END), 0)
            FROM places WHERE place <= own.length
        ) AND k.letters = own.letters
        CROSS JOIN sorted_keys same ON same.signature = k.signature AND same.key = k.key
        CROSS JOIN words other ON other.letters = same.letters
        WHERE own.spelling = (SELECT min(spelling) FROM words WHERE letters = own.letters AND tier = 0)
            AND other.letters != own.letters AND other.tier = 0""",
}


def upgrade() -> None:
    op.add_column("words", sa.Column("rude", sa.Integer, nullable=False, server_default="0"))
    op.add_column("words", sa.Column("own", sa.Integer, nullable=False, server_default="0"))
    op.add_column("sources", sa.Column("list_id", sa.Integer))
    op.create_table(
        "lists",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("named", sa.Integer, nullable=False),
        sa.Column("scored", sa.Integer, nullable=False),
        sa.Column("size", sa.Integer, nullable=False),
    )
    op.create_table(
        "list_words",
        sa.Column("list_id", sa.Integer, primary_key=True),
        sa.Column("letters", sa.Text, primary_key=True),
        sa.Column("spelling", sa.Text, primary_key=True),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("frequency", sa.Float, nullable=False),
        sa.Column("score", sa.Float),
        sa.Column("source_id", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "definitions",
        sa.Column("letters", sa.Text, primary_key=True),
        sa.Column("list_id", sa.Integer, primary_key=True),
        sa.Column("place", sa.Integer, primary_key=True),
        sa.Column("spelling", sa.Text, nullable=False),
        sa.Column("part", sa.Text),
        sa.Column("text", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "checksums",
        sa.Column("part", sa.Text, primary_key=True),
        sa.Column("checksum", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    places = op.create_table("places", sa.Column("place", sa.Integer, primary_key=True))
    op.bulk_insert(places, [{"place": place} for place in range(1, 101)])
    for name, query in VIEWS.items():
        op.execute(f"CREATE VIEW {name} AS {query}")
    make_a_list_of_each_source()


def make_a_list_of_each_source() -> None:
    connection = op.get_bind()
    taken: set[str] = set()
    for source, path in connection.exec_driver_sql("SELECT id, name FROM sources ORDER BY id").all():
        file = PureWindowsPath(path).name  # It splits at either kind of slash.
        stem = (
            "bundled"
            if path == "bundled English list (SCOWL)"
            else re.sub(r"(?<=.)(\.\w+)?(\.gz|\.bz2|\.xz)?$", "", file)
        )
        name = next(
            name
            for name in [stem, *(f"{stem}-{number}" for number in range(2, len(taken) + 3))]
            if name.casefold() not in taken
        )
        taken.add(name.casefold())
        # Scores were kept only as frequencies. Unlike those from `wordfreq`, they are not whole hundredths.
        size, scored = connection.exec_driver_sql(
            """SELECT count(*), coalesce(avg(abs(frequency * 100 - round(frequency * 100)) > 1e-6) > 0.5, 0)
            FROM words WHERE source_id = ?""",
            (source,),
        ).one()
        connection.exec_driver_sql("INSERT INTO lists VALUES (?, ?, 0, ?, ?)", (source, name, scored, size))
        connection.exec_driver_sql(
            """INSERT INTO list_words SELECT source_id, letters, spelling, kind, frequency,
            CASE WHEN ? THEN frequency END, source_id FROM words WHERE source_id = ?""",
            (scored, source),
        )
    op.execute("UPDATE sources SET list_id = id")


def downgrade() -> None:
    for name in VIEWS:
        op.execute(f"DROP VIEW {name}")
    for table in ("places", "checksums", "definitions", "list_words", "lists"):
        op.drop_table(table)
    op.execute("DELETE FROM edits WHERE target = 'rude'")
    op.execute("DELETE FROM settings WHERE name = 'marks'")
    op.execute(
        "UPDATE words SET kind = 'phrase', tier = CASE tier WHEN 3 THEN 2 ELSE tier END WHERE kind = 'set phrase'"
    )
    for table, column in (("words", "rude"), ("words", "own"), ("sources", "list_id")):
        op.execute(f"ALTER TABLE {table} DROP COLUMN {column}")
