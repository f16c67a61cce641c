import dataclasses
import inspect
import socket
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from tests import patient
from tests.conftest import KINDS, PATIENT, SMALL, run
from tests.web.serving import served, served_here
from wordindex import WordIndex

QUESTIONS = [
    ("ladder", {"start": "cat", "end": "dog"}),
    ("ladder", {"start": "black", "end": "white", "avoid": ["clack", "blank"], "common": True, "limit": 3}),
    ("neighbours", {"word": "fool"}),
    ("anagram", {"letters": "dirty room", "lengths": [4, 5], "exclude": ["moor"]}),
    ("anagram", {"letters": "worl?", "partial": True, "min_frequency": 3}),
    ("grid", {"board": "qi/te", "qu": True}),
    ("grid", {"board": "eeyoditjourvbwua"}),
    ("jumble", {"clues": ["GHUDO:1,2,4", "YADIS:1,2,4,5"], "answer": "3,4"}),
    ("match", {"pattern": "p?r?s", "names": True}),
    ("match", {"pattern": "viii"}),
    ("match", {"bee": "eaclnow"}),
    ("chain", {"sides": "tyi/spr/bmg/aoh"}),
    ("lookup", {"word": "polish"}),
    ("info", {}),
    ("define", {"word": "geese"}),
    ("lists", {}),
    ("make_ladder", {"seed": "7", "unique": True}),
    ("make_grid", {"seed": "7", "size": "3x3", "include": ["cat"]}),
    ("make_jumble", {"seed": "7", "phrase": "dog days", "clues": 3}),
    ("make_search", {"seed": "7", "words": ["cat", "dog"]}),
    ("check_word", {"words": ["cat", "c-a-t"]}),
    ("check_ladder", {"rungs": ["cold", "card"]}),
    ("check_grid", {"board": "ca/ts", "words": ["cat"], "scoring": "letters"}),
    ("check_jumble", {"clues": ["GHUDO:1,2,4"], "guess": "dog"}),
    ("hint_ladder", {"rungs": ["cold"], "end": "warm", "level": 2}),
    ("hint_grid", {"board": "ca/ts", "found": ["cast"]}),
    ("hint_jumble", {"clues": ["GHUDO:1,2,4"]}),
    ("make_crossword", {"seed": "7", "words": ["whale", "shark"]}),
    ("diff_lists", {"first": "bundled", "second": "bundled"}),
    ("match", {"pattern": "?uck", "list": ["bundled"], "clean": True}),
]
if "scramble" in KINDS:
    QUESTIONS += [
        ("make_scramble", {"seed": "7", "words": ["whale"]}),
        ("check_scramble", {"scrambled": "LAHEW", "guess": "whale"}),
        ("hint_scramble", {"scrambled": "LAHEW"}),
    ]


def client_for(address):
    return httpx.Client(base_url=address, trust_env=False, timeout=patient.SECONDS)


@pytest.fixture(scope="module")
def client(bundled):
    with served("--db", bundled.path, program=PATIENT) as address, client_for(address) as client:
        yield client


def test_fifty_clients_get_the_python_results(client, bundled):
    expected = [dataclasses.asdict(getattr(bundled, solver)(**options)) for solver, options in QUESTIONS]

    def visit(number):
        for step in range(3):
            at = (3 * number + step) % len(QUESTIONS)
            method, options = QUESTIONS[at]
            assert client.get(f"/api/{method}", params=options).json() == expected[at]

    with ThreadPoolExecutor(50) as pool:
        list(pool.map(visit, range(50)))


@pytest.mark.parametrize(("size", "status"), [(30_000, b"400"), (33_000, b"414")])
def test_the_query_limit_is_the_same_for_a_request_in_pieces(client, size, status):
    request = f"GET /api/grid?board={'a' * size} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n".encode()
    with socket.create_connection(("127.0.0.1", client.base_url.port)) as connection:
        for start in range(0, len(request), 5_000):
            connection.sendall(request[start : start + 5_000])
            time.sleep(0.02)  # To keep the pieces apart. The reply is the same if they run together.
        reply = connection.makefile("rb").read()
    assert (reply.split()[1], b"too_large" in reply) == (status, True)


def test_the_caller_cannot_lift_the_result_limit(client):
    for lifted in ("all=true", "limit=999999999"):
        reply = client.get(f"/api/anagram?letters=astronomers&{lifted}").json()
        assert (len(reply["anagrams"]), reply["complete"]) == (1000, False)


@pytest.mark.parametrize(
    ("path", "headers", "status", "code"),
    [
        ("/api/ladder?start=cat&end=warm", {}, 400, "bad_ladder"),
        ("/api/ladder?start=cat", {}, 400, "bad_usage"),
        ("/api/match?pattern=a&limit=0", {}, 400, "bad_usage"),
        ("/api/match?pattern=a&min_frequency=nan", {}, 400, "bad_option"),
        ("/api/match?pattern=%00%ff", {}, 400, "bad_pattern"),
        ("/api/grid?board=" + "a" * 40_000, {}, 414, "too_large"),
        ("/api/grid?board=cats&scoring=README.md", {}, 400, "bad_option"),
        ("/api/ingest", {}, 404, "bad_route"),
        ("/docs", {}, 404, "bad_route"),
        ("/static/..%2fapp.py", {}, 404, "bad_route"),
        ("/", {"Host": "localhost.example"}, 400, "bad_host"),
        ("/api/info", {"Sec-Fetch-Site": "cross-site"}, 403, "cross_site"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_refusals_carry_the_error_object(client, path, headers, status, code):
    reply = client.get(path, headers=headers)
    assert (reply.status_code, reply.json()["error"]["code"]) == (status, code)
    assert "default-src 'none'" in reply.headers["content-security-policy"]


def test_the_api_is_read_only_and_named_like_the_methods(client):
    paths = client.get("/openapi.json").json()["paths"]
    assert set(paths) == {f"/api/{solver}" for solver, _ in QUESTIONS} | {"/api/verify"}
    for path, verbs in paths.items():
        method = inspect.signature(getattr(WordIndex, path.removeprefix("/api/")))
        named = {parameter["name"] for parameter in verbs["get"].get("parameters", [])}
        local = {"self", "stream", "ranked", "model", "file", "encoding"}
        assert (list(verbs), named) == (["get"], set(method.parameters) - local)
    assert client.post("/api/info").status_code == 405


def test_it_sees_edits_and_ingests_without_a_restart(index_of, write):
    index = index_of(SMALL)
    with served_here(index.path) as address, client_for(address) as client:
        assert client.get("/api/match?pattern=?age").json()["words"] == ["page", "sage"]
        index.add_stopwords(["page"])
        assert client.get("/api/match?pattern=?age").json()["words"] == ["sage"]
        WordIndex.build(write(["page", "cage"]), index.path)
        assert client.get("/api/match?pattern=?age").json()["words"] == ["cage"]


def test_a_dictionary_is_served_without_touching_the_index(write, tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    files = write(SMALL), write(["page"], "stopwords.dat")
    with served("-d", files[0], "-s", files[1], program=PATIENT) as address, client_for(address) as client:
        assert client.get("/jumble").status_code == 200
        assert client.get("/api/match?pattern=?age").json()["words"] == ["sage"]
    assert set(tmp_path.iterdir()) == set(files)


def test_a_port_in_use(client, bundled):
    finished = run("serve", "--port", client.base_url.port, "--db", bundled.path)
    assert (finished.returncode, "already in use" in finished.stderr) == (2, True)


@pytest.mark.parametrize("body", [b"{}", b'{"puzzles": []}', b"caf\xe9 \x81\x8d", bytes(range(256)), b"\x1f\x8b"])
def test_a_bad_request_for_a_sheet_is_told_of_no_file(client, body):
    reply = client.post("/sheet.pdf", content=body)
    assert reply.status_code == 400
    assert reply.json()["error"]["message"].startswith(("The JSON ", "The request's body "))


@pytest.mark.parametrize(
    "body",
    [
        {"made": "README.md"},
        {"after": ["README.md"]},
        {"theme": "README.md"},
        {"output": "a.pdf"},
        {"days": "two"},
        {"ladders": 10**30},
        ["ladders"],
    ],
)
def test_a_request_for_puzzles_names_no_file_and_is_checked(client, body):
    assert client.post("/sheet.json", json=body).status_code == 400


@pytest.mark.parametrize(
    "puzzle",
    [
        {"kind": "maze"},
        {"start": "cat", "end": "dog", "steps": 1, "solution": ["cat", "dog"]},
        {"clues": ["GHUDO:1,2,4"], "clue_words": [], "answer": "3", "solution": "dog"},
        {"kind": "search", "board": "a b/c d", "words": [{"word": "ab", "path": [[9, 9]]}]},
        {"kind": "scramble", "words": [{"word": "whale", "scrambled": "SHARK"}]},
    ],
    ids=["maze", "ladder", "jumble", "search", "scramble"],
)
def test_a_puzzle_that_disagrees_with_itself_is_not_played(client, puzzle):
    assert client.post("/play.json", json={"puzzles": [puzzle]}).status_code == 400


def test_only_an_allowed_sites_pages_may_read_the_api(bundled, client):
    def allowed(client, origin, path="/api/match?pattern=cat"):
        reply = client.get(path, headers={"Origin": origin, "Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "cors"})
        return reply.is_success and reply.headers.get("access-control-allow-origin") == origin

    assert not allowed(client, "https://game.example")
    options = ["--db", bundled.path, "--allow-origin", "https://game.example/play/"]
    with served(*options, program=PATIENT) as address, client_for(address) as own:
        assert allowed(own, "https://game.example")
        assert not allowed(own, "https://other.example")
        assert not allowed(own, "https://game.example", "/make")
