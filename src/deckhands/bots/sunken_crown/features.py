"""The positions and moves of The Sunken Crown as numbers, for the networks.

Values are in units of the pack's average loot.
"""

from collections.abc import Iterator, Sequence
from math import exp, log, log1p
from operator import mul
from typing import ClassVar, Final

from deckhands.bots.features import MoveFeatures, move_features
from deckhands.bots.float_sums import total, total_at
from deckhands.bots.sunken_crown.appraisal import Appraisal
from deckhands.bots.sunken_crown.endgame import is_in_reach, sure_win, surely_loses
from deckhands.bots.sunken_crown.odds import (
    CardValues,
    Unseen,
    card_values,
    challenge_odds,
    last_sunset_within,
)
from deckhands.core.moves import NOTHING, Move
from deckhands.games.sunken_crown import effects, moves, phases
from deckhands.games.sunken_crown.aims import is_bystander
from deckhands.games.sunken_crown.cards import (
    BOON,
    CARRY,
    CREW,
    NO_CARD,
    SUNSET,
    YIKES,
    Card,
    Numbers,
)
from deckhands.games.sunken_crown.challenge import ATTACKER, DEFENDER, UNROLLED, attacker_wins
from deckhands.games.sunken_crown.moves import NONE, CrownMove
from deckhands.games.sunken_crown.position import Position
from deckhands.games.sunken_crown.rules import CrownState

# Each kind of move has its own rows in the weights, in this order: a verb, or a special case.
_KINDS: Final[tuple[int | str, ...]] = (
    *("wait", "lair", moves.EXPLORES, moves.FLIPS, moves.STOPS, moves.HIRES, moves.DECLINES),
    *(moves.PAYS, moves.ROBS, moves.STOWS, moves.EQUIPS, "plunder", moves.PASSES, moves.ENDS),
    *effects.BASIC_PHRASES.values(),
    *("stop to stow", "other effect"),
)
_BOONS: Final = tuple(effects.BASIC_PHRASES)
_WAIT: Final = _KINDS.index("wait")
_LAIR: Final = _KINDS.index("lair")
_PLUNDER: Final = _KINDS.index("plunder")
_STOP_TO_STOW: Final = _KINDS.index("stop to stow")
_OTHER_EFFECT: Final = _KINDS.index("other effect")
_PLACE_OF_BOON: Final = {boon: at for at, boon in enumerate((*_BOONS, effects.NOT_BASIC))}
_KIND_OF_VERB: Final = {verb: at for at, verb in enumerate(_KINDS) if isinstance(verb, int)}
_KIND_OF_BOON: Final = {boon: _KINDS.index(words) for boon, words in effects.BASIC_PHRASES.items()}

_PHASES: Final = {
    phase: [float(phase == other) for other in phases.OF_SEATS] for phase in phases.NAMES
}
_TRIFLE: Final = 0.02
_NO_CHALLENGE: Final = [0.0] * 6


class CrownFeatures:
    kinds: ClassVar[int] = len(_KINDS)

    def __init__(self, state: CrownState, proves: bool = True) -> None:
        """With `proves`, it searches for a sure win, which is too slow for use inside a search."""
        self._card_values, self._proves = card_values(state.pack), proves

    def context(self, state: CrownState, seat: int) -> list[float]:
        return context_of(state, seat, self._card_values, Unseen(state, seat, self._card_values))

    def options(self, state: CrownState, seat: int, moves: Sequence[Move]) -> list[MoveFeatures]:
        if moves[0] is NOTHING and not _is_time_for_a_boon(state, seat):
            return [move_features(NOTHING, _WAIT)]
        if state.resolving is not None:
            own = [move for move in moves if isinstance(move, CrownMove)]
            return [move_features(max(own, key=Appraisal(state, seat).choice), _WAIT)]
        if is_in_reach(state, seat):
            win = sure_win(state, seat) if self._proves else None
            if win is not None and win in moves:
                return [move_features(win, _WAIT)]
            own = [move for move in moves if isinstance(move, CrownMove)]
            moves = [move for move in own if not surely_loses(state, move)] or moves
        unlike = {one[1:]: one for one in _MoveRater(state, seat, self._card_values).options(moves)}
        return list(unlike.values()) or [move_features(moves[0], _WAIT)]

    def lead(self, state: CrownState, seat: int) -> float:
        scores = scores_of(state, self._card_values)[0]
        return max(-2.0, min(2.0, (scores.pop(seat) - total(scores) / len(scores)) / 8))


def _is_time_for_a_boon(state: CrownState, seat: int) -> bool:
    """A seat is asked before every decision, but little changes within a rival's turn."""
    if state.phase == phases.ACT:
        return not state.spent and not state.equipped
    return state.challenge is not None and seat in (state.turn, state.challenge.seat)


class _MoveRater:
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
                yield move_features(move, _WAIT)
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


def scores_of(state: Position, card_values: CardValues) -> tuple[list[float], list[int]]:
    """Each seat's score in units, and its yikes."""
    points, yikes = card_values.points, state.yikes_counts()
    most, bonus = max(1, *yikes), state.numbers.yikes_bonus / card_values.unit
    scores = [
        total_at(points, boat, total_at(points, carried, bonus if count == most else 0.0))
        for boat, carried, count in zip(state.boats, state.carried, yikes, strict=True)
    ]
    return scores, yikes


def _largest_open_island(state: Position, listed: Sequence[Move]) -> int:
    largest = 0
    for move in listed:
        if isinstance(move, CrownMove) and move.verb == moves.EXPLORES:
            largest = max(largest, 0 if state.lairs[move.island] else state.islands[move.island])
    return largest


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
