"""Puzzles of any kind, as the player takes them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from wordindex.core.arguments import with_defaults
from wordindex.core.clock import Clock
from wordindex.core.errors import OutOfTime
from wordindex.core.messages import Message
from wordindex.core.options import VocabularyOptions
from wordindex.lexicon.lexicon import Lexicon
from wordindex.player.games import Games
from wordindex.player.page import as_html
from wordindex.player.tables import Game, Looks, Tables
from wordindex.puzzles.batches import check_dictionary
from wordindex.puzzles.kind import Copier
from wordindex.puzzles.kinds import MADE_KINDS, folder_of, kind_named
from wordindex.puzzles.saved import Saved, check_keys
from wordindex.sheets.options import DEFAULT_TITLE, SheetOptions
from wordindex.sheets.wording import about_letters, players_wording, wording_of


def games_of(lexicon: Lexicon, sheet: Saved, options: SheetOptions, clock: Clock) -> Games:
    """A sheet is handed out, so it holds and takes no rude word."""
    looks = Looks(options["word_bank"], options["lower_case"])
    tables, games, headings = (
        Tables(lexicon.but(clean=True), options, clock, players_wording(lexicon.language), looks),
        [],
        [],
    )
    wording = wording_of(lexicon.language)
    for version, own in sheet.by_version():
        days = [wording["day"].format(number=at + 1) for at in range(len(own.days or ()))] or [""]
        headings += [" · ".join(filter(None, [version.mark if version else "", day])) for day in days]
        for number, puzzle in enumerate(own.puzzles, 1):
            clock.check()
            check_dictionary(kind_named(puzzle.kind), lexicon)
            game = kind_named(puzzle.kind).game(tables, puzzle)
            games.append(
                game | {"number": number, "rule": " ".join([game["rule"], *about_letters(puzzle, lexicon.language)])}
            )
    sizes = sheet.days or ([len(games) // len(headings)] * len(headings) if sheet.versions else None)
    title = (sheet.title or "").strip()
    title = wording["title"] if title in ("", DEFAULT_TITLE) else title
    return replace(_gathered(tables, games, title), days=sizes, headings=headings)


def games_of_saved(lexicon: Lexicon, saved: Saved, clock: Clock) -> Games:
    options = with_defaults(
        SheetOptions, {"age": saved.age, "word_bank": saved.word_bank, "lower_case": saved.lower_case}
    )
    try:
        lexicon = lexicon.in_language(saved.language)
        check_keys(saved.puzzles, lexicon.language, "made", clock.check)
        return games_of(lexicon, saved, options, clock)
    except OutOfTime:
        return Games(reason=clock.ran_out())


def copiers_for(page: str) -> list[Copier]:
    """Those that play what is typed on a solver's page. A kind that builds on another is asked first."""
    return [kind.copiers()[page] for kind in reversed(MADE_KINDS) if page in kind.copiers()]


def game_of_copied(lexicon: Lexicon, page: str, arguments: Mapping[str, Any], clock: Clock) -> Games:
    """One puzzle that was typed in, and so has no key."""
    tables = Tables(lexicon, with_defaults(VocabularyOptions, arguments), clock, players_wording(lexicon.language))
    try:
        game = next(filter(None, (copied(tables, **arguments) for copied in copiers_for(page))))
    except OutOfTime:
        game = clock.ran_out()
    if isinstance(game, Message):
        return Games(reason=game)
    return _gathered(tables, [game], wording_of(lexicon.language)[game["kind"]])


def as_a_page(games: Games) -> bytes:
    """With the scripts of its own kinds only."""
    names = {game["kind"] for game in games.games}
    return as_html(games, {kind.name: folder_of(kind) / "static" for kind in MADE_KINDS if kind.name in names})


def _gathered(tables: Tables, games: list[Game], title: str) -> Games:
    titled = [game | {"title": wording_of(tables.language)[game["kind"]]} for game in games]
    shared = {name: table.as_json() for name, table in tables.shared.items()}
    return Games(title, titled, alphabet=tables.alphabet(), shared=shared, sayings=tables.sayings)
