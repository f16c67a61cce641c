"""What an ingest takes out of the index. Whatever cannot be had again is first saved beside it."""

import os
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from wordindex.core.errors import InputError
from wordindex.core.outputs import write_file
from wordindex.ingest.formats.reading import ReadingOptions, read_list
from wordindex.ingest.formats.writing import as_csv
from wordindex.ingest.lists import BUNDLED, PlannedList, source_name
from wordindex.store.model import WordList
from wordindex.store.previous import PreviousIndex

_STREAMS = ("stdin", "/dev/std", "/dev/fd/", "/proc/")  # These name something else in every process.


@dataclass(frozen=True)
class ReplacedList:
    name: str
    words: int
    saved: str | None  # The file that now holds it, if it had no other.


def save_replaced_lists(db: Path, previous: PreviousIndex, planned: list[PlannedList]) -> list[ReplacedList]:
    """A file that is being ingested again has been changed on purpose, so its earlier list needs no copy."""
    kept = [each.kept for each in planned]
    again = {source_name(file) for each in planned for file in each.files}
    replaced = []
    for old in previous.lists:
        if old not in kept:
            sources = previous.sources(old).items()
            is_safe = all(_can_be_had_again(previous, old, source, number, again) for source, number in sources)
            saved = None if is_safe else save_beside(db, old.name, ".csv", _as_a_table(previous, old))
            replaced.append(ReplacedList(old.name, old.size, saved))
    return replaced


def save_beside(db: Path, name: str, ending: str, lines: Iterable[str]) -> str:
    """Under a name that no other file has. A script that pipes in one list every day leaves one copy of it."""
    content = "".join(f"{line}\n" for line in lines).encode()
    stem = db.stem + "-" + re.sub(r"[^\w-]+", "-", name)[:40]
    paths = (db.with_name(f"{stem}{'' if number == 1 else f'-{number}'}{ending}") for number in count(1))
    path = next(
        each for each in paths if not os.path.lexists(each) or (each.is_file() and each.read_bytes() == content)
    )
    write_file(str(path), content)
    return str(path)


def _can_be_had_again(previous: PreviousIndex, old: WordList, source: str, number: int, again: Collection[str]) -> bool:
    if source == BUNDLED:
        return True
    if source.startswith(_STREAMS) or not os.path.isfile(source):
        return False
    if source in again:
        return True
    try:
        listing = read_list(source, previous.language, ReadingOptions()).listing
    except InputError:
        return False
    lacking = {spelling for batch in previous.words(old, number) for _, spelling, _, _ in batch}
    definitions = {each.text for batch in previous.definitions(old) for each in batch if each.spelling in lacking}
    for spellings, _ in listing.blocks():
        lacking.difference_update(spellings)
    return not lacking and definitions <= {text for _, _, text in listing.definitions()}


def _as_a_table(previous: PreviousIndex, old: WordList) -> Iterator[str]:
    """A row for each definition of each word."""
    meanings = defaultdict(list)
    for batch in previous.definitions(old):
        for each in batch:
            meanings[each.spelling].append((each.part, each.text))
    yield from as_csv([("word", "score", "part", "definition")])
    for source in previous.sources(old).values():
        for words in previous.words(old, source):
            yield from as_csv(
                (spelling, score, *meaning)
                for _, spelling, _, score in words
                for meaning in meanings.get(spelling, [(None, None)])
            )
