"""`WordIndex`: the one way in, for Python programs, the command line and the web server alike.

Start-up is most of a query's time. So a method imports its solver or writer when it is called, and its annotations,
which load its options, are read when it is first looked up.
"""

from __future__ import annotations

import math
import os
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, Self, Unpack

import wordindex
from wordindex import core, sheets
from wordindex.core.arguments import MadeBefore, PathLike, Paths, SpacedWords, TypedBoard, Words, checked, plain
from wordindex.core.clock import Clock
from wordindex.core.errors import InputError
from wordindex.core.options import ListingOptions, Ranked, WordOptions
from wordindex.core.reporting import Notify, Progress, ignore
from wordindex.lexicon.open_index import OpenIndex
from wordindex.puzzles import anagram as anagrams
from wordindex.puzzles import chain as chains
from wordindex.puzzles import crossword as crosswords
from wordindex.puzzles import grid as grids
from wordindex.puzzles import jumble as jumbles
from wordindex.puzzles import ladder as ladders
from wordindex.puzzles import pattern as patterns
from wordindex.puzzles import scramble as scrambles
from wordindex.puzzles import search as searches
from wordindex.puzzles.kind import Made, MadeKind, Options
from wordindex.store import files as index_files
from wordindex.store.model import ADD, REMOVE, RUDE_WORDS, STOPWORDS, WORDS, Edit


class WordIndex:
    """An open index. It follows later ingests and edits, and threads may share it, one question at a time.

    Keyword options are named like the command line's flags.
    A `stream` is called with each result, which is then not kept.
    """

    def __init__(self, index: OpenIndex, clock: Clock | None = None, *, reads_files: bool = True) -> None:
        """Use `WordIndex.open`. The server makes one for each request, with its clock, and lets it read no file."""
        self._index, self._clock, self._reads_files = index, clock, reads_files

    @checked
    @classmethod
    def open(cls, db: PathLike | None = None, *, notify: Notify = ignore, progress: Progress = ignore) -> Self:
        """Open `db`, else $WORDINDEX_DB, else the default index, which is built if it is not there."""
        path, is_default = index_files.locate(db)
        if is_default and not path.exists():
            from wordindex.ingest.build import build_default

            build_default(path, notify, progress)
        return cls(OpenIndex(path, notify))

    @checked
    @staticmethod
    def build(
        files: Paths = (),
        db: PathLike | None = None,
        *,
        default_stopwords: bool = True,
        notify: Notify = ignore,
        progress: Progress = ignore,
        **options: Unpack[core.list_options.IngestOptions],
    ) -> wordindex.IngestReport:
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
        return self._index.path

    @property
    def language(self) -> str:
        with self._index.reading() as reader:
            return reader.language.code

    @property
    def has_marks(self) -> bool:
        """Whether anything is known of which words are rude. If not, `clean` is refused."""
        with self._index.words({}) as lexicon:
            return lexicon.has_marks()

    def close(self) -> None:
        self._index.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    # Word ladders

    @checked
    def neighbours(self, word: str, **options: Unpack[ladders.options.FindNeighbours]) -> wordindex.NeighboursResult:
        """The words that differ from `word` by one letter, commonest first."""
        from wordindex.puzzles.ladder.neighbours import neighbours

        with self._index.words(options) as lexicon:
            return neighbours(lexicon, word, options, self._clock_for(options))

    @checked
    def ladder(
        self,
        start: str,
        end: str,
        *,
        stream: Callable[[list[str]], None] | None = None,
        **options: Unpack[ladders.options.SolveLadder],
    ) -> wordindex.LadderResult:
        """The shortest ladders from `start` to `end`, most familiar first."""
        from wordindex.puzzles.ladder.solve import solve

        with self._index.words(options) as lexicon:
            return solve(lexicon, start, end, options, self._clock_for(options), stream)

    @checked
    def make_ladder(self, **options: Unpack[ladders.options.MakeLadder]) -> wordindex.MakeResult[wordindex.MadeLadder]:
        """Ladders that no other beats; with `unique`, that no other equals. Their ends belong together."""
        return self._made(ladders.Ladders(), options)

    @checked
    def check_ladder(self, rungs: SpacedWords, **options: Unpack[ladders.options.CheckLadder]) -> wordindex.LadderCheck:
        """What is wrong with a ladder, and how it compares with the shortest."""
        from wordindex.puzzles.ladder.check import check

        with self._index.words(options, any_age=True) as lexicon:
            return check(lexicon, plain(rungs), options, self._clock_for(options))

    @checked
    def hint_ladder(
        self, rungs: SpacedWords, end: str, **options: Unpack[ladders.options.HintLadder]
    ) -> wordindex.Hint:
        """A hint for the rung after the last of `rungs`."""
        from wordindex.puzzles.ladder.hint import hint

        with self._index.words(options, any_age=True) as lexicon:
            return hint(lexicon, plain(rungs), end, options, self._clock_for(options))

    # Letter grids

    @checked
    def grid(self, board: TypedBoard, **options: Unpack[grids.options.SolveGrid]) -> wordindex.GridResult:
        """Every word on a board, longest first. `board` is text, or a list of rows."""
        from wordindex.puzzles.grid.solve import solve

        with self._index.words(options) as lexicon:
            return solve(lexicon, board, options, self._clock_for(options))

    @checked
    def make_grid(self, **options: Unpack[grids.options.MakeGrid]) -> wordindex.MakeResult[wordindex.MadeGrid]:
        """Boards with a number of words in the range, and the words of `include` among them."""
        return self._made(grids.Grids(), options)

    @checked
    def check_grid(
        self, board: TypedBoard, words: Words = (), **options: Unpack[grids.options.CheckGrid]
    ) -> wordindex.GridCheck:
        """The path and score of each of a player's words, or why it does not count. `file` has more of them."""
        from wordindex.puzzles.grid.check import check

        with self._index.words(options, any_age=True) as lexicon:
            return check(lexicon, board, plain(words), options, self._clock_for(options))

    @checked
    def hint_grid(
        self, board: TypedBoard, found: Words = (), **options: Unpack[grids.options.HintGrid]
    ) -> wordindex.Hint:
        """A hint for a word that is not among those `found`."""
        from wordindex.puzzles.grid.hint import hint

        with self._index.words(options, any_age=True) as lexicon:
            return hint(lexicon, board, plain(found), options, self._clock_for(options))

    # Jumbles

    @checked
    def jumble(
        self,
        clues: SpacedWords,
        answer: jumbles.options.Answer = None,
        *,
        caption_optional: jumbles.options.CaptionOptional = False,
        **options: Unpack[jumbles.options.SolveJumble],
    ) -> wordindex.JumbleResult:
        """Unscramble clues such as `GHUDO:1,2,4`, and rank the answers that their circled letters make.

        With `caption_optional`, a missing caption model gives a `notice` instead of an error.
        """
        from wordindex.puzzles.jumble.solve import solve

        with self._index.words(options) as lexicon:
            return solve(
                lexicon,
                plain(clues),
                plain(answer),
                options,
                self._clock_for(options),
                self._index.notify,
                caption_optional=caption_optional,
            )

    @checked
    def make_jumble(
        self, phrase: str | None = None, **options: Unpack[jumbles.options.MakeJumble]
    ) -> wordindex.MakeResult[wordindex.MadeJumble]:
        """Jumbles whose answer is `phrase`, or else a known one. They have four clues, or more if need be."""
        return self._made(jumbles.Jumbles(), options, [] if phrase is None else [phrase])

    @checked
    def check_jumble(
        self, clues: SpacedWords, guess: str, **options: Unpack[jumbles.options.CheckJumble]
    ) -> wordindex.JumbleCheck:
        """Whether a guess is words that use exactly the circled letters; with `solution`, whether it is that."""
        from wordindex.puzzles.jumble.check import check

        with self._index.words(options, any_age=True) as lexicon:
            return check(lexicon, plain(clues), guess, options, self._clock_for(options))

    @checked
    def hint_jumble(
        self, clues: SpacedWords, answer: jumbles.options.Answer = None, **options: Unpack[jumbles.options.HintJumble]
    ) -> wordindex.Hint:
        """A hint for the first clue whose word is not among those `found`, and then for the answer."""
        from wordindex.puzzles.jumble.hint import hint

        with self._index.words(options, any_age=True) as lexicon:
            return hint(lexicon, plain(clues), plain(answer), options, self._clock_for(options))

    # Word searches. Solving, checking and hinting are the grid's, with `straight`.

    @checked
    def make_search(
        self, words: Words = (), **options: Unpack[searches.options.MakeSearch]
    ) -> wordindex.MakeResult[wordindex.MadeSearch]:
        """Word searches that hide `words`, which need not be in the index; or else the theme's, or a topic's."""
        return self._made(searches.Searches(), options, list(words))

    # Scrambles

    @checked
    def make_scramble(
        self, words: Words = (), **options: Unpack[scrambles.options.MakeScramble]
    ) -> wordindex.MakeResult[wordindex.MadeScramble]:
        """Scrambles of `words`, which need not be in the index; or else of the theme's, or a topic's."""
        return self._made(scrambles.Scrambles(), options, list(words))

    @checked
    def check_scramble(
        self, scrambled: str, guess: str, **options: Unpack[scrambles.options.CheckScramble]
    ) -> wordindex.ScrambleCheck:
        """Whether a guess is a word with exactly the scramble's letters; with `solution`, whether it is that."""
        from wordindex.puzzles.scramble.check import check

        with self._index.words(options, any_age=True) as lexicon:
            return check(lexicon, scrambled, guess, options)

    @checked
    def hint_scramble(self, scrambled: str, **options: Unpack[scrambles.options.HintScramble]) -> wordindex.Hint:
        """A hint for `solution`, or else for the likeliest word with the scramble's letters."""
        from wordindex.puzzles.scramble.hint import hint

        with self._index.words(options, any_age=True) as lexicon:
            return hint(lexicon, scrambled, options)

    # Crosswords

    @checked
    def make_crossword(
        self, words: Words = (), **options: Unpack[crosswords.options.MakeCrossword]
    ) -> wordindex.MakeResult[wordindex.MadeCrossword]:
        """Crosswords that join `words`, which need not be in the index; or else the theme's, or a topic's."""
        return self._made(crosswords.Crosswords(), options, list(words))

    # Anagrams

    @checked
    def anagram(
        self,
        letters: str,
        *,
        stream: Callable[[list[str]], None] | None = None,
        ranked: Ranked = True,
        **options: Unpack[anagrams.options.SolveAnagram],
    ) -> wordindex.AnagramResult:
        """Words and phrases with exactly these letters; `?` is a blank. With `all`, unranked is much faster."""
        from wordindex.puzzles.anagram.solve import solve

        with self._index.words(options) as lexicon:
            return solve(lexicon, letters, options, self._clock_for(options), stream, ranked=ranked)

    # Patterns

    @checked
    def match(
        self,
        pattern: str | None = None,
        *,
        stream: Callable[[str], None] | None = None,
        ranked: Ranked = True,
        **options: Unpack[patterns.options.SolvePattern],
    ) -> wordindex.MatchResult:
        """The words that fit a pattern such as `c?t`, commonest first. Unranked, memory stays bounded."""
        from wordindex.puzzles.pattern.solve import solve

        with self._index.words(options) as lexicon:
            return solve(lexicon, pattern, options, self._clock_for(options), stream, ranked=ranked)

    # Chains

    @checked
    def chain(self, sides: SpacedWords, **options: Unpack[chains.options.SolveChain]) -> wordindex.ChainResult:
        """Words that use every letter of a box's sides, such as `tyi/spr/bmg/aoh`. The fewest words come first."""
        from wordindex.puzzles.chain.solve import solve

        with self._index.words(options) as lexicon:
            return solve(lexicon, plain(sides), options, self._clock_for(options))

    # Sheets

    @checked
    def sheet(
        self,
        output: sheets.options.Output,
        made: MadeBefore = (),
        *,
        progress: Progress = ignore,
        **options: Unpack[sheets.options.SheetOptions],
    ) -> wordindex.SheetReport:
        """Write new puzzles, and those `made` before: results of the makers, or files of their JSON.

        `output` names a PDF, or a page to play if it ends in `.html`. With None, the puzzles are only returned.
        A puzzle's printed number is its place in the report's `puzzles`, counted from 1.
        """
        from wordindex.sheets.contents import write_sheet

        with self._index.words(options, any_age=True) as lexicon:
            return write_sheet(
                lexicon, plain(output), made, options, self._clock_for(options), progress, self._reads_files
            )

    # Words and lists

    def info(self) -> wordindex.IndexInfo:
        from wordindex.lexicon.lookup import describe

        with self._index.reading() as reader:
            return describe(reader)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self.check_word(word).valid

    @checked
    def check_word(self, words: Words, **options: Unpack[WordOptions]) -> wordindex.WordCheck:
        """Whether each word counts, exactly as it is typed but for letter case and accents."""
        from wordindex.solving.checking import check_words

        with self._index.words(options, any_age=True) as lexicon:
            return check_words(lexicon, list(words))

    @checked
    def lookup(self, word: str, **options: Unpack[WordOptions]) -> wordindex.LookupResult:
        from wordindex.lexicon.lookup import look_up

        with self._index.words({**options, "phrases": True}) as lexicon:
            return look_up(lexicon, word)

    @checked
    def define(self, word: str, **options: Unpack[core.list_options.DefineOptions]) -> wordindex.DefineResult:
        """What a word means: by the index's own lists first, then by the word book and, in English, WordNet."""
        from wordindex.lexicon.meanings import define

        with self._index.words(options) as lexicon:
            return define(lexicon, word)

    @checked
    def words(self, **options: Unpack[core.list_options.ListWords]) -> list[str]:
        """Every playable word in alphabetical order; or only those of a topic, or that the user added or removed."""
        if options["own"] or options["removed"]:
            return self._edited(WORDS, options)
        with self._index.words(options) as lexicon:
            if options["topic"] is None:
                return [entry.spelling for entry in lexicon.matches("*")]
            from wordindex.lexicon.topics import words_of_topic

            return words_of_topic(options["topic"], lexicon)

    @checked
    def scores(self, **options: Unpack[ListingOptions]) -> dict[str, float | None]:
        """Every playable word with its list's score or, unless that is the only list in play, its Zipf frequency."""
        from wordindex.lexicon.lists import scores

        with self._index.reading() as reader, self._index.words(options) as lexicon:
            return scores(reader, lexicon, self._index.notify)

    @checked
    def verify(self, *, time_limit: float | None = None) -> wordindex.VerifyReport:
        """Read the whole index. Raises a `StoreError` that says what is wrong, unless it is as wordindex left it.

        Half a check proves nothing, so it also raises one if it is given a `time_limit` and runs out of it.
        """
        from wordindex.store.verify import verify

        clock = self._clock_for({"time_limit": time_limit})
        clock.allow(math.inf)
        with self._index.reading() as reader:
            return verify(reader.file, clock.expired)

    def lists(self) -> wordindex.ListsResult:
        from wordindex.lexicon.lists import describe_lists

        with self._index.reading() as reader:
            return describe_lists(reader)

    @checked
    def diff_lists(self, first: str, second: str) -> wordindex.ListDiff:
        from wordindex.lexicon.lists import diff

        with self._index.reading() as reader:
            return diff(reader, first, second)

    @checked
    def remove_list(self, name: str, *, progress: Progress = ignore) -> wordindex.IngestReport:
        """Remove a list, and those of its words that no other list has."""
        from wordindex.ingest.build import remove_list

        with self._index.letting_go():
            return remove_list(self._index.path, name, self._index.notify, progress)

    # Edits

    @checked
    def rude_words(self, **options: Unpack[core.list_options.EditedOnly]) -> list[str]:
        """Every word that is marked rude; or only those that the user marked, or unmarked."""
        if options["own"] or options["removed"]:
            return self._edited(RUDE_WORDS, options)
        with self._index.reading() as reader:
            return reader.rude_words()

    @checked
    def stopwords(self, **options: Unpack[core.list_options.EditedOnly]) -> list[str]:
        """Every stopword; or only those that the user added, or removed."""
        if options["own"] or options["removed"]:
            return self._edited(STOPWORDS, options)
        with self._index.reading() as reader:
            return list(dict.fromkeys(spelling for spelling, _ in reader.stopwords()))

    @checked
    def add_words(self, words: Words = (), **options: Unpack[core.list_options.WordFile]) -> wordindex.EditReport:
        return self._edit(WORDS, ADD, words, options)

    @checked
    def remove_words(self, words: Words = (), **options: Unpack[core.list_options.WordFile]) -> wordindex.EditReport:
        return self._edit(WORDS, REMOVE, words, options)

    @checked
    def add_stopwords(self, words: Words = (), **options: Unpack[core.list_options.WordFile]) -> wordindex.EditReport:
        return self._edit(STOPWORDS, ADD, words, options)

    @checked
    def remove_stopwords(
        self, words: Words = (), **options: Unpack[core.list_options.WordFile]
    ) -> wordindex.EditReport:
        return self._edit(STOPWORDS, REMOVE, words, options)

    @checked
    def add_rude_words(self, words: Words = (), **options: Unpack[core.list_options.WordFile]) -> wordindex.EditReport:
        return self._edit(RUDE_WORDS, ADD, words, options)

    @checked
    def remove_rude_words(
        self, words: Words = (), **options: Unpack[core.list_options.WordFile]
    ) -> wordindex.EditReport:
        return self._edit(RUDE_WORDS, REMOVE, words, options)

    @checked
    @staticmethod
    def export_edits(
        file: PathLike, db: PathLike | None = None, *, force: core.list_options.Force = False
    ) -> wordindex.ExportReport:
        """Write all of the user's edits to one file. It needs no open index, so it works on a damaged one."""
        from wordindex.ingest.exports import export_edits

        return export_edits(index_files.locate(db)[0], os.fspath(file), force)

    @checked
    def import_edits(self, file: PathLike) -> wordindex.EditReport:
        """Make the edits in a file from `export_edits`, beside those that the index has."""
        from wordindex.ingest.edits import edit
        from wordindex.ingest.exports import read_edits

        with self._index.reading() as reader:
            return edit(
                self._index.path, read_edits(os.fspath(file), reader.language), self._index.notify, restoring=True
            )

    def _edit(
        self, target: str, action: str, words: Words, options: core.list_options.WordFile
    ) -> wordindex.EditReport:
        from wordindex.ingest.edits import edit, read_words

        with self._index.reading() as reader:
            file = options["file"]
            read, notices = read_words(os.fspath(file), reader.language, options["format"]) if file else ([], [])
            report = edit(
                self._index.path, [Edit(target, action, word) for word in [*words, *read]], self._index.notify
            )
        report.notices.extend(notices)
        return report

    def _edited(self, target: str, options: core.list_options.EditedOnly) -> list[str]:
        if options["own"] and options["removed"]:
            raise InputError.of("bad_option", "<own> and <removed> are two different lists; ask for one.")
        with self._index.reading() as reader:
            return reader.edited(target, ADD if options["own"] else REMOVE)

    def _made(
        self, kind: MadeKind[Made, Options], options: Options, given: Sequence[str] = ()
    ) -> wordindex.MakeResult[Made]:
        from wordindex.puzzles.batches import make_batch

        with self._index.words(options, any_age=True) as lexicon:
            return make_batch(kind, lexicon, given, options, self._clock_for(options), self._reads_files)

    def _clock_for(self, options: Mapping[str, Any]) -> Clock:
        return self._clock or Clock(options["time_limit"])
