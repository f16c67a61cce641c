"""Replies as JSON. The pages ask for messages in the words of their own controls; other callers get flags."""

import json
from typing import Any

from fastapi import Request, Response

from wordindex.core.messages import Message
from wordindex.puzzles.kinds import KINDS

# Each option's label on the pages. Advice about anything else is left out there.
CONTROLS = {
    "age": "Age",
    "author": "Author",
    "book": "As a book",
    "clean": "No rude words",
    "copies": "Copies",
    "days": "Days",
    "difficulty": "Difficulty",
    "language": "Language",
    "levels": "Three levels",
    "list": "Lists",
    "min_frequency": "How common",
    "names": "Names and abbreviations",
    "paper": "Paper",
    "theme": "List",
    "theme_text": "Your own words",
    "title": "Title",
    "topic": "Topic",
    "word_count": "Number of words",
} | {option: label for kind in KINDS if kind.page for option, label in kind.page.controls.items()}
# By code, the messages whose whole cause is a matter for the terminal.
_ON_A_PAGE = {
    "caption_unused": "These are ranked without the caption, because its model is not set up on this computer.",
}
# What Pydantic's kinds of error mean to a person.
_WANTED = {
    "missing": "is needed",
    "int_parsing": "must be a whole number",
    "float_parsing": "must be a number",
    "bool_parsing": "must be true or false",
    "greater_than": "must be more than 0",
    "greater_than_equal": "must be 1 or more",
}


def as_control(option: str) -> str | None:
    return f"“{CONTROLS[option].removesuffix(' (optional)')}”" if option in CONTROLS else None


def is_from_a_page(request: Request) -> bool:
    return request.headers.get("wordindex-wording") == "page"


def worded_for(request: Request, value: Any) -> Any:
    if not isinstance(value, Message) or not is_from_a_page(request):
        return value
    return _ON_A_PAGE.get(value.code) or value.worded(as_control)


def about_a_parameter(request: Request, name: str, fault: str) -> str:
    """`fault` is Pydantic's kind of error."""
    wanted = _WANTED.get(fault, "is not valid")
    if not is_from_a_page(request):
        return f"{name} {wanted}."
    control = as_control(name) or f"The link's “{name}”"
    return f"Fill in {control} first." if fault == "missing" and name in CONTROLS else f"{control} {wanted}."


def result_reply(request: Request, result: object) -> Response:
    def fields(record: object) -> dict[str, Any]:
        return {name: worded_for(request, value) for name, value in vars(record).items()}

    return Response(json.dumps(result, default=fields), media_type="application/json")
