"""Prices flips, actions and the steps of any effect in points, by rules of thumb."""

from typing import Final

from deckhands.bots.float_sums import total
from deckhands.bots.sunken_crown.odds import Unseen, card_values, challenge_odds
from deckhands.games.sunken_crown import effects, moves, phases
from deckhands.games.sunken_crown.aims import aims_of, hands_of, open_options, own_side, sides_of
from deckhands.games.sunken_crown.cards import BOON, CARRY, NO_CARD, SUNSET, YIKES, Card
from deckhands.games.sunken_crown.challenge import ATTACKER, DEFENDER, UNROLLED, Challenge
from deckhands.games.sunken_crown.effects import Option, Step, place_of, seat_of
from deckhands.games.sunken_crown.moves import NONE, CrownMove
from deckhands.games.sunken_crown.position import Position, distinct

_IN_HAND: Final = 0.6  # what a point in the hand is worth, with a long way to go
_LEANING: Final = 0.01  # at most, so that a change of a roll that decides nothing still helps
_POINTLESS: Final = -1e9
# These are in units of the pack's average loot.
_LOOK: Final = 0.45
_SKIPPED_STEP: Final = 0.5  # what is lost by playing a step before it can do anything


class Appraisal:
    """One seat's prices in one position. It reads only the top cards that the seat has seen."""

    def __init__(self, state: Position, me: int) -> None:
        self._state, self._me, self._values = state, me, card_values(state.pack)
        self._unseen = unseen = Unseen(state, me, self._values)
        days = state.numbers.sunsets - state.sunsets
        flips = days * (sum(state.islands) + 1) / (unseen.sunsets + unseen.seen_sunsets + 1)
        self.is_last_day = days == 1
        self.rounds_left = flips / (2.5 * state.players)
        self.in_hand = _IN_HAND * min(1.0, self.rounds_left / 3) * (0.75 if days == 1 else 1.0)
        self._per_flip: dict[int, float] = {}
        self._best_cards: dict[int, list[int]] = {}
        self._prices: dict[tuple[Step, int], float] = {}  # one card's plays price the same aims

    # Exploring

    def top_of(self, island: int) -> Card | None:
        state = self._state
        return state.cards[state.tops[island]] if self._me in state.lookers[island] else None

    def meeting(self, card: Card, place: int) -> float:
        """What flipping this card is worth to the member at `place`."""
        state, me = self._state, self._me
        if card.kind in (CARRY, BOON):
            return (card.value + 0.5) * self.in_hand + 0.1
        if card.kind == YIKES:
            numbers = state.numbers
            lose = challenge_odds(card.skill, state.defence(me, place), numbers.die)
            at_risk = self.hand_mean(me) * min(numbers.yikes_takes, len(state.hands[me]))
            prize = card.skill + numbers.yikes_bonus / 5
            return (1 - lose) * prize - lose * at_risk * self.in_hand
        if card.kind == SUNSET and self.is_last_day:
            scores = state.scores()
            return 10.0 if scores.pop(me) > max(scores) else -10.0
        return 0.0

    def blind_flip(self, place: int) -> float:
        if place not in self._per_flip:
            counted = zip(self._state.cards, self._unseen.blind, strict=True)
            worths = [self.meeting(card, place) * count for card, count in counted if count]
            self._per_flip[place] = total(worths) * self._unseen.each
        return self._per_flip[place]

    def next_flip(self, island: int, place: int) -> float:
        top = self.top_of(island)
        return self.blind_flip(place) if top is None else self.meeting(top, place)

    def flips(self, draw: int) -> float:
        return self._unseen.flips(min(draw, 20))

    def is_only_sunsets(self) -> bool:
        return self._unseen.count == self._unseen.sunsets

    def hand_mean(self, seat: int) -> float:
        return self._state.worth(seat) / max(1, len(self._state.hands[seat]))

    # Effects

    def cost(self, move: CrownMove) -> float:
        """Of the boon that a move discards. A power costs nothing."""
        return self._state.cards[move.card].value * self.in_hand * (move.verb == moves.PLAYS)

    def gain(self, move: CrownMove) -> float:
        """Of playing a boon or using a power now, less what its idle steps would waste."""
        state = self._state
        options, boon = state.cards[move.card].effect.options, move.verb == moves.PLAYS
        if move.picks == effects.CARD and move.aim not in self._likeliest(options[0].steps[0]):
            return _POINTLESS
        is_open = open_options(state, self._me, move.card) if len(options) > 1 else [0]
        played = move.card if boon else NO_CARD
        return max([self._run(options[at], move.aim, played) for at in is_open])

    def _likeliest(self, step: Step) -> list[int]:
        """The two best cards to stow or discard, of which one may be the boon itself."""
        if step.action not in self._best_cards:
            hand = distinct(self._state.hands[self._me])
            hand.sort(key=lambda card: -self._step(step, card, ()))
            self._best_cards[step.action] = hand[:2]
        return self._best_cards[step.action]

    def choice(self, move: CrownMove) -> float:
        """Of an answer in the middle of an effect. To stop or to be done is worth 0."""
        now = self._state.resolving
        assert now is not None
        if move.verb != moves.CHOOSES:
            return -1.0 if move.verb in (moves.PICKS, moves.PUTS, moves.TURNS_UP) else 0.0
        if move.picks == effects.OPTION:
            return self._run(now.effect.options[move.aim], NONE, NO_CARD)
        if now.step.is_on_rolls:
            return self._rolls(now.effect.options[now.option].steps[now.at :], move.aim)
        return self._step(now.step, move.aim, now.islands)

    def _run(self, option: Option, first_aim: int, boon: int) -> float:
        state, steps = self._state, option.steps
        worth = self._rolls(steps, first_aim) if option.moment == effects.IN_WINDOW else 0.0
        hand, waste = state.hands[self._me].copy(), 0.0
        if boon != NO_CARD:
            hand.remove(boon)
            waste = _SKIPPED_STEP * self._values.unit * self.in_hand
        for at, step in enumerate(steps):
            if step.is_on_rolls:
                continue
            is_card = step.picks == effects.CARD
            aims = hand.copy() if is_card else aims_of(state, self._me, step, ()).copy()
            priced = sorted([(-self._price(step, aim), aim) for aim in aims])
            if at == 0 and first_aim != NONE:
                first = next(one for one in priced if one[1] == first_aim)
                priced.remove(first)
                priced.insert(0, first)
            times = 1 if step.action in (effects.SWAP, effects.BY_HAND) else step.times
            worth -= total([price for price, _ in priced[:times]])
            if step.action != effects.DISCARD:
                worth -= waste * (1 - min(times, len(priced)) / times)
            for _, card in priced[:times] if is_card else []:
                hand.remove(card)
        return worth

    def _price(self, step: Step, aim: int) -> float:
        if (step, aim) not in self._prices:
            self._prices[step, aim] = self._step(step, aim, ())
        return self._prices[step, aim]

    def _step(self, step: Step, aim: int, picked: tuple[int, ...]) -> float:
        state, me, action = self._state, self._me, step.action
        if step.picks == effects.CARD:
            card = state.cards[aim]
            kept = (card.value + 0.5 * (card.kind == BOON)) * self.in_hand
            return card.value - kept if action == effects.STOW else -kept
        if action == effects.TAKE or action == effects.DISCARD:
            rivals = hands_of(state, me, step.whom) if aim == NONE else (aim,)
            return total([self._loss_of(rival, step) for rival in rivals])
        if action == effects.TIRE:
            return self._action(seat_of(aim), place_of(aim)) * self._harm(seat_of(aim))
        if action == effects.READY:
            is_needed = len(state.spent) == len(state.members[me]) and state.actor == NONE
            return self._action(me, place_of(aim)) * (1.0 if is_needed else 0.1)
        if action == effects.FLIP:
            more = self.flips(min(step.amount, state.islands[state.island])) - 1
            worth = self.next_flip(state.island, state.actor) + more * self.blind_flip(state.actor)
            is_early = state.left > 0 and state.resolving is None
            return 0.0 if is_early else worth
        if action == effects.LOOK:
            return self._look(aim)
        return self._swap(aim, picked) if action == effects.SWAP else 0.0

    def _harm(self, rival: int) -> float:
        """What a point that a rival loses is worth, which is more if that is the best of them."""
        scores, rivals = self._state.scores(), self._state.rivals[self._me]
        is_best = scores[rival] >= max([scores[other] for other in rivals])
        return min(1.0, (1.5 if is_best else 0.75) / len(rivals))

    def _loss_of(self, rival: int, step: Step) -> float:
        worth = self.hand_mean(rival) * min(step.amount, len(self._state.hands[rival]))
        return worth * self.in_hand * (self._harm(rival) + (step.action == effects.TAKE))

    def _action(self, seat: int, place: int) -> float:
        """Roughly the points that one action of this member brings in."""
        state = self._state
        skill = min(state.skill(seat, place), state.numbers.die) / state.numbers.die
        return self._values.unit * (0.25 * self.flips(state.draw(seat, place)) + 0.5 * skill)

    def _reach(self, island: int) -> float:
        """How surely this seat will be the next to flip there, if it wishes."""
        state, me = self._state, self._me
        if me != state.turn or state.lairs[island]:
            return 0.0
        if state.is_flipping():
            return float(island == state.island and state.left > 0)
        return float(len(state.spent) < len(state.members[me]) and state.phase != phases.WINDOW)

    def _look(self, island: int) -> float:
        islands = [at for at, cards in enumerate(self._state.islands) if cards]
        news = [self._reach(at) * (self.top_of(at) is None) for at in islands]
        share = total(news) / len(news) if island == NONE else news[islands.index(island)] / 3
        return _LOOK * self._values.unit * share

    def _swap(self, island: int, picked: tuple[int, ...]) -> float:
        """It gains by bringing a better card within reach. Unseen tops are alike."""
        state = self._state
        place = 0 if state.actor == NONE or state.turn != self._me else state.actor
        others = picked or [at for at, cards in enumerate(state.islands) if cards and at != island]
        worth, reach = self.next_flip(island, place), self._reach(island)
        return max(
            [(reach - self._reach(at)) * (self.next_flip(at, place) - worth) for at in others]
        )

    # Challenges

    def _rolls(self, steps: tuple[Step, ...], first_aim: int) -> float:
        """What these steps do to the challenge, if each side that is open is picked greedily."""
        challenge = self._state.challenge
        if challenge is None:
            return 0.0
        before = self._outlook(challenge)
        for at, step in enumerate(steps):
            if step.action == effects.CALL_OFF:
                return -before
            sides = sides_of(self._state, self._me, step.whom) if step.is_on_rolls else []
            if step.picks == effects.SIDE and sides:
                sides = [first_aim] if at == 0 and first_aim != NONE else sides
                tried = [_changed(challenge, step, [side]) for side in sides]
                challenge = max(tried, key=self._outlook)
            else:
                challenge = _changed(challenge, step, sides)
        return self._outlook(challenge) - before

    def _outlook(self, challenge: Challenge) -> float:
        """What the challenge is worth to this seat, beside its being called off."""
        if_won, if_lost = self._stakes(challenge)
        lead, die = challenge.total(ATTACKER) - challenge.total(DEFENDER), self._state.numbers.die
        if challenge.dice[ATTACKER] == challenge.dice[DEFENDER] == UNROLLED:
            odds = challenge_odds(lead, 0, die)
        elif UNROLLED in challenge.dice:
            faces = die + lead if challenge.dice[ATTACKER] == UNROLLED else lead - 1
            odds = max(0.0, min(1.0, faces / die))
        else:
            odds = float(lead > 0)
        added = challenge.boons[ATTACKER] - challenge.boons[DEFENDER]
        leaning = _LEANING * max(-1.0, min(1.0, added / 100)) * (1 if if_won > if_lost else -1)
        return odds * if_won + (1 - odds) * if_lost + leaning

    def _stakes(self, challenge: Challenge) -> tuple[float, float]:
        """This seat's gain if the attacker wins, and if it loses."""
        state, victim, side = self._state, challenge.seat, own_side(self._state, self._me)
        hand = state.hands[victim]
        carry = float(state.points([state.carried[victim][challenge.place]]))
        weight = 1.0 if side == DEFENDER else -self._harm(victim)
        if state.attacking_seat() is None:
            taken = self.hand_mean(victim) * min(len(hand), state.numbers.yikes_takes)
            hoard = state.points(list(state.lair_at_hand()[1:])) * self.in_hand
            prize = challenge.skills[ATTACKER] + hoard
            return -weight * (taken * self.in_hand if hand else carry), weight * prize
        if state.numbers.plunder:
            loss, loot = state.worth(victim) * self.in_hand + carry, state.worth(victim) + carry
        else:
            loot = (carry if challenge.for_carry else self.hand_mean(victim)) * self.in_hand
            loss = carry if challenge.for_carry else loot
        return (1.0 if side == ATTACKER else -self._harm(state.turn)) * loot - weight * loss, 0.0


def _changed(challenge: Challenge, step: Step, sides: list[int]) -> Challenge:
    after = challenge.copy()
    for side in sides:
        if step.action == effects.REROLL:
            after.dice[side] = UNROLLED
        else:
            after.boons[side] += step.change
    return after
