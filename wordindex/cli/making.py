"""The commands that make puzzles and print them."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple

from typer import Argument, Option

from wordindex.cli import terminal
from wordindex.cli.options import HouseOptions, TimeLimit, WordOptions, expanded
from wordindex.cli.session import Session
from wordindex.messages import counted
from wordindex.store.model import FAMILIAR

if TYPE_CHECKING:
    from wordindex import MakeResult

Count = Annotated[int, Option(metavar="N", help="How many, all different.")]


class SetterOptions(NamedTuple):
    seed: Annotated[str | None, Option(metavar="TEXT", help="The same seed gives the same puzzles.")] = None
    theme: Annotated[str | None, Option(metavar="LIST", help="Look first among this list's words.")] = None
    familiar: Annotated[float, Option(metavar="ZIPF", help="How common a word must be for a puzzle to need it.")] = (
        FAMILIAR
    )
    time_limit: TimeLimit = None


def ladder(
    session: Session,
    length: Annotated[int | None, Option(metavar="N", help="Letters in a word. Default: 4.")] = None,
    steps: Annotated[int | None, Option(metavar="N", help="Steps in the shortest ladder. Default: 4.")] = None,
    start: Annotated[str | None, Option(metavar="WORD", help="The first word.")] = None,
    end: Annotated[str | None, Option(metavar="WORD", help="The last word.")] = None,
    unique: Annotated[bool, Option("--unique", help="No other ladder is as short.")] = False,
    count: Count = 1,
    *,
    setter: SetterOptions,
    words: WordOptions,
) -> int:
    """Make ladders in familiar words that no other ladder beats.

    Example: wordindex make ladder --steps 5 --unique --count 7
    """
    with session.index() as index:
        result = index.make_ladder(
            length=length, steps=steps, start=start, end=end, unique=unique, count=count,
            **setter._asdict(), **words._asdict(),
        )  # fmt: skip
        written = terminal.ladder_writer(index.language)

    def on_screen(made: Any) -> list[str]:
        rivals = f"one of {made.total} as short" if made.total > 1 else "the only one so short"
        return [
            f"{terminal.strong(f'{made.start} to {made.end}')} in {counted(made.steps, 'step')}",
            f"  {written(made.solution)}  {terminal.faint(rivals)}",
        ]

    return _finish(session, result, setter, on_screen, lambda made: " ".join(made.solution))


def grid(
    session: Session,
    size: Annotated[str, Option(metavar="4x4", help="Rows and columns.")] = "4x4",
    min_words: Annotated[int | None, Option(metavar="N", help="The board has at least N words.")] = None,
    max_words: Annotated[int | None, Option(metavar="N", help="And at most N.")] = None,
    include: Annotated[list[str] | None, Option(metavar="WORD", help="Hide this word in it. Repeatable.")] = None,
    blanks: Annotated[int, Option(metavar="N", help="How many tiles are blank.")] = 0,
    count: Count = 1,
    *,
    house: HouseOptions,
    setter: SetterOptions,
    words: WordOptions,
) -> int:
    """Make boards that spell nothing rude.

    Example: wordindex make grid --size 5x5 --min-words 200 --include puzzle
    """
    session.keep_stdin(house.scoring)
    with session.index() as index:
        result = index.make_grid(
            size=size, min_words=min_words, max_words=max_words, include=include or (), blanks=blanks, count=count,
            **house._asdict(), **setter._asdict(), **words._asdict(),
        )  # fmt: skip

    def on_screen(made: Any) -> Iterable[str]:
        for row in made.board.strip("/").split("/"):
            yield terminal.strong("  " + " ".join(tile.capitalize().ljust(2) for tile in row.split()))
        yield f"{counted(made.total, 'word')}, {len(made.familiar):,} of them familiar; {counted(made.score, 'point')}"
        yield from terminal.wrapped("", ", ".join(dict.fromkeys([*made.included, *made.familiar[:20]])))

    return _finish(session, result, setter, on_screen, lambda made: f"{made.board}\t{made.total}\t{made.score}")


def jumble(
    session: Session,
    phrase: Annotated[list[str] | None, Argument(help="The answer. Default: a known phrase.")] = None,
    clues: Annotated[int | None, Option(metavar="N", help="How many. Default: 4, or more for a long phrase.")] = None,
    caption: Annotated[str | None, Option(metavar="TEXT", help="The line that leads to the answer.")] = None,
    count: Count = 1,
    *,
    setter: SetterOptions,
    words: WordOptions,
) -> int:
    """Make Jumbles whose clues each have one solution.

    Example: wordindex make jumble "dog days" --caption "The kennel's busy season"
    """
    with session.index() as index:
        result = index.make_jumble(
            " ".join(phrase) if phrase else None, clues=clues, caption=caption, count=count,
            **setter._asdict(), **words._asdict(),
        )  # fmt: skip

    def on_screen(made: Any) -> Iterable[str]:
        width = max(map(len, made.clues))
        for clue, word in zip(made.clues, made.clue_words, strict=True):
            circles = [int(place) for place in clue.partition(":")[2].split(",")]
            yield f"{clue:{width}}  {terminal.circled(word, circles)}"
        yield from terminal.wrapped("", made.caption or "")
        yield f"{made.answer}  {terminal.strong(made.solution)}"

    return _finish(
        session, result, setter, on_screen, lambda made: f"{' '.join(made.clues)}\t{made.answer}\t{made.solution}"
    )


def sheet(
    session: Session,
    output: Annotated[str, Option("--output", "-o", metavar="FILE", help="The PDF to write.")],
    made: Annotated[list[str] | None, Argument(help="Files that `make --json` wrote; - is stdin.")] = None,
    ladders: Annotated[int | None, Option(metavar="N", help="Make N ladders.")] = None,
    grids: Annotated[int | None, Option(metavar="N", help="Make N boards.")] = None,
    jumble: Annotated[
        list[str] | None, Option(metavar="PHRASE", help="Make a Jumble with this answer, or '' for any. Repeatable.")
    ] = None,
    title: Annotated[str, Option(metavar="TEXT", help="The heading.")] = "Word puzzles",
    paper: Annotated[str, Option(metavar="a4|letter", help="The paper's size.")] = "a4",
    *,
    setter: SetterOptions,
    words: WordOptions,
) -> int:
    """Print puzzles as a PDF, with an answer key. By default: three ladders, a board and a Jumble.

    Example: wordindex sheet -o week.pdf --ladders 3 --grids 1 --jumble "dog days"
    """
    with session.index() as index:
        report = index.sheet(
            output, expanded(made), ladders=ladders, grids=grids, jumble=jumble or (), title=title, paper=paper,
            **setter._asdict(), **words._asdict(),
        )  # fmt: skip
    seed = "" if report.seed is None else f" Seed: {report.seed}"
    done = (
        f"Wrote {counted(len(report.puzzles), 'puzzle')} and the answer key to {output}, on {report.pages} pages.{seed}"
    )
    return session.tell(report, [] if report.reason else [done], report.reason)


def _finish(
    session: Session,
    result: "MakeResult[Any]",
    setter: SetterOptions,
    on_screen: Callable[[Any], Iterable[str]],
    piped: Callable[[Any], str],
) -> int:
    spaced = (
        line for number, made in enumerate(result.puzzles) for line in [*([""] if number else []), *on_screen(made)]
    )
    status = session.tell(result, spaced if session.on_terminal else map(piped, result.puzzles), result.reason)
    if setter.seed is None and result.puzzles and not session.as_json:
        session.notify(f"--seed {result.seed} makes the same again.")
    return status
