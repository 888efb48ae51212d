"""When an effect can be played, and what each of its steps can be aimed at."""

from collections.abc import Sequence
from typing import Final

from deckhands.core.seats import seats_after
from deckhands.games.sunken_crown import effects
from deckhands.games.sunken_crown.cards import BOON
from deckhands.games.sunken_crown.challenge import ATTACKER, DEFENDER
from deckhands.games.sunken_crown.effects import Effect, Option, Step, member_aim
from deckhands.games.sunken_crown.moves import NONE
from deckhands.games.sunken_crown.position import Position, distinct

UNAIMED: Final = [NONE]
"""The aims of a step that can happen, and needs no pick."""
_BOTH_SIDES: Final = [ATTACKER, DEFENDER]


def ways_to_play(state: Position, seat: int, card: int) -> list[int]:
    """The aims with which a seat could play this boon or power now, which may be none."""
    effect = state.cards[card].effect
    if not trigger_allows(state, seat, effect):
        return []
    if len(effect.options) > 1:
        return UNAIMED if open_options(state, seat, card) else []
    return _first_aims(state, seat, card, effect.options[0])


def open_options(state: Position, seat: int, card: int) -> list[int]:
    """The options of a card's effect that can be carried out now."""
    face = state.cards[card]
    is_automatic = face.kind != BOON and face.effect.trigger != effects.ONCE_A_TURN
    options = list(enumerate(face.effect.options))
    if is_automatic:
        return [at for at, option in options if _does_anything(state, seat, option)]
    return [at for at, option in options if _first_aims(state, seat, card, option)]


def is_waited_for(state: Position, seat: int, card: int) -> bool:
    """Whether a window waits for this boon or power, which no other moment would suit."""
    effect = state.cards[card].effect
    if effect.basic != effects.NOT_BASIC:
        return effect.is_for_challenges
    is_limited = effect.trigger in effects.CHALLENGE_TRIGGERS
    return trigger_allows(state, seat, effect) and any(
        is_limited or effect.options[at].moment == effects.IN_WINDOW
        for at in open_options(state, seat, card)
    )


def trigger_allows(state: Position, seat: int, effect: Effect) -> bool:
    """A boon's trigger limits when it can be played."""
    trigger = effect.trigger
    if trigger == effects.NO_TRIGGER:
        return True
    if trigger == effects.ONCE_A_TURN:
        return seat == state.turn or (effect.is_for_challenges and state.challenge is not None)
    if trigger == effects.ROBS or trigger == effects.DEFENDS:
        return own_side(state, seat) == (ATTACKER if trigger == effects.ROBS else DEFENDER)
    return is_moment(state, seat, effects.MOMENT_OF_TRIGGER[trigger])


def _first_aims(state: Position, seat: int, card: int, option: Option) -> list[int]:
    """Those of an option that its player sets off, which needs its moment and its first step."""
    face, step = state.cards[card], option.steps[0]
    is_off_turn_power = face.kind != BOON and seat != state.turn
    if not is_moment(state, seat, option.moment) or (
        is_off_turn_power and option.moment != effects.IN_WINDOW
    ):
        return []
    if step.picks != effects.CARD:
        return aims_of(state, seat, step, ())
    others = state.hands[seat].copy()
    if face.kind == BOON and state.resolving is None:  # it is about to leave the hand
        others.remove(card)
    return [] if len(others) < option.price else distinct(others)


def _does_anything(state: Position, seat: int, option: Option) -> bool:
    """A power that happens by itself needs its price, and any one step."""
    can_act = any(aims_of(state, seat, step, ()) for step in option.steps)
    return can_act and len(state.hands[seat]) >= option.price


def is_moment(state: Position, seat: int, moment: int) -> bool:
    if moment == effects.IN_WINDOW:
        return state.challenge is not None
    if moment == effects.OWN_EXPLORE:
        return seat == state.turn and state.is_flipping()
    return moment == effects.ANY_TIME or seat == state.turn


def aims_of(state: Position, seat: int, step: Step, picked: Sequence[int]) -> list[int]:
    """What a step can act on now, apart from the islands that it has `picked` already."""
    picks = step.picks
    if step.is_on_rolls:
        sides = sides_of(state, seat, step.whom)
        return sides if picks == effects.SIDE or not sides else UNAIMED
    if picks == effects.CARD:
        return distinct(state.hands[seat])
    if picks == effects.SEAT:
        return [rival for rival in state.rivals[seat] if state.hands[rival]]
    if picks == effects.MEMBER:
        return _members(state, seat, step.whom)
    if picks == effects.ISLAND:
        islands = [at for at, cards in enumerate(state.islands) if cards and at not in picked]
        return [] if step.action == effects.SWAP and len(islands) + len(picked) < 2 else islands
    if step.action == effects.FLIP:
        return UNAIMED if is_moment(state, seat, effects.OWN_EXPLORE) else []
    if step.action == effects.TAKE or step.action == effects.DISCARD:
        return UNAIMED if any(state.hands[one] for one in hands_of(state, seat, step.whom)) else []
    return UNAIMED


def _members(state: Position, seat: int, whom: int) -> list[int]:
    if whom == effects.OWN:
        return [member_aim(seat, place) for place in state.spent] if seat == state.turn else []
    members = [
        member_aim(rival, place)
        for rival in state.rivals[seat]
        for place in range(len(state.members[rival]))
    ]
    return [member for member in members if member not in state.tired]


def own_side(state: Position, seat: int) -> int:
    """The side that a seat is on in the challenge, or `NONE`."""
    if state.challenge is None:
        return NONE
    return DEFENDER if seat == state.challenge.seat else ATTACKER if seat == state.turn else NONE


def is_bystander(state: Position, seat: int) -> bool:
    """Whether there is a challenge that the seat is not in."""
    return state.challenge is not None and own_side(state, seat) == NONE


def sides_of(state: Position, seat: int, whom: int) -> list[int]:
    """The sides of the challenge that fit a step's words."""
    if state.challenge is None:
        return []
    if whom == effects.ANY or whom == effects.ALL:
        return _BOTH_SIDES
    if whom == effects.ATTACKING or whom == effects.DEFENDING:
        return [ATTACKER if whom == effects.ATTACKING else DEFENDER]
    own = own_side(state, seat)
    if whom == effects.RIVAL:
        rolled_by_seats = [DEFENDER] if state.attacking_seat() is None else _BOTH_SIDES
        return [side for side in rolled_by_seats if side != own]
    return [] if own == NONE else [own if whom == effects.OWN else ATTACKER + DEFENDER - own]


def hands_of(state: Position, seat: int, whom: int) -> tuple[int, ...]:
    """Every rival in play order, or else the first of them with the top score."""
    rivals = seats_after(seat, state.players)
    if whom == effects.ALL:
        return rivals
    scores = state.scores()
    return (max(rivals, key=lambda rival: scores[rival]),)
