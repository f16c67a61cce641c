"""What may be asked about a ladder."""

from typing import Annotated, TypedDict

from wordindex.core.arguments import Option, Words
from wordindex.core.options import HintOptions, MakerOptions, SolverOptions, TimedOptions, VocabularyOptions


class MoveRules(TypedDict, total=False):
    add_remove: Annotated[bool, Option("Also allow adding or removing a letter.")]
    allow_unknown: Annotated[bool, Option("Accept a given word that is not in the list.")]


class LadderRules(MoveRules, total=False):
    """Solving, making, checking and hinting all keep to these."""

    avoid: Annotated[Words, Option("Never step on this word. Repeatable.", "WORD")]
    common: Annotated[bool, Option("Take more steps if that keeps to familiar words.")]


class GivenEnds(TypedDict, total=False):
    start: Annotated[str | None, Option("The first word.", "WORD")]
    end: Annotated[str | None, Option("The last word.", "WORD")]


class FindNeighbours(MoveRules, SolverOptions):
    pass


class SolveLadder(LadderRules, SolverOptions):
    pass


class MakeLadder(GivenEnds, LadderRules, MakerOptions, total=False):
    length: Annotated[int | None, Option("Letters in a word. Default: 3 to 6.", "N", least=1)]
    steps: Annotated[int | None, Option("Steps in the shortest ladder. Default: 3 to 7.", "N", least=1)]
    unique: Annotated[bool, Option("No other ladder is as short.")]
    clued: Annotated[bool, Option("Give each rung a clue. The ladder need not then be the shortest.")]


class CheckLadder(GivenEnds, LadderRules, TimedOptions):
    pass


class HintLadder(LadderRules, HintOptions, total=False):
    start: Annotated[str | None, Option("The first word.", "WORD")]


class PlayLadder(LadderRules, VocabularyOptions):
    pass
