"""What the public methods accept. Each annotation has one rule, which takes what is natural and refuses the rest."""

import functools
import operator
import os
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeVar, cast

from wordindex.errors import InputError

Method = TypeVar("Method", bound=Callable[..., Any])


def _text(value: Any) -> str:
    if not isinstance(value, str):
        raise TypeError
    return value


def _switch(value: Any) -> bool:
    if value not in (True, False):
        raise TypeError
    return bool(value)


def _whole(value: Any) -> int:
    return int(value) if isinstance(value, float) and value.is_integer() else operator.index(value)


def _number(value: Any) -> float:
    if not hasattr(value, "__float__"):  # Text has none.
        raise TypeError
    return float(value)


def _label(value: Any) -> str:
    return value if isinstance(value, str) else str(_whole(value))


def _path(value: Any) -> str:
    path = _text(os.fspath(value))
    if "\0" in path:
        raise TypeError
    return path


def _function(value: Any) -> Any:
    if not callable(value):
        raise TypeError
    return value


def _texts(value: Any) -> list[str]:
    """A lone string is one word, not its letters."""
    return [value] if isinstance(value, str) else [_text(item) for item in value]


def _paths(value: Any) -> list[str]:
    return [_path(value)] if isinstance(value, str | os.PathLike) else [_path(item) for item in value]


def _clues(value: Any) -> list[str]:
    return value.split() if isinstance(value, str) else _texts(value)


def _slots(value: Any) -> str:
    several = isinstance(value, Iterable) and not isinstance(value, str | bytes)
    return " ".join(map(_label, value)) if several else _label(value)


def _board(value: Any) -> str | list[str | list[str]]:
    return value if isinstance(value, str) else [row if isinstance(row, str) else _texts(row) for row in value]


def _made(value: Any) -> list[Any]:
    one = isinstance(value, str | os.PathLike) or hasattr(value, "puzzles")
    return [each if hasattr(each, "puzzles") else _path(each) for each in ([value] if one else value)]


class _Rule(NamedTuple):
    take: Callable[[Any], Any]  # Raises TypeError or ValueError to refuse.
    wanted: str


_RULES = {
    "str": _Rule(_text, "text"),
    "bool": _Rule(_switch, "True or False"),
    "int": _Rule(_whole, "a whole number"),
    "float": _Rule(_number, "a number"),
    "str | int": _Rule(_label, "text or a whole number"),
    "PathLike": _Rule(_path, "a path"),
    "Paths": _Rule(_paths, "a path or a list of paths"),
    "Words": _Rule(_texts, "text or a list of texts"),
    "Clues": _Rule(_clues, "text or a list of texts"),
    "Slots": _Rule(_slots, "text, a length or a list of lengths"),
    "TypedBoard": _Rule(_board, "text or a list of rows"),
    "Made": _Rule(_made, "paths or results of the makers"),
    "Callable": _Rule(_function, "a function"),
    "Progress": _Rule(_function, "a function"),
}


def checked(method: Method) -> Method:
    """Passes each argument through the rule for its annotation. None stands for an argument's default."""
    code = method.__code__
    positional = code.co_varnames[: code.co_argcount]
    defaults = dict(zip(reversed(positional), reversed(method.__defaults__ or ()), strict=False))
    defaults |= method.__kwdefaults__ or {}
    rules = {
        name: _RULES[annotation.removesuffix(" | None").partition("[")[0]]
        for name, annotation in method.__annotations__.items()
        if name != "return"
    }

    def taken(name: str, value: Any) -> Any:
        if value is None and name in defaults:
            return defaults[name]
        try:
            return rules[name].take(value) if name in rules else value
        except (TypeError, ValueError, OverflowError):
            template, given = "{argument} must be {wanted}, not {given:.40}.", repr(value)
            raise InputError.of(
                "bad_type", template, name, argument=name, wanted=rules[name].wanted, given=given
            ) from None

    @functools.wraps(method)
    def call(*values: Any, **named: Any) -> Any:
        given = [taken(name, value) for name, value in zip(positional, values, strict=False)]
        return method(*given, *values[len(given) :], **{name: taken(name, value) for name, value in named.items()})

    return cast(Method, call)


def plain(argument: object) -> Any:
    """Tells the type checker that `checked` has already made this argument a plain string or list."""
    return argument
