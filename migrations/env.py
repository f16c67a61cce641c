"""Run revisions on the connection that wordindex passes in, or on a file named from the command line."""

import os
from pathlib import Path

from alembic import context
from sqlalchemy import Connection, make_url

from wordindex.store import checksums
from wordindex.store.engine import driver_of, transaction
from wordindex.store.schema import metadata


def run(connection: Connection) -> None:
    context.configure(connection=connection, target_metadata=metadata, transactional_ddl=True)
    with context.begin_transaction(), checksums.rewriting(driver_of(connection)):
        context.run_migrations()


def named_file() -> Path:
    url = context.config.get_main_option("sqlalchemy.url")
    return Path(
        context.get_x_argument(as_dictionary=True).get("db")
        or (url and make_url(url).database)
        or os.environ.get("WORDINDEX_DB")
        or "wordindex.db"
    )


if given := context.config.attributes.get("connection"):
    run(given)
else:
    with transaction(named_file()) as opened:
        run(opened)
