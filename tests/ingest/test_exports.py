import random
import sqlite3
from contextlib import closing

import pytest

from tests.conftest import run
from wordindex import InputError, WordIndex


@pytest.fixture
def index(index_of):
    return index_of(["cat", "cot"])


@pytest.fixture
def edited(index):
    index.add_words(["qat", "zorp", "no, thanks"])
    index.add_stopwords(["cot"])
    return index.path


def test_a_flipped_bit_in_an_edit_is_never_exported_as_complete(edited, index_of, tmp_path):
    file, other, sound = tmp_path / "edits.csv", index_of(["emu"]), edited.read_bytes()
    assert WordIndex.export_edits(file, edited).complete
    row = b"zorpwordszorpadd"
    for place in range(start := sound.index(row), start + len(row)):
        flipped = tmp_path / f"{place}.db"
        flipped.write_bytes(
            sound[:place] + bytes([sound[place] ^ 1 << random.Random(place).randrange(8)]) + sound[place + 1 :]
        )
        report = WordIndex.export_edits(file, flipped, force=True)
        assert not report.complete
        assert "may be wrong" in report.notices[0]
        other.import_edits(file)
        assert "qat" in other


def test_edits_whose_checksum_is_lost_are_said_to_be_unchecked(edited, tmp_path):
    with closing(sqlite3.connect(edited, isolation_level=None)) as raw:
        raw.execute("DROP TABLE checksums")
    [notice] = WordIndex.export_edits(tmp_path / "edits.csv", edited).notices
    assert "could not be checked" in notice


@pytest.mark.parametrize("change", ["target = 'wordz'", "action = 'ade'", "spelling = 'z0rp'", "spelling = ''"])
def test_a_row_that_could_not_be_imported_is_left_out(edited, change):
    with closing(sqlite3.connect(edited, isolation_level=None)) as raw:
        raw.execute(f"UPDATE edits SET {change} WHERE letters = 'zorp'")
    finished = run("edits", "export", "-", "--db", edited)
    assert finished.stdout == 'target,action,word\nstopwords,add,cot\nwords,add,"no, thanks"\nwords,add,qat\n'
    assert "1 row made no sense" in finished.stderr


@pytest.mark.parametrize(
    "content",
    [
        "words,add,qat\nwords,add,true\n",
        "sep=;\r\nwords;add;qat\r\nwords;add;TRUE\r\n",
        "My edits, 2024\t\t\n\t\t\nWord\tTarget\tAction\nqat\tWords\tAdd\ntrue\twords\tadd\n",
        'id;target;action;word;note\n1;words;add;qat;"a leaf,\nchewed\n\n"\n2;words;add;true;\n;;;;\n',
        "target,action,word\nwords,add,qat\nword,action,target\ntrue,add,words",
    ],
    ids=["bare", "sep", "title and moved columns", "added columns", "joined"],
)
def test_edits_come_back_from_a_spreadsheet(index, write, content):
    index.import_edits(write(content))
    assert index.words(own=True) == ["qat", "true"]


@pytest.mark.parametrize(
    ("lines", "said"),
    [
        ('words,add,"qat\nwords,add,yak\nwords,add,gnu\n', "line 3: a quote is never closed"),
        ('words,add,"qat\n' + "words,add,yak\n" * 20_000, "line 3: a quote is not closed"),
        ('words,add,"qat\nwords,add,yak"\n', "Line 3 .* reads like"),
        ("words,ad,yak\n", "Line 3 .* reads like"),
        ("words,add,yak,gnu\n", "Line 3 .* reads like"),
        ("\nwords,add,r2d2\n", 'Line 4 .* "r2d2" has "2"'),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_bad_line_is_named_and_nothing_changes(index, write, lines, said):
    with pytest.raises(InputError, match=said):
        index.import_edits(write("target,action,word\nwords,add,emu\n" + lines))
    assert index.words(own=True) == []
