"""What a kind of puzzle provides. The front ends, the sheets and the player know these protocols, and no kind's name.

Each folder's `__init__.py` has a class that fills in `Kind`, or `MadeKind` if its puzzles can be made. Start-up is most
of a query's time, so its methods import what they need when they are called, and its `options` load on first use.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, TypeVar

from wordindex.core.languages import Language
from wordindex.core.messages import Message

if TYPE_CHECKING:
    from wordindex.core.options import MakerOptions
    from wordindex.making.puzzle import Puzzle
    from wordindex.making.setter import MakeResult, Setter
    from wordindex.paper.blocks import Block
    from wordindex.paper.style import Room, Style
    from wordindex.player.tables import Game, Tables

Made = TypeVar("Made", bound="Puzzle")
Taken = TypeVar("Taken", bound="Puzzle", contravariant=True)
Options = TypeVar("Options", bound="MakerOptions")
Command = Callable[..., int]  # Takes the session and its arguments, and returns the exit status.
# Takes the player's tables and the question on a solver's page. None leaves it to another kind.
Copier = Callable[..., "Game | Message | None"]
Sheet = Mapping[str, Any]  # A sheet's options, those of every kind's `OnASheet` among them.


class Drawing(Protocol[Taken]):
    """A kind on paper. A body and a key are blocks to stack, which are parted only if no page holds them all."""

    @property
    def WORDING(self) -> Mapping[str, str]:
        """In English: its heading under its name, `NAME_chapter`, and all else that it gives `Style.say`.

        A language whose `wording.toml` lacks one of these gets the English.
        """

    def rule_for(self, puzzle: Taken, style: "Style") -> str:
        """How to play."""

    def can_be_worked(self, puzzle: Taken) -> bool:
        """Whether filling in one answer would leave enough to do."""

    def body(self, puzzle: Taken, room: "Room", style: "Style", worked: bool) -> list["Block"]:
        """With one answer filled in, if it is `worked`. A body that is narrower than its room may stand by others."""

    def key(self, puzzle: Taken, room: "Room", style: "Style") -> list["Block"]: ...


class SolverPage(NamedTuple):
    """A solver's page. Its folder has `page.html`, `static/page.js` and perhaps `static/page.css`."""

    path: str  # Which is also the question that it asks.
    title: str
    summary: str  # This and the example are for the home page.
    example: tuple[str, str]  # Its label and its query.
    controls: Mapping[str, str]  # Each option's label, by which messages name it there.
    back: tuple[str, str] = ("Show the answers", "")  # The link from the player: its label, and more for its query.


class Load(NamedTuple):
    """What a question asks of the server."""

    is_slow: bool = False  # Plainly, so that trying it among the quick ones would only waste a turn.
    lists_words: bool = False  # Its results are single words, so it may have many more of them.
    lists_all: bool = False  # It has no limit of its own on its results.
    in_another_process: bool = False


class Carrying(NamedTuple):
    """How many of a theme's words a puzzle holds, in a kind that takes any list."""

    usual: int  # In a week.
    for_the_young: int
    more_for_a_topic: int  # Any more would take the room of the day's other puzzle.
    most: tuple[int, int, int, int]  # That a page holds: a large one, a small one, and each again in large print.
    takes_every_word: bool = False


class Kind(Protocol):
    name: str  # Of its folder.
    # Its methods of `WordIndex`. Each is a route too, and a command: make_ladder is `wordindex make ladder`.
    questions: Sequence[str]
    page: SolverPage | None = None

    def commands(self) -> Mapping[str, Command]:
        """One for each of its questions."""

    def load(self, question: str, given: Mapping[str, Any]) -> Load:
        """Of a question that came over HTTP. It may also refuse one."""
        return Load()


class MadeKind(Kind, Protocol[Made, Options]):
    """Its folder has `static/play.js`, `static/preview.js` for the Make page, and perhaps `static/play.css`."""

    title: str
    plural: str  # Which also names a sheet's option for how many.
    on_a_sheet: int = 0  # By default.
    told_by: str | None = None  # A field that tells its JSON, if an early release saved that with no `kind`.
    # Each day of a week has one puzzle that carries the theme, and one of the other kinds, in the order of their turns.
    carrying: Carrying | None = None
    turn: int = 0

    def puzzle_class(self) -> type[Made]: ...

    def make_options(self) -> type[Options]: ...

    def make(self, setter: "Setter", options: Options) -> "MakeResult[Made]": ...

    def drawing(self) -> Drawing[Made]: ...

    def game(self, tables: "Tables", puzzle: Made) -> "Game":
        """All that its `play.js` looks up."""

    def copiers(self) -> Mapping[str, Copier]:
        """By a solver's page, how it plays a puzzle that was typed in there."""
        return {}

    def options_on(self, sheet: Sheet) -> Mapping[str, Any]:
        """Those of its maker's options that a sheet settles, beside the ones that every maker shares."""
        return {}

    def smaller(self, puzzle: Made, sheet: Sheet) -> Mapping[str, Any] | None:
        """Its maker's options for one to replace a puzzle that no page holds. None if the sheet asked for its size."""
        return {}

    def answers_on(self, sheet: Sheet) -> Sequence[str]:
        """Each answer for which the sheet asks a puzzle of its own. An empty one stands for any."""
        return ()

    def count_in_a_day(self, sheet: Sheet, language: Language) -> int:
        """When its turn comes in a week. It is 0 if the kind does not suit these readers."""
        return 1
