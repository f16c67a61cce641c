import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import brute, strategies
from tests.conftest import run, run_json
from wordindex import InputError, WordIndex


@pytest.fixture
def add(write, tmp_path):
    db = tmp_path / "lists.db"

    def ingest(content, name=None, file=None, **options):
        return WordIndex.build(write(content, file), db, list=name, default_stopwords=False, **options)

    ingest(["the", "cat", "dog", "emu", "zyzzyva"], file="big.txt")
    with WordIndex.open(db) as ingest.index:
        yield ingest


def sizes(index):
    return {each.name: each.words for each in index.lists().lists}


@settings(max_examples=5)
@given(st.lists(strategies.word_lists("aet", 25, 1, 4), min_size=4, max_size=4), st.randoms(use_true_random=True))
def test_overlapping_lists_agree_with_brute_force(write, drawn, chance):
    db = write("").with_suffix(".db")
    lists = dict(zip("abc", drawn, strict=False))
    for name, words in [*lists.items(), ("b", drawn[3])]:
        WordIndex.build(write(words), db, list=name, default_stopwords=False)
    lists["b"] = drawn[3]
    with WordIndex.open(db) as index:
        difference = index.diff_lists("a", "b")
        assert difference.only_first == sorted(set(lists["a"]) - set(lists["b"]))
        assert difference.only_second == sorted(set(lists["b"]) - set(lists["a"]))
        for chosen in (["a"], ["b", "c"], [], "remove a"):
            if chosen == "remove a":
                index.remove_list("a")
                del lists["a"]
                chosen = []
            assert sizes(index) == {name: len(words) for name, words in lists.items()}
            words = sorted({word for name in chosen or lists for word in lists[name]})
            assert index.words(list=chosen) == sorted(index.match("*", list=chosen).words) == words
            assert sorted(map(sorted, index.anagram("aaet", all=True, list=chosen).anagrams)) == brute.anagrams(
                words, "aaet"
            )
            assert {found.word for found in index.grid("ae/ta", min_length=1, list=chosen).words} == brute.grid_words(
                words, ["ae", "ta"]
            )
            start, end = chance.choices(words, k=2)
            assert sorted(index.ladder(start, end, add_remove=True, all=True, list=chosen).ladders) == brute.ladders(
                words, start, end, True
            )
            assert sorted(index.neighbours(start, list=chosen).words) == [
                word for word in words if brute.one_move(start, word)
            ]
            clue = max(words, key=len)
            answers = index.jumble([f"{clue}:1,2"], [1, 1], all=True, list=chosen).answers
            assert sorted(answer.words for answer in answers) == brute.jumble_answers(words, [(clue, [1, 2])], [1, 1])
            assert index.lookup(start).lists == [name for name in lists if start in lists[name]]


def test_a_lists_scores_order_that_list_alone(add):
    add("zyzzyva,900\nthe,2\n", append=True, file="scored.csv")
    assert add.index.match("*").words == ["the", "dog", "cat", "emu", "zyzzyva"]
    assert add.index.match("*", list="scored").words == ["zyzzyva", "the"]
    assert add.index.match("*", list="big", min_frequency=4).words == ["the", "dog", "cat"]


def test_a_scored_list_keeps_its_order_when_a_small_one_joins_it(add):
    add("emu,9\ncat,5\nthe,1\n")
    add(["the", "dog"], "class")
    assert [word for word in add.index.match("*").words if word != "dog"] == ["emu", "cat", "the"]
    assert add.index.match("*", list="class").words == ["the", "dog"]


def test_a_word_that_another_list_has_is_no_duplicate(add):
    [source] = add(["cat", "dog", "qat"], append=True, file="class.txt").sources
    assert (source.list, source.indexed, add.index.words(list="CLASS")) == ("class", 3, ["cat", "dog", "qat"])


def test_a_plain_ingest_replaces_only_the_lists_without_a_name(add):
    add(["qat"], "class")
    add(["cog"], append=True, file="extra.txt")
    add(["cot"], file="class.txt")
    assert sizes(add.index) == {"class": 1, "class-2": 1}
    add(["zax"], "class", append=True)
    assert add.index.words(list="class") == ["qat", "zax"]
    with pytest.raises(InputError, match="would keep class"):
        add(["año"], language="es")


def test_the_first_named_list_brings_the_bundled_one_to_the_default_index(write, tmp_path, monkeypatch):
    monkeypatch.setattr("wordindex.data.ENGLISH_WORDS", write(["cat", "dog"]))  # Its size is not the point.
    monkeypatch.delenv("WORDINDEX_DB")
    for name in ("HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    run("ingest", write(["zorp"]), "--list", "class")
    assert [each["name"] for each in run_json("lists")["lists"]] == ["bundled", "class"]
    assert run("lists", "remove", "class").returncode == 0
    assert run_json("match", "??? ?????")["words"]
    assert run("lookup", "zorp").returncode == 1


@pytest.mark.parametrize("content", ["emu,1.125\ncat,12000\n-ing,0.5\ndog,\n", "rank,word\n1,cat\n2,emu\n3,-ing\n"])
def test_a_list_goes_out_with_its_scores_and_comes_back(add, content):
    add(content, "mine")
    exported = run("words", "list", "--list", "mine", "--scores", "--db", add.index.path).stdout
    assert "\n'-ing," in exported
    add(exported, "copy")
    assert add.index.scores(list="copy") == add.index.scores(list="mine")
    assert add.index.match("*", list="copy").words[:3] == ["cat", "emu", "-ing"]


def test_the_reasons_name_the_lists(add):
    add(["qat"], "class")
    assert add.index.match("cat", list="class").reason == '"cat" is not in the list class; change --list.'
    with pytest.raises(InputError, match="the index has big and class"):
        add.index.match("cat", list="clas")
    with pytest.raises(InputError, match="cannot name a list"):
        add(["cat"], " ")


def test_the_users_own_words_count_as_familiar(index_of):
    index = index_of(["cat", "cax", "cox", "box"])
    index.add_words(["cax", "qat"])
    assert index.match("?a?", min_frequency=4.5).words == ["cat", "cax", "qat"]
    assert index.ladder("qat", "cax", min_frequency=4.5).ladders == [["qat", "cat", "cax"]]


def test_a_name_and_a_word_are_edited_apart(index_of, write):
    words = ["will", "Will", "Grey", "us", "US", "cat"]
    index = index_of(words)
    index.remove_words(["Will", "US"])
    index.add_words(["grey"])
    for _ in range(2):
        assert (index.words(), index.words(names=True)) == (
            ["cat", "grey", "us", "will"],
            ["cat", "Grey", "grey", "us", "will"],
        )
        WordIndex.build(write(words), index.path, default_stopwords=False)
    WordIndex.build(write(["will", "cat"]), index.path)
    assert "will" in index.words()


def test_an_added_phrase_is_an_anagram_once(index_of):
    index = index_of(["ice", "cream", "a"])
    index.add_words(["ice cream"])
    for ranked in (True, False):
        assert index.anagram("icecream", all=True, ranked=ranked).anagrams == [["ice cream"]]
        assert list(map(sorted, index.anagram("aicecream", all=True, ranked=ranked).anagrams)) == [["a", "ice cream"]]
