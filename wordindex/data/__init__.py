"""Bundled data. README.md in this folder gives each file's origin and licence."""

from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent
ENGLISH = FOLDER / "en"
ENGLISH_WORDS = ENGLISH / "words.txt"
PHRASES = ENGLISH / "phrases.txt"
NEWER_WORDS = ENGLISH / "newer.txt"
NAMES = ENGLISH / "names.txt"
NAMESAKES = ENGLISH / "namesakes.txt"
IDIOMS = ENGLISH / "idioms.txt"
SUBJECTS = ENGLISH / "subjects"
RIDDLES = ENGLISH / "riddles"
SENSES = ENGLISH / "senses.txt"
DEFINITIONS = ENGLISH / "definitions.zip"
SEQUENCES = ENGLISH / "sequences.bin"
SOUNDS = ENGLISH / "sounds.txt"
SOUNDALIKES = ENGLISH / "soundalikes.txt"
VECTORS = ENGLISH / "vectors.npy"
VECTOR_WORDS = ENGLISH / "vector-words.txt"
THESAURUS = ENGLISH / "thesaurus"
FONTS = FOLDER / "DejaVuSans.ttf", FOLDER / "DejaVuSans-Bold.ttf"

# After these, 's stands for is, has or us, and makes no possessive.
NOT_OWNERS = ("he", "here", "how", "it", "let", "she", "that", "there", "what", "when", "where", "who", "why")


@cache
def frequency_table(path: Path) -> dict[str, float]:
    """A file with an entry, a tab and a Zipf value on each line."""
    rows = (line.split("\t") for line in path.read_text(encoding="utf-8").splitlines())
    return {entry: float(zipf) for entry, zipf in rows}


def write_frequency_table(path: Path, rows: Iterable[tuple[str, float]]) -> None:
    path.write_text("".join(f"{entry}\t{zipf:.2f}\n" for entry, zipf in rows), encoding="utf-8")


def lines_of(path: Path) -> list[str]:
    """Of a file that is edited directly, without its comments and blank lines. A language may lack any such file."""
    text = path.read_text(encoding="utf-8") if path.exists() else ""
    return [line for line in text.splitlines() if line.strip() and line[0] != "#"]


def heading_names(line: str) -> list[str]:
    """Of a line such as `[ocean] sea, under the sea`."""
    name, _, others = line[1:].partition("]")
    return [name, *filter(None, map(str.strip, others.split(",")))]


def lines_under_headings(path: Path) -> Iterator[tuple[str, str]]:
    """Each line of such a file, with the `[heading]` that it stands under."""
    heading = ""
    for line in lines_of(path):
        if line.startswith("["):
            heading = heading_names(line)[0]
        else:
            yield heading, line


def files_in(language: str, folder: str) -> list[Path]:
    """There are none if the language has no such folder."""
    return sorted((FOLDER / language / folder).glob("*.txt"))


@cache
def rude_words(language: str) -> dict[str, str]:
    """Each marked spelling or stem of a language, with the heading that it stands under."""
    lines = lines_under_headings(FOLDER / language / "rude.txt")
    return {word: heading for heading, line in lines for word in line.split()}


@cache
def poor_words(language: str) -> frozenset[str]:
    """Known words that a maker passes over when it has a choice. Most languages have none."""
    return frozenset(" ".join(lines_of(FOLDER / language / "poor-words.txt")).split())


def stop_list(language: str) -> list[str]:
    """The default stopwords. Most languages have none."""
    return " ".join(lines_of(FOLDER / language / "stopwords.txt")).replace(",", " ").split()
