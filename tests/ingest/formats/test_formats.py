import bz2
import gzip
import lzma
import unicodedata
from pathlib import Path

import openpyxl
import pytest

from tests.conftest import run, run_json
from wordindex import InputError, WordIndex
from wordindex.ingest.formats import short_lists

SIX = ["café", "cat", "cog", "cot", "dog", "naïve"]
# The reverse of their order in English, so only the file's numbers can give it.
COUNTS = {"cog": 12000, "naïve": 1500, "cot": 900, "café": 80, "cat": 7, "dog": 2}
CLEAN = "\n".join(SIX) + "\n"
SAMPLES = sorted(Path(__file__).with_name("samples").iterdir())


def each(template, first=""):
    return first + "".join(template.format(word=word, WORD=word.upper(), count=COUNTS[word]) + "\n" for word in SIX)


@pytest.fixture(params=["short", "long"])
def length(request, monkeypatch):
    """A short list is read line by line, and a long one by the shape of the whole."""
    if request.param == "long":
        monkeypatch.setattr(short_lists, "MOST_LINES", 0)


@pytest.fixture
def ingest(write, tmp_path, length):
    def read(content, name=None, **options):
        report = WordIndex.build(write(content, name), tmp_path / "words.db", **options)
        with WordIndex.open(report.db) as index:
            return index.match("*").words, report

    return read


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.name)
def test_the_sixteen_samples(ingest, sample):
    words, _ = ingest(sample.read_bytes(), sample.name)
    assert (sorted(words), words[0], len(SAMPLES)) == (SIX, "dog", 16)


@pytest.mark.parametrize(
    "content",
    [
        bz2.compress(CLEAN.encode()),
        lzma.compress(CLEAN.encode()),
        gzip.compress(CLEAN.encode("utf-16"), mtime=0),
        *(CLEAN.encode(encoding) for encoding in ("utf-16-le", "utf-16-be", "utf-32", "mac-roman", "cp850")),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "\r\r\n") + "\x1a",
        unicodedata.normalize("NFD", CLEAN),
        CLEAN.title(),
        "My word list\n" + CLEAN,
        "Animals and such\nby the club\n\n" + CLEAN,
        "Animals\n=======\n" + CLEAN,
        "Word\n" + CLEAN,
        "Animals\n\n" + CLEAN,
        "my word list\n\n" + CLEAN,
        each("{word} a thing, or another [n -S]"),
        each("{word}=a thing"),
        "6\n" + CLEAN,
        ", ".join(SIX),
        " ".join(SIX),
        "dog,cat,café,cog\ncot,naïve\n",
        "café,cat,cog\ncot,dog,naïve\n",
        "café cat cog\ncot dog naïve\n",
        "café\ncat, cog\ncot\ndog\nnaïve\n",
        each('"{word}",'),
        each("- {word}"),
        each("{word}  # a note, with a comma"),
        each("{word}: a thing, or another"),
        each("{word} - a thing; or another"),
        each("{word} (n.) a thing"),
        each("{WORD} a thing, or two, or three [n]"),
        each("{WORD}\ta thing, or another"),
        each("{word}\tnoun"),
        each('"what a {word} is,\nroughly",{word}', "definition,word\n"),
        each("{word};50"),
        each("{word}/SM\tpo:noun", "6\n"),
        "".join(f"{number}. {word}\n" for number, word in enumerate(SIX, 1)),
        '{"name": "mine", "words": ["café", "cat", "cog", "cot", "dog", "naïve"]}',
        '{"3": ["cat", "cog", "cot", "dog"], "4": ["café"], "5": ["naïve"]}',
        "{" + each('"{word}": "a thing",').rstrip(",\n") + "}",
    ],
    ids=lambda content: ascii(content)[:40],
)
def test_relatives_give_the_same_six(ingest, content):
    assert ingest(content)[0] == ["dog", "cat", "café", "cot", "naïve", "cog"]


@pytest.mark.parametrize(
    "content",
    [
        each("{word} {count}"),
        each("{word}: {count}"),
        each("{count:7} {word}"),
        each("{word} {count}", "word count\n"),
        each("{count}\t{word}"),
        each("{word} {count:,}"),
        each("{word}, {count}"),
        each("{word},{count},a thing", "word,count,note\n").replace("7,a thing", "7,a thing, or two") + "```\n",
        each("{WORD};{count}"),
        each("{word};{count};a note on {word}"),
        each("{word}|{count}"),
        each("{count},{word}", "Anzahl,Wort\n"),
        each("{word},{count}", "Exported 2024-01-05,\n,\nitem,n\n"),
        each("{word},{count}", "word,count\n") + "Total,14489\n",
        each("3,noun,{count},{word}", "length,pos,frequency,word\n"),
        each('{word},"{count:,}"'),
        each("{word};{count:,.2f}").translate(str.maketrans(",.", ".,")),
        each("{word}\t{count:e}"),
        each("{word};{count}", "sep=;\n"),
        "rank,word\n"
        + "".join(f"{rank},{word}\n" for rank, word in sorted(enumerate(COUNTS, 1), key=lambda row: row[1])),
        "".join(f"{rank} {word}\n" for rank, word in enumerate(COUNTS, 1)),
        "{" + each('"{word}": {count},').rstrip(",\n") + "}",
        "[" + each('["{word}", {count}],').rstrip(",\n") + "]",
        "[" + each('{{"count": {count}, "word": "{word}"}},').rstrip(",\n") + "]",
        each('{{"word": "{word}", "score": {count}}}'),
    ],
    ids=lambda content: ascii(content)[:40],
)
def test_a_files_own_numbers_rank_its_words(ingest, content):
    assert ingest(content)[0] == list(COUNTS)


def test_general_use_breaks_ties_between_scores(ingest):
    assert ingest("cog;50\ndog;50\ncot;60\ncat;10\n")[0] == ["cot", "dog", "cog", "cat"]


def test_a_broken_number_costs_the_word_only_its_rank(ingest):
    words, report = ingest("dog\tn/a\ncat\t2\ncog\t3\ncot\t4\n")
    assert words == ["cot", "cog", "cat", "dog"]
    assert "1 row had no usable number" in report.notices[0]


def test_phrases_are_played_by_their_letters_and_shown_as_written(index_of):
    index = index_of(["ice cream", "well-being", "cat's", "cats'", "cat’s cradle", "cat", "can't", "it's"])
    assert index.words() == ["cat", "cat's cradle", "ice cream", "well-being"]
    assert index.anagram("creamice").anagrams == [["ice cream"]]
    assert index.words(names=True) == ["can't", "cat", "cat's cradle", "ice cream", "it's", "well-being"]


def test_lines_of_two_words_are_phrases_with_a_notice(ingest):
    words, report = ingest("hot dog\nice cream\n")
    assert (sorted(words), "read as phrases" in report.notices[0]) == (["hot dog", "ice cream"], True)


def test_the_pronoun_i_is_not_a_name(index_of):
    assert index_of(["I", "am", "Sam"]).words() == ["am", "I"]
    assert index_of(["I", "i", "am"]).words() == ["am", "i"]


def test_a_first_entry_is_not_taken_for_a_title(index_of):
    assert index_of(["word", "cord", "ward"]).words() == ["cord", "ward", "word"]
    assert index_of(["New York", "cat", "dog"]).words(names=True) == ["cat", "dog", "New York"]


def test_a_quoted_cell_may_end_in_a_line_break(ingest):
    assert ingest('word,definition\ncat,"a pet\nthat purrs\n"\ndog,"a pet\n\n"')[0] == ["dog", "cat"]


def test_the_report_accounts_for_every_line(ingest):
    _, report = ingest(f"# mine\ncat\n\ncat\nr2d2\ndog's\n{'a' * 101}\nviii\nParis\ndog\ncafé\n".encode("cp1252"))
    [source] = report.sources
    assert (source.format, source.encoding, source.read, source.indexed) == ("lines", "cp1252", 11, 5)
    assert {skipped.cause: (skipped.count, skipped.examples) for skipped in source.skipped} == {
        "comment": (1, ["# mine"]),
        "blank": (1, []),
        "duplicate": (1, ["cat"]),
        "digits or symbols": (1, ["r2d2"]),
        "possessive": (1, ["dog's"]),
        "over 100 letters": (1, ["a" * 37 + "..."]),
    }
    assert (report.words, report.names, report.hidden) == (3, 1, 1)
    assert "--encoding" in report.notices[0]


def test_hunspell_says_what_is_left_out_and_heeds_its_affix_file(ingest, write):
    assert ".aff" in ingest("2\nsnow/A\ncat\n", "en.dic")[1].notices[0]
    write("SET ISO8859-2\n", "pl.aff")
    words, report = ingest("2\nśnieg/A\nkot\n".encode("iso8859-2"), "pl.dic")
    assert sorted(words) == ["kot", "śnieg"]
    assert report.notices == []


@pytest.mark.parametrize(
    ("content", "flag", "options", "words"),
    [
        ("dog,chien\ncat,chat\n", "--column", {"column": "2"}, ["chat", "chien"]),
        ("dog,chien\ncat,chat\n", "--format split", {"format": "split"}, ["cat", "chat", "chien", "dog"]),
        ("dog,5,1\ncat,2,9\n", "--score-column", {"score_column": "3"}, ["cat", "dog"]),
        ('{"pets": ["cat"], "tools": ["cog"]}', "--column values", {"column": "values"}, ["cat", "cog"]),
    ],
)
def test_an_ambiguous_file_names_the_flag_that_settles_it(ingest, content, flag, options, words):
    with pytest.raises(InputError, match=flag):
        ingest(content)
    assert sorted(ingest(content, **options)[0]) == words


@pytest.mark.parametrize("length", ["long"], indirect=True)
@pytest.mark.parametrize(
    ("content", "format", "words"),
    [
        ("dog a pet that barks\ncat a pet\n", "definitions", ["cat", "dog"]),
        ("dog barking pet, loud\ncat purring pet, soft\n", "definitions", ["cat", "dog"]),
        ("kick the bucket\nby the way\n", "lines", ["by the way", "kick the bucket"]),
    ],
)
def test_a_long_list_with_several_words_on_each_line_is_asked_for_its_format(ingest, content, format, words):
    with pytest.raises(InputError, match="--format"):
        ingest(content)
    assert sorted(ingest(content, format=format)[0]) == words


@pytest.mark.parametrize(
    ("content", "options", "said"),
    [
        ("", {}, "empty"),
        ("word,count\n", {}, "no words"),
        ("word,count\n,4\n,5\n", {}, "no words"),
        ("1,2\n3,4\n", {}, "no column of words"),
        ("1\n2\n3\n", {}, "digits or symbols"),
        (bytes(range(256)) * 9, {}, "binary"),
        (b"PK\x03\x04cat", {}, "workbook"),
        (gzip.compress(CLEAN.encode(), mtime=0)[:-9], {}, "Cannot read"),
        ('["cat", "dog"', {}, "not valid JSON"),
        ("[" * 100_000, {}, "nested too deeply"),
        ('cat,1\n"dog,2\ncog,3\ncot,4\n', {}, "line 2"),
        (b"caf\xe9\n", {"encoding": "utf-8"}, "not valid utf-8"),
        (CLEAN, {"encoding": "hex"}, "no encoding"),
        (CLEAN, {"format": "xml"}, "no format"),
        ("word,n\ncat,1\n", {"column": "wort"}, "no column"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_refusals_name_the_cause(ingest, content, options, said):
    with pytest.raises(InputError, match=said):
        ingest(content, **options)


def test_stdin_and_several_files_at_once(write):
    report = run_json("ingest", "-", write("COG\nCAT\n"), write(gzip.compress(b"cot", mtime=0)), input="cat\ndog\n")
    assert [source["indexed"] for source in report["sources"]] == [2, 2, 1]
    assert run_json("words", "list")["words"] == ["cat", "cog", "cot", "dog"]


def test_a_hunspell_stem_that_needs_an_affix_may_take_an_empty_one(ingest, write):
    rules = [
        "FLAG long\nNEEDAFFIX ()\nONLYINCOMPOUND oc",
        "SFX S. Y 2\nSFX S. 0 0/L' [^sxz] is:sg\nSFX S. 0 s [^sxz]",
        "SFX a0 Y 2\nSFX a0 er er er\nSFX a0 er ez er",
        "SFX c0 Y 2\nSFX c0 0 0/oc .\nSFX c0 0 0/() .",
    ]
    write("\n".join(rules), "fr.aff")
    stems = "7\nmaison/S.()\nmanger/a0()\ncorps/S.()\nfinir/a0()\nanti/c0()\nchat/()\nchat\n"
    assert sorted(ingest(stems, "fr.dic", language="fr")[0]) == ["chat", "maison", "maisons", "manger", "mangez"]


REAL = Path(__file__).with_name("real")


@pytest.mark.parametrize(
    ("name", "options", "words"),
    [
        ("groups.txt", {}, "cat, cot, dog, Los Angeles, New York, San Diego"),
        ("flags.dic", {"language": "de"}, "Haus, Hauses"),
        ("array.js", {}, "apple, grape, lemon, mango, peach"),
        ("markers.txt", {}, "honey, honeys, mud, muds, river, rivers"),
        ("bracket.tsv", {}, "colour, meadow, river"),
        ("header-name.csv", {"column": "expression"}, "candle, meadow, river"),
        ("records.json", {"column": "2"}, "jumped, walked"),
        ("records.json", {"column": "present"}, "jump, walk"),
        ("catalan.txt", {"language": "ca"}, "casa, cel·la, col·legi"),
        ("hindi.txt", {"language": "other"}, "किताब, घर, पानी"),
        ("hindi.txt", {}, "किताब, घर, पानी"),
    ],
)
def test_lists_modelled_on_real_ones(tmp_path, name, options, words):
    with WordIndex.open(WordIndex.build(REAL / name, tmp_path / "a.db", **options).db) as index:
        assert ", ".join(index.words(names=True)) == words


@pytest.mark.parametrize(
    "content",
    [
        (REAL / "dice.txt").read_text(),
        "1. zebu\n2. acorn\n3. water\n4. house\n",
        "id,word\n1,zebu\n2,acorn\n3,water\n4,house\n",
        "1001,zebu\n1007,acorn\n1020,water\n1021,house\n",
    ],
)
def test_numbers_that_only_number_the_lines_rank_nothing(ingest, content):
    assert ingest(content)[0][:2] == ["house", "water"]


@pytest.mark.parametrize(
    "content",
    [(REAL / "keyboard.combined").read_text(), "cat\n" + "".join(f"<w id={number}/>\n" for number in range(50))],
    ids=["keyboard", "markup"],
)
def test_a_file_of_which_little_survives_is_refused(ingest, content):
    with pytest.raises(InputError) as caught:
        ingest(content)
    assert caught.value.code == "misread_file"


def test_a_list_that_merely_repeats_its_words_is_read(ingest):
    assert ingest("cat\ndog\n" * 500)[0] == ["dog", "cat"]
    assert ingest("cat: a pet\ncat: a jazz fan\ndog: a pet\ndog: to follow\n")[0] == ["dog", "cat"]


def test_advice_names_only_what_works_on_that_file(ingest, write):
    with pytest.raises(InputError) as caught:
        ingest((REAL / "records.json").read_text())
    assert caught.value.message.options == ["column"]
    with pytest.raises(InputError, match="one stopword on each line") as caught:
        ingest(CLEAN, stopwords=write("dog,chien\ncat,chat\n"))
    assert caught.value.message.options == []


def test_stop_files_with_bar_comments_or_nothing_at_all(ingest, write):
    assert ingest("the\nof\nriver\narticle\n", stopwords=REAL / "bar-comments.txt")[0] == ["article", "river"]
    assert "hides none" in ingest(CLEAN, stopwords=write("# to come\n"))[1].notices[0]


@pytest.mark.parametrize(
    ("affixes", "stems"),
    [
        ("FLAG long\nFORBIDDENWORD Fw\n", "cat/wFaa\ncta/aaFw\n"),
        ("FLAG num\nNEEDAFFIX 1\n", "cat/11,2\ncta/2,1\n"),
        ("AF 2\nAF A\nAF Ao\nONLYINCOMPOUND o\n", "cat/1\ncta/2\n"),
    ],
)
def test_hunspell_flags_of_every_style_bar_a_stem(ingest, write, affixes, stems):
    write(affixes, "en.aff")
    assert ingest(f"2\n\tThis is the licence\n{stems}", "en.dic")[0] == ["cat"]


@pytest.mark.parametrize(
    "content",
    [
        lzma.compress(b"cat\n") + bytes(8) + lzma.compress(b"dog\n"),
        '{"word": "cat", "note": "a\u2028b"}\n{"word": "dog"}\n',
        "word,definition\ncat,a\u2028zorp\ndog,a pet\n",
        "id,word\n#ff0000,cat\n#00ff00,dog\n# a note, in passing\n",
    ],
    ids=["padded xz", "JSON lines", "cell", "hash"],
)
def test_no_row_is_lost_or_split(ingest, content):
    assert ingest(content)[0] == ["dog", "cat"]


def test_a_number_that_was_stored_as_one_keeps_its_value(write, tmp_path):
    book = openpyxl.Workbook()
    for row in (["cat", 1.234], ["dog", 20]):
        book.active.append(row)
    book.save(tmp_path / "a.xlsx")
    for file in (tmp_path / "a.xlsx", write('{"cat": 1.234, "dog": 20}')):
        with WordIndex.open(WordIndex.build(file, tmp_path / "a.db").db) as index:
            assert index.scores() == {"cat": 1.234, "dog": 20}


def test_the_report_shows_accents_as_they_were_read(write):
    assert "café, naïve" in run("ingest", write(CLEAN.encode("cp1252"))).stdout
