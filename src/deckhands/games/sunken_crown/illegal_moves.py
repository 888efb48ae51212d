"""Says why a move of The Sunken Crown is not legal. Only `legal_moves` decides what is legal."""

from deckhands.core.seats import CHANCE, LETTERS, letters
from deckhands.games.sunken_crown import effects, moves, phases
from deckhands.games.sunken_crown.aims import is_moment, trigger_allows
from deckhands.games.sunken_crown.card_text import named, what_it_does
from deckhands.games.sunken_crown.cards import CAPTAIN, CARRY
from deckhands.games.sunken_crown.legal_moves import awaited_moves, unused_powers, window_seats
from deckhands.games.sunken_crown.moves import NONE, CrownMove, name_of
from deckhands.games.sunken_crown.piles import DISCARDS
from deckhands.games.sunken_crown.position import Position
from deckhands.games.sunken_crown.resolution import Resolution
from deckhands.text.grammar import and_list, or_list
from deckhands.text.message import Message, message
from deckhands.text.user_text import quoted

_MOST_EXAMPLES = 4
_IN_EFFECTS = (moves.CHOOSES, moves.PICKS, moves.PUTS, moves.TURNS_UP, moves.FINISHES)
_MOMENTS = {
    effects.IN_WINDOW: "crown-illegal-challenge-only",
    effects.OWN_EXPLORE: "crown-illegal-explore-only",
    effects.OWN_TURN: "crown-illegal-own-turn-only",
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
    moves.FLIPS: "crown-illegal-no-flip",
    moves.STOPS: "crown-illegal-nothing-to-stop",
    moves.HIRES: "crown-illegal-no-recruit",
    moves.DECLINES: "crown-illegal-no-recruit",
    moves.PAYS: "crown-illegal-no-payment",
    moves.STOWS: "crown-illegal-no-stow",
    moves.EQUIPS: "crown-illegal-equip-between",
    moves.ENDS: "crown-illegal-end-between",
}


def why_not(state: Position, move: CrownMove) -> Message:
    if move.seat == CHANCE:
        return _why_not_chance(state, move)
    seat = LETTERS[move.seat]
    if not state.waiting:
        return message("crown-illegal-cannot-move", seat=seat, awaited=_awaited(state))
    if state.resolving is not None:
        return _why_not_in_effect(state, state.resolving, move)
    if move.verb in _IN_EFFECTS:
        return message("crown-illegal-no-effect", awaited=_awaited(state))
    if move.verb in (moves.PLAYS, moves.USES):
        return _why_not_play(state, move)
    if move.verb == moves.PASSES:
        return _why_not_pass(state, move.seat)
    if move.seat != state.turn:
        return message("crown-illegal-not-your-turn", turn=LETTERS[state.turn], seat=seat)
    if move.actor != NONE:
        return _why_not_act(state, move)
    if state.phase not in _PHASES[move.verb] or move.verb == moves.FLIPS:
        return _out_of_phase(state, move.verb)
    if move.verb == moves.ENDS:
        return _tide(state)
    if move.verb == moves.HIRES and move.card != state.recruit:
        return message("crown-illegal-other-recruit", card=named(state.cards[state.recruit]))
    if move.verb == moves.HIRES:
        return _why_not_hire(state, move)
    return _why_not_equip(state, move) if move.verb == moves.EQUIPS else _not_held(state, move)


def _awaited(state: Position) -> Message:
    if state.waiting:
        to_do = phases.NAMES[state.phase]
        if state.tide and state.phase == phases.ACT:
            to_do = "tide"
        elif state.phase == phases.OFFER and not state.can_afford(state.recruit):
            to_do = "decline"
        elif state.phase == phases.EXPLORE and not state.left:
            to_do = "more-flips"
        return message(f"crown-illegal-awaits-{to_do}", seats=and_list(letters(state.waiting)))
    if state.phase in (phases.ROLL_OFF, phases.ROLL):
        return message("crown-illegal-die-next")
    return message("crown-illegal-card-next")


def _out_of_phase(state: Position, verb: int) -> Message:
    if state.phase in (phases.OFFER, phases.PAY):
        recruit = named(state.cards[state.recruit])
        return message("crown-illegal-hiring-first", card=recruit, awaited=_awaited(state))
    return message(_NOT_NOW[verb], awaited=_awaited(state))


def _tide(state: Position) -> Message:
    return message("crown-illegal-tide", seat=LETTERS[state.turn])


def _not_held(state: Position, move: CrownMove) -> Message:
    card = named(state.cards[move.card])
    return message("crown-illegal-not-held", card=card, seat=LETTERS[move.seat])


def _no_member(state: Position, seat: int, place: int) -> Message | None:
    if place < len(state.members[seat]):
        return None
    return message("crown-illegal-no-member", member=name_of(seat, place))


def _why_not_chance(state: Position, move: CrownMove) -> Message:
    rolling = state.phase in (phases.ROLL_OFF, phases.ROLL)
    if state.waiting or rolling != (move.verb == moves.DIE):
        why = "crown-illegal-no-die" if move.verb == moves.DIE else "crown-illegal-no-card"
        return message(why, awaited=_awaited(state))
    if rolling:
        return message("crown-illegal-die-range", sides=state.numbers.die, die=move.die)
    card = state.cards[move.card]
    if state.phase not in (phases.FLIP, phases.LOOK):
        return message("crown-illegal-not-held", card=named(card), seat=LETTERS[state.victim])
    if card.kind == CAPTAIN:
        return message("crown-illegal-captain-in-island")
    if move.card in state.tops:
        return message("crown-illegal-fixed-elsewhere", card=named(card))
    return message("crown-illegal-none-left", card=named(card))


def _why_not_pass(state: Position, seat: int) -> Message:
    if state.challenge is None:
        return message("crown-illegal-no-challenge", awaited=_awaited(state))
    if seat in window_seats(state, state.challenge.seat):
        return message("crown-illegal-already-passed", seat=LETTERS[seat])
    return message("crown-illegal-no-pass-needed", seat=LETTERS[seat])


def _why_not_act(state: Position, move: CrownMove) -> Message:
    if state.phase != phases.ACT:
        return message("crown-illegal-no-action", awaited=_awaited(state))
    if missing := _no_member(state, move.seat, move.actor):
        return missing
    if move.actor in state.spent:
        return message("crown-illegal-spent", member=name_of(move.seat, move.actor))
    if move.verb == moves.EXPLORES:
        if move.island >= len(state.islands):
            return message("crown-illegal-island-range", islands=len(state.islands))
        return message("crown-illegal-empty-island", island=move.island + 1)
    if state.tide:
        return _tide(state)
    if move.verb == moves.ROBS:
        return _why_not_rob(state, move)
    if move.verb == moves.STOWS:
        return _not_held(state, move)
    if move.card in state.centre:
        return _why_not_hire(state, move)
    card = named(state.cards[move.card])
    if move.card in state.newcomers:
        return message("crown-illegal-newcomer", card=card)
    return message("crown-illegal-not-in-centre", card=card)


def _why_not_rob(state: Position, move: CrownMove) -> Message:
    if move.rival == move.seat:
        return message("crown-illegal-robs-itself")
    victim = name_of(move.rival, move.place)
    if move.place == NONE and state.numbers.plunder:
        return message("crown-illegal-plunder-a-member", member=name_of(move.rival, 0))
    if move.place == NONE:
        return message("crown-illegal-empty-hand", seat=victim)
    why = "nothing-to-plunder" if state.numbers.plunder else "carries-nothing"
    return _no_member(state, move.rival, move.place) or message(
        f"crown-illegal-{why}", member=victim
    )


def _why_not_hire(state: Position, move: CrownMove) -> Message:
    seat, crew = LETTERS[move.seat], state.cards[move.card]
    if not state.can_afford(move.card):
        card, worth = named(crew), state.worth(move.seat)
        return message("crown-illegal-too-dear", card=card, cost=crew.value, seat=seat, worth=worth)
    if len(state.members[move.seat]) < state.numbers.platoon:
        return message("crown-illegal-platoon-has-room", seat=seat)
    if move.place == NONE:
        return message("crown-illegal-platoon-full", seat=seat)
    return message("crown-illegal-no-member", member=name_of(move.seat, move.place))


def _why_not_equip(state: Position, move: CrownMove) -> Message:
    member, card = name_of(move.seat, move.place), state.cards[move.card]
    if missing := _no_member(state, move.seat, move.place):
        return missing
    if card.kind != CARRY:
        return message("crown-illegal-not-carry", card=named(card))
    if move.card not in state.hands[move.seat]:
        return _not_held(state, move)
    if move.place in state.equipped:
        return message("crown-illegal-already-equipped", member=member)
    return message("crown-illegal-already-holds", member=member, card=named(card))


def _why_not_in_effect(state: Position, now: Resolution, move: CrownMove) -> Message:
    card = named(state.cards[now.card])
    if move.seat != now.seat or move.verb not in _IN_EFFECTS:
        return message("crown-illegal-effect-first", card=card, awaited=_awaited(state))
    if move.pile is not None and move.pile.kind == "boat" and move.verb == moves.PICKS:
        return message("crown-illegal-boat")
    if move.verb == moves.PICKS and move.pile == DISCARDS and move.card in state.played:
        return message("crown-illegal-just-played", card=named(state.cards[move.card]))
    allowed = [quoted(one.text) for one in awaited_moves(state, now.seat)[:_MOST_EXAMPLES]]
    return message("crown-illegal-not-allowed", card=card, examples=or_list(allowed))


def _why_not_play(state: Position, move: CrownMove) -> Message:
    seat, card = move.seat, state.cards[move.card]
    if state.phase == phases.PAY:
        return message("crown-illegal-boon-in-payment")
    if state.phase == phases.STOW:
        return message("crown-illegal-boon-in-stow")
    if move.verb == moves.PLAYS and move.card not in state.hands[seat]:
        return _not_held(state, move)
    if move.verb == moves.USES and move.card not in unused_powers(state, seat):
        why = "used-up" if (seat, move.card) in state.used else "not-in-platoon"
        return message(f"crown-illegal-{why}", card=named(card), seat=LETTERS[seat])
    if not trigger_allows(state, seat, card.effect):
        return message("crown-illegal-not-now", card=named(card), effect=what_it_does(card))
    moment = card.effect.options[0].moment
    if len(card.effect.options) == 1 and not is_moment(state, seat, moment):
        return message(_MOMENTS[moment], card=named(card))
    return _why_not_aim(state, move)


def _why_not_aim(state: Position, move: CrownMove) -> Message:
    seat, card, aim = LETTERS[move.seat], state.cards[move.card], move.aim
    action = card.effect.first_step.action
    if move.picks == effects.CARD and action == effects.STOW:
        if aim == move.card:
            return message("crown-illegal-no-second-to-stow", seat=seat, card=named(card))
        return message("crown-illegal-none-to-stow", seat=seat, card=named(state.cards[aim]))
    if move.picks == effects.SEAT:
        if aim == move.seat:
            return message("crown-illegal-rival-only", card=named(card))
        return message("crown-illegal-empty-hand", seat=LETTERS[aim])
    if move.picks == effects.MEMBER:
        owner, place = effects.seat_of(aim), effects.place_of(aim)
        if missing := _no_member(state, owner, place):
            return missing
        if action == effects.READY:
            return message("crown-illegal-not-spent", member=name_of(owner, place))
    return message("crown-illegal-not-now", card=named(card), effect=what_it_does(card))
