"""Reasons, errors and notices as data, so that each front end can word them with its own controls.

    Message("a_name", "{word:quoted} is a name[; <names> allows it].", word="Paris")

In a template, `{word}` is a value, `<names>` an option and `<wordindex ingest>` a command. Square brackets hold
advice, which a front end leaves out if it has no such option or command. Users' text goes in the values only.
"""

import re
from collections.abc import Callable, Iterable
from typing import Any, Self

Naming = Callable[[str], str | None]  # What a front end calls an option or a command, if it has it.

_ADVICE = r"\[(.*?)\]"
_OPTION = r"<([a-z_ -]+)>"
_VALUE = r"\{(\w+):?(.*?)\}"


def as_flag(option: str) -> str:
    return f"`{option}`" if option.startswith("wordindex ") else "--" + option.replace("_", "-")


class Message(str):
    """A sentence that keeps what it was made from. As a string it names options by their flags."""

    code: str
    template: str
    values: dict[str, Any]

    def __new__(cls, code: str, template: str, /, **values: Any) -> Self:
        message = super().__new__(cls, _worded(template, values, as_flag))
        message.code, message.template, message.values = code, template, values
        return message

    def __getnewargs_ex__(self) -> tuple[tuple[str, str], dict[str, Any]]:
        return (self.code, self.template), self.values  # For `copy` and `pickle`.

    @property
    def options(self) -> list[str]:
        """The options that would help, those of the messages among its values included."""
        inner = [option for value in self.values.values() if isinstance(value, Message) for option in value.options]
        return list(dict.fromkeys([*inner, *re.findall(r"<(\w+)>", self.template)]))

    def worded(self, naming: Naming) -> str:
        return _worded(self.template, self.values, naming)

    def with_advice(self, advice: str) -> "Message":
        """The same fact, for a caller to whom its own advice does not apply."""
        return Message(self.code, re.sub(_ADVICE, f"[; {advice}]", self.template), **self.values)

    def with_option(self, old: str, new: str) -> "Message":
        """For a caller that has the option under another name."""
        inner = {name: each.with_option(old, new) for name, each in self.values.items() if isinstance(each, Message)}
        return Message(self.code, self.template.replace(f"<{old}>", f"<{new}>"), **self.values | inner)


def joined(messages: Iterable[Message]) -> Message:
    """Several sentences as one message, with the code of the first."""
    parts = {f"part{number}": message for number, message in enumerate(messages, 1)}
    return Message(parts["part1"].code, " ".join(f"{{{name}}}" for name in parts), **parts)


def _worded(template: str, values: dict[str, Any], naming: Naming) -> str:
    def advice(found: re.Match[str]) -> str:
        return found[1] if all(map(naming, re.findall(_OPTION, found[1]))) else ""

    def worded_part(found: re.Match[str]) -> str:
        option, name, style = found.groups()
        if option:
            return naming(option) or option.replace("_", " ")
        value = values[name]
        return value.worded(naming) if isinstance(value, Message) else _styled(value, style)

    return re.sub(f"{_OPTION}|{_VALUE}", worded_part, re.sub(_ADVICE, advice, template))


def _styled(value: Any, style: str) -> str:
    """`quoted`, `and` or `or` for a list, `count letter` for "3 letters", or one of Python's formats."""
    if style == "quoted":
        return quoted(value)
    if style in ("and", "or"):
        return listed(value, style)
    if style.startswith("count "):
        return counted(value, style.removeprefix("count "))
    return format(value, style)


def quoted(text: str, width: int = 40) -> str:
    """A user's text made fit for a message: short, on one line and free of control codes."""
    shown = text if len(text) <= width else text[: width - 3] + "..."
    return '"' + "".join(char if char.isprintable() else ascii(char)[1:-1] for char in shown) + '"'


def counted(count: int, noun: str) -> str:
    plural = noun[:-1] + "ies" if noun.endswith("ry") else noun + "s"
    return f"{count:,} {noun if count == 1 else plural}"


def listed(words: Iterable[object], conjunction: str = "and") -> str:
    *others, last = map(str, words)
    return f"{', '.join(others)} {conjunction} {last}" if others else last
