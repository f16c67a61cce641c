"""A sheet's headings and rules, in the index's language."""

import tomllib
from functools import cache

from wordindex import data
from wordindex.core.languages import Language


@cache
def wording_of(language: Language) -> dict[str, str]:
    """English, for a language that is not listed."""
    file = data.FOLDER / (language.code if language.is_known else "en") / "wording.toml"
    return tomllib.loads(file.read_text("utf-8"))
