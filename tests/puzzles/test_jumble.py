import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests import brute, strategies
from wordindex import InputError
from wordindex.puzzles.jumble import solve as jumble

DOG_DAYS = ["GHUDO:1,2,4", "YADIS:1,2,4,5"]


def phrases(result):
    return [answer.phrase for answer in result.answers]


def from_letters(index, letters, answer, **options):
    circles = ",".join(str(place + 1) for place in range(len(letters)))
    return index.jumble([f"{letters}:{circles}"], answer, as_is=[letters], **options)


@given(strategies.word_lists("aest", 110, 1, 4), st.randoms())
def test_agrees_with_brute_force(index_of, monkeypatch, words, chance):
    monkeypatch.setattr(jumble, "SHORTLIST", 4)
    solved = chance.sample([word for word in words if len(word) >= 3], 3)
    clues = [
        ("".join(chance.sample(word, len(word))), sorted(chance.sample(range(1, len(word) + 1), 2))) for word in solved
    ]
    lengths = chance.choice([[3, 3], [2, 4], [1, 3, 2], [2, 2, 2]])
    result = index_of(words).jumble([f"{text}:{first},{second}" for text, (first, second) in clues], lengths, all=True)
    assert sorted(answer.words for answer in result.answers) == brute.jumble_answers(words, clues, lengths)
    for answer in result.answers:
        circled = [
            word[place - 1] for word, (_, places) in zip(answer.clue_words, clues, strict=True) for place in places
        ]
        assert sorted(circled) == sorted("".join(answer.words))
        assert list(map(sorted, answer.clue_words)) == list(map(sorted, solved))


def test_the_answer_comes_first(bundled):
    result = bundled.jumble(DOG_DAYS, "3,4")
    assert (result.answers[0].words, result.answers[0].clue_words) == (["dog", "days"], ["dough", "daisy"])


def test_without_an_answer_it_gathers_the_circled_letters(bundled):
    result = bundled.jumble(DOG_DAYS)
    assert ([clue.words for clue in result.clues], result.letters) == ([["dough"], ["daisy"]], ["dogdasy"])


def test_readings_are_not_mixed(index_of):
    # The circles hold a and n, or g and l. They never hold one of each.
    result = index_of(["angel", "glean", "an", "lg", "al", "ag", "ng"]).jumble("NAGLE:1,2", "2")
    assert {answer.phrase: answer.clue_words for answer in result.answers} == {"an": ["angel"], "lg": ["glean"]}


def test_a_clue_that_no_list_has(plain, bundled):
    assert phrases(plain.jumble(["MONKEES:1,2,3"], "1,2", as_is=["monkees"]))[0] == "m on"
    # This list has no word of just m, o and n. The bundled one has.
    assert "circled letters (mon)" in plain.jumble(["MONKEES:1,2,3"], "3", as_is=["monkees"]).reason
    assert "Mon" in phrases(bundled.jumble(["MONKEES:1,2,3"], "3", as_is=["monkees"]))
    guessed = plain.jumble(["MONKEES:1,2,3"], "3")
    assert "has no solution" in guessed.clues[0].reason
    assert (guessed.answers[0].words, guessed.answers[0].clue_words) == (["one"], ["eno????"])
    assert "has no solution" in plain.jumble(["MONKEES"]).reason


@pytest.mark.parametrize("phrase", ["up to you", "by the way", "let it go"])
def test_word_order_counts(bundled, phrase):
    assert phrases(from_letters(bundled, phrase.replace(" ", ""), map(len, phrase.split())))[0] == phrase


def test_known_letters_and_printed_words(bundled):
    assert {phrase[:2] for phrase in phrases(bundled.jumble(DOG_DAYS, "g?? 4"))} == {"go", "ga"}
    answer = from_letters(bundled, "saltpepper", "s???-(AND)-6").answers[0]
    assert (answer.words, answer.phrase) == (["salt", "pepper"], "salt and pepper")


def test_names_and_contractions_come_in_lower(bundled):
    assert "don't stop" in phrases(from_letters(bundled, "dontstop", "4 4"))
    assert phrases(from_letters(bundled, "paris", "5"))[:2] == ["pairs", "Paris"]


@pytest.mark.parametrize(
    ("letters", "answer", "pun"), [("purrfect", '"8"', "purrfect"), ("spooktacular", "“12”", "spooktacular")]
)
def test_a_pun_slot_takes_a_made_up_word(bundled, letters, answer, pun):
    scrambled = "".join(sorted(letters))
    assert [pun] in [found.unlisted for found in from_letters(bundled, scrambled, answer, limit=5).answers]
    assert "No answer fits" in from_letters(bundled, scrambled, len(letters) * "?").reason


@pytest.mark.parametrize(
    ("pun", "slots", "meant"),
    [
        ("bear minimum", '"4" 7', "bare minimum"),
        ("pier pressure", "“4” 8", "peer pressure"),
        ("paw sitive", '"3-6"', "positive"),
    ],
)
def test_a_pun_says_what_it_sounds_like(bundled, pun, slots, meant):
    answers = from_letters(bundled, "".join(sorted(pun.replace(" ", ""))), slots, limit=3).answers
    assert (pun, meant) in [(answer.phrase, answer.sounds_like) for answer in answers]


def test_a_pun_is_not_said_to_sound_like_a_stopword(index_of):
    index = index_of(["bear", "bare", "minimum"])
    assert from_letters(index, "bearminimum", '"b?a?" 7').answers[0].sounds_like == "bare minimum"
    index.add_stopwords(["bare"])
    assert from_letters(index, "bearminimum", '"b?a?" 7').answers[0].sounds_like is None


def test_as_is_takes_a_clues_number(plain):
    clues = plain.jumble(["YADIS:1,2", "YADIS:1,2"], as_is="2").clues
    assert [clue.words for clue in clues] == [["daisy"], ["yadis"]]


@pytest.mark.parametrize("pun", ["knight shift", "sole mate"])
def test_a_pun_comes_first_without_its_quotes(bundled, pun):
    assert phrases(from_letters(bundled, "".join(sorted(pun.replace(" ", ""))), map(len, pun.split())))[0] == pun


def test_a_pun_honours_the_time_limit(bundled, ticks):
    assert from_letters(bundled, "abcdeefghiilmnooprsstu", '"9" 6 7', time_limit=20).timed_out


def test_an_apostrophe_has_no_box(bundled):
    assert phrases(from_letters(bundled, "letsgo", "3'1 2"))[0] == "let's go"


def test_other_languages_get_made_up_words_too(index_of):
    index = index_of(["fantastique", "faon", "chat"], language="fr")
    assert phrases(from_letters(index, "faontastique", '"12"')) == ["faontastique"]


def test_a_pun_never_brings_back_a_stopword(index_of, write):
    index = index_of(["cat", "cot", "act"], stopwords=write(["cot"]))
    assert "cot" not in phrases(from_letters(index, "toc", '"3"', all=True))


@pytest.mark.parametrize(
    ("clues", "answer", "options", "said"),
    [
        (DOG_DAYS, "3,5", {}, "7 circled letters but the answer has 8"),
        (["GHUDO:1,6"], None, {}, "circle 6 is out of range"),
        (["GHUDO:0"], None, {}, "circle 0 is out of range"),
        (["GHUDO:1,1"], None, {}, "circled twice"),
        (["GHUDO:x"], None, {}, "not a position"),
        (DOG_DAYS, '"3 4', {}, "never closed"),
        (DOG_DAYS, "3 (and 4", {}, "not a length"),
        (DOG_DAYS, "3,4", {"as_is": ["DOUGH"]}, "not one of the clues"),
        (DOG_DAYS, "3,4", {"as_is": ["3"]}, "names clue 3, but the puzzle has 2 clues"),
        ([], None, {}, "no clues"),
    ],
)
def test_bad_input(bundled, clues, answer, options, said):
    with pytest.raises(InputError, match=said):
        bundled.jumble(clues, answer, **options)
