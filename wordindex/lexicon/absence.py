"""Why a word is not on offer, and what the user may have meant."""

from collections.abc import Callable
from contextlib import suppress

from wordindex.core.errors import OutOfTime
from wordindex.core.letters import fold, lower
from wordindex.core.messages import Message, listed
from wordindex.lexicon.lexicon import Lexicon, commonest_first
from wordindex.store import model
from wordindex.store.model import Entry

_NEAR_MISSES = 5
_KINDS = {model.NAME: "a name", model.ABBREVIATION: "an abbreviation", model.CONTRACTION: "a contraction"}
_ORIGINS = {model.DEFAULT: "on the default stop list", model.FILE: "from your stop file", model.OWN: "that you added"}


def empty_index() -> Message:
    return Message("empty_index", "The index has no words[; fill it with <wordindex ingest>].")


def why_hidden(entry: Entry, lexicon: Lexicon) -> Message:
    word, choice = entry.spelling, lexicon.choice
    if entry.rude == model.RUDE and choice.clean:  # It is not spelled out to someone who asked not to see it.
        word = word[0] + "*" * (len(word) - 1)
    if entry.tier == model.HIDDEN:
        group = lexicon.stored([entry.letters])
        for spelling, origin in lexicon.stopwords(entry.letters):
            if entry in model.stopped_by(spelling, origin, group, lexicon.language):
                template = "{word:quoted} is hidden as a stopword {whose}[; <wordindex stopwords remove> shows it]."
                return Message("stopword", template, word=word, whose=_ORIGINS[origin])
        template = "{word:quoted} is hidden because you removed it[; <wordindex words add> brings it back]."
        return Message("removed", template, word=word)
    if not entry.listed:
        template = "{word:quoted} is not in {chosen:or}[; change <list>]."
        return Message("other_list", template, word=word, chosen=[f"the list {name}" for name in choice.lists])
    if entry.rude == model.RUDE and choice.is_clean:
        option = "<clean>" if choice.clean else "<age>"
        return Message("rude", "{word:quoted} is a rude word, which " + option + " leaves out.", word=word)
    if entry.tier == model.WITH_PHRASES and not choice.phrases:
        template = "{word:quoted} is a bundled phrase, which only patterns and anagrams offer[, with <phrases>]."
        return Message("phrase", template, word=word)
    if entry.tier not in choice.tiers:
        return Message("name", "{word:quoted} is {kind}[; <names> allows it].", word=word, kind=_KINDS[entry.kind])
    if choice.age and entry.is_as_common_as(choice.min_frequency):
        template = "{word:quoted} is a word for age {own}" if entry.age else "{word:quoted} is not in the word book"
        return Message("not_for_age", template + ", so <age> leaves it out.", word=word, own=entry.age)
    template = "{word:quoted} is too rare: its frequency is {frequency:.2f}, and <min_frequency> asks for {floor:g}."
    return Message("too_rare", template, word=word, frequency=entry.frequency, floor=choice.min_frequency)


def why_all_hidden(entries: list[Entry], lexicon: Lexicon) -> Message:
    """Why none of these is on offer, told of the one that comes nearest to it."""
    return why_hidden(min(entries, key=_distance_from_offer), lexicon)


def _distance_from_offer(entry: Entry) -> tuple[bool, bool, int, bool]:
    return entry.rude == model.RUDE, not entry.listed, entry.tier, not entry.spelling.islower()


def why_absent(typed: str, lexicon: Lexicon, suggest: bool = True) -> Message:
    """Why no spelling of a typed word is offered, with suggestions if it is not there at all."""
    letters = fold(typed, lexicon.language)
    if group := lexicon.stored([letters]):
        return why_all_hidden(group, lexicon)
    if lexicon.is_empty():
        return empty_index()
    near = near_misses(letters, lexicon) if suggest else []
    template = "{word:quoted} is not in the list" + ("; did you mean {near:or}?" if near else ".")
    return Message("not_listed", template, word=lower(typed, lexicon.language), near=near)


def near_misses(letters: str, lexicon: Lexicon) -> list[str]:
    """Offered words one slip of the fingers away, commonest first; failing that, similar ones that start alike."""
    swapped = [
        letters[:place] + letters[place + 1] + letters[place] + letters[place + 2 :]
        for place in range(len(letters) - 1)
    ]
    near = lexicon.offered({*swapped, *lexicon.replacements(letters), *lexicon.resizings(letters)} - {letters})
    if not near:
        from difflib import get_close_matches  # Every solver imports this module, and few questions get here.

        alike = set(lexicon.starting(letters[:2], 3_000) + lexicon.starting(letters[:4], 1_000))
        near = lexicon.offered(get_close_matches(letters, sorted(alike), 2 * _NEAR_MISSES, 0.75))
    spellings = lexicon.spellings(near)
    entries = sorted(
        (entry for word in near for entry in spellings[word][:1] if entry.rude != model.RUDE), key=commonest_first
    )
    entries.sort(key=lambda entry: entry.letters not in swapped)
    return [entry.spelling for entry in entries[:_NEAR_MISSES]]


def filter_at_fault(lexicon: Lexicon, has_answer: Callable[[Lexicon], bool]) -> Message | None:
    """The options that narrow the words, if there is an answer without them. One alone is named if that is enough."""
    choice = lexicon.choice
    lifts: dict[str, dict[str, object]] = {
        "min_frequency": {"min_frequency": 0},
        "list": {"lists": ()},
        "clean": {"clean": False},
        "age": {"age": None},
    }
    active = [option for option, lift in lifts.items() if choice._replace(**lift) != choice]  # type: ignore[arg-type]
    with suppress(OutOfTime):
        for options in [[option] for option in active] + ([active] if len(active) > 1 else []):
            if has_answer(lexicon.but(**{name: value for option in options for name, value in lifts[option].items()})):
                named = listed(f"<{option}>" for option in options)
                return Message("filtered_out", f"There is an answer, but it needs a word that is left out by {named}.")
    return None
