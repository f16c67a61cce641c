import inspect

import pytest

from tests.conftest import SMALL
from wordindex import InputError, StoreError, WordIndex

REQUIRED = {"board": "cat/dog", "clues": ["LOOF:1"], "rungs": ["fool", "pool"], "file": "edits.txt"}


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
    assert tried > 250


def test_what_is_natural_is_accepted(index_of, write, tmp_path):
    index = index_of(["cat", "act", "cot"])
    assert [answer.words for answer in index.jumble("TOC:1,2,3", 3).answers] == [["cot"]]
    assert index.anagram("tac", lengths=3, limit=1.0, exclude=None).anagrams == [["act"]]
    assert WordIndex.build(write("dog,chien\ncat,chat\n"), tmp_path / "a.db", column=1).words == 2


@pytest.mark.parametrize("options", [{"limit": 2.5}, {"limit": "2"}, {"names": "no"}, {"min_frequency": "3"}])
def test_what_is_not_is_refused(index_of, options):
    with pytest.raises(InputError, match=f"{next(iter(options))} must be"):
        index_of(SMALL).match("*", **options)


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
