"""The commands that check a player's answers and give hints."""

from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from wordindex.cli import terminal
from wordindex.cli.options import AddRemove, Answer, AsIs, Clues, HouseOptions, Qu, TimeLimit, WordOptions
from wordindex.cli.session import Session
from wordindex.errors import InputError
from wordindex.messages import counted

if TYPE_CHECKING:
    from wordindex import Hint

Board = Annotated[str, Argument(help="Rows split by /, tiles by spaces; . is a hole and ? a blank.")]
Rungs = Annotated[list[str], Argument(help="The ladder's words, in order.")]
Level = Annotated[int, Option(metavar="N", help="Each tells more. Only the third gives a word away.")]
Found = Annotated[list[str] | None, Option(metavar="WORD", help="A word that you have already. Repeatable.")]
Solution = Annotated[str | None, Option(metavar="PHRASE", help="The setter's answer, if it is known.")]


def check_word(
    session: Session, typed: Annotated[list[str], Argument(metavar="WORD...", help="The words.")], words: WordOptions
) -> int:
    """Say whether words count.

    Example: wordindex check word cat zorp
    """
    with session.index() as index:
        result = index.check_word(typed, **words._asdict())
    session.tell(result, (each.reason or f"{each.word} is a word." for each in result.words))
    return 0 if result.valid else 1


def check_ladder(
    session: Session, rungs: Rungs, add_remove: AddRemove = False, time_limit: TimeLimit = None, *, words: WordOptions
) -> int:
    """Say what is wrong with a ladder, and how it compares with the shortest.

    Example: wordindex check ladder cold cord card ward warm
    """
    with session.index() as index:
        result = index.check_ladder(
            rungs[0] if len(rungs) == 1 else rungs, add_remove=add_remove, time_limit=time_limit, **words._asdict()
        )
    lines = [f"Rung {fault.rung}: {fault.reason}" for fault in result.faults]
    if result.valid and result.steps == result.shortest:
        lines.append(f"A ladder of {counted(result.steps, 'step')}, and none is shorter.")
    elif result.valid:
        lines.append(f"A ladder of {counted(result.steps, 'step')}.")
    if result.shortest and not (result.valid and result.steps == result.shortest):
        lines.append(f"The shortest has {counted(result.shortest, 'step')}.")
    session.tell(result, lines)
    return 0 if result.valid else 1


def check_grid(
    session: Session,
    board: Board,
    typed: Annotated[list[str] | None, Argument(metavar="[WORD]...", help="The player's words.")] = None,
    file: Annotated[
        str | None, Option("--file", metavar="FILE", help="Read the words from a file; - is stdin.")
    ] = None,
    qu: Qu = False,
    time_limit: TimeLimit = None,
    *,
    house: HouseOptions,
    words: WordOptions,
) -> int:
    """Score a player's words on a board, or say why they do not count.

    Example: wordindex check grid eeyo/ditj/ourv/bwua variety tide
    """
    if not typed and file is None:
        raise InputError("bad_usage", "Name the words after the board, or give --file.")
    session.keep_stdin(file, house.scoring)
    with session.index() as index:
        result = index.check_grid(
            board, typed or (), file=file, qu=qu, time_limit=time_limit, **house._asdict(), **words._asdict()
        )
    lines = [each.reason or f"{each.word}\t{each.score}\t{terminal.path(each.path or [])}" for each in result.words]
    valid = sum(each.valid for each in result.words)
    session.tell(result, [*lines, f"{counted(valid, 'word')}, {counted(result.score, 'point')}"])
    return 0 if result.valid else 1


def check_jumble(
    session: Session,
    clues: Clues,
    guess: Annotated[str, Option(metavar="PHRASE", help="The player's answer.")],
    answer: Answer = None,
    solution: Solution = None,
    as_is: AsIs = None,
    time_limit: TimeLimit = None,
    *,
    words: WordOptions,
) -> int:
    """Say whether a guess is words that use exactly the circled letters.

    Example: wordindex check jumble GHUDO:1,2,4 YADIS:1,2,4,5 --guess "dog days"
    """
    with session.index() as index:
        result = index.check_jumble(
            clues, guess, answer=answer, solution=solution, as_is=as_is or (), time_limit=time_limit, **words._asdict()
        )
    session.tell(
        result, [result.reason or ("That is the answer." if solution else "The guess fits the circled letters.")]
    )
    return 0 if result.valid else 1


def hint_ladder(
    session: Session,
    rungs: Rungs,
    end: Annotated[str, Option(metavar="WORD", help="The word to reach.")],
    level: Level = 1,
    add_remove: AddRemove = False,
    time_limit: TimeLimit = None,
    *,
    words: WordOptions,
) -> int:
    """Give a hint for the next rung.

    Example: wordindex hint ladder cold cord --end warm --level 2
    """
    with session.index() as index:
        return _tell(
            session,
            index.hint_ladder(rungs, end, level=level, add_remove=add_remove, time_limit=time_limit, **words._asdict()),
        )


def hint_grid(
    session: Session,
    board: Board,
    found: Found = None,
    level: Level = 1,
    qu: Qu = False,
    time_limit: TimeLimit = None,
    *,
    house: HouseOptions,
    words: WordOptions,
) -> int:
    """Give a hint for a word that is still to find.

    Example: wordindex hint grid eeyo/ditj/ourv/bwua --found variety
    """
    session.keep_stdin(house.scoring)
    with session.index() as index:
        return _tell(
            session,
            index.hint_grid(
                board,
                found=found or (),
                level=level,
                qu=qu,
                time_limit=time_limit,
                **house._asdict(),
                **words._asdict(),
            ),
        )


def hint_jumble(
    session: Session,
    clues: Clues,
    answer: Answer = None,
    found: Found = None,
    solution: Solution = None,
    level: Level = 1,
    time_limit: TimeLimit = None,
    *,
    words: WordOptions,
) -> int:
    """Give a hint for the first clue that is not solved, and then for the answer.

    Example: wordindex hint jumble GHUDO:1,2,4 YADIS:1,2,4,5 --answer 3,4 --found dough
    """
    with session.index() as index:
        return _tell(
            session,
            index.hint_jumble(
                clues,
                answer,
                found=found or (),
                solution=solution,
                level=level,
                time_limit=time_limit,
                **words._asdict(),
            ),
        )


def _tell(session: Session, hint: "Hint") -> int:
    more = (
        [terminal.faint(f"--level {hint.level + 1} tells more.")]
        if session.on_terminal and hint.level < hint.levels
        else []
    )
    return session.tell(hint, [hint.hint, *more] if hint.hint else [], hint.reason)
