"""The routes behind the Make page and the player. Puzzles come in the body, as `make --json` prints them."""

import json
from functools import partial
from typing import Any, Literal

from fastapi import APIRouter, Request, Response

from wordindex.core import limits
from wordindex.core.arguments import arguments_for, fields_of, with_defaults
from wordindex.core.clock import Clock
from wordindex.core.errors import InputError
from wordindex.index import WordIndex
from wordindex.ingest.formats.decoding import uploaded
from wordindex.ingest.formats.reading import text_to_paste
from wordindex.lexicon.open_index import OpenIndex
from wordindex.player.games import Games
from wordindex.puzzles.kind import Load
from wordindex.puzzles.kinds import KINDS
from wordindex.puzzles.saved import saved_batches
from wordindex.sheets.contents import make_sheet
from wordindex.sheets.games import copiers_for, game_of_copied, games_of_saved
from wordindex.sheets.options import DEFAULT_TITLE, SheetOptions
from wordindex.web.lanes import Job
from wordindex.web.routes import answered, route_for
from wordindex.web.wording import result_reply

router = APIRouter(include_in_schema=False)


def _play_copied(page: str, index: OpenIndex, clock: Clock, given: dict[str, Any]) -> Games:
    arguments = arguments_for(copiers_for(page)[0], given)
    with index.words(arguments, any_age=True) as lexicon:
        return game_of_copied(lexicon, page, arguments, clock)


for _page in (kind.page.path for kind in KINDS if kind.page and copiers_for(kind.page.path)):
    router.get(f"/play/{_page}.json")(route_for(_page, copiers_for(_page)[0], partial(_play_copied, _page)))


@router.post("/play.json")
async def play(request: Request) -> Response:
    sheet = await _object_in(request)

    def games(index: OpenIndex, clock: Clock) -> Games:
        with index.words({}) as lexicon:
            [saved] = saved_batches([sheet], lexicon.language, "made", reads_files=False)
            return games_of_saved(lexicon, saved, clock)

    return result_reply(request, await answered(request, Job(games)))


@router.post("/sheet.json")
async def choose(request: Request) -> Response:
    """The body has the keyword arguments of `WordIndex.sheet`. None of them names a file here."""
    given = await _object_in(request)
    if unknown := given.keys() - {"made", *(field.name for field in fields_of(SheetOptions))}:
        raise InputError.of("bad_option", "A sheet has no option {name:quoted}.", name=min(unknown))
    job = Job(lambda index, clock: WordIndex(index, clock, reads_files=False).sheet(None, **given))
    return result_reply(request, await answered(request, job))


@router.post("/list.json")
async def list_text(request: Request, name: str = "The file") -> Response:
    """The body is a file, whose text goes in the Make page's box. `name` is only for messages and for its ending."""
    content = await _body_of(request)

    def text(index: OpenIndex, clock: Clock) -> dict[str, str]:
        with index.words({}) as lexicon:
            found = text_to_paste(uploaded(name, content), lexicon.language)
        limits.check(len(found), limits.PASTED_CHARACTERS, name, "characters", "theme_text")
        return {"text": found}

    return result_reply(request, await answered(request, Job(text)))


@router.post("/sheet.pdf")
async def pdf(
    request: Request,
    title: str = DEFAULT_TITLE,
    paper: str | None = None,
    book: bool = False,
    large_print: bool = False,
) -> Response:
    content = await _drawn(request, "pdf", title=title, paper=paper, book=book, large_print=large_print)
    return Response(content, media_type="application/pdf")


@router.post("/sheet.html")
async def page(request: Request, title: str = DEFAULT_TITLE) -> Response:
    headers = {"Content-Disposition": 'attachment; filename="puzzles.html"'}
    return Response(await _drawn(request, "html", title=title), media_type="text/html", headers=headers)


async def _drawn(request: Request, form: Literal["pdf", "html"], **given: Any) -> Any:
    text, options = (
        await _text_of(request),
        with_defaults(SheetOptions, arguments_for(WordIndex.sheet, given | {"output": None})),
    )

    def draw(index: OpenIndex, clock: Clock) -> bytes:
        with index.words({}) as lexicon:
            saved = saved_batches([text], lexicon.language, "made", reads_files=False)
            report, content = make_sheet(lexicon, form, saved, options, clock)
        if report.reason:
            template = "The sheet could not be drawn within the server's time limit; send fewer puzzles."
            raise InputError.of("timed_out", template)
        return content

    return await answered(request, Job(draw, Load(is_slow=True)))


async def _body_of(request: Request) -> bytes:
    body = b""
    async for chunk in request.stream():
        body += chunk
        limits.check(len(body), limits.SHEET_FILE_BYTES, "The request", "bytes")
    return body


async def _text_of(request: Request) -> str:
    body = await _body_of(request)
    try:
        return body.decode(json.detect_encoding(body))
    except UnicodeError:
        raise InputError.of("bad_usage", "The request's body must be JSON, in UTF-8.") from None


async def _object_in(request: Request) -> dict[str, Any]:
    text = await _text_of(request)
    try:
        return {**json.loads(text)}
    except (ValueError, TypeError, RecursionError):
        raise InputError.of("bad_usage", "The request's body must be a JSON object.") from None
