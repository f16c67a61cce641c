"""Real use fits well inside the limits, and past them the refusal needs little memory or time."""

import gzip

import pytest

from tests.conftest import run, run_json

resource = pytest.importorskip("resource", reason="needs POSIX resource limits")
LONGEST = "pneumonoultramicroscopicsilicovolcanoconiosis"


def capped():
    resource.setrlimit(resource.RLIMIT_DATA, (400 * 2**20,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (120, 120))  # To end a runaway. tests/benchmarks/limits.py has the times.


def test_real_use_is_within_the_limits(index_of, bundled):
    assert index_of([LONGEST]).anagram(LONGEST[::-1]).anagrams == [[LONGEST]]
    result = bundled.grid("".join(bundled.words()[::997])[:400].replace("é", "e"), all=True)
    assert (len(result.board), result.complete) == (20, True)
    assert result.total > 1000


@pytest.mark.parametrize(
    "arguments",
    [
        ["ladder", "a" * 101, "b" * 101],
        ["anagram", "ab" * 51],
        ["anagram", "?" * 101],
        ["anagram", "cat", "--partial", "--lengths", "999999999"],
        ["grid", "a" * 51 * 51],
        ["grid", "abcdefghi a/a a"],
        ["match", "?" * 501],
        ["jumble", *["CAT:1"] * 21],
        ["jumble", "CAT:1", "--answer", "9" * 400],
        ["jumble", "ABCDEFGHIJKLMNOPQRSTUVWXYZ:1,2,3,4,5,6,7,8,9,10", "--answer", "10"],
        ["jumble", "CAT:1", "--answer", "1", "--caption", "a" * 501],
    ],
    ids=lambda arguments: " ".join(arguments)[:30],
)
def test_an_oversized_puzzle_is_refused(bundled, arguments):
    finished = run(*arguments, "--db", bundled.path, "--json", preexec_fn=capped)
    assert (finished.returncode, '"too_large"' in finished.stdout) == (2, True)


@pytest.mark.parametrize(
    ("megabyte", "count", "said"),
    [
        (b"a" * 2**20, 20, "line of over"),
        (b"a\n" * 2**19, 2000, "20,000,000 lines"),
        (b"a" * 2**20, 2000, "256 MB"),
        (b'["a",' + b" " * 2**20, 40, "JSON"),
        (b"[" + b"{}," * 349_000, 30, "values"),
    ],
    ids=["line", "lines", "bytes", "json", "records"],
)
def test_an_oversized_file_is_refused(write, megabyte, count, said):
    finished = run("ingest", write(gzip.compress(megabyte) * count), preexec_fn=capped)
    assert (finished.returncode, said in finished.stderr) == (2, True)


@pytest.mark.parametrize(
    "expression",
    ["(" * 24 + "a" + ")+" * 24, "(" * 30 + "a" + "){1,2}" * 30, f"({'|'.join(['ab', 'cd', 'ef'] * 50)}){{99999}}"],
)
def test_no_expression_takes_more_than_its_memory(bundled, expression):
    reply = run_json("match", expression, "--regex", "--time-limit", 15, "--db", bundled.path, preexec_fn=capped)
    assert reply["error"]["code"] == "too_large" if "error" in reply else reply["words"] in ([], ["a"])


def test_an_expression_is_judged_by_what_it_takes_and_not_by_its_looks(index_of):
    index = index_of(["abc" * 11, "redder"])
    assert index.match("[a-z]{3}" * 11, regex=True).words == ["abc" * 11]
    assert index.match(r"(.)(.)(.)\3\2\1", regex=True).words == ["redder"]


@pytest.mark.parametrize(
    "question",
    [
        lambda index, **bound: index.anagram("abcdefghijklmnopqrstuvwxyz??????", partial=True, **bound),
        lambda index, **bound: index.anagram("the rain in spain stays in the plains", all=True, **bound),
        lambda index, **bound: index.grid("????/????/????", **bound),
        lambda index, **bound: index.make_grid(min_words=650, **bound),
        lambda index, **bound: index.make_ladder(count=900, **bound),
        lambda index, **bound: index.make_jumble(count=900, **bound),
    ],
)
def test_a_search_ends_soon_after_its_clock_does(bundled, ticks, question):
    assert question(bundled, time_limit=100).timed_out
    assert next(ticks) < 120
