"""Says why a move of The Sunken Crown is not legal. Only `legal_moves` decides what is legal."""

from deckhands.core.seats import CHANCE, LETTERS, letters
from deckhands.games.sunken_crown import effects, moves, phases
from deckhands.games.sunken_crown.cards import CAPTAIN, CARRY
from deckhands.games.sunken_crown.legal_moves import window_seats
from deckhands.games.sunken_crown.moves import NONE, CrownMove, name_of
from deckhands.games.sunken_crown.position import Position
from deckhands.text.english import listed

_TO_DO = {
    phases.ACT: "take an action, equip or end the turn",
    phases.EXPLORE: "flip again or stop",
    phases.OFFER: "hire or decline",
    phases.WINDOW: "play a boon or pass",
    phases.PAY: "pay",
    phases.STOW: "stow another card or stop",
}
_PHASES = {
    moves.FLIPS: (phases.EXPLORE,),
    moves.STOPS: (phases.EXPLORE, phases.STOW),
    moves.HIRES: (phases.OFFER,),
    moves.DECLINES: (phases.OFFER,),
    moves.PAYS: (phases.PAY,),
    moves.STOWS: (phases.STOW,),
    moves.EQUIPS: (phases.ACT,),
    moves.ENDS: (phases.ACT,),
}
_NOT_NOW = {
    moves.FLIPS: "no explore has a flip left",
    moves.STOPS: "there is no explore or stow action to stop",
    moves.HIRES: "no flipped crew card is on offer",
    moves.DECLINES: "no flipped crew card is on offer",
    moves.PAYS: "no payment is due",
    moves.STOWS: "no stow action has a card left",
    moves.EQUIPS: "equipping happens between actions",
    moves.ENDS: "a turn ends between actions",
}


def why_not(state: Position, move: CrownMove) -> str:
    if move.seat == CHANCE:
        return _why_not_chance(state, move)
    seat = LETTERS[move.seat]
    if not state.waiting:
        return f"{seat} cannot move now: {_awaited(state)}"
    if move.verb == moves.PLAYS:
        return _why_not_boon(state, move)
    if move.verb == moves.PASSES:
        return _why_not_pass(state, move.seat)
    if move.seat != state.turn:
        return f"it is {LETTERS[state.turn]}'s turn, not {seat}'s"
    if move.actor != NONE:
        return _why_not_act(state, move)
    if state.phase not in _PHASES[move.verb]:
        return _out_of_phase(state, move.verb)
    if move.verb == moves.ENDS:
        return _tide(state)
    if move.verb == moves.HIRES and move.card != state.recruit:
        return f"the crew card on offer is {state.cards[state.recruit].name}"
    if move.verb == moves.HIRES:
        return _why_not_hire(state, move)
    return _why_not_equip(state, move) if move.verb == moves.EQUIPS else _not_held(state, move)


def _awaited(state: Position) -> str:
    if state.waiting:
        to_do = _TO_DO[state.phase]
        if state.tide and state.phase == phases.ACT:
            to_do = "explore, as the tide has turned"
        elif state.phase == phases.OFFER and not state.can_afford(state.recruit):
            to_do = "decline"
        return f"the game waits for {listed(letters(state.waiting))} to {to_do}"
    if state.phase in (phases.ROLL_OFF, phases.ROLL):
        return "a die is rolled next"
    return "a card comes next, by chance"


def _out_of_phase(state: Position, verb: int) -> str:
    if state.phase in (phases.OFFER, phases.PAY):
        return f"the hiring of {state.cards[state.recruit].name} comes first: {_awaited(state)}"
    return f"{_NOT_NOW[verb]}: {_awaited(state)}"


def _tide(state: Position) -> str:
    return f"the tide has turned: {LETTERS[state.turn]} must flip a card first"


def _not_held(state: Position, move: CrownMove) -> str:
    return f"{state.cards[move.card].name} is not in {LETTERS[move.seat]}'s hand"


def _no_member(state: Position, seat: int, place: int) -> str:
    return f"there is no member {name_of(seat, place)}" if place >= len(state.members[seat]) else ""


def _why_not_chance(state: Position, move: CrownMove) -> str:
    rolling = state.phase in (phases.ROLL_OFF, phases.ROLL)
    if state.waiting or rolling != (move.verb == moves.DIE):
        what = "no die is rolled" if move.verb == moves.DIE else "no card comes by chance"
        return f"{what} now: {_awaited(state)}"
    if rolling:
        return f"the die shows 1 to {state.numbers.die}, never {move.die}"
    card = state.cards[move.card]
    if state.phase not in (phases.FLIP, phases.LOOK):
        return f"{card.name} is not in {LETTERS[state.victim]}'s hand"
    if card.kind == CAPTAIN:
        return "a captain is never in an island"
    if move.card in state.tops:
        return f"every copy of {card.name} that is left is fixed on top of another island"
    return f"no copy of {card.name} is left in the islands"


def _why_not_pass(state: Position, seat: int) -> str:
    if state.challenge is None:
        return f"no challenge is open: {_awaited(state)}"
    if seat in window_seats(state, state.challenge.seat):
        return f"{LETTERS[seat]} has already passed"
    return f"{LETTERS[seat]} holds no challenge boon, so nobody waits for its pass"


def _why_not_act(state: Position, move: CrownMove) -> str:
    if state.phase != phases.ACT:
        return f"no action can begin now: {_awaited(state)}"
    if missing := _no_member(state, move.seat, move.actor):
        return missing
    if move.actor in state.spent:
        return f"{name_of(move.seat, move.actor)} is spent for this turn"
    if move.verb == moves.EXPLORES:
        if move.island >= len(state.islands):
            return f"the islands are numbered 1 to {len(state.islands)}"
        return f"island {move.island + 1} is empty"
    if state.tide:
        return _tide(state)
    if move.verb == moves.ROBS:
        return _why_not_rob(state, move)
    if move.verb == moves.STOWS:
        return _not_held(state, move)
    if move.card in state.centre:
        return _why_not_hire(state, move)
    name = state.cards[move.card].name
    if move.card in state.newcomers:
        return f"{name} came to the centre this turn, and can be hired from the next"
    return f"{name} is not in the centre"


def _why_not_rob(state: Position, move: CrownMove) -> str:
    if move.rival == move.seat:
        return "a seat cannot rob itself"
    victim = name_of(move.rival, move.place)
    if move.place == NONE:
        return f"{victim}'s hand is empty"
    return _no_member(state, move.rival, move.place) or f"{victim} holds no carry card"


def _why_not_hire(state: Position, move: CrownMove) -> str:
    seat, crew = LETTERS[move.seat], state.cards[move.card]
    if not state.can_afford(move.card):
        worth = state.worth(move.seat)
        return f"{crew.name} costs {crew.value}, and {seat}'s hand is worth {worth}"
    if len(state.members[move.seat]) < state.numbers.platoon:
        return f"{seat}'s platoon has room, so nobody is replaced"
    if move.place == NONE:
        return f"{seat}'s platoon is full, so the move must name the member to replace"
    return _no_member(state, move.seat, move.place)


def _why_not_equip(state: Position, move: CrownMove) -> str:
    member, card = name_of(move.seat, move.place), state.cards[move.card]
    if missing := _no_member(state, move.seat, move.place):
        return missing
    if card.kind != CARRY:
        return f"{card.name} is not a carry card"
    if move.card not in state.hands[move.seat]:
        return _not_held(state, move)
    if move.place in state.equipped:
        return f"{member} has already been equipped this turn"
    return f"{member} already holds a copy of {card.name}"


def _why_not_boon(state: Position, move: CrownMove) -> str:
    seat, boon = LETTERS[move.seat], state.cards[move.card]
    if state.phase in (phases.PAY, phases.STOW):
        action = "a payment" if state.phase == phases.PAY else "a stow action"
        return f"no boon can be played in the middle of {action}"
    if move.card not in state.hands[move.seat]:
        return _not_held(state, move)
    if boon.is_challenge_boon:
        return f"{boon.name} can be played only in a challenge, after the dice are rolled"
    if boon.effect == effects.STOW:
        other = "second " if move.stowed == move.card else ""
        return f"{seat} has no {other}{state.cards[move.stowed].name} in hand to stow"
    if boon.effect == effects.TAKE:
        if move.rival == move.seat:
            return f"{boon.name} is played on another seat"
        return f"{LETTERS[move.rival]}'s hand is empty"
    if move.seat != state.turn:
        return f"{boon.name} can be played only on one's own turn"
    member = name_of(move.seat, move.place)
    return _no_member(state, move.seat, move.place) or f"{member} is not spent"
