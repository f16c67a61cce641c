"""What the player, a hint or a clue says, in the puzzle's language.

The English stands where it is used, and the `[sayings]` of a language's `wording.toml` translate it. `step(s)` follows
the value of `count`, and a translation may be a pair: for one, and for any other number. `say.js` does the same.
"""

from typing import Any

from wordindex.core.languages import ENGLISH, Language


def sayings_of(language: Language) -> dict[str, Any]:
    if language == ENGLISH:
        return {}
    from wordindex.data.wording import wording  # English needs no reader of TOML.

    return wording(language.code, "sayings")


def say(language: Language, english: str, /, **values: object) -> str:
    return translated(sayings_of(language), english, values)


def translated(sayings: dict[str, Any], english: str, values: dict[str, object]) -> str:
    is_one = values.get("count") == 1
    text = sayings.get(english) or english.replace("(s)", "" if is_one else "s")
    return str(text if isinstance(text, str) else text[not is_one]).format(**values)
