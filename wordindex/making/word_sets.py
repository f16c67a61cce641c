"""Choosing the words of each word search or scramble: those given, the theme's, or those of a topic."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from wordindex.core import limits
from wordindex.core.letters import fold, letters_of, lower
from wordindex.core.messages import Message
from wordindex.core.options import WordSetOptions
from wordindex.data.topics import on_request, school_topics, written_topics
from wordindex.lexicon.topics import heading_for, written_topic
from wordindex.making.clashes import DULL, MENTION, NONE, Clashes, is_in_title
from wordindex.making.difficulty import LEVELS
from wordindex.making.setter import Impossible, Setter
from wordindex.making.turns import Turns

_WHOLE_THEME = 20  # A theme of the user's that has no more words than this goes into each puzzle whole.
_CHOICE = 3  # Words to choose from, for each that is wanted.
_TYPICAL = 3  # A topic's first words, without which it would look odd: Bees with no hive.
SHORTEST_CHOSEN, _LONGEST_CHOSEN = 4, 11  # Of words that nobody asked for.
_FAMILIAR_LENGTHS = range(5, 8)


class WordSet(NamedTuple):
    words: dict[str, str]  # Letters and spelling.
    topic: str | None
    clues: dict[str, str | None]  # By letters.


class WordSets:
    def __init__(self, setter: Setter, options: WordSetOptions, usual: int, shortest: int = SHORTEST_CHOSEN) -> None:
        """`usual` is how many words a puzzle has if nothing else settles that."""
        self._setter, self._options, self._usual = setter, options, usual
        self._chosen_lengths = range(shortest, _LONGEST_CHOSEN + 1)
        self._language = setter.lexicon.language
        self._turns = Turns(setter.brief.earlier, self._language)
        limits.check(options["word_count"] or 0, limits.PUZZLE_WORDS, "The puzzle", "words", "word_count")
        self.given = self._read([noun.word for noun in setter.brief.given_nouns()])
        self.theme = dict(setter.theme.words) if setter.theme else {}
        self._spare = self._spare_in(setter.theme.topic if setter.theme else None)
        self.is_the_users = bool(self.given or (setter.theme and not setter.theme.topic))
        if self.is_the_users:
            setter.notices[:] = [notice for notice in setter.notices if notice.code != "by_frequency"]

    def each(self, suits: Callable[[str], bool]) -> Iterator[WordSet]:
        """One set after another, of words that `suits` passes. The caller tells the user about any others."""
        self._setter.refuse_rude(self.given.values())
        if self.given:
            return self._of_given(suits)
        return self._of_theme(suits) if self._setter.theme else self._of_any_topic(suits)

    def _read(self, spellings: list[str]) -> dict[str, str]:
        most = limits.THEME_WORDS if self._options["word_count"] else limits.PUZZLE_WORDS
        limits.check(len(spellings), most, "The puzzle", "words", "words")
        given: dict[str, str] = {}
        for spelling in spellings:
            first = given.setdefault(letters_of(spelling, self._language, "words"), spelling)
            if lower(first, self._language) != lower(spelling, self._language):
                template = "{word:quoted} has the same letters as {first:quoted}, which stands for both."
                self._setter.note(Message("same_letters", template, word=spelling, first=first))
        return given

    def _spare_in(self, name: str | None) -> set[str]:
        """The letters of a topic's weaker words. Children know too few words to spare any."""
        topic = written_topic(name, self._language) if name and not self._setter.is_for_children else None
        return {fold(word, self._language) for word in topic.spare} if topic else set()

    def _of_given(self, suits: Callable[[str], bool]) -> Iterator[WordSet]:
        """The theme makes up the number, if `word_count` asks for more."""
        given = [word for word in self.given if suits(word)]
        number = self._options["word_count"] or len(given)
        if not given:
            raise Impossible(Message("no_words", "None of the words can be used; give longer ones."))
        if number * self._options["count"] < len(given):
            template = "Only {used:,} of the {given:,} words are used[; for them all, drop <word_count>]."
            self._setter.note(Message("left_out", template, used=number * self._options["count"], given=len(given)))
        others = [word for word in self.theme if word not in self.given and suits(word)] if number > len(given) else []
        self._notice_if_short(len(given) + len(others))
        further = self._in_turn(others, number - len(given))
        for chosen in map(set, self._in_turn(given, number)):
            words = {word: self.given[word] for word in given if word in chosen}
            yield self._clued(words | {word: self.theme[word] for word in next(further)}, None)

    def _of_theme(self, suits: Callable[[str], bool]) -> Iterator[WordSet]:
        words = [word for word in self.theme if suits(word)]
        if not words:
            raise Impossible(Message("no_words", "The theme has no word that this puzzle can use; give other words."))
        self._notice_if_short(len(words))
        # Equal shares, so that 30 words make two puzzles of 15.
        share = math.ceil(len(words) / math.ceil(len(words) / _WHOLE_THEME))
        number = self._options["word_count"] or (share if self.is_the_users else self._usual)
        topic = self._setter.theme.topic if self._setter.theme else None
        spellings = {word: self.theme[word] for word in words}
        for chosen in self._apart(spellings, topic, number) if topic else self._in_turn(words, number):
            yield self._clued({word: spellings[word] for word in sorted(chosen)}, topic)

    def _of_any_topic(self, suits: Callable[[str], bool]) -> Iterator[WordSet]:
        """Each topic of which the readers know enough, in turn."""
        number, setter = self._options["word_count"] or self._usual, self._setter
        # Only the school topics are for readers of a given age, and only they can be judged by a list of one's own.
        is_for_anyone = not self._options["age"] and setter.vocabulary.readers.band
        written = (written_topics if is_for_anyone else school_topics)(self._language.code)
        passed_over = on_request(self._language.code, setter.is_for_children)
        topics = {topic.names[0]: topic for topic in written if topic.names[0] not in passed_over}
        while topics:
            name = self._turns.next_of(setter.dice.shuffled(list(topics)))
            known = setter.vocabulary.of_topic(topics[name])
            offered = setter.lexicon.spellings(known)  # Nobody asked for its names and phrases, which `check` refuses.
            single = [word for word in known if offered[word] and known[word].isalpha()]
            spare = self._spare_in(name)
            words = [word for word in single if len(word) in self._chosen_lengths and word not in spare and suits(word)]
            if len(words) < max(number, len(topics[name].words) // 4):
                del topics[name]
                continue
            chosen = next(self._apart({word: known[word] for word in words}, name, number, words[:_TYPICAL]))
            if self._turns.take(name, set(chosen)):
                yield self._clued({word: known[word] for word in sorted(chosen)}, name)
        yield from self._of_familiar_words(suits, number)

    def _of_familiar_words(self, suits: Callable[[str], bool], number: int) -> Iterator[WordSet]:
        known = {word: text for length in _FAMILIAR_LENGTHS for word, text in self._setter.familiar(length).items()}
        words = [word for word in known if suits(word)]
        if not words:
            template = f"The index has no familiar word for this; give some words[, or {self._setter.more_words()}]."
            raise Impossible(Message("no_words", template), for_want_of_words=True)
        self._notice_if_short(len(words))
        for chosen in self._apart({word: known[word] for word in self._setter.dice.shuffled(words)}, None, number):
            yield self._clued({word: known[word] for word in sorted(chosen)}, None)

    def _clued(self, words: dict[str, str], topic: str | None) -> WordSet:
        clues = {word: self._setter.clue(spelling, topic) for word, spelling in words.items()}
        if self.is_the_users:  # Ours were chosen to be apart.
            fixed = self._setter.theme.meanings if self._setter.theme else {}
            clues = Clashes(self._language, clues.get).kept_apart(clues, fixed)
        return WordSet(words, topic, clues)

    def _apart(
        self, spellings: dict[str, str], topic: str | None, number: int, first: Sequence[str] = ()
    ) -> Iterator[list[str]]:
        """Of words that we choose, none clashes with another. Those to come `first` do, however often they were used.

        One is in another's clue, or in the topic's name, only to make up the number.
        """
        clashes = Clashes(self._language, lambda word: self._setter.clue(spellings[word], topic))
        title = heading_for(topic or "", self._language, self._setter.vocabulary.readers.country)

        def fitting(words: list[str], worst: int, chosen: list[str]) -> list[str]:
            for word in words:
                if len(chosen) < number and clashes.may_join(word, chosen, worst):
                    chosen = [*chosen, word]
            return chosen

        for turn in self._in_turn(list(spellings), min(_CHOICE * number, len(spellings)), ranked=True):
            unnamed = [word for word in dict.fromkeys([*first, *turn]) if not is_in_title(word, title, self._language)]
            chosen = fitting(unnamed, NONE, [])
            if len(chosen) < number:  # A word such as FISH, which is in many clues, may have kept the others out.
                troubles = {word: sum(clashes.between(word, other) > NONE for other in unnamed) for word in unnamed}
                chosen = fitting(sorted(unnamed, key=lambda word: (word not in first, troubles[word])), NONE, [])
            yield fitting(turn, MENTION, fitting(unnamed, DULL, chosen))

    def _notice_if_short(self, words: int) -> None:
        if words < (self._options["word_count"] or 0):
            self._setter.note(
                Message("few_words", "The puzzle has only {words:count word} to choose from.", words=words)
            )

    def _in_turn(self, words: list[str], number: int, ranked: bool = False) -> Iterator[list[str]]:
        """`number` words at a time, the least used first. A long list is ranked once for many puzzles.

        If all are wanted they come as they are, unless they are to be `ranked`.
        """
        while not (0 < number < len(words) or ranked):
            yield words[: max(number, 0)]
        while True:
            level, order = self._setter.difficulty, self._ranked(words)
            least = self._setter.uses[order[0]]
            waiting = sum(self._setter.uses[word] == least for word in order)
            for first in range(0, max(waiting - number, 0) + 1, number):
                if self._setter.difficulty != level:
                    break
                yield order[first : first + number]

    def _ranked(self, words: list[str]) -> list[str]:
        """By fewest uses, not being spare, suiting the difficulty, and then chance, which favours a topic's first."""
        setter, level = self._setter, self._setter.difficulty
        setter.clock.check()
        word_levels = setter.word_levels(words) if level else {}

        def misfit(word: str) -> int:
            if not level:
                return 0
            length_level = (len(word) > 5) + (len(word) > 7)
            return abs((word_levels[word] + length_level + 1) // 2 - LEVELS.index(level))

        ranks = {
            word: (
                setter.uses[word],
                word in self._spare,
                misfit(word),
                setter.dice.below(len(words)) + (0 if self.is_the_users else place),
            )
            for place, word in enumerate(words)
        }
        return sorted(words, key=ranks.__getitem__)
