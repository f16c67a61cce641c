import pytest


@pytest.fixture
def setting(index_of):
    """An index whose familiar words are the user's own, so that a test knows which they are."""

    def build(words, chance):
        index = index_of(words)
        rude, familiar = set(chance.sample(words, len(words) // 20)), set(chance.sample(words, len(words) * 3 // 4))
        index.remove_rude_words(words)  # Letters drawn by chance may spell a marked word.
        index.add_words(familiar)
        index.add_rude_words(rude)
        return index, familiar - rude, rude

    return build
