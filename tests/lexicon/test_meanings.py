import pytest

from tests.cli.test_cli import at_a_terminal
from tests.conftest import run
from wordindex import WordIndex


@pytest.mark.parametrize(
    ("typed", "word", "part", "said"),
    [
        ("geese", "goose", "noun", "birds"),
        ("ferret", "ferret", "noun", "mammal"),
        ("CITIES", "city", "noun", "urban"),
        ("hoped", "hope", "verb", "wish"),
        ("hopped", "hop", "verb", "jump"),
        ("happiest", "happy", "adjective", "joy"),
        ("Polish", "Polish", "noun", "language"),
        ("ice cream", "ice cream", "noun", "dessert"),
    ],
)
def test_wordnet_defines_words_and_their_forms_for_any_english_list(index_of, typed, word, part, said):
    first = index_of(["cat"]).define(typed).definitions[0]
    assert (first.word, first.part, first.source, said in first.text) == (word, part, "WordNet", True)


@pytest.mark.parametrize(
    "content",
    [
        "CAT (n.) our mascot\nZORP a made-up thing\n",
        "cat: (n.) our mascot\nzorp: a made-up thing\n",
        "word,pos,definition\ncat,noun,our mascot\nzorp,,a made-up thing\n",
        "cat\tn. our mascot\nzorp\ta made-up thing\n",
        '{"cat": "(noun) our mascot", "zorp": "a made-up thing"}',
    ],
)
def test_a_lists_own_definitions_come_first_and_go_with_it(index_of, write, content):
    index = index_of(["cat", "cats"])
    WordIndex.build(write(content), index.path, list="class")
    WordIndex.build(write(["cat", "cats"]), index.path)
    own, other, *_ = index.lookup("cats").definitions
    assert (own.word, own.part, own.text, own.source, other.source) == ("cat", "noun", "our mascot", "class", "WordNet")
    assert index.define("zorp").definitions[0].text == "a made-up thing"
    index.remove_list("class")
    assert "not in the list" in index.define("zorp").reason


def test_another_language_has_only_its_lists_definitions(index_of):
    index = index_of("chat: un animal\npain: un aliment\nchien\n", language="fr")
    assert [each.text for each in index.define("pain").definitions] == ["un aliment"]
    assert run("define", "chien", "--db", index.path).returncode == 1


def test_on_a_terminal_lookup_leads_with_the_meaning(bundled):
    lines = at_a_terminal("lookup", "ferret", "--db", bundled.path, NO_COLOR="1").splitlines()
    assert ("mammal" in lines[2], lines[-1].startswith("Keys")) == (True, True)
