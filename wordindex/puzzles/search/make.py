"""Making word searches, on a board that grows until the words fit."""

import math
from collections.abc import Iterator

from wordindex.core import limits
from wordindex.core.letters import reads_from_right
from wordindex.core.messages import Message
from wordindex.core.readers import YOUNG, is_at_most
from wordindex.core.typed_words import named, parse_size
from wordindex.lexicon.lexicon import Lexicon
from wordindex.making.difficulty import EASY, HARD, LEVELS, MEDIUM
from wordindex.making.setter import Impossible, MakeResult, Setter
from wordindex.making.word_sets import WordSet, WordSets
from wordindex.puzzles.grid.notation import written
from wordindex.puzzles.search.layout import Laying
from wordindex.puzzles.search.lines import Direction
from wordindex.puzzles.search.options import MakeSearch
from wordindex.puzzles.search.puzzle import HiddenWord, MadeSearch

# What each level adds to those before it, in a script that is read from left to right.
_NEW_DIRECTIONS: dict[str, list[Direction]] = {
    EASY: [(0, 1), (1, 0)],
    MEDIUM: [(1, 1), (-1, 1)],
    HARD: [(0, -1), (-1, 0), (-1, -1), (1, -1)],
}
_USUAL_WORDS, _USUAL_FOR_THE_YOUNG = 15, 10
_SHARE_COVERED = 0.6  # The words' letters, against the cells of a board that grows to fit.
_SMALLEST_SIDE, _LARGEST_SIDE = 6, math.isqrt(limits.BOARD_TILES)
_ATTEMPTS_TO_FIT, _ATTEMPTS_A_SIDE = 60, 3
_REPEATS = 200  # Boards in a row that were made before.
_FILLER_WORDS, _FILLER_ZIPF, _ENOUGH_FOR_FILLER = "?????", 4, 500


def make(setter: Setter, options: MakeSearch) -> MakeResult[MadeSearch]:
    return setter.batch(_Maker(setter, options).searches)


def _language_sample(lexicon: Lexicon) -> str:
    """The letters of the common words of one length or, if those are few, of them all."""
    for words in (lexicon.but(min_frequency=_FILLER_ZIPF), lexicon):
        sample = "".join(entry.letters for entry in words.matches(_FILLER_WORDS))
        if len(sample) >= _ENOUGH_FOR_FILLER:
            break
    return sample


class _Maker:
    def __init__(self, setter: Setter, options: MakeSearch) -> None:
        self._setter, self._options = setter, options
        self._size = None if options["size"] is None else parse_size(str(options["size"]))
        usual = _USUAL_FOR_THE_YOUNG if is_at_most(options["age"], YOUNG) else _USUAL_WORDS
        self._sets = WordSets(setter, options, usual)
        self._made = {puzzle.board for puzzle in setter.earlier(MadeSearch)}

    def searches(self) -> Iterator[MadeSearch]:
        self._language_sample = self._setter.lexicon.kept(_language_sample)
        self._language_letters = set(self._language_sample)
        longest = max(self._size) if self._size else _LARGEST_SIDE
        word_sets = self._sets.each(lambda word: self._sets.is_the_users or len(word) <= longest)
        for word_set in word_sets:
            for _ in range(_REPEATS):
                made = self._published(self._layout(word_set), word_set)
                if made.board not in self._made:
                    break
            else:
                raise Impossible(Message("no_board", "Found no further board for these words[; raise <size>]."))
            self._made.add(made.board)
            yield made

    def _layout(self, word_set: WordSet) -> Laying:
        words = list(word_set.words)
        if not self._size:
            side = max(math.ceil(math.sqrt(len("".join(words)) / _SHARE_COVERED)), _SMALLEST_SIDE)
            return self._grown(word_set, min(side, _LARGEST_SIDE))
        if not self._sets.is_the_users and not self._options["word_count"]:
            words = self._as_many_as_suit(words, math.prod(self._size))
        fewest = words
        for _ in range(_ATTEMPTS_TO_FIT):
            layout, left_out = self._attempt(words, *self._size)
            if not left_out:
                return layout
            fewest = min(fewest, left_out, key=len)
            if max(map(len, words)) > max(self._size) or len(left_out) > len(words) // 3 + 1:
                break
        roomy = self._grown(word_set._replace(words={word: word_set.words[word] for word in words}), min(self._size), 5)
        raise Impossible(
            Message(
                "no_room",
                "A board of {rows}x{columns} has no room for {words:and}[; <size> {side}x{side} holds them all].",
                words=named(word_set.words[word] for word in fewest),
                rows=self._size[0],
                columns=self._size[1],
                side=roomy.width,
            )
        )

    def _as_many_as_suit(self, words: list[str], cells: int) -> list[str]:
        words = self._setter.dice.shuffled(words)
        while len(words) > 1 and len("".join(words)) > _SHARE_COVERED * cells:
            words.pop()
        return words

    def _grown(self, word_set: WordSet, smallest: int, in_a_row: int = 1) -> Laying:
        """On the first square board on which the words fit so many times `in_a_row`."""
        words = list(word_set.words)
        if long := [word_set.words[word] for word in words if len(word) > _LARGEST_SIDE]:
            template = "The largest board is {side}x{side}; leave out {words:and}."
            raise Impossible(Message("no_room", template, side=_LARGEST_SIDE, words=named(long)))
        for side in range(max(smallest, *map(len, words)), _LARGEST_SIDE + 1):
            fitted = 0
            for _ in range(max(_ATTEMPTS_A_SIDE, in_a_row)):
                layout, left_out = self._attempt(words, side, side)
                fitted += not left_out
                if fitted == in_a_row:
                    return layout
                if left_out and in_a_row > 1:
                    break
        template = "The words do not fit the largest board, of {side}x{side}; give fewer[, or a lower <word_count>]."
        raise Impossible(Message("no_room", template, side=_LARGEST_SIDE))

    def _attempt(self, words: list[str], height: int, width: int) -> tuple[Laying, list[str]]:
        """A board, and the words that it lacks."""
        self._setter.clock.check()
        dice, level = self._setter.dice, self._setter.difficulty or MEDIUM
        # The level's own directions come first, so that a board of one word has the level too.
        levels = reversed(LEVELS[: LEVELS.index(level) + 1])
        directions = [_as_read(each, words[0]) for name in levels for each in dice.shuffled(_NEW_DIRECTIONS[name])]
        layout = Laying(height, width, directions, self._setter.decency, dice)
        left_out = layout.lay(dice.shuffled(words))
        return layout, left_out or ([] if layout.fill(self._filler(words)) else words)

    def _filler(self, words: list[str]) -> str:
        """The language's letters, and the words' own, so that a rare letter does not give its word away."""
        own, sample = "".join(words), self._language_sample
        if sum(letter in self._language_letters for letter in own) < len(own) / 2:  # They are in another script.
            sample = ""
        bag = sample + own * (len(sample) // (4 * len(own)) + 1)
        return bag if len(set(bag)) > 8 else bag + self._setter.lexicon.alphabet * len(bag)

    def _published(self, layout: Laying, word_set: WordSet) -> MadeSearch:
        width, hidden = layout.width, []
        for word, spelling in word_set.words.items():
            if word in layout.paths:
                path = [[cell // width + 1, cell % width + 1] for cell in layout.paths[word]]
                hidden.append(HiddenWord(spelling, path, word_set.clues[word], self._setter.article(spelling)))
        board = [layout.tiles[first : first + width] for first in range(0, len(layout.tiles), width)]
        first = next(iter(word_set.words))
        used = {_as_read(direction, first) for word, direction in layout.directions.items() if len(word) > 1}
        level = next((name for name in reversed(LEVELS) if used.intersection(_NEW_DIRECTIONS[name])), EASY)
        return MadeSearch(board=written(board), words=hidden, difficulty=level, topic=word_set.topic)


def _as_read(direction: Direction, word: str) -> Direction:
    """Forwards is to the left in Hebrew."""
    down, right = direction
    return (down, -right) if reads_from_right(word) else direction
