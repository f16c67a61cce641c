import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import brute, strategies
from tests.conftest import run
from wordindex import InputError

ALPHABET = "abes"


def fitting(words, rows):
    return [
        word
        for word in words
        if all(len(word) == len(guess) and brute.wordle_colours(guess, word) == colours for guess, colours in rows)
    ]


@settings(max_examples=4)
@given(strategies.word_lists(ALPHABET, 500, 3, 5), st.randoms(use_true_random=True))
def test_the_rows_of_a_game_leave_the_words_that_would_have_coloured_them_so(index_of, words, chance):
    index = index_of(words)
    for answer in chance.choices(words, k=80):
        guesses = ["".join(chance.choices(ALPHABET + "t", k=len(answer))) for _ in range(chance.randint(1, 3))]
        rows = [(guess, brute.wordle_colours(guess, answer)) for guess in guesses]
        pattern = chance.choice([None, "*", "?*", f"*{answer[-1]}"])
        expected = [word for word in fitting(words, rows) if word.endswith((pattern or "").strip("?*"))]
        assert sorted(index.match(pattern, guess=map(":".join, rows)).words) == expected


@settings(max_examples=2)
@given(strategies.word_lists(ALPHABET, 500, 4, 4), st.randoms(use_true_random=True))
def test_rows_coloured_at_random_are_refused_only_if_no_word_could_fit(index_of, words, chance):
    index = index_of(words)
    for _ in range(150):
        rows = [
            ("".join(chance.choices(ALPHABET, k=4)), "".join(chance.choices("gy.", k=4)))
            for _ in range(chance.randint(1, 2))
        ]
        try:
            found = index.match(guess=map(":".join, rows)).words
        except InputError:
            found = []
        assert sorted(found) == fitting(words, rows)


@pytest.mark.parametrize("row", ["speed:..y.y", "SPEED:BBYBY", "speed: x-y-y", "speed:⬛️⬜🟨⬛🟨", "spéed:..y.y"])
def test_one_yellow_and_one_grey_mean_exactly_one(index_of, row):
    index = index_of(["abide", "elder", "diver", "dread", "media", "hedge"])
    assert sorted(index.match(guess=row).words) == ["abide", "media"]


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        (["speed"], "has no colours"),
        (["speed:..y"], "5 letters but 3 colours"),
        (["speed:..r.."], '"r" in .* is no colour'),
        (["sp3ed:....."], "not a letter"),
        (["speed:...y."], "grey E before a yellow one"),
        (["speed:.....", "cat:..."], "differ in length"),
        (["cat:..."] * 51, "the limit is 50"),
    ],
)
def test_a_bad_row_is_refused_with_its_fault(index_of, rows, message):
    with pytest.raises(InputError, match=message) as caught:
        index_of(["cat"]).match(guess=rows)
    assert caught.value.field == "guess"


def test_rows_that_no_word_fits_have_a_reason(index_of):
    index = index_of(["cat", "cot", "Ann"])
    assert index.match(guess=["cat:g..", "cot:..."]).reason == "No word fits those guesses; check each tile's colour."
    assert index.match("d??", guess="cat:g.g").reason.startswith('No word fits both "d??" and those guesses')
    assert "--names" in index.match(guess="ann:ggg").reason


def test_the_command_needs_a_pattern_or_a_guess(index_of):
    db = index_of(["cat", "cot", "dog"]).path
    assert run("match", "--guess", "cut:g.g", "--guess", "bad:...", "--db", db).stdout == "cot\n"
    refused = run("match", "--db", db)
    assert (refused.returncode, refused.stderr) == (
        2,
        "Error: Give a pattern, such as c?t, a row in --guess or the letters of a --bee.\n",
    )
