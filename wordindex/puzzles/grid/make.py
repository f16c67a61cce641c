"""Making boards. One is rolled from the language's letters, and then changed a tile at a time until it will do."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from typing import NamedTuple

from wordindex.core import limits
from wordindex.core.errors import InputError
from wordindex.core.letters import fold, letters_of
from wordindex.core.messages import Message
from wordindex.core.typed_words import parse_size
from wordindex.lexicon.absence import why_absent
from wordindex.making.setter import Impossible, MakeResult, Setter
from wordindex.puzzles.grid.decency import RudePaths
from wordindex.puzzles.grid.difficulty import Ease, targets
from wordindex.puzzles.grid.notation import written
from wordindex.puzzles.grid.options import MakeGrid
from wordindex.puzzles.grid.placing import Placing, place
from wordindex.puzzles.grid.puzzle import MadeGrid
from wordindex.puzzles.grid.rules import BLANK_TILE, Board, touching
from wordindex.puzzles.grid.scoring import rules_of
from wordindex.puzzles.grid.solve import words_on
from wordindex.puzzles.grid.tracing import first_paths
from wordindex.solving.trie import Trie

_ATTEMPTS = 12
_ATTEMPTS_AT_A_LEVEL = 6  # After these, a board of another difficulty will do.
_CHANGES_A_ROUND = 150
_LEAST_GAIN = 0.05  # A round must make up this share of what the board lacks, or the attempt ends.
# The maker gives up if its richest board has less than this share of the words wanted. Each attempt raises the share.
_GIVE_UP_SHARE, _GIVE_UP_RISE = 0.55, 0.06
_FAMILIAR_A_TILE = 2.5  # Familiar words of four letters or more, if no number of words is asked for.
_TILES_A_THEME_WORD = 6
_REPAIRS = 60
_OTHER_DIFFICULTY = "Not every board reached the difficulty that was asked for. Each gives the one that it has."


class _Measured(NamedTuple):
    tiles: list[str]
    lack: float  # How far it is from what is wanted, in words.
    total: int
    familiar: int
    has_the_level: bool
    use: Counter[int]  # How many words cross each cell.


def make(setter: Setter, options: MakeGrid) -> MakeResult[MadeGrid]:
    return setter.batch(_Maker(setter, options).boards)


class _Maker:
    def __init__(self, setter: Setter, options: MakeGrid) -> None:
        self._setter, self._options, self._lexicon = setter, options, setter.lexicon
        self._height, self._width = parse_size(str(options["size"]))
        self._cells = self._height * self._width
        self._rules = rules_of(options, self._lexicon.language)
        limits.check(options["min_words"] or 0, limits.BOARD_WORDS, "The board", "words", "min_words")
        self._fewest, self._most = max(options["min_words"] or 1, 1), options["max_words"] or float("inf")
        if self._fewest > self._most:
            raise InputError.of("bad_option", "<min_words> is above <max_words>; change one.", "min_words")
        if not 0 <= options["blanks"] < self._cells:
            raise InputError.of("bad_option", "<blanks> must be fewer than the tiles, and not below 0.", "blanks")
        self._include = list(
            dict.fromkeys(letters_of(word, self._lexicon.language, "include") for word in options["include"])
        )
        self._rude = RudePaths(setter.decency.rude_letters, self._rules, setter.clock.check)
        self._made = {made.board for made in setter.earlier(MadeGrid)}
        self._totals: list[int] = []  # Of the boards that missed the range.

    def boards(self) -> Iterator[MadeGrid]:
        self._check_included()
        self._bag = self._tile_bag()
        self._shares = Counter(self._bag)
        while True:
            yield self._one_board()

    def _check_included(self) -> None:
        decent = self._lexicon.but(clean=True)
        for word in self._include:
            if not decent.offers(word):
                raise Impossible(why_absent(word, decent))
            if fault := self._why_unfit(word):
                raise Impossible(fault)
        self._setter.refuse_rude(self._options["include"])

    def _why_unfit(self, word: str) -> Message | None:
        if len(word) < self._rules.min_length:
            return Message("too_short", "{word:quoted} is shorter than <min_length>; change one.", word=word)
        if re.search("q(?!u)", word):
            return Message("no_tile", "{word:quoted} has a Q without a U, and the tile is Qu; leave it out.", word=word)
        return None

    def _tile_bag(self) -> list[str]:
        """Tiles as often as the familiar words use them."""
        words = [word for length in (4, 5) for word in self._setter.familiar(length)]
        if len(words) < 100:
            words = [entry.letters for entry in self._lexicon.matches("*", self._setter.clock.expired)]
        if not words:
            raise Impossible(Message("no_words", "There are no words to make a board from."))
        counts = Counter(re.findall("qu?|.", "".join(words)))
        counts["qu"] += counts.pop("q", 0)
        return [tile for tile, count in sorted(counts.items()) for _ in range(-(-count * 1000 // counts.total()))]

    def _one_board(self) -> MadeGrid:
        self._totals, placed = [], False
        for attempt in range(_ATTEMPTS):
            # The last attempts leave the theme's words out, in case they are what makes it fail.
            if not (layout := self._layout(with_theme=attempt < _ATTEMPTS * 2 // 3)):
                continue
            placed = True
            tiles = self._rolled(layout)
            best = self._improved(tiles, layout) if tiles else None
            if best and written(self._board(best.tiles)) not in self._made:
                if best.has_the_level or attempt >= _ATTEMPTS_AT_A_LEVEL:
                    return self._published(self._board(best.tiles), layout)
                continue
            if (
                self._totals
                and max(self._totals) < (_GIVE_UP_SHARE + attempt * _GIVE_UP_RISE) * self._fewest
                and self._fewest > self._cells
            ):
                break
        raise Impossible(
            self._why_none(placed), for_want_of_words=any(self._fewest <= total <= self._most for total in self._totals)
        )

    def _layout(self, with_theme: bool) -> Placing | None:
        dice, around = self._setter.dice, touching(self._height, self._width, self._rules.diagonals)
        layout: Placing | None = Placing({}, {})
        for word in sorted(self._include, key=len, reverse=True):
            layout = layout and place(word, layout, around, self._rules.reuse_tiles, dice)
        if not layout:
            return None
        room = len(self._include) + self._cells // _TILES_A_THEME_WORD + 1
        for word in self._setter.unused_first(self._setter.theme_words)[: 4 * room] if with_theme else ():
            self._setter.clock.check()
            if len(layout.paths) < room and word not in layout.paths and not self._why_unfit(word):
                fuller = place(word, layout, around, self._rules.reuse_tiles, dice)
                layout = fuller if fuller and not self._rude.on(self._board(fuller.on(self._cells)), fuller) else layout
        free = dice.shuffled([cell for cell in range(self._cells) if cell not in layout.tiles])
        if len(free) < self._options["blanks"]:
            return None
        return Placing(layout.tiles | dict.fromkeys(free[: self._options["blanks"]], BLANK_TILE), layout.paths)

    def _rolled(self, layout: Placing) -> list[str] | None:
        """The free cells filled so that no path is rude."""
        dice = self._setter.dice
        tiles = [layout.tiles.get(cell) or dice.choice(self._bag) for cell in range(self._cells)]
        for _ in range(_REPAIRS + self._cells):
            if not (paths := self._rude.on(self._board(tiles), layout)):
                return tiles
            for path in paths:
                if not (free := [cell for cell in path if cell not in layout.tiles]):
                    return None
                tiles[dice.choice(free)] = dice.choice(self._bag)
        return None

    def _improved(self, tiles: list[str], layout: Placing) -> _Measured | None:
        free = [cell for cell in range(self._cells) if cell not in layout.tiles]
        best = self._measured(tiles)
        while best.lack and free:
            before = best
            for _ in range(_CHANGES_A_ROUND):
                changed = self._changed(best, free)
                if changed != best.tiles and not self._rude.on(self._board(changed), layout):
                    best = min(self._measured(changed), best, key=lambda board: board.lack)
                if not best.lack:
                    break
            if before.lack - best.lack < max(_LEAST_GAIN * best.lack, 1):
                break
        if self._fewest <= best.total <= self._most and best.familiar:
            return best
        self._totals.append(best.total)
        return None

    def _changed(self, board: _Measured, free: list[int]) -> list[str]:
        """For more words, an idle tile gives way to a common letter, or two swap. For fewer, any tile changes."""
        dice, tiles = self._setter.dice, list(board.tiles)
        for _ in range(1 + self._cells // 100):
            cell, other = dice.choice(free), dice.choice(free)
            if board.total > self._most:
                tiles[cell] = dice.choice(self._bag)
            elif dice.below(4):
                idle = min(cell, other, key=lambda each: board.use[each])
                tiles[idle] = max(dice.choice(self._bag), dice.choice(self._bag), key=lambda tile: self._shares[tile])
            else:
                tiles[cell], tiles[other] = tiles[other], tiles[cell]
        return tiles

    def _measured(self, tiles: list[str]) -> _Measured:
        paths = first_paths(self._board(tiles), self._lexicon.kept(Trie), self._rules, self._setter.clock.check)
        self._setter.clock.check()
        spellings = self._lexicon.spellings(paths)
        entries = [found[0] for word in paths if (found := spellings[word])]
        familiar = [entry for entry in entries if self._setter.vocabulary.may_call_for(entry)]
        lack = max(self._fewest - len(entries), len(entries) - self._most, 0 if familiar else 1)
        if self._options["min_words"] is None and self._options["max_words"] is None:
            lack += max(_FAMILIAR_A_TILE * self._cells - sum(len(entry.letters) > 3 for entry in familiar), 0)
        level = self._setter.difficulty
        level_lack = self._ease([entry.letters for entry in familiar]).lack(level) if level else 0
        use = Counter((row - 1) * self._width + column - 1 for path in paths.values() for row, column in path)
        return _Measured(tiles, lack + level_lack, len(entries), len(familiar), not level_lack, use)

    def _ease(self, familiar: Collection[str]) -> Ease:
        setter = self._setter
        return Ease(setter.word_levels(familiar), self._rules.min_length, setter.vocabulary.readers.band)

    def _board(self, tiles: list[str]) -> Board:
        return [tiles[first : first + self._width] for first in range(0, self._cells, self._width)]

    def _published(self, board: Board, layout: Placing) -> MadeGrid:
        self._made.add(written(board))
        found = words_on(board, self._lexicon, self._rules, self._setter.clock.check)[0]
        self._setter.clock.check()
        letters = {word.word: fold(word.word, self._lexicon.language) for word in found}
        familiar = self._setter.vocabulary.among(letters.values())
        included = [word for word, own in letters.items() if own in layout.paths]
        level = self._ease(familiar).level()
        if self._setter.difficulty not in (None, level):
            self._setter.note(Message("other_difficulty", _OTHER_DIFFICULTY))
        return MadeGrid(
            board=written(board),
            total=len(found),
            score=sum(word.score for word in found),
            words=list(letters),
            familiar=[word for word, own in letters.items() if own in familiar],
            included=included,
            min_length=self._options["min_length"],
            no_diagonals=self._options["no_diagonals"],
            reuse_tiles=self._options["reuse_tiles"],
            difficulty=level,
            clues=list(map(self._setter.clue, included)),
            targets=targets(sum(word.score for word in found if letters[word.word] in familiar)),
        )

    def _why_none(self, placed: bool) -> Message:
        if not placed:
            return Message("no_room", "The words do not fit on the board; give fewer to <include>, or raise <size>.")
        if not self._totals:
            template = "Found no further board that spells nothing rude[; change <size>, <include> or <blanks>]."
            return Message("no_board", template)
        if min(self._totals) > self._most:
            template = "Found no board with as few as {most:count word}: the barest had {nearest:,}; raise <max_words>."
            return Message("no_board", template, most=self._most, nearest=min(self._totals))
        if max(self._totals) < self._fewest:
            template = "Found no board with {fewest:count word}: the richest had {nearest:,}"
            template += "[; lower <min_words>, or raise <size>]."
            return Message("no_board", template, fewest=self._fewest, nearest=max(self._totals))
        template = "Found no board with that many words, one of them familiar; widen the range"
        return Message("no_board", template + f"[, or {self._setter.more_words()}].")
