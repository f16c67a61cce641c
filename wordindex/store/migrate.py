"""Creating and upgrading the schema with Alembic."""

import sqlite3
from contextlib import closing
from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import Connection

from wordindex.store import checksums, files
from wordindex.store.editor import mark_again
from wordindex.store.engine import driver_of, transaction

# A scratch file is thrown away on failure, so it needs no journal.
SCRATCH_PRAGMAS = "journal_mode = OFF", "synchronous = OFF"
_empty_indexes: dict[Path, bytes] = {}  # By the folder of revisions that made each.


def scripts_folder() -> Path:
    """A wheel carries the revisions inside the package; a checkout keeps them beside it."""
    package = Path(__file__).parent.parent
    packaged = package / "_migrations"
    return packaged if packaged.is_dir() else package.parent / "migrations"


def upgrade(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(scripts_folder()).replace("%", "%%"))
    command.upgrade(config, "head")


def create(path: Path) -> None:
    """Make an empty index in a scratch file. The revisions take longer than a short list does, so they run once."""
    scripts = scripts_folder()
    if scripts in _empty_indexes:
        path.write_bytes(_empty_indexes[scripts])
    else:
        with transaction(path, *SCRATCH_PRAGMAS) as new:
            upgrade(new)
        _empty_indexes[scripts] = path.read_bytes()


def upgrade_file(path: Path) -> None:
    """Bring an existing index up to date, all or nothing. The caller holds the writer's lock."""
    with closing(files.connect(path)) as connection:
        if files.is_current(connection, path):
            return
    with transaction(path) as upgrading:
        upgrade(upgrading)
        with checksums.rewriting(driver_of(upgrading)):
            mark_again(upgrading)


def upgrade_copy(path: Path, copy: Path) -> None:
    """For an index that cannot be written."""
    with closing(files.connect(path)) as old, closing(sqlite3.connect(copy)) as new:
        old.backup(new)
    upgrade_file(copy)
