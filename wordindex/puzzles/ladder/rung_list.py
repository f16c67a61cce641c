"""Every word that could be a rung, with the moves between them, in a form small enough to send.

Words that fit one mask are all a move apart, so the moves are sent as groups: `c_t` is cat, cot and cut. Where letters
may be added, `co_t` has cot as well as coat and colt. A word is given by its place in the list.
"""

from collections import defaultdict
from collections.abc import Collection

from wordindex.core.clock import Check
from wordindex.core.letters import MASK, masks
from wordindex.lexicon.lexicon import Lexicon, commonest_first
from wordindex.store.model import Entry


class RungList:
    def __init__(self, lexicon: Lexicon, lengths: range, add_remove: bool, also: Collection[str], check: Check) -> None:
        """`also` has words that belong whether the lexicon offers them or not."""
        entries: list[Entry] = []
        for length in lengths:
            check()
            entries += lexicon.matches("?" * length)
        self.entries: dict[str, list[Entry]] = defaultdict(list)  # Each word's spellings, commonest first.
        for entry in sorted(entries, key=commonest_first):
            self.entries[entry.letters].append(entry)
        self.words = sorted({*self.entries, *also})
        self.places = {word: place for place, word in enumerate(self.words)}

        by_mask = defaultdict(list)
        for word in self.words:
            gaps = range(len(word) + 1) if add_remove and len(word) + 1 in lengths else ()
            for mask in [*masks(word), *(word[:gap] + MASK + word[gap:] for gap in gaps)]:
                by_mask[mask].append(word)
        self._groups = [group for group in by_mask.values() if len(group) > 1]
        self.neighbours: dict[str, set[str]] = defaultdict(set)
        for group in self._groups:
            for word in group:
                self.neighbours[word].update(other for other in group if other != word)

    def as_json(self) -> dict[str, object]:
        return {"words": self.words, "groups": [[self.places[word] for word in group] for group in self._groups]}

    def distances(self, end: str, rungs: Collection[str]) -> dict[str, int]:
        """How many steps each word is from `end`, by way of `rungs`. It need not be one of them itself."""
        distances, level, steps = {end: 0}, {end}, 0
        while level:
            steps += 1
            reached = {other for word in level for other in self.neighbours[word]} - distances.keys()
            distances |= dict.fromkeys(reached, steps)
            level = {word for word in reached if word in rungs}
        return distances
