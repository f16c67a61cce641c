"""How hard a board is, and what score to aim for. Both come from the words on it that its readers know."""

from collections.abc import Mapping

from wordindex.making.difficulty import EASY, HARD, MEDIUM

# By the readers' band, the share of easy words from which a board is medium, and from which it is easy. Younger
# readers know fewer hard words, so any board has a larger share for them.
_SHARES = {6: (0.62, 0.76), 8: (0.58, 0.72), 11: (0.46, 0.62)}
_SHARES_FOR_ANY_READER = (0.38, 0.55)
TARGET_NAMES = ("good", "great", "expert")
_TARGET_SHARES = (0.15, 0.3, 0.5)


class Ease:
    """An easy word is one that children of eight know, and at most a letter longer than the shortest allowed."""

    def __init__(self, word_levels: Mapping[str, int], min_length: int, band: int | None) -> None:
        self._easy = sum(level == 0 and len(word) <= min_length + 1 for word, level in word_levels.items())
        medium, easy = (share * len(word_levels) for share in _SHARES.get(band or 0, _SHARES_FOR_ANY_READER))
        self._bounds = {EASY: (easy, float("inf")), MEDIUM: (medium, easy), HARD: (0, medium)}

    def lack(self, level: str) -> float:
        """How many easy words the board is from having that level."""
        least, above = self._bounds[level]
        return max(least - self._easy, self._easy + 1 - above if self._easy >= above else 0, 0)

    def level(self) -> str:
        return next(level for level in self._bounds if not self.lack(level))


def targets(known_score: int) -> list[int]:
    """A good, a great and an expert score. A board with too few points to tell them apart has none."""
    scores = [round(share * known_score) for share in _TARGET_SHARES]
    return scores if 0 < scores[0] < scores[1] < scores[2] else []
