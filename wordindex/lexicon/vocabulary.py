"""The words that a puzzle or a hint may call for. They are fewer than those that a player may use."""

from collections.abc import Collection
from typing import NamedTuple

from wordindex.core.clock import Check, Expired
from wordindex.core.errors import InputError
from wordindex.core.languages import ENGLISH
from wordindex.core.letters import fold
from wordindex.core.options import VocabularyOptions
from wordindex.data.topics import WrittenTopic, topic_meanings
from wordindex.lexicon.decency import Decency
from wordindex.lexicon.lexicon import Lexicon, commonest_first
from wordindex.store import model
from wordindex.store.marks import marks_of
from wordindex.store.model import Entry

DEFAULT_COUNTRY = "us"


class Readers(NamedTuple):
    """What a puzzle's readers know, beside the theme's words and the user's own. By default, every word."""

    band: int | None = None  # The word book, up to this age.
    floor: float = 0  # Words of this Zipf value or more.
    country: str | None = None
    or_common: bool = False  # And any common word, since the book's were not enough.


def readers_of(lexicon: Lexicon, options: VocabularyOptions) -> Readers:
    """The word book's last band, unless the options say otherwise or the book is no guide to the list."""
    age, familiar = options["age"], options["familiar"]
    if familiar is not None and not 0 <= familiar <= 9:
        raise InputError.of("bad_option", "<familiar> is a Zipf value from 0 to 9.", "familiar")
    if (age or familiar is None) and not lexicon.why_no_ages():
        return Readers(model.band_for(age or model.BANDS[-1]), familiar or 0, options["spelling"] or DEFAULT_COUNTRY)
    floor = model.FAMILIAR if familiar is None else familiar
    return Readers(None, floor if lexicon.language.is_known else 0, options["spelling"])  # Else none has a frequency.


class Vocabulary:
    def __init__(self, lexicon: Lexicon, readers: Readers, theme: Collection[str] = ()) -> None:
        """`lexicon` is what a player may use."""
        self.readers = readers
        self._lexicon = lexicon
        self._theme = theme
        self._marks = marks_of(lexicon.language)
        self._by_length: dict[int, dict[str, str]] = {}

    def may_call_for(self, entry: Entry) -> bool:
        """The one test, of an entry that a player may use. A grim word passes only if the user has added it."""
        if entry.tier != model.ORDINARY or entry.kind == model.PHRASE or entry.rude == model.RUDE:
            return False
        if entry.own:
            return True
        if self._marks.heading(entry.spelling) == "grim":
            return False
        return entry.letters in self._theme or (entry.rude == model.DECENT and self._is_known(entry))

    def among(self, words: Collection[str], check: Check | None = None) -> dict[str, str]:
        """Letters and spelling of those of `words` that it has."""
        spellings = self._lexicon.spellings(words, check)
        return self._spellings([entry for word in words for entry in spellings[word]])

    def of_length(self, length: int, expired: Expired) -> dict[str, str]:
        """Letters and spelling of all its words of one length, in alphabetical order."""
        if length not in self._by_length:
            band, floor, _, or_common = self.readers
            # The index passes over most of the others quicker than the test would.
            likely = self._lexicon.but(
                age=None if or_common else band, min_frequency=max(floor, self._lexicon.choice.min_frequency)
            )
            found = self._spellings(list(likely.matches("?" * length, expired)))
            themed = self.among([word for word in self._theme if len(word) == length])
            self._by_length[length] = dict(sorted((found | themed).items()))
        return self._by_length[length]

    def of_topic(self, topic: WrittenTopic) -> dict[str, str]:
        """Letters and spelling of those of its words that the readers know, the most typical first."""
        language, country, band = self._lexicon.language, self.readers.country, self.readers.band or model.BANDS[-1]
        written = {
            fold(word, language): word
            for word, own in topic.words.items()
            if own in (None, country or own) and topic.bands.get(word, band) <= band
        }
        known, taught = self.among(written), self._taught(topic, written)
        return {
            word: known[word] if language == ENGLISH and word == spelling and word in known else spelling
            for word, spelling in written.items()
            if word in known or word in taught
        }

    def _taught(self, topic: WrittenTopic, written: dict[str, str]) -> set[str]:
        """A topic may bring words of its own, such as diya, which no book or index need have. They have its clues."""
        lexicon, band, name = self._lexicon, self.readers.band, topic.names[0]
        if band is None or lexicon.choice.lists or (topic.is_for_adults and band < model.BANDS[-1]):
            return set()
        clued = {
            word for word, spelling in written.items() if (name, spelling) in topic_meanings(lexicon.language.code)
        }
        barred = {
            entry.letters
            for entry in lexicon.stored(clued)
            if entry.spelling == written[entry.letters] and (entry.age or entry.tier == model.HIDDEN)
        }
        return {word for word in clued - barred if not lexicon.kept(Decency).is_rude(written[word])}

    def _is_known(self, entry: Entry) -> bool:
        band, floor, country, or_common = self.readers
        if country and entry.country not in (None, country):
            return False
        if or_common and entry.frequency >= model.FAMILIAR:
            return True
        in_band = band is None or (entry.age is not None and entry.age <= band)
        return in_band and entry.frequency >= floor

    def _spellings(self, entries: Collection[Entry]) -> dict[str, str]:
        """Boxes show letters only, so a word that shares its letters with a rude one is left out too."""
        rude = {entry.letters for entry in entries if entry.rude == model.RUDE}
        found: dict[str, str] = {}
        for entry in sorted(filter(self.may_call_for, entries), key=commonest_first):
            if entry.letters not in rude:
                found.setdefault(entry.letters, entry.spelling)
        return found
