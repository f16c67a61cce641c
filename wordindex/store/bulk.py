"""Inserting millions of rows without SQLAlchemy's work on each."""

from collections.abc import Mapping, Sequence

from sqlalchemy import Connection, Table

# SQLite before 3.32 allows a statement 999 parameters.
_PARAMETERS = 999
Column = Sequence[object] | int | None  # A value for each row, or one for all.


def insert_columns(connection: Connection, table: Table, columns: Mapping[str, Column], conflict: str = "") -> None:
    """Insert rows given as named columns, and skip those already there.

    `conflict` is an ON CONFLICT clause, to do something else with them.
    """
    # Writing a constant into the statement is quicker than binding it for every row, and NULL most of all.
    values = columns.values()
    row = ", ".join("NULL" if each is None else str(each) if isinstance(each, int) else "?" for each in values)
    into = f"{table.fullname} ({', '.join(columns)})"
    bound = [each for each in values if isinstance(each, Sequence)]
    width, total = len(bound), len(bound[0])
    step = _PARAMETERS // width
    flat: list[object] = [None] * (width * total)
    for place, column in enumerate(bound):
        flat[place::width] = column
    whole = total - total % step
    for first, last, rows in ((0, whole, step), (whole, total, total - whole)):
        if first < last:
            connection.exec_driver_sql(
                f"INSERT OR IGNORE INTO {into} VALUES {', '.join([f'({row})'] * rows)} {conflict}",
                [tuple(flat[start * width : (start + rows) * width]) for start in range(first, last, rows)],
            )
