import shutil

import pytest

from tests.contract.shared import SPACE
from wordindex import WordIndex


@pytest.fixture(scope="session")
def index(bundled, tmp_path_factory):
    """The bundled list, with two more and some edits that every verb must honour."""
    folder = tmp_path_factory.mktemp("contract")
    db = shutil.copy(bundled.path, folder / "words.db")
    (folder / "everyday.txt").write_text("\n".join(bundled.words(min_frequency=2.8)), encoding="utf-8")
    (folder / "space.txt").write_text("\n".join(SPACE))
    WordIndex.build(folder / "everyday.txt", db, append=True)
    WordIndex.build(folder / "space.txt", db, list="space")
    with WordIndex.open(db) as index:
        index.add_rude_words(["again", "care", "time"])
        index.add_stopwords(["line", "out", "way"])
        yield index
