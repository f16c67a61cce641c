"""Making crosswords from a list: choosing a layout, numbering it, and giving each word a clue."""

from collections.abc import Iterator

from wordindex.core import limits
from wordindex.core.letters import fold, parts_of, reads_from_right, upper
from wordindex.core.messages import Message
from wordindex.core.readers import OLDER_CHILD, YOUNG, is_at_most
from wordindex.core.typed_words import named, parse_size
from wordindex.making.difficulty import EASY, HARD, MEDIUM
from wordindex.making.mixing import mixed
from wordindex.making.setter import Impossible, MakeResult, Setter
from wordindex.making.word_sets import WordSet, WordSets
from wordindex.puzzles.crossword.giving import letters_in, level_of, squares_to_give
from wordindex.puzzles.crossword.layout import Layout, best_layout
from wordindex.puzzles.crossword.options import MakeCrossword
from wordindex.puzzles.crossword.puzzle import ACROSS, DOWN, CrossedWord, MadeCrossword, Square

_USUAL_WORDS, _USUAL_FOR_THE_YOUNG = 15, 10
# How many changes are tried on a layout. A long batch shares out the last number, so that a year takes seconds.
_FEWEST_CHANGES, _MOST_CHANGES, _CHANGES_IN_A_BATCH = 10, 130, 3_600
_USUAL_EFFORT = 30  # In words. A longer list has fewer changes, since each takes longer.
_REPEATS = 12  # Layouts in a row that were made before.
_WIDEST = 15  # A wide grid leaves room for its clues, but one with more columns would have small squares.
_SCRAMBLED = "In a crossword, a word that has no clue gets its letters scrambled in place of one."


def make(setter: Setter, options: MakeCrossword) -> MakeResult[MadeCrossword]:
    return setter.batch(_Maker(setter, options).crosswords)


class _Maker:
    def __init__(self, setter: Setter, options: MakeCrossword) -> None:
        self._setter, self._options, self._language = setter, options, setter.lexicon.language
        rows, columns = (
            parse_size(str(options["size"])) if options["size"] is not None else (limits.CROSSWORD_SIDE,) * 2
        )
        self._size = min(rows, limits.CROSSWORD_SIDE), min(columns, limits.CROSSWORD_SIDE)
        is_young = is_at_most(options["age"], YOUNG)
        self._usual_level = EASY if is_young else MEDIUM if is_at_most(options["age"], OLDER_CHILD) else HARD
        self._sets = WordSets(setter, options, _USUAL_FOR_THE_YOUNG if is_young else _USUAL_WORDS)
        self._changes = min(max(_CHANGES_IN_A_BATCH // options["count"], _FEWEST_CHANGES), _MOST_CHANGES)
        self._made = {
            frozenset((fold(each.word, self._language), *each.squares) for each in puzzle.words)
            for puzzle in setter.earlier(MadeCrossword)
        }

    def crosswords(self) -> Iterator[MadeCrossword]:
        for word_set in self._sets.each(lambda word: self._sets.is_the_users or self._fits(word)):
            paths = self._new_paths(word_set)
            if self._sets.is_the_users and (
                left := [text for word, text in word_set.words.items() if word not in paths]
            ):
                template = "Left {words:and} out of a crossword, for want of a place that crosses another word"
                template += "[; raise <size>]." if self._options["size"] else "."
                self._setter.note(Message("left_out", template, words=named(left)))
            yield self._published(paths, word_set)

    def _fits(self, word: str) -> bool:
        return 1 < len(word) <= max(self._size)

    def _new_paths(self, word_set: WordSet) -> dict[str, list[Square]]:
        """Of a layout that no earlier puzzle has."""
        setter = self._setter
        words, is_leftward = list(filter(self._fits, word_set.words)), reads_from_right(next(iter(word_set.words)))
        changes = self._changes * _USUAL_EFFORT // max(len(words), _USUAL_EFFORT) + 1
        for _ in range(_REPEATS):
            layout = best_layout(words, self._size, changes, setter.dice, setter.clock.check) if words else None
            if not layout or len(layout.laid) < 2:
                template = "A crossword needs two words that can cross, and it has only {words:and}; "
                template += "raise <word_count>" if self._options["word_count"] == 1 else "give more words"
                template += "[, or raise <size>]." if self._options["size"] else "."
                raise Impossible(Message("no_crossing", template, words=named(word_set.words.values())))
            for way in self._ways_round(layout):
                paths = _paths(way, is_leftward)
                if (key := frozenset((word, *path) for word, path in paths.items())) not in self._made:
                    self._made.add(key)
                    return paths
        raise Impossible(Message("no_layout", "Found no further way to join the words; give more words."))

    def _ways_round(self, layout: Layout) -> list[Layout]:
        ways = [way for way in (layout, layout.turned()) if way.rows <= self._size[0] and way.columns <= self._size[1]]
        return sorted(ways, key=lambda way: way.rows if max(way.rows, way.columns) <= _WIDEST else way.columns)

    def _published(self, paths: dict[str, list[Square]], word_set: WordSet) -> MadeCrossword:
        setter, onward = self._setter, -1 if reads_from_right(next(iter(word_set.words))) else 1
        starts = sorted({path[0] for path in paths.values()}, key=lambda start: (start[0], onward * start[1]))
        words = []
        for word, path in paths.items():
            spelling, direction = word_set.words[word], ACROSS if path[0][0] == path[1][0] else DOWN
            clue = word_set.clues[word]
            scrambled = None if clue else self._scrambled(spelling)
            number, squares = starts.index(path[0]) + 1, list(map(list, path))
            shown, article = clue or scrambled or "", setter.article(spelling)
            words.append(CrossedWord(spelling, number, direction, squares, shown, scrambled, article))
        level, squares_used = setter.difficulty or self._usual_level, letters_in(paths)
        given = squares_to_give(paths, level, setter.decency, setter.dice, setter.clock.check)
        return MadeCrossword(
            difficulty=level_of(len(given), len(squares_used)),
            rows=max(row for row, _ in squares_used),
            columns=max(column for _, column in squares_used),
            words=sorted(words, key=lambda each: (each.direction, each.number)),
            given=sorted(map(list, given)),
            topic=word_set.topic,
        )

    def _scrambled(self, spelling: str) -> str:
        """A word of a phrase that has no other fit order, such as `a`, stays as it is."""
        setter = self._setter
        setter.note(Message("scrambled_for_a_clue", _SCRAMBLED))

        def of_one(word: str) -> str:
            barred = {word, *(entry.letters for entry in setter.lexicon.anagrams(word))}
            is_fit = setter.decency.may_be_a_scramble
            no_word = mixed(word, 1, lambda text: text not in barred and is_fit(text), setter.dice)
            return no_word or mixed(word, 1, lambda text: text != word and is_fit(text), setter.dice) or word

        return upper(" ".join(map(of_one, parts_of(spelling, self._language))), self._language)


def _paths(layout: Layout, is_leftward: bool) -> dict[str, list[Square]]:
    def square(row: int, column: int) -> Square:
        return row + 1, layout.columns - column if is_leftward else column + 1

    return {
        word: [square(row + place, column) if is_down else square(row, column + place) for place in range(len(word))]
        for word, row, column, is_down in layout.laid
    }
