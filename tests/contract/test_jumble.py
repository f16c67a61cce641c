import re

import pytest

from tests.contract.shared import cases, in_the_key, letters, made_by, played, printed, rules_in
from wordindex import InputError
from wordindex.puzzles.jumble.options import MakeJumble

CASES = cases(
    MakeJumble,
    [
        {"given": "full moon"},
        {"given": "(the) last straw", "difficulty": None},
        {"clues": 3},
        {"given": "full moon", "clues": 5, "caption": "It was ..."},
        {"caption": "It was ..."},
    ],
)
DOG_DAYS = ["GHUDO:1,2,4", "YADIS:1,2,4,5"]


@CASES
def test_the_contract(index, tmp_path, options):
    rules = rules_in(options)
    for made, alone in made_by(index.make_jumble, options):
        puzzle = {"clues": made.clues, "answer": made.answer, **rules}
        assert index.check_jumble(guess=made.solution, solution=made.solution, **puzzle).reason is None
        assert "given" in options or index.check_jumble(guess=made.solution, **puzzle).reason is None
        solved = index.jumble(limit=1, **puzzle)
        assert [set(map(str.lower, clue.words)) for clue in solved.clues] == [{word} for word in made.clue_words]
        assert [index.check_jumble(guess=each.phrase, **puzzle).reason for each in solved.answers] in ([None], [])
        found = []
        while '"' in (hint := index.hint_jumble(found=found, solution=made.solution, level=3, **puzzle).hint):
            found.append(hint.split('"')[1])
        assert list(map(letters, found)) == list(map(letters, made.clue_words))
        boxed = re.findall(r"\w+", re.sub(r"\(.*?\)|'", "", made.solution))
        assert re.fullmatch(hint.replace("_", "."), f"The answer is {' '.join(boxed).upper()}.")
        text, runs = printed(index, alone, tmp_path)
        clues = [clue.split(":") for clue in made.clues]
        assert [scramble for scramble, _ in clues if scramble not in text] == []
        shown = [",".join(str(at) for at, box in enumerate(run, 1) if box.circled) for run in runs]
        assert sorted(shown[: len(clues)]) == sorted(circles for _, circles in clues)
        assert list(map(len, runs[len(clues) :])) == list(map(len, boxed))
        game, _ = played(index, alone, tmp_path, options)
        assert [row["right"] + row["others"] for row in game["rows"]] == [[letters(word)] for word in made.clue_words]
        assert game["answer"]["right"] == "".join(boxed)
        key = "".join(map(letters, in_the_key(index, alone, tmp_path, options)))
        assert key == letters("".join([*made.clue_words, re.sub('[()"]', "", made.solution)]))


@pytest.mark.parametrize("options", [{}, {"min_frequency": 4}])
def test_a_made_answer_has_only_words_that_the_player_may_use(index, options):
    made = index.make_jumble(count=150, seed=1, **options).puzzles
    words = {word for each in made for word in re.findall(r"[\w']+", re.sub(r'".*?"', "", each.solution))}
    assert len(made) == 150
    assert words & {"again", "care", "time", "line", "out", "way"} == set()
    assert [each.word for each in index.check_word(words, **options).words if not each.valid] == []


@pytest.mark.parametrize("answer", ["(the) 3 4", None])
@pytest.mark.parametrize("guess", ["the dog days", "dog days"])
def test_printed_words_may_be_typed_or_left_out(bundled, guess, answer):
    solution = "the dog days" if answer else "(the) dog days"
    assert bundled.check_jumble(DOG_DAYS, guess, answer=answer, solution=solution).valid


@pytest.mark.parametrize("found", [[], ["glean"]])
def test_a_hint_names_a_word_whose_circles_spell_the_solution(bundled, found):
    hint = bundled.hint_jumble("NAGLE:1,2,3", 3, solution="nag", found=found, level=3).hint
    assert hint in ('Clue 1 is "angle".', 'Clue 1 is "angel".')


def test_a_hint_keeps_the_players_word_if_it_will_do(bundled):
    for word in ("angle", "angel"):
        assert bundled.hint_jumble("NAGLE:1,2,3", 3, solution="nag", found=[word]).hint == "The answer starts with N."


@pytest.mark.parametrize("solution", ["cat days", "days dog"])
def test_a_hint_refuses_a_solution_that_does_not_fit(bundled, solution):
    with pytest.raises(InputError, match="--solution"):
        bundled.hint_jumble(DOG_DAYS, "3,4", solution=solution)


def test_a_hint_takes_the_as_is_that_it_advises(bundled):
    assert "--as-is" in bundled.hint_jumble("ZORD:1,2", 2).reason
    assert bundled.hint_jumble("ZORD:2,3", 2, as_is="ZORD").hint == "The answer starts with O."
