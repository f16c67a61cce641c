"""Make en/sounds.txt from Debian's `pocketsphinx-en-us`: `python -m wordindex.derive.sounds`.

Each line has the pronunciations of the word that has the same number in the table of word sequences.
"""

from wordindex import data
from wordindex.derive.sphinx import read_pronunciations
from wordindex.ranking.sequences import english
from wordindex.ranking.sounds import SYMBOLS

if __name__ == "__main__":
    known = read_pronunciations()
    lines = (
        " ".join("".join(SYMBOLS[sound] for sound in sounds) for sounds in known[spelling][:2])
        for spelling in english().spellings
    )
    data.SOUNDS.write_bytes("".join(f"{line}\n" for line in lines).encode())
