"""Options that several commands share. A command takes a whole group by naming its class; see `commands.py`."""

import os
from typing import Annotated, NamedTuple

import typer

from wordindex.languages import LANGUAGES
from wordindex.messages import listed

Db = Annotated[
    str | None,
    typer.Option("--db", metavar="PATH", help="The index. Default: $WORDINDEX_DB, else one in your data folder."),
]
Json = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
Names = Annotated[bool, typer.Option("--names", help="Allow names, abbreviations and contractions.")]
Lists = Annotated[list[str] | None, typer.Option("--list", metavar="NAME", help="Only this list's words. Repeatable.")]
Phrases = Annotated[bool, typer.Option("--phrases", help="Also offer the bundled phrases, such as ice cream.")]
AddRemove = Annotated[bool, typer.Option("--add-remove", help="Also allow adding or removing a letter.")]
Qu = Annotated[bool, typer.Option("--qu", help="Read every q as Qu.")]
Clues = Annotated[list[str], typer.Argument(help="Each scramble, then its circled positions in the solved word.")]
Answer = Annotated[
    str | None,
    typer.Option(
        metavar="3,4",
        help='The answer\'s lengths. Also d?? for known letters, (and) for a printed word, "4" for a pun.',
    ),
]
AsIs = Annotated[list[str] | None, typer.Option(metavar="WORD", help="Take this clue as solved. Repeatable.")]
TimeLimit = Annotated[
    float | None, typer.Option(metavar="SECONDS", help="Stop with what has been found by then. Default: 10.")
]
AllowUnknown = Annotated[bool, typer.Option("--allow-unknown", help="Accept a given word that is not in the list.")]
Model = Annotated[
    str | None,
    typer.Option(
        "--model",
        metavar="NAME",
        help="The model for captions: a Hugging Face name or a folder. Or set $WORDINDEX_MODEL.",
    ),
]
Format = Annotated[
    str | None,
    typer.Option(
        metavar="F",
        help="lines, split, quoted, definitions, csv, tsv, counts, json, hunspell or workbook. Default: as it looks.",
    ),
]
Language = Annotated[
    str | None,
    typer.Option(metavar="CODE", help=f"{listed(LANGUAGES, 'or')}. Default: the index's, else en."),
]


def expanded(files: list[str] | None) -> list[str]:
    """Windows' shells leave `*.txt` to the program. Only files are expanded, since a pattern has a `*` too."""
    from glob import glob  # Queries name no files.

    return [each for file in files or () for each in ([file] if os.path.exists(file) else sorted(glob(file)) or [file])]


class WordOptions(NamedTuple):
    """Which words a question may use. The fields are named like the arguments of `WordIndex`."""

    names: Names = False
    min_frequency: Annotated[
        float, typer.Option(metavar="ZIPF", show_default=False, help="Drop rarer words; 3 is once in a million words.")
    ] = 0
    list: Lists = None
    clean: Annotated[bool, typer.Option("--clean", help="Leave out rude words, which otherwise come last.")] = False


class BoundOptions(NamedTuple):
    limit: Annotated[int | None, typer.Option(metavar="N", help="Show the best N.")] = None
    all: Annotated[bool, typer.Option("--all", help="Show every result, with no time limit.")] = False
    time_limit: TimeLimit = None


class HouseOptions(NamedTuple):
    """The rules of a board."""

    min_length: Annotated[int, typer.Option(metavar="N", help="The shortest word allowed.")] = 3
    no_diagonals: Annotated[bool, typer.Option("--no-diagonals", help="Tiles touch only side to side.")] = False
    reuse_tiles: Annotated[bool, typer.Option("--reuse-tiles", help="A path may come back to a tile.")] = False
    scoring: Annotated[
        str,
        typer.Option(metavar="HOW", help="boggle, letters (a point each), or a file of points by length or letter."),
    ] = "boggle"


class SessionOptions(NamedTuple):
    """Every command that takes a `Session` has these."""

    db: Db = None
    json: Json = False
