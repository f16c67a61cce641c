"""The command that starts the web page."""

from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Unpack

from wordindex.cli.ingest import exit_cleanly_when_terminated, report_lines
from wordindex.core.arguments import Option, Words, plain
from wordindex.core.errors import InputError
from wordindex.core.list_options import IndexOptions
from wordindex.core.options import Model
from wordindex.index import WordIndex
from wordindex.terminal.arguments import Db, expanded
from wordindex.terminal.session import Session


def serve(
    session: Session,
    dictionary: Annotated[
        Words, Option("Serve this word list, leaving your index alone.", "FILE", flags=("--dictionary", "-d"))
    ] = (),
    port: Annotated[int, Option("0 takes any free port.", flags=("--port", "-p"))] = 8012,
    host: Annotated[str, Option("The address to listen on.", "ADDRESS")] = "127.0.0.1",
    allow_origin: Annotated[Words, Option("Let this site's pages call /api. Repeatable.", "URL")] = (),
    model: Model = None,
    db: Db = None,
    **options: Unpack[IndexOptions],
) -> int:
    """Solve puzzles on a local web page.

    Example: wordindex serve --port 8012
    """
    from wordindex.web import guard, server  # Loads FastAPI, which `wordindex --help` can do without.

    origins = list(map(guard.origin_of, allow_origin))
    stopwords, language = expanded(plain(options["stopwords"])), options["language"]
    own_lists = bool(dictionary or stopwords or language)
    if own_lists and db:
        raise InputError(
            "bad_usage",
            "-d, -s and --language build a temporary index, so they cannot go with --db; drop one.",
        )
    exit_cleanly_when_terminated()
    with ExitStack() as stack:
        listener = stack.enter_context(server.listen(host, port))  # First, so that a busy port is reported at once.
        if own_lists:
            db = str(Path(stack.enter_context(TemporaryDirectory(prefix="wordindex-")), "index.db"))
            with session.showing_progress():
                report = WordIndex.build(
                    expanded(dictionary), db, stopwords=stopwords, language=language, progress=session.progress
                )
            session.notify("\n".join([*report_lines(report), *report.notices]))
        session.db = db
        with session.index() as index:
            path = index.path
        print(f"Serving at {server.address(listener, host)} (Ctrl-C stops it)", flush=True)
        try:
            server.run(listener, host, path, plain(model), session.notify, origins)
        except KeyboardInterrupt:
            return 0
    return 0
