import copy
import dataclasses
import functools
import inspect
import json
import typing

import pytest

from tests.conftest import SMALL
from wordindex import InputError, StoreError, WordIndex
from wordindex.web.routes import METHODS

REQUIRED = {"board": "cat/dog", "clues": ["LOOF:1"], "rungs": ["fool", "pool"], "file": "edits.txt", "sides": "ca/t"}


def test_every_argument_of_every_method_refuses_a_wrong_type(index_of):
    index = index_of(SMALL)
    methods = [getattr(index, name) for name in dir(index) if not name.startswith("_")]
    tried = 0
    for method in filter(callable, methods):
        parameters = inspect.signature(method).parameters
        required = {name: REQUIRED.get(name, "fool") for name, each in parameters.items() if each.default is each.empty}
        for name in parameters:
            for wrong in (object(), b"fool", [object()]):
                with pytest.raises(InputError) as caught:
                    method(**required | {name: wrong})
                assert (caught.value.code, caught.value.field) == ("bad_type", name)
                tried += 1
    assert tried > 500


def test_what_is_natural_is_accepted(index_of, write, tmp_path):
    index = index_of(["cat", "act", "cot"])
    assert [answer.words for answer in index.jumble("TOC:1,2,3", 3).answers] == [["cot"]]
    assert index.anagram("tac", lengths=3, limit=1.0, exclude=None).anagrams == [["act"]]
    assert WordIndex.build(write("dog,chien\ncat,chat\n"), tmp_path / "a.db", column=1).words == 2


@pytest.mark.parametrize(
    "options", [{"limit": 2.5}, {"limit": "2"}, {"min_frequency": "3"}, {"names": "false"}, {"names": [0]}]
)
def test_what_is_not_is_refused(index_of, options):
    with pytest.raises(InputError, match=f"{next(iter(options))} must be"):
        index_of(SMALL).match("*", **options)


@pytest.mark.parametrize(
    ("value", "words"), [(True, ["cat", "Kat"]), (1, ["cat", "Kat"]), (0, ["cat"]), (None, ["cat"])]
)
def test_a_flag_takes_a_truth_value(index_of, value, words):
    assert index_of(["cat", "Kat"]).match("?at", names=value).words == words


def test_an_unknown_option_is_a_type_error(index_of):
    with pytest.raises(TypeError, match="max_word"):
        index_of(SMALL).anagram("fool", max_word=1)


def test_the_options_are_visible_to_introspection():
    assert inspect.signature(WordIndex.hint_ladder).parameters["avoid"].default == ()
    [record] = typing.get_args(typing.get_type_hints(WordIndex.hint_ladder)["options"])
    assert typing.get_type_hints(record)["min_frequency"] is float


def questions(index):
    """Each method that only reads, with the arguments that it needs."""
    for name in METHODS:
        parameters = inspect.signature(getattr(index, name)).parameters
        required = {name: REQUIRED.get(name, "fool") for name, each in parameters.items() if each.default is each.empty}
        pattern = {"pattern": "fool"} if name == "match" else {}  # It needs that or a guess.
        yield functools.partial(getattr(index, name), **required | pattern), parameters


def test_a_result_as_a_dict_is_its_json(index_of):
    index = index_of(["cat"])
    results = [ask() for ask, parameters in questions(index) if "first" not in parameters]
    for result in [*results, index.remove_words(["fool"])]:
        assert json.loads(json.dumps(dataclasses.asdict(result))) == dataclasses.asdict(result)
    assert copy.deepcopy(index.match("fool")).reason.code == "not_listed"


@pytest.mark.parametrize("number", [10**30, -(10**30), 10**400], ids=["huge", "negative", "past a float"])
def test_an_absurd_number_is_answered_or_refused(index_of, number):
    refused = set()
    for ask, parameters in questions(index_of(SMALL)):
        for name in parameters:
            try:
                ask(**{name: number})
            except InputError as error:
                refused.add(error.field)
    assert "steps" in refused


def test_a_stream_callback_may_edit_and_ask(index_of):
    index, seen = index_of(["a", "at", "tat", "t"]), []

    def meddle(anagram):
        seen.append(anagram)
        index.add_words([f"zorp{'s' * len(seen)}"])
        assert len(index.match("zorp*").words) == len(seen)

    assert index.anagram("tat", all=True, stream=meddle).complete
    assert sorted(map(sorted, seen)) == [["a", "t", "t"], ["at", "t"], ["tat"]]


def test_a_stream_callback_may_close_the_index(index_of):
    index = index_of(["a", "at", "tat", "t"])
    assert index.anagram("tat", all=True, stream=lambda _: index.close()).complete
    with pytest.raises(StoreError, match="closed"):
        index.info()
