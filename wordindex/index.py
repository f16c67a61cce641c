"""`WordIndex`: the one way in, for Python programs, the command line and the web server alike.

Solvers and writers are imported inside the methods that use them, because start-up is most of a query's time.
"""

from pathlib import Path
from typing import Self, Unpack

import wordindex
from wordindex.api.base import Notify, Progress, ignore
from wordindex.api.finding import FindingMethods
from wordindex.api.grids import GridMethods
from wordindex.api.jumbles import JumbleMethods
from wordindex.api.ladders import LadderMethods
from wordindex.api.lists import ListMethods
from wordindex.api.scrambles import ScrambleMethods
from wordindex.api.searches import SearchMethods
from wordindex.api.sheets import SheetMethods
from wordindex.core.arguments import PathLike, Paths, checked, plain
from wordindex.core.options import IngestOptions
from wordindex.store import files as index_files


class WordIndex(
    LadderMethods, GridMethods, JumbleMethods, SearchMethods, ScrambleMethods, FindingMethods, SheetMethods, ListMethods
):
    """An open index. It follows later ingests and edits, and threads may share it, one question at a time.

    Keyword options are named like the command line's flags.
    A `stream` is called with each result, which is then not kept.
    """

    @classmethod
    @checked
    def open(cls, db: PathLike | None = None, *, notify: Notify = ignore, progress: Progress = ignore) -> Self:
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
        default_stopwords: bool = True,
        notify: Notify = ignore,
        progress: Progress = ignore,
        **options: Unpack[IngestOptions],
    ) -> "wordindex.IngestReport":
        """Ingest word lists, or the bundled one if none is named. The user's edits are kept."""
        from wordindex.ingest.build import IngestPlan, build
        from wordindex.ingest.formats.columns import NamedColumns
        from wordindex.ingest.formats.reading import ReadingOptions

        path, is_default = index_files.locate(db)
        columns = NamedColumns(plain(options["column"]), plain(options["score_column"]))
        plan = IngestPlan(
            files=plain(files), stopwords=plain(options["stopwords"] or []), default_stopwords=default_stopwords,
            language=options["language"], reading=ReadingOptions(options["encoding"], options["format"], columns),
            append=options["append"], list_name=options["list"], is_default_index=is_default,
        )  # fmt: skip
        return build(path, plan, notify, progress)

    @property
    def path(self) -> Path:
        return self._path

    @property
    def language(self) -> str:
        with self._index.reading() as reader:
            return reader.language.code

    @property
    def has_marks(self) -> bool:
        """Whether anything is known of which words are rude. If not, `clean` is refused."""
        with self._words({}) as lexicon:
            return lexicon.has_marks()

    def close(self) -> None:
        self._index.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
