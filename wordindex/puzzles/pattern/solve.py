"""Crossword and Wordle patterns: `c?t`, `*ing`, `[bc]@#`, or a regular expression."""

import heapq
import math
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from wordindex import limits
from wordindex.errors import InputError, OutOfTime, quoted
from wordindex.languages import Language
from wordindex.letters import fold, letters_of
from wordindex.lexicon.lexicon import Lexicon, commonest_first
from wordindex.search.budget import Budget, Result
from wordindex.store import model
from wordindex.store.model import Entry
from wordindex.store.reader import Shown

ONE_LETTER = "?._"
_RUN = 50_000  # Unranked, this many are still sorted at a time.


@dataclass(frozen=True)
class MatchResult(Result):
    words: list[str]


def parse_pattern(pattern: str, language: Language) -> str:
    """The pattern as SQLite's GLOB writes it."""
    pattern = unicodedata.normalize("NFC", pattern)
    fixed = {"*": "*", "@": f"[{language.vowels}]", "#": f"[^{language.vowels}]"} | dict.fromkeys(ONE_LETTER, "?")
    parts: list[str] = []
    for token in re.finditer(r"\[[^\[\]]*\]|.", pattern, re.DOTALL):
        text = token[0]
        if len(text) > 1:
            parts.append(_letter_class(pattern, token.start(), text, language))
        elif text in fixed:
            parts.append(fixed[text])
        elif text in "[]":
            raise _malformed(
                pattern,
                token.start(),
                "this [ is never closed; add a ]" if text == "[" else "this ] has no [ before it",
            )
        elif (letters := fold(text, language)).isalpha() or not letters:
            parts += letters
        else:
            raise _malformed(
                pattern,
                token.start(),
                f"{quoted(text)} is not a letter or one of ? . _ * @ # [ ]; for a regular expression give --regex",
            )
    if not parts:
        raise InputError("bad_pattern", "The pattern is empty; try c?t.", "pattern")
    return "".join(parts)


def _letter_class(pattern: str, start: int, text: str, language: Language) -> str:
    negated = text[1] in "!^"
    members = ""
    for item in re.finditer(r"(.)-(.)|.", text[1 + negated : -1], re.DOTALL):
        place = start + 1 + negated + item.start()
        ends = [fold(char, language) for char in (item[1] or item[0], item[2] or item[0])]
        if item[0] in (" ", ","):
            continue
        if not all(end.isalpha() for end in ends):
            raise _malformed(pattern, place, f"{quoted(item[0])} is not a letter or a range of letters")
        if ends[0] > ends[1]:
            raise _malformed(pattern, place, f"the range {item[0]} runs backwards")
        members += f"{ends[0][0]}-{ends[1][0]}" if item[1] else ends[0]
    if not members:
        raise _malformed(pattern, start, "these brackets hold no letters")
    return f"[{'^' * negated}{members}]"


def _malformed(pattern: str, place: int, fault: str) -> InputError:
    marked = f"{pattern[max(place - 20, 0) : place]}→{pattern[place : place + 20]}"
    return InputError(
        "bad_pattern", f"At position {place + 1} of the pattern ({quoted(marked, 50)}), {fault}.", "pattern"
    )


def _expression(pattern: str, language: Language, budget: Budget[str]) -> tuple[str, Callable[[str], object]]:
    import regex  # Unlike `re`, it can be stopped in the middle of a match.

    # Compiling unrolls counted repeats, before any time limit can apply.
    repeats = math.prod(max(int(count[:9]), 1) for count in re.findall(r"\{\s*0*(\d+)", pattern))
    limits.check(repeats, limits.REGEX_REPEATS, "The expression", "counted repeats, multiplied out", "pattern")
    # Capitals may be syntax (\W), so case is left to the flag; dotless ı has no such use.
    typed = unicodedata.normalize("NFC", pattern.replace("I", "ı") if language.dotless_i else pattern)
    folded = "".join(char if char.isascii() else fold(char, language) for char in typed)
    try:
        compiled = regex.compile(folded, regex.IGNORECASE)
    except (regex.error, RecursionError, OverflowError, ValueError, KeyError) as error:
        raise _malformed(
            folded, getattr(error, "pos", 0) or 0, getattr(error, "msg", "it cannot be compiled")
        ) from None
    # With an anchor of its own it works as in grep; without, it must fit the whole word as any pattern does.
    find = compiled.search if re.search(r"(?<!\[)\^|\$", folded) else compiled.fullmatch

    def fits(letters: str) -> object:
        try:
            return find(letters, timeout=budget.seconds_left(), concurrent=True)
        except (TimeoutError, MemoryError):
            budget.timed_out = True
            raise OutOfTime from None

    literal = re.match(r"\^?([a-z]*)(?![*?{])", folded)
    anchored = find == compiled.fullmatch or folded.startswith("^")
    plain = literal and anchored and "|" not in folded and "(?" not in folded and not language.dotless_i
    return (literal[1] if literal and plain else "") + "*", fits


def _ranked(alphabetical: Iterable[Entry]) -> list[str]:
    """Spellings, commonest first. They are dealt into piles as they come, so no long sort follows the deadline."""
    piles = defaultdict(list)
    for entry in alphabetical:
        piles[-entry.frequency, entry.tier].append(entry.spelling)
    return [spelling for rank in sorted(piles) for spelling in piles[rank]]


def solve(
    lexicon: Lexicon,
    budget: Budget[str],
    pattern: str,
    containing: str,
    without: str,
    regex: bool,
    ranked: bool,
) -> MatchResult:
    language = lexicon.language
    limits.check(len(pattern), limits.PATTERN_CHARACTERS, "The pattern", "characters", "pattern")
    glob, fits = _expression(pattern, language, budget) if regex else (parse_pattern(pattern, language), None)
    needed = Counter(letters_of(containing, language, "containing") if containing else "")
    banned = set(letters_of(without, language, "without") if without else "")
    if clash := sorted(banned.intersection(needed)):
        raise InputError(
            "bad_option",
            f"{quoted(clash[0])} is in both --containing and --without; take it out of one.",
            "without",
        )

    def matches(shown: Shown) -> Iterator[Entry]:
        try:
            for entry in lexicon.reader.matches(glob, shown, budget.expired):
                letters = entry.letters
                if (
                    banned.isdisjoint(letters)
                    and (not needed or all(letters.count(letter) >= count for letter, count in needed.items()))
                    and (fits is None or fits(letters))
                ):
                    yield entry
        except OutOfTime:
            return

    found = matches(lexicon.shown)
    if budget.limit is not None:
        budget.take(entry.spelling for entry in heapq.nsmallest(budget.limit + 1, found, key=commonest_first))
    else:
        while run := _ranked(islice(found, None if ranked else _RUN)):
            budget.take(run)

    def why_none() -> str:
        from wordindex.lexicon import absence as reasons

        if glob.isalpha() and not lexicon.spellings([glob])[glob]:
            return reasons.why_absent(pattern, lexicon)
        if hidden := min(matches(Shown(model.HIDDEN)), key=lambda entry: entry.tier, default=None):
            return f"No word on offer fits: {reasons.why_hidden(hidden, lexicon)}"
        return f"No word fits {quoted(pattern)}{' with those letters in and out' if needed or banned else ''}."

    reason = budget.reason(why_none)
    return MatchResult(budget.items, complete=budget.complete, timed_out=budget.timed_out, reason=reason)
