from pathlib import Path

from tests.released import surface


def test_everything_that_a_release_offered_is_still_offered():
    pinned = {fact for path in Path(__file__).parent.glob("surface-*.txt") for fact in path.read_text().splitlines()}
    assert "wordindex ladder --avoid repeatable" in pinned
    # A maker has to tell a `familiar` that is given from its default, which is now the word book.
    offered = surface.facts()
    offered |= {fact.replace("familiar=None", "familiar=3.0") for fact in offered}
    # A pattern may now be left out, for `guess` or `clue`.
    offered |= {
        fact.replace("(self)", "(self, pattern)").replace("()", "(pattern)")
        for fact in offered
        if "match requires" in fact
    }
    offered |= {fact.replace("pattern=None", "pattern") for fact in offered}
    assert sorted(pinned - offered) == []
