"""A hint for the first clue that the player has not solved or, after the last, for the answer."""

from collections.abc import Sequence

from wordindex.core.arguments import with_defaults
from wordindex.core.clock import Check, Clock
from wordindex.core.errors import InputError, OutOfTime
from wordindex.core.languages import ENGLISH, Language
from wordindex.core.letters import fold, letters_of, sorted_key, upper
from wordindex.core.messages import Message
from wordindex.lexicon.decency import Decency
from wordindex.lexicon.lexicon import Lexicon
from wordindex.lexicon.saying import say
from wordindex.puzzles.jumble.answers import boxed_words, fills, parse_solution
from wordindex.puzzles.jumble.notation import parse_answer, parse_clues
from wordindex.puzzles.jumble.options import HintJumble, SolveJumble
from wordindex.puzzles.jumble.readings import pooled, unscramble
from wordindex.puzzles.jumble.rules import CircledClue
from wordindex.puzzles.jumble.solve import solve
from wordindex.solving.checking import Hint, hint_at


def hint(lexicon: Lexicon, typed: Sequence[str], answer: str | None, options: HintJumble, clock: Clock) -> Hint:
    try:
        return hint_at(options["level"], _hints(lexicon, typed, answer, options, clock))
    except OutOfTime:
        return hint_at(options["level"], clock.ran_out())


def _hints(
    lexicon: Lexicon, typed: Sequence[str], answer: str | None, options: HintJumble, clock: Clock
) -> list[str] | Message:
    language = lexicon.language
    clues = parse_clues(typed, options["as_is"], language)
    found = {letters_of(word, language, "found") for word in options["found"]}
    words = None if options["solution"] is None else _solution(lexicon, options["solution"], answer, clues)
    question = typed, None if words else answer, with_defaults(SolveJumble, options, {"limit": 1}), clock
    solved = solve(lexicon.but(age=options["age"]), *question, lambda _: None)
    if options["age"] and (
        solved.reason or any(clue.reason for clue in solved.clues)
    ):  # The puzzle is for older readers.
        solved = solve(lexicon, *question, lambda _: None)
    if unsolved := next((clue.reason for clue in solved.clues if isinstance(clue.reason, Message)), None):
        return unsolved
    if words:
        clue_words = _clue_words(lexicon, clues, "".join(words), found, clock.check)
    else:
        clue_words = solved.answers[0].clue_words if solved.answers else [clue.words[0] for clue in solved.clues]
    for number, (clue, result, spelling) in enumerate(zip(clues, solved.clues, clue_words, strict=True), 1):
        # Only the setter's answer shows that one of a clue's words is wrong.
        right = {fold(word, language) for word in ([spelling] if words else result.words)}
        if right.isdisjoint([*found, clue.letters]):  # A clue that is typed as its own word is solved too.
            return _clue_hints(f"Clue {number}", spelling, lexicon)
    if words or solved.answers:
        return answer_hints(words or solved.answers[0].words, lexicon)
    if solved.reason:
        return Message("timed_out" if solved.timed_out else "no_answer", "{cause}", cause=solved.reason)
    return Message("finished", "The clues are all solved[; give <answer> for a hint at the answer].")


def _solution(lexicon: Lexicon, solution: str, answer: str | None, clues: list[CircledClue]) -> list[str]:
    circles = sum(len(clue.circled) for clue in clues)
    layout = [] if answer is None else parse_answer(answer, circles, lexicon.language)
    words = boxed_words(parse_solution(solution, lexicon.language, "solution"), layout)
    if layout and not fills(words, layout):
        raise InputError.of("bad_phrase", "<solution> does not fit the answer's boxes; change one.", "solution")
    return words


def _clue_words(
    lexicon: Lexicon, clues: list[CircledClue], letters: str, found: set[str], check: Check
) -> Sequence[str]:
    """A word for each clue, whose circles spell these letters. The player's own are kept where they can be."""

    def reading(chosen: list[CircledClue]) -> Sequence[str] | None:
        pools = pooled(chosen, [unscramble(clue, lexicon)[1] for clue in chosen], check)
        return pools[sorted_key(letters)].words if sorted_key(letters) in pools else None

    if not (words := reading(clues)):
        raise InputError.of("bad_phrase", "The circled letters cannot spell <solution>; check both.", "solution")
    for place, clue in enumerate(clues):
        own = {entry.letters for entry in lexicon.anagrams(clue.letters)} & {*found, clue.letters}
        for word in [] if clue.as_is else sorted(own):
            fixed = [*clues[:place], CircledClue(word, word, clue.circled, as_is=True), *clues[place + 1 :]]
            if kept := reading(fixed):
                clues, words = fixed, kept
                break
    return words


def _clue_hints(subject: str, spelling: str, lexicon: Lexicon) -> list[str]:
    word = fold(spelling, lexicon.language)
    first = upper(word[0], lexicon.language)
    return [f"{subject} starts with {first}.", f"{subject} is {_part(word, lexicon)}.", f'{subject} is "{spelling}".']


def answer_hints(spellings: list[str], lexicon: Lexicon, spoken: Language = ENGLISH) -> list[str]:
    words = [upper(fold(spelling, lexicon.language), lexicon.language) for spelling in spellings]
    longest = max(words, key=len)
    initials = [word[0] + "_" * (len(word) - 1) if len(word) > 1 else "_" for word in words]
    # Even the last level leaves the player something to find.
    last = [word if place == words.index(longest) else initials[place] for place, word in enumerate(words)]
    if len(words) == 1:
        word = fold(spellings[0], lexicon.language)
        first = say(spoken, "The answer starts with {letter}.", letter=longest[0])
        parts = [_part(word, lexicon, 3), _part(word, lexicon)]
    else:
        first = say(spoken, "The answer's longest word starts with {letter}.", letter=longest[0])
        parts = [" ".join(initials), " ".join(last)]
    return [first, *(say(spoken, "The answer is {letters}.", letters=part) for part in parts)]


def _part(word: str, lexicon: Lexicon, share: int = 2) -> str:
    start = lexicon.kept(Decency).start_of(word, max(len(word) // share, 1))
    return upper(start, lexicon.language).ljust(len(word), "_")
