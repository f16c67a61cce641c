"""The wording that shows a line, or its start, to be about the list and not on it.

English has its patterns here, and each other language some words in its `headings.txt`.
"""

import re

from wordindex.data.headings import headings

_DAY = "(?:mon|tues?|wed(?:nes)?|thur?s?|fri)(?:day)?|saturday|sunday"
_PART = "week|wk|day|unit|lesson|chapters?|term|year|yr?|grade|class|room|group|set|level|stage|phase|page|module|test"
_OF_A_TITLE = [
    "words|keywords|key terms|spellings?|(?:word ?)?lists?|word ?search|vocab(?:ulary)?|homework|phonics",
    "glossary|dictionary|lexicon|export(?:ed)?|organi[sz]er",
    rf"(?:{_PART}) ?#?\d+|(?:{_PART}) (?:[a-f]$|one|two|three|four|five)|(?:red|blue|green|yellow) (?:group|table)",
    rf"\d+(?:st|nd|rd|th)|(?<!\()\d{{4}}|(?:test|due|quiz)\b.*\b(?:{_DAY})",
    *headings("title"),
    rf"(?:{'|'.join(headings('part'))}) ?(?:#|n[°or]\.? ?)?\d+",
]
_TITLE = re.compile(rf"(?i)\b(?:{'|'.join(_OF_A_TITLE)})\b|©")
_ASIDES = [
    r"(?:LO|WALT)\b",  # A lesson's aim.
    r"(?i:look\W+(?:say\W+)?cover)",  # The drill for spellings.
    r"(?:Dear|Hi|Hello) \w+,|(?:Many thanks|Thanks|Thank you|Kind regards|Regards|Best wishes),$",
    r"(?:Mrs?|Ms|Miss)\.? [A-Z][a-z]+(?:['’]s|$|\W+\d)",
]
_FIELDS = (
    r"name|date|class|teacher|subject|topic|title|theme|focus|(?:spelling )?(?:rule|pattern)|score|due|test(?: date)?"
    "|note|nb|remember|reminder|tip|directions|instructions|example|sentence|from|to|sent|re|ps|source"
)

is_an_aside = re.compile("|".join(_ASIDES)).match
# A label that words follow.
introduces_words = re.compile(rf"(?i){_DAY}|(?:bonus|challenge|extra|review|extension|\w+ word)(?: word)?s?").fullmatch


def is_a_field(label: str) -> bool:
    """Such as Name or Remember, which something other than words follows. In small letters they are words."""
    return bool(re.fullmatch(_FIELDS, label.lower()) or label.lower() in headings("field")) and not label.islower()


def is_a_foreign_day(label: str) -> bool:
    """It is a label only before several words. Before one, as in `Lunes - Monday`, it is a word to learn."""
    return label.lower() in headings("day")


def names_two_languages(text: str) -> bool:
    """As the top line of a vocabulary list does."""
    names = re.findall(r"\w+", text.lower())
    return len(names) == 2 and len({headings("language").get(name) for name in names} - {None}) == 2


def is_label(text: str) -> bool:
    """Such as Monday, Week 2 or Challenge words."""
    return bool(_TITLE.search(text) or introduces_words(text)) and not text.islower()


def has_title_words(text: str) -> bool:
    return bool(_TITLE.search(text))


def is_a_title(text: str) -> bool:
    """In small letters it takes a number, or an end such as that of `tricky words`."""
    if text.lower() in headings("title") and not text.islower():
        return True
    stands_out = not text.islower() or re.search(r"\d|(?:words|spellings)(?:$| for )", text)
    return bool(" " in text and stands_out and _TITLE.search(text))


def ends_a_title(text: str) -> bool:
    """As what follows the dash does in `Rivers - Key Vocabulary` and `Homophones - set 2`."""
    return has_title_words(text) and (text.istitle() or bool(re.match(rf"(?i)(?:{_PART}) \d|key \w+$", text)))
