"""Who could win in the turn at hand of Sea of Lies, and whom its tale would hit.

Both follow from public facts alone. Every flip and condition is taken to go the gainer's way.
"""

from collections.abc import Iterator, Sequence
from typing import Final, TypeAlias

from deckhands.games.presenter import Outlook
from deckhands.games.sea_of_lies import effects, phases
from deckhands.games.sea_of_lies.declarations import can_be_copied
from deckhands.games.sea_of_lies.effects import Effect, Step
from deckhands.games.sea_of_lies.kinds import NO_CARD, SECRET
from deckhands.games.sea_of_lies.position import Position

Steps: TypeAlias = tuple[Step, ...]

_GAINING: Final = (effects.GAIN, effects.STEAL, effects.STEAL_FROM_MAIN_DECK)
_HITTING: Final = (effects.STEAL, effects.LOOK, effects.SWAP, effects.HAND_HOGWASH)
_FIXED_PARTIES: Final = (effects.TELLER, effects.EACH_OTHER, effects.EVERYONE)


def outlook(state: Position) -> Outlook:
    if state.phase == phases.CONTEST:
        steps, targets = _declared(state)
        return Outlook(_could_win(state, [steps]), _victims(state, steps, targets))
    if state.phase == phases.TELL:
        return Outlook(_could_win(state, list(_declarable(state))))
    return Outlook()


def _declared(state: Position) -> tuple[Steps, tuple[int, ...]]:
    """The tale's steps and targets, with those of the secret that it copies."""
    effect = state.cast[state.turn].effects[state.tale]
    option = effect.chosen(state.choices)
    if not option.copies:
        return option.steps, state.targets
    secret = state.cast[state.targets[0]].effects[SECRET]
    return option.steps + secret.chosen(state.choices[effect.has_choice :]).steps, state.targets[1:]


def _declarable(state: Position) -> Iterator[Steps]:
    for effect in state.cast[state.turn].effects:
        for option in effect.options if effect.is_open(state.discards) else ():
            yield option.steps
            for secret in _secrets(state) if option.copies else ():
                yield from (option.steps + copied.steps for copied in secret.options)


def _secrets(state: Position) -> list[Effect]:
    secrets = (state.cast[rival].effects[SECRET] for rival in state.rivals[state.turn])
    return [secret for secret in secrets if can_be_copied(secret, state.discards)]


def _victims(state: Position, steps: Steps, targets: Sequence[int]) -> tuple[int, ...]:
    seats = set(targets)
    for step in steps:
        party = step.whom if step.action in _HITTING else step.who
        is_hit = step.action in _HITTING or step.action == effects.LOSE
        if is_hit and party not in (effects.ANOTHER, effects.TWO, effects.CONTESTANT):
            seats.update(state.party(party))
    return tuple(sorted(seats - {state.turn}))


def _could_win(state: Position, tales: Sequence[Steps]) -> tuple[int, ...]:
    teller, stake, contestants = state.turn, state.numbers.stake, state.contestants()
    best = _best_gains(state, tales)
    if state.excluded and any(steps[-1].action == effects.REVEAL for steps in tales):
        more = _best_gains(state, list(_declarable(state)))
        best = [own + len(state.excluded) * again for own, again in zip(best, more, strict=True)]
    for seat in contestants:
        best[seat] = max(best[seat], min(stake, state.crew[teller]))
    best[teller] += max(state.main_deck, stake if contestants else 0)
    goal = state.numbers.goal
    return tuple(seat for seat, crew in enumerate(state.crew) if crew + best[seat] >= goal)


def _best_gains(state: Position, tales: Sequence[Steps]) -> list[int]:
    best = [0] * state.players
    for steps in tales:
        gains, discarded = [0] * state.players, 1  # the tale's own card
        for step in steps:
            discarded += step.action in (effects.FLIP, effects.HAND_HOGWASH)
            if step.action in _GAINING:
                party = step.who if step.who in _FIXED_PARTIES else effects.EACH_OTHER
                for seat in state.party(party):
                    gains[seat] += _most_of(state, step, discarded)
        best = list(map(max, best, gains))
    return best


def _most_of(state: Position, step: Step, discarded: int) -> int:
    amount = step.amount
    if step.counted != NO_CARD:
        amount *= (state.discards[step.counted] + discarded) // step.per
    if step.whom in (effects.EACH_OTHER, effects.EVERYONE):
        return amount * (state.players - 1)
    return 2 * amount if step.whom == effects.TWO else amount
