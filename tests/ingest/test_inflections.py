"""A Hunspell dictionary gives its inflected forms."""

import pytest
from wordfreq import top_n_list

from tests.conftest import debian_list
from wordindex import InputError, WordIndex

RULES = """SET UTF-8
FORBIDDENWORD !
SFX S Y 2
SFX S 0 s [aeiou]
SFX S 0 es [^aeiou]
SFX V Y 2
SFX V ar o ar
SFX V ar amos ar
PFX R Y 1
PFX R 0 re .
"""


def test_the_forms_are_those_that_the_affix_file_allows(write, tmp_path):
    write(RULES, "es.aff")
    stems = write("5\ncasa/S\nárbol/S\ntomar/VR\nMadrid\nretomo/!\n", "es.dic")
    with WordIndex.open(WordIndex.build(stems, tmp_path / "es.db", language="es").db) as index:
        words = set(index.words(names=True))
    assert words == set("casa casas árbol árboles tomar tomo tomamos retomar Madrid".split())


def test_a_damaged_affix_file_is_named(write, tmp_path):
    write("SET UTF-8\nSFX S Y many\n", "es.aff")
    with pytest.raises(InputError, match=r"es\.aff"):
        WordIndex.build(write("1\ncasa/S\n", "es.dic"), tmp_path / "es.db", language="es")


@pytest.mark.release
@pytest.mark.parametrize("name", ["es_ES", "de_DE", "fr_FR", "pl_PL"])
def test_debians_dictionary_gives_93_percent_of_the_commonest_words(tmp_path, name):
    report = WordIndex.build(debian_list(f"../hunspell/{name}.dic"), tmp_path / "a.db", language=name[:2])
    common = [word for word in top_n_list(name[:2], 6000) if word.isalpha()][:5000]
    with WordIndex.open(report.db) as index:
        words = {word.casefold() for word in [*index.words(names=True), *index.stopwords()]}
    assert sum(word in words for word in common) >= 0.93 * len(common)
