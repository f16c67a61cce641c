"""`GET /api/<method>`: each calls the `WordIndex` method of that name, whose signature gives its parameters."""

import asyncio
import inspect
import json
import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, get_type_hints

from fastapi import APIRouter, Query, Request, Response

from wordindex.api import WordIndex
from wordindex.core.arguments import NoFile, parameters_of
from wordindex.core.errors import InputError
from wordindex.puzzles.grid.scoring import SCORINGS
from wordindex.puzzles.kinds import KINDS
from wordindex.web.lanes import Job, looks_slow
from wordindex.web.wording import result_reply

MOST_RESULTS = 1_000
MOST_WORDS = 20_000  # For lists of single words, which a big board needs.
METHODS = [
    *("ladder", "neighbours", "anagram", "grid", "jumble", "match", "lookup", "define", "info", "lists", "diff_lists"),
    *(f"{verb}_{kind.name}" for kind in KINDS.values() for verb in kind.verbs),
    *("check_word", "verify"),
]
_LISTS_OF_WORDS = ("neighbours", "grid", "match")
# Where a query differs from the method's own parameter.
_SPECIAL: dict[str, Any] = {
    "limit": Annotated[int | None, Query(ge=1)],
    "time_limit": Annotated[float | None, Query(gt=0)],
    "lengths": Annotated[list[str] | None, Query()],
}
_DEFAULTS = {"caption_optional": True}

router = APIRouter(prefix="/api")


@dataclass
class ErrorDetail:
    code: str
    message: str
    field: str | None = None


@dataclass
class ErrorReply:
    error: ErrorDetail


def _arguments(name: str, given: dict[str, Any], request: Request) -> dict[str, Any]:
    """The caller may lower the limits but not lift them."""
    if "limit" in given:
        most = MOST_WORDS if name in _LISTS_OF_WORDS or given.get("partial") else MOST_RESULTS
        everything = given.pop("all")
        given["limit"] = (
            min(given["limit"], most) if given["limit"] else most if everything or name in _LISTS_OF_WORDS else None
        )
    if given.get("count", 1) > MOST_RESULTS:
        template = "The server makes at most {most:,} puzzles at a time; use the command line."
        raise InputError.of("too_large", template, "count", most=MOST_RESULTS)
    if given.get("scoring", "boggle") not in SCORINGS:
        raise InputError.of("bad_option", "<scoring> is {known:or}.", "scoring", known=list(SCORINGS))
    for several in ("clues", "rungs"):  # One parameter may hold them all, with spaces between.
        if isinstance(given.get(several), list) and len(given[several]) == 1:
            given[several] = given[several][0]
    given |= _without_files(given)
    if given.get("answer") == "":
        given["answer"] = None
    return given | {"model": request.app.state.model} if name == "jumble" else given


def _without_files(given: dict[str, Any]) -> dict[str, Any]:
    """A setter's options that could name a file: here `theme` is only a list's name, and `after` is the JSON itself."""
    safe: dict[str, Any] = {"theme": NoFile(given["theme"])} if given.get("theme") is not None else {}
    if given.get("after"):
        try:
            safe["after"] = [{**json.loads(text)} for text in given["after"]]
        except (ValueError, TypeError, RecursionError):
            raise InputError.of("bad_option", "<after> takes the JSON of puzzles made before.", "after") from None
    return safe


async def answered(request: Request, job: Job) -> Any:
    """Runs the job, and stops it if the caller goes away."""
    abandoned = threading.Event()

    async def watch() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass
        abandoned.set()

    watching = asyncio.create_task(watch())
    try:
        return await request.app.state.lanes.ask(job, abandoned)
    finally:
        watching.cancel()


def route_for(name: str, method: Callable[..., Any]) -> Callable[..., Any]:
    """`method` takes an index first. `name` is that of the question, or of the solver whose parameters it shares."""

    async def route(request: Request, **given: Any) -> Response:
        timed, seconds = "time_limit" in given, given.pop("time_limit", None)
        arguments = _arguments(name, given, request)

        def question(index: WordIndex, allowed: float) -> Any:
            return method(index, **arguments, **({"time_limit": allowed} if timed else {}))

        job = Job(question, seconds, looks_slow(name, given), in_another_process=bool(given.get("regex")))
        return result_reply(request, await answered(request, job))

    keyword = inspect.Parameter.KEYWORD_ONLY
    parameters = [inspect.Parameter("request", keyword, annotation=Request)]
    for each in parameters_of(method):
        if each.rule.typed_as and each.option.over_http:
            default = None if each.default == () else _DEFAULTS.get(each.name, each.default)
            kind = each.rule.typed_as | None if default is None else each.rule.typed_as
            annotation = _SPECIAL.get(each.name) or Annotated[kind, Query(description=each.option.help or None)]
            parameters.append(inspect.Parameter(each.name, keyword, default=default, annotation=annotation))
    route.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    route.__name__, route.__doc__ = name, method.__doc__
    return route


async def about_the_index(request: Request) -> Response:
    """What the pages' forms depend on."""

    def question(index: WordIndex, _: float) -> dict[str, object]:
        return {"lists": [each.name for each in index.lists().lists], "has_marks": index.has_marks}

    return result_reply(request, await answered(request, Job(question)))


for _name in METHODS:
    _method = getattr(WordIndex, _name)
    _replies: dict[int | str, Any] = {200: {"model": get_type_hints(_method)["return"]}, "4XX": {"model": ErrorReply}}
    router.get(f"/{_name}", responses=_replies)(route_for(_name, _method))
