"""An index in memory, for making puzzles from a list that is in another language than the user's index.

It has the words of that language's book, if there is one, and no masked keys. So it can tell a scramble from a word
and choose a topic's words, but it is no dictionary to play against.
"""

import sqlite3

from wordindex.core.languages import Language
from wordindex.core.letters import fold, signature, sorted_key
from wordindex.store import model
from wordindex.store.marks import words_by_band

_WORD = """INSERT OR IGNORE INTO words (letters, spelling, length, kind, frequency, tier, age, country)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?)"""


def stand_in(index: sqlite3.Connection, language: Language) -> sqlite3.Connection:
    """Its tables are copied from the index, since Alembic would take longer to load than a sheet does to make."""
    memory = sqlite3.connect(":memory:", isolation_level=None, check_same_thread=False)
    tables = "SELECT sql FROM sqlite_master WHERE type IN ('table', 'index') AND name NOT LIKE 'sqlite%' ORDER BY rowid"
    for (statement,) in index.execute(tables).fetchall():
        memory.execute(statement)
    rows = [
        (letters, word, len(letters), model.WORD, model.FAMILIAR, model.ORDINARY, *band)
        for band, words in words_by_band(language.code).items()
        for word in words
        for letters in [fold(word, language)]
    ]
    keys = {letters: sorted_key(letters) for letters, *_ in rows}
    memory.executemany(_WORD, rows)
    memory.executemany(
        "INSERT INTO sorted_keys (signature, key, letters) VALUES (?, ?, ?)",
        [(signature(key), key, letters) for letters, key in keys.items()],
    )
    return memory
