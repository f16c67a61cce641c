"""A ladder to play. With clues each rung is one word; without, any way to the end will do, and hints follow it."""

from typing import Any, Unpack

from wordindex.core.arguments import with_defaults
from wordindex.core.letters import letters_of, upper
from wordindex.core.messages import Message
from wordindex.core.readers import YOUNG, is_at_most
from wordindex.player.tables import Game, Tables
from wordindex.puzzles.ladder.hint import (
    WayOn,
    how_far,
    ways_in_order,
    which_move,
    with_its_move,
)
from wordindex.puzzles.ladder.options import LadderRules, PlayLadder
from wordindex.puzzles.ladder.puzzle import MadeLadder
from wordindex.puzzles.ladder.rules import Moves, changed_places
from wordindex.puzzles.ladder.rung_list import RungList
from wordindex.puzzles.ladder.shortest import Island
from wordindex.puzzles.ladder.solve import checked_ends, moves_for, shortest, why_apart, why_unknown


def game(tables: Tables, puzzle: MadeLadder) -> Game:
    key = [letters_of(word, tables.language) for word in puzzle.solution]
    rules = with_defaults(LadderRules, vars(puzzle))
    moves = moves_for(tables.lexicon, {key[0]: puzzle.start, key[-1]: puzzle.end}, rules, tables.check)
    clues = puzzle.clues if len(key) > 2 else None
    return _game(tables, key, moves, clues if clues and all(clues[1:-1]) else None)


def copied(tables: Tables, start: str, end: str, **rules: Unpack[PlayLadder]) -> Game | Message:
    lexicon = tables.lexicon
    ends = checked_ends(lexicon, start, end, rules)
    if unknown := why_unknown(lexicon, ends, rules):
        return unknown
    if len(ends) == 1:
        return Message("finished", "The ladder starts and ends at the same word, so there is nothing to play.")
    moves = moves_for(lexicon, ends, rules, tables.check)
    found = shortest(lexicon, ends, moves, tables.check)
    if isinstance(found, Island):
        return why_apart(lexicon, ends, moves, found, tables.check)
    key = [letters_of(word, tables.language) for word in next(found.most_familiar_first(tables.check))]
    return _game(tables, key, moves, None, is_the_setters=False)


def _game(
    tables: Tables, key: list[str], moves: Moves, clues: list[str | None] | None, is_the_setters: bool = True
) -> Game:
    lengths = range(1, max(map(len, key)) + 2) if moves.add_remove else range(len(key[0]), len(key[0]) + 1)
    unlisted = sorted(set(key).difference(tables.lexicon.offered(key)))
    name = " ".join(["rungs", str(lengths.start), str(lengths.stop), *unlisted])
    listed = tables.shared.get(name)  # Ladders of one length look their words up in one list.
    if not isinstance(listed, RungList):
        listed = tables.shared[name] = RungList(tables.lexicon, lengths, moves.add_remove, unlisted, tables.check)
    if moves.add_remove:
        sentences = [tables.say("Change, add or take out one letter at each step, and make a word each time.")]
    else:
        sentences = [tables.say("Change one letter at each step, and make a word each time.")]
    if clues:
        sentences.append(tables.say("The clues tell you the words."))
    elif moves.add_remove:
        sentences.append(tables.say("Press Enter after a word that leaves boxes empty."))
    if clues:
        fields = _clued(tables, key, clues)
    else:
        fields = _open(tables, listed, key, moves, key if is_the_setters else [key[0], key[-1]])
    return tables.game(
        "ladder",
        " ".join(sentences),
        [" ".join(key if clues else [key[0], key[-1]])],
        key,
        start=key[0],
        end=key[-1],
        steps=len(key) - 1,
        boxes=lengths[-1],
        add_remove=moves.add_remove,
        word_list=name,
        is_narrow=not clues,
        **fields,
    )


def _clued(tables: Tables, key: list[str], clues: list[str | None]) -> dict[str, Any]:
    rungs = []
    for above, word, place, clue in zip(
        key, key[1:-1], changed_places(key, tables.language)[1:], clues[1:], strict=False
    ):
        move = which_move(above, word, tables.language, tables.language)
        new = tables.say("The new letter is {letter}.", letter=upper(word[place or 0], tables.language))
        hints = [move, *([] if place is None else [f"{move} {new}"]), tables.say('Go to "{word}".', word=word)]
        if clue and is_at_most(tables.options["age"], YOUNG):
            clue = with_its_move(clue, above, word, tables.language)
        rungs.append({"word": word, "clue": clue, "hints": hints})
    return {"rungs": rungs, "word_bank": tables.word_bank(dict.fromkeys(key[1:-1]))}


def _open(tables: Tables, listed: RungList, key: list[str], moves: Moves, given: list[str]) -> dict[str, Any]:
    """The readers are taken to know the words that are `given`."""
    start, end = key[0], key[-1]
    ways: list[tuple[WayOn, set[str], dict[str, int]]] = []
    for way in ways_in_order(tables.lexicon, moves, tables.options):
        rungs = way.moves.rungs_among(set(listed.words), tables.lexicon).union(key if ways else given)
        ways.append((way, rungs, listed.distances(end, rungs)))
    _, allowed, fewest = ways[-1]

    def most_familiar(word: str) -> tuple[bool, float, str]:
        return word not in given, -max((entry.frequency for entry in listed.entries[word]), default=0), word

    tables.check()
    hints: dict[tuple[str, str], int] = {}
    onward, hinted = [0] * len(listed.words), [0] * len(listed.words)
    for word in sorted(allowed & fewest.keys() - {end}):
        way, rungs, distances = next(each for each in ways if word in each[2])
        nearer = [other for other in listed.neighbours[word] & rungs if distances.get(other) == distances[word] - 1]
        following = min(nearer, key=most_familiar)
        sentences = (
            how_far(distances[word], fewest[word], way.is_rare, tables.language),
            which_move(word, following, tables.language, tables.language),
        )
        onward[listed.places[word]] = listed.places[following]
        hinted[listed.places[word]] = hints.setdefault(sentences, len(hints))
    barred = fewest.keys() - allowed
    return {
        "shortest": fewest[start],
        "avoided": sorted(barred & moves.avoid),
        "too_rare": sorted(barred - moves.avoid),
        "onward": onward,  # For each word of the list, the place of the one to go to next,
        "hinted": hinted,  # and the place in `hints` of how far it is from the end and which letter to change.
        "hints": list(hints),
    }
