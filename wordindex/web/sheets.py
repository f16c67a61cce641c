"""`POST /sheet.pdf`: the puzzles on the Make page, as a sheet. The body is what `make --json` prints."""

from pathlib import Path
from tempfile import TemporaryDirectory

from fastapi import Request, Response

from wordindex import limits
from wordindex.api import WordIndex
from wordindex.errors import InputError
from wordindex.web.lanes import Job
from wordindex.web.routes import answered


async def download(request: Request, title: str = "Word puzzles", paper: str = "a4") -> Response:
    body = b""
    async for chunk in request.stream():
        body += chunk
        limits.check(len(body), limits.SHEET_FILE_BYTES, "The request", "bytes")

    def print_sheet(index: WordIndex, seconds: float) -> bytes:
        with TemporaryDirectory(prefix="wordindex-") as folder:
            made, pdf = Path(folder, "puzzles.json"), Path(folder, "sheet.pdf")
            made.write_bytes(body)
            try:
                report = index.sheet(pdf, made, title=title, paper=paper, time_limit=seconds)
            except InputError as error:
                raise _about_the_request(error) if str(made) in str(error) else error from None
            if report.reason:
                template = "The sheet could not be drawn within the server's time limit; send fewer puzzles."
                raise InputError.of("timed_out", template)
            return pdf.read_bytes()

    return Response(await answered(request, Job("sheet", print_sheet, looks_slow=True)), media_type="application/pdf")


def _about_the_request(error: InputError) -> InputError:
    """The caller sent no file, and can follow no advice about one."""
    template = "The request does not hold any puzzles as <wordindex make --json> writes them."
    return InputError.of(error.code, template, error.field)
