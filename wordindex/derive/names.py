"""Make en/names.txt from Debian's `wordnet-base`: `python -m wordindex.derive.names`.

It has the names of several words, such as New York, that the table of word sequences shows to be well known.
"""

import re
from collections.abc import Iterator

from wordindex import data
from wordindex.core.letters import words_of
from wordindex.derive import wordnet
from wordindex.derive.phrases import INDELICATE, frequency_of

WELL_KNOWN = 1.7  # The Zipf value from which a name is kept.
_NAME = re.compile(r"[A-Z][a-z']+( [A-Za-z][a-z']*){0,3} [A-Z][A-Za-z']+")
_INFAMOUS = re.compile(r"(?i)terror|nazi|fascis|dictator|murder|genocide|white suprem|concentration camp")
# Model-labelled: names that are offensive, infamous or misspelled, although their definitions do not show it.
LEFT_OUT = """Agent Orange, Black and Tan, Cosa Nostra, Doing Business As, Hilary Clinton, Holy Roller, Jim Crow,
John Wilkes Booth, Joseph Stalin, Lee Harvey Oswald, Red China, Reign of Terror, Saddam Hussein, Section Eight,
Uncle Joe"""
# Model-written: famous names that WordNet lacks.
WRITTEN = """Mona Lisa, Harry Potter, Star Wars, Star Trek, Peter Pan, Snow White, Sleeping Beauty, Winnie the Pooh,
Mary Poppins, Bugs Bunny, Charlie Brown, Darth Vader, Wonder Woman, Indiana Jones, Oliver Twist, Jane Eyre,
Romeo and Juliet, Alice in Wonderland, Wizard of Oz, Humpty Dumpty, Easter Bunny, Sesame Street, Super Bowl, World Cup,
Abbey Road, Golden Gate Bridge, Sydney Opera House, Barack Obama, Leonardo da Vinci"""


def names() -> Iterator[tuple[str, float]]:
    senses = wordnet.senses().values()
    unfit = {
        lemma
        for sense in senses
        if sense.offensive_for or INDELICATE.search(sense.definition) or _INFAMOUS.search(sense.definition)
        for lemma in sense.lemmas
    }
    lemmas = {lemma for sense in senses for lemma in sense.lemmas if _NAME.fullmatch(lemma)} - unfit
    written, left_out = (set(re.split(r",\s", each)) for each in (WRITTEN, LEFT_OUT))
    for name in sorted(lemmas - left_out | written):
        zipf = frequency_of(name) or 0
        if data.rude_words("en").keys().isdisjoint(words_of(name.lower())) and (zipf >= WELL_KNOWN or name in written):
            yield name, max(zipf, WELL_KNOWN)


if __name__ == "__main__":
    data.write_frequency_table(data.NAMES, names())
