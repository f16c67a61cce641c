"""Reading a language's topics and the pairs that end its ladders.

A topic has a line of names, as in `[ocean] sea, under the sea`, and then its words. `jumper:uk` belongs to the topic in
one country only, `look:spare` is a weak one, and `Keats:14` has an age band. A topic for adults has a line for
each word, with its clue.
"""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from wordindex.data import FOLDER, files_in, heading_names, lines_of, lines_under_headings
from wordindex.data.book import with_country

_GRADES = ("strong", "related", "loose")  # The headings of pairs.


class WrittenTopic(NamedTuple):
    names: list[str]  # Its own first.
    words: dict[str, str | None]  # The most typical first, each with its country.
    printed: dict[str | None, str]  # By country, where that has another name for it, or as "title" for both.
    spare: set[str]  # Those of its words that a puzzle for adults is better without.
    bands: dict[str, int]  # Of those that the word book lacks, or that are harder in this sense than it says.
    is_for_adults: bool


def _headed(line: str, is_for_adults: bool = False) -> WrittenTopic:
    names = list(map(with_country, heading_names(line)))
    printed: dict[str | None, str] = {own: name for name, own in names if own}
    return WrittenTopic([name for name, _ in names], {}, printed, set(), {}, is_for_adults)


def _add(topic: WrittenTopic, word: str, *marks: str) -> None:
    topic.words[word] = None
    for mark in marks:
        if mark == "spare":
            topic.spare.add(word)
        elif mark.isdigit():
            topic.bands[word] = int(mark)
        else:
            topic.words[word] = mark


@cache
def school_topics(language: str) -> list[WrittenTopic]:
    topics: list[WrittenTopic] = []
    for line in lines_of(FOLDER / language / "topics.txt"):
        if line.startswith("["):
            topics.append(_headed(line))
        else:
            for written in line.split():
                _add(topics[-1], *written.split(":"))
    return topics


@cache
def written_topics(language: str) -> list[WrittenTopic]:
    """Those for schools, and then those for adults."""
    topics: list[WrittenTopic] = []
    for line in (line for path in files_in(language, "adult-topics") for line in lines_of(path)):
        if line.startswith("["):
            topics.append(_headed(line, is_for_adults=True))
        else:
            _add(topics[-1], *line.partition(" | ")[0].split(":"))
    return school_topics(language) + topics


@cache
def on_request(language: str, for_children: bool) -> frozenset[str]:
    """The topics that are not drawn by chance for these readers."""
    lines = lines_under_headings(FOLDER / language / "topics-on-request.txt")
    return frozenset(name for heading, name in lines if heading != "for children" or not for_children)


@cache
def topic_meanings(language: str) -> dict[tuple[str, str], str]:
    """By topic and word: among trees, bark is not what a dog does."""
    return _clues_in([*files_in(language, "topic-meanings"), *files_in(language, "adult-topics")])


@cache
def adult_clues(language: str) -> dict[tuple[str, str], str]:
    """For the words of school topics whose meanings are too plain for an adult."""
    return _clues_in(files_in(language, "adult-clues"))


def _clues_in(files: list[Path]) -> dict[tuple[str, str], str]:
    rows = ((topic, *line.split(" | ")) for path in files for topic, line in lines_under_headings(path))
    return {(topic, word.partition(":")[0]): meaning for topic, word, meaning in rows}


@cache
def written_pairs(language: str) -> dict[tuple[str, str], int]:
    """Each pair, with its grade. The best have 0."""
    lines = lines_under_headings(FOLDER / language / "pairs.txt")
    return {(start, end): _GRADES.index(heading) for heading, line in lines for start, end in [line.split()]}
