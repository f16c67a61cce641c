import re
import sqlite3
from collections import defaultdict
from contextlib import closing

import pytest

from tests.conftest import SMALL
from wordindex import StoreError
from wordindex.store.model import WordChoice
from wordindex.store.reader import SQL, Reader

# These list or count a whole table.
WHOLE_TABLE = {"settings", "sources", "sources_of_list", "lists", "lists_with", "rude", "tiers", "any_word"}
WHOLE_TABLE |= {"all_stopwords", "all_edits", "book_words", "any_definition"}


@pytest.mark.parametrize("choice", [WordChoice(), WordChoice(True, 3, ("bundled",), True)], ids=["plain", "narrow"])
@pytest.mark.parametrize("name", SQL)
def test_each_statement_runs_and_seeks(bundled, name, choice):
    with closing(Reader(bundled.path)) as reader, closing(sqlite3.connect(bundled.path)) as db:
        statement = reader._statement(name, choice, "s.signature & :foreign")
        plan = [row[3] for row in db.execute(f"EXPLAIN QUERY PLAN {statement}", defaultdict(int))]
    scans = [step for step in plan if re.match(r"SCAN (?!j |hop|CONSTANT|\(subquery)", step) or "AUTOMATIC" in step]
    assert bool(scans) == (name in WHOLE_TABLE), plan
    assert not any("B-TREE FOR" in step and "ORDER BY" in step for step in plan), plan


def test_the_index_of_wamerican_is_small(wamerican):
    assert wamerican.path.stat().st_size < 20_000_000


def test_a_closed_index_says_so(index_of):
    index = index_of(SMALL)
    index.close()
    with pytest.raises(StoreError, match="closed"):
        index.info()
