"""Reading a ladder as it is typed, or as the answer key prints it: `COLD → CORD → CARD (2 other ladders as short)`."""

import re
from collections.abc import Sequence

_ARROW = r"[-=–—]*>|[→⇒⟶➔➜]"
_NOTE = r"\([^()]*\)\s*$"


def parse_rungs(typed: Sequence[str]) -> list[str]:
    if not any(re.search(_ARROW, rung) for rung in typed):
        return list(typed)
    rungs = re.split(_ARROW, re.sub(_NOTE, "", " ".join(typed)))
    return [rung.strip() for rung in rungs if rung.strip()]
