"""Bundled English data. README.md in this folder gives each file's origin and licence."""

from pathlib import Path

FOLDER = Path(__file__).parent
ENGLISH_WORDS = FOLDER / "english.txt"
WORD_PAIRS = FOLDER / "pairs-en.txt"

# After these, 's stands for is, has or us, and makes no possessive.
NOT_OWNERS = ("he", "here", "how", "it", "let", "she", "that", "there", "what", "when", "where", "who", "why")
