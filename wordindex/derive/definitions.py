"""Make en/definitions.zip from Debian's `wordnet-base`: `python -m wordindex.derive.definitions`.

`wordindex.lexicon.wordnet` describes the file.
"""

import shutil
import zipfile
from collections import defaultdict
from collections.abc import Iterator

from wordindex import data
from wordindex.core.languages import LANGUAGES
from wordindex.core.letters import fold
from wordindex.derive import wordnet
from wordindex.lexicon.wordnet import FORM, NAMESAKE, OFFENSIVE, Row, member_for

SENSES = 3  # For each part of speech.
LONGEST = 140  # Past this, a definition is cut at its first semicolon.
SYMBOL_LETTERS = 2  # Of a chemical element, such as He.


def rows() -> Iterator[Row]:
    """A word's everyday sense comes first, and then its parts of speech, the commonest first."""
    phrases = {phrase.lower() for path in (data.PHRASES, data.NAMES) for phrase in data.frequency_table(path)}
    words = set(data.ENGLISH_WORDS.read_text(encoding="utf-8").splitlines())

    def precedence(entry: tuple[str, int, list[wordnet.Sense]]) -> tuple[bool, int]:
        lemma, count, senses = entry
        return any(lemma in sense.everyday_for for sense in senses), count

    for lemma, _, senses in sorted(wordnet.entries(), key=precedence, reverse=True):
        if " " not in lemma or lemma in phrases:
            yield from _chosen(lemma, senses, lemma in words)
    for form, part, lemma in wordnet.irregular_forms():
        yield Row(form, part, lemma, FORM)


def _chosen(lemma: str, senses: list[wordnet.Sense], is_word: bool) -> list[Row]:
    """The first few senses of a lemma as one part of speech, and one of it with capitals."""
    found = [_row(lemma, sense, is_word) for sense in sorted(senses, key=lambda each: lemma not in each.everyday_for)]
    small = [row for row in found if row.text and row.spelling == lemma]
    capitalised = [row for row in found if row.text and row.spelling != lemma]
    return [
        *[row for row in small if row.mark != OFFENSIVE][:SENSES],
        *[row for row in small[:SENSES] if row.mark == OFFENSIVE],
        *sorted(capitalised, key=lambda row: row.mark == OFFENSIVE)[:1],
    ]


def _row(lemma: str, sense: wordnet.Sense, is_word: bool) -> Row:
    spelling = lemma if lemma in sense.lemmas else next(each for each in sense.lemmas if each.lower() == lemma)
    text = sense.definition if len(sense.definition) <= LONGEST else sense.definition.partition(";")[0]
    mark = ""
    if spelling in sense.offensive_for:
        mark = OFFENSIVE
    elif is_word and spelling != lemma and (sense.is_instance or spelling.isupper() or len(lemma) <= SYMBOL_LETTERS):
        mark = NAMESAKE
    return Row(spelling, sense.part, text, mark)


if __name__ == "__main__":
    members = defaultdict(list)
    for row in rows():
        if (letters := fold(row.spelling, LANGUAGES["en"])).isalpha():
            members[member_for(letters)].append((letters, *row))
    with zipfile.ZipFile(data.DEFINITIONS, "w") as archive:
        for name, own in sorted(members.items()):
            lines = "".join("\t".join(row) + "\n" for row in sorted(own, key=lambda row: row[0]))
            archive.writestr(zipfile.ZipInfo(name), lines, zipfile.ZIP_DEFLATED, 9)
    shutil.copyfile(wordnet.COPYRIGHT, data.FOLDER / "WordNet-copyright.txt")
