"""Writing the masked and sorted-letter keys, one word length at a time to bound memory."""

from array import array
from collections import Counter
from collections.abc import Iterator, Sequence, Set
from itertools import compress

from sqlalchemy import Connection

from wordindex.letters import MASK, masks, signature, sorted_key
from wordindex.store.bulk import insert_columns
from wordindex.store.schema import masked_keys, sorted_keys


def write_keys(connection: Connection, length: int, only: Set[str] | None = None) -> set[str]:
    """Write the keys of every word of one length, or `only` what some new words add. Returns their alphabet."""
    joined = connection.exec_driver_sql(
        "SELECT group_concat(letters, ' ') FROM (SELECT DISTINCT letters FROM words WHERE length = ?)",
        (length,),
    ).scalar_one()
    words = joined.split()
    keyed = words if only is None else sorted(only)
    keys = list(map(sorted_key, keyed))
    insert_columns(connection, sorted_keys, list(map(signature, keys)), keys, keyed)
    wanted = None if only is None else {mask for word in only for mask in masks(word)}
    for masked in _masked_at_each_place(joined, length):
        counts = Counter(masked if wanted is None else filter(wanted.__contains__, masked))
        shared = {mask for mask, count in counts.items() if count > 1}
        keep = list(map(shared.__contains__, masked))
        insert_columns(connection, masked_keys, list(compress(masked, keep)), list(compress(words, keep)))
    return set(joined) - {" "}


def _masked_at_each_place(joined: str, length: int) -> Iterator[Sequence[str]]:
    # Words of one length line up in columns, so one strided copy masks them all.
    text = array("I", joined.encode("utf-32-le"))
    column = array("I", MASK.encode("utf-32-le")) * (len(joined) // (length + 1) + 1)
    for place in range(length):
        masked = text[:]
        masked[place :: length + 1] = column
        yield str(masked, "utf-32-le").split()
