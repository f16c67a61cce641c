import re
import sqlite3
from contextlib import closing

import pytest
from hypothesis import given, settings

from tests import brute, strategies
from tests.conftest import ROOT

EXAMPLES = re.findall(r"```sql\n(.*?;)\n-- (.*?)\n```", (ROOT / "docs/sql.md").read_text("utf-8"), re.DOTALL)


@settings(max_examples=6)
@given(strategies.word_lists("aeżé", 60, 1, 4))
def test_the_views_agree_with_brute_force(index_of, spellings):
    # In Polish ż is a letter that shares a bit of the signature with e, and é is played as e.
    index = index_of(spellings, language="pl")
    index.add_stopwords(spellings[::7])
    letters = {spelling: spelling.replace("é", "e") for spelling in index.words()}
    with closing(sqlite3.connect(index.path)) as db:
        assert dict(db.execute("SELECT word, letters FROM playable_words")) == letters
        for view, related in (
            ("neighbours", brute.one_move),
            ("anagrams", lambda a, b: a != b and sorted(a) == sorted(b)),
        ):
            pairs = [
                (word, other) for word in set(letters.values()) for other in letters if related(word, letters[other])
            ]
            assert sorted(row[:2] for row in db.execute(f"SELECT * FROM {view}")) == sorted(pairs)


@pytest.mark.parametrize(("query", "shown"), EXAMPLES, ids=lambda text: text[:30])
def test_the_manuals_queries_give_what_they_show_without_a_scan(bundled, query, shown):
    with closing(sqlite3.connect(bundled.path)) as db:
        assert ", ".join(row[0] for row in db.execute(query)) == shown
        assert [
            row[3] for row in db.execute(f"EXPLAIN QUERY PLAN {query}") if re.match("SCAN|.*AUTOMATIC", row[3])
        ] == []


def test_the_manual_has_an_example_of_each_view():
    assert {re.search(r"FROM (\w+)", query)[1] for query, _ in EXAMPLES} >= {"playable_words", "neighbours", "anagrams"}


def test_a_playable_word_has_its_age(bundled):
    with closing(sqlite3.connect(bundled.path)) as db:
        query = "SELECT word, age FROM playable_words WHERE letters IN ('cat', 'zyzzyva', 'corm')"
        ages = dict(db.execute(query))
    assert (ages["cat"], ages["corm"]) == (6, None)
