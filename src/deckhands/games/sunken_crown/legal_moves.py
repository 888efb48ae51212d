"""Which moves The Sunken Crown allows."""

from deckhands.core.seats import is_among
from deckhands.games.sunken_crown import effects, phases
from deckhands.games.sunken_crown.cards import BOON, CARRY, NO_CARD
from deckhands.games.sunken_crown.moves import NONE, CrownMove
from deckhands.games.sunken_crown.position import Position


def awaited_moves(state: Position, seat: int) -> list[CrownMove]:
    """The moves of a seat that the game is waiting on. Other seats can only play boons."""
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
    """Adds to `moves` the boons that the seat can play now."""
    if phases.ALLOWS_BOONS[state.phase]:
        previous = NO_CARD
        for card in state.hands[seat]:
            boon = state.cards[card]
            if boon.kind == BOON and card != previous:
                previous = card
                if state.phase == phases.WINDOW or not boon.is_challenge_boon:
                    _add_boon(state, seat, card, moves)
    return moves


def window_seats(state: Position, defender: int) -> tuple[int, ...]:
    """The seats that a challenge's window waits on, before any has passed."""
    seats = []
    for seat in range(state.players):
        for card in state.hands[seat]:
            if state.cards[card].is_challenge_boon:
                seats.append(seat)
                break
        else:
            if seat == defender and with_boons(state, seat, []):
                seats.append(seat)
    return tuple(seats)


def _add_boon(state: Position, seat: int, boon: int, moves: list[CrownMove]) -> None:
    effect, plays = state.cards[boon].effect, state.book.seats[seat].boon(boon)
    if effect == effects.READY:
        if seat == state.turn:
            for place in state.spent:
                moves.append(plays.on_member[place])
    elif effect == effects.STOW:
        others = state.hands[seat].copy()
        others.remove(boon)
        for card in distinct(others):
            moves.append(plays.on_card[card])
    elif effect == effects.TAKE:
        for rival in state.rivals[seat]:
            if state.hands[rival]:
                moves.append(plays.on_rival[rival])
    else:
        moves.extend(plays.always)


def _between_actions(state: Position, seat: int) -> list[CrownMove]:
    own, hand, tide = state.book.seats[seat], distinct(state.hands[seat]), state.tide
    moves: list[CrownMove] = []
    for place, carry in enumerate(state.carried[seat]):
        member = own.members[place]
        if not is_among(place, state.spent):
            for island, cards in enumerate(state.islands):
                if cards or state.lairs[island]:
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
    plunders = state.numbers.plunder
    for rival in state.rivals[seat]:
        if state.hands[rival] and not plunders:
            moves.append(member.rob_hands[rival])
        for place, carry in enumerate(state.carried[rival]):
            if carry != NO_CARD or (plunders and state.hands[rival]):
                moves.append(member.rob_members[rival][place])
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
    """The cards of a sorted pile, without duplicates."""
    found, previous = [], NO_CARD
    for card in cards:
        if card != previous:
            found.append(card)
        previous = card
    return found
