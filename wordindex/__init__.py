"""One SQLite word index, and tools on top of it that solve, make and check word puzzles."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from wordindex.api import WordIndex
    from wordindex.core.errors import InputError, StoreError, WordIndexError
    from wordindex.ingest.build import IngestReport
    from wordindex.ingest.edits import EditReport
    from wordindex.ingest.exports import ExportReport
    from wordindex.lexicon.lists import ListDiff, ListsResult
    from wordindex.lexicon.lookup import IndexInfo, LookupResult
    from wordindex.lexicon.meanings import DefineResult
    from wordindex.making.setter import MakeResult
    from wordindex.puzzles.anagram.solve import AnagramResult
    from wordindex.puzzles.grid.check import GridCheck
    from wordindex.puzzles.grid.make import MadeGrid
    from wordindex.puzzles.grid.solve import GridResult
    from wordindex.puzzles.jumble.check import JumbleCheck
    from wordindex.puzzles.jumble.make import MadeJumble
    from wordindex.puzzles.jumble.solve import JumbleResult
    from wordindex.puzzles.ladder.check import LadderCheck
    from wordindex.puzzles.ladder.make import MadeLadder
    from wordindex.puzzles.ladder.solve import LadderResult, NeighboursResult
    from wordindex.puzzles.pattern.solve import MatchResult
    from wordindex.puzzles.scramble.check import ScrambleCheck
    from wordindex.puzzles.scramble.make import MadeScramble
    from wordindex.puzzles.search.make import MadeSearch
    from wordindex.sheets.contents import SheetReport
    from wordindex.solving.checking import Hint, WordCheck
    from wordindex.store.verify import VerifyReport

__all__ = [
    "AnagramResult",
    "DefineResult",
    "EditReport",
    "ExportReport",
    "GridCheck",
    "GridResult",
    "Hint",
    "IndexInfo",
    "IngestReport",
    "InputError",
    "JumbleCheck",
    "JumbleResult",
    "LadderCheck",
    "LadderResult",
    "ListDiff",
    "ListsResult",
    "LookupResult",
    "MadeGrid",
    "MadeJumble",
    "MadeLadder",
    "MadeScramble",
    "MadeSearch",
    "MakeResult",
    "MatchResult",
    "NeighboursResult",
    "ScrambleCheck",
    "SheetReport",
    "StoreError",
    "VerifyReport",
    "WordCheck",
    "WordIndex",
    "WordIndexError",
]

# Loaded on first use, so that a command imports only what it runs, and is ready for Ctrl-C before it does.
_HOMES = {
    "AnagramResult": "puzzles.anagram.solve",
    "DefineResult": "lexicon.meanings",
    "EditReport": "ingest.edits",
    "ExportReport": "ingest.exports",
    "GridCheck": "puzzles.grid.check",
    "GridResult": "puzzles.grid.solve",
    "Hint": "solving.checking",
    "IndexInfo": "lexicon.lookup",
    "IngestReport": "ingest.build",
    "InputError": "core.errors",
    "JumbleCheck": "puzzles.jumble.check",
    "JumbleResult": "puzzles.jumble.solve",
    "LadderCheck": "puzzles.ladder.check",
    "LadderResult": "puzzles.ladder.solve",
    "ListDiff": "lexicon.lists",
    "ListsResult": "lexicon.lists",
    "LookupResult": "lexicon.lookup",
    "MadeGrid": "puzzles.grid.make",
    "MadeJumble": "puzzles.jumble.make",
    "MadeLadder": "puzzles.ladder.make",
    "MadeScramble": "puzzles.scramble.make",
    "MadeSearch": "puzzles.search.make",
    "MakeResult": "making.setter",
    "MatchResult": "puzzles.pattern.solve",
    "NeighboursResult": "puzzles.ladder.solve",
    "ScrambleCheck": "puzzles.scramble.check",
    "SheetReport": "sheets.contents",
    "StoreError": "core.errors",
    "VerifyReport": "store.verify",
    "WordCheck": "solving.checking",
    "WordIndex": "api",
    "WordIndexError": "core.errors",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'wordindex' has no attribute {name!r}")
    return getattr(import_module(f"wordindex.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return [*globals(), *_HOMES]
