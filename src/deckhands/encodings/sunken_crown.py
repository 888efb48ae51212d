"""The encoding of The Sunken Crown: its moves and views as numbers.

An action names a card by its slot in the hand or the centre, and the observation says what lies in
each slot. So neither depends on the pack's list of cards.
"""

from collections.abc import Iterator, Sequence
from itertools import product, zip_longest
from typing import Any, Final, cast

import numpy as np

from deckhands.core.match import Match
from deckhands.core.moves import NOTHING, Move
from deckhands.core.rng import Rng
from deckhands.encodings.encoding import Action, Encoding, Features, each, one_hots
from deckhands.games.effect_grammar import MOST_OPTIONS
from deckhands.games.sunken_crown import cards, effects, phases
from deckhands.games.sunken_crown import moves as verbs
from deckhands.games.sunken_crown.cards import KINDS, NO_CARD, Card, CrownPack
from deckhands.games.sunken_crown.challenge import SIDES
from deckhands.games.sunken_crown.events import TopsSwapped
from deckhands.games.sunken_crown.moves import NONE, CrownMove
from deckhands.games.sunken_crown.rules import CrownState
from deckhands.games.sunken_crown.sampling import sample
from deckhands.games.sunken_crown.view import CrownView, Platoon, Resolving

_FEWEST_SLOTS: Final = 24
_PLAIN: Final = {
    verbs.FLIPS: "flip",
    verbs.STOPS: "stop",
    verbs.DECLINES: "decline",
    verbs.PASSES: "pass",
    verbs.ENDS: "end the turn",
}
_PHASES: Final = tuple(phases.NAMES[phase] for phase in phases.OF_SEATS)
_IS_PHASE: Final = one_hots(_PHASES)
_IN_ISLANDS: Final = ("crew", "carry", "boon", "yikes", "sunset")
CARD: Final = (*_IN_ISLANDS, "value", "draw", "skill", "amount", *effects.BASIC_PHRASES.values())
_FIGURES: Final = slice(len(_IN_ISLANDS), len(_IN_ISLANDS) + 3)
_MEMBER: Final = ("exists", "spent", "draw", "skill", *each("carry", CARD[_FIGURES]))
_LAIR: Final = ("exists", "skill", "hoard cards", "hoard value")
_CHALLENGE: Final = ("by a yikes", "for a carry card", "attacker die", "defender die", "lead")
# For a pack with more than basic boons.
POWER: Final = (*effects.TRIGGERS.values(), "options", *effects.ACTION_NAMES.values())
_STEP: Final = ("options", *effects.ACTION_NAMES.values(), "amount", "times left", "on rivals")
# Divisors that scale features to about 1: FEW for cards and dice, MANY for points and piles.
FEW: Final = 8.0
MANY: Final = 40.0


class CrownEncoding(Encoding):
    pack: CrownPack

    def __init__(self, pack: CrownPack, players: int) -> None:
        super().__init__(pack, players)
        kinds = [card.kind for card in pack.cards]
        loot = kinds.count(cards.CARRY) + kinds.count(cards.BOON)
        self._slots = max(_FEWEST_SLOTS, loot, kinds.count(cards.CREW))
        self._places = range(pack.numbers.platoon)
        self._is_place = one_hots(self._places)
        self._rows = np.array([*map(card_features, pack.cards), [0] * len(CARD)], np.float32)
        self._is_wide = any(one.effect.options and not _is_basic(one) for one in pack.cards)
        self._powers = np.array([*map(power_features, pack.cards), [0] * len(POWER)], np.float32)
        ids = [*(card.id for card in pack.cards), None]
        self._row_of = {card: row for row, card in enumerate(ids)}
        self._figures = {
            card: self._rows[row, _FIGURES].tolist() for card, row in self._row_of.items()
        }

    def most_outcomes(self) -> int:
        return max(len(self.pack.cards), self.pack.numbers.die)

    def redraw(self, match: Match, seat: int, rng: Rng) -> dict[int, Move]:
        now = cast(CrownState, match.state)
        hidden = [top != NO_CARD and seat not in now.lookers[at] for at, top in enumerate(now.tops)]
        if not any(hidden):
            return {}
        past, fixed_at = CrownState(self.pack, match.seats), [NONE] * len(now.tops)
        for place, move in enumerate(cast(list[CrownMove], match.moves)):
            if past.phase == phases.LOOK:
                fixed_at[past.unfixed_island()] = place
            past.log = []
            past.advance(move)
            for one, other in (e.event.islands for e in past.log if type(e.event) is TopsSwapped):
                fixed_at[one], fixed_at[other] = fixed_at[other], fixed_at[one]
        tops = sample(self.pack, now.view(seat), rng).tops
        return {place: now.book.cards[tops[at]] for at, place in enumerate(fixed_at) if hidden[at]}

    # Actions

    def _actions(self) -> Iterator[Action]:
        yield from ((words,) for words in (NOTHING.text, *_PLAIN.values()))
        places, rivals = self._places, range(1, self.players)
        replacing: list[Action] = [(), *(("replacing member", place) for place in places)]
        yield from (("hire the recruit", *whom) for whom in replacing)
        for member in places:
            islands = range(self.pack.numbers.islands)
            yield from (("member", member, "explores island", island) for island in islands)
            for rival in rivals:
                yield "member", member, "robs seat", rival
                yield from (("member", member, "robs seat", rival, "member", at) for at in places)
        for slot in range(self._slots):
            yield from ((verb, slot) for verb in ("pay hand", "stow hand", "play hand"))
            yield from (("play hand", slot, "on", side) for side in SIDES)
            yield from (("play hand", slot, "on seat", rival) for rival in rivals)
            for member in places:
                yield "member", member, "stows hand", slot
                yield "equip member", member, "with hand", slot
                yield "play hand", slot, "on member", member
                yield from (("member", member, "hires centre", slot, *whom) for whom in replacing)
            yield from (("play hand", slot, "on hand", other) for other in range(slot + 1))
            yield from (("play hand", other, "on hand", slot) for other in range(slot))
        if self._is_wide:  # last, so that every other action keeps its number
            yield from self._effect_actions()

    def _effect_actions(self) -> Iterator[Action]:
        places, rivals = self._places, range(1, self.players)
        new: list[Action] = [("on island", at) for at in range(self.pack.numbers.islands)]
        new += [("on seat", rival, "member", at) for rival in rivals for at in places]
        aims: list[Action] = [*new, *(("on", side) for side in SIDES)]
        aims += [*(("on seat", rival) for rival in rivals), *(("on member", at) for at in places)]
        aims += [("on hand", slot) for slot in range(self._slots)]
        yield from (("choose option", option) for option in range(MOST_OPTIONS))
        yield from (("choose", *aim) for aim in aims)
        yield from (("play hand", slot, *aim) for slot in range(self._slots) for aim in new)
        for place, user in product(places, ("use member", "use carry")):
            yield from ((user, place, *aim) for aim in [(), *aims])

    def _named(self, view: CrownView, moves: Sequence[CrownMove]) -> Iterator[Action]:
        assert view.seat is not None
        hand, centre = self._slots_of(view.platoons[view.seat].hand), self._slots_of(view.centre)
        for move in moves:
            if move is NOTHING:
                yield (NOTHING.text,)
            elif move.actor != NONE:
                yield "member", move.actor, *self._members_action(move, hand, centre)
            elif move.verb == verbs.USES:
                yield *self._user(view, move), *self._aim(move, hand)
            else:
                yield self._seats_action(move, hand)

    def _slots_of(self, pile: Sequence[str]) -> dict[int, int]:
        """Copies of a card share a slot."""
        return {self.pack.index[card]: slot for slot, card in enumerate(dict.fromkeys(pile))}

    def _members_action(
        self, move: CrownMove, hand: dict[int, int], centre: dict[int, int]
    ) -> Action:
        if move.verb == verbs.EXPLORES:
            return "explores island", move.island
        if move.verb == verbs.STOWS:
            return "stows hand", hand[move.card]
        if move.verb == verbs.HIRES:
            return "hires centre", centre[move.card], *_place("replacing member", move)
        return "robs seat", (move.rival - move.seat) % self.players, *_place("member", move)

    def _seats_action(self, move: CrownMove, hand: dict[int, int]) -> Action:
        if move.verb in _PLAIN:
            return (_PLAIN[move.verb],)
        if move.verb == verbs.HIRES:
            return "hire the recruit", *_place("replacing member", move)
        if move.picks == effects.OPTION:
            return "choose option", move.aim
        if move.verb == verbs.CHOOSES:
            return "choose", *self._aim(move, hand)
        slot = hand[move.card]
        if move.verb == verbs.EQUIPS:
            return "equip member", move.place, "with hand", slot
        if move.verb == verbs.PLAYS:
            return "play hand", slot, *self._aim(move, hand)
        return {verbs.PAYS: "pay hand", verbs.STOWS: "stow hand"}[move.verb], slot

    def _user(self, view: CrownView, move: CrownMove) -> Action:
        """The first member who has or carries the card with the power."""
        members, card = view.platoons[move.seat].members, self.pack.cards[move.card].id
        cards = [one for member in members for one in (member.card, member.carry)]
        place, is_carried = divmod(cards.index(card), 2)
        return "use carry" if is_carried else "use member", place

    def _aim(self, move: CrownMove, hand: dict[int, int]) -> Action:
        picks, aim = move.picks, move.aim
        if picks == effects.MEMBER:
            rival = (effects.seat_of(aim) - move.seat) % self.players
            whose: Action = ("on seat", rival, "member") if rival else ("on member",)
            return *whose, effects.place_of(aim)
        if picks == effects.CARD:
            return "on hand", hand[aim]
        if picks == effects.SEAT:
            return "on seat", (aim - move.seat) % self.players
        if picks == effects.SIDE:
            return "on", SIDES[aim]
        return ("on island", aim) if picks == effects.ISLAND else ()

    # Observations

    def _features(self) -> Iterator[str]:
        yield from each("phase", _PHASES) + each("acting member", self._places)
        yield from ("sunsets to come", "tide", "left", "due", "newcomers", "cards in the islands")
        yield from ("die", "yikes takes", "yikes bonus", *each("challenge", _CHALLENGE))
        islands = each("island", range(self.pack.numbers.islands))
        for island in islands:
            yield from each(island, ["cards", "explored", "top fixed"])
        seats = each("seat", range(self.players))
        for seat in seats:
            yield from each(seat, ["active", "waited on", "defends", "score", "stowed", "bonus"])
            for member in each(f"{seat} member", self._places):
                yield from each(member, _MEMBER)
        for card in ("recruit", *(f"{island} top" for island in islands), "unseen mean"):
            yield from each(card, CARD)
        for seat in seats:
            yield from each(f"{seat} hand sum", CARD)
        for slot, pile in product(range(self._slots), ("hand", "centre")):
            yield from each(f"{pile} {slot}", ["copies", *CARD])
        if self.pack.numbers.lairs:  # last, so that every other feature keeps its number
            for island in islands:
                yield from each(f"{island} lair", _LAIR)
        if self._is_wide:
            yield from ("extra flips", *each("resolving", POWER), *each("step", _STEP))
            yield from (f"{island} picked" for island in islands)
            yield from each("recruit", POWER)
            for seat in seats:
                yield from each(f"{seat} hand sum effect", POWER)
                for member in each(f"{seat} member", self._places):
                    yield from each(member, ["spent next turn", "power used", *POWER])
            for slot, pile in product(range(self._slots), ("hand", "centre")):
                yield from each(f"{pile} {slot} effect", POWER)

    def _observe(self, view: CrownView) -> Features:
        assert view.seat is not None
        seats = *range(view.seat, self.players), *range(view.seat)
        values = self._middle(view)
        defender = None if view.challenge is None else view.challenge.defending_seat
        for seat in seats:
            values += seat == view.turn, seat in view.waiting, seat == defender
            values += self._platoon(view.platoons[seat])
        piles = self._piles(view, seats) @ self._rows
        parts = [
            np.array(values, np.float32),
            piles.ravel(),
            self._in_slots(view, view.seat).ravel(),
        ]
        if self.pack.numbers.lairs:
            parts += [np.array(self._lair(island.lair), np.float32) for island in view.islands]
        if self._is_wide:
            parts.append(np.array(self._effects(view, seats), np.float32))
        return np.concatenate(parts)

    def _effects(self, view: CrownView, seats: Sequence[int]) -> list[float]:
        now, picked = view.resolving, () if view.resolving is None else view.resolving.islands
        values = [view.extra / FEW, *self._power(now.card if now else None), *self._step(now)]
        values += [at in picked for at in range(len(view.islands))]
        values += self._power(view.recruit)
        for seat in seats:
            platoon = view.platoons[seat]
            values += self._power(*platoon.hand)
            for place, member in zip_longest(self._places, platoon.members):
                cards = () if member is None else (member.card, member.carry)
                is_used = any((seat, card) in view.used for card in cards)
                values += (seat, place) in view.tired, is_used, *self._power(*cards)
        piles = (dict.fromkeys(pile) for pile in (view.platoons[seats[0]].hand, view.centre))
        for _, in_hand, in_centre in zip_longest(range(self._slots), *piles):
            values += *self._power(in_hand), *self._power(in_centre)
        return values

    def _power(self, *cards: str | None) -> list[float]:
        return list(self._powers[[self._row_of[card] for card in cards]].sum(0))

    def _step(self, now: Resolving | None) -> list[float]:
        if now is None or now.option is None:
            return [now is not None] + [0] * (len(_STEP) - 1)
        step = self.pack[now.card].effect.options[now.option].steps[now.step]
        is_action = (step.action == action for action in effects.ACTION_NAMES)
        left = (step.times - now.done) / FEW
        return [0, *is_action, step.amount / FEW, left, step.whom == effects.RIVAL]

    def _lair(self, lair: Sequence[str]) -> list[float]:
        if not lair:
            return [0] * len(_LAIR)
        yikes, *hoard = (self.pack[card] for card in lair)
        return [1, yikes.skill / FEW, len(hoard) / FEW, sum(one.value for one in hoard) / MANY]

    def _middle(self, view: CrownView) -> list[Any]:
        numbers, challenge = self.pack.numbers, view.challenge
        values: list[Any] = [*_IS_PHASE.get(view.phase, _IS_PHASE[None])]
        values += self._is_place[view.actor]
        values += view.last_sunset - view.sunsets, view.tide, view.left / FEW, view.due / FEW
        values += len(view.newcomers) / FEW, sum(view.unseen.values()) / MANY
        values += numbers.die / FEW, numbers.yikes_takes / FEW, numbers.yikes_bonus / FEW
        if challenge is None:
            values += [0] * len(_CHALLENGE)
        else:
            attacker, defender = challenge.attacker, challenge.defender
            values += challenge.attacking_seat is None, challenge.for_carry, attacker.die / FEW
            values += defender.die / FEW, (attacker.total - defender.total) / FEW
        for number, island in enumerate(view.islands):
            values += island.cards / MANY, number == view.island, island.fixed
        return values

    def _platoon(self, platoon: Platoon) -> list[Any]:
        values: list[Any] = [platoon.score / MANY, platoon.stowed / MANY, platoon.bonus / FEW]
        for member in platoon.members:
            values += 1, member.spent, member.draw / FEW, member.skill / FEW
            values += self._figures[member.carry]
        return values + [0] * (len(_MEMBER) * (len(self._places) - len(platoon.members)))

    def _piles(self, view: CrownView, seats: Sequence[int]) -> Features:
        """How much of each card is in each pile that is described as a sum of its cards."""
        singles = [view.recruit, *[island.top for island in view.islands]]
        piles, row_of = (
            np.zeros((len(singles) + 1 + len(seats), len(self._rows)), np.float32),
            self._row_of,
        )
        for pile, card in enumerate(singles):
            if card is not None:
                piles[pile, row_of[card]] = 1
        unseen, cards_left = view.unseen, sum(view.unseen.values())
        piles[len(singles)] = [unseen.get(card or "", 0) for card in row_of]
        piles[len(singles)] /= cards_left or 1
        for pile, seat in enumerate(seats, len(singles) + 1):
            for card in view.platoons[seat].hand:
                piles[pile, row_of[card]] += 1
        return piles

    def _in_slots(self, view: CrownView, seat: int) -> Features:
        slots = np.zeros((self._slots, 2, 1 + len(CARD)), np.float32)
        for side, pile in enumerate((view.platoons[seat].hand, view.centre)):
            for slot, card in enumerate(dict.fromkeys(pile)):
                slots[slot, side, 0] = pile.count(card)
                slots[slot, side, 1:] = self._rows[self._row_of[card]]
        return slots


def _is_basic(card: Card) -> bool:
    return card.effect.basic != effects.NOT_BASIC


def card_features(card: Card) -> list[float]:
    amount = card.effect.basic_addition
    return [
        *(KINDS[card.kind] == kind for kind in _IN_ISLANDS),
        *(figure / FEW for figure in (card.value, card.draw, card.skill, amount)),
        *(card.effect.basic == action for action in effects.BASIC_PHRASES),
    ]


def power_features(card: Card) -> list[float]:
    """Its trigger, and for each kind of step the total of its numbers."""
    effect, amounts = card.effect, dict.fromkeys(effects.ACTION_NAMES, 0.0)
    for option in effect.options:
        for step in option.steps:
            amounts[step.action] += step.amount / FEW
    triggers = (effect.trigger == trigger for trigger in effects.TRIGGERS)
    return [*triggers, len(effect.options) / MOST_OPTIONS, *amounts.values()]


def _place(words: str, move: CrownMove) -> Action:
    return () if move.place == NONE else (words, move.place)
