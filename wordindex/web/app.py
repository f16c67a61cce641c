"""The FastAPI application: pages, static files, the API and its errors."""

from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from wordindex.core.errors import StoreError, WordIndexError
from wordindex.player.page import digest
from wordindex.web import pages, routes, sheets
from wordindex.web.guard import Guard, error_reply
from wordindex.web.lanes import SLOW_SECONDS, Busy, Lanes
from wordindex.web.wording import about_a_parameter, worded_for


def create_app(
    db: Path, host: str, model: str | None, notify: Callable[[str], None], origins: Collection[str] = ()
) -> FastAPI:
    lanes = Lanes(db, notify)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        lanes.close()

    # FastAPI's own documentation pages load scripts from another host.
    app = FastAPI(title="wordindex", version=version("wordindex"), docs_url=None, redoc_url=None, lifespan=lifespan)
    app.state.lanes, app.state.model = lanes, model
    app.add_middleware(Guard, host=host, inline_script=digest(pages.IMPORT_MAP), origins=origins)
    app.include_router(routes.router)
    app.get("/index.json", include_in_schema=False)(routes.about_the_index)
    app.routes.extend(sheets.router.routes)
    pages.add_to(app)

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
