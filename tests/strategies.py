"""What the property tests draw. Small alphabets make words that meet each other."""

import random

from hypothesis import strategies as st


def words(alphabet, shortest, longest):
    return st.text(alphabet, min_size=shortest, max_size=longest)


@st.composite
def word_lists(draw, alphabet, most, shortest, longest):
    """Left to itself Hypothesis draws short lists of like words, which have few answers, so a seed fills them out."""
    chance = random.Random(draw(st.integers(0, 10**6)))
    count = most - draw(st.integers(0, most // 2))
    filling = {"".join(chance.choices(alphabet, k=chance.randint(shortest, longest))) for _ in range(count)}
    return sorted(filling | draw(st.sets(words(alphabet, shortest, longest), max_size=3)))


def boards(tiles, most=4):
    return st.integers(1, most).flatmap(
        lambda width: st.lists(
            st.lists(st.sampled_from(tiles), min_size=width, max_size=width), min_size=1, max_size=most
        )
    )
