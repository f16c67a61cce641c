"""The stems of a Hunspell dictionary, less those that the .aff file beside it says are no words on their own."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from wordindex.core.skipped_lines import COMMENT, TITLE
from wordindex.ingest.formats import listing
from wordindex.ingest.formats.decoding import Source, unpacked

# Such as `SFX S. 0 s/D' [^sxz]`: the flag, what is stripped, what is added and its own flags, and the stems that fit.
_RULE = re.compile(r"(?m)^([SP]FX)[ \t]+(\S+)[ \t]+(\S+)[ \t]+([^\s/]+)/?(\S*)[ \t]*(\S*)")


def affix_file(path: str) -> tuple[bytes, str | None]:
    """Its bytes, and the encoding that it declares."""
    beside = re.sub(r"\.dic$", ".aff", path)
    affixes = unpacked(beside).raw if beside != path and Path(beside).is_file() else b""
    declared = re.search(rb"(?m)^\W*SET\s+(?:microsoft-)?([\w-]+)", affixes)
    return affixes, declared[1].decode() if declared else None


class _Affixes:
    """What an .aff file says of which stems are words."""

    def __init__(self, text: str) -> None:
        def setting(name: str) -> list[str]:
            return re.findall(rf"(?m)^(?:{name})[ \t]+(\S+)", text)

        self._one_flag = re.compile({"long": "..", "num": r"\d+"}.get("".join(setting("FLAG")[:1]), "."))
        self._aliases = {str(number): flags for number, flags in enumerate(setting("AF"))}
        self._barred = set(setting("FORBIDDENWORD|ONLYINCOMPOUND"))
        self._needs_affix = set(setting("NEEDAFFIX|PSEUDOROOT"))
        unfinished = self._barred | self._needs_affix | set(setting("CIRCUMFIX"))
        # For each flag, the stems that one of its rules leaves as they are.
        self._unchanged: dict[str, list[re.Pattern[str]]] = defaultdict(list)
        for side, flag, strips, adds, flags, condition in _RULE.findall(text):
            if strips == adds and unfinished.isdisjoint(self._flags(flags)):
                self._unchanged[flag].append(_condition(condition, at_the_end=side == "SFX"))

    def stands_alone(self, stem: str, written_flags: str) -> bool:
        """By hunspell(5), a stem that needs an affix may take an empty one. French marks every singular so."""
        flags = self._flags(written_flags)
        if not self._barred.isdisjoint(flags):
            return False
        rules = (rule for flag in flags for rule in self._unchanged[flag])
        return self._needs_affix.isdisjoint(flags) or any(rule.search(stem) for rule in rules)

    def _flags(self, written: str) -> list[str]:
        return self._one_flag.findall(self._aliases.get(written, written))


def _condition(written: str, at_the_end: bool) -> re.Pattern[str]:
    """It is a regular expression with only letters, dots and classes, and no ranges."""
    pattern = "".join(
        f"[{negated}{re.escape(letters)}]" if letters else "." if single == "." else re.escape(single)
        for negated, letters, single in re.findall(r"\[(\^?)([^\]]+)\]|(.)", written)
    )
    return re.compile(f"{pattern}$" if at_the_end else f"^{pattern}")


def stems(source: Source, affix_bytes: bytes, into: listing.Listing) -> Iterator[tuple[str, str]]:
    """Each line is judged by itself, so a stem is a word if any of its homonyms is."""
    affixes = _Affixes(affix_bytes.decode(source.encoding, "replace"))
    for line in source.lines():
        stem, _, flags = re.split(r"\t| \w\w:| #", line.rstrip())[0].partition("/")
        if line[0] in " \t#/" or stem.isdigit():  # An indented line is a comment, such as the licence.
            into.skip(TITLE if stem.isdigit() else COMMENT, line.strip())
        elif affixes.stands_alone(stem, flags):
            yield stem, ""
        else:
            into.skip("not a word on its own", stem)
