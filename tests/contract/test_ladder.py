import pytest

from tests.contract.shared import cases, in_the_key, letters, made_by, played, printed, readers_in, rules_in
from wordindex.puzzles.ladder.options import LadderRules, MakeLadder

CASES = cases(
    MakeLadder,
    [
        {"start": "cold", "end": "warm", "avoid": ["word", "card"]},
        {"length": 5, "difficulty": None},
        {"steps": 3, "unique": True},
        {"start": "cold", "common": True},
        {"clued": True},
        {"add_remove": True, "steps": 2},
        {"end": "warm", "avoid": ["worm"]},
        {"start": "zord", "allow_unknown": True, "steps": 5},
        {"start": "zine", "count": 1, "difficulty": None, "familiar": 2},
        {"start": "cold", "end": "warm", "common": True, "add_remove": True},
        {"clued": True, "add_remove": True, "start": "cold"},
    ],
)


def followed(index, start, end, rules):
    rungs = [start]
    while hint := index.hint_ladder(rungs, end, level=3, **rules).hint:
        word = hint.split('"')[1]
        rungs = rungs[: rungs.index(word) + 1] if word in rungs else [*rungs, word]
        assert len(rungs) < 40
    return rungs


@CASES
def test_the_contract(index, tmp_path, options):
    rules = rules_in(options, LadderRules)
    for made, alone in made_by(index.make_ladder, options):
        ends = {"start": made.start, "end": made.end}
        checked = index.check_ladder(made.solution, **ends, **rules)
        assert checked.faults == []
        solved = index.ladder(**ends, **rules)
        assert solved.steps == checked.shortest == made.shortest <= made.steps
        assert solved.total == made.total
        assert index.check_ladder(solved.ladders[0], **ends, **rules).faults == []
        assert (
            index.check_ladder(
                followed(index, made.start, made.end, rules | readers_in(options)), **ends, **rules
            ).faults
            == []
        )
        _, rows = printed(index, alone, tmp_path)
        assert ["".join(box.letters for box in row) for row in rows] == [made.start, *[""] * (made.steps - 1), made.end]
        assert list(map(len, rows)) == list(map(len, made.solution))
        assert in_the_key(index, alone, tmp_path, options)[: made.steps + 1] == made.solution
        game, shared = played(index, alone, tmp_path, options)
        if "rungs" in game:
            assert [rung["word"] for rung in game["rungs"]] == made.solution[1:-1]
            continue
        # A sheet is handed out, so its player takes no rude word.
        clean = rules | {"clean": True}
        assert game["shortest"] == index.ladder(**ends, **clean).steps
        accepted = set(shared[game["word_list"]]["words"]).difference(game["avoided"], game["too_rare"])
        anything = {"names": True, "allow_unknown": True, "add_remove": made.add_remove}
        for word in index.neighbours(made.start, **anything).words:
            faults = index.check_ladder([made.start, word], **ends, **clean).faults
            assert (letters(word) in accepted) == ({fault.reason.code for fault in faults} <= {"other_end"})


@pytest.mark.parametrize(
    ("rungs", "options", "codes"),
    [
        ("cat cot", {}, []),
        ("cat cot", {"end": "dog"}, ["other_end"]),
        ("cot cog dog", {"start": "cat"}, ["other_start"]),
        ("cat cot cog dog", {"avoid": "COT"}, ["avoided"]),
        ("zord word", {}, ["not_listed"]),
        ("zord word", {"allow_unknown": True}, []),
        ("cord zord word", {"allow_unknown": True}, ["not_listed"]),
        ("cold wold word ward warm", {"common": True}, ["too_rare"]),
        ("COLD → CORD → CARD (2 other ladders as short)", {}, []),
        (["cold->cord", "->", "card"], {}, []),
    ],
)
def test_a_check_keeps_to_the_puzzles_rules(bundled, rungs, options, codes):
    assert [fault.reason.code for fault in bundled.check_ladder(rungs, **options).faults] == codes


def test_hints_go_round_a_rude_rung_and_take_it_only_if_they_must_and_may(index_of):
    index = index_of(["cat", "cot", "cog", "bat", "bag", "bog", "cob"])
    index.add_rude_words(["cot"])
    assert followed(index, "cat", "cog", {}) == ["cat", "bat", "bag", "bog", "cog"]
    assert followed(index, "cat", "cog", {"avoid": "bag"}) == ["cat", "cot", "cog"]
    assert "--clean" in index.hint_ladder(["cat"], "cog", avoid="bag", clean=True).reason
    assert "--clean" in index.hint_ladder(["cat"], "cot", clean=True).reason
