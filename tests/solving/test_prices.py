from collections import Counter

from hypothesis import given, settings
from hypothesis import strategies as st

from tests import brute, strategies
from wordindex.solving.prices import letter_prices, price_of

COSTS = st.dictionaries(strategies.words("aest", 1, 4), st.integers(200, 1100), min_size=1, max_size=25)


def prices_for(costs, pool):
    return letter_prices(costs, dict.fromkeys("aest", 0) | Counter(pool), None, lambda: None)


@settings(max_examples=200)
@given(COSTS, strategies.words("aest", 1, 7))
def test_no_word_or_phrase_costs_less_than_its_letters(costs, pool):
    prices = prices_for(costs, pool)
    assert [word for word, cost in costs.items() if cost < price_of(word, prices)] == []
    for phrase in brute.anagrams(costs, pool):
        assert sum(costs[word] for word in phrase) >= price_of(pool, prices)


def test_the_bound_is_tight_on_the_worked_example():
    costs = {"an": 600, "at": 800, "ant": 1100, "t": 700}
    prices = letter_prices(costs, Counter("ant"), None, lambda: None)
    assert 1097 <= price_of("ant", prices) <= 1100
