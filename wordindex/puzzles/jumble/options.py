"""What may be asked about a Jumble."""

from typing import Annotated, TypedDict

from wordindex.core.arguments import Option, Slots, Words
from wordindex.core.options import (
    FoundWords,
    HintOptions,
    MakerOptions,
    Model,
    SolverOptions,
    TimedOptions,
    VocabularyOptions,
)

Answer = Annotated[
    Slots | None,
    Option('The answer\'s lengths. Also d?? for known letters, (and) for a printed word, "4" for a pun.', "3,4"),
]
CaptionOptional = Annotated[bool, Option(default_over_http=True)]


class JumbleRules(TypedDict, total=False):
    """Solving, checking and hinting all keep to these."""

    as_is: Annotated[Words, Option("Take this clue, or the clue of this number, as solved. Repeatable.", "CLUE")]


class PlayRules(JumbleRules, total=False):
    solution: Annotated[str | None, Option("The setter's answer, if it is known.", "PHRASE")]


class CaptionOptions(TypedDict, total=False):
    caption: Annotated[str | None, Option("Rank by the caption; needs the caption extra.", "TEXT")]
    model: Model


class SolveJumble(JumbleRules, CaptionOptions, SolverOptions):
    pass


class MakeJumble(MakerOptions, total=False):
    clues: Annotated[int | None, Option("How many. Default: 4, or more for a long phrase.", "N", least=1)]
    caption: Annotated[str | None, Option("The line that leads to the answer.", "TEXT")]


class CheckJumble(PlayRules, TimedOptions, total=False):
    answer: Answer


class HintJumble(PlayRules, HintOptions, total=False):
    found: FoundWords


class PlayJumble(JumbleRules, CaptionOptions, VocabularyOptions):
    pass
