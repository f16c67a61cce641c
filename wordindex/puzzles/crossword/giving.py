"""Which letters are given. Their share is the difficulty, and with them the words fit the grid in only one way."""

import math
from collections import Counter
from collections.abc import Mapping

from wordindex.core.clock import Check
from wordindex.lexicon.decency import Decency
from wordindex.making.dice import Dice
from wordindex.making.difficulty import EASY, HARD, MEDIUM
from wordindex.puzzles.crossword.puzzle import Square

Paths = Mapping[str, list[Square]]  # By each word's letters.
_ONE_IN = 15  # Of the words in doubt, gets a letter at a time. One letter often settles many.
_SHARE_GIVEN = {EASY: 0.25, MEDIUM: 0.1, HARD: 0.0}  # Of the squares, at the least.


def level_of(given: int, squares: int) -> str:
    return next(level for level, share in _SHARE_GIVEN.items() if given >= share * squares)


def letters_in(paths: Paths) -> dict[Square, str]:
    return {square: letter for word, path in paths.items() for square, letter in zip(path, word, strict=True)}


def squares_to_give(paths: Paths, level: str, decency: Decency, dice: Dice, check: Check) -> set[Square]:
    """First letters go first, since they help most. No word is given whole."""
    letters = letters_in(paths)
    given = _for_one_fill(paths, letters, check)
    firsts = dice.shuffled([path[0] for path in paths.values()])
    wanted = math.ceil(_SHARE_GIVEN[level] * len(letters))
    for square in [*firsts, *dice.shuffled(list(letters))] if wanted else ():
        if len(given) >= wanted:
            break
        crossed = (path for path in paths.values() if square in path)
        shown = [
            "".join(letters[each] if each in given or each == square else " " for each in path) for path in crossed
        ]
        if all(" " in text and decency.may_be_printed(text) for text in shown):
            given.add(square)
    return given


def _for_one_fill(paths: Paths, letters: dict[Square, str], check: Check) -> set[Square]:
    """Squares to give, so that someone with a bank of the words can place each without guessing."""
    given: set[Square] = set()
    fitting = {word: {other for other in paths if len(other) == len(word)} for word in paths}
    possible: dict[Square, set[str]] = {}
    while True:
        possible.update((square, {letters[square]}) for square in given)
        while _narrowed(fitting, paths, possible):
            check()
        if not (doubtful := [word for word in paths if len(fitting[word]) > 1]):
            return given
        for word in doubtful[::_ONE_IN]:
            telling = [sum(other[place] != letter for other in fitting[word]) for place, letter in enumerate(word)]
            given.add(paths[word][telling.index(max(telling))])


def _narrowed(fitting: dict[str, set[str]], paths: Paths, possible: dict[Square, set[str]]) -> bool:
    """`fitting` has the words that could yet go where each word does, and `possible` the letters for each square."""
    before = sum(map(len, [*fitting.values(), *possible.values()]))
    placed = {word for word, words in fitting.items() if len(words) == 1}
    places_for = Counter(other for words in fitting.values() for other in words)
    for word, path in paths.items():
        words = {word} if places_for[word] == 1 else {word} | fitting[word] - placed
        for place, square in enumerate(path):
            if square in possible and len(words) > 1:
                words = {other for other in words if other[place] in possible[square]}
        fitting[word] = words
        possible.update((square, {other[place] for other in words}) for place, square in enumerate(path))
    return sum(map(len, [*fitting.values(), *possible.values()])) != before
