"""Words, their keys, stopwords and the user's edits."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.execute("PRAGMA application_id = 1464419416")  # "WIDX"
    op.create_table(
        "settings",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
    op.create_table(
        "sources",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
    )
    op.create_table(
        "words",
        sa.Column("letters", sa.Text, primary_key=True),
        sa.Column("spelling", sa.Text, primary_key=True),
        sa.Column("length", sa.Integer, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("frequency", sa.Float, nullable=False),
        sa.Column("tier", sa.Integer, nullable=False),
        sa.Column("source_id", sa.Integer, sa.ForeignKey("sources.id")),
        sa.Column("ending", sa.Text, sa.Computed("substr(letters, -2)", persisted=False)),
        sqlite_with_rowid=False,
    )
    op.create_index("words_by_length", "words", ["length"])
    op.create_index("words_by_ending", "words", ["ending"])
    op.create_table(
        "masked_keys",
        sa.Column("mask", sa.Text, primary_key=True),
        sa.Column("letters", sa.Text, primary_key=True),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "sorted_keys",
        sa.Column("signature", sa.Integer, primary_key=True),
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("letters", sa.Text, primary_key=True),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "stopwords",
        sa.Column("letters", sa.Text, primary_key=True),
        sa.Column("spelling", sa.Text, primary_key=True),
        sa.Column("origin", sa.Text, primary_key=True),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "edits",
        sa.Column("letters", sa.Text, primary_key=True),
        sa.Column("target", sa.Text, primary_key=True),
        sa.Column("spelling", sa.Text, primary_key=True),
        sa.Column("action", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )


def downgrade() -> None:
    for table in ("edits", "stopwords", "sorted_keys", "masked_keys", "words", "sources", "settings"):
        op.drop_table(table)
