"""Which moves The Sunken Crown allows."""

from collections.abc import Sequence

from deckhands.core.seats import is_among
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
        moves = []
        _add_hires(state, NONE, [state.recruit], moves)
        moves.append(own.decline)
    elif phase == phases.PAY:
        return [own.pays[card] for card in distinct(state.hands[seat])]
    else:
        moves = [own.stows[card] for card in distinct(state.hands[seat])]
        moves.append(own.stop)
        return moves
    return with_boons(state, seat, moves)


def with_boons(state: Position, seat: int, moves: list[CrownMove]) -> list[CrownMove]:
    """Adds those that the seat can play now."""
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
            if effects.ADD <= state.cards[card].effect <= effects.CALL_OFF:
                seats.append(seat)
                break
        else:
            if seat == defender and with_boons(state, seat, []):
                seats.append(seat)
    return tuple(seats)


def _boon_targets(state: Position, seat: int, boon: int, effect: int) -> Sequence[int]:
    if effect <= effects.CALL_OFF:
        return (NONE,) if effect == effects.CALL_OFF else (ATTACKER, DEFENDER)
    if effect == effects.READY:
        return state.spent if seat == state.turn else ()
    if effect == effects.STOW:
        others = state.hands[seat].copy()
        others.remove(boon)
        return distinct(others)
    if effect == effects.TAKE:
        return [rival for rival in state.rivals[seat] if state.hands[rival]]
    return (NONE,)


def _between_actions(state: Position, seat: int) -> list[CrownMove]:
    own, hand, tide = state.book.seats[seat], distinct(state.hands[seat]), state.tide
    moves: list[CrownMove] = []
    for place, carry in enumerate(state.carried[seat]):
        member = own.members[place]
        if not is_among(place, state.spent):
            for island, cards in enumerate(state.islands):
                if cards:
                    moves.append(member.explores[island])
            if not tide:
                _add_other_actions(state, place, hand, moves)
        if hand and not is_among(place, state.equipped):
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
        for place, carry in enumerate(state.carried[rival]):
            if carry != NO_CARD:
                moves.append(member.rob_carries[rival][place])
    if state.centre:
        _add_hires(state, actor, state.centre, moves)


def _add_hires(state: Position, actor: int, crew: list[int], moves: list[CrownMove]) -> None:
    """`crew` is sorted."""
    own, size = state.book.seats[state.turn], len(state.members[state.turn])
    worth, previous = state.worth(state.turn), NO_CARD
    for card in crew:
        if card != previous and state.cards[card].value <= worth:
            moves.extend(own.hires(actor, card, size == state.numbers.platoon))
        previous = card


def distinct(cards: list[int]) -> list[int]:
    """Of a sorted pile."""
    found, previous = [], NO_CARD
    for card in cards:
        if card != previous:
            found.append(card)
        previous = card
    return found
