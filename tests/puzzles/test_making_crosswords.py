"""Crosswords, against rules that are worked out here from the squares alone."""

import random
import re
from dataclasses import asdict
from itertools import permutations
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf import PdfReader

from tests.contract.shared import letters
from wordindex import InputError
from wordindex.core.languages import ENGLISH
from wordindex.data.topics import school_topics


def grid_of(made):
    return {
        tuple(square): letter
        for each in made.words
        for square, letter in zip(each.path, letters(each.word), strict=True)
    }


def runs_of(made):
    """As they are read off the rows and the columns."""
    grid = grid_of(made)
    rows = ["".join(grid.get((row, at), " ") for at in range(1, made.columns + 1)) for row in range(1, made.rows + 1)]
    assert all(map(str.strip, [*rows, *map("".join, zip(*rows, strict=True))]))
    return sorted(re.findall(r"\S{2,}", " ".join([*rows, *map("".join, zip(*rows, strict=True))])))


def is_joined(made):
    reached = set(map(tuple, made.words[0].path))
    for _ in made.words:
        reached.update(*(squares for each in made.words if reached & (squares := set(map(tuple, each.path)))))
    return len(reached) == len(grid_of(made))


def ways_to_fill(made):
    shown, count = {square: letter for square, letter in grid_of(made).items() if list(square) in made.given}, 0
    for order in permutations(letters(each.word) for each in made.words):
        filled = dict(shown)
        count += all(
            len(word) == len(each.path)
            and all(filled.setdefault(tuple(at), letter) == letter for at, letter in zip(each.path, word, strict=True))
            for word, each in zip(order, made.words, strict=True)
        )
    return count


@settings(max_examples=60)
@given(
    words=st.lists(st.text("belo", min_size=2, max_size=4), min_size=2, max_size=6, unique=True),
    difficulty=st.sampled_from(["easy", "medium", "hard"]),
    size=st.sampled_from([None, "4x4", "3x6"]),
)
def test_the_words_are_joined_and_are_the_only_runs_and_fit_in_one_way(bundled, words, difficulty, size):
    result = bundled.make_crossword(words, difficulty=difficulty, size=size, seed=1)
    if not result.puzzles:
        assert size or not any(set(one) & set(other) for one, other in permutations(words, 2))
        return
    [made] = result.puzzles
    assert (runs_of(made), is_joined(made), ways_to_fill(made)) == (sorted(made.called_for()), True, 1)
    assert all(f'"{word}"' in result.notice for word in set(words) - set(made.called_for()))
    assert not size or (made.rows <= int(size[0]) and made.columns <= int(size[2]))
    starts = sorted({tuple(each.path[0]) for each in made.words})
    assert [each.number for each in made.words] == [starts.index(tuple(each.path[0])) + 1 for each in made.words]


def test_fifteen_related_words_make_a_close_grid(bundled):
    lists = [random.Random(1).sample(list(topic.words), 15) for topic in school_topics("en")[::6]]
    made = [bundled.make_crossword(words, seed=1).puzzles[0] for words in lists]
    assert [len(each.words) for each in made] == [15] * len(made)
    assert mean(sum(len(word.path) for word in each.words) - len(grid_of(each)) for each in made) >= 15
    assert mean(len(grid_of(each)) / each.rows / each.columns for each in made) >= 0.38


def test_a_word_that_cannot_cross_is_named_and_one_with_no_clue_is_scrambled(bundled):
    result = bundled.make_crossword(["whale", "zarbel", "sea lion", "mutt"], seed=1)
    clues = {each.word: each.clue for each in result.puzzles[0].words}
    assert (sorted(clues), sorted(clues["zarbel"]) == sorted("ZARBEL"), clues["zarbel"] != "ZARBEL") == (
        ["sea lion", "whale", "zarbel"],
        True,
        True,
    )
    assert [each for each in ('Left "mutt" out', "letters scrambled", '"zarbel"') if each not in result.notice] == []
    assert 'only "cat" and "dog"' in bundled.make_crossword(["cat", "dog"]).reason


def test_an_easier_one_gives_more_letters_but_no_whole_word(bundled):
    made = bundled.make_crossword(topic="farm", difficulty="rising", count=3, seed=1).puzzles
    assert len(made[0].given) > len(made[1].given) > len(made[2].given)
    assert not any(all(square in each.given for square in word.path) for each in made for word in each.words)


def test_hebrew_runs_from_the_right(index_of, tmp_path):
    index = index_of(["אבג"], language="he")
    result = index.make_crossword(["שלום", "מלך", "כלב"], seed=1)
    across = [each for each in result.puzzles[0].words if each.direction == "across"]
    assert {each.path[0][1] - each.path[1][1] for each in across} == {1}
    assert index.sheet(tmp_path / "a.pdf", result).pages == 2


@pytest.mark.parametrize("options", [{"large_print": True}, {"paper": "a5"}, {"book": True, "paper": "6x9"}])
def test_each_is_printed_whole_with_its_clues(bundled, tmp_path, options):
    report = bundled.sheet(tmp_path / "a.pdf", crosswords=4, seed=1, **options)
    assert "could hold" not in (report.notice or "")
    assert sum("Across" in page.extract_text() for page in PdfReader(report.file).pages) >= 2


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (lambda made: made["words"][0].update(word="xxxxx"), "another letter"),
        (lambda made: made["words"][0].update(word="whales"), "does not hold it"),
        (lambda made: made.update(rows=1), "leaves the grid"),
        (lambda made: made["words"].append(made["words"][0]), "run of letters"),
        (lambda made: made["words"][0].update(number=made["words"][1]["number"]), "a number of its own"),
        (lambda made: made.update(given=[[9, 9]]), "no square"),
    ],
)
def test_a_saved_one_that_is_wrong_is_refused(bundled, change, said):
    made = asdict(bundled.make_crossword(["whale", "shark"], seed=1).puzzles[0])
    change(made)
    with pytest.raises(InputError, match=said):
        bundled.sheet(None, {"puzzles": [made]})


def test_a_clue_gives_the_lengths_as_crosswords_do(bundled):
    [made] = bundled.make_crossword(["x-ray", "sea lion", "don't"], seed=1).puzzles
    assert sorted(each.clue_with_lengths(ENGLISH).split()[-1] for each in made.words) == ["(1-3)", "(3,4)", "(4)"]
