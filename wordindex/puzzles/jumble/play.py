"""A Jumble to play. One that was copied in has no key, so there the solver's likeliest answer stands for one."""

import re
from collections.abc import Sequence
from typing import Any, Unpack

from wordindex.core.arguments import SpacedWords, plain, with_defaults
from wordindex.core.clock import never
from wordindex.core.letters import fold, letters_of, sorted_key, upper
from wordindex.core.messages import Message, joined
from wordindex.player.tables import Game, Tables
from wordindex.puzzles.jumble.answers import boxed_words, parse_solution
from wordindex.puzzles.jumble.hint import answer_hints
from wordindex.puzzles.jumble.notation import parse_answer, parse_clues
from wordindex.puzzles.jumble.options import Answer, PlayJumble, SolveJumble
from wordindex.puzzles.jumble.puzzle import MadeJumble
from wordindex.puzzles.jumble.readings import ReadingsByPool, letters_of_any, pooled, unscramble
from wordindex.puzzles.jumble.rules import CircledClue, circled_letters
from wordindex.puzzles.jumble.solve import solve
from wordindex.solving.slots import OPEN_BOX, Layout, MarkedPart, Slot, marked_parts
from wordindex.solving.word_hints import word_hints


def game(tables: Tables, puzzle: MadeJumble) -> Game:
    language = tables.language
    clues = parse_clues(puzzle.clues, [], language)
    layout = parse_answer(puzzle.answer, _circles(clues), language)
    words = boxed_words(parse_solution(puzzle.solution, language), layout)
    own = [letters_of(word, language) for word in puzzle.clue_words]
    pool = sorted_key("".join(words))
    rows = [_row(tables, clue, word, has_key=True) for clue, word in zip(clues, puzzle.clue_words, strict=True)]
    answer = _answer(tables, puzzle.answer, layout, words, re.sub(r"[()]", "", puzzle.solution), [pool])
    identity = " ".join(clue.letters for clue in clues)
    return tables.game(
        "jumble", _rule(tables), [identity], own, rows=rows, caption=puzzle.caption, answer=answer, has_key=True
    )


def copied(tables: Tables, clues: SpacedWords, answer: Answer = None, **options: Unpack[PlayJumble]) -> Game | Message:
    return _copied(tables, plain(clues), plain(answer), with_defaults(SolveJumble, options, {"limit": 1}))


def _copied(tables: Tables, typed: Sequence[str], slots: str | None, options: SolveJumble) -> Game | Message:
    language = tables.language
    clues = parse_clues(typed, options["as_is"], language)
    pools = _pools(tables, clues)
    if isinstance(pools, Message):
        return pools
    answer, words = None, next(iter(pools.values())).words
    if slots is not None:
        solved = solve(tables.lexicon, typed, slots, options, tables.clock, lambda _: None, caption_optional=True)
        tables.check()
        if not solved.answers:
            # The solver's reason names the circled letters.
            template = (
                "No answer fits the circles and the lengths; check both, or put quotes round the length of a pun."
            )
            return Message("timed_out" if solved.timed_out else "no_answer", template)
        likeliest, layout = solved.answers[0], parse_answer(slots, _circles(clues), language)
        words = tuple(likeliest.clue_words)
        answer = _answer(tables, slots, layout, likeliest.words, likeliest.phrase, list(pools))
        answer["words"] = _words_within(tables, list(pools), layout)
    rows = [
        _row(tables, clue if answer else clue._replace(circled=()), word, has_key=False)
        for clue, word in zip(clues, words, strict=True)
    ]
    # Under each set of all the scrambles but one too, so that mending one loses nothing.
    scrambles = [clue.letters for clue in clues]
    but_one = [scrambles[:place] + scrambles[place + 1 :] for place in range(len(scrambles)) if len(scrambles) > 1]
    identities = ["copied " + " ".join(each) for each in [scrambles, *but_one]]
    rule = _rule(tables) if answer else tables.say("Unscramble each word.")
    fields = {"rows": rows, "caption": options["caption"], "answer": answer, "has_key": False}
    return tables.game("jumble", rule, identities, scrambles, **fields)


def _rule(tables: Tables) -> str:
    return tables.say("Unscramble each word. Then arrange the circled letters to make the answer.")


def _circles(clues: list[CircledClue]) -> int:
    return sum(len(clue.circled) for clue in clues)


def _pools(tables: Tables, clues: list[CircledClue]) -> ReadingsByPool | Message:
    solved, pools = zip(*(unscramble(clue, tables.lexicon) for clue in clues), strict=True)
    unsolved = [clue.reason for clue in solved if isinstance(clue.reason, Message)]
    return joined(unsolved) if unsolved else pooled(clues, pools, tables.check)


def _row(tables: Tables, clue: CircledClue, spelling: str, has_key: bool) -> dict[str, Any]:
    """With no key, another word is as right as the likeliest if it has the same letters in the circles."""
    word = fold(spelling, tables.language)
    others = set() if clue.as_is else {entry.letters for entry in tables.lexicon.anagrams(clue.letters)} - {word}
    circled = sorted(circled_letters(word, clue.circled))
    alike = {other for other in others if not has_key and sorted(circled_letters(other, clue.circled)) == circled}
    return {
        "scrambled": clue.letters,
        "circled": [place - 1 for place in clue.circled],
        "given": clue.as_is,
        "right": [word, *sorted(alike)],
        "others": sorted(others - alike),
        "hints": word_hints(spelling, tables.lexicon, tables.language),
    }


def _answer(
    tables: Tables, slots: str, layout: Layout, words: list[str], phrase: str, pools: list[str]
) -> dict[str, Any]:
    whole = tables.say("The answer is {letters}.", letters=upper(phrase, tables.language))
    return {
        "parts": [_part(tables, each) for each in marked_parts(slots, tables.language)],
        "right": "".join(fold(word, tables.language) for word in words),
        "phrase": upper(phrase, tables.language),
        "pools": pools,
        "hints": [*dict.fromkeys(answer_hints(words, tables.lexicon, tables.language)), whole],
    }


def _part(tables: Tables, marked: MarkedPart) -> dict[str, Any]:
    """A printed word, or a run of boxes with its known letters."""
    part, marks = marked.part, {"before": marked.before, "after": marked.after}
    if isinstance(part, Slot):
        return {"boxes": [letter.strip(OPEN_BOX) for letter in part.pattern], "pun": bool(part.pun), **marks}
    return {"printed": upper(part, tables.language), **marks}


def _words_within(tables: Tables, pools: list[str], layout: Layout) -> list[str]:
    """Every word that could stand in the answer's boxes. As in `check`, it may be a name."""
    lengths = {len(part.pattern) for part in layout if isinstance(part, Slot)}
    found = tables.lexicon.but(names=True).within(
        letters_of_any(pools), 0, range(min(lengths), max(lengths) + 1), never
    )
    return sorted({entry.letters for _, entry in found if len(entry.letters) in lengths})
