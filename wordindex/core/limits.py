"""The sizes past which input is refused. docs/limits.md lists them."""

from wordindex.core.errors import InputError

WORD_LETTERS = 100
LINE_CHARACTERS = 8_000_000  # A whole comma-separated list may stand on one line.
LINES = 20_000_000
UNPACKED_BYTES = 256 * 2**20
DOCUMENT_BYTES = 16 * 2**20  # Of a Word document's XML, which is parsed whole.
JSON_BYTES = 32 * 2**20  # JSON is parsed whole, at ten times its size.
JSON_VALUES = 4_000_000
WORKSHEET_CELLS = 10_000_000  # Empty or not, each takes about 40 bytes.
DEFINITION_CHARACTERS = 2_000
LISTS = 1_000
LIST_NAME_CHARACTERS = 100
BOARD_TILES = 2_500
BOARD_WORDS = 1_000_000
BOARD_CHARACTERS = 20_000
TILE_LETTERS = 8
PHRASE_LETTERS = 100
CLUES = 20
LADDER_STEPS = 1_000
CHAIN_LETTERS = 16
CHAIN_WORDS = 8
COVER_TILES = 64
COVER_PLACES = 200_000
READINGS = 50_000
PUZZLES = 10_000
PUZZLE_WORDS = 200
CROSSWORD_SIDE = 120
THEME_WORDS = 200_000
PASTED_CHARACTERS = 100_000  # Of a file that the Make page takes, since the browser must keep them.
WORDS_CHECKED = 10_000
SHEET_PUZZLES = 400
COPIES = 100
CLASS_SET_PUZZLES = 2_000
SHEET_FILE_BYTES = 8 * 2**20
TITLE_CHARACTERS = 120
COPYRIGHT_CHARACTERS = 600
PATTERN_CHARACTERS = 500
GUESSES = 50
CLUE_CHARACTERS = 300
CLUE_ANSWERS = 50_000  # The commonest are ranked by the clue, and any others follow.
REGEX_BYTES = 200 * 2**20
CAPTION_CHARACTERS = 500


def check(size: int, limit: int, subject: str, unit: str, field: str | None = None) -> None:
    if size > limit:
        template = "{subject} has {size:,} {unit}; the limit is {limit:,}."
        raise InputError.of("too_large", template, field, subject=subject, size=size, unit=unit, limit=limit)
