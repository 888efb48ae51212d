"""Each seat's chance of winning after each way that a turn can go, by the value network."""

from collections.abc import Sequence
from typing import Final, TypeAlias

import numpy as np

from deckhands.bots.network import WIN, Array, Network, bounded
from deckhands.bots.sea_of_lies.evaluation import (
    Ending,
    Lookahead,
    TaleValuer,
    likely_aims,
    look_ahead,
)
from deckhands.bots.sea_of_lies.features import NO_TALE, PublicFeatures
from deckhands.core.seats import NOBODY
from deckhands.games.sea_of_lies.kinds import HOGWASH, KINDS, TALES
from deckhands.games.sea_of_lies.moves import Aim
from deckhands.games.sea_of_lies.rules import LiesState

Claim: TypeAlias = tuple[int, Aim]
"""A tale and its aim: all that the table learns of a declaration."""

_KINDS: Final = range(len(KINDS))
_MOST_ENDINGS: Final = 700  # past this no more aims are tried, and past twice this no more choices


def chances(lookahead: Lookahead, ways: Sequence[list[Ending]], network: Network) -> Array:
    """By way, seat and the card that the seat holds now: its chance of winning."""
    state, odds = lookahead.state, np.array(lookahead.odds, np.float32)
    places: dict[object, int] = {}
    ends: list[LiesState] = []
    cells = []
    for way, endings in enumerate(ways):
        for chance, end in endings:
            piles = *end.crew, *end.discards, *end.held, end.main_deck
            place = places.setdefault((piles, end.turn, end.regular, end.owed), len(ends))
            if place == len(ends):
                ends.append(end)
            cells.append((way, place, chance))
    values = np.zeros((len(ends), state.players, len(KINDS)), np.float32)
    if live := [place for place, end in enumerate(ends) if not end.winners]:
        values[live] = _values([ends[place] for place in live], TaleValuer(state), network)
        values[live] /= (values[live] @ odds).sum(1)[:, None, None] + 1e-9
    for value, end in zip(values, ends, strict=True):
        if end.winners:
            value[end.winners[0]] = 1
        elif end.held != state.held:
            for seat, card in enumerate(end.held):
                if card != state.held[seat]:
                    value[seat] = value[seat, HOGWASH] if card == HOGWASH else value[seat] @ odds
    mix = np.zeros((len(ways), len(ends)), np.float32)
    for way, place, chance in cells:
        mix[way, place] += chance
    return (mix @ values.reshape(len(ends), -1)).reshape(len(ways), *values.shape[1:])


def _values(ends: Sequence[LiesState], valuer: TaleValuer, network: Network) -> Array:
    seats = range(ends[0].players)
    sides: list[float] = []
    hands: list[float] = []
    for end in ends:
        public = PublicFeatures(end, valuer.now(end))
        for seat in seats:
            sides += public.from_side_of(seat)
            for card in _KINDS:
                hands += public.holding(seat, card)
    # A context is a side, a hand and `NO_TALE`, which is all zeros. Four hands share each side.
    rows, first = len(ends) * len(seats), network.weights["value 0"]
    by_side = bounded(sides).reshape(rows, -1)
    by_hand = bounded(hands).reshape(rows * len(KINDS), -1)
    of_sides, of_hands, _ = np.split(first, [by_side.shape[1], -len(NO_TALE)])
    sums = (by_side @ of_sides).repeat(len(KINDS), 0) + by_hand @ of_hands
    return network.values_from(sums)[:, WIN].reshape(len(ends), len(seats), len(KINDS))


def payoffs(state: LiesState, also: Claim | None, network: Network) -> tuple[list[Claim], Array]:
    """The claims worth considering, with `also`, and each seat's chance of winning after them.

    The axes are: claim, card played, contestant (nobody first), seat, and the card that it keeps.
    """
    lookahead, answers = look_ahead(state), (NOBODY, *state.contestants())
    ranked = [
        (rank, (tale, aim)) for tale in TALES for rank, aim in enumerate(likely_aims(state, tale))
    ]
    claims: list[Claim] = []
    ways: list[list[Ending]] = []
    known: dict[object, int] = {}
    layout, endings = [], 0
    for rank, claim in sorted([(-1, also), *ranked] if also else ranked):
        is_extra = rank > 0 or (endings > 2 * _MOST_ENDINGS and claim[0] in dict(claims))
        if claim in claims or (is_extra and endings > _MOST_ENDINGS):
            continue
        claims.append(claim)
        for card in _KINDS:
            for answer in answers:
                played = lookahead.stand_in(card, claim[0])
                is_caught = card != claim[0] and answer != NOBODY  # then the claim is void
                way = known.setdefault((is_caught or claim, played, answer), len(ways))
                if way == len(ways):
                    ways.append(lookahead.endings(played, *claim, answer))
                    endings += len(ways[-1])
                layout.append(way)
    shape = len(claims), len(KINDS), len(answers), state.players, len(KINDS)
    return claims, chances(lookahead, ways, network)[layout].reshape(shape)
