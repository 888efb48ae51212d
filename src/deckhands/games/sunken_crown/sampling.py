"""Samples a full state from a seat's view. Only island tops that rivals have seen need guessing."""

from deckhands.core.rng import Rng
from deckhands.games.sunken_crown import phases
from deckhands.games.sunken_crown.cards import NO_CARD, CrownPack
from deckhands.games.sunken_crown.challenge import Challenge
from deckhands.games.sunken_crown.effects import member_aim
from deckhands.games.sunken_crown.moves import NONE
from deckhands.games.sunken_crown.resolution import UNCHOSEN, Resolution
from deckhands.games.sunken_crown.rules import CrownState
from deckhands.games.sunken_crown.view import ChallengeView, CrownView, Resolving


def sample(pack: CrownPack, view: CrownView, rng: Rng) -> CrownState:
    state = _public_state(pack, view)
    state.unfixed = [view.unseen.get(card.id, 0) for card in pack.cards]
    state.tops = [_card(pack, island.top) for island in view.islands]
    for top in state.tops:
        if top != NO_CARD:
            state.unfixed[top] -= 1
    for number, island in enumerate(view.islands):
        if island.fixed and island.top is None:
            state.tops[number] = rng.weighted(state.unfixed)
            state.unfixed[state.tops[number]] -= 1
    return state


def glance(state: CrownState, seat: int, rng: Rng) -> CrownState:
    """What `sample` would make of the seat's view, without building that view."""
    twin = state.copy()
    if any(state.lookers):
        hidden = [at for at, seats in enumerate(state.lookers) if seats and seat not in seats]
        for island in hidden:
            twin.unfixed[twin.tops[island]] += 1
        for island in hidden:
            twin.tops[island] = rng.weighted(twin.unfixed)
            twin.unfixed[twin.tops[island]] -= 1
    return twin


def _card(pack: CrownPack, card_id: str | None) -> int:
    return NO_CARD if card_id is None else pack.index[card_id]


def _public_state(pack: CrownPack, view: CrownView) -> CrownState:
    def cards(ids: tuple[str, ...]) -> list[int]:
        return [pack.index[card_id] for card_id in ids]

    state = CrownState(pack, view.seats)
    state.turn, state.turns = view.turn, view.turns
    state.waiting, state.winners = view.waiting, view.winners
    state.phase = phases.BY_NAME[view.phase]
    for seat, platoon in enumerate(view.platoons):
        state.hands[seat], state.boats[seat] = cards(platoon.hand), cards(platoon.boat)
        state.members[seat] = [pack.index[member.card] for member in platoon.members]
        state.carried[seat] = [_card(pack, member.carry) for member in platoon.members]
    active = view.platoons[view.turn].members
    state.spent = tuple(place for place, member in enumerate(active) if member.spent)
    state.islands = [island.cards for island in view.islands]
    state.lookers = [island.lookers for island in view.islands]
    state.lairs = [tuple(cards(island.lair)) for island in view.islands]
    state.centre, state.newcomers = cards(view.centre), cards(view.newcomers)
    state.discards, state.sunsets = cards(view.discards), view.sunsets
    state.actor = NONE if view.actor is None else view.actor
    state.island = NONE if view.island is None else view.island
    state.left, state.recruit, state.due = view.left, _card(pack, view.recruit), view.due
    state.challenge = None if view.challenge is None else _challenge(pack, view.challenge)
    workings = view.workings
    assert workings is not None, "a brief view cannot be sampled"
    state.rollers, state.rolls = workings.rollers, workings.rolls
    state.quiet_turns, state.has_flipped = workings.quiet_turns, workings.has_flipped
    state.equipped, state.replacing = workings.equipped, workings.replacing
    state.victim, state.resume = workings.victim, workings.resume
    state.powers, state.played, state.extra = workings.powers, workings.played, view.extra
    state.tired = tuple([member_aim(seat, place) for seat, place in view.tired])
    state.used = tuple([(seat, pack.index[card]) for seat, card in view.used])
    if view.resolving is not None:
        state.resolving = _resolution(pack, view.resolving, workings.victims)
    if state.phase == phases.BY_HAND:
        state.bots_move = state.book.seats[view.waiting[0]].done
    return state


def _resolution(pack: CrownPack, seen: Resolving, victims: tuple[int, ...]) -> Resolution:
    now = Resolution(seen.seat, pack.index[seen.card], pack[seen.card].effect)
    now.option = UNCHOSEN if seen.option is None else seen.option
    now.at, now.done, now.islands, now.victims = seen.step, seen.done, seen.islands, victims
    if seen.held is not None and seen.source is not None:
        now.held = pack.index[seen.held], seen.source
    return now


def _challenge(pack: CrownPack, seen: ChallengeView) -> Challenge:
    attacker, defender = seen.attacker, seen.defender
    cards = pack.index[attacker.card], pack.index[defender.card]
    skills = attacker.skill, defender.skill
    challenge = Challenge(cards, skills, seen.defending_seat, seen.place, seen.for_carry)
    challenge.dice, challenge.boons = [attacker.die, defender.die], [attacker.boons, defender.boons]
    return challenge
