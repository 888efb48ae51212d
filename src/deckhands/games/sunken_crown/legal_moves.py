"""Which moves The Sunken Crown allows."""

from deckhands.core.seats import is_among
from deckhands.games.sunken_crown import by_hand, effects, phases
from deckhands.games.sunken_crown.aims import aims_of, is_waited_for, open_options, ways_to_play
from deckhands.games.sunken_crown.cards import BOON, CARRY, NO_CARD
from deckhands.games.sunken_crown.moves import NONE, CrownMove
from deckhands.games.sunken_crown.position import Position, distinct
from deckhands.games.sunken_crown.resolution import UNCHOSEN, Resolution


def awaited_moves(state: Position, seat: int) -> list[CrownMove]:
    """The moves of a seat that the game is waiting on. Other seats have only `with_boons`."""
    phase, own = state.phase, state.book.seats[seat]
    if phase == phases.ACT:
        moves = _between_actions(state, seat)
    elif phase == phases.EXPLORE:
        moves = [own.flip, own.stop] if state.left else [own.stop]
    elif phase == phases.WINDOW:
        moves = [own.pass_]
    elif phase == phases.OFFER:
        moves = []
        _add_hires(state, NONE, [state.recruit], moves)
        moves.append(own.decline)
    elif phase == phases.PAY:
        return [own.pays[card] for card in distinct(state.hands[seat])]
    elif state.resolving is not None:
        return _choices(state, state.resolving)
    else:
        moves = [own.stows[card] for card in distinct(state.hands[seat])]
        moves.append(own.stop)
        return moves
    return with_boons(state, seat, moves)


def with_boons(state: Position, seat: int, moves: list[CrownMove]) -> list[CrownMove]:
    """Adds to `moves` the boons that the seat can play now, and the powers that it can use."""
    if phases.ALLOWS_BOONS[state.phase]:
        previous, is_window = NO_CARD, state.phase == phases.WINDOW
        for card in state.hands[seat]:
            boon = state.cards[card]
            if boon.kind == BOON and card != previous:
                previous = card
                if is_window or not boon.needs_a_window:
                    _add_plays(state, seat, card, moves)
        if state.pack.has_powers:
            for card in unused_powers(state, seat):
                _add_plays(state, seat, card, moves)
    return moves


def window_seats(state: Position, defender: int) -> tuple[int, ...]:
    """The seats that a challenge's window waits on, before any has passed."""
    seats = []
    for seat in range(state.players):
        if _can_change_challenge(state, seat) or (seat == defender and with_boons(state, seat, [])):
            seats.append(seat)
    return tuple(seats)


def can_add_flips(state: Position) -> bool:
    """Whether the explorer's seat could now play something that flips more cards."""
    plays = with_boons(state, state.turn, [])
    return any(effects.FLIP in state.cards[move.card].effect.actions for move in plays)


def _can_change_challenge(state: Position, seat: int) -> bool:
    for card in state.hands[seat]:
        if state.cards[card].is_challenge_boon and is_waited_for(state, seat, card):
            return True
    return state.pack.has_powers and any(
        is_waited_for(state, seat, card) for card in unused_powers(state, seat)
    )


def unused_powers(state: Position, seat: int) -> list[int]:
    """The cards whose "once a turn" is still to be used."""
    places = range(len(state.members[seat]))
    held = [card for at in places for card in state.powers_of(seat, at, effects.ONCE_A_TURN)]
    return [
        one for one in distinct(sorted(held)) if held.count(one) > state.used.count((seat, one))
    ]


def _add_plays(state: Position, seat: int, card: int, moves: list[CrownMove]) -> None:
    if aims := ways_to_play(state, seat, card):
        plays = state.book.seats[seat].plays(card)
        for aim in aims:
            moves.append(plays[aim])


def _choices(state: Position, now: Resolution) -> list[CrownMove]:
    own = state.book.seats[now.seat]
    if now.option == UNCHOSEN:
        options = open_options(state, now.seat, now.card)
        return [own.choice(effects.OPTION, option) for option in options]
    step = now.step
    if step.action == effects.BY_HAND:
        return by_hand.legal_moves(state, now)
    moves = [own.choice(step.picks, aim) for aim in aims_of(state, now.seat, step, now.islands)]
    return [*moves, own.stop] if step.action == effects.STOW else moves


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
