"""The player as one file, which loads nothing and needs no server."""

import base64
import hashlib
import html
import json
import re
import zlib
from pathlib import Path
from string import Template

from wordindex.player.games import Games
from wordindex.store.model import FREQUENCY_CREDIT

STATIC = Path(__file__).with_name("static")
_IMPORT = re.compile(r'(?m)^import [^;]*"(.*)";\n')


def as_html(games: Games) -> bytes:
    # Packed, the tables are a fifth of the size and show no answer, and no user's text stands in the markup.
    packed = zlib.compress(json.dumps(vars(games), separators=(",", ":")).encode())
    script, style = _joined(STATIC / "single-file.js", set()), _text(STATIC / "base.css") + _text(STATIC / "player.css")
    page = Template(_text(Path(__file__).with_name("page.html"))).substitute(
        title=html.escape(games.title),
        policy=f"default-src 'none'; img-src data:; script-src '{_digest(script)}'; style-src '{_digest(style)}'",
        style=style,
        script=script,
        games=base64.b64encode(packed).decode(),
        credit=FREQUENCY_CREDIT,
    )
    return page.encode(errors="replace")


def _joined(module: Path, taken: set[Path]) -> str:
    """A module after all that it imports, as one script. So no two modules may define the same name."""
    if module in taken:
        return ""
    taken.add(module)
    text = _text(module)
    imported = [_joined((module.parent / name).resolve(), taken) for name in _IMPORT.findall(text)]
    return "".join(imported) + re.sub(r"(?m)^export ", "", _IMPORT.sub("", text))


def _text(file: Path) -> str:
    return file.read_text(encoding="utf-8")


def _digest(text: str) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
