"""Lists as teachers keep them."""

import json

import pytest

from wordindex import InputError, WordIndex

RUSSIAN = "молоко собака кошка лошадь земля небо зима лето дорога птица".split()
WEEKS = [{"id": "week-1", "words": ["soon", "cool"]}, {"id": "week-2", "words": ["book", "look"]}]
WEEKS_OF_RECORDS = [week | {"words": [{"word": word, "length": 4} for word in week["words"]]} for week in WEEKS]
CARDS = 'word, sentence\nbeach,\nfeed,\nfly, "Birds fly south."\nhunt, "Owls hunt at night."\n'


@pytest.fixture
def words_of(write, tmp_path):
    def read(content, name=None, **options):
        report = WordIndex.build(write(content, name), tmp_path / "words.db", default_stopwords=False, **options)
        with WordIndex.open(report.db) as index:
            return sorted(index.words(names=True))

    return read


@pytest.mark.parametrize(
    ("content", "language", "words"),
    [
        ("cat\ncolor/colour\ndog\ngray/grey\nfish\n", "en", "cat color colour dog fish gray grey"),
        ("color/colour\ntruck / lorry\ngray/grey\n", "en", "color colour gray grey lorry truck"),
        ("word,week\ngray/grey,1\ncat,2\n", "en", "cat gray grey"),
        ('["gray/grey", "plow, plough", "cat*"]', "en", "cat gray grey plough plow"),
        (
            "1. otter\n2. badger •\n3. plow, plough\n4. weasel**\n5. stoat\n",
            "en",
            "badger otter plough plow stoat weasel",
        ),
        ("ox*\nbow¹\ncat ✓\nhen (2) *\nsh**\n", "en", "bow cat hen ox"),
        ("amigo/a\nniño/-a\ncasa\nmesa\nsol\n", "es", "amigo casa mesa niño sol"),
        ("der Hund\ndie Katze, -n\ndas Pferd\ndie Bank(1)\n", "de", "Bank Hund Katze Pferd"),
        ("der Hund, -e\ndie Katze, -n\ndas Haus, ¨-er\n", "de", "Haus Hund Katze"),
        ("der Hund - dog\ndie Katze - cat\nlaufen - to run\n", "de", "Hund Katze laufen"),
        ("le chat\nl’eau\nune maison\nmanger\n", "fr", "chat eau maison manger"),
        ("il gatto\nun'amica\ngli occhi\n", "it", "amica gatto occhi"),
        ("ο σκύλος\nη γάτα\nτο σπίτι\n", "el", "γάτα σκύλος σπίτι"),
        ("a cat\nan owl\nto run\nred\n", "en", "cat owl red run"),
        ("answer,what you say to a question\ncat,a pet that purrs\n", "en", "answer cat"),
    ],
)
def test_an_entry_gives_its_words(words_of, content, language, words):
    assert words_of(content, language=language) == words.split()


@pytest.mark.parametrize(
    "phrases",
    [
        ["a piece of cake", "the last straw", "the pits"],
        ["easy come, easy go", "ready, steady, go", "well, well"],
        ["cat", "dog", "the end"],
    ],
)
def test_a_list_of_phrases_keeps_its_own(words_of, phrases):
    assert words_of(json.dumps(phrases)) == phrases


def test_articles_are_kept_on_request(words_of):
    assert words_of("the end\nthe pits\n", format="lines") == ["the end", "the pits"]


@pytest.mark.parametrize("name", ["cards.txt", "cards.csv"])
def test_a_header_is_read_whatever_the_name_of_the_file(words_of, name):
    assert words_of(CARDS, name) == ["beach", "feed", "fly", "hunt"]


@pytest.mark.parametrize("options", [{}, {"column": "words"}])
@pytest.mark.parametrize("weeks", [WEEKS, {"weeks": WEEKS}, WEEKS_OF_RECORDS])
def test_words_may_be_nested_in_records(words_of, weeks, options):
    assert words_of(json.dumps(weeks), **options) == ["book", "cool", "look", "soon"]


def test_a_garbled_list_is_refused_and_the_advice_works(words_of):
    content = "\n".join(RUSSIAN).upper().encode("cp1251")
    with pytest.raises(InputError, match="--encoding cp1251"):
        words_of(content, language="ru")
    assert words_of(content, language="ru", encoding="cp1251") == sorted(RUSSIAN)
    assert words_of("\n".join(RUSSIAN).encode("cp1251"), language="ru") == sorted(RUSSIAN)


def test_a_theme_is_cleaned_in_the_same_way(bundled, write):
    theme = write("a badger* - it digs a sett\nthe plow/plough - it turns the soil\nan otter - it swims\n")
    [made] = bundled.make_search(theme=theme, seed=1).puzzles
    assert {each.word: each.clue for each in made.words} == {
        "badger": "it digs a sett",
        "otter": "it swims",
        "plough": "it turns the soil",
        "plow": "it turns the soil",
    }
