"""Made boards keep their promises, by the brute-force solver."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import brute, strategies
from tests.conftest import run_json
from wordindex import InputError
from wordindex.data import rude_words

SEEDS = st.integers(0, 10**6)
RUDE = {word.lower() for word, heading in rude_words("en").items() if heading == "rude"}


@settings(max_examples=8)
@given(strategies.word_lists("bkouz", 300, 3, 5), st.data(), SEEDS, st.randoms(use_true_random=True))
def test_boards_are_in_range_hide_their_words_and_spell_nothing_rude(setting, words, data, seed, chance):
    index, familiar, rude = setting(words, chance)
    house = {"no_diagonals": data.draw(st.booleans()), "reuse_tiles": data.draw(st.booleans())}
    hidden = chance.choice(sorted(word for word in familiar if len(word) == 3))
    size = data.draw(st.sampled_from(["3x3", "2x4", "1x6", "6x1"]))
    result = index.make_grid(
        size=size, min_words=2, max_words=25, include=[hidden], familiar=9, count=3, seed=seed, **house
    )
    assert len({made.board for made in result.puzzles}) == 3 or "rude" in result.reason
    for made in result.puzzles:
        board = [row.split() for row in made.board.strip("/").split("/")]
        found = brute.grid_words(words, board, **house)
        assert f"{len(board)}x{len(board[0])}" == size
        assert sorted(made.words) == sorted(found)
        assert found & rude <= {hidden[::-1]}  # That lies wholly inside the word that was asked for.
        assert (2 <= made.total == len(found) <= 25, hidden in found, set(made.familiar)) == (
            True,
            True,
            found & familiar,
        )
        assert made.score == index.grid(made.board, **house).score


def test_a_board_spells_no_rude_word_that_the_list_hides_or_lacks(bundled, index_of):
    for index in (bundled, index_of(["sat", "tas", "its", "sit", "tis", "at"])):
        boards = index.make_grid(count=25, seed=1, familiar=0).puzzles
        assert len(boards) == 25
        assert {
            word for made in boards for word in brute.grid_words(RUDE, [row.split() for row in made.board.split("/")])
        } == set()


@pytest.mark.parametrize("word", ["class", "grass", "title", "grape"])
def test_a_rude_word_may_lie_only_inside_a_hidden_word(bundled, word):
    boards = bundled.make_grid(include=[word], count=8, seed=1).puzzles
    assert len(boards) == 8
    for made in boards:
        board = [row.split() for row in made.board.split("/")]
        inside = {rude for rude in RUDE if rude in word or rude in word[::-1]}
        assert brute.grid_words(RUDE, board) == inside
        own = [set(path) for path in brute.grid_paths(word, board)]
        paths = [set(path) for rude in inside for path in brute.grid_paths(rude, board)]
        assert any(all(path <= cells for path in paths) for cells in own)


def test_an_easier_board_has_a_larger_share_of_short_young_words(bundled):
    def share(made):
        return sum(len(word) < 5 and bundled.lookup(word).age <= 8 for word in made.familiar) / len(made.familiar)

    boards = bundled.make_grid(difficulty="rising", count=6, seed=1).puzzles
    assert [made.difficulty for made in boards] == ["easy", "easy", "medium", "medium", "hard", "hard"]
    shares = list(map(share, boards))
    assert min(shares[:2]) >= 0.55 > max(shares[2:4])
    assert min(shares[2:4]) >= 0.38 > max(shares[4:])


def test_a_board_has_clues_for_its_hidden_words_and_targets_from_its_known_ones(bundled):
    [made] = bundled.make_grid(include=["whale"], age=8, seed=1).puzzles
    assert made.clues == [bundled.lookup("whale").clue]
    known = bundled.check_grid(made.board, made.familiar).score
    assert made.targets == [round(known * share) for share in (0.15, 0.3, 0.5)]


def test_a_rich_board_a_qu_tile_and_a_blank(bundled):
    assert bundled.make_grid(min_words=400, seed=1).puzzles[0].total >= 400
    [made] = bundled.make_grid(include=["quiz"], blanks=1, scoring="letters", seed=1).puzzles
    tiles = made.board.replace("/", " ").split()
    assert ("qu" in tiles, "q" in tiles, tiles.count("?"), made.included) == (True, False, 1, ["quiz"])
    assert made.score == bundled.grid(made.board, scoring="letters").score


@pytest.mark.parametrize(
    ("request_", "said"),
    [
        ("--min-words 9000", "lower --min-words"),
        ("--size 2x2 --include puzzle", "--size"),
        ("--include zorp", "not in the list"),
    ],
)
def test_an_impossible_request_names_what_to_loosen(bundled, request_, said):
    result = run_json("make", "grid", *request_.split(), "--seed", 1, "--db", bundled.path)
    assert (result["puzzles"], result["timed_out"]) == ([], False)
    assert said in result["reason"]


@pytest.mark.parametrize("options", [{"size": "big"}, {"size": "99x99"}, {"min_words": 9, "max_words": 2}])
def test_bad_requests(bundled, options):
    with pytest.raises(InputError):
        bundled.make_grid(**options)
