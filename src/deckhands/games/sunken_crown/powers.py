"""The queue of powers that triggers have set off."""

from deckhands.games.sunken_crown import effects
from deckhands.games.sunken_crown.aims import open_options
from deckhands.games.sunken_crown.event_log import LoggedPosition
from deckhands.games.sunken_crown.position import Position
from deckhands.games.sunken_crown.resolution import Resolution


def set_off(state: Position, trigger: int, seat: int, place: int) -> None:
    if state.pack.has_powers:
        state.powers += tuple([(seat, card) for card in state.powers_of(seat, place, trigger)])


def set_off_in_challenge(state: Position, attackers: int, defenders: int) -> None:
    """The robber's powers with the first trigger, and then the defender's with the second."""
    challenge = state.challenge
    if challenge is not None and state.pack.has_powers:
        if state.attacking_seat() is not None:
            set_off(state, attackers, state.turn, state.actor)
        set_off(state, defenders, challenge.seat, challenge.place)


def begin_next(state: LoggedPosition) -> None:
    """A power is passed over in silence if its card has gone, or if it can do nothing."""
    (seat, card), state.powers = state.powers[0], state.powers[1:]
    effect, copies = state.cards[card].effect, state.copies_in_platoon(seat, card)
    if not copies or not open_options(state, seat, card):
        return
    if effects.READY in effect.actions and seat == state.turn:  # or the turn might never end
        if state.used.count((seat, card)) >= copies:
            return
        use_up(state, seat, card)
    state.resolving = Resolution(seat, card, effect)
    state.log_power(seat, card)


def use_up(state: Position, seat: int, card: int) -> None:
    """Until that seat's next turn begins."""
    state.used = tuple(sorted([*state.used, (seat, card)]))


def begin_turn(state: Position) -> None:
    state.used = tuple([power for power in state.used if power[0] != state.turn])
    for place in range(len(state.members[state.turn])):
        set_off(state, effects.TURN_BEGINS, state.turn, place)
