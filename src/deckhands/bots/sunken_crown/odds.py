"""Exact odds for the flips, the dice and the last sunset."""

from functools import lru_cache
from math import exp, lgamma

from deckhands.bots.float_sums import dot, total
from deckhands.games.sunken_crown import effects
from deckhands.games.sunken_crown.cards import BOON, CARRY, CREW, NO_CARD, SUNSET, YIKES, CrownPack
from deckhands.games.sunken_crown.challenge import attack_odds
from deckhands.games.sunken_crown.effects import Effect, Step
from deckhands.games.sunken_crown.position import Position

_NO_SKILL = effects.FLIP, effects.BY_HAND, effects.NOTHING

challenge_odds = lru_cache(maxsize=4096)(attack_odds)


@lru_cache(maxsize=65_536)
def last_sunset_within(flips: int, cards: int, sunsets: int, needed: int) -> float:
    """The chance that so many flips, from cards with so many sunsets, turn up those needed."""
    flips = min(flips, cards)
    fewer = range(max(0, flips - (cards - sunsets)), min(needed, flips + 1))
    ways = [_log_ways(sunsets, k) + _log_ways(cards - sunsets, flips - k) for k in fewer]
    return max(0.0, 1 - total([exp(way - _log_ways(cards, flips)) for way in ways]))


def _log_ways(among: int, chosen: int) -> float:
    return lgamma(among + 1) - lgamma(chosen + 1) - lgamma(among - chosen + 1)


class CardValues:
    """A pack's numbers in lists by card. An extra 0 at the end is what `NO_CARD` (-1) indexes."""

    def __init__(self, pack: CrownPack) -> None:
        cards = pack.cards
        loot = [card for card in cards if card.kind in (CARRY, BOON)]
        copies = sum(card.copies for card in loot)
        self.unit = max(1.0, sum(card.value * card.copies for card in loot) / max(1, copies))
        self.points = [card.points / self.unit for card in cards] + [0.0]
        self.value = [card.value / self.unit for card in cards] + [0.0]
        self.is_boon = [card.kind == BOON for card in cards] + [False]
        self.loot = [card.points / self.unit * (card.kind != YIKES) for card in cards]
        # A power counts as some more Draw or Skill.
        self.draw = [card.draw + _draw_of(card.effect) for card in cards] + [0]
        self.skill = [card.skill + _skill_of(card.effect) for card in cards] + [0]
        self.by_kind = {
            kind: [at for at, card in enumerate(cards) if card.kind == kind]
            for kind in (CREW, YIKES, SUNSET)
        }
        self.sunsets = sum(cards[at].copies for at in self.by_kind[SUNSET])
        self.yikes_skills = [cards[at].skill for at in self.by_kind[YIKES]]

    def best_first(self, cards: list[int]) -> list[float]:
        """The cards' values, highest first."""
        values = [self.value[card] for card in cards]
        values.sort(reverse=True)
        return values


def _draw_of(power: Effect) -> int:
    options = power.options if power.trigger in (effects.EXPLORES, effects.ONCE_A_TURN) else ()
    steps = [step for option in options for step in option.steps]
    return max([min(step.amount, 10) for step in steps if step.action == effects.FLIP] or [0])


def _skill_of(power: Effect) -> int:
    if power.trigger == effects.NO_TRIGGER:
        return 0
    edge = power.edge(False) if power.trigger in (effects.ROBS, effects.DEFENDS) else 0
    good = max([sum([_good_of(step, edge) for step in option.steps]) for option in power.options])
    if power.trigger == effects.ONCE_A_TURN:  # which need not be used
        return 2 * max(0, min(3, good))
    return (edge + 1) // 2 + max(-4, min(3, good)) * (
        2 if power.trigger == effects.TURN_BEGINS else 1
    )


def _good_of(step: Step, edge: int) -> int:
    """Flips count as Draw, and a sure change of a roll is in the `edge`."""
    if step.action == effects.DISCARD and step.whom == effects.OWN:
        return -step.amount
    return int(step.action not in _NO_SKILL and not (edge and step.change))


card_values = lru_cache(maxsize=64)(CardValues)


class Unseen:
    """The cards in the islands, as one seat can count them."""

    def __init__(self, state: Position, seat: int, card_values: CardValues) -> None:
        self.blind = counts = state.unfixed
        self.seen_sunsets = 0
        if any(state.lookers):
            self.blind = counts = counts.copy()
            for top, lookers in zip(state.tops, state.lookers, strict=True):
                if top != NO_CARD and seat not in lookers:
                    counts[top] += 1
                elif top != NO_CARD:
                    self.seen_sunsets += state.cards[top].kind == SUNSET
        self.count = sum(counts)
        self.each = 1 / max(1, self.count)
        self.sunsets = sum(counts[card] for card in card_values.by_kind[SUNSET])
        self.crew = sum(counts[card] for card in card_values.by_kind[CREW]) * self.each
        self.yikes_counts = [counts[card] for card in card_values.by_kind[YIKES]]
        self.yikes = sum(self.yikes_counts) * self.each
        self.loot = dot(counts, card_values.loot) * self.each
        self._skills, self._die = card_values.yikes_skills, state.numbers.die

    def flips(self, draw: int) -> float:
        """How many cards an explore can expect, since a yikes or a sunset ends it."""
        stops = self.yikes + self.sunsets * self.each
        return (1 - max(0.0, 1 - stops) ** draw) / stops if stops else float(draw)

    def against_yikes(self, skill: int) -> tuple[float, float]:
        """For the next flip: the chance of being mauled, and the yikes points to expect."""
        losses, prizes = _against(self._die, skill, *self._skills)
        counts = self.yikes_counts
        return dot(counts, losses) * self.each, dot(counts, prizes) * self.each


@lru_cache(maxsize=1024)
def _against(die: int, skill: int, *yikes: int) -> tuple[list[float], list[float]]:
    losses = [challenge_odds(one, skill, die) for one in yikes]
    return losses, [one * (1 - loss) for one, loss in zip(yikes, losses, strict=True)]
