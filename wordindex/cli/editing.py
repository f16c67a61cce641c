"""The commands for the user's own words, stopwords and marks."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, Unpack

from wordindex.core.arguments import Option, Words, with_defaults
from wordindex.core.errors import InputError
from wordindex.core.list_options import EditedOnly, Force, ListWords, WordFile
from wordindex.core.messages import counted
from wordindex.core.options import ListingOptions
from wordindex.index import WordIndex
from wordindex.ingest.formats.writing import as_csv
from wordindex.terminal.arguments import argument
from wordindex.terminal.session import Session

if TYPE_CHECKING:
    from wordindex import EditReport


def _edit_command(
    noun: str, verb: str, method: Callable[..., "EditReport"], summary: str, example: str
) -> Callable[..., int]:
    def edit(
        session: Session,
        entries: Annotated[Words, argument("The words; - reads them from stdin.", "[WORD]...")] = (),
        **options: Unpack[WordFile],
    ) -> int:
        if entries == ["-"] and options["file"] is None:
            entries, options["file"] = (), "-"
        if not entries and options["file"] is None:
            raise InputError("bad_usage", f"Name the {noun}s to {verb}, or give --file.")
        with session.index() as index:
            report = method(index, entries, **options)
        return _report(session, report, "Added" if verb == "add" else "Removed", noun)

    edit.__doc__ = f"{summary}\n\nExample: wordindex {example}"
    return edit


add_words = _edit_command("word", "add", WordIndex.add_words, "Make words playable.", "words add qat")
remove_words = _edit_command(
    "word", "remove", WordIndex.remove_words, "Take words out, yours or a list's.", "words remove cot"
)
add_stopwords = _edit_command("stopword", "add", WordIndex.add_stopwords, "Hide words.", "stopwords add cot")
remove_stopwords = _edit_command(
    "stopword", "remove", WordIndex.remove_stopwords, "Show hidden words again.", "stopwords remove viii"
)
add_rude = _edit_command("rude word", "add", WordIndex.add_rude_words, "Mark words as rude.", "rude add bum")
remove_rude = _edit_command(
    "rude word", "remove", WordIndex.remove_rude_words, "Lift the mark from words.", "rude remove tit"
)


def list_words(
    session: Session,
    scores: Annotated[bool, Option("Print a CSV with each word's score, which ingest reads.")] = False,
    **options: Unpack[ListWords],
) -> int:
    """Print every playable word.

    Example: wordindex words list --list class --scores
    """
    if scores and (options["own"] or options["removed"] or options["topic"]):
        raise InputError("bad_usage", "Edits and topics have no scores; drop --scores.")
    with session.index() as index:
        if not scores:
            return _print(session, "words", index.words(**options))
        scored = index.scores(**with_defaults(ListingOptions, options))
    if session.as_json:
        session.print_json({"words": list(scored), "scores": list(scored.values())})
    else:
        session.print_lines(as_csv([("word", "score"), *scored.items()]))
    return 0


def list_rude(session: Session, **options: Unpack[EditedOnly]) -> int:
    """Print every word that is marked rude.

    Example: wordindex rude list --own
    """
    with session.index() as index:
        return _print(session, "words", index.rude_words(**options))


def export_edits(
    session: Session, file: Annotated[str, argument("The file to write; - is stdout.")], force: Force = False
) -> int:
    """Write all your edits to one CSV file. It rescues what it can from a damaged index.

    Example: wordindex edits export edits.csv
    """
    if session.as_json and file == "-":
        raise InputError("bad_usage", "The edits and --json cannot share stdout; name a file.")
    report = WordIndex.export_edits(file, session.db, force=force)
    if session.as_json:
        session.print_json(report)
        return 0
    if file != "-":
        print(f"Wrote {counted(report.edits, 'edit')} to {file}.")
    for notice in report.notices:
        session.notify(notice)
    return 0


def import_edits(session: Session, file: Annotated[str, argument("The file to read; - is stdin.")]) -> int:
    """Make the edits in a file that `edits export` wrote.

    Example: wordindex edits import edits.csv
    """
    with session.index() as index:
        return _report(session, index.import_edits(file), "Made", "edit")


def _report(session: Session, report: "EditReport", done: str, noun: str) -> int:
    if session.as_json:
        session.print_json(report)
    else:
        unchanged = f"; {len(report.unchanged):,} needed no change" if report.unchanged else ""
        print(f"{done} {counted(len(report.changed), noun)}{unchanged}.")
        for notice in report.notices[:20]:
            session.notify(notice)
    return 0


def list_stopwords(session: Session, **options: Unpack[EditedOnly]) -> int:
    """Print every stopword.

    Example: wordindex stopwords list --own
    """
    with session.index() as index:
        return _print(session, "stopwords", index.stopwords(**options))


def _print(session: Session, key: str, entries: list[str]) -> int:
    # An empty list is still a success, so that a backup script need not tell the two apart.
    if session.as_json:
        session.print_json({key: entries})
    else:
        session.print_lines(session.in_columns(entries))
    return 0
