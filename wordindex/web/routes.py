"""`GET /api/<solver>`: each hands its parameters to the `WordIndex` method of the same name."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Request, Response

import wordindex
from wordindex.api import WordIndex
from wordindex.web.lanes import Lanes
from wordindex.web.wording import result_reply

MOST_RESULTS = 1_000
MOST_WORDS = 20_000  # For lists of single words, which a big board needs.

Words = Annotated[list[str] | None, Query()]
router = APIRouter(prefix="/api")


@dataclass
class ErrorDetail:
    code: str
    message: str
    field: str | None = None


@dataclass
class ErrorReply:
    error: ErrorDetail


def _replies(result: type) -> dict[int | str, dict[str, Any]]:
    return {200: {"model": result}, "4XX": {"model": ErrorReply}}


@dataclass
class WordParameters:
    """Which words a question may use. The fields are named like the arguments of `WordIndex`."""

    names: bool = False
    min_frequency: float = 0
    list: Words = None
    clean: bool = False


ChosenWords = Annotated[WordParameters, Depends()]


@dataclass
class Asking:
    """The parameters that every solver shares. The caller may lower the limits but not lift them."""

    request: Request
    words: ChosenWords
    limit: Annotated[int | None, Query(ge=1)] = None
    all: bool = False
    time_limit: Annotated[float | None, Query(gt=0)] = None

    async def __call__(self, solver: Any, *given: object, lists_words: bool = False, **options: object) -> Response:
        most = MOST_WORDS if lists_words else MOST_RESULTS
        limit = min(self.limit, most) if self.limit else most if self.all or lists_words else None
        lanes: Lanes = self.request.app.state.lanes
        result = await lanes.ask(
            lambda index, seconds: solver(
                index, *given, limit=limit, time_limit=seconds, **options, **vars(self.words)
            ),
            self.time_limit,
            slow=bool(options.get("caption")),
        )
        return result_reply(self.request, result)


Ask = Annotated[Asking, Depends()]


@router.get("/ladder", responses=_replies(wordindex.LadderResult))
async def ladder(
    ask: Ask,
    start: str,
    end: str,
    avoid: Words = None,
    common: bool = False,
    add_remove: bool = False,
    allow_unknown: bool = False,
) -> Response:
    """The shortest ladders from `start` to `end`, most familiar first."""
    return await ask(
        WordIndex.ladder,
        start,
        end,
        avoid=avoid or (),
        common=common,
        add_remove=add_remove,
        allow_unknown=allow_unknown,
    )


@router.get("/neighbours", responses=_replies(wordindex.NeighboursResult))
async def neighbours(ask: Ask, word: str, allow_unknown: bool = False) -> Response:
    """The words one letter away from `word`."""
    return await ask(WordIndex.neighbours, word, allow_unknown=allow_unknown, lists_words=True)


@router.get("/anagram", responses=_replies(wordindex.AnagramResult))
async def anagram(
    ask: Ask,
    letters: str,
    max_words: int | None = None,
    min_length: int = 1,
    max_length: int | None = None,
    lengths: Words = None,
    include: Words = None,
    exclude: Words = None,
    partial: bool = False,
    phrases: bool = False,
) -> Response:
    """Words and phrases with exactly these letters; `?` is a blank."""
    return await ask(
        WordIndex.anagram, letters, max_words=max_words, min_length=min_length, max_length=max_length,
        lengths=",".join(lengths or ()), include=include or (), exclude=exclude or (), partial=partial, phrases=phrases,
    )  # fmt: skip


@router.get("/grid", responses=_replies(wordindex.GridResult))
async def grid(ask: Ask, board: str, qu: bool = False, min_length: int = 3) -> Response:
    """Every word on a board whose rows are split by `/` or line ends."""
    return await ask(WordIndex.grid, board, qu=qu, min_length=min_length, lists_words=True)


@router.get("/jumble", responses=_replies(wordindex.JumbleResult))
async def jumble(
    ask: Ask,
    clues: Annotated[list[str], Query()],
    answer: str | None = None,
    as_is: Words = None,
    caption: str | None = None,
    caption_optional: bool = True,
) -> Response:
    """Unscramble `clues` such as `GHUDO:1,2,4`, and rank the answers of the lengths in `answer`."""
    given = clues[0] if len(clues) == 1 else clues
    return await ask(
        WordIndex.jumble,
        given,
        answer or None,
        as_is=as_is or (),
        caption=caption,
        caption_optional=caption_optional,
        model=ask.request.app.state.model,
    )


@router.get("/match", responses=_replies(wordindex.MatchResult))
async def match(
    ask: Ask, pattern: str, containing: str = "", without: str = "", regex: bool = False, phrases: bool = False
) -> Response:
    """The words that fit a pattern such as `c?t`."""
    return await ask(
        WordIndex.match, pattern, containing=containing, without=without, regex=regex, phrases=phrases, lists_words=True
    )


async def _ask_at_once(request: Request, method: Any, *given: object, **options: object) -> Response:
    """For questions that need no time limit."""
    lanes: Lanes = request.app.state.lanes
    return result_reply(request, await lanes.ask(lambda index, _: method(index, *given, **options)))


@router.get("/lookup", responses=_replies(wordindex.LookupResult))
async def lookup(request: Request, word: str, words: ChosenWords) -> Response:
    """Whether a word is there and, if it is hidden, why."""
    return await _ask_at_once(request, WordIndex.lookup, word, **vars(words))


@router.get("/define", responses=_replies(wordindex.DefineResult))
async def define(request: Request, word: str) -> Response:
    """What a word means."""
    return await _ask_at_once(request, WordIndex.define, word)


@router.get("/info", responses=_replies(wordindex.IndexInfo))
async def info(request: Request) -> Response:
    """The size, language and sources of the index."""
    return await _ask_at_once(request, WordIndex.info)


@router.get("/lists", responses=_replies(wordindex.ListsResult))
async def lists(request: Request) -> Response:
    """The index's lists."""
    return await _ask_at_once(request, WordIndex.lists)


@router.get("/diff_lists", responses=_replies(wordindex.ListDiff))
async def diff_lists(request: Request, first: str, second: str) -> Response:
    """The words that only one of two lists has."""
    return await _ask_at_once(request, WordIndex.diff_lists, first, second)
