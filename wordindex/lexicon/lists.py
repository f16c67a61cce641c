"""The lists in an index, their differences and their scores."""

from collections.abc import Callable
from dataclasses import dataclass

from wordindex.lexicon.lexicon import Lexicon
from wordindex.store.reader import Reader, list_named


@dataclass(frozen=True)
class ListInfo:
    name: str
    words: int  # Every entry, offered or not.
    scored: bool
    named: bool  # By the user, so that a plain ingest keeps it.
    sources: list[str]


@dataclass(frozen=True)
class ListsResult:
    lists: list[ListInfo]


@dataclass(frozen=True)
class ListDiff:
    only_first: list[str]
    only_second: list[str]


def describe_lists(reader: Reader) -> ListsResult:
    return ListsResult(
        [
            ListInfo(each.name, each.size, bool(each.scored), bool(each.named), reader.sources(each))
            for each in reader.lists
        ]
    )


def diff(reader: Reader, first: str, second: str) -> ListDiff:
    one, other = (list_named(name, reader.lists) for name in (first, second))
    return ListDiff(reader.only_in(one, other), reader.only_in(other, one))


def scores(reader: Reader, lexicon: Lexicon, notify: Callable[[str], None]) -> dict[str, float | None]:
    """Each offered spelling with its score if just one scored list is in play, and else with its Zipf frequency."""
    in_play = {list_named(name, reader.lists) for name in lexicon.choice.lists} or set(reader.lists)
    if len(in_play) == 1 and (only := in_play.pop()).scored:
        stored = reader.scores(only)
        return {entry.spelling: stored.get(entry.spelling) for entry in lexicon.matches("*")}
    if reader.credit:
        notify(reader.credit)
    return {entry.spelling: round(entry.frequency, 4) for entry in lexicon.matches("*")}
