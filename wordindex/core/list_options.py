"""The options for ingesting, listing and editing words. They are apart because no solver needs them."""

from typing import Annotated, TypedDict

from wordindex.core.arguments import Label, Option, PathLike, Paths
from wordindex.core.languages import LANGUAGES
from wordindex.core.messages import listed
from wordindex.core.options import Column, Encoding, Format, ListingOptions

Force = Annotated[bool, Option("Replace a file that would otherwise be kept.")]


class DefineOptions(TypedDict, total=False):
    clean: Annotated[bool, Option("Leave out offensive senses, which otherwise come last.")]


class EditedOnly(TypedDict, total=False):
    own: Annotated[bool, Option("Only those that you added.")]
    removed: Annotated[bool, Option("Only those that you removed from a list.")]


class ListWords(EditedOnly, ListingOptions, total=False):
    topic: Annotated[str | None, Option("Only the words of this subject, the most typical first.", "TEXT")]


class WordFile(TypedDict, total=False):
    file: Annotated[PathLike | None, Option("Read the words from a file.", "FILE")]
    format: Format


class IndexOptions(TypedDict, total=False):
    stopwords: Annotated[Paths | None, Option("Words to hide. Repeatable.", "FILE", flags=("--stopwords", "-s"))]
    language: Annotated[str | None, Option(f"{listed(LANGUAGES, 'or')}. Default: the index's, else en.", "CODE")]


class IngestOptions(IndexOptions, total=False):
    encoding: Encoding
    format: Format
    column: Column
    score_column: Annotated[Label | None, Option("The column that ranks the words, or none.", "C")]
    append: Annotated[bool, Option("Keep the earlier lists too.")]
    list: Annotated[str | None, Option("Add or replace just this list, which later ingests keep.", "NAME")]
