"""The view `playable_words` gains each word's age band."""

from alembic import op

revision = "0004"
down_revision = "0003"

_VIEW = """CREATE VIEW playable_words AS
    SELECT spelling AS word, letters, length, frequency, rude = 2 AS rude{more} FROM words WHERE tier = 0"""


def upgrade() -> None:
    op.execute("DROP VIEW IF EXISTS playable_words")
    op.execute(_VIEW.format(more=", age"))


def downgrade() -> None:
    op.execute("DROP VIEW playable_words")
    op.execute(_VIEW.format(more=""))
