"""The routes behind the Make page and the player. Puzzles come in the body, as `make --json` prints them."""

import json
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any, Literal
from urllib.parse import quote

from fastapi import APIRouter, Depends, Query, Request, Response

from wordindex.core import limits
from wordindex.core.arguments import arguments_for, fields_of, with_defaults
from wordindex.core.clock import Clock
from wordindex.core.errors import InputError, OutOfTime
from wordindex.index import WordIndex
from wordindex.ingest.formats.decoding import uploaded
from wordindex.ingest.formats.reading import text_to_paste
from wordindex.lexicon.open_index import OpenIndex
from wordindex.player.games import Games
from wordindex.puzzles.batches import read_brief
from wordindex.puzzles.kind import Load
from wordindex.puzzles.kinds import KINDS
from wordindex.puzzles.saved import saved_batches
from wordindex.sheets.contents import Finished, SheetReport, make_sheet
from wordindex.sheets.games import copiers_for, game_of_copied, games_of_saved
from wordindex.sheets.options import DEFAULT_TITLE, SheetOptions
from wordindex.sheets.own_words import ThemeAsRead, reading_of
from wordindex.sheets.planner import Part
from wordindex.web.lanes import Job
from wordindex.web.routes import answered, route_for
from wordindex.web.wording import result_reply, worded_for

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

    return result_reply(request, await answered(request, Job(games, is_a_sheet=True)))


@router.post("/sheet.json")
async def choose(
    request: Request, day: Annotated[int | None, Query(ge=0)] = None, group: str | None = None
) -> Response:
    """The body has the keyword arguments of `WordIndex.sheet`, and the query says which part of it is wanted."""
    made, options = _sheet_in(await _object_in(request))
    if day is not None and day >= (options["days"] or 1):
        raise InputError.of("bad_option", "The sheet has no such day; raise <days>.", "days")

    def report(index: OpenIndex, clock: Clock) -> SheetReport:
        with index.words(options, any_age=True) as lexicon:
            saved = saved_batches(made, lexicon.language, "made", reads_files=False)
            return make_sheet(lexicon, None, saved, options, clock, part=Part(day, group)).report

    return result_reply(request, await answered(request, Job(report, is_a_sheet=True)))


@router.post("/theme.json")
async def theme(request: Request) -> Response:
    """How the same body's theme or topic is read, before anything is made."""
    _, options = _sheet_in(await _object_in(request))

    def reading(index: OpenIndex, clock: Clock) -> ThemeAsRead | dict[str, str]:
        with index.words(options, any_age=True) as lexicon, suppress(OutOfTime):
            return reading_of(read_brief(lexicon, options, clock, reads_files=False), options)
        return {"reason": clock.ran_out()}

    return result_reply(request, await answered(request, Job(reading, is_a_sheet=True)))


def _sheet_in(given: dict[str, Any]) -> tuple[list[Any], SheetOptions]:
    """The puzzles that were made before, and the options. None of them names a file here."""
    if unknown := given.keys() - {"made", *(field.name for field in fields_of(SheetOptions))}:
        raise InputError.of("bad_option", "A sheet has no option {name:quoted}.", name=min(unknown))
    arguments = arguments_for(WordIndex.sheet, given | {"output": None})
    return arguments["made"], with_defaults(SheetOptions, arguments)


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


@dataclass
class _Layout:
    """What may be asked of puzzles that are made already."""

    title: str = DEFAULT_TITLE
    paper: str | None = None
    book: bool = False
    large_print: bool = False
    word_bank: bool = False
    lower_case: bool = False
    copies: int | None = None
    levels: bool = False
    seed: str | None = None
    subtitle: str | None = None
    author: str | None = None
    copyright: str | None = None


@router.post("/sheet.pdf")
async def pdf(request: Request, layout: Annotated[_Layout, Depends()]) -> Response:
    content, headers = await _drawn(request, "pdf", layout)
    return Response(content, media_type="application/pdf", headers=headers)


@router.post("/sheet.html")
async def page(request: Request, layout: Annotated[_Layout, Depends()]) -> Response:
    content, headers = await _drawn(request, "html", layout)
    headers["Content-Disposition"] = 'attachment; filename="puzzles.html"'
    return Response(content, media_type="text/html", headers=headers)


async def _drawn(request: Request, form: Literal["pdf", "html"], layout: _Layout) -> tuple[bytes, dict[str, str]]:
    """The file, and a header with any notice about it."""
    text, (_, options) = await _text_of(request), _sheet_in(vars(layout))

    def draw(index: OpenIndex, clock: Clock) -> Finished:
        with index.words({}) as lexicon:
            saved = saved_batches([text], lexicon.language, "made", reads_files=False)
            return make_sheet(lexicon, form, saved, options, clock)

    report, content = await answered(request, Job(draw, Load(is_slow=True), is_a_sheet=True))
    if report.reason:
        template = "The sheet could not be drawn within the server's time limit; send fewer puzzles."
        raise InputError.of("timed_out", template)
    return content, {"Wordindex-Notice": quote(worded_for(request, report.notice))} if report.notice else {}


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
