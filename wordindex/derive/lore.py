"""What each line of the lore offers as answers, for `derive/thesaurus.py`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from wordindex.data.lore import Lore, lore

# No answer by itself, though it may stand in a name.
_NO_NAME = frozenset(
    "mr mrs ms miss dr sir dame lord lady st saint captain king queen prince princess pope uncle aunt the of and "
    "de da di del du la le van von jr sr ii iii iv little big".split()
)
_OF_A_PLACE = re.compile(r"^(?:the|Lake|Mount|Mt\.|Fort|Cape|Isle of) | (?:River|Sea|Islands?|Mountains|University)$")
_LONGEST_ANSWER = 15  # Letters. A longer entry only fills blanks.


class LoreSense(NamedTuple):
    sort: str
    answers: list[str]
    text: str


def lore_senses() -> Iterator[LoreSense]:
    """A part of a name is an answer too, and its sense then gives the whole name."""
    for line in lore():
        whole = [form for form in line.forms if sum(map(str.isalpha, form)) <= _LONGEST_ANSWER]
        parts = [part for form in line.forms for part in _parts(form, line) if part not in line.forms]
        for text in line.senses:
            named = f"{line.forms[0]}, {text}" if parts or line.forms[1:] else text
            if answers := list(dict.fromkeys([*whole, *parts])):
                yield LoreSense(line.sort, answers, named)


def _parts(form: str, line: Lore) -> list[str]:
    if line.sort == "people":
        words = [word.strip(",") for word in form.split()]
        return [word for word in words if word.lower().strip(".") not in _NO_NAME and word[0].isupper() and word[2:]]
    if line.sort in ("places", "titles"):
        return [_OF_A_PLACE.sub("", form) if line.sort == "places" else re.sub("^(The|A) ", "", form)]
    return []
