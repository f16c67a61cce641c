"""Regular expressions. Unlike `re`, `regex` can be stopped in the middle of a match."""

import math
import re
import unicodedata

import regex

from wordindex import limits
from wordindex.errors import OutOfTime
from wordindex.languages import Language
from wordindex.letters import fold
from wordindex.puzzles.pattern.notation import malformed
from wordindex.search.budget import Clock

_NOT_SYNTAX = r"\\.|\[\^?\]?(?:\\.|[^\]])*\]"  # An escape or a class, in which $ and ^ are no anchors.
_LONGEST_WAIT = 1e6  # Seconds. `regex` takes no infinite timeout.


class Expression:
    def __init__(self, pattern: str, language: Language, clock: Clock) -> None:
        # Compiling unrolls counted repeats, before any time limit can apply.
        repeats = math.prod(max(int(count[:9]), 1) for count in re.findall(r"\{\s*0*(\d+)", pattern))
        limits.check(repeats, limits.REGEX_REPEATS, "The expression", "counted repeats, multiplied out", "pattern")
        # Capitals may be syntax (\W), so case is left to the flag; dotless ı has no such use.
        typed = unicodedata.normalize("NFC", pattern.replace("I", "ı") if language.dotless_i else pattern)
        folded = "".join(char if char.isascii() else fold(char, language) for char in typed)
        try:
            compiled = regex.compile(folded, regex.IGNORECASE)
        except (regex.error, RecursionError, OverflowError, ValueError, KeyError) as error:
            cause = getattr(error, "msg", "it cannot be compiled")
            raise malformed(folded, getattr(error, "pos", 0) or 0, "{cause}", cause=cause) from None
        # With an anchor of its own it works as in grep; without, it must fit the whole word as any pattern does.
        has_anchor = re.search("[$^]", re.sub(_NOT_SYNTAX, "", folded))
        self._find = compiled.search if has_anchor else compiled.fullmatch
        self._clock = clock
        literal = re.match(r"\^?([a-z]*)(?![*?{])", folded)
        from_the_start = not has_anchor or folded.startswith("^")
        plain = from_the_start and "|" not in folded and "(?" not in folded and not language.dotless_i
        self.prefix = literal[1] if literal and plain else ""  # Every word that fits starts with this.

    def fits(self, letters: str) -> bool:
        try:
            timeout = min(self._clock.seconds_left() + 1e-6, _LONGEST_WAIT)
            return bool(self._find(letters, timeout=timeout, concurrent=True))
        except (TimeoutError, MemoryError):
            self._clock.timed_out = True
            raise OutOfTime from None
