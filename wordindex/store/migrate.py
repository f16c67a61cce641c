"""Creating and upgrading the schema with Alembic."""

from contextlib import closing
from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import Connection

from wordindex.store import files, model
from wordindex.store.engine import transaction


def scripts_folder() -> Path:
    """A wheel carries the revisions inside the package; a checkout keeps them beside it."""
    package = Path(__file__).parent.parent
    packaged = package / "_migrations"
    return packaged if packaged.is_dir() else package.parent / "migrations"


def upgrade(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(scripts_folder()).replace("%", "%%"))
    command.upgrade(config, "head")


def upgrade_file(path: Path) -> None:
    """Bring an existing index up to date, all or nothing. The caller holds the writer's lock."""
    with closing(files.connect(path)) as connection:
        if files.revision(connection, path) == model.REVISIONS[-1]:
            return
    with transaction(path) as upgrading:
        upgrade(upgrading)
