"""Reading the riddles. A line has the caption, the answer as a setter writes it, the age band and the topics.
The best have one more field, which says so.

The frog did not smile or jump all day. He was very ... | "un-hoppy" | 6 | animals
"""

from functools import cache
from typing import NamedTuple

from wordindex.data import RIDDLES, lines_of


class Riddle(NamedTuple):
    caption: str
    answer: str
    age: int
    topics: list[str]
    is_one_of_the_best: bool


@cache
def riddles() -> list[Riddle]:
    rows = (line.split(" | ") for path in sorted(RIDDLES.glob("*.txt")) for line in lines_of(path))
    return [
        Riddle(caption, answer, int(age), topics.split(", "), bool(best))
        for caption, answer, age, topics, *best in rows
    ]
