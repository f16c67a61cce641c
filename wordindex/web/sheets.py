"""The routes behind the Make page and the player. Puzzles come in the body, as `make --json` prints them."""

import json
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from fastapi import APIRouter, Request, Response

from wordindex.api import WordIndex, playing
from wordindex.core import limits
from wordindex.core.arguments import NoFile, fields_of
from wordindex.core.errors import InputError
from wordindex.sheets.options import DEFAULT_TITLE, SheetOptions
from wordindex.web.lanes import Job
from wordindex.web.routes import answered, route_for
from wordindex.web.wording import result_reply

_NO_PUZZLES = "The request does not hold any puzzles as <wordindex make --json> writes them."
_COPIED: dict[str, Callable[..., Any]] = {
    "ladder": playing.play_ladder,
    "grid": playing.play_grid,
    "jumble": playing.play_jumble,
    "anagram": playing.play_scramble,
}

router = APIRouter(include_in_schema=False)
for _solver, _play in _COPIED.items():
    router.get(f"/play/{_solver}.json")(route_for(_solver, _play))


@router.post("/play.json")
async def play(request: Request) -> Response:
    sheet = await _object_in(request)
    games = await answered(request, Job(lambda index, seconds: playing.play_sheet(index, sheet, seconds)))
    return result_reply(request, games)


@router.post("/sheet.json")
async def choose(request: Request) -> Response:
    """The body has the keyword arguments of `WordIndex.sheet`. None of them names a file here."""
    given = await _object_in(request)
    if unknown := given.keys() - {"made", *(field.name for field in fields_of(SheetOptions))}:
        raise InputError.of("bad_option", "A sheet has no option {name:quoted}.", name=min(unknown))
    for name in ("made", "after"):
        if not isinstance(given.get(name, {}), dict):
            raise InputError.of("bad_option", _NO_PUZZLES, name)
    if isinstance(given.get("theme"), str):
        given["theme"] = NoFile(given["theme"])
    given.pop("time_limit", None)
    job = Job(lambda index, seconds: index.sheet(None, time_limit=seconds, **given))
    return result_reply(request, await answered(request, job))


@router.post("/sheet.pdf")
async def pdf(
    request: Request, title: str = DEFAULT_TITLE, paper: str = "a4", book: bool = False, large_print: bool = False
) -> Response:
    content = await _written(request, "sheet.pdf", title=title, paper=paper, book=book, large_print=large_print)
    return Response(content, media_type="application/pdf")


@router.post("/sheet.html")
async def page(request: Request, title: str = DEFAULT_TITLE) -> Response:
    headers = {"Content-Disposition": 'attachment; filename="puzzles.html"'}
    return Response(await _written(request, "sheet.html", title=title), media_type="text/html", headers=headers)


async def _written(request: Request, name: str, **options: Any) -> Any:
    body = await _body_of(request)

    def write(index: WordIndex, seconds: float) -> bytes:
        with TemporaryDirectory(prefix="wordindex-") as folder:
            made, sheet = Path(folder, "puzzles.json"), Path(folder, name)
            made.write_bytes(body)
            try:
                report = index.sheet(sheet, made, time_limit=seconds, **options)
            except InputError as error:
                # The caller sent no file, and can follow no advice about one.
                raise (
                    InputError.of(error.code, _NO_PUZZLES, error.field) if str(made) in str(error) else error
                ) from None
            if report.reason:
                template = "The sheet could not be drawn within the server's time limit; send fewer puzzles."
                raise InputError.of("timed_out", template)
            return sheet.read_bytes()

    return await answered(request, Job(write, looks_slow=True))


async def _body_of(request: Request) -> bytes:
    body = b""
    async for chunk in request.stream():
        body += chunk
        limits.check(len(body), limits.SHEET_FILE_BYTES, "The request", "bytes")
    return body


async def _object_in(request: Request) -> dict[str, Any]:
    body = await _body_of(request)
    try:
        return {**json.loads(body)}
    except (ValueError, TypeError, RecursionError):
        raise InputError.of("bad_usage", "The request's body must be a JSON object.") from None
