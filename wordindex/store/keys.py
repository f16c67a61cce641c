"""Writing the masked and sorted-letter keys, one word length at a time to bound memory."""

from array import array
from collections import Counter
from collections.abc import Set
from itertools import compress

from sqlalchemy import Connection

from wordindex.core.letters import MASK, masks, signature, sorted_key
from wordindex.store.bulk import insert_columns
from wordindex.store.schema import masked_keys, sorted_keys

_BATCH = 50_000


def write_keys(connection: Connection, length: int, only: Set[str] | None = None) -> set[str]:
    """Write the keys of every word of one length, or `only` what some new words add. Returns their alphabet."""
    joined = connection.exec_driver_sql(
        "SELECT group_concat(letters, ' ') FROM (SELECT DISTINCT letters FROM words WHERE length = ?)",
        (length,),
    ).scalar_one()
    words = joined.split()
    keyed = words if only is None else sorted(only)
    for first in range(0, len(keyed), _BATCH):
        batch = keyed[first : first + _BATCH]
        keys = list(map(sorted_key, batch))
        insert_columns(
            connection, sorted_keys, {"signature": list(map(signature, keys)), "key": keys, "letters": batch}
        )
    wanted = None if only is None else {mask for word in only for mask in masks(word)}
    # Words of one length line up in columns, so one strided copy masks them all.
    text = array("I", joined.encode("utf-32-le"))
    for place in range(length):
        column = text[place :: length + 1]
        text[place :: length + 1] = array("I", MASK.encode("utf-32-le")) * len(words)
        shared, sharing = _shared(str(text, "utf-32-le").split(), words, wanted)
        insert_columns(connection, masked_keys, {"mask": shared, "letters": sharing})
        text[place :: length + 1] = column
    return set(joined) - {" "}


def _shared(masked: list[str], words: list[str], wanted: Set[str] | None) -> tuple[list[str], list[str]]:
    """The masks that stand for more than one word, and their words."""
    counts = Counter(masked if wanted is None else [mask for mask in masked if mask in wanted])
    if wanted is None and len(counts) == len(masked):  # As for most places in long words.
        return [], []
    shared = {mask for mask, count in counts.items() if count > 1}
    keep = [mask in shared for mask in masked]
    return list(compress(masked, keep)), list(compress(words, keep))
