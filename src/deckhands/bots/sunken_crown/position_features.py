"""A position of The Sunken Crown as numbers, from one seat's side.

Values are in units of the pack's average loot.
"""

from math import exp, log, log1p
from operator import mul
from typing import Final

from deckhands.bots.float_sums import total, total_at
from deckhands.bots.sunken_crown.odds import CardValues, Unseen, challenge_odds, last_sunset_within
from deckhands.games.sunken_crown import effects, phases
from deckhands.games.sunken_crown.cards import BOON, CARRY, NO_CARD, Card, Numbers
from deckhands.games.sunken_crown.challenge import ATTACKER, DEFENDER, UNROLLED
from deckhands.games.sunken_crown.moves import NONE
from deckhands.games.sunken_crown.position import Position

_BOONS: Final = tuple(effects.BASIC_PHRASES)
_PLACE_OF_BOON: Final = {boon: at for at, boon in enumerate((*_BOONS, effects.NOT_BASIC))}
_PHASES: Final = {
    phase: [float(phase == other) for other in phases.OF_SEATS] for phase in phases.NAMES
}
_NO_CHALLENGE: Final = [0.0] * 6


def scores_of(state: Position, card_values: CardValues) -> tuple[list[float], list[int]]:
    """Each seat's score in units, and its yikes."""
    points, yikes = card_values.points, state.yikes_counts()
    most, bonus = max(1, *yikes), state.numbers.yikes_bonus / card_values.unit
    scores = [
        total_at(points, boat, total_at(points, carried, bonus if count == most else 0.0))
        for boat, carried, count in zip(state.boats, state.carried, yikes, strict=True)
    ]
    return scores, yikes


def has_looked(state: Position, seat: int) -> bool:
    return any(seat in lookers for lookers in state.lookers)


def context_of(state: Position, me: int, card_values: CardValues, unseen: Unseen) -> list[float]:
    players, numbers, rivals = state.players, state.numbers, state.rivals[me]
    scores, yikes = scores_of(state, card_values)
    worths = [total_at(card_values.value, hand) for hand in state.hands]
    platoons = [_Platoon(state, seat, card_values, worth) for seat, worth in enumerate(worths)]
    mine, best = scores[me], max([scores[rival] for rival in rivals])
    threat = max(rivals, key=lambda rival: scores[rival] + 0.6 * worths[rival])
    days = numbers.sunsets - state.sunsets
    cards, sunsets = unseen.count, unseen.sunsets + unseen.seen_sunsets
    flips_left = days * (cards + 1) / (sunsets + 1)
    wait = (me - state.turn) % players
    cards += unseen.seen_sunsets
    return [
        2 / players,
        players == 2,
        log1p(flips_left / players) / 2,
        min(flips_left / players / 15, 2.0),
        days == 1,
        days == 2,
        last_sunset_within(2, cards, sunsets, days) * 3,
        last_sunset_within(3 * (wait or players), cards, sunsets, days) * 2,
        last_sunset_within(7 * players, cards, sunsets, days),
        unseen.seen_sunsets >= days,
        unseen.yikes * 4,
        unseen.crew * 4,
        unseen.loot * 2,
        unseen.against_yikes(numbers.die // 4)[0] * 8,
        numbers.yikes_bonus / card_values.unit / 2,
        min(numbers.yikes_takes, 6) / 3,
        numbers.platoon - len(state.members[me]),
        min(state.quiet_turns / players, 1.0),
        wait == 0,
        wait / players,
        (threat - state.turn) % players / players,
        (mine - best) / 4,
        max(-1.0, min(1.0, mine - best)),
        mine > best,
        (mine * players - total(scores)) / (players - 1) / 4,
        (mine - scores[threat]) / 4,
        (mine + 0.6 * worths[me] - scores[threat] - 0.6 * worths[threat]) / (2 + flips_left / 10),
        (total(worths) - worths[me]) / (players - 1) / 3,
        (sum(map(len, state.members)) - len(state.members[me])) / (players - 1) - 1,
        max(-3, min(3, yikes[me] - max([yikes[rival] for rival in rivals]))) / 2,
        yikes[me] == max(1, *yikes),
        min([card_values.value[card] for card in state.centre + state.newcomers] or [4.0]) / 2,
        *_platoon(state, me, platoons[me], card_values),
        *_platoon(state, threat, platoons[threat], card_values),
        *_rivalry(
            state,
            me,
            platoons,
            [one + 0.6 * worth for one, worth in zip(scores, worths, strict=True)],
        ),
        *_prospects(state, me, card_values, worths[me]),
        *_boons(state, me),
        *_PHASES[state.phase],
        *_action(state, me, card_values),
        *_challenge(state, me, card_values),
        *_house_rules(state, me, card_values, platoons[me], platoons[threat]),
    ]


class _Platoon:
    __slots__ = ("carried", "draws", "loot", "skill", "skills", "worth")

    def __init__(self, state: Position, seat: int, card_values: CardValues, worth: float) -> None:
        places = range(len(state.members[seat]))
        self.draws = [min(10, state.draw(seat, place)) for place in places]
        self.skills = [state.skill(seat, place) for place in places]
        self.skill = max(self.skills)
        self.carried = [card_values.value[card] for card in state.carried[seat]]
        self.worth, self.loot = worth, worth / (len(state.hands[seat]) or 1)

    def lost_to(self, robber: "_Platoon", numbers: Numbers) -> float:
        """What the best robbery can expect to take. A carried card is points lost as well."""
        die, hand = numbers.die, self.worth * numbers.plunder
        most = self.loot * challenge_odds(robber.skill, self.skill, die)
        for value, skill in zip(self.carried, self.skills, strict=True):
            if value or hand:
                most = max(most, (hand + 1.3 * value) * challenge_odds(robber.skill, skill, die))
        return most


def _platoon(state: Position, seat: int, platoon: _Platoon, card_values: CardValues) -> list[float]:
    hand, half_a_die, draw = state.hands[seat], state.numbers.die / 2, max(platoon.draws)
    values = card_values.best_first(hand)
    return [
        len(platoon.draws) - 1,
        draw / 4,
        (sum(platoon.draws) - draw) / 4,
        platoon.skill / half_a_die,
        (sum(platoon.skills) - platoon.skill) / half_a_die,
        sum(map(mul, platoon.draws, platoon.skills)) / half_a_die / 6,
        platoon.worth / 3,
        min(len(hand), 12) / 4,
        total(values[:draw]) / 3,
        values[0] if values else 0.0,
        total(platoon.carried) / 2,
        state.carried[seat].count(NO_CARD),
    ]


def _rivalry(state: Position, me: int, platoons: list[_Platoon], hopes: list[float]) -> list[float]:
    """All the rivals at once, in numbers that do not jump when another of them takes the lead."""
    mine, die, count = platoons[me], state.numbers.die, state.players - 1
    best = max([hopes[rival] for rival in state.rivals[me]])
    danger = prey = draws = skills = carried = weights = 0.0
    for rival in state.rivals[me]:
        theirs, weight = platoons[rival], exp((hopes[rival] - best) / 2)
        danger += mine.lost_to(theirs, state.numbers)
        prey = max(prey, theirs.lost_to(mine, state.numbers))
        draws += weight * sum(theirs.draws)
        skills += weight * theirs.skill
        carried += weight * total(theirs.carried)
        weights += weight
    return [
        danger / count,
        danger / 3,
        prey,
        draws / weights / 6,
        skills / weights / die * 2,
        carried / weights / 2,
        (hopes[me] - best - 2 * log(weights)) / 4,
    ]


def _prospects(state: Position, me: int, card_values: CardValues, worth: float) -> list[float]:
    """What the hand could still be turned into."""
    cards, value = state.cards, card_values.value
    carry = [card for card in state.hands[me] if cards[card].kind == CARRY]
    crew = [cards[card] for card in state.centre + state.newcomers if value[card] <= worth + 1e-9]
    best = max([value[card] for card in carry] or [0.0])
    return [
        max(0.0, best - min([value[card] for card in state.carried[me]])),
        max([cards[card].skill for card in carry] or [0]) / state.numbers.die * 4,
        max([cards[card].draw for card in carry] or [0]) / 2,
        max([one.draw + one.skill for one in crew] or [0]) / 5,
    ]


def _boons(state: Position, seat: int) -> list[float]:
    counts = [0.0] * (len(_BOONS) + 1)
    for card in state.hands[seat]:
        counts[_PLACE_OF_BOON[_most_like(state.cards[card])]] += 0.7
    return counts


def _most_like(card: Card) -> int:
    """The basic boon whose use is nearest to a card's. Other cards are `NOT_BASIC`."""
    if card.kind != BOON or card.effect.basic != effects.NOT_BASIC:
        return card.effect.basic
    if card.is_challenge_boon:
        return effects.ADD
    return next((one for one in _BOONS if one in card.effect.actions), effects.TAKE)


def _action(state: Position, me: int, card_values: CardValues) -> list[float]:
    """What is left of the turn, whoever's it is."""
    seat, actor = state.turn, state.actor
    ready = [place for place in range(len(state.members[seat])) if place not in state.spent]
    sign = 1.0 if seat == me else 0.0
    recruit = state.cards[state.recruit]
    is_hiring = sign * (state.recruit != NO_CARD)
    return [
        sign * len(ready),
        sign * min(10, max([state.draw(seat, place) for place in ready] or [0])) / 4,
        sign * min(state.left, 10) / 3,
        sign * (actor != NONE and state.skill(seat, actor)) / state.numbers.die * 2,
        sign * state.tide,
        sign * len(state.equipped),
        sign * has_looked(state, me),
        is_hiring * recruit.draw / 3,
        is_hiring * recruit.skill / state.numbers.die * 2,
        is_hiring * recruit.value / card_values.unit,
        sign * state.due / card_values.unit,
    ]


def _challenge(state: Position, me: int, card_values: CardValues) -> list[float]:
    challenge = state.challenge
    if challenge is None or UNROLLED in challenge.dice:
        return _NO_CHALLENGE
    role = -1.0 if me == challenge.seat else 1.0 if me == state.turn else 0.0
    over = challenge.total(ATTACKER) - challenge.total(DEFENDER) - 0.5
    is_yikes = state.attacking_seat() is None
    return [
        role,
        is_yikes,
        role * over / state.numbers.die * 2,
        role * (1 if over > 0 else -1),
        role * (over > 0) * stakes_of(state, card_values),
        role * is_yikes * (over < 0) * card_values.points[challenge.cards[ATTACKER]],
    ]


def _house_rules(
    state: Position, me: int, card_values: CardValues, mine: _Platoon, threat: _Platoon
) -> list[float]:
    numbers, lairs, hoards, my_best, their_best = state.numbers, 0, 0.0, 0.0, 0.0
    for lair in state.lairs:
        if lair:
            yikes, hoard = state.cards[lair[0]].skill, total_at(card_values.value, list(lair[1:]))
            lairs, hoards, prize = lairs + 1, hoards + hoard, card_values.points[lair[0]] + hoard
            my_best = max(my_best, prize * (1 - challenge_odds(yikes, mine.skill, numbers.die)))
            their_best = max(
                their_best, prize * (1 - challenge_odds(yikes, threat.skill, numbers.die))
            )
    is_mine = state.turn == me
    can_stow = is_mine and (state.phase == phases.STOW or state.stows_on_stop)
    fought = list(state.lair_at_hand()[1:]) if is_mine and state.challenge else []
    return [
        numbers.stop_to_stow,
        numbers.lairs,
        numbers.plunder,
        lairs / numbers.islands * 3,
        hoards / 4,
        my_best,
        their_best,
        total(card_values.best_first(state.hands[me])[: state.unused_flips]) / 3
        if can_stow
        else 0.0,
        total_at(card_values.value, fought) / 2,
        min(mine.skills) / numbers.die * 2,
        min(threat.skills) / numbers.die * 2,
        min(state.quiet_turns + (not state.has_flipped), 6) / state.players,
    ]


def stakes_of(state: Position, card_values: CardValues) -> float:
    """What the defender can expect to lose."""
    challenge = state.challenge
    assert challenge is not None
    hand, is_yikes = state.hands[challenge.seat], state.attacking_seat() is None
    if state.numbers.plunder and not is_yikes:
        return total_at(card_values.value, state.loot_of(challenge.seat, challenge.place))
    if challenge.for_carry or (is_yikes and not hand):
        return card_values.value[state.carried[challenge.seat][challenge.place]]
    taken = min(len(hand), state.numbers.yikes_takes if is_yikes else 1)
    return taken * total_at(card_values.value, hand) / max(1, len(hand))
