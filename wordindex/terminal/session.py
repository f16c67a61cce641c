"""One run's index and output: a terminal, a pipe or JSON."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypeVar

import wordindex
from wordindex.core.arguments import PathLike
from wordindex.core.errors import InputError
from wordindex.core.options import SetterOptions
from wordindex.solving.budget import Result
from wordindex.terminal import screen

if TYPE_CHECKING:
    from wordindex.making.puzzle import Puzzle

Made = TypeVar("Made", bound="Puzzle")


class Session:
    def __init__(self, index: "wordindex.WordIndex | None" = None, model: PathLike | None = None) -> None:
        """`batch` passes the index that it has opened for all its lines."""
        self.in_batch = index is not None
        self.as_json = self.in_batch
        self.model = model
        self.db: str | None = None
        self._index = index
        self._streamed = 0
        self._streamed_key = ""
        self._bar: Any = None

    @property
    def on_terminal(self) -> bool:
        return not self.as_json and sys.stdout.isatty()

    @contextmanager
    def index(self) -> Iterator["wordindex.WordIndex"]:
        if self._index and self.db is None:
            yield self._index
            return
        with self.showing_progress():
            index = wordindex.WordIndex.open(self.db, notify=self.notify, progress=self.progress)
        with index:
            yield index

    def notify(self, message: str) -> None:
        sys.stdout.flush()
        print(message, file=sys.stderr, flush=True)

    def mention(self, notice: str | None) -> None:
        """What the JSON has as a field."""
        if notice and not self.as_json:
            self.notify(notice)

    def progress(self, stage: str, done: int, total: int) -> None:
        if self._bar is None:
            # Asked only before the bar starts, since it puts a proxy in the place of standard error.
            if not sys.stderr.isatty() or os.environ.get("TERM") == "dumb":
                return
            from rich.console import Console
            from rich.progress import Progress

            self._bar = Progress(console=Console(stderr=True), transient=True, redirect_stdout=False)
            self._bar.add_task(stage)
            self._bar.start()
        [task] = self._bar.tasks
        is_new = stage != task.description  # Drawn at once, or the bar's timer could miss it.
        self._bar.update(task.id, description=stage, completed=done, total=total or None, refresh=is_new)

    @contextmanager
    def showing_progress(self) -> Iterator[None]:
        try:
            yield
        finally:
            if self._bar is not None:
                self._bar.stop()
                self._bar = None

    def fail(self, code: str, message: str) -> None:
        if self.as_json:
            self.print_json({"error": {"code": code, "message": message}})
        else:
            self.notify(f"Error: {message}")

    def print_json(self, value: object) -> None:
        fields = dict(value if isinstance(value, dict) else vars(value))
        if self._streamed:  # The object is open, and its list is written.
            fields.pop(self._streamed_key, None)
            print("], " + _as_json(fields)[1:])
            self._streamed = 0
        else:
            print(_as_json(fields))

    def print_lines(self, lines: Iterable[str]) -> None:
        sys.stdout.writelines(f"{line}\n" for line in lines)

    def in_columns(self, words: list[str]) -> Iterable[str]:
        return screen.columns(words) if self.on_terminal else words

    def stream(self, key: str, line: Callable[[Any], str]) -> Callable[[Any], None]:
        """Prints each result as it comes: as a line, or as the next item of the JSON object's list."""
        write = sys.stdout.write

        def as_text(item: Any) -> None:
            write(line(item) + "\n")

        def as_json(item: Any) -> None:
            write((", " if self._streamed else f'{{"{key}": [') + _as_json(item))
            self._streamed += 1

        self._streamed_key = key
        return as_json if self.as_json else as_text

    def keep_stdin(self, *files: object) -> None:
        if self.in_batch and "-" in files:
            raise InputError("bad_usage", "In a batch, stdin holds the queries; name a file.")

    def tell(self, result: object, lines: Iterable[str], reason: str | None = None) -> int:
        """Print a result as JSON, or as its lines and its reason, and return the exit status."""
        if self.as_json:
            self.print_json(result)
        else:
            self.print_lines(lines)
            if reason:
                self.notify(reason)
        return 1 if reason else 0

    def finish(self, result: Result, lines: Iterable[str], more: str = "There are more") -> int:
        """Print a solver's result, say what is missing from it, and return the exit status."""
        status = self.tell(result, lines, result.reason)
        if not (self.as_json or result.reason or result.complete):
            ran_out = "The time limit ran out, so there may be more and better ones; raise --time-limit."
            self.notify(ran_out if result.timed_out else f"{more}; see them with --limit N or --all.")
        return status

    def tell_hint(self, hint: "wordindex.Hint") -> int:
        lines = [hint.hint] if hint.hint else []
        if hint.hint and self.on_terminal and hint.level < hint.levels:
            lines.append(screen.faint(f"--level {hint.level + 1} tells more."))
        return self.tell(hint, lines, hint.reason)

    def tell_made(
        self,
        result: "wordindex.MakeResult[Made]",
        options: SetterOptions,
        on_screen: Callable[[Made], Iterable[str]],
        piped: Callable[[Made], str],
    ) -> int:
        if self.on_terminal:
            lines = [line for made in result.puzzles for line in ["", *on_screen(made)]][1:]
        else:
            lines = list(map(piped, result.puzzles))
        status = self.tell(result, lines, result.reason)
        self.mention(result.notice)
        if result.theme and result.puzzles:
            for line in screen.theme_use(result.theme):
                self.mention(line)
        if options["seed"] is None and result.puzzles:
            self.mention(f"--seed {result.seed} makes the same again.")
        return status


def _as_json(value: object) -> str:
    import json  # Most queries print text.

    return json.dumps(value, default=vars, ensure_ascii=(sys.stdout.encoding or "").lower() != "utf-8")
