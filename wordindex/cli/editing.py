"""The `words` and `stopwords` commands."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from wordindex.api import WordIndex
from wordindex.cli import terminal
from wordindex.cli.options import Format, Names
from wordindex.cli.session import Session
from wordindex.errors import InputError
from wordindex.messages import counted

if TYPE_CHECKING:
    from wordindex import EditReport

Own = Annotated[bool, Option("--own", help="Only those that you added.")]
Removed = Annotated[bool, Option("--removed", help="Only those that you removed from a list.")]


def _edit_command(
    noun: str, verb: str, method: Callable[..., "EditReport"], summary: str, example: str
) -> Callable[..., int]:
    def edit(
        session: Session,
        entries: Annotated[
            list[str] | None, Argument(metavar="[WORD]...", help="The words; - reads them from stdin.")
        ] = None,
        file: Annotated[str | None, Option("--file", metavar="FILE", help="Read the words from a file.")] = None,
        format: Format = None,
    ) -> int:
        if entries == ["-"] and file is None:
            entries, file = None, "-"
        if not entries and file is None:
            raise InputError("bad_usage", f"Name the {noun}s to {verb}, or give --file.")
        with session.index() as index:
            report = method(index, entries or (), file=file, format=format)
        if session.as_json:
            session.print_json(report)
        else:
            unchanged = f"; {len(report.unchanged):,} needed no change" if report.unchanged else ""
            print(f"{'Added' if verb == 'add' else 'Removed'} {counted(len(report.changed), noun)}{unchanged}.")
            for notice in report.notices[:20]:
                session.notify(notice)
        return 0

    edit.__doc__ = f"{summary}\n\nExample: wordindex {noun}s {verb} {example}"
    return edit


add_words = _edit_command("word", "add", WordIndex.add_words, "Make words playable.", "qat")
remove_words = _edit_command("word", "remove", WordIndex.remove_words, "Take words out, yours or a list's.", "cot")
add_stopwords = _edit_command("stopword", "add", WordIndex.add_stopwords, "Hide words.", "cot")
remove_stopwords = _edit_command("stopword", "remove", WordIndex.remove_stopwords, "Show hidden words again.", "viii")


def list_words(
    session: Session,
    own: Own = False,
    removed: Removed = False,
    names: Names = False,
) -> int:
    """Print every playable word.

    Example: wordindex words list --own
    """
    with session.index() as index:
        return _print(session, "words", index.words(own=own, removed=removed, names=names))


def list_stopwords(session: Session, own: Own = False, removed: Removed = False) -> int:
    """Print every stopword.

    Example: wordindex stopwords list --own
    """
    with session.index() as index:
        return _print(session, "stopwords", index.stopwords(own=own, removed=removed))


def _print(session: Session, key: str, entries: list[str]) -> int:
    # An empty list is still a success, so that a backup script need not tell the two apart.
    if session.as_json:
        session.print_json({key: entries})
    else:
        session.print_lines(terminal.columns(entries) if session.on_terminal else entries)
    return 0
