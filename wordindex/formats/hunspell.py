"""The stems of a Hunspell dictionary, less those that the .aff file beside it says are no words on their own."""

import re
from collections.abc import Iterator
from pathlib import Path

from wordindex.formats import listing
from wordindex.formats.decoding import Source, unpacked


def affix_file(path: str) -> tuple[bytes, str | None]:
    """Its bytes, and the encoding that it declares."""
    beside = re.sub(r"\.dic$", ".aff", path)
    affixes = unpacked(beside).raw if beside != path and Path(beside).is_file() else b""
    declared = re.search(rb"(?m)^\W*SET\s+(?:microsoft-)?([\w-]+)", affixes)
    return affixes, declared[1].decode() if declared else None


def stems(source: Source, affixes: bytes, into: listing.Listing) -> Iterator[tuple[str, str]]:
    def setting(name: str) -> list[str]:
        return re.findall(rf"(?m)^(?:{name})\s+(\S+)", affixes.decode(source.encoding, "replace"))

    barred = set(setting("FORBIDDENWORD|NEEDAFFIX|PSEUDOROOT|ONLYINCOMPOUND"))
    one_flag = {"long": "..", "num": r"\d+"}.get("".join(setting("FLAG")[:1]), ".")
    aliases = {str(number): flags for number, flags in enumerate(setting("AF"))}
    for line in source.lines():
        stem, _, flags = re.split(r"\t| \w\w:| #", line.rstrip())[0].partition("/")
        if line[0] in " \t#/" or stem.isdigit():  # An indented line is a comment, such as the licence.
            into.skip(listing.TITLE if stem.isdigit() else listing.COMMENT, line.strip())
        elif barred.intersection(re.findall(one_flag, aliases.get(flags, flags))):
            into.skip("not a word on its own", stem)
        else:
            yield stem, ""
