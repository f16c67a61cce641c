"""Figures published by other people, from the folder named by WORDINDEX_REFERENCE_DATA."""

import json

import pytest

from tests.benchmarks import jumble_accuracy
from tests.conftest import shared_index


def records(path):
    return list(map(json.loads, path.read_text("utf-8").splitlines()))


@pytest.fixture(scope="module")
def knuth(cases, tmp_path_factory):
    with shared_index(tmp_path_factory, "knuth", cases / "sgb-words.txt", default_stopwords=False) as index:
        yield index


@pytest.fixture(scope="module")
def enable(cases, tmp_path_factory):
    with shared_index(tmp_path_factory, "enable", cases / "enable2k.txt", default_stopwords=False) as index:
        yield index


def test_the_shape_of_knuths_graph(knuth):
    graph = {word: knuth.neighbours(word).words for word in knuth.words()}
    unseen, components = set(graph), 0
    while unseen:
        components += 1
        frontier = {unseen.pop()}
        while frontier:
            frontier = {near for word in frontier for near in graph[word]} & unseen
            unseen -= frontier
    degrees = list(map(len, graph.values()))
    assert (len(graph), sum(degrees) / 2, components, degrees.count(0)) == (5757, 14135, 853, 671)


def test_knuths_ladders(knuth):
    steps = {
        "words graph": 7,
        "chaos order": 12,
        "nodes graph": 9,
        "moron smart": 16,
        "flies swims": 4,
        "mango peach": 9,
        "pound marks": None,
    }
    assert {ends: knuth.ladder(*ends.split()).steps for ends in steps} == steps


def test_published_board_scores(enable, cases):
    boards = records(cases / "grids.jsonl")
    results = [enable.grid(board["board"], all=True) for board in boards]
    assert (enable.info().words, len(boards)) == (173_528, 78)
    assert [(result.score, len(result.words)) for result in results] == [
        (board["score"], board["words"]) for board in boards
    ]


def test_carrolls_doublets_are_matched_or_beaten(enable, cases):
    doublets = records(cases / "doublets.jsonl")
    assert len(doublets) == 35
    assert [
        doublet for doublet in doublets if enable.ladder(doublet["start"], doublet["end"]).steps > doublet["steps"]
    ] == []


@pytest.mark.release
def test_the_published_jumble_answer_comes_first(bundled, cases):
    places = jumble_accuracy.evaluate(bundled, records(cases / "jumble.jsonl"), alphabetical=False)[0]
    assert jumble_accuracy.share(places, 1) >= 0.73
    assert jumble_accuracy.share(places, 10) >= 0.90


@pytest.mark.release
def test_the_published_pun_comes_first(bundled, cases):
    puns = list(filter(jumble_accuracy.is_pun, records(cases / "jumble.jsonl")))[::3]
    assert (
        jumble_accuracy.share(jumble_accuracy.evaluate(bundled, puns, printed=True, alphabetical=False)[0], 1) >= 0.65
    )
