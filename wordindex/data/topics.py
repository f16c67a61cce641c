"""Reading the topics. Each has a line of names, as in `[ocean] sea, under the sea`, and then its words."""

from functools import cache
from typing import NamedTuple

from wordindex.data import TOPIC_MEANINGS, TOPICS, heading_names, lines_of, lines_under_headings


class WrittenTopic(NamedTuple):
    names: list[str]  # Its own first.
    words: list[str]  # The most typical first.


@cache
def written_topics() -> list[WrittenTopic]:
    topics: list[WrittenTopic] = []
    for line in lines_of(TOPICS):
        if line.startswith("["):
            topics.append(WrittenTopic(heading_names(line), []))
        else:
            topics[-1].words.extend(line.split())
    return topics


@cache
def topic_meanings() -> dict[tuple[str, str], str]:
    """By topic and word: among trees, bark is not what a dog does."""
    lines = (line for path in sorted(TOPIC_MEANINGS.glob("*.txt")) for line in lines_under_headings(path))
    rows = ((topic, *line.split(" | ")) for topic, line in lines)
    return {(topic, word): meaning for topic, word, meaning in rows}
