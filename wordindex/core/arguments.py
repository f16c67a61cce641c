"""Reading a function's parameters, for Python's callers, the command line and HTTP alike.

A parameter's type picks the rule that checks it, and an `Option` beside the type describes it:

    class LadderRules(TypedDict, total=False):
        avoid: Annotated[Words, Option("Never step on this word.", "WORD")]

`**options: Unpack[LadderRules]` stands for one keyword parameter for each field of that record.
"""

import functools
import inspect
import operator
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from types import UnionType
from typing import Annotated, Any, NamedTuple, TypeVar, Union, cast, get_args, get_origin

from wordindex.core.errors import InputError

Method = TypeVar("Method", bound=Callable[..., Any])
Record = TypeVar("Record", bound=Mapping[str, object])
REQUIRED = inspect.Parameter.empty


class Rule(NamedTuple):
    """How one type of value is taken: what is natural is accepted, and the rest refused."""

    take: Callable[[Any], Any]  # Returns a plain value, or raises TypeError or ValueError.
    wanted: str
    typed_as: Any = str  # What a command line or a query gives. None if only Python can give one.
    default: Any = None  # Of a record's field.
    joins: bool = False  # A query may give it whole, or in parts as a repeated parameter.


class Option(NamedTuple):
    help: str = ""
    metavar: str | None = None
    default: Any = None  # Of a record's field, if it is not its rule's.
    least: int | None = None
    choices: tuple[str, ...] = ()
    flags: tuple[str, ...] = ()  # If it has others than its name.
    positional: bool = False  # On the command line.
    over_http: bool = True  # No caller there may name a file.
    default_over_http: Any = None  # If it is another.


class Parameter(NamedTuple):
    name: str
    rule: Rule
    option: Option
    default: Any
    keyword_only: bool
    annotation: Any

    def taken(self, value: Any) -> Any:
        """None stands for the default."""
        if value is None and self.default is not REQUIRED:
            return self.default
        try:
            taken = self.rule.take(value)
        except (TypeError, ValueError, OverflowError):
            template, wanted = "{argument} must be {wanted}, not {given:.40}.", self.rule.wanted
            raise InputError.of(
                "bad_type", template, self.name, argument=self.name, wanted=wanted, given=repr(value)
            ) from None
        if self.option.least is not None and taken < self.option.least:
            raise InputError.of("bad_option", f"<{self.name}> must be {self.option.least} or more.", self.name)
        if self.option.choices and (taken := taken.lower()) not in self.option.choices:
            raise InputError.of("bad_option", f"<{self.name}> is {{known:or}}.", self.name, known=self.option.choices)
        return taken


def _text(value: Any) -> str:
    if not isinstance(value, str):
        raise TypeError
    return value


def _flag(value: Any) -> bool:
    """Text such as "false" is true to Python, so only a truth value will do."""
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


def _spaced(value: Any) -> list[str]:
    return value.split() if isinstance(value, str) else _texts(value)


def _slots(value: Any) -> str:
    several = isinstance(value, Iterable) and not isinstance(value, str | bytes)
    return " ".join(map(_label, value)) if several else _label(value)


def _board(value: Any) -> str | list[str | list[str]]:
    return value if isinstance(value, str) else [row if isinstance(row, str) else _texts(row) for row in value]


def _made(value: Any) -> list[Any]:
    def is_result(each: Any) -> bool:
        return hasattr(each, "puzzles") or isinstance(each, Mapping)

    one = isinstance(value, str | os.PathLike) or is_result(value)
    return [each if is_result(each) else _path(each) for each in ([value] if one else value)]


_RULES: dict[Any, Rule] = {
    str: Rule(_text, "text"),
    bool: Rule(_flag, "true or false", bool, False),
    int: Rule(_whole, "a whole number", int),
    float: Rule(_number, "a number", float),
    Callable: Rule(_function, "a function", None),
}
_PATH = str | os.PathLike[str]
# A checked function gets each of these as a plain string, or a plain list.
Label = Annotated[str | int, Rule(_label, "text or a whole number")]
PathLike = Annotated[str | os.PathLike[str], Rule(_path, "a path")]
Paths = Annotated[_PATH | Iterable[_PATH], Rule(_paths, "a path or a list of paths", list[str])]
Words = Annotated[Iterable[str], Rule(_texts, "text or a list of texts", list[str], ())]
SpacedWords = Annotated[Iterable[str], Rule(_spaced, "text or a list of texts", list[str], (), joins=True)]
Slots = Annotated[str | int | Sequence[int | str], Rule(_slots, "text, a length or a list of lengths", joins=True)]
TypedBoard = Annotated[str | Sequence[str | Sequence[str]], Rule(_board, "text or a list of rows")]
Switch = Annotated[bool | None, Rule(_flag, "true or false", bool)]  # None leaves it to the other options.
MadeBefore = Annotated[Any, Rule(_made, "paths or results of the makers", list[str], ())]


def parameters_of(function: Callable[..., Any]) -> list[Parameter]:
    """All that have a rule, which leaves out `self`."""
    found: list[Parameter] = []
    for each in inspect.signature(function).parameters.values():
        annotation = each.annotation
        if isinstance(annotation, str):  # As `get_type_hints` does, which would also load the type of the result.
            annotation = eval(annotation, inspect.unwrap(function).__globals__)
        if each.kind is each.VAR_KEYWORD:
            found += fields_of(get_args(annotation)[0])
        elif rule := _rule_of(annotation):
            keyword_only = each.kind is each.KEYWORD_ONLY
            found.append(Parameter(each.name, rule, _option_of(annotation), each.default, keyword_only, annotation))
    return found


@functools.cache
def fields_of(record: Any) -> list[Parameter]:
    fields = []
    for name, annotation in record.__annotations__.items():
        rule, option = _rule_of(annotation), _option_of(annotation)
        assert rule, f"{name} has a type with no rule"
        default = rule.default if option.default is None else option.default
        fields.append(Parameter(name, rule, option, default, True, annotation))
    return fields


def with_defaults(record: type[Record], *given: Mapping[str, object]) -> Record:
    """A whole record: those of the `given` options that it has, the last winning, and its defaults for the rest."""
    merged = {name: value for options in given for name, value in options.items()}
    return cast(Record, {field.name: merged.get(field.name, field.default) for field in fields_of(record)})


def arguments_for(function: Callable[..., Any], given: Mapping[str, object]) -> dict[str, Any]:
    """Each of its parameters by name, passed through its rule or left at its default."""
    return {each.name: each.taken(given.get(each.name)) for each in parameters_of(function)}


def checked(method: Method) -> Method:
    """Passes each argument through its rule, and fills in the record. The signature shows the record's fields."""
    return cast(Method, _CheckedOnFirstUse(method))


class _CheckedOnFirstUse:
    """Stands in for a method until it is looked up. Preparing them all would load every kind's options."""

    def __init__(self, method: Any) -> None:
        self._method = method

    def __set_name__(self, owner: type, name: str) -> None:
        self._owner = owner

    def __get__(self, instance: object, owner: type | None = None) -> Any:
        method = self._method
        is_wrapped = isinstance(method, classmethod | staticmethod)
        ready = type(method)(_checking(method.__func__)) if is_wrapped else _checking(method)
        setattr(self._owner, method.__name__, ready)
        return ready.__get__(instance, owner)


def _checking(method: Callable[..., Any]) -> Callable[..., Any]:
    parameters = {each.name: each for each in parameters_of(method)}
    defaults = {name: each.default for name, each in parameters.items() if each.keyword_only}
    signature = inspect.signature(method)
    leading = [each for each in signature.parameters.values() if each.kind is each.POSITIONAL_OR_KEYWORD]
    positional = [parameters.get(each.name) for each in leading]

    @functools.wraps(method)
    def call(*values: Any, **named: Any) -> Any:
        if not named.keys() <= parameters.keys():
            unknown = min(named.keys() - parameters.keys())
            raise TypeError(f"{method.__name__}() got an unexpected keyword argument {unknown!r}")
        given = [each.taken(value) if each else value for each, value in zip(positional, values, strict=False)]
        options = defaults | {name: parameters[name].taken(value) for name, value in named.items()}
        return method(*given, *values[len(given) :], **options)

    keywords = [
        inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=parameters[name].annotation)
        for name, default in defaults.items()
    ]
    call.__signature__ = signature.replace(parameters=leading + keywords)  # type: ignore[attr-defined]
    return call


def plain(argument: object) -> Any:
    """Tells the type checker that `checked` has already made this argument a plain string or list."""
    return argument


def _rule_of(annotation: Any) -> Rule | None:
    """The rule that the type carries, else that of the type itself or, in `X | None`, of X."""
    origin, (inner, *beside) = get_origin(annotation), get_args(annotation) or [None]
    if origin is Annotated:
        return next((each for each in beside if isinstance(each, Rule)), None) or _rule_of(inner)
    return _rule_of(inner) if origin in (Union, UnionType) else _RULES.get(origin or annotation)


def _option_of(annotation: Any) -> Option:
    return next((each for each in getattr(annotation, "__metadata__", ()) if isinstance(each, Option)), Option())
