"""The words that a puzzle or a hint may call for. They are fewer than those that a player may use."""

from collections.abc import Collection

from wordindex import data
from wordindex.errors import InputError
from wordindex.lexicon.lexicon import Expired, Lexicon, commonest_first
from wordindex.store import model
from wordindex.store.model import Entry


class Vocabulary:
    def __init__(self, lexicon: Lexicon, familiar: float, theme: Collection[str] = ()) -> None:
        """`lexicon` is what a player may use. The words of `theme` count as known."""
        if not 0 <= familiar <= 9:
            raise InputError.of("bad_option", "<familiar> is a Zipf value from 0 to 9.", "familiar")
        self._lexicon = lexicon
        self._floor = familiar if lexicon.language.is_known else 0  # No word of it has a frequency.
        self._theme = theme
        self._by_length: dict[int, dict[str, str]] = {}

    def may_call_for(self, entry: Entry) -> bool:
        """The one test, of an entry that a player may use. A grim word passes only if the user has added it."""
        is_plain = entry.tier == model.ORDINARY and entry.kind != model.PHRASE and entry.rude == model.DECENT
        is_known = entry.is_as_common_as(self._floor) or entry.letters in self._theme
        return is_plain and is_known and (entry.own or data.rude_words().get(entry.spelling) != "grim")

    def among(self, words: Collection[str]) -> dict[str, str]:
        """Letters and spelling of those of `words` that it has."""
        spellings = self._lexicon.spellings(words)
        return self._spellings([entry for word in words for entry in spellings[word]])

    def of_length(self, length: int, expired: Expired) -> dict[str, str]:
        """Letters and spelling of all its words of one length, in alphabetical order."""
        if length not in self._by_length:
            common = self._lexicon.but(min_frequency=max(self._floor, self._lexicon.choice.min_frequency))
            found = self._spellings(list(common.matches("?" * length, expired)))
            themed = self.among([word for word in self._theme if len(word) == length])
            self._by_length[length] = dict(sorted((found | themed).items()))
        return self._by_length[length]

    def _spellings(self, entries: Collection[Entry]) -> dict[str, str]:
        """Boxes show letters only, so a word that shares its letters with a rude one is left out too."""
        rude = {entry.letters for entry in entries if entry.rude}
        found: dict[str, str] = {}
        for entry in sorted(filter(self.may_call_for, entries), key=commonest_first):
            if entry.letters not in rude:
                found.setdefault(entry.letters, entry.spelling)
        return found
