"""The bots' side of a worker process. It follows each match by its moves, and keeps its bots."""

import pickle
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Final, Literal, TypeAlias

from msgspec import Struct

from deckhands.bots.seat import Reputation
from deckhands.core.errors import DeckhandsError
from deckhands.core.match import Match
from deckhands.games import GAMES
from deckhands.table.bot_runner import BotJob, Bots, Choices

Step: TypeAlias = Literal["prepare", "search"]


class SetUp(Struct):
    pack: bytes  # pickled
    seats: Sequence[str]
    start: Mapping[str, object] | None


class Request(Struct):
    """One step of a `BotJob`, with what the worker has not yet been told of its match."""

    step: Step
    match: int
    set_up: SetUp | None
    moves: list[str]
    levels: Mapping[int, str]
    reputations: Sequence[Reputation]
    seed: int | None
    choices: Choices
    gone: list[int]  # matches that no table has any more


_matches: Final[dict[int, tuple[Match, Bots]]] = {}
_unpickled: Final = lru_cache(maxsize=16)(pickle.loads)  # a pack is slow to read


def think(request: Request) -> Choices:
    try:
        return _think(request)
    except DeckhandsError as error:  # a bug, and no refusal: the worker must start afresh
        raise RuntimeError("a worker's match is not its table's") from error


def _think(request: Request) -> Choices:
    for number in request.gone:
        _matches.pop(number, None)
    if (set_up := request.set_up) is not None:
        pack = _unpickled(set_up.pack)
        match = Match(GAMES[pack.game], pack, set_up.seats, start=set_up.start)
        match.event_count()  # which starts its log, or each job's copy would replay the match
        _matches[request.match] = match, Bots(match.game)
    match, bots = _matches[request.match]
    for move in request.moves:
        match.play(move)
    job = BotJob(match, request.levels, bots, request.reputations, request.seed)
    job.choices = request.choices
    if request.step == "prepare":
        job.prepare()
    else:
        job.search()
    return job.choices
