"""Make definitions-en.zip from Debian's `wordnet-base`: `python -m wordindex.derive.definitions`.

`wordindex.lexicon.meanings` describes the file.
"""

import shutil
import zipfile
from collections import defaultdict
from collections.abc import Iterator

from wordindex import data
from wordindex.derive import wordnet
from wordindex.languages import LANGUAGES
from wordindex.letters import fold
from wordindex.lexicon.meanings import SEE, member_for

SENSES = 3  # For each part of speech.
LONGEST = 140  # Past this, a definition is cut at its first semicolon.


def rows() -> Iterator[tuple[str, str, str]]:
    """Spelling, part of speech and text. A word's commonest part of speech comes first."""
    phrases = data.frequency_table(data.PHRASES)
    for lemma, _, senses in sorted(wordnet.entries(), key=lambda entry: -entry[1]):
        if " " in lemma and lemma not in phrases:
            continue
        spelled = [(next(each for each in sense.lemmas if each.lower() == lemma), sense) for sense in senses]
        spelled.sort(key=lambda pair: pair[1].is_offensive)
        ordinary = [pair for pair in spelled if pair[0] == lemma][:SENSES]
        for spelling, sense in ordinary + [pair for pair in spelled if pair[0] != lemma][:1]:
            text = sense.definition if len(sense.definition) <= LONGEST else sense.definition.partition(";")[0]
            if text:
                yield spelling, sense.part, text
    for form, part, lemma in wordnet.irregular_forms():
        yield form, part, SEE + lemma


if __name__ == "__main__":
    members = defaultdict(list)
    for row in rows():
        if (letters := fold(row[0], LANGUAGES["en"])).isalpha():
            members[member_for(letters)].append((letters, *row))
    with zipfile.ZipFile(data.DEFINITIONS, "w") as archive:
        for name, own in sorted(members.items()):
            lines = "".join("\t".join(row) + "\n" for row in sorted(own, key=lambda row: row[0]))
            archive.writestr(zipfile.ZipInfo(name), lines, zipfile.ZIP_DEFLATED, 9)
    shutil.copyfile(wordnet.COPYRIGHT, data.FOLDER / "WordNet-copyright.txt")
