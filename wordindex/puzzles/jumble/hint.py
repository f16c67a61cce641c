"""A hint for the first clue that the player has not solved or, after the last, for the answer."""

from collections.abc import Sequence
from typing import NamedTuple

from wordindex.letters import fold, letters_of, upper
from wordindex.lexicon.lexicon import Lexicon
from wordindex.messages import Message
from wordindex.puzzles.jumble import solve
from wordindex.puzzles.jumble.phrases import parse_solution
from wordindex.search.budget import Bounds


class Question(NamedTuple):
    clues: Sequence[str]
    answer: str | None = None
    found: Sequence[str] = ()  # The clues' words that the player has.
    solution: str | None = None


def hints(lexicon: Lexicon, question: Question, time_limit: float | None) -> list[str] | Message:
    language = lexicon.language
    puzzle = solve.Question(question.clues, question.answer)
    solved = solve.solve(lexicon.but(clean=True), puzzle, Bounds(1, time_limit=time_limit), lambda _: None)
    found = {letters_of(word, language, "found") for word in question.found}
    for number, clue in enumerate(solved.clues):
        if isinstance(clue.reason, Message):
            return clue.reason
        # A clue that is typed as its own word has been solved too.
        if {fold(word, language) for word in clue.words}.isdisjoint([*found, fold(clue.scrambled, language)]):
            spelling = solved.answers[0].clue_words[number] if solved.answers else clue.words[0]
            word, lead = upper(fold(spelling, language), language), f"Clue {number + 1}"
            return [f"{lead} starts with {word[0]}.", f"{lead} is {_part(word)}.", f'{lead} is "{spelling}".']
    if question.solution is not None:
        words = parse_solution(question.solution, language, "solution").words
    elif solved.answers:
        words = [fold(word, language) for word in solved.answers[0].words]
    else:
        template = "The clues are all solved[; give <answer> for a hint at the answer]."
        return (
            Message("timed_out" if solved.timed_out else "no_answer", "{cause}", cause=solved.reason)
            if solved.reason
            else Message("finished", template)
        )
    words = [upper(word, language) for word in words]
    longest = max(words, key=len)
    initials = [word[0] + "_" * (len(word) - 1) if len(word) > 1 else "_" for word in words]
    # Even the last level leaves the player something to find.
    last = [word if place == words.index(longest) else initials[place] for place, word in enumerate(words)]
    if len(words) == 1:
        return [
            f"The answer starts with {longest[0]}.",
            f"The answer is {_part(longest, 3)}.",
            f"The answer is {_part(longest)}.",
        ]
    return [
        f"The answer's longest word starts with {longest[0]}.",
        f"The answer is {' '.join(initials)}.",
        f"The answer is {' '.join(last)}.",
    ]


def _part(word: str, share: int = 2) -> str:
    shown = max(len(word) // share, 1)
    return word[:shown] + "_" * (len(word) - shown)
