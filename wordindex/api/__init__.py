"""`WordIndex`: the one way in, for Python programs, the command line and the web server alike.

Solvers and writers are imported inside the methods that use them, because start-up is most of a query's time.
"""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Self

from wordindex.api.base import PathLike, Paths, ignore
from wordindex.api.lists import ListMethods
from wordindex.api.making import Making
from wordindex.api.playing import Playing
from wordindex.api.solving import Solving
from wordindex.arguments import checked, plain
from wordindex.store import files as index_files

if TYPE_CHECKING:
    from wordindex.ingest.build import IngestReport
    from wordindex.ingest.filling import Progress


class WordIndex(Solving, Making, Playing, ListMethods):
    """An open index. It follows later ingests and edits, and threads may share it, one question at a time.

    Every solver takes `names`, `min_frequency`, `list` and `clean` to choose the words, and `limit`, `all` and
    `time_limit` to bound the results. A `stream` is called with each result, which is then not kept.
    """

    @classmethod
    @checked
    def open(
        cls,
        db: PathLike | None = None,
        *,
        notify: Callable[[str], None] = ignore,
        progress: Progress = ignore,
    ) -> Self:
        """Open `db`, else $WORDINDEX_DB, else the default index, which is built if it is not there."""
        path, is_default = index_files.locate(db)
        if is_default and not path.exists():
            from wordindex.ingest.build import build_default

            build_default(path, notify, progress)
        return cls(path, notify)

    @staticmethod
    @checked
    def build(
        files: Paths = (),
        db: PathLike | None = None,
        *,
        stopwords: Paths | None = None,
        default_stopwords: bool = True,
        language: str | None = None,
        encoding: str | None = None,
        format: str | None = None,
        column: str | int | None = None,
        score_column: str | int | None = None,
        append: bool = False,
        list: str | None = None,
        notify: Callable[[str], None] = ignore,
        progress: Progress = ignore,
    ) -> IngestReport:
        """Ingest word lists, or the bundled one if none is named. The user's edits are kept."""
        from wordindex.formats.columns import NamedColumns
        from wordindex.formats.reading import ReadingOptions
        from wordindex.ingest.build import IngestPlan, build

        path, is_default = index_files.locate(db)
        reading = ReadingOptions(encoding, format, NamedColumns(plain(column), plain(score_column)))
        plan = IngestPlan(
            files=plain(files), stopwords=plain(stopwords or []), default_stopwords=default_stopwords,
            language=language, reading=reading, append=append, list_name=list, is_default_index=is_default,
        )  # fmt: skip
        return build(path, plan, notify, progress)

    @property
    def path(self) -> Path:
        return self._path

    @property
    def language(self) -> str:
        with self._index.reading() as reader:
            return reader.language.code

    def close(self) -> None:
        self._index.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
