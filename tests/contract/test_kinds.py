import json
from pathlib import Path

import pytest

from tests.conftest import KINDS, ROOT
from wordindex import InputError


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_has_a_contract_and_a_script(kind):
    assert Path(__file__).with_name(f"test_{kind}.py").exists()
    assert (ROOT / f"wordindex/web/static/puzzles/{kind}.js").exists()
    assert (ROOT / f"wordindex/player/static/puzzles/{kind}.js").exists()


def test_an_unknown_kind_is_an_error(bundled, write, tmp_path):
    made = vars(bundled.make_jumble(seed=1).puzzles[0]) | {"kind": "maze"}
    with pytest.raises(InputError, match='no kind of puzzle "maze"'):
        bundled.sheet(tmp_path / "a.pdf", write(json.dumps({"puzzles": [made]})))
