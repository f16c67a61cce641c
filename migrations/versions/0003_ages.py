"""Each word's age band and country, from the word book.

The values come from bundled data, so wordindex fills them in when it opens an index whose `marks` are not its own.
"""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("words", sa.Column("age", sa.Integer))
    op.add_column("words", sa.Column("country", sa.Text))


def downgrade() -> None:
    op.execute("DELETE FROM settings WHERE name = 'marks'")
    for column in ("age", "country"):
        op.execute(f"ALTER TABLE words DROP COLUMN {column}")
