"""Inserting millions of rows without SQLAlchemy's work on each."""

from collections.abc import Sequence

from sqlalchemy import Connection, Table

# SQLite before 3.32 allows a statement 999 parameters.
_PARAMETERS = 999


def insert_columns(connection: Connection, table: Table, *columns: Sequence[object]) -> None:
    """Insert rows given as one sequence a column, in the table's order, skipping those already there."""
    width, total = len(columns), len(columns[0])
    step = _PARAMETERS // width
    flat: list[object] = [None] * (width * total)
    for place, column in enumerate(columns):
        flat[place::width] = column
    whole = total - total % step
    for first, last, rows in ((0, whole, step), (whole, total, total - whole)):
        if first < last:
            values = ", ".join([f"({', '.join('?' * width)})"] * rows)
            connection.exec_driver_sql(
                f"INSERT OR IGNORE INTO {table.fullname} VALUES {values}",
                [tuple(flat[row * width : (row + rows) * width]) for row in range(first, last, rows)],
            )
