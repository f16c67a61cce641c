"""The command that builds the index."""

import signal
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Unpack

from wordindex.core.arguments import Option, Words, plain
from wordindex.core.list_options import IngestOptions
from wordindex.core.messages import counted
from wordindex.index import WordIndex
from wordindex.terminal.arguments import argument, expanded
from wordindex.terminal.session import Session

if TYPE_CHECKING:
    from wordindex import IngestReport


def ingest(
    session: Session,
    files: Annotated[Words, argument("Word lists; - is stdin. Default: the bundled English list.")] = (),
    no_default_stopwords: Annotated[
        bool, Option("Keep numerals, abbreviations and slurs, as a tournament list does.")
    ] = False,
    **options: Unpack[IngestOptions],
) -> int:
    """Build the index from word lists. Your own edits are kept.

    Example: wordindex ingest /usr/share/dict/words
    """
    exit_cleanly_when_terminated()
    options["stopwords"] = expanded(plain(options["stopwords"]))
    with session.showing_progress():
        report = WordIndex.build(
            expanded(files), session.db, default_stopwords=not no_default_stopwords,
            notify=session.notify, progress=session.progress, **options,
        )  # fmt: skip
    if session.as_json:
        session.print_json(report)
    else:
        session.print_lines(report_lines(report))
    for notice in report.notices:
        session.notify(notice)
    return 0


def remove_list(session: Session, name: Annotated[str, argument("The name of the list.")]) -> int:
    """Remove a list, and those of its words that no other list has.

    Example: wordindex lists remove class
    """
    exit_cleanly_when_terminated()
    with session.index() as index, session.showing_progress():
        report = index.remove_list(name, progress=session.progress)
    if session.as_json:
        session.print_json(report)
    else:
        session.print_lines([f"Removed the list {name}.", *report_lines(report)])
    return 0


def exit_cleanly_when_terminated() -> None:
    """Unwind instead of dying on the spot, so that scratch files are removed."""
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))


def report_lines(report: "IngestReport") -> Iterator[str]:
    for source in report.sources:
        yield f"{source.name}: {', '.join(filter(None, (source.format, source.columns, source.encoding)))}"
        counts = f"read {source.read:,}, indexed {source.indexed:,}, skipped {source.read - source.indexed:,}"
        yield f"  {counts}, in the list {source.list}"
        if source.accented:
            yield f"  with letters read as in {source.accented}"
        if source.definitions:
            yield f"  kept {counted(source.definitions, 'definition')}"
        for skipped in source.skipped:
            examples = f" ({', '.join(skipped.examples)})" if skipped.examples else ""
            yield f"    {skipped.count:,} {skipped.cause}{examples}"
    for old in report.replaced:
        saved = f" It could not be had again, so it is saved as {old.saved}" if old.saved else ""
        yield f"Replaced the list {old.name}, of {counted(old.words, 'word')}.{saved}"
    yield f"{report.db}: {counted(report.words, 'word')} ({report.language})"
    if report.names:
        yield f"  {report.names:,} more with --names (names, abbreviations and contractions)"
    if report.phrases:
        yield f"  {report.phrases:,} more with --phrases"
    yield f"  {report.hidden:,} hidden by stopwords{' or your edits' if report.edits else ''}"
    if report.edits:
        yield f"  {counted(report.edits, 'edit')} of yours kept"
