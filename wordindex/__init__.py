"""One SQLite word index, and solvers for ladders, grids, anagrams, Jumbles and patterns on top of it."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from wordindex.api import WordIndex
from wordindex.errors import InputError, StoreError, WordIndexError

if TYPE_CHECKING:
    from wordindex.ingest.build import IngestReport
    from wordindex.ingest.edits import EditReport
    from wordindex.ingest.exports import ExportReport
    from wordindex.lexicon.lists import ListDiff, ListsResult
    from wordindex.lexicon.lookup import IndexInfo, LookupResult
    from wordindex.lexicon.meanings import DefineResult
    from wordindex.puzzles.anagram.solve import AnagramResult
    from wordindex.puzzles.grid.solve import GridResult
    from wordindex.puzzles.jumble.solve import JumbleResult
    from wordindex.puzzles.ladder.solve import LadderResult, NeighboursResult
    from wordindex.puzzles.pattern.solve import MatchResult

__all__ = [
    "AnagramResult",
    "DefineResult",
    "EditReport",
    "ExportReport",
    "GridResult",
    "IndexInfo",
    "IngestReport",
    "InputError",
    "JumbleResult",
    "LadderResult",
    "ListDiff",
    "ListsResult",
    "LookupResult",
    "MatchResult",
    "NeighboursResult",
    "StoreError",
    "WordIndex",
    "WordIndexError",
]

# Loaded on first use, so that a command imports only the solver that it runs.
_HOMES = {
    "AnagramResult": "puzzles.anagram.solve",
    "DefineResult": "lexicon.meanings",
    "EditReport": "ingest.edits",
    "ExportReport": "ingest.exports",
    "GridResult": "puzzles.grid.solve",
    "IndexInfo": "lexicon.lookup",
    "IngestReport": "ingest.build",
    "JumbleResult": "puzzles.jumble.solve",
    "LadderResult": "puzzles.ladder.solve",
    "ListDiff": "lexicon.lists",
    "ListsResult": "lexicon.lists",
    "LookupResult": "lexicon.lookup",
    "MatchResult": "puzzles.pattern.solve",
    "NeighboursResult": "puzzles.ladder.solve",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'wordindex' has no attribute {name!r}")
    return getattr(import_module(f"wordindex.{_HOMES[name]}"), name)
