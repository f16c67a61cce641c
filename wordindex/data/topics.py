"""Reading the topics. Each has a line of names, as in `[ocean] sea, under the sea`, and then its words."""

from functools import cache
from typing import NamedTuple

from wordindex.data import TOPICS, lines_of


class WrittenTopic(NamedTuple):
    names: list[str]  # Its own first.
    words: list[str]  # The most typical first.


@cache
def written_topics() -> list[WrittenTopic]:
    topics: list[WrittenTopic] = []
    for line in lines_of(TOPICS):
        if line.startswith("["):
            name, _, others = line[1:].partition("]")
            topics.append(WrittenTopic([name, *filter(None, map(str.strip, others.split(",")))], []))
        else:
            topics[-1].words.extend(line.split())
    return topics
