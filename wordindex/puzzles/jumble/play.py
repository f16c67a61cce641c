"""A Jumble to play. One that was copied in has no key, so there the solver's likeliest answer stands for one."""

import re
from collections.abc import Sequence
from typing import Any

from wordindex.core.letters import DASHES, fold, letters_of, sorted_key, upper
from wordindex.core.messages import Message, joined
from wordindex.lexicon.lexicon import never
from wordindex.player.tables import Game, Tables
from wordindex.puzzles.jumble.answers import boxed_words, parse_solution
from wordindex.puzzles.jumble.hint import answer_hints, clue_hints
from wordindex.puzzles.jumble.make import MadeJumble
from wordindex.puzzles.jumble.notation import parse_answer, parse_clues
from wordindex.puzzles.jumble.options import SolveJumble
from wordindex.puzzles.jumble.readings import ReadingsByPool, letters_of_any, pooled, unscramble
from wordindex.puzzles.jumble.rules import Clue, circled_letters
from wordindex.puzzles.jumble.solve import solve
from wordindex.solving.slots import OPEN_BOX, Layout, Slot, parse_layout

_UNSCRAMBLE = "Unscramble each word."
_RULE = f"{_UNSCRAMBLE} Then arrange the circled letters to make the answer."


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
    return tables.game("jumble", _RULE, [identity], own, rows=rows, caption=puzzle.caption, answer=answer, has_key=True)


def with_solution(tables: Tables, typed: Sequence[str], solution: str, caption: str | None) -> Game | Message:
    """A made Jumble as the links of earlier releases hold it, without its clues' words."""
    clues, key = parse_clues(typed, [], tables.language), parse_solution(solution, tables.language, "solution")
    pools = _pools(tables, clues)
    if isinstance(pools, Message):
        return pools
    if not (reading := pools.get(sorted_key(key.letters))):
        return Message("bad_phrase", "The circled letters cannot spell the answer that the link holds.")
    return game(tables, MadeJumble(list(typed), list(reading.words), key.answer, key.text, caption))


def copied(tables: Tables, typed: Sequence[str], slots: str | None, options: SolveJumble) -> Game | Message:
    language = tables.language
    clues = parse_clues(typed, options["as_is"], language)
    pools = _pools(tables, clues)
    if isinstance(pools, Message):
        return pools
    answer, words = None, next(iter(pools.values())).words
    if slots is not None:
        solved = solve(tables.lexicon, typed, slots, options, lambda _: None, caption_optional=True)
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
    rule = _RULE if answer else _UNSCRAMBLE
    fields = {"rows": rows, "caption": options["caption"], "answer": answer, "has_key": False}
    return tables.game("jumble", rule, identities, scrambles, **fields)


def _circles(clues: list[Clue]) -> int:
    return sum(len(clue.circled) for clue in clues)


def _pools(tables: Tables, clues: list[Clue]) -> ReadingsByPool | Message:
    solved, pools = zip(*(unscramble(clue, tables.lexicon) for clue in clues), strict=True)
    unsolved = [clue.reason for clue in solved if isinstance(clue.reason, Message)]
    return joined(unsolved) if unsolved else pooled(clues, pools, tables.check)


def _row(tables: Tables, clue: Clue, spelling: str, has_key: bool) -> dict[str, Any]:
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
        "hints": clue_hints("It", spelling, tables.lexicon),
    }


def _answer(
    tables: Tables, slots: str, layout: Layout, words: list[str], phrase: str, pools: list[str]
) -> dict[str, Any]:
    return {
        "parts": _parts(tables, slots, layout),
        "right": "".join(fold(word, tables.language) for word in words),
        "phrase": upper(phrase, tables.language),
        "pools": pools,
        "hints": [*dict.fromkeys(answer_hints(words, tables.lexicon)), f"It is {upper(phrase, tables.language)}."],
    }


def _parts(tables: Tables, slots: str, layout: Layout) -> list[dict[str, Any]]:
    """Each printed word, and each run of boxes with its known letters and the marks on either side."""
    plain = re.sub('["“”]', " ", slots)
    dashes = [found.start() for found in re.finditer(rf"\([^()]*\)|\[[^\[\]]*\]|([{DASHES}])", plain) if found[1]]
    hyphenated = {len(parse_layout(plain[:dash], tables.language, "bad_answer", "answer")) - 1 for dash in dashes}
    puns = [0, *(part.pun if isinstance(part, Slot) else 0 for part in layout), 0]
    parts: list[dict[str, Any]] = []
    for place, part in enumerate(layout):
        before, pun, after = puns[place : place + 3]
        marks = {
            "before": "“" if pun and pun != before else "",
            "after": ("”" if pun and pun != after else "") + ("-" if place in hyphenated else ""),
        }
        if isinstance(part, Slot):
            parts.append({"boxes": [letter.strip(OPEN_BOX) for letter in part.pattern], "pun": bool(pun), **marks})
        else:
            parts.append({"printed": upper(part, tables.language), **marks})
    return parts


def _words_within(tables: Tables, pools: list[str], layout: Layout) -> list[str]:
    """Every word that could stand in the answer's boxes. As in `check`, it may be a name."""
    lengths = {len(part.pattern) for part in layout if isinstance(part, Slot)}
    found = tables.lexicon.but(names=True).within(
        letters_of_any(pools), 0, range(min(lengths), max(lengths) + 1), never
    )
    return sorted({entry.letters for _, entry in found if len(entry.letters) in lengths})
