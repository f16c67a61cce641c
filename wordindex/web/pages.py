"""The pages and their scripts: the shared ones, and each kind's from its folder."""

import json
import mimetypes
from collections.abc import Iterable
from html import escape
from pathlib import Path
from string import Template

from fastapi import FastAPI, Response
from fastapi.responses import HTMLResponse
from fastapi.staticfiles import StaticFiles

from wordindex.core import limits
from wordindex.core.languages import LANGUAGES
from wordindex.data.topics import written_topics
from wordindex.player.page import STATIC as PLAYER_STATIC
from wordindex.puzzles.kind import Kind
from wordindex.puzzles.kinds import KINDS, MADE_KINDS, folder_of
from wordindex.sheets.games import copiers_for
from wordindex.store.model import FREQUENCY_CREDIT

_HERE = Path(__file__).parent
# Scripts in different folders import each other by these names, as they do in the player's single file.
IMPORT_MAP = json.dumps({"imports": {"player/": "/static/player/", "puzzles/": "/static/puzzles/", "web/": "/static/"}})
# Python asks the Windows registry, which may call a script text/plain. Browsers will not run that.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_SOLVERS = [(kind, kind.page) for kind in KINDS if kind.page]
_STATUS = '<div class="messages"><p id="status" class="status" role="status"></p></div>'
_PLAY_BUTTON = '<button type="button" id="play">Play this</button>'


def add_to(app: FastAPI) -> None:
    for ending, media_type in _TYPES.items():
        mimetypes.add_type(media_type, ending)
    for kind in KINDS:
        app.mount(f"/static/puzzles/{kind.name}", StaticFiles(directory=folder_of(kind) / "static"))
    app.mount("/static/player", StaticFiles(directory=PLAYER_STATIC))
    app.mount("/static", StaticFiles(directory=_HERE / "static"))

    _add(app, "", "Word puzzles", _shared("home").substitute(cards=_cards()), "home.js")
    _add(app, "make", "Make puzzles", _make_page(), "make.js", _styles(MADE_KINDS, "page.css"))
    _add(
        app,
        "play",
        "Play",
        _shared("play").substitute(ways_back=_ways_back()),
        "play.js",
        _styles(MADE_KINDS, "play.css"),
    )
    for kind, page in _SOLVERS:
        content = _template(folder_of(kind) / "page.html").substitute(
            word_options=_shared("word-options").template,
            status=_STATUS,
            example=escape(f"/{page.path}?{page.example[1]}"),
            play_button=_PLAY_BUTTON if copiers_for(page.path) else "",
        )
        _add(app, page.path, page.title, content, f"puzzles/{kind.name}/page.js", _styles([kind], "page.css"))


def _add(app: FastAPI, path: str, title: str, content: str, script: str, styles: str = "") -> None:
    html = _shared("layout").substitute(
        title=title,
        styles=styles,
        import_map=IMPORT_MAP,
        script=script,
        links="\n".join(f'<a href="/{page.path}">{page.title}</a>' for _, page in _SOLVERS),
        content=content,
        credit=FREQUENCY_CREDIT,
    )

    @app.get(f"/{path}", include_in_schema=False)
    async def page() -> Response:
        return HTMLResponse(html)


def _cards() -> str:
    card = _shared("card")
    return "".join(
        card.substitute(
            path=page.path,
            title=page.title,
            summary=escape(page.summary),
            label=escape(page.example[0]),
            query=escape(page.example[1]),
            has_script=f'data-example="{kind.name}"' if (folder_of(kind) / "static/example.js").exists() else "",
        )
        for kind, page in _SOLVERS
    )


def _make_page() -> str:
    """A kind may add fields of its own, in `make.html`."""
    count, own = _shared("count"), [folder_of(kind) / "make.html" for kind in MADE_KINDS]
    return _shared("make").substitute(
        status=_STATUS,
        most=limits.SHEET_PUZZLES,
        languages="".join(
            f'<option value="{each.code}">{each.name}</option>' for each in LANGUAGES.values() if each.is_known
        ),
        counts="".join(
            count.substitute(
                name=kind.name,
                title=kind.title,
                plural=kind.plural,
                label=kind.plural.capitalize(),
                usual=kind.on_a_sheet,
                carries=json.dumps(bool(kind.carrying)),
            )
            for kind in MADE_KINDS
        ),
        own_fields="".join(file.read_text("utf-8") for file in own if file.exists()),
        topics="".join(
            f'<option value="{escape(topic.names[0])}">' for code in LANGUAGES for topic in written_topics(code)
        ),
    )


def _ways_back() -> str:
    return "".join(
        f'<a data-solver="{page.path}" href="/{page.path}?{page.back[1]}">{page.back[0]}</a>'
        for _, page in _SOLVERS
        if copiers_for(page.path)
    )


def _styles(kinds: Iterable[Kind], name: str) -> str:
    having = [kind for kind in kinds if (folder_of(kind) / "static" / name).exists()]
    return "".join(f'<link rel="stylesheet" href="/static/puzzles/{kind.name}/{name}">' for kind in having)


def _shared(name: str) -> Template:
    return _template(_HERE / "templates" / f"{name}.html")


def _template(file: Path) -> Template:
    return Template(file.read_text("utf-8"))
