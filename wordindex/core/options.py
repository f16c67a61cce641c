"""The options that many questions share. Each puzzle's own are in its folder, and `arguments` says how they work."""

from typing import Annotated, TypedDict

from wordindex.core.arguments import Label, MadeBefore, Option, PathLike, Words

FoundWords = Annotated[Words, Option("A word that you have already. Repeatable.", "WORD")]
ClueText = Annotated[str | None, Option("Put first the words, names and phrases that fit this crossword clue.", "TEXT")]
Model = Annotated[
    PathLike | None,
    Option(
        "The model for captions: a Hugging Face name or a folder. Or set $WORDINDEX_MODEL.", "NAME", over_http=False
    ),
]
Format = Annotated[
    str | None,
    Option(
        "lines, split, quoted, definitions, csv, tsv, counts, json, hunspell or workbook. Default: as it looks.", "F"
    ),
]
Encoding = Annotated[str | None, Option("Such as utf-8 or cp1252. Default: told from the file.", "E", over_http=False)]
Column = Annotated[Label | None, Option("The name or number of a table's column of words.", "C")]
Ranked = Annotated[bool, Option(over_http=False)]


class WordOptions(TypedDict, total=False):
    """Which words a player may use."""

    names: Annotated[bool, Option("Allow names, abbreviations and contractions.")]
    min_frequency: Annotated[float, Option("Drop rarer words; 3 is once in a million words.", "ZIPF", 0)]
    list: Annotated[Words, Option("Only this list's words. Repeatable.", "NAME")]
    clean: Annotated[bool, Option("Leave out rude words, which otherwise come last.")]
    age: Annotated[
        int | None, Option("Words that a reader of this age knows. A player may still use any.", "N", least=1)
    ]


class ListingOptions(WordOptions, total=False):
    phrases: Annotated[bool, Option("Also offer the bundled phrases, such as ice cream.")]


class TimedOptions(WordOptions, total=False):
    time_limit: Annotated[float | None, Option("Stop with what has been found by then. Default: 10.", "SECONDS")]


class SolverOptions(TimedOptions, total=False):
    limit: Annotated[int | None, Option("Show the best N.", "N", least=1)]
    all: Annotated[bool, Option("Show every result, with no time limit.")]


class VocabularyOptions(TimedOptions, total=False):
    """Which words a puzzle or a hint may call for: those of the word book, up to `age`."""

    spelling: Annotated[str | None, Option("Whose spellings to call for. Default: us.", choices=("us", "uk"))]
    familiar: Annotated[float | None, Option("Call for words this common, in place of the word book's.", "ZIPF")]


class HintOptions(VocabularyOptions, total=False):
    level: Annotated[int, Option("Each tells more. Only the third gives a word away.", "N", 1, least=1)]


class SetterOptions(VocabularyOptions, total=False):
    """The setter looks first in the theme, and calls only for words that readers know."""

    seed: Annotated[Label | None, Option("The same seed gives the same puzzles.", "TEXT")]
    theme: Annotated[PathLike | None, Option("Look first among the words of this list or file.", "LIST|FILE")]
    theme_text: Annotated[str | None, Option("Or among these words, written as in a file.", "TEXT")]
    topic: Annotated[
        str | None, Option("Or among the words of a subject. Beside a theme, it says which senses to clue.", "TEXT")
    ]
    language: Annotated[str | None, Option("That of the words and of the sheet. Default: as they look.", "CODE")]
    format: Format
    encoding: Encoding
    column: Column
    clue_column: Annotated[Label | None, Option("The theme's column of clues.", "C")]
    difficulty: Annotated[str | None, Option("How hard to make them.", choices=("easy", "medium", "hard", "rising"))]
    after: Annotated[MadeBefore, Option("Make no puzzle that this JSON of make or sheet holds. Repeatable.", "FILE")]


class MakerOptions(SetterOptions, total=False):
    count: Annotated[int, Option("How many, all different.", "N", 1, least=1)]


class WordSetOptions(MakerOptions, total=False):
    """For a puzzle that is made from any list of words."""

    word_count: Annotated[int | None, Option("How many words each has. Default: all that are given.", "N", least=1)]
