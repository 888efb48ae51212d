"""Which moves The Sunken Crown allows."""

from collections.abc import Sequence
from itertools import compress

from deckhands.games.sunken_crown import effects, phases
from deckhands.games.sunken_crown.cards import CARRY, NO_CARD
from deckhands.games.sunken_crown.challenge import ATTACKER, DEFENDER
from deckhands.games.sunken_crown.moves import NONE, CrownMove
from deckhands.games.sunken_crown.position import Position


def awaited_moves(state: Position, seat: int) -> list[CrownMove]:
    """For a seat that is waited on. The others have only their boons."""
    phase, own = state.phase, state.book.seats[seat]
    if phase == phases.ACT:
        moves = _between_actions(state, seat)
    elif phase == phases.EXPLORE:
        moves = [own.flip, own.stop]
    elif phase == phases.WINDOW:
        moves = [own.pass_]
    elif phase == phases.OFFER:
        moves = _hires(state, NONE, [state.recruit])
        moves.append(own.decline)
    elif phase == phases.PAY:
        return [own.pays[card] for card in _distinct(state.hands[seat])]
    else:
        moves = [own.stows[card] for card in _distinct(state.hands[seat])]
        moves.append(own.stop)
        return moves
    if state.hands[seat]:
        moves += boon_moves(state, seat)
    return moves


def boon_moves(state: Position, seat: int) -> list[CrownMove]:
    moves: list[CrownMove] = []
    if phases.ACT <= state.phase <= phases.WINDOW:
        # Challenge boons are numbered below the others, and count only in a window.
        lowest = effects.ADD if state.phase == phases.WINDOW else effects.READY
        previous = NO_CARD
        for card in state.hands[seat]:
            effect = state.cards[card].effect
            if effect >= lowest and card != previous:
                previous = card
                for target in _boon_targets(state, seat, card, effect):
                    moves.append(state.book.seats[seat].boon(card, target))
    return moves


def window_seats(state: Position, defender: int) -> tuple[int, ...]:
    """The seats that a challenge's window waits on, before any has passed."""
    seats = []
    for seat in range(state.players):
        for card in state.hands[seat]:
            if state.cards[card].effect in effects.CHALLENGE_BOONS:
                seats.append(seat)
                break
        else:
            if seat == defender and boon_moves(state, seat):
                seats.append(seat)
    return tuple(seats)


def _boon_targets(state: Position, seat: int, boon: int, effect: int) -> Sequence[int]:
    if effect in effects.CHALLENGE_BOONS:
        return (NONE,) if effect == effects.CALL_OFF else (ATTACKER, DEFENDER)
    if effect == effects.READY:
        return state.spent if seat == state.turn else ()
    if effect == effects.STOW:
        others = state.hands[seat].copy()
        others.remove(boon)
        return _distinct(others)
    if effect == effects.TAKE:
        return [rival for rival in state.rivals[seat] if state.hands[rival]]
    return (NONE,)


def _between_actions(state: Position, seat: int) -> list[CrownMove]:
    own, hand, tide = state.book.seats[seat], _distinct(state.hands[seat]), state.tide
    moves: list[CrownMove] = []
    for place, carry in enumerate(state.carried[seat]):
        member = own.members[place]
        if place not in state.spent:
            if all(state.islands):
                moves += member.explores
            else:
                moves += compress(member.explores, state.islands)
            if not tide:
                _add_other_actions(state, place, hand, moves)
        if place not in state.equipped:
            for card in hand:
                if card != carry and state.cards[card].kind == CARRY:
                    moves.append(member.equips[card])
    if not tide:
        moves.append(own.end)
    return moves


def _add_other_actions(
    state: Position, actor: int, hand: list[int], moves: list[CrownMove]
) -> None:
    seat = state.turn
    member = state.book.seats[seat].members[actor]
    for card in hand:
        moves.append(member.stows[card])
    for rival in state.rivals[seat]:
        if state.hands[rival]:
            moves.append(member.rob_hands[rival])
        place = 0  # counted by hand, since `enumerate` would double the cost of this loop
        for carry in state.carried[rival]:
            if carry != NO_CARD:
                moves.append(member.rob_carries[rival][place])
            place += 1  # noqa: SIM113
    if state.centre:
        moves += _hires(state, actor, state.centre)


def _hires(state: Position, actor: int, crew: list[int]) -> list[CrownMove]:
    own, size = state.book.seats[state.turn], len(state.members[state.turn])
    moves: list[CrownMove] = []
    for card in state.affordable(crew):
        moves += own.hires(actor, card, size == state.numbers.platoon)
    return moves


def _distinct(cards: list[int]) -> list[int]:
    return cards if len(cards) < 2 else sorted(set(cards))
