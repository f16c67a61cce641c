import pytest

from tests.cli.test_cli import at_a_terminal
from tests.conftest import run
from wordindex import WordIndex, data
from wordindex.lexicon.clues import clue_for
from wordindex.lexicon.everyday import own_line
from wordindex.lexicon.meanings import Definition, define


def asked(index, question, word, **choice):
    with index._index.words(choice) as lexicon:
        return question(lexicon, word)


def texts(index, word, **choice):
    return [each.text for each in asked(index, define, word, **choice).definitions]


def meaning(word):
    return own_line(word).meaning.replace("___", word)


@pytest.mark.parametrize(
    ("typed", "headword"),
    [
        *((word, word) for word in "whale me the because polish".split()),
        *{"does": "do", "doing": "do", "went": "go", "mice": "mouse", "geese": "goose", "ads": "ad"}.items(),
        *{"hoped": "hope", "hopped": "hop", "happiest": "happy", "CITIES": "city", "ME": "me", "café": "cafe"}.items(),
    ],
)
def test_the_book_leads_for_words_and_their_forms_in_any_english_list(index_of, typed, headword):
    first = index_of(["cat"]).define(typed).definitions[0]
    assert first.word == headword
    assert first.text == meaning(headword)
    assert first.source == "wordindex"


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("gun", "weapon"),
        ("beer", "alcoholic"),
        ("dies", "life"),
        ("dictator", "ruler"),
        ("poker", "card"),
        ("Polish", "Poland"),
        ("paris", "France"),
        ("ice cream", "dessert"),
    ],
)
def test_wordnet_leads_with_the_everyday_sense_of_what_the_book_lacks(bundled, typed, said):
    first = bundled.define(typed).definitions[0]
    assert said in first.text
    assert first.source == "WordNet"


def test_wordnet_follows_the_book_for_a_form_too(bundled):
    assert "a public promotion of some product or service" in texts(bundled, "ads")


@pytest.mark.parametrize("form", ["trained", "rang"])
def test_a_verbs_form_does_not_lead_with_the_noun(bundled, form):
    assert bundled.define(form).definitions[0].part != "noun"


@pytest.mark.parametrize(("word", "namesake"), [("me", "New England"), ("oh", "state"), ("ho", "element")])
def test_a_lower_case_word_is_not_answered_with_its_namesake(bundled, word, namesake):
    assert namesake not in " ".join(texts(bundled, word))


@pytest.mark.parametrize("typed", ["break a leg", "Break a leg!", "breakaleg"])
def test_an_idiom_has_a_meaning(bundled, typed):
    assert "good luck" in texts(bundled, typed)[0]


@pytest.mark.parametrize(
    ("word", "said"),
    [
        ("scarf", "masturbate"),
        ("come", "spermatozoa"),
        ("dog", "unattractive"),
        ("dogs", "unattractive"),
        ("fairy", "homosexual"),
        ("tool", "controlled by others"),
        ("pansy", "homosexual"),
        ("cow", "unpleasant woman"),
        ("ape", "person who resembles"),
        ("screw", "intercourse"),
        ("frog", "French"),
        ("taco", "slur"),
    ],
)
def test_offensive_senses_come_last_and_clean_drops_them(bundled, word, said):
    every, clean = texts(bundled, word), texts(bundled, word, clean=True)
    assert said not in " ".join(clean)
    assert said in " ".join(every[len(clean) :])
    assert every[: len(clean)] == clean


def test_the_reason_says_when_clean_leaves_nothing(bundled):
    assert "--clean leaves out" in asked(bundled, define, "idiot", clean=True).reason


def test_clean_leaves_the_users_own_definitions_alone(index_of):
    index = index_of("idiot: a stupid person\ncat: a pet\n")
    assert texts(index, "idiot", clean=True) == ["a stupid person"]


def test_every_labelled_sense_is_under_a_heading_that_is_read():
    assert {heading for heading, _ in data.lines_under_headings(data.SENSES)} == {"everyday", "sexual", "insulting"}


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
    assert own == Definition("cat", "noun", "our mascot", "class")
    assert other.source == "wordindex"
    assert index.define("zorp").definitions[0].text == "a made-up thing"
    index.remove_list("class")
    assert "not in the list" in index.define("zorp").reason


def test_a_language_with_no_book_has_only_its_lists_definitions(index_of):
    index = index_of("gatto: un animale\npane: un cibo\ncane\n", language="it")
    assert [each.text for each in index.define("pane").definitions] == ["un cibo"]
    assert run("define", "cane", "--db", index.path).returncode == 1


def test_on_a_terminal_lookup_leads_with_the_meaning(bundled):
    lines = at_a_terminal("lookup", "ferret", "--db", bundled.path, NO_COLOR="1").splitlines()
    assert meaning("ferret") in lines[2]
    assert lines[-1].startswith("Keys")


@pytest.mark.parametrize(
    ("spelling", "headword", "sign"),
    [
        ("whale", "whale", ""),
        ("WHALE", "whale", ""),
        ("mice", "mice", ""),
        ("cats", "cat", " (more than one)"),
        ("doormen", "doorman", " (more than one)"),
        ("jumps", "jump", " (ends in -s)"),
        ("jumped", "jump", " (ends in -ed)"),
        ("tallest", "tall", " (ends in -est)"),
        ("mopped", "mop", " (add -ed)"),
    ],
)
def test_a_clue_is_the_books_meaning_with_a_sign_of_the_form(bundled, spelling, headword, sign):
    assert asked(bundled, clue_for, spelling) == meaning(headword) + sign


@pytest.mark.parametrize("spelling", ["gun", "Bill", "we're", "ice cream", "zorp"])
def test_what_the_book_lacks_has_no_clue(bundled, spelling):
    assert asked(bundled, clue_for, spelling) is None


def test_an_idioms_clue_is_its_meaning(bundled):
    assert "good luck" in asked(bundled, clue_for, "break a leg")


@pytest.mark.parametrize(
    ("word", "definition", "spelling", "clue"),
    [
        ("cat", "our mascot", "cat", "our mascot"),
        ("cat", "our mascot", "cats", "our mascot (more than one)"),
        ("cat", "Cats catch mice; a cat purrs", "cat", "___ catch mice; a ___ purrs"),
        ("mouse", "one of three blind mice", "mouse", "one of three blind ___"),
        ("zorpe", "zorping is what zorpers do", "zorpe", "___ is what ___ do"),
        ("ice cream", "ice-creams are cold", "ice cream", "___ are cold"),
        ("whale", "whales", "whale", meaning("whale")),
    ],
)
def test_the_users_definition_is_the_clue_with_the_word_blanked(index_of, word, definition, spelling, clue):
    index = index_of(f"word\tdefinition\n{word}\t{definition}\n")
    assert asked(index, clue_for, spelling) == clue


def test_a_language_with_no_book_has_only_its_lists_clues(index_of):
    index = index_of("gatto: un gatto adulto che miagola\ncane: un animale\npane\n", language="it")
    assert asked(index, clue_for, "gatto") == "un ___ adulto che miagola"
    assert asked(index, clue_for, "pane") is None


def test_a_meaning_that_is_shown_has_no_blank(bundled):
    assert bundled.define("does").definitions[0].text == 'to carry out a job: "do your homework"'
