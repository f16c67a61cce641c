"""Copy the sheets' fonts from Debian's `fonts-dejavu-core`: `python -m wordindex.derive.fonts`."""

import shutil
from pathlib import Path

from wordindex import data

if __name__ == "__main__":
    for font in data.FONTS:
        shutil.copyfile(Path("/usr/share/fonts/truetype/dejavu", font.name), font)
    shutil.copyfile("/usr/share/doc/fonts-dejavu-core/copyright", data.FOLDER / "DejaVu-copyright.txt")
