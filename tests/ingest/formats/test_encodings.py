"""Files that do not say what their encoding is."""

from pathlib import Path

import pytest

from wordindex import InputError
from wordindex.core.languages import LANGUAGES
from wordindex.ingest.formats.decoding import read_text
from wordindex.ingest.formats.reading import ReadingOptions, read_list

ONE_ACCENT = Path(__file__).with_name("real") / "one-accent.txt"


def words_in(path, language="en", encoding=None):
    return list(read_list(str(path), LANGUAGES[language], ReadingOptions(encoding)).listing.spellings())


def test_windows_text_wins_a_tie():
    assert words_in(ONE_ACCENT) == ["café", "cat", "dog"]
    assert read_text(str(ONE_ACCENT), LANGUAGES["en"]).whole() == "café\ncat\ndog\n"


@pytest.mark.parametrize(
    ("words", "language", "encoding"),
    [
        ("café cat dog", "en", "mac-roman"),
        ("café cat dog", "en", "cp850"),
        ("scandinavian medellín blacker", "en", "mac-roman"),
        ("CAIRE CONSIDÉRABLES FORMÉES MARXISME OCÉAN RAYÉ", "fr", "cp1252"),
    ],
)
def test_a_doubtful_encoding_is_refused_and_the_advice_works(write, words, language, encoding):
    path = write((words.replace(" ", "\n") + "\n").encode(encoding))
    with pytest.raises(InputError, match=f"more than one encoding.*UTF-8, or give --encoding .*{encoding}"):
        words_in(path, language)
    assert [word.lower() for word in words_in(path, language, encoding)] == words.lower().split()


def test_a_no_break_space_casts_no_doubt_on_windows_text(write):
    words = ["berry", "apple", "lemon"]
    assert words_in(write("berry\xa0\r\napple\r\nlemon\r\n".encode("cp1252"))) == words


@pytest.mark.parametrize("first", ["OTTO", "MZ"])
def test_a_list_may_start_like_a_font_or_a_program(write, first):
    assert [word.upper() for word in words_in(write([first, "ANNA", "EMIL"]))] == [first, "ANNA", "EMIL"]


def test_text_that_is_taken_for_binary_can_be_read_by_naming_its_encoding(write):
    path = write("cat\ndog\n\x01\x02\nfox\n")
    with pytest.raises(InputError, match=r"binary.*--encoding"):
        words_in(path)
    assert words_in(path, encoding="utf-8") == ["cat", "dog", "fox"]


def test_no_encoding_is_advised_for_a_document(write):
    with pytest.raises(InputError, match=r"plain text or CSV\.$"):
        words_in(write("%PDF-1.4\ncat\n"))


@pytest.mark.parametrize(
    ("content", "ending"), [(b"caf\x8e\ncat\ndog\n", "save it as UTF-8."), (b"\x7fELF\0\0\0\0", "plain text or CSV.")]
)
def test_files_other_than_lists_get_advice_without_a_flag(write, content, ending):
    with pytest.raises(InputError) as refusal:
        read_text(str(write(content)), LANGUAGES["en"])
    assert str(refusal.value).endswith(ending)


def test_no_break_spaces_are_never_taken_for_accents(write):
    with pytest.raises(InputError, match="--encoding"):
        words_in(write("better\xa0\r\nwater\xa0\r\ncat\r\n".encode("cp1252")))
