import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests import brute, strategies
from tests.conftest import rudeness
from wordindex import WordIndex, data
from wordindex.data.idioms import idioms, variants
from wordindex.store.model import DECENT, RUDE


@settings(max_examples=12)
@given(strategies.word_lists("aet", 40, 1, 3), st.randoms(use_true_random=True))
def test_every_solver_puts_rude_words_last_and_clean_drops_them(index_of, words, chance):
    index = index_of(words)
    rude = set(chance.sample(words, len(words) // 3))
    index.add_rude_words(rude)
    decent = [word for word in words if word not in rude]
    start, end = chance.choices([word for word in decent if len(word) == 3], k=2)
    solvers = [
        lambda **options: [[word] for word in index.match("*", **options).words],
        lambda **options: [[word] for word in index.match("*", all=True, ranked=False, **options).words],
        lambda **options: [[word] for word in index.neighbours(start, **options).words],
        lambda **options: [[found.word] for found in index.grid("aet/tea", min_length=1, **options).words],
        lambda **options: index.anagram("tea", all=True, **options).anagrams,
        lambda **options: index.anagram("teata", all=True, **options).anagrams,
        lambda **options: index.anagram("teata", all=True, ranked=False, **options).anagrams,
        lambda **options: index.anagram("tea", all=True, partial=True, **options).anagrams,
        lambda **options: [
            each.words + each.clue_words
            for each in index.jumble([f"{start}:1,2", f"{end}:1,3"], "2,2", all=True, **options).answers
        ],
    ]
    for solve in solvers:
        offered = [rude.isdisjoint(answer) for answer in solve()]
        assert offered == sorted(offered, reverse=True)
        assert sorted(map(sorted, solve(clean=True))) == sorted(
            sorted(answer) for answer in solve() if rude.isdisjoint(answer)
        )
    offered = [rude.isdisjoint(ladder) for ladder in index.ladder(start, end, all=True).ladders]
    assert offered == sorted(offered, reverse=True)
    assert sorted(index.ladder(start, end, all=True, clean=True).ladders) == brute.ladders(decent, start, end)


def test_the_bundled_list_leads_with_nothing_rude(bundled):
    assert not any(map(rudeness, bundled.ladder("hunt", "last").ladders[0]))
    assert bundled.neighbours("duck").words[-2:] == ["fuck", "dick"]
    assert not any(
        rudeness(word)
        for each in bundled.jumble("GHUDO:1,2,4 YADIS:1,2,4,5", "3,4", limit=8).answers
        for word in each.words
    )
    assert [bundled.lookup(word).rude for word in ("retard", "retards", "Dick", "duck")] == [True, True, False, False]


def test_the_english_marks_apply_to_any_english_list_and_to_no_other(index_of):
    words = ["shit", "shut", "shit hot", "who're", "Dick"]
    assert index_of(words).words(clean=True, names=True) == ["Dick", "shut", "who're"]
    assert len(index_of(words, language="el").words(clean=True)) == 4


def test_a_word_with_an_innocent_sense_only_drops_a_little(index_of):
    index = index_of(["hell", "bell", "kell", "cunt"])
    assert index.match("????").words == ["bell", "hell", "kell", "cunt"]
    assert index.match("????", clean=True).words == ["bell", "hell", "kell"]


def test_marks_are_added_and_lifted_for_good(index_of, write):
    index = index_of(["tit", "tat", "tot"])
    index.add_rude_words(["TOT"])
    index.remove_rude_words(["tit"])
    assert "not among the rude words" in index.remove_rude_words(["tat"]).notices[0]
    WordIndex.build(write(["tit", "tat", "tot"]), index.path)
    assert (index.words(clean=True), index.rude_words(own=True), index.rude_words(removed=True)) == (
        ["tat", "tit"],
        ["tot"],
        ["tit"],
    )


def test_a_reason_does_not_spell_out_what_clean_hides(index_of):
    assert (
        index_of(["shit"]).match("sh?t", clean=True).reason.endswith('"s***" is a rude word, which --clean leaves out.')
    )


@pytest.mark.parametrize("ending", ["s", "es", "ed", "ing"])
def test_the_marks_cover_the_inflections_in_the_bundled_list(bundled, ending):
    innocent = {"asses", "spices", "spiced", "spicing", "cocked", "cocking", "titing", "japes", "japed", "japing"}
    innocent |= {"craps", "crapes", "craped", "craping", "chinked", "chinking", "boobed", "boobing", "retarding"}
    innocent |= {"assess", "spikes", "spiked", "spiking", "fagoting", "faggoting"}
    listed = set(bundled.words())
    forms = {word + ending for word, heading in data.rude_words("en").items() if heading == "rude"} & listed
    assert {form for form in forms - innocent if not rudeness(form)} == set()


@pytest.mark.parametrize("word", ["shitwork", "whoreish", "niggerish", "greaser", "poofier"])
def test_compounds_and_derivatives_are_marked(word):
    assert rudeness(word) == RUDE


@pytest.mark.parametrize("word", "mishit shiitake snigger whorl sawhorse saltwater debugger sclerotic negroni".split())
def test_a_word_that_only_contains_a_rude_one_is_decent(word):
    assert rudeness(word) == DECENT


def test_no_bundled_phrase_or_name_is_rude():
    entries = [*data.frequency_table(data.PHRASES), *data.frequency_table(data.NAMES)]
    assert [entry for entry in entries if rudeness(entry) == RUDE] == []


def test_only_idioms_have_a_risky_word():
    of_idioms = {each for idiom in idioms() for form in idiom.forms for each in (form, *variants(form))}
    assert set(filter(rudeness, data.frequency_table(data.PHRASES))) - of_idioms == set()
