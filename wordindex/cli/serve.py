"""The command that starts the web page."""

from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

from typer import Context, Option

from wordindex.api import WordIndex
from wordindex.cli.ingest import Stopwords, exit_cleanly_when_terminated, report_lines
from wordindex.cli.options import Db, Language, Model, expanded
from wordindex.cli.session import Session
from wordindex.errors import InputError


def serve(
    context: Context,
    dictionary: Annotated[
        list[str] | None,
        Option("--dictionary", "-d", metavar="FILE", help="Serve this word list, leaving your index alone."),
    ] = None,
    stopwords: Stopwords = None,
    language: Language = None,
    port: Annotated[int, Option("--port", "-p", min=0, max=65535, help="0 takes any free port.")] = 8012,
    host: Annotated[str, Option(metavar="ADDRESS", help="The address to listen on.")] = "127.0.0.1",
    model: Model = None,
    db: Db = None,
) -> int:
    """Solve puzzles on a local web page.

    Example: wordindex serve --port 8012
    """
    from wordindex.web import server  # Loads FastAPI, which `wordindex --help` can do without.

    session: Session = context.obj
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
                    expanded(dictionary),
                    db,
                    stopwords=expanded(stopwords),
                    language=language,
                    progress=session.progress,
                )
            session.notify("\n".join([*report_lines(report), *report.notices]))
        session.db = db
        with session.index() as index:
            path = index.path
        print(f"Serving at {server.address(listener, host)} (Ctrl-C stops it)", flush=True)
        try:
            server.run(listener, host, path, model, session.notify)
        except KeyboardInterrupt:
            return 0
    return 0
