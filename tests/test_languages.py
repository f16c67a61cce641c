import os

import pytest

from tests.conftest import debian_list, run, run_json
from wordindex import InputError, WordIndex
from wordindex.core.languages import LANGUAGES


def single(index, letters):
    return sorted(word for [word] in index.anagram(letters, max_words=1).anagrams)


def test_french_keeps_every_spelling_and_scores_them_once(index_of):
    index = index_of(["cote", "côte", "coté", "côté", "œuf"], language="fr")
    assert single(index, "ETOC") == ["cote", "coté", "côte", "côté"]
    assert (index.grid("co/te").score, single(index, "oeuf")) == (1, ["œuf"])


@pytest.mark.parametrize(
    ("language", "words", "answers"),
    [
        ("es", "año ano canción", {"oña": ["año"], "cancion": ["canción"], "ON\u0303A": ["año"]}),
        ("de", "Straße Zug gehen schön schon", {"STRASSE": ["Straße"], "GUZ": ["Zug"], "SCHÖN": ["schön"]}),
        ("de", "Straße Zug", {"STRAẞE": ["Straße"]}),
        ("tr", "kır kir kâr", {"KIR": ["kır"], "KİR": ["kir"], "kar": ["kâr"]}),
        ("tr", "KIR KİR", {"kır": ["kır"], "kir": ["kir"]}),
        ("pl", "łaska laska", {"ŁASKA": ["łaska"]}),
        ("ru", "ёлка мой мои", {"ЕЛКА": ["ёлка"], "ЙОМ": ["мой"]}),
        ("sv", "får far idé", {"FÅR": ["får"], "ide": ["idé"]}),
        ("pt-BR", "ação", {"acao": ["ação"]}),
        ("it", "città", {"citta": ["città"]}),
        ("nl", "auto's ĳs", {"autos": ["auto's"], "IJS": ["ĳs"]}),
        ("da", "får far", {"raf": ["far"], "FÅR": ["får"]}),
        ("no", "bær bar", {"ÆRB": ["bær"]}),
        ("fi", "sää saa", {"ÄÄS": ["sää"]}),
        ("cs", "řada rada", {"ADAŘ": ["řada"]}),
        ("uk", "їжак м'яч", {"ЖАКЇ": ["їжак"], "чям": ["м'яч"]}),
        ("el", "οδός φως", {"ΣΟΔΟ": ["οδός"]}),
        ("he", "שָׁלוֹם", {"מולש": ["שָׁלוֹם"]}),
        ("ca", "cel·la caça caca", {"ALLEC": ["cel·la"], "çaca": ["caça"]}),
        ("other", "kör kor किताब", {"RÖK": ["kör"], "बाकित": ["किताब"]}),
        ("en", "piñata", {"pinata": ["piñata"]}),
    ],
)
def test_each_language_folds_in_its_own_way(index_of, language, words, answers):
    index = index_of(words.split(), language=language)
    assert {letters: single(index, letters) for letters in answers} == answers
    assert all(index.match(word).words == [word] for [word] in answers.values())


@pytest.mark.parametrize("code", [code for code in LANGUAGES if code != "other"])
def test_each_language_has_frequencies(index_of, code):
    word = {"ru": "радио", "uk": "радіо", "el": "ραδιόφωνο", "he": "רדיו", "ca": "ràdio", "cs": "rádio"}.get(
        code, "radio"
    )
    assert index_of([word, "zzqx"], language=code).match("*", min_frequency=3.5).words == [word]


def test_letters_that_share_a_signature_bit_stay_apart(index_of):
    assert ord("ż") % 31 == ord("e") % 31
    assert index_of(["żar", "era", "ar"], language="pl").anagram("żar", partial=True).anagrams == [["żar"], ["ar"]]


@pytest.mark.parametrize(
    ("code", "words", "encoding"),
    [
        *(("pl", "gęś śnieg mąka źle", encoding) for encoding in ("cp1250", "iso8859-2")),
        *(("ru", "дом кот мир сон", encoding) for encoding in ("cp1251", "koi8-r", "cp866")),
        ("tr", "ağaç kır şu", "cp1254"),
    ],
)
def test_legacy_encodings_follow_the_language(index_of, code, words, encoding):
    assert set(index_of(words.replace(" ", "\n").encode(encoding), language=code).words()) == set(words.split())


@pytest.mark.parametrize(
    ("name", "code", "word"), [("ngerman", "de", "Straße"), ("french", "fr", "côté"), ("spanish", "es", "año")]
)
def test_a_list_that_is_plainly_in_another_language_gives_the_index_its_own(write, tmp_path, name, code, word):
    source = write([*debian_list(name).read_text("utf-8").split()[::40], word])
    report = WordIndex.build(source, tmp_path / "told.db")
    assert (report.language, [notice.code for notice in report.notices]) == (code, ["language_taken"])
    assert run_json("ingest", "-", input=source.read_text("utf-8"))["language"] == code
    assert WordIndex.build(source, tmp_path / "named.db", language=code).notices == []
    with WordIndex.open(tmp_path / "told.db") as told, WordIndex.open(tmp_path / "named.db") as named:
        assert word in single(told, word.upper())
        assert (told.words(), told.rude_words()) == (named.words(), named.rude_words())


@pytest.mark.parametrize(("step", "options"), [(40, {"language": "en"}), (40, {"append": True}), (1000, {})])
def test_a_language_that_is_named_or_shared_stays_and_so_does_one_in_doubt(index_of, write, step, options):
    source = write(debian_list("spanish").read_text("utf-8").split()[::step] + "niño perro casa agua".split())
    report = WordIndex.build(source, index_of(["cat"]).path, **options)
    assert report.language == "en"
    assert "--language es" in report.notices[0]


def test_the_language_stays_with_the_index(index_of, write):
    index = index_of(["año"], language="es")
    WordIndex.build(write(["niño"]), index.path)
    assert (index.info().language, single(index, "nino")) == ("es", [])
    with pytest.raises(InputError, match="Spanish"):
        WordIndex.build(write(["cat"]), index.path, language="en", append=True)
    with pytest.raises(InputError, match="choose one of"):
        WordIndex.build(write(["cat"]), index.path, language="xx")


@pytest.mark.parametrize(
    ("code", "word"), [("nl", "zĳn"), ("fr", "c'est"), ("en", "ma'am"), ("el", "οδός"), ("de", "Straße")]
)
def test_frequencies_are_looked_up_as_wordfreq_writes_words(index_of, code, word):
    assert index_of([word, "zzqx"], language=code).lookup(word, names=True).frequency > 4


def test_patterns_follow_the_languages_alphabet_and_vowels(index_of):
    assert index_of(["año", "ajo", "azo"], language="es").match("a[k-y]o").words == ["año"]
    assert index_of(["οδός", "φως"], language="el").match("@#@#").words == ["οδός"]
    assert index_of(["får", "far"], language="da").match("f[z-å]r").words == ["får"]


def test_letters_that_would_fold_away_get_a_notice(write, tmp_path):
    source = write("får\nfar\nhår\nhar\n")
    assert "full of å" in WordIndex.build(source, tmp_path / "en.db").notices[0]
    assert WordIndex.build(source, tmp_path / "da.db", language="da").notices == []


def test_redirected_output_is_utf8_whatever_the_console(index_of):
    index = index_of(["kot"], language="pl")
    index.add_words(["żółw"])
    for command in ("words list --own", "words list --scores", "edits export -", "match ?ó?w", "match ?ó?w --json"):
        assert (
            "żółw" in run(*command.split(), "--db", index.path, env=os.environ | {"PYTHONIOENCODING": "cp1252"}).stdout
        )


@pytest.mark.parametrize(
    ("code", "word", "least"),
    [("uk", "пʼять", 5), ("fr", "peut-être", 4.5), ("fr", "c'est-à-dire", 4), ("ru", "что-то", 5)],
)
def test_a_common_word_with_an_apostrophe_or_a_hyphen_is_common(index_of, code, word, least):
    assert index_of([word], language=code).lookup(word).frequency > least
