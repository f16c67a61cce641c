"""What stopwords, marks and the user's edits do to the spellings of one string of letters."""

from collections.abc import Iterable

from wordindex.core.languages import Language
from wordindex.core.letters import lower, words_of
from wordindex.store import model
from wordindex.store.marks import marks_of
from wordindex.store.model import (
    ADD,
    HIDDEN,
    ORDINARY,
    REMOVE,
    RUDE_WORDS,
    STOPWORDS,
    WORDS,
    Entry,
    meant_by,
    same_spelling,
    stopped_by,
)


class SpellingGroup:
    """Everything stored for one string of letters. An edit changes it in memory and it is written back whole."""

    def __init__(self, letters: str, language: Language) -> None:
        self.letters = letters
        self.language = language
        self.sources: dict[Entry, int | None] = {}  # Each entry's source; None if it is only the user's.
        self.stopwords: set[tuple[str, str]] = set()  # Spelling and origin.
        self.edits: dict[tuple[str, str], str] = {}  # Action by target and spelling.

    def state(self) -> object:
        return set(self.sources), set(self.stopwords), dict(self.edits)

    def add_word(self, text: str, frequency: float) -> None:
        if not self._added_by(text):
            kind = model.PHRASE if len(words_of(text)) > 1 else model.WORD
            self.sources[Entry(self.letters, text, kind, frequency, ORDINARY)] = None
        self._forget(WORDS, self._added_by(text)[0].spelling)
        self.edits[WORDS, text] = ADD

    def remove_word(self, text: str) -> None:
        """`Will` removes the name alone, and `will` every letter case."""
        exact = [entry for entry in self.sources if entry.spelling == text != self._lower(text)]
        meant = exact or meant_by(text, list(self.sources), self.language)
        for entry in meant:
            self._forget(WORDS, entry.spelling)
        for entry in meant:
            if self.sources[entry] is None:
                del self.sources[entry]
            elif exact or not self._removed(entry):
                self.edits[WORDS, text if exact else self._lower(entry.spelling)] = REMOVE

    def add_stopword(self, text: str) -> None:
        self.stopwords.add((text, model.OWN))
        self.edits[STOPWORDS, text] = ADD

    def remove_stopword(self, text: str) -> None:
        lifted = self.stopping(text)
        self.stopwords -= lifted
        for spelling, _ in lifted:
            self.edits.pop((STOPWORDS, spelling), None)
        # The next ingest would bring a list's stopword back, so its removal is remembered.
        self.edits |= {(STOPWORDS, spelling): REMOVE for spelling, origin in lifted if origin != model.OWN}

    def set_default_stopwords(self, spellings: Iterable[str]) -> None:
        """Less those that the user has removed."""
        wanted = {(text, model.DEFAULT) for text in spellings if self.edits.get((STOPWORDS, text)) != REMOVE}
        self.stopwords = {each for each in self.stopwords if each[1] != model.DEFAULT} | wanted

    def mark_rude(self, text: str) -> None:
        self.edits[RUDE_WORDS, text] = ADD

    def lift_rude(self, text: str) -> None:
        self.edits.pop((RUDE_WORDS, text), None)
        if self._rudeness(text):  # As with a list's stopword, the removal is remembered.
            self.edits[RUDE_WORDS, text] = REMOVE

    def name_the_added(self) -> None:
        """In format 0001, adding `paris` made the name Paris playable. The edit now has to say Paris to mean that."""
        for (target, text), action in list(self.edits.items()):
            names = [entry for entry in self.sources if same_spelling(entry.spelling, text, self.language)]
            if (target, action) == (WORDS, ADD) and names and not self._added_by(text):
                self.edits[WORDS, names[0].spelling] = self.edits.pop((WORDS, text))

    def stopping(self, text: str) -> set[tuple[str, str]]:
        """The stopwords that are spelled like `text` or hide the word that it means."""
        entries = list(self.sources)
        meant = set(meant_by(text, entries, self.language))
        return {
            stopword
            for stopword in self.stopwords
            if same_spelling(stopword[0], text, self.language)
            or meant.intersection(stopped_by(*stopword, entries, self.language))
        }

    def default_stopped(self, text: str) -> bool:
        return {origin for _, origin in self.stopping(text)} == {model.DEFAULT}

    def settled(self) -> list[tuple[Entry, int | None]]:
        """Each entry as queries should find it, with its source."""
        if not self.sources:  # As for most stopwords in a short list.
            return []
        entries = list(self.sources)
        added = [text for (target, text), action in self.edits.items() if (target, action) == (WORDS, ADD)]
        own = {entry for text in added for entry in self._added_by(text)[:1]}
        stopped = {
            entry
            for spelling, origin in self.stopwords
            for entry in stopped_by(spelling, origin, entries, self.language)
            # The default list may have grown since the user asked for the word.
            if origin != model.DEFAULT or entry not in own
        }
        marked = {
            entry: model.RUDE if action == ADD else model.DECENT
            for (target, text), action in self.edits.items()
            if target == RUDE_WORDS
            for entry in meant_by(text, entries, self.language)
        }
        has_ordinary = any(model.TIER_OF_KIND[entry.kind] == ORDINARY for entry in entries)
        settled = []
        for entry, source in self.sources.items():
            if entry in stopped or (entry not in own and self._removed(entry)):
                tier = HIDDEN
            elif entry in own or (entry.spelling in self.language.capitalised_words and not has_ordinary):
                tier = ORDINARY
            else:
                tier = model.TIER_OF_KIND[entry.kind]
            frequency = max(entry.frequency, model.FAMILIAR) if entry in own else entry.frequency
            rude = marked.get(entry, self._rudeness(entry.spelling))
            settled.append((entry._replace(frequency=frequency, tier=tier, rude=rude, own=entry in own), source))
        return settled

    def _added_by(self, text: str) -> list[Entry]:
        """The entries that adding `text` makes the user's own. `Grey` may mean grey, but `grey` is never the name."""
        spellings = [text, self._lower(text)]
        found = [entry for spelling in spellings for entry in self.sources if entry.spelling == spelling]
        # A German noun has a capital, and is an ordinary word for all that.
        ordinary = [entry for entry in self.sources if model.TIER_OF_KIND[entry.kind] == ORDINARY]
        return found or [entry for entry in ordinary if same_spelling(entry.spelling, text, self.language)]

    def _removed(self, entry: Entry) -> bool:
        return REMOVE in (self.edits.get((WORDS, text)) for text in (entry.spelling, self._lower(entry.spelling)))

    def _rudeness(self, spelling: str) -> int:
        return marks_of(self.language).rudeness(spelling)

    def _lower(self, text: str) -> str:
        return lower(text, self.language)

    def _forget(self, target: str, spelling: str) -> None:
        """Drop the edits that name this spelling, and the additions that came to mean it."""
        for (own_target, text), action in list(self.edits.items()):
            meant = [entry.spelling for entry in self._added_by(text)[:1]] if action == ADD else []
            if own_target == target and spelling in (text, *meant):
                del self.edits[target, text]
