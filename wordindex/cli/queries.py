"""The commands that ask the index a question."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from wordindex.cli import terminal
from wordindex.cli.options import (
    AddRemove,
    AllowUnknown,
    Answer,
    AsIs,
    BoundOptions,
    Clues,
    HouseOptions,
    Model,
    Phrases,
    Qu,
    WordOptions,
)
from wordindex.cli.session import Session
from wordindex.errors import InputError
from wordindex.languages import language_named
from wordindex.messages import counted

if TYPE_CHECKING:
    from wordindex.puzzles.jumble.solve import JumbleAnswer


def _words(session: Session, words: list[str]) -> Iterable[str]:
    return terminal.columns(words) if session.on_terminal else words


def ladder(
    session: Session,
    start: Annotated[str, Argument(help="The first word.")],
    end: Annotated[str, Argument(help="The last word.")],
    avoid: Annotated[list[str] | None, Option(metavar="WORD", help="Never step on this word. Repeatable.")] = None,
    common: Annotated[bool, Option("--common", help="Take more steps if that keeps to familiar words.")] = False,
    add_remove: AddRemove = False,
    allow_unknown: AllowUnknown = False,
    *,
    words: WordOptions,
    bounds: BoundOptions,
) -> int:
    """Find the shortest word ladder, changing one letter a step.

    Example: wordindex ladder cold warm --all
    """
    with session.index() as index:
        line = terminal.ladder_writer(index.language) if session.on_terminal else " ".join
        result = index.ladder(
            start, end, avoid=avoid or (), common=common, add_remove=add_remove, allow_unknown=allow_unknown,
            **words._asdict(), **bounds._asdict(),
            stream=session.stream("ladders", line) if bounds.all else None,
        )  # fmt: skip
    lines = list(map(line, result.ladders))
    if session.on_terminal and result.steps is not None:
        lines.append(terminal.faint(counted(result.steps, "step")))
    return session.finish(result, lines, f"There are {result.total:,} shortest ladders")


def neighbours(
    session: Session,
    word: Annotated[str, Argument(help="The word to change.")],
    add_remove: AddRemove = False,
    allow_unknown: AllowUnknown = False,
    *,
    words: WordOptions,
    bounds: BoundOptions,
) -> int:
    """List the words one letter away from a word.

    Example: wordindex neighbours fool
    """
    with session.index() as index:
        result = index.neighbours(
            word, add_remove=add_remove, allow_unknown=allow_unknown,
            **words._asdict(), **bounds._asdict(),
        )  # fmt: skip
    return session.finish(result, _words(session, result.words))


def anagram(
    session: Session,
    letters: Annotated[list[str], Argument(help="A word, a phrase or a rack; ? is a blank.")],
    max_words: Annotated[int | None, Option(metavar="N", help="Use at most N words.")] = None,
    min_length: Annotated[int, Option(metavar="N", help="The shortest word allowed.")] = 1,
    max_length: Annotated[int | None, Option(metavar="N", help="The longest word allowed.")] = None,
    lengths: Annotated[
        str | None, Option(metavar="4,5", help="The words' lengths, in order; also (3,7), or h??,6 for known letters.")
    ] = None,
    include: Annotated[list[str] | None, Option(metavar="WORD", help="Use this word. Repeatable.")] = None,
    exclude: Annotated[list[str] | None, Option(metavar="WORD", help="Never use this word. Repeatable.")] = None,
    partial: Annotated[bool, Option("--partial", help="List words from some of the letters, longest first.")] = False,
    phrases: Phrases = False,
    *,
    words: WordOptions,
    bounds: BoundOptions,
) -> int:
    """Rearrange letters into words and phrases, likeliest first.

    Example: wordindex anagram "dirty room" --max-words 2
    """
    text = " ".join(letters)
    piped = not session.as_json and not session.on_terminal
    # What the blanks became comes with the whole result, so it cannot be shown in a stream.
    streaming = bounds.all and (piped or not ("?" in text or (partial and session.on_terminal)))
    with session.index() as index:
        result = index.anagram(
            text, max_words=max_words, min_length=min_length, max_length=max_length, lengths=lengths,
            include=include or (), exclude=exclude or (), partial=partial, phrases=phrases,
            **words._asdict(), **bounds._asdict(),
            stream=session.stream("anagrams", " ".join) if streaming else None, ranked=not piped,
        )  # fmt: skip
    shown = terminal.rack(result) if partial else terminal.anagrams(result)
    status = session.finish(result, shown if session.on_terminal else map(" ".join, result.anagrams))
    if not (result.proven or result.complete or result.timed_out or session.as_json):
        session.notify("These are good answers, but with so many letters they are not proven the best.")
    return status


def grid(
    session: Session,
    board: Annotated[
        list[str] | None, Argument(help="Rows split by /, tiles by spaces; . is a hole and ? a blank.")
    ] = None,
    file: Annotated[
        str | None, Option("--file", metavar="FILE", help="Read the board from a file; - is stdin.")
    ] = None,
    qu: Qu = False,
    paths: Annotated[bool, Option("--paths", help="Show each word's score and path.")] = False,
    *,
    house: HouseOptions,
    words: WordOptions,
    bounds: BoundOptions,
) -> int:
    """Find every word on a Boggle board, with its path and score.

    Example: wordindex grid eeyoditjourvbwua
    """
    if (board is None) == (file is None):
        raise InputError("bad_board", "Give either a board, such as cat/dog, or --file.")
    session.keep_stdin(file, house.scoring)
    with session.index() as index:
        text = " ".join(board or ()) if file is None else _board_file(file, index.language)
        result = index.grid(
            text, qu=qu, **house._asdict(),
            **words._asdict(), **bounds._asdict(),
        )  # fmt: skip
    piped = (f"{word.word}\t{word.score}\t{terminal.path(word.path)}" if paths else word.word for word in result.words)
    return session.finish(result, terminal.grid(result, paths) if session.on_terminal else piped)


def _board_file(file: str, language: str) -> str:
    from wordindex.formats.decoding import read_text  # Loads the unpackers.

    return read_text(file, language_named(language)).start()


def jumble(
    session: Session,
    clues: Clues,
    answer: Answer = None,
    as_is: AsIs = None,
    caption: Annotated[str | None, Option(metavar="TEXT", help="Rank by the caption; needs the caption extra.")] = None,
    model: Model = None,
    *,
    words: WordOptions,
    bounds: BoundOptions,
) -> int:
    """Solve a newspaper Jumble, clues and final answer.

    Example: wordindex jumble GHUDO:1,2,4 YADIS:1,2,4,5 --answer 3,4
    """
    with session.index() as index:
        result = index.jumble(
            clues, answer, as_is=as_is or (), caption=caption, model=model or session.model,
            **words._asdict(), **bounds._asdict(),
        )  # fmt: skip
    if not session.as_json and not result.reason:
        for clue in result.clues:
            if clue.reason:
                guessing = "" if answer is None else " Its circles may take any of its letters."
                session.notify(clue.reason + guessing)
    lines: Iterable[str]
    if session.on_terminal:
        lines = terminal.jumble(result)
    elif answer is None:
        lines = (
            f"{clue.scrambled}\t{word}\t{letters}".rstrip()
            for clue in result.clues
            for word, letters in zip(clue.words, clue.letters, strict=True)
        )
    else:
        lines = ("\t".join([found.phrase, *_notes(found)]) for found in result.answers)
    return session.finish(result, lines)


def _notes(answer: "JumbleAnswer") -> list[str]:
    notes = [f"not in the list: {' '.join(answer.unlisted)}"] if answer.unlisted else []
    return [*notes, f'sounds like "{answer.sounds_like}"'] if answer.sounds_like else notes


def match(
    session: Session,
    pattern: Annotated[
        str, Argument(help="? is a letter, * any run, @ a vowel, # a consonant; also [abc], [a-f], [!abc].")
    ],
    containing: Annotated[
        str, Option(metavar="LETTERS", show_default=False, help="Letters it must have; repeats count.")
    ] = "",
    without: Annotated[str, Option(metavar="LETTERS", show_default=False, help="Letters it must not have.")] = "",
    only: Annotated[str, Option(metavar="LETTERS", show_default=False, help="It has no other letters.")] = "",
    min_length: Annotated[int, Option(metavar="N", help="The shortest word allowed.")] = 1,
    max_length: Annotated[int | None, Option(metavar="N", help="The longest word allowed.")] = None,
    regex: Annotated[bool, Option("--regex", help="The pattern is a regular expression.")] = False,
    phrases: Phrases = False,
    *,
    words: WordOptions,
    bounds: BoundOptions,
) -> int:
    """List the words that fit a crossword or Wordle pattern.

    Example: wordindex match 'cr???' --containing e --without ai
    """
    streaming = bounds.all and not session.as_json
    with session.index() as index:
        result = index.match(
            pattern, containing=containing, without=without, only=only,
            min_length=min_length, max_length=max_length, regex=regex, phrases=phrases,
            **words._asdict(), **bounds._asdict(),
            stream=session.stream("words", str) if streaming else None, ranked=not streaming,
        )  # fmt: skip
    return session.finish(result, _words(session, result.words))
