"""The `words` and `stopwords` commands."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Context, Option, Typer

from wordindex.api import WordIndex
from wordindex.cli import terminal
from wordindex.cli.options import Db, Format, Json, Names
from wordindex.cli.session import Session
from wordindex.errors import InputError, counted

if TYPE_CHECKING:
    from wordindex import EditReport

words = Typer(help="Add, remove and list words. Edits survive every ingest.\n\nExample: wordindex words add qat")
stopwords = Typer(help="Hide words from every solver.\n\nExample: wordindex stopwords add cot")

Own = Annotated[bool, Option("--own", help="Only those that you added.")]
Removed = Annotated[bool, Option("--removed", help="Only those that you removed from a list.")]


def _add_edit_command(
    group: Typer, name: str, noun: str, method: Callable[..., "EditReport"], summary: str, example: str
) -> None:
    @group.command(name, help=f"{summary}\n\nExample: wordindex {noun}s {name} {example}")
    def edit(
        context: Context,
        entries: Annotated[
            list[str] | None, Argument(metavar="[WORD]...", help="The words; - reads them from stdin.")
        ] = None,
        file: Annotated[str | None, Option("--file", metavar="FILE", help="Read the words from a file.")] = None,
        format: Format = None,
        db: Db = None,
        json: Json = False,
    ) -> int:
        session: Session = context.obj
        if entries == ["-"] and file is None:
            entries, file = None, "-"
        if not entries and file is None:
            raise InputError("bad_usage", f"Name the {noun}s to {name}, or give --file.")
        with session.index(db) as index:
            report = method(index, entries or (), file=file, format=format)
        if session.as_json:
            session.print_json(report)
        else:
            unchanged = f"; {len(report.unchanged):,} needed no change" if report.unchanged else ""
            print(f"{'Added' if name == 'add' else 'Removed'} {counted(len(report.changed), noun)}{unchanged}.")
            for notice in report.notices[:20]:
                session.notify(notice)
        return 0


_add_edit_command(words, "add", "word", WordIndex.add_words, "Make words playable.", "qat")
_add_edit_command(words, "remove", "word", WordIndex.remove_words, "Take words out, yours or a list's.", "cot")
_add_edit_command(stopwords, "add", "stopword", WordIndex.add_stopwords, "Hide words.", "cot")
_add_edit_command(stopwords, "remove", "stopword", WordIndex.remove_stopwords, "Show hidden words again.", "viii")


@words.command("list")
def list_words(
    context: Context,
    own: Own = False,
    removed: Removed = False,
    names: Names = False,
    db: Db = None,
    json: Json = False,
) -> int:
    """Print every playable word.

    Example: wordindex words list --own
    """
    with context.obj.index(db) as index:
        return _print(context.obj, "words", index.words(own=own, removed=removed, names=names))


@stopwords.command("list")
def list_stopwords(
    context: Context, own: Own = False, removed: Removed = False, db: Db = None, json: Json = False
) -> int:
    """Print every stopword.

    Example: wordindex stopwords list --own
    """
    with context.obj.index(db) as index:
        return _print(context.obj, "stopwords", index.stopwords(own=own, removed=removed))


def _print(session: Session, key: str, entries: list[str]) -> int:
    # An empty list is still a success, so that a backup script need not tell the two apart.
    if session.as_json:
        session.print_json({key: entries})
    else:
        session.print_lines(terminal.columns(entries) if session.on_terminal else entries)
    return 0
