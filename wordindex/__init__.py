"""One SQLite word index, and solvers for ladders, grids, anagrams, Jumbles and patterns on top of it."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from wordindex.api import WordIndex
from wordindex.errors import InputError, StoreError, WordIndexError

if TYPE_CHECKING:
    from wordindex.ingest.build import IngestReport
    from wordindex.ingest.edits import EditReport
    from wordindex.solvers.anagram import AnagramResult
    from wordindex.solvers.grid import GridResult
    from wordindex.solvers.jumble import JumbleResult
    from wordindex.solvers.ladder import LadderResult, NeighboursResult
    from wordindex.solvers.lookup import IndexInfo, LookupResult
    from wordindex.solvers.pattern import MatchResult

__all__ = [
    "AnagramResult",
    "EditReport",
    "GridResult",
    "IndexInfo",
    "IngestReport",
    "InputError",
    "JumbleResult",
    "LadderResult",
    "LookupResult",
    "MatchResult",
    "NeighboursResult",
    "StoreError",
    "WordIndex",
    "WordIndexError",
]

# Loaded on first use, so that a command imports only the solver that it runs.
_HOMES = {
    "AnagramResult": "solvers.anagram",
    "EditReport": "ingest.edits",
    "GridResult": "solvers.grid",
    "IndexInfo": "solvers.lookup",
    "IngestReport": "ingest.build",
    "JumbleResult": "solvers.jumble",
    "LadderResult": "solvers.ladder",
    "LookupResult": "solvers.lookup",
    "MatchResult": "solvers.pattern",
    "NeighboursResult": "solvers.ladder",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'wordindex' has no attribute {name!r}")
    return getattr(import_module(f"wordindex.{_HOMES[name]}"), name)
