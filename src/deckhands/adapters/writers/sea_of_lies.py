"""Writes the encoding of Sea of Lies from a state, reading only what the seat may know."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Final

import numpy as np

from deckhands.adapters.writers.writer import ALL, Action, Layout, Writer
from deckhands.core.moves import Move
from deckhands.core.seats import is_among
from deckhands.core.state import AnyState
from deckhands.encodings.encoding import BOUND, Encoding, Features, Mask
from deckhands.encodings.sea_of_lies import (
    USUAL_GOAL,
    USUAL_MAIN_DECK,
    cast_features,
)
from deckhands.games.sea_of_lies import phases
from deckhands.games.sea_of_lies.cards import LiesPack
from deckhands.games.sea_of_lies.kinds import KINDS, NO_CARD
from deckhands.games.sea_of_lies.moves import AIMS, PLAYS, LiesMove
from deckhands.games.sea_of_lies.rules import LiesState

_MOST_REMEMBERED: Final = 20_000
_KINDS: Final = len(KINDS)
# The features of a seat, in order.
_CREW: Final = 0
_TELLER: Final = 1
_WAITED_ON: Final = 2
_TARGET: Final = 3
_COPIED: Final = 4
_EXTRA_TURNS: Final = 5
_HOLDS: Final = 6


class _Offer:
    """It holds `moves`, so that their id is never given to others."""

    def __init__(self, moves: Sequence[Move], actions: list[Action]) -> None:
        self.moves, self.actions = moves, actions


class _Layout(Layout):
    """Where each feature goes, and all that is fixed by the pack."""

    def __init__(self, encoding: Encoding) -> None:
        super().__init__()
        pack, at = encoding.pack, {name: place for place, name in enumerate(encoding.features)}
        assert isinstance(pack, LiesPack)
        self.phases = [at.get(f"phase {phases.NAMES[one]}", -1) for one in range(len(phases.NAMES))]
        self.tales = [at.get(f"tale {kind}", -1) for kind in KINDS]
        self.choices = [at["choice 1"] - 1, at["second choice 1"] - 1]
        self.hand, self.face_down = at["hand feat"], at["face down feat"]
        self.discarded, self.reshuffled = at["discarded feat"], at["reshuffled feat"]
        self.main_deck, self.draw_pile = at["main deck"], at["draw pile"]
        self.excluded = at["excluded"]
        self.seats = [at[f"seat {seat} crew"] for seat in range(encoding.players)]
        self.offers: dict[int, _Offer] = {}  # by the id of their moves

        numbers, blank = pack.numbers, np.zeros(len(at), np.float32)
        blank[at["main deck cap"]] = numbers.main_deck_cap / USUAL_MAIN_DECK
        blank[at["goal"]] = numbers.goal / USUAL_GOAL
        blank[at["stake"]] = numbers.stake / USUAL_MAIN_DECK
        self.shares: list[object] = [count / numbers.copies for count in range(numbers.copies + 1)]
        self.blank: Any = blank.clip(-BOUND, BOUND).data
        # A character's features lie in runs: its needs, and then each option of its tales.
        starts = ["feat needs feat"] + [
            name.removeprefix("seat 0 ")
            for name in at
            if name.startswith("seat 0 feat option") and name.endswith(" exists")
        ]
        self.runs: dict[str, list[Any]] = {
            role: [one.clip(-BOUND, BOUND).data for one in cast_features(card, len(starts) - 1)]
            for role, card in pack.characters.items()
        }
        sizes = [len(run) for run in next(iter(self.runs.values()))]
        self.places: list[list[slice]] = []
        for seat in range(encoding.players):
            firsts = [at[f"seat {seat} {name}"] for name in starts]
            self.places.append([slice(one, one + sizes[run]) for run, one in enumerate(firsts)])


@lru_cache(maxsize=16)
def _layout(encoding: Encoding) -> _Layout:
    return _Layout(encoding)


class LiesWriter(Writer):
    def __init__(self, encoding: Encoding, observation: Features, mask: Mask) -> None:
        super().__init__(encoding, _layout(encoding), observation, mask)
        self._at: _Layout = _layout(encoding)
        # For each seat, the row with only what is fixed for the whole game.
        self._blanks: list[Any] = [np.array(self._at.blank).data for _ in range(encoding.players)]

    def begin(self, state: AnyState) -> None:
        at, players = self._at, state.players
        for seat in range(players):
            runs = at.runs[state.seats[seat]]
            for viewer in range(players):
                blank, places = self._blanks[viewer], at.places[(seat - viewer) % players]
                for run in range(len(runs)):
                    blank[places[run]] = runs[run]

    def observe(self, state: AnyState, seat: int) -> None:
        assert isinstance(state, LiesState)
        at, copies = self._at, float(state.numbers.copies)
        self.row[ALL] = self._blanks[seat]
        if at.phases[state.phase] >= 0:
            self.flag(at.phases[state.phase])
        if state.tale != NO_CARD:
            self.flag(at.tales[state.tale])
        for place in range(len(state.choices)):
            self.flag(at.choices[place] + state.choices[place])
        self._write_own_cards(state, seat)
        in_the_pile = 0
        for kind in range(_KINDS):
            self.row[at.discarded + kind] = at.shares[state.discards[kind]]
            in_the_pile += state.draw_pile[kind]
        if state.reshuffles:
            went_in = state.reshuffles[-1]
            for kind in range(_KINDS):
                self.row[at.reshuffled + kind] = at.shares[went_in[kind]]
        self.put(at.main_deck, float(state.main_deck) / USUAL_MAIN_DECK)
        self.put(at.draw_pile, float(in_the_pile) / (float(_KINDS) * copies))
        self.put(at.excluded, float(len(state.excluded)) / copies)
        self._write_seats(state, seat)

    def _write_own_cards(self, state: LiesState, seat: int) -> None:
        at, held = self._at, state.held[seat]
        drawn = state.drawn if seat == state.turn else NO_CARD
        if seat == state.turn and state.played != NO_CARD:
            self.flag(at.face_down + state.played)
            held, drawn = drawn if held == state.played else held, NO_CARD
        self.put(at.hand + held, 2.0 if drawn == held else 1.0)
        if drawn != NO_CARD and drawn != held:
            self.flag(at.hand + drawn)

    def _write_seats(self, state: LiesState, me: int) -> None:
        players, seats, goal = state.players, self._at.seats, float(state.numbers.goal)
        known = state.known_to(me)
        for seat in range(players):
            first = seats[seat - me if seat >= me else seat - me + players]
            self.put(first + _CREW, float(state.crew[seat]) / goal)
            if seat == state.turn:
                self.flag(first + _TELLER)
            if is_among(seat, state.waiting):
                self.flag(first + _WAITED_ON)
            if state.owed:
                self.put(first + _EXTRA_TURNS, float(state.owed.count(seat)))
            if seat != me and known[seat] != NO_CARD:
                self.flag(first + _HOLDS + known[seat])
        for place in range(len(state.targets)):
            is_copied = place == 0 and state.is_about_to_copy()
            first = seats[(state.targets[place] - me) % players]
            self.flag(first + (_COPIED if is_copied else _TARGET))

    def actions_for(self, state: AnyState, seat: int, moves: Sequence[Move]) -> list[Action]:
        """The rules give the same tuple for the same choices, so its id tells them apart."""
        assert isinstance(state, LiesState)
        offers = self._at.offers
        offer = offers.get(key := id(moves))
        if offer is None:
            offer = _Offer(moves, super().actions_for(state, seat, moves))
            if len(offers) > _MOST_REMEMBERED:
                offers.clear()
            if state.phase != phases.AIM:  # there one tuple can serve two effects
                offers[key] = offer
        return offer.actions

    def key_of(self, move: Move, state: AnyState) -> int:
        assert isinstance(move, LiesMove)
        assert isinstance(state, LiesState)
        aim, seat = 0, move.seat
        if move.verb == PLAYS or move.verb == AIMS:
            effect = state.cast[seat].effects[move.tale if move.verb == PLAYS else state.tale]
            aim = 2 if effect.copies and effect.chosen(move.choices).copies else 1
            for choice in move.choices:
                aim = aim * 16 + 8 + choice
            for target in move.targets:
                aim = aim * 16 + (target - seat if target > seat else target - seat + state.players)
        return ((aim * 8 + move.card + 1) * 8 + move.tale + 1) * 8 + move.verb
