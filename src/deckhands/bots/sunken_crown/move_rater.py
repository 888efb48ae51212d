"""The moves of The Sunken Crown that are worth weighing, each as numbers.

Values are in units of the pack's average loot.
"""

from collections.abc import Iterator, Sequence
from typing import Final

from deckhands.bots.features import MoveFeatures, move_features
from deckhands.bots.float_sums import total, total_at
from deckhands.bots.sunken_crown.appraisal import Appraisal
from deckhands.bots.sunken_crown.odds import CardValues, Unseen, challenge_odds
from deckhands.bots.sunken_crown.position_features import has_looked, scores_of, stakes_of
from deckhands.core.moves import Move
from deckhands.games.sunken_crown import effects, moves, phases
from deckhands.games.sunken_crown.aims import is_bystander
from deckhands.games.sunken_crown.cards import CREW, NO_CARD, SUNSET, YIKES
from deckhands.games.sunken_crown.challenge import ATTACKER, DEFENDER, attacker_wins
from deckhands.games.sunken_crown.moves import NONE, CrownMove
from deckhands.games.sunken_crown.position import Position
from deckhands.games.sunken_crown.rules import CrownState

# Each kind of move has its own rows in the weights, in this order: a verb, or a special case.
KINDS: Final[tuple[int | str, ...]] = (
    *("wait", "lair", moves.EXPLORES, moves.FLIPS, moves.STOPS, moves.HIRES, moves.DECLINES),
    *(moves.PAYS, moves.ROBS, moves.STOWS, moves.EQUIPS, "plunder", moves.PASSES, moves.ENDS),
    *effects.BASIC_PHRASES.values(),
    *("stop to stow", "other effect"),
)
WAIT: Final = KINDS.index("wait")
_LAIR: Final = KINDS.index("lair")
_PLUNDER: Final = KINDS.index("plunder")
_STOP_TO_STOW: Final = KINDS.index("stop to stow")
_OTHER_EFFECT: Final = KINDS.index("other effect")
_KIND_OF_VERB: Final = {verb: at for at, verb in enumerate(KINDS) if isinstance(verb, int)}
_KIND_OF_BOON: Final = {boon: KINDS.index(words) for boon, words in effects.BASIC_PHRASES.items()}

_TRIFLE: Final = 0.02


class MoveRater:
    """Builds the features of each move in one decision."""

    def __init__(self, state: CrownState, me: int, card_values: CardValues) -> None:
        self._state, self._me, self._card_values = state, me, card_values
        self._die = state.numbers.die / 2
        self._scores: list[float] = []
        self._unseen: Unseen | None = None
        self._largest = 0  # the cards on the largest island that is listed, and has no lair
        self._blind: set[int] = set()  # the members whose blind explore has been listed

    def options(self, listed: Sequence[Move]) -> Iterator[MoveFeatures]:
        best = self._worth_stowing()
        self._largest = _largest_open_island(self._state, listed)
        others = []
        for move in listed:
            if not isinstance(move, CrownMove):
                yield move_features(move, WAIT)
            elif move.verb == moves.EXPLORES and self._state.lairs[move.island]:
                yield self._enter_lair(move)
            elif move.verb in (moves.EXPLORES, moves.FLIPS):
                yield from self._explore(move)
            elif move.verb == moves.STOWS:
                if move.card in best:
                    yield self._stow(move)
            elif move.verb != moves.PLAYS and move.verb != moves.USES:
                yield self._always_listed(move)
            elif self._state.cards[move.card].effect.basic == effects.NOT_BASIC:
                others.append(move)
            else:
                yield from self._boon(move, best)
        if others:
            yield from self._other_effects(others)

    def _always_listed(self, move: CrownMove) -> MoveFeatures:
        if move.verb == moves.ROBS:
            return self._plunder(move) if self._state.numbers.plunder else self._rob(move)
        if move.verb == moves.EQUIPS:
            return self._equip(move)
        if move.verb == moves.HIRES:
            return self._hire(move)
        if move.verb == moves.PAYS:
            return self._pay(move)
        if move.verb == moves.STOPS and self._state.stows_on_stop:
            return self._stop_to_stow(move)
        return move_features(move, _KIND_OF_VERB[move.verb])

    def _other_effects(self, plays: list[CrownMove]) -> Iterator[MoveFeatures]:
        """Each card's best play by its appraisal, if that does any good."""
        state, unit, appraisal = (
            self._state,
            self._card_values.unit,
            Appraisal(self._state, self._me),
        )
        best: dict[int, tuple[float, CrownMove]] = {}
        for move in plays:
            gain = appraisal.gain(move) / unit
            if gain > (best[move.card][0] if move.card in best else _TRIFLE):
                best[move.card] = gain, move
        for gain, move in best.values():
            is_power, cost = move.verb == moves.USES, appraisal.cost(move) / unit
            effect = state.cards[move.card].effect
            is_aside = is_bystander(state, self._me)
            yield move_features(
                *(move, _OTHER_EFFECT, self._card_values.value[move.card] * (not is_power), gain),
                *(max(-1.0, min(1.0, 2 * (gain - cost))), is_power, effect.is_for_challenges),
                *(is_aside, effects.READY in effect.actions, effects.STOW in effect.actions),
                *(effects.FLIP in effect.actions, effects.LOOK in effect.actions),
                effects.TIRE in effect.actions,
            )

    def _worth_stowing(self) -> set[int]:
        """The best boon, and the best two other cards."""
        card_values = self._card_values
        ranked = sorted(set(self._state.hands[self._me]), key=card_values.value.__getitem__)
        boons = [card for card in ranked if card_values.is_boon[card]]
        return {*boons[-1:], *[card for card in ranked if card not in boons][-2:]}

    def _standing(self, seat: int) -> tuple[float, float]:
        """How far that seat is ahead of this one, and whether it is the best of the rivals."""
        scores = self._scores = self._scores or scores_of(self._state, self._card_values)[0]
        best = max([scores[rival] for rival in self._state.rivals[self._me]])
        return (scores[seat] - scores[self._me]) / 4, scores[seat] >= best

    def _member(self, place: int) -> tuple[float, float]:
        state, me = self._state, self._me
        return min(state.draw(me, place), 10) / 4, state.skill(me, place) / self._die

    def _explore(self, move: CrownMove) -> Iterator[MoveFeatures]:
        state, me, card_values = self._state, self._me, self._card_values
        is_first = move.verb == moves.EXPLORES
        place, island = (move.actor, move.island) if is_first else (state.actor, state.island)
        is_seen = me in state.lookers[island]
        # Unseen islands are alike, so the largest stands for them all.
        is_smaller = is_first and state.islands[island] < self._largest
        if not is_seen and (place in self._blind or (is_smaller and not has_looked(state, me))):
            return
        unseen = self._unseen = self._unseen or Unseen(state, me, card_values)
        skill = state.defence(me, place)
        is_last_day = state.sunsets + 1 == state.numbers.sunsets
        draw = min(self._flips_of(place) if is_first else state.left, state.islands[island])
        if is_seen:
            top = state.cards[state.tops[island]]
            mauled = (
                challenge_odds(top.skill, skill, state.numbers.die) if top.kind == YIKES else 0.0
            )
            prize = (1 - mauled) * top.skill * (top.kind == YIKES)
            loot = card_values.loot[state.tops[island]]
            crew, sunset = float(top.kind == CREW), float(top.kind == SUNSET)
        else:
            self._blind.add(place)
            mauled, prize = unseen.against_yikes(skill)
            loot, crew, sunset = unseen.loot, unseen.crew, unseen.sunsets * unseen.each
        at_risk = self._at_risk(place)
        ends = sunset * is_last_day
        is_ahead = bool(ends and self._standing(me)[1])
        yield move_features(
            *(
                move,
                _KIND_OF_VERB[move.verb],
                *self._member(place),
                unseen.flips(draw) / 2,
                is_seen,
            ),
            *(loot, crew, sunset, mauled * 2, mauled * at_risk * 2, prize / card_values.unit * 2),
            *(ends**0.5 * 2 * is_ahead, ends**0.5 * 2 * (not is_ahead)),
        )

    def _flips_of(self, place: int) -> int:
        """A member's Draw, and the flips that its powers add."""
        state, me = self._state, self._me
        powers = state.powers_of(me, place, effects.EXPLORES) if state.pack.has_powers else []
        added = [self._card_values.draw[card] - state.cards[card].draw for card in powers]
        return state.draw(me, place) + sum(added)

    def _at_risk(self, place: int) -> float:
        """What a yikes that beats this member can expect to take."""
        state, hand = self._state, self._state.hands[self._me]
        taken = min(1.0, state.numbers.yikes_takes / len(hand)) if hand else 1.0
        return taken * total_at(self._card_values.value, hand or [state.carried[self._me][place]])

    def _enter_lair(self, move: CrownMove) -> MoveFeatures:
        state, card_values = self._state, self._card_values
        lair, skill = state.lairs[move.island], state.defence(self._me, move.actor)
        mauled = challenge_odds(state.cards[lair[0]].skill, skill, state.numbers.die)
        hoard, points = total_at(card_values.value, list(lair[1:])), card_values.points[lair[0]]
        return move_features(
            *(move, _LAIR, *self._member(move.actor), hoard / 2, points / 2, (1 - mauled) * hoard),
            *(self._tricks(self._me), self._in_hand() / 3, mauled * 2),
            *(mauled * self._at_risk(move.actor) * 2, (1 - mauled) * points * 2),
        )

    def _stop_to_stow(self, move: CrownMove) -> MoveFeatures:
        state, card_values = self._state, self._card_values
        values = card_values.best_first(state.hands[self._me])
        stows = state.unused_flips
        haul = total(values[:stows])
        unseen = self._unseen = self._unseen or Unseen(state, self._me, card_values)
        mauled = unseen.against_yikes(state.defence(self._me, state.actor))[0]
        return move_features(
            *(move, _STOP_TO_STOW, *self._member(state.actor), haul / 2),
            *((total(values) - haul) / 2, max(-3, min(3, stows - len(values))) / 2),
            *(values[min(stows, len(values)) - 1], mauled * self._at_risk(state.actor) * 4),
            *(stows == len(values), stows > len(values), self._tricks(self._me)),
        )

    def _in_hand(self) -> float:
        return total_at(self._card_values.value, self._state.hands[self._me])

    def _tricks(self, seat: int) -> float:
        state = self._state
        return min(3, sum([state.cards[card].is_challenge_boon for card in state.hands[seat]]))

    def _stow(self, move: CrownMove) -> MoveFeatures:
        state, card_values, card = self._state, self._card_values, self._state.cards[move.card]
        is_first = move.actor != NONE
        place = move.actor if is_first else state.actor
        values = card_values.best_first(state.hands[self._me])
        haul = total(values[: state.draw(self._me, place) if is_first else state.left])
        return move_features(
            *(
                move,
                _KIND_OF_VERB[moves.STOWS],
                is_first,
                *self._member(place),
                haul / 2,
                card_values.value[move.card],
            ),
            *(card_values.value[move.card] - values[0], card_values.is_boon[move.card]),
            *(card.is_challenge_boon, effects.READY in card.effect.actions),
            *(card.draw / 2, card.skill / self._die, (total(values) - haul) / 2),
        )

    def _rob(self, move: CrownMove) -> MoveFeatures:
        state, card_values, rival = self._state, self._card_values, move.rival
        attack, defence = state.robbery(move.actor, rival, move.place)
        odds = challenge_odds(attack, defence, state.numbers.die)
        hand, for_carry = state.hands[rival], move.place != NONE
        if for_carry:
            prize = card_values.value[state.carried[rival][move.place]]
        else:
            prize = total_at(card_values.value, hand) / len(hand)
        ahead, leads = self._standing(rival)
        return move_features(
            *(
                move,
                _KIND_OF_VERB[moves.ROBS],
                *self._member(move.actor),
                odds * 2,
                prize,
                odds * prize * 2,
            ),
            *(for_carry, for_carry * odds * prize * 2, self._tricks(rival), ahead, leads),
            *(leads * odds * prize * 2, min(len(hand), 12) / 4),
        )

    def _plunder(self, move: CrownMove) -> MoveFeatures:
        state, value, rival = self._state, self._card_values.value, move.rival
        attack, defence = state.robbery(move.actor, rival, move.place)
        odds = challenge_odds(attack, defence, state.numbers.die)
        carried = value[state.carried[rival][move.place]]
        prize = total_at(value, state.hands[rival], carried)
        ahead, leads = self._standing(rival)
        return move_features(
            *(move, _PLUNDER, *self._member(move.actor), odds * 2, prize / 2, odds * prize * 2),
            *(carried, odds * carried * 2, self._tricks(rival), ahead, leads),
            *(leads * odds * prize * 2, self._tricks(self._me)),
        )

    def _equip(self, move: CrownMove) -> MoveFeatures:
        state, card_values, me = self._state, self._card_values, self._me
        held = state.carried[me][move.place]
        draw = card_values.draw[move.card] - card_values.draw[held]
        skill = card_values.skill[move.card] - card_values.skill[held]
        return move_features(
            *(move, _KIND_OF_VERB[moves.EQUIPS], *self._member(move.place), held == NO_CARD),
            *(card_values.value[move.card] - card_values.value[held], card_values.value[move.card]),
            *(draw / 2, skill / self._die, move.place in state.spent),
        )

    def _hire(self, move: CrownMove) -> MoveFeatures:
        state, card_values, me = self._state, self._card_values, self._me
        replaces = move.place != NONE
        new_draw = min(card_values.draw[move.card], 10) / 4
        new_skill = card_values.skill[move.card] / self._die
        draw, skill = self._member(move.place) if replaces else (0.0, 0.0)
        values = card_values.best_first(state.hands[me])[::-1]
        cost, paid = card_values.value[move.card], 0.0
        for value in values:
            paid += value * (paid < cost)
        paid = min([paid, *[value for value in values if value >= cost][:1]])
        return move_features(
            *(move, _KIND_OF_VERB[moves.HIRES], move.actor != NONE, replaces, paid),
            *(new_draw, new_skill, new_draw - draw, new_skill - skill),
            card_values.value[state.carried[me][move.place]] if replaces else 0.0,
            replaces and move.place not in state.spent and move.place != move.actor,
            *(self._member(move.actor) if move.actor != NONE else ()),
        )

    def _pay(self, move: CrownMove) -> MoveFeatures:
        state, card_values, card = self._state, self._card_values, self._state.cards[move.card]
        others = [state.cards[other].value for other in state.hands[self._me]]
        others.remove(card.value)
        due = state.due - card.value
        over = min([other - due for other in (0, *others) if other >= due], default=1)
        return move_features(
            *(
                move,
                _KIND_OF_VERB[moves.PAYS],
                card_values.value[move.card],
                due <= 0,
                over / card_values.unit * 2,
            ),
            *(card_values.is_boon[move.card], card.is_challenge_boon),
            *(effects.READY in card.effect.actions, card.draw / 2, card.skill / self._die),
        )

    def _boon(self, move: CrownMove, worth_stowing: set[int]) -> Iterator[MoveFeatures]:
        state, card_values, boon = self._state, self._card_values, self._state.cards[move.card]
        kind, cost = _KIND_OF_BOON[boon.effect.basic], card_values.value[move.card]
        if boon.is_challenge_boon:
            yield from self._challenge_boon(move)
        elif boon.effect.basic == effects.STOW:
            if move.aim in worth_stowing:
                yield move_features(
                    move,
                    kind,
                    cost,
                    card_values.value[move.aim],
                    card_values.is_boon[move.aim],
                )
        elif boon.effect.basic == effects.TAKE:
            hand = state.hands[move.aim]
            prize = total_at(card_values.value, hand) / len(hand)
            yield move_features(move, kind, cost, prize, *self._standing(move.aim))
        elif state.turn == self._me and state.phase == phases.ACT:
            ready = (
                self._member(effects.place_of(move.aim))
                if boon.effect.basic == effects.READY
                else ()
            )
            yield move_features(move, kind, cost, *ready)

    def _challenge_boon(self, move: CrownMove) -> Iterator[MoveFeatures]:
        """Yields the boon only if it may reverse the outcome, and not against this seat."""
        state, me, boon = self._state, self._me, self._state.cards[move.card]
        challenge = state.challenge
        assert challenge is not None
        attack, defence = challenge.total(ATTACKER), challenge.total(DEFENDER)
        losing = DEFENDER if attacker_wins(attack, defence) else ATTACKER
        mine = DEFENDER if me == challenge.seat else ATTACKER if me == state.turn else losing
        needed = attack - defence if losing == DEFENDER else defence - attack + 1
        die, amount = state.numbers.die, boon.effect.basic_addition
        if boon.effect.basic == effects.CALL_OFF:
            turns = 1.0 if losing == DEFENDER or state.attacking_seat() is None else 0.0
        elif boon.effect.basic == effects.ADD:
            adds = [state.cards[card].effect.basic_addition for card in state.hands[me]]
            turns = (move.aim == losing) * (
                1.0 if amount >= needed else 0.4 * (sum(adds) >= needed)
            )
        elif move.aim == losing:
            turns = (die - challenge.dice[losing] - needed + 1) / die
        else:
            turns = (challenge.dice[move.aim] - needed) / die
        if turns > 0 and mine == losing:
            stakes, is_yikes = stakes_of(state, self._card_values), state.attacking_seat() is None
            prize = is_yikes * self._card_values.points[challenge.cards[ATTACKER]]
            harmed = state.turn if losing == DEFENDER else challenge.seat
            yield move_features(
                *(
                    move,
                    _KIND_OF_BOON[boon.effect.basic],
                    self._card_values.value[move.card],
                    turns,
                    turns * stakes,
                ),
                *(turns * prize, is_bystander(state, me), losing, amount / die),
                *self._standing(harmed),
            )


def _largest_open_island(state: Position, listed: Sequence[Move]) -> int:
    largest = 0
    for move in listed:
        if isinstance(move, CrownMove) and move.verb == moves.EXPLORES:
            largest = max(largest, 0 if state.lairs[move.island] else state.islands[move.island])
    return largest
