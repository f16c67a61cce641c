"""Scrambled words to play."""

from itertools import accumulate
from typing import Any, Unpack

from wordindex.core.letters import fold, letters_of, parts_of
from wordindex.core.messages import Message
from wordindex.core.options import VocabularyOptions
from wordindex.making.puzzle import articles_by_word
from wordindex.player.tables import Game, Tables
from wordindex.puzzles.scramble.puzzle import MadeScramble, ScrambledWord
from wordindex.solving.word_hints import word_hints


def game(tables: Tables, puzzle: MadeScramble) -> Game:
    rows = [_row(tables, each) for each in puzzle.words]
    return _game(tables, rows) | {"word_bank": tables.word_bank(articles_by_word(puzzle.words))}


def copied(tables: Tables, letters: str, **_: Unpack[VocabularyOptions]) -> Game | Message:
    """It has no key, so any word of those letters is right."""
    scrambled = letters_of(letters, tables.language, "letters")
    entries = [entry for entry in tables.lexicon.anagrams(scrambled) if entry.letters != scrambled]
    if not entries:
        return Message(
            "no_word", "Only a scramble of one word can be played, and no other word has just those letters."
        )
    likeliest = next(filter(tables.vocabulary.may_call_for, entries), entries[0])
    row = _row(tables, ScrambledWord(likeliest.spelling, scrambled))
    return _game(tables, [row | {"right": sorted({entry.letters for entry in entries}), "others": []}])


def _game(tables: Tables, rows: list[dict[str, Any]]) -> Game:
    scrambles = [row["scrambled"] for row in rows]
    rule = tables.say("Put the letters in order, and type each word in its boxes.")
    return tables.game("scramble", rule, [" ".join(scrambles)], scrambles, rows=rows)


def _row(tables: Tables, each: ScrambledWord) -> dict[str, Any]:
    word, scrambled = letters_of(each.word, tables.language), letters_of(each.scrambled, tables.language)
    return {
        "scrambled": scrambled,
        "clue": each.clue,
        "known": list(fold(each.given(), tables.language)),
        "breaks": list(accumulate(map(len, parts_of(each.scrambled, tables.language))))[:-1],
        "right": [word],
        "others": sorted({entry.letters for entry in tables.lexicon.anagrams(word)} - {word}),
        "hints": word_hints(each.word, tables.lexicon, tables.language),
    }
