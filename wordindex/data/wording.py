"""Reading a language's `wording.toml`."""

import tomllib
from functools import cache
from typing import Any

from wordindex.data import FOLDER


@cache
def wording(language: str, table: str | None = None) -> dict[str, Any]:
    """One of its tables, or else what stands above them all, which is the sheet's. It is empty if there is none."""
    file = FOLDER / language / "wording.toml"
    whole = tomllib.loads(file.read_text("utf-8")) if file.exists() else {}
    if table is None:
        return {name: text for name, text in whole.items() if isinstance(text, str)}
    return dict(whole.get(table, {}))
