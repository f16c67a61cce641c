"""The FastAPI application: pages, static files, the API and its errors."""

import mimetypes
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from html import escape
from importlib.metadata import version
from pathlib import Path
from string import Template

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from wordindex.core.errors import StoreError, WordIndexError
from wordindex.data.topics import written_topics
from wordindex.player.page import STATIC as PLAYER_STATIC
from wordindex.puzzles.kinds import KINDS
from wordindex.store.model import FREQUENCY_CREDIT
from wordindex.web import routes, sheets
from wordindex.web.guard import Guard, error_reply
from wordindex.web.lanes import SLOW_SECONDS, Busy, Lanes
from wordindex.web.wording import about_a_parameter, worded_for

_HERE = Path(__file__).parent
_TITLES = {
    "home": "Word puzzles",
    "jumble": "Jumble",
    "grid": "Grid",
    "ladder": "Ladder",
    "anagram": "Anagram",
    "match": "Pattern",
    "make": "Make puzzles",
    "play": "Play",
}
_COUNT_FIELD = """<label class="field narrow">{label} <input name="{kind.plural}" inputmode="numeric"
    data-usual="{kind.on_a_sheet}" data-kind="{kind.name}" data-title="{kind.title}"></label>"""
# Python asks the Windows registry, which may call a script text/plain. Browsers will not run that.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def create_app(db: Path, host: str, model: str | None, notify: Callable[[str], None]) -> FastAPI:
    lanes = Lanes(db, notify)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        lanes.close()

    # FastAPI's own documentation pages load scripts from another host.
    app = FastAPI(title="wordindex", version=version("wordindex"), docs_url=None, redoc_url=None, lifespan=lifespan)
    app.state.lanes, app.state.model = lanes, model
    app.add_middleware(Guard, host=host)
    app.include_router(routes.router)
    app.get("/index.json", include_in_schema=False)(routes.about_the_index)
    app.routes.extend(sheets.router.routes)
    for ending, media_type in _TYPES.items():
        mimetypes.add_type(media_type, ending)
    app.mount("/static/player", StaticFiles(directory=PLAYER_STATIC))
    app.mount("/static", StaticFiles(directory=_HERE / "static"))
    for name in _TITLES:
        _add_page(app, name)

    @app.exception_handler(WordIndexError)
    async def refused(request: Request, error: WordIndexError) -> Response:
        status = 503 if isinstance(error, StoreError) else 400
        return error_reply(status, error.code, worded_for(request, error.message), error.field)

    @app.exception_handler(Busy)
    async def busy(_: Request, __: Busy) -> Response:
        reply = error_reply(503, "busy", "The server is busy with other long searches; try again in a few seconds.")
        reply.headers["Retry-After"] = f"{SLOW_SECONDS:.0f}"
        return reply

    @app.exception_handler(RequestValidationError)
    async def malformed(request: Request, error: RequestValidationError) -> Response:
        fault = error.errors()[0]
        field = str(fault["loc"][1])
        return error_reply(400, "bad_usage", about_a_parameter(request, field, fault["type"]), field)

    @app.exception_handler(HTTPException)
    async def unknown(_: Request, error: HTTPException) -> Response:
        return error_reply(
            error.status_code, "bad_route", f"{error.detail}; /openapi.json lists what this server answers."
        )

    return app


def _add_page(app: FastAPI, name: str) -> None:
    def template(part: str) -> Template:
        return Template((_HERE / "pages" / f"{part}.html").read_text(encoding="utf-8"))

    content = template(name).substitute(
        word_options=template("word-options").template,
        counts="".join(_COUNT_FIELD.format(kind=kind, label=kind.plural.capitalize()) for kind in KINDS.values()),
        topics="".join(f'<option value="{escape(topic.names[0])}">' for topic in written_topics()),
    )
    html = template("layout").substitute(name=name, title=_TITLES[name], content=content, credit=FREQUENCY_CREDIT)

    @app.get("/" if name == "home" else f"/{name}", include_in_schema=False)
    async def page(request: Request) -> Response:
        # Released links to a puzzle with its answers hidden.
        if name in KINDS and request.query_params.get("hide"):
            return RedirectResponse(f"/play?solver={name}&{request.url.query}")
        return HTMLResponse(html)
