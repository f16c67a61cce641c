"""The player as one file, which loads nothing and needs no server.

Its scripts are the server's, unchanged. They import each other by names such as `player/notes.js`, and an import map
says where each is: on the server at a path, and here in a `data:` URL.
"""

import base64
import hashlib
import html
import json
import zlib
from collections.abc import Mapping
from pathlib import Path
from string import Template

from wordindex import data
from wordindex.core.languages import ENGLISH, language_named
from wordindex.lexicon.saying import say
from wordindex.player.games import Games
from wordindex.store.model import FREQUENCY_CREDIT

STATIC = Path(__file__).with_name("static")
_START = 'import "player/single-file.js";'


def as_html(games: Games, kinds: Mapping[str, Path]) -> bytes:
    """`kinds` has the folder of each kind's scripts, of which the player's are named `play*`."""
    # Packed, the tables are a fifth of the size and show no answer, and no user's text stands in the markup.
    packed = zlib.compress(json.dumps(vars(games), separators=(",", ":")).encode())
    scripts = {f"player/{file.name}": file for file in STATIC.glob("*.js")}
    scripts |= {
        f"puzzles/{kind}/{file.name}": file for kind, folder in kinds.items() for file in folder.glob("play*.js")
    }
    imports = json.dumps({"imports": {name: _as_url(file) for name, file in sorted(scripts.items())}})
    styles = [STATIC / "base.css", STATIC / "player.css", *(folder / "play.css" for folder in kinds.values())]
    style = "".join(file.read_text("utf-8") for file in styles if file.exists())
    allowed = f"script-src data: {digest(imports)} {digest(_START)}; style-src {digest(style)}"
    named = language_named(language := games.alphabet["language"])
    page = Template(Path(__file__).with_name("page.html").read_text("utf-8")).substitute(
        title=html.escape(games.title),
        policy=f"default-src 'none'; img-src data:; {allowed}",
        style=style,
        imports=imports,
        start=_START,
        games=base64.b64encode(packed).decode(),
        language=language,
        how_to_open=html.escape(say(named, "To play, open this file in a web browser, with JavaScript on.")),
        credit=FREQUENCY_CREDIT,
        notice=_scowl_notice() if named == ENGLISH else "",
    )
    return page.encode(errors="replace")


def digest(inline: str) -> str:
    """By which a content security policy allows one inline script or style."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(inline.encode()).digest()).decode()}'"


def _scowl_notice() -> str:
    """The games hold words of the list, whose licence asks that this go with every copy."""
    notice = html.escape((data.FOLDER / "SCOWL-copyright.txt").read_text("utf-8"))
    return f"<details><summary>The English words are from SCOWL</summary><pre>{notice}</pre></details>"


def _as_url(script: Path) -> str:
    return "data:text/javascript;base64," + base64.b64encode(script.read_bytes()).decode()
