"""Carries out the steps of a boon or a power, stopping wherever a choice or chance is needed."""

from bisect import insort

from deckhands.core.seats import NOBODY, ONLY, including, without
from deckhands.games.sunken_crown import by_hand, effects, phases
from deckhands.games.sunken_crown.aims import aims_of, hands_of, open_options, sides_of
from deckhands.games.sunken_crown.challenge import ATTACKER, UNROLLED
from deckhands.games.sunken_crown.effects import Step
from deckhands.games.sunken_crown.event_log import LoggedPosition
from deckhands.games.sunken_crown.moves import NONE
from deckhands.games.sunken_crown.resolution import UNCHOSEN, Resolution


def carry_out(state: LoggedPosition, now: Resolution) -> bool:
    """Goes on from wherever the effect had got to. True once it is over."""
    if now.option == UNCHOSEN:
        options = open_options(state, now.seat, now.card)
        if len(options) > 1:
            return _ask(state, now)
        if not options:
            return True
        now.option = options[0]
    steps = now.effect.options[now.option].steps
    while now.at < len(steps):
        step = steps[now.at]
        if _awaits_chance(state, now, step):
            return False
        if step.action == effects.BY_HAND and not by_hand.carry_out(state, now):
            return False
        if now.done >= step.times:
            _finish(state, now, step)
            continue
        aims = aims_of(state, now.seat, step, now.islands)
        if not aims:
            now.done = step.times
        elif len(aims) > 1 or step.action == effects.STOW:  # which may be declined
            return _ask(state, now)
        else:
            apply(state, now, aims[0])
    return True


def _ask(state: LoggedPosition, now: Resolution) -> bool:
    state.phase, state.waiting = phases.CHOOSE, ONLY[now.seat]
    return False


def _awaits_chance(state: LoggedPosition, now: Resolution, step: Step) -> bool:
    if now.victims:
        state.phase, state.victim = phases.TAKE, now.victims[0]
    elif state.challenge is not None and UNROLLED in state.challenge.dice:
        state.phase = phases.ROLL
    elif _needs_its_tops(now, step) and state.unfixed_island() != NONE:
        state.phase = phases.LOOK
    else:
        return False
    return True


def _needs_its_tops(now: Resolution, step: Step) -> bool:
    """A look fixes them only after its last pick, so that no fixed top is ever unseen by all."""
    return step.action == effects.BY_HAND or (
        step.action == effects.LOOK and now.done >= step.times
    )


def apply(state: LoggedPosition, now: Resolution, aim: int) -> None:
    """Does the step at hand once."""
    step, seat = now.step, now.seat
    action = step.action
    now.done += 1
    if action == effects.CALL_OFF:
        _call_off(state)
    elif step.is_on_rolls:
        for side in sides_of(state, seat, step.whom) if aim == NONE else [aim]:
            _change_roll(state, step, side)
    elif action == effects.STOW:
        state.stow(seat, aim)
        state.log_stow(seat, aim)
    elif action == effects.READY:
        state.spent = without(state.spent, effects.place_of(aim))
        state.log_readied(effects.place_of(aim))
    elif action == effects.LOOK and aim == NONE:
        now.islands = tuple([at for at, cards in enumerate(state.islands) if cards])
    elif step.picks == effects.ISLAND:
        now.islands += (aim,)
    elif step.picks == effects.CARD:
        state.discard(seat, aim)
        state.log_discarded(seat, aim)
    elif action == effects.TAKE or action == effects.DISCARD:
        for victim in hands_of(state, seat, step.whom) if aim == NONE else ONLY[aim]:
            now.victims += ONLY[victim] * min(step.amount, len(state.hands[victim]))
    elif action == effects.FLIP:
        state.left += step.amount
        state.extra += step.amount
        state.log_flips_added(step.amount)
    elif action == effects.TIRE:
        state.tired = tuple(sorted([*state.tired, aim]))
        state.log_tired(effects.seat_of(aim), effects.place_of(aim))


def lose_at_random(state: LoggedPosition, now: Resolution, card: int) -> None:
    """`card` is the one that chance picked from the first victim's hand."""
    victim, now.victims = now.victims[0], now.victims[1:]
    if now.step.action == effects.TAKE:
        state.take_from_hand(now.seat, victim, card)
        state.log_taken(now.seat, victim, card)
    else:
        state.discard(victim, card)
        state.log_discarded(victim, card)
    state.victim = NOBODY


def _change_roll(state: LoggedPosition, step: Step, side: int) -> None:
    challenge = state.challenge
    assert challenge is not None
    if step.action == effects.REROLL:
        challenge.dice[side] = UNROLLED
    else:
        challenge.boons[side] += step.change
        state.log_roll_changed(side, step.change)


def _call_off(state: LoggedPosition) -> None:
    challenge = state.challenge
    assert challenge is not None
    if state.attacking_seat() is None and not state.lair_at_hand():
        insort(state.discards, challenge.cards[ATTACKER])
    state.log_called_off()
    state.clear_action()
    state.resume, state.powers = phases.ACT, ()


def _finish(state: LoggedPosition, now: Resolution, step: Step) -> None:
    if step.action == effects.LOOK and now.islands:
        for island in now.islands:
            state.lookers[island] = including(state.lookers[island], now.seat)
        state.log_look(now.seat, () if step.whom == effects.ALL else now.islands)
    elif step.action == effects.SWAP and now.islands:
        one, other, tops, lookers = now.islands[0], now.islands[1], state.tops, state.lookers
        tops[one], tops[other] = tops[other], tops[one]
        lookers[one], lookers[other] = lookers[other], lookers[one]
        state.log_swap(now.seat, one, other)
    now.at, now.done, now.islands = now.at + 1, 0, ()
