"""The commands that tell about a word, or about the index."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Unpack

from wordindex.core.arguments import Words
from wordindex.core.list_options import DefineOptions
from wordindex.core.messages import counted
from wordindex.core.options import WordOptions
from wordindex.terminal import screen
from wordindex.terminal.arguments import argument
from wordindex.terminal.session import Session

if TYPE_CHECKING:
    from wordindex import LookupResult

ListName = Annotated[str, argument("The name of a list.")]


def check_word(
    session: Session, typed: Annotated[Words, argument("The words.", "WORD...")], **options: Unpack[WordOptions]
) -> int:
    """Say whether words count.

    Example: wordindex check word cat zorp
    """
    with session.index() as index:
        result = index.check_word(typed, **options)
    session.tell(result, (each.reason or f"{each.word} is a word." for each in result.words))
    return 0 if result.valid else 1


def lookup(
    session: Session, word: Annotated[str, argument("The word to look up.")], **options: Unpack[WordOptions]
) -> int:
    """Say whether a word is there, what it means, and if it is hidden, why.

    Example: wordindex lookup fool
    """
    with session.index() as index:
        result = index.lookup(word, **options)
    if session.as_json:
        session.print_json(result)
    elif result.found:
        session.print_lines(_on_screen(result) if session.on_terminal else _piped(result))
    else:
        session.notify(result.reason or "")
    return 0 if result.found else 1


def _piped(result: "LookupResult") -> Iterator[str]:
    for spelling in result.spellings:
        origin = f"from {spelling.source}" if spelling.source else "added by you"
        yield f"{spelling.spelling}: {spelling.kind}, frequency {spelling.frequency:.2f}, {origin}"
        if spelling.hidden:
            yield spelling.hidden
    yield f"keys: {result.sorted_key} {' '.join(result.masked_keys)}"
    yield f"neighbours: {', '.join(result.neighbours) or 'none'}"
    yield f"anagrams: {', '.join(result.anagrams) or 'none'}"
    yield f"lists: {', '.join(result.lists) or 'none'}"
    if result.age:
        yield f"age: {result.age}"
    yield from (f"meaning: {each.text}" for each in result.definitions)


def _on_screen(result: "LookupResult") -> Iterator[str]:
    for spelling in result.spellings:
        where = f"in {', '.join(spelling.lists)}" if spelling.lists else "added by you"
        kind = f"rude {spelling.kind}" if spelling.rude else spelling.kind
        yield f"{screen.strong(spelling.spelling)}  {kind}, {_how_common(spelling.frequency)}, {where}"
        if spelling.hidden:
            yield from screen.wrapped("  ", spelling.hidden)
    yield from screen.definitions(result.definitions, result.word)
    yield ""
    if result.age:
        yield f"Known by    age {result.age}"
    yield from screen.wrapped("Anagrams    ", ", ".join(result.anagrams) or "none")
    yield from screen.wrapped("Neighbours  ", ", ".join(result.neighbours) or "none")
    yield from map(screen.faint, screen.wrapped("Keys        ", " ".join([result.sorted_key, *result.masked_keys])))


def _how_common(zipf: float) -> str:
    levels = {4: "common", 3: "familiar", 2: "uncommon", 0: "rare"}
    return f"{next(name for floor, name in levels.items() if zipf >= floor)} (Zipf {zipf:.2f})"


def define(
    session: Session, word: Annotated[str, argument("The word, in any of its forms.")], **options: Unpack[DefineOptions]
) -> int:
    """Say what a word means.

    Example: wordindex define geese
    """
    with session.index() as index:
        result = index.define(word, **options)
    if session.as_json:
        session.print_json(result)
    elif result.reason:
        session.notify(result.reason)
    elif session.on_terminal:
        session.print_lines([screen.strong(word), *screen.definitions(result.definitions, word)])
    else:
        session.print_lines(f"{each.word}\t{each.part or ''}\t{each.text}" for each in result.definitions)
    return 1 if result.reason else 0


def info(session: Session) -> int:
    """Describe the index.

    Example: wordindex info --json
    """
    with session.index() as index:
        result = index.info()
    if session.as_json:
        session.print_json(result)
    else:
        facts = vars(result) | {name: ", ".join(getattr(result, name)) or "none" for name in ("sources", "lists")}
        session.print_lines(f"{name.replace('_', ' ')}: {value}" for name, value in facts.items() if value is not None)
    return 0


def verify(session: Session) -> int:
    """Check that the index is just as wordindex left it.

    Example: wordindex verify
    """
    with session.index() as index:
        report = index.verify()
    return session.tell(
        report, [f"{index.path} is sound: {counted(report.words, 'entry')} and their keys were checked."]
    )


def lists(session: Session) -> int:
    """Show the index's lists, compare two, or remove one.

    Example: wordindex lists
    """
    with session.index() as index:
        result = index.lists()
    if session.as_json:
        session.print_json(result)
    elif session.on_terminal:
        width = max((len(each.name) for each in result.lists), default=0)
        for each in result.lists:
            notes = ("scored; " if each.scored else "") + ", ".join(each.sources)
            print(f"{screen.strong(each.name.ljust(width))}  {counted(each.words, 'word'):>15}  {screen.faint(notes)}")
    else:
        session.print_lines(f"{each.name}\t{each.words}" for each in result.lists)
    return 0


def diff_lists(session: Session, first: ListName, second: ListName) -> int:
    """Show the words that only one of two lists has.

    Example: wordindex lists diff class bundled
    """
    with session.index() as index:
        result = index.diff_lists(first, second)
    if session.as_json:
        session.print_json(result)
        return 0
    for name, mark, words in ((first, "<", result.only_first), (second, ">", result.only_second)):
        if session.on_terminal:
            session.print_lines([screen.strong(f"Only in {name}: {len(words):,}"), *screen.columns(words)])
        else:
            session.print_lines(f"{mark} {word}" for word in words)
    return 0
