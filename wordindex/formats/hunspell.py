"""The stems of a Hunspell dictionary, less those that the .aff file beside it says are no words on their own."""

import re
from pathlib import Path

from wordindex.formats import listing
from wordindex.formats.decoding import Text
from wordindex.formats.listing import Listing


def affix_file(path: str) -> bytes:
    try:
        return Path(path).with_suffix(".aff").read_bytes() if path.endswith(".dic") else b""
    except OSError:
        return b""


def declared_encoding(affixes: bytes) -> str | None:
    declared = re.search(rb"(?m)^\W*SET\s+(?:microsoft-)?([\w-]+)", affixes)
    return declared[1].decode() if declared else None


def read_stems(text: Text, affixes: bytes, into: Listing) -> None:
    rules = affixes.decode(text.encoding, "replace")
    barred = set(re.findall(r"(?m)^(?:FORBIDDENWORD|NEEDAFFIX|PSEUDOROOT|ONLYINCOMPOUND)\s+(\S+)", rules))
    one_flag = {"long": "..", "num": r"\d+"}.get(next(iter(re.findall(r"(?m)^FLAG\s+(\S+)", rules)), ""), ".")
    aliases = {str(number): flags for number, flags in enumerate(re.findall(r"(?m)^AF\s+(\S+)", rules))}
    stems = []
    for line in text.lines():
        stem, _, flags = re.split(r"\t| \w\w:| #", line.rstrip())[0].partition("/")
        if line[:1] in " \t#/" or stem.isdigit():  # An indented line is a comment, such as the licence.
            into.skip(
                listing.TITLE if stem.isdigit() else listing.COMMENT if line.strip() else listing.EMPTY_LINE,
                line.strip(),
            )
        elif barred.intersection(re.findall(one_flag, aliases.get(flags, flags))):
            into.skip("not a word on its own", stem)
        else:
            stems.append((stem, ""))
    into.add(stems)
