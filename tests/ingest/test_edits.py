import sqlite3
from contextlib import closing

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import brute, strategies
from tests.conftest import run, run_json
from wordindex import InputError, WordIndex

LIST = ["cat", "cot", "cog", "dog", "cotton", "Paris", "viii"]


def solvers_offering(index, word):
    answers = {
        "ladder": index.ladder("cat", word).ladders,
        "neighbours": word in index.neighbours("cat").words,
        "anagram": [word] in index.anagram(word[::-1]).anagrams,
        "rack": [word] in index.anagram(f"{word}z", partial=True).anagrams,
        "grid": word in [found.word for found in index.grid(f"{word}.").words],
        "match": word in index.match("???").words,
        "jumble": word in index.jumble([word[::-1]]).clues[0].words,
    }
    return sum(map(bool, answers.values()))


def test_edits_reach_every_solver_at_once_and_survive_ingests(index_of, write):
    index = index_of(LIST)
    assert (solvers_offering(index, "qat"), solvers_offering(index, "cot")) == (0, 7)
    with WordIndex.open(index.path) as other:
        other.add_words(["QAT"])
        other.add_stopwords(["cot"])
        other.remove_words(["dog"])
    for lists, append in ([], False), ([LIST], False), ([["emu"]], True), ([["cat"], LIST], False):
        for words in lists:
            WordIndex.build(write(words), index.path, append=append)
        assert (solvers_offering(index, "qat"), solvers_offering(index, "cot")) == (7, 0)
        assert index.match("cotton").words == ["cotton"]
        assert "you removed it" in index.match("dog").reason


@settings(max_examples=6)
@given(strategies.word_lists("abc", 25, 2, 3), st.randoms(use_true_random=True))
def test_any_run_of_edits_agrees_with_two_sets(index_of, write, words, chance):
    listed = chance.sample(words, len(words) // 2)
    index, present, stopped = index_of(listed), set(listed), set()
    steps = [
        (index.add_words, present.update),
        (index.remove_words, present.difference_update),
        (index.add_stopwords, stopped.update),
        (index.remove_stopwords, stopped.difference_update),
        (lambda _: WordIndex.build(write(listed), index.path, default_stopwords=False), len),
    ]
    for _ in range(20):
        chosen = chance.sample(words, 3)
        for change in chance.choice(steps):
            change(chosen)
        playable = sorted(present - stopped)
        assert (
            index.words()
            == sorted(word for [word] in index.anagram("aaabbbccc", partial=True, all=True).anagrams)
            == playable
        )
        for word in playable:
            assert sorted(index.neighbours(word).words) == [other for other in playable if brute.one_move(word, other)]


def test_a_lifted_stopword_stays_lifted(index_of, write):
    index = index_of([*LIST, "xiv"], default_stopwords=True)
    index.remove_stopwords(["VIII"])
    index.add_words(["xiv", "Paris"])
    WordIndex.build(write([*LIST, "xiv"]), index.path)
    assert {"viii", "xiv", "Paris"} <= set(index.words())
    assert index.stopwords(removed=True) == ["viii", "xiv"]


def test_the_users_own_stopword_outweighs_their_word(index_of):
    index = index_of(LIST)
    index.add_stopwords(["qat"])
    assert "stays hidden" in index.add_words(["qat"]).notices[0]
    assert "qat" not in index.words()


def test_a_stopword_hides_the_spelling_that_it_means(index_of):
    index = index_of(["cote", "côte", "café", "shell"], language="fr")
    index.add_stopwords(["COTE", "cafe", "she'll"])
    assert index.words() == ["côte", "shell"]


def test_a_stop_file_goes_with_its_list(index_of, write):
    index = index_of(LIST, stopwords=write("COT\r\ncog\r\n"))
    WordIndex.build(write(["emu"]), index.path, append=True)
    assert index.words() == ["cat", "cotton", "dog", "emu", "viii"]
    assert len(index.info().sources) == 2
    assert "give -s again" in WordIndex.build(write(LIST), index.path).notices[0]
    assert index.words() == ["cat", "cog", "cot", "cotton", "dog"]


def test_edits_are_refolded_when_the_language_changes(index_of, write):
    index = index_of(LIST)
    index.add_words(["año"])
    WordIndex.build(write(["ano"]), index.path, language="es")
    assert index.anagram("oña").anagrams == [["año"]]


def test_one_bad_word_changes_nothing(index_of):
    index = index_of(LIST)
    with pytest.raises(InputError, match="not a letter"):
        index.add_words(["qat", "'); DROP TABLE words; --"])
    assert index.words(own=True) == []


def test_taking_back_a_word_leaves_no_keys(index_of):
    index = index_of(LIST)
    index.add_words(["qat"])
    assert index.remove_words(["qat", "emu"]).unchanged == ["emu"]
    with closing(sqlite3.connect(index.path)) as db:
        assert "'qat'" not in "".join(db.iterdump())


def test_edits_go_out_to_plain_files_and_back(index_of, write):
    first, second = index_of(LIST).path, index_of(LIST).path
    run("words", "add", "Zork", "ice cream", "qat", "naïve", "--db", first)
    run("stopwords", "add", "cot", "--db", first)
    run("words", "add", "--file", write(run("words", "list", "--own", "--db", first).stdout), "--db", second)
    run("stopwords", "add", "-", "--db", second, input=run("stopwords", "list", "--own", "--db", first).stdout)
    assert run_json("words", "list", "--db", second)["words"] == [
        "cat",
        "cog",
        "cotton",
        "dog",
        "ice cream",
        "naïve",
        "qat",
        "viii",
        "Zork",
    ]
