"""`GET /api/<method>`: each calls the `WordIndex` method of that name, whose signature gives its parameters."""

import asyncio
import inspect
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any, get_type_hints

from fastapi import APIRouter, Query, Request, Response

from wordindex.core.arguments import Parameter, parameters_of
from wordindex.core.clock import Clock
from wordindex.core.errors import InputError
from wordindex.index import WordIndex
from wordindex.lexicon.open_index import OpenIndex
from wordindex.puzzles.kind import Load
from wordindex.puzzles.kinds import KINDS
from wordindex.web.lanes import Job
from wordindex.web.wording import result_reply

Answering = Callable[[OpenIndex, Clock, dict[str, Any]], Any]  # Takes a question's arguments last.

MOST_RESULTS = 1_000
MOST_WORDS = 20_000  # For lists of single words, which a big board needs.
_QUICK_PUZZLES = 50
_KIND_OF = {question: kind for kind in KINDS for question in kind.questions}
METHODS = [*_KIND_OF, "lookup", "define", "info", "lists", "diff_lists", "check_word", "verify"]
# Where a query differs from the method's own parameter.
_BOUNDED: dict[str, Any] = {
    "limit": Annotated[int | None, Query(ge=1)],
    "time_limit": Annotated[float | None, Query(gt=0)],
}

router = APIRouter(prefix="/api")


@dataclass
class ErrorDetail:
    code: str
    message: str
    field: str | None = None


@dataclass
class ErrorReply:
    error: ErrorDetail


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


def route_for(name: str, function: Callable[..., Any], answer: Answering) -> Callable[..., Any]:
    """It has the parameters of `function`. `name` is that of the question, or of the solver whose own it shares."""
    own = parameters_of(function)

    async def route(request: Request, **query: Any) -> Response:
        given = {each.name: _from_query(each, query[each.name]) for each in own if each.name in query}
        if any(each.name == "model" for each in own):  # It may be a folder, so it is the server's to choose.
            given["model"] = request.app.state.model
        load = _load(name, given)
        arguments = _within_limits(given, load)
        job = Job(lambda index, clock: answer(index, clock, arguments), load, given.get("time_limit"))
        return result_reply(request, await answered(request, job))

    parameters = [inspect.Parameter("request", inspect.Parameter.KEYWORD_ONLY, annotation=Request)]
    parameters += [_for_fastapi(each) for each in own if each.rule.typed_as and each.option.over_http]
    route.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    route.__name__, route.__doc__ = name, function.__doc__
    return route


async def about_the_index(request: Request) -> Response:
    """What the pages' forms depend on."""

    def question(opened: OpenIndex, _: Clock) -> dict[str, object]:
        index = WordIndex(opened)
        return {"lists": [each.name for each in index.lists().lists], "has_marks": index.has_marks}

    return result_reply(request, await answered(request, Job(question)))


def _for_fastapi(parameter: Parameter) -> inspect.Parameter:
    default = None if parameter.default == () else parameter.option.default_over_http or parameter.default
    kind = list[str] if parameter.rule.joins else parameter.rule.typed_as
    described: Any = Annotated[
        kind | None if default is None else kind, Query(description=parameter.option.help or None)
    ]
    annotation = _BOUNDED.get(parameter.name, described)
    return inspect.Parameter(parameter.name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=annotation)


def _from_query(parameter: Parameter, value: Any) -> Any:
    """One value may hold all the parts. If it is empty, it is a field that was left blank."""
    if parameter.rule.joins and value and len(value) == 1:
        return None if not value[0] and parameter.default is None else value[0]
    return value


def _load(name: str, given: Mapping[str, Any]) -> Load:
    load = _KIND_OF[name].load(name, given) if name in _KIND_OF else Load(is_slow=name == "verify")
    return load._replace(is_slow=load.is_slow or given.get("count", 1) > _QUICK_PUZZLES)


def _within_limits(given: dict[str, Any], load: Load) -> dict[str, Any]:
    """The caller may lower the limits but not lift them."""
    if given.get("count", 1) > MOST_RESULTS:
        template = "The server makes at most {most:,} puzzles at a time; use the command line."
        raise InputError.of("too_large", template, "count", most=MOST_RESULTS)
    if "limit" not in given:
        return given
    most = MOST_WORDS if load.lists_words else MOST_RESULTS
    wanted = given["limit"] or (most if given["all"] or load.lists_all else None)
    return given | {"limit": wanted and min(wanted, most), "all": False}


def _by_method(name: str, index: OpenIndex, clock: Clock, arguments: dict[str, Any]) -> Any:
    return getattr(WordIndex(index, clock, reads_files=False), name)(**arguments)


for _name in METHODS:
    _method = getattr(WordIndex, _name)
    _replies: dict[int | str, Any] = {200: {"model": get_type_hints(_method)["return"]}, "4XX": {"model": ErrorReply}}
    router.get(f"/{_name}", responses=_replies)(route_for(_name, _method, partial(_by_method, _name)))
