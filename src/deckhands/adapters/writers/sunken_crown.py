"""Writes the encoding of The Sunken Crown from a state, reading only what the seat may know."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Final

import numpy as np

from deckhands.adapters.writers.writer import ALL, Layout, Writer
from deckhands.core.moves import Move
from deckhands.core.seats import is_among
from deckhands.core.state import AnyState
from deckhands.encodings.encoding import BOUND, Encoding, Features, Mask
from deckhands.encodings.sunken_crown import (
    CARD,
    FEW,
    MANY,
    POWER,
    card_features,
    power_features,
)
from deckhands.games.sunken_crown import effects, phases
from deckhands.games.sunken_crown import moves as verbs
from deckhands.games.sunken_crown.cards import NO_CARD, YIKES, CrownPack
from deckhands.games.sunken_crown.challenge import ATTACKER, DEFENDER
from deckhands.games.sunken_crown.moves import NONE, CrownMove
from deckhands.games.sunken_crown.resolution import UNCHOSEN
from deckhands.games.sunken_crown.rules import CrownState

_UNIT: Final = 8.0  # every feature of a card is a whole number of eighths, which sum quickly
_NO_PLACE: Final = -1


class _Entry:
    """One of a card's features that is not 0."""

    def __init__(self, place: int, value: float) -> None:
        self.place, self.value, self.units = place, value, round(value * _UNIT)


def _entries(features: Sequence[float]) -> list[_Entry]:
    return [_Entry(place, float(value)) for place, value in enumerate(features) if value]


class _Layout(Layout):
    """Where each run of features begins, and all that is fixed by the pack."""

    def __init__(self, encoding: Encoding) -> None:
        super().__init__()
        pack, at = encoding.pack, {name: place for place, name in enumerate(encoding.features)}
        assert isinstance(pack, CrownPack)
        numbers, seats = pack.numbers, [f"seat {seat}" for seat in range(encoding.players)]
        islands = [f"island {island}" for island in range(numbers.islands)]

        def places(names: Sequence[str], first: str) -> list[int]:
            return [at.get(f"{name} {first}", _NO_PLACE) for name in names]

        def members(seat: str) -> list[str]:
            return [f"{seat} member {place}" for place in range(numbers.platoon)]

        slots = range(sum(name.startswith("centre ") and name.endswith(" copies") for name in at))
        hand, centre = [f"hand {one}" for one in slots], [f"centre {one}" for one in slots]
        names = [phases.NAMES[phase] for phase in range(len(phases.NAMES))]
        self.phases = [at.get(f"phase {name}", _NO_PLACE) for name in names]
        self.actor, self.sunsets = at["acting member 0"], at["sunsets to come"]
        self.challenge = at["challenge by a yikes"]
        self.islands, self.tops = places(islands, "cards"), places(islands, f"top {CARD[0]}")
        self.lairs = places(islands, "lair exists")
        self.seats, self.hand_sums = places(seats, "active"), places(seats, f"hand sum {CARD[0]}")
        self.members = [places(members(seat), "exists") for seat in seats]
        self.recruit, self.unseen = at[f"recruit {CARD[0]}"], at[f"unseen mean {CARD[0]}"]
        self.hand, self.centre = places(hand, "copies"), places(centre, "copies")
        self.cards = [_entries(card_features(card)) for card in pack.cards]

        # Only for a pack with more than basic boons
        self.extra = at.get("extra flips", _NO_PLACE)
        self.step = at.get("step options", _NO_PLACE)
        self.picked = places(islands, "picked")
        self.recruits_power = at.get(f"recruit {POWER[0]}", _NO_PLACE)
        self.hand_powers = places(seats, f"hand sum effect {POWER[0]}")
        self.member_powers = [places(members(seat), "spent next turn") for seat in seats]
        self.hand_effects = places(hand, f"effect {POWER[0]}")
        self.centre_effects = places(centre, f"effect {POWER[0]}")
        self.powers = [_entries(power_features(card)) for card in pack.cards]

        blank = np.zeros(len(at), np.float32)
        blank[at["die"]], blank[at["yikes takes"]] = numbers.die / FEW, numbers.yikes_takes / FEW
        blank[at["yikes bonus"]] = numbers.yikes_bonus / FEW
        self.blank: Any = blank.clip(-BOUND, BOUND).data


@lru_cache(maxsize=16)
def _layout(encoding: Encoding) -> _Layout:
    return _Layout(encoding)


class CrownWriter(Writer):
    def __init__(self, encoding: Encoding, observation: Features, mask: Mask) -> None:
        super().__init__(encoding, _layout(encoding), observation, mask)
        self._at: _Layout = _layout(encoding)
        self._sums = [0] * max(len(CARD), len(POWER))
        # These change seldom, so each is kept with the size of the pile that it was counted from.
        self._unseen, self._unseen_cards = [0] * len(CARD), -1
        self._stowed, self._yikes = [0] * encoding.players, [0] * encoding.players
        self._boat_sizes = [0] * encoding.players

    def begin(self, state: AnyState) -> None:
        self._unseen_cards = -1
        for seat in range(state.players):
            self._boat_sizes[seat] = -1

    def observe(self, state: AnyState, seat: int) -> None:
        assert isinstance(state, CrownState)
        at = self._at
        self.row[ALL] = at.blank
        self._write_middle(state)
        self._write_islands(state, seat)
        self._write_platoons(state, seat)
        if state.recruit != NO_CARD:
            self._write_card(at.recruit, at.cards[state.recruit])
        self._write_slots(at.hand, at.hand_effects, state.hands[seat])
        self._write_slots(at.centre, at.centre_effects, state.centre)
        if at.extra != _NO_PLACE:
            self._write_effects(state, seat)

    def _write_middle(self, state: CrownState) -> None:
        at, challenge = self._at, state.challenge
        if at.phases[state.phase] != _NO_PLACE:
            self.flag(at.phases[state.phase])
        if state.actor != NONE:
            self.flag(at.actor + state.actor)
        self.put(at.sunsets, float(state.numbers.sunsets - state.sunsets))
        self.put(at.sunsets + 1, 1.0 if state.tide else 0.0)
        self.put(at.sunsets + 2, float(state.left) / FEW)
        self.put(at.sunsets + 3, float(state.due) / FEW)
        self.put(at.sunsets + 4, float(len(state.newcomers)) / FEW)
        if challenge is not None:
            lead = challenge.total(ATTACKER) - challenge.total(DEFENDER)
            self.put(at.challenge, 1.0 if state.attacking_seat() is None else 0.0)
            self.put(at.challenge + 1, 1.0 if challenge.for_carry else 0.0)
            self.put(at.challenge + 2, float(challenge.dice[ATTACKER]) / FEW)
            self.put(at.challenge + 3, float(challenge.dice[DEFENDER]) / FEW)
            self.put(at.challenge + 4, float(lead) / FEW)

    def _write_islands(self, state: CrownState, me: int) -> None:
        at, cards = self._at, 0
        for island in range(len(state.islands)):
            cards += state.islands[island]
            self.put(at.islands[island], float(state.islands[island]) / MANY)
            if island == state.island:
                self.flag(at.islands[island] + 1)
            if (top := state.tops[island]) != NO_CARD:
                self.flag(at.islands[island] + 2)
                if is_among(me, state.lookers[island]):
                    self._write_card(at.tops[island], at.cards[top])
            if lair := state.lairs[island]:
                self._write_lair(at.lairs[island], state, lair)
        self.put(at.sunsets + 5, float(cards) / MANY)
        if cards != self._unseen_cards:
            self._count_unseen(state, cards)
        for place in range(len(self._unseen) if cards else 0):
            self.put(at.unseen + place, float(self._unseen[place]) / (_UNIT * float(cards)))

    def _write_lair(self, first: int, state: CrownState, lair: tuple[int, ...]) -> None:
        value = 0
        for place in range(1, len(lair)):
            value += state.cards[lair[place]].value
        self.flag(first)
        self.put(first + 1, float(state.cards[lair[0]].skill) / FEW)
        self.put(first + 2, float(len(lair) - 1) / FEW)
        self.put(first + 3, float(value) / MANY)

    def _count_unseen(self, state: CrownState, cards: int) -> None:
        """Tops are counted in, so the sum tells nobody what they are."""
        sums, self._unseen_cards = self._unseen, cards
        for place in range(len(sums)):
            sums[place] = 0
        for card in range(len(state.unfixed)):
            if copies := state.unfixed[card]:
                _add(sums, self._at.cards[card], copies)
        for top in state.tops:
            if top != NO_CARD:
                _add(sums, self._at.cards[top], 1)

    def _write_platoons(self, state: CrownState, me: int) -> None:
        at, players, challenge = self._at, state.players, state.challenge
        most_yikes = self._count_boats(state)
        for seat in range(players):
            shown = seat - me if seat >= me else seat - me + players
            first = at.seats[shown]
            if seat == state.turn:
                self.flag(first)
            if is_among(seat, state.waiting):
                self.flag(first + 1)
            if challenge is not None and seat == challenge.seat:
                self.flag(first + 2)
            bonus = state.numbers.yikes_bonus if self._yikes[seat] == most_yikes else 0
            carried = self._write_members(at.members[shown], state, seat)
            self.put(first + 3, float(self._stowed[seat] + carried + bonus) / MANY)
            self.put(first + 4, float(self._stowed[seat]) / MANY)
            self.put(first + 5, float(bonus) / FEW)
            self._write_sum(at.hand_sums[shown], at.cards, state.hands[seat])

    def _count_boats(self, state: CrownState) -> int:
        """Returns how many yikes the bonus takes. Only an effect by hand takes from a boat."""
        most = 1
        for seat in range(state.players):
            boat = state.boats[seat]
            if len(boat) != self._boat_sizes[seat]:
                stowed = yikes = 0
                for card in boat:
                    stowed += state.cards[card].points
                    yikes += state.cards[card].kind == YIKES
                self._boat_sizes[seat] = len(boat)
                self._stowed[seat], self._yikes[seat] = stowed, yikes
            most = max(most, self._yikes[seat])
        return most

    def _write_members(self, firsts: list[int], state: CrownState, seat: int) -> int:
        """Returns the points that they carry."""
        points = 0
        for place in range(len(state.members[seat])):
            first, carry = firsts[place], state.carried[seat][place]
            self.flag(first)
            if seat == state.turn and is_among(place, state.spent):
                self.flag(first + 1)
            self.put(first + 2, float(state.draw(seat, place)) / FEW)
            self.put(first + 3, float(state.skill(seat, place)) / FEW)
            if carry != NO_CARD:
                card = state.cards[carry]
                points += card.points
                self.put(first + 4, float(card.value) / FEW)
                self.put(first + 5, float(card.draw) / FEW)
                self.put(first + 6, float(card.skill) / FEW)
        return points

    def _write_slots(self, firsts: list[int], effect_firsts: list[int], pile: list[int]) -> None:
        at, slot, copies = self._at, 0, 0
        for place in range(len(pile)):
            card, copies = pile[place], copies + 1
            if place + 1 == len(pile) or pile[place + 1] != card:
                self.put(firsts[slot], float(copies))
                self._write_card(firsts[slot] + 1, at.cards[card])
                if at.extra != _NO_PLACE:
                    self._write_card(effect_firsts[slot], at.powers[card])
                slot, copies = slot + 1, 0

    def _write_card(self, first: int, entries: list[_Entry]) -> None:
        for entry in entries:
            self.put(first + entry.place, entry.value)

    def _write_sum(self, first: int, features: list[list[_Entry]], cards: list[int]) -> None:
        sums = self._sums
        for card in cards:
            _add(sums, features[card], 1)
        for card in cards:
            for entry in features[card]:
                if units := sums[entry.place]:
                    self.put(first + entry.place, float(units) / _UNIT)
                    sums[entry.place] = 0

    def _write_effects(self, state: CrownState, me: int) -> None:
        at, now = self._at, state.resolving
        self.put(at.extra, float(state.extra) / FEW)
        if now is not None:
            self._write_card(at.extra + 1, at.powers[now.card])
            for island in now.islands:
                self.flag(at.picked[island])
            if now.option == UNCHOSEN:
                self.flag(at.step)
            else:
                step, actions = now.step, list(effects.ACTION_NAMES)
                self.flag(at.step + 1 + actions.index(step.action))
                self.put(at.step + len(actions) + 1, float(step.amount) / FEW)
                self.put(at.step + len(actions) + 2, float(step.times - now.done) / FEW)
                self.put(at.step + len(actions) + 3, 1.0 if step.whom == effects.RIVAL else 0.0)
        if state.recruit != NO_CARD:
            self._write_card(at.recruits_power, at.powers[state.recruit])
        for seat in range(state.players):
            shown = (seat - me) % state.players
            self._write_sum(at.hand_powers[shown], at.powers, state.hands[seat])
            for place, member in enumerate(state.members[seat]):
                first, carry = at.member_powers[shown][place], state.carried[seat][place]
                cards = [member] if carry == NO_CARD else [member, carry]
                if is_among(effects.member_aim(seat, place), state.tired):
                    self.flag(first)
                if state.used and any((seat, card) in state.used for card in cards):
                    self.flag(first + 1)
                self._write_sum(first + 2, at.powers, cards)

    def key_of(self, move: Move, state: AnyState) -> int:
        assert isinstance(state, CrownState)
        return _key_of(move, state) if isinstance(move, CrownMove) else -1


def _add(sums: list[int], entries: list[_Entry], copies: int) -> None:
    for entry in entries:
        sums[entry.place] = sums[entry.place] + copies * entry.units


def _slot_of(card: int, pile: list[int]) -> int:
    """Copies share a slot in a sorted pile."""
    slot, previous = -1, NO_CARD
    for other in pile:
        slot, previous = slot + (other != previous), other
        if other == card:
            break
    return slot


def _key_of(move: CrownMove, state: CrownState) -> int:
    """Cards count as their slots, and seats by how far they are from the mover."""
    seat, players, aim, slot = move.seat, state.players, move.aim, NONE
    if move.verb == verbs.USES:
        members, carried = state.members[seat], state.carried[seat]
        place = next(at for at in range(len(members)) if move.card in (members[at], carried[at]))
        slot = 2 * place + (members[place] != move.card)
    elif move.verb == verbs.HIRES:
        slot = NONE if move.actor == NONE else _slot_of(move.card, state.centre)
    elif move.card != NO_CARD:
        slot = _slot_of(move.card, state.hands[seat])
    if move.picks == effects.CARD:
        aim = _slot_of(aim, state.hands[seat])
    elif move.picks == effects.SEAT:
        aim = (aim - seat) % players
    elif move.picks == effects.MEMBER:
        aim = effects.member_aim((effects.seat_of(aim) - seat) % players, effects.place_of(aim))
    elif move.rival != NONE:
        aim = (move.rival - seat) % players
    elif move.island != NONE:
        aim = move.island
    key = ((move.verb * 16 + move.picks) * 16 + move.actor + 1) * 16 + move.place + 1
    return (key * 4096 + slot + 1) * 4096 + aim + 1
