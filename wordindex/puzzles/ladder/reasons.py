"""Why there is no ladder."""

from wordindex.core.errors import InputError
from wordindex.core.messages import Message, joined
from wordindex.lexicon.absence import why_absent
from wordindex.lexicon.lexicon import Lexicon

_MEMBERS_NAMED = 8


def unequal_lengths(start: str, end: str, lengths: list[int]) -> InputError:
    return InputError.of(
        "bad_ladder",
        "{start:quoted} has {first:count letter} and {end:quoted} has {last}; "
        "choose words of one length[, or use <add_remove>].",
        "end", start=start, end=end, first=lengths[0], last=lengths[1],
    )  # fmt: skip


def unknown_ends(typed: list[str], lexicon: Lexicon) -> Message:
    causes = joined(why_absent(word, lexicon) for word in typed)
    return Message("unknown_word", "{causes}[ <allow_unknown> accepts it as an end word.]", causes=causes)


def cut_off(end: str, island: set[str], avoiding: bool) -> Message:
    left = " that are not avoided" if avoiding else ""
    if len(island) == 1:
        template = "{word:quoted} has no neighbours" + left + ": it is cut off on an island of 1 word."
        return Message("no_neighbours", template, word=end)
    members = sorted(island) if len(island) <= _MEMBERS_NAMED else []
    template = "The words are not connected: {word:quoted} is cut off on an island of {size:,} words" + left
    template += " ({members:and})." if members else "."
    return Message("not_connected", template, word=end, size=len(island), members=members)


def no_neighbours(word: str) -> Message:
    return Message(
        "no_neighbours", "{word:quoted} has no neighbours: no word differs from it by one letter.", word=word
    )


def unknown_word(typed: str, lexicon: Lexicon) -> Message:
    template = "{cause}[ <allow_unknown> lists its neighbours all the same.]"
    return Message("unknown_word", template, cause=why_absent(typed, lexicon))
