"""The peer for ingest: `python bare_ingest.py LIST DB` writes the same words and keys with `sqlite3` alone.

It trusts the list to be one a-z word a line, looks up no frequencies and takes no care of an earlier file.
"""

import sqlite3
import sys
from collections import defaultdict


def signature(key):
    present = repeated = 0
    for letter in key:
        bit = 1 << ord(letter) % 31
        repeated |= present & bit
        present |= bit
    return present << 31 | repeated


def main(source, target):
    with open(source) as file:
        words = file.read().split()
    db = sqlite3.connect(target)
    db.executescript("""
        PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cache_size = -64000;
        CREATE TABLE words (letters, spelling, length, kind, frequency, tier, source_id,
                            ending AS (substr(letters, -2)), PRIMARY KEY (letters, spelling)) WITHOUT ROWID;
        CREATE INDEX words_by_length ON words (length);
        CREATE INDEX words_by_ending ON words (ending);
        CREATE TABLE masked_keys (mask, letters, PRIMARY KEY (mask, letters)) WITHOUT ROWID;
        CREATE TABLE sorted_keys (signature, key, letters, PRIMARY KEY (signature, key, letters)) WITHOUT ROWID;
    """)
    db.executemany("INSERT INTO words VALUES (?1, ?1, length(?1), 'word', 0, 0, 1)", zip(words))
    keys = ["".join(sorted(word)) for word in words]
    db.executemany("INSERT INTO sorted_keys VALUES (?, ?, ?)", zip(map(signature, keys), keys, words, strict=True))
    by_length = defaultdict(list)
    for word in words:
        by_length[len(word)].append(word)
    for length, group in by_length.items():
        for place in range(length):
            buckets = defaultdict(list)
            for word in group:
                buckets[f"{word[:place]}_{word[place + 1 :]}"].append(word)
            shared = ((mask, word) for mask, bucket in buckets.items() if len(bucket) > 1 for word in bucket)
            db.executemany("INSERT INTO masked_keys VALUES (?, ?)", shared)
    db.commit()


if __name__ == "__main__":
    main(*sys.argv[1:])
