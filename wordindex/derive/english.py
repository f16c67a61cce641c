"""Make english.txt from Debian's `scowl` package: `python -m wordindex.derive.english`."""

import shutil
from pathlib import Path

from wordindex import data

SCOWL = Path("/usr/share/dict/scowl")
# The largest SCOWL size taken for each part. Past 70 come words that few dictionaries have.
SIZES = {"words": 70, "contractions": 60, "upper": 60, "proper-names": 50, "abbreviations": 50}
# SCOWL files these under abbreviations, but they have become words.
CLIPPED = ["admin", "app", "bro", "bros", "intro", "morph", "pend", "prelim", "psi", "stat", "tech", "vocab"]


def entries() -> set[str]:
    found = set(CLIPPED)
    for path in (path for spelling in ("english", "american") for path in SCOWL.glob(f"{spelling}-*")):
        part = path.stem.partition("-")[2]
        if int(path.suffix[1:]) <= SIZES[part]:
            words = path.read_text(encoding="utf-8").split()
            # In a plain list, a lower-case abbreviation would pass for a word.
            found.update(word for word in words if part != "abbreviations" or not word.islower())
    contracted = {f"{word}'s" for word in data.NOT_OWNERS}
    return {word for word in found if not word.endswith("'s")} - {"i"} | contracted


if __name__ == "__main__":
    data.ENGLISH_WORDS.write_text("".join(f"{word}\n" for word in sorted(entries())), encoding="utf-8")
    shutil.copyfile("/usr/share/doc/scowl/copyright", data.FOLDER / "SCOWL-copyright.txt")
