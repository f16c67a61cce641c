"""A sheet's headings and rules, in the index's language."""

import tomllib
from functools import cache

from wordindex import data
from wordindex.core.languages import Language
from wordindex.puzzles.kinds import MADE_KINDS


@cache
def wording_of(language: Language) -> dict[str, str]:
    """English, for whatever has not been translated."""
    of_kinds = {name: text for kind in MADE_KINDS for name, text in kind.drawing().WORDING.items()}
    return _in_file("en") | of_kinds | (_in_file(language.code) if language.is_known else {})


def _in_file(code: str) -> dict[str, str]:
    return tomllib.loads((data.FOLDER / code / "wording.toml").read_text("utf-8"))
