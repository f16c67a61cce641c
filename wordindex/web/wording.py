"""Replies as JSON. The pages ask for messages in the words of their own controls; other callers get flags."""

import json
from typing import Any

from fastapi import Request, Response

from wordindex.messages import Message

# Each option's label on the pages. Advice about anything else is left out there.
CONTROLS = {
    "add_remove": "Add or remove letters too",
    "age": "Age",
    "allow_unknown": "Allow unknown end words",
    "as_is": "Use as is",
    "avoid": "Avoid these words",
    "clean": "No rude words",
    "common": "Keep to familiar words",
    "containing": "Containing",
    "guess": "Wordle guesses",
    "include": "Include",
    "lengths": "Word lengths",
    "list": "Lists",
    "max_length": "Longest word",
    "max_words": "Most words",
    "min_frequency": "How common",
    "min_length": "Shortest word",
    "names": "Names and abbreviations",
    "only": "Only these letters",
    "partial": "Use only some of the letters",
    "phrases": "Phrases too",
    "qu": "Q is Qu",
    "regex": "Regular expression",
    "without": "Without",
}


def as_control(option: str) -> str | None:
    return f"“{CONTROLS[option]}”" if option in CONTROLS else None


def is_from_a_page(request: Request) -> bool:
    return request.headers.get("wordindex-wording") == "page"


def worded_for(request: Request, value: Any) -> Any:
    return value.worded(as_control) if isinstance(value, Message) and is_from_a_page(request) else value


def result_reply(request: Request, result: object) -> Response:
    def fields(record: object) -> dict[str, Any]:
        return {name: worded_for(request, value) for name, value in vars(record).items()}

    return Response(json.dumps(result, default=fields), media_type="application/json")
