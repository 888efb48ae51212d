"""The moves of The Sunken Crown in numbers."""

from collections.abc import Iterator, Sequence
from typing import ClassVar, Final

from deckhands.bots.senses import Option, option
from deckhands.bots.sums import total, total_at
from deckhands.bots.sunken_crown.context import context_of, has_looked, scores_of, stakes_of
from deckhands.bots.sunken_crown.last_sunset import is_in_reach, sure_win, surely_loses
from deckhands.bots.sunken_crown.odds import Tables, Unseen, robbery_odds, tables
from deckhands.core.moves import NOTHING, Move
from deckhands.games.sunken_crown import effects, moves, phases
from deckhands.games.sunken_crown.cards import CREW, NO_CARD, SUNSET, YIKES
from deckhands.games.sunken_crown.challenge import ATTACKER, DEFENDER, attacker_wins
from deckhands.games.sunken_crown.moves import NONE, CrownMove
from deckhands.games.sunken_crown.rules import CrownState

# An option's kind is its verb, or one of these.
_WAIT: Final = moves.DIE
_BOONS: Final = moves.ENDS + 1


class CrownSenses:
    kinds: ClassVar[int] = _BOONS + effects.LOOK + 1

    def __init__(self, state: CrownState, proves: bool = True) -> None:
        """With `proves`, it searches for a sure win, which is too slow for use inside a search."""
        self._table, self._proves = tables(state.pack), proves

    def context(self, state: CrownState, seat: int) -> list[float]:
        return context_of(state, seat, self._table, Unseen(state, seat, self._table))

    def options(self, state: CrownState, seat: int, moves: Sequence[Move]) -> list[Option]:
        if moves[0] is NOTHING and not _is_time_for_a_boon(state, seat):
            return [option(NOTHING, _WAIT)]
        if is_in_reach(state, seat):
            if win := sure_win(state, seat) if self._proves else None:
                return [option(win, _WAIT)]
            own = [move for move in moves if isinstance(move, CrownMove)]
            moves = [move for move in own if not surely_loses(state, move)] or moves
        unlike = {one[1:]: one for one in _Look(state, seat, self._table).options(moves)}
        return list(unlike.values()) or [option(moves[0], _WAIT)]

    def lead(self, state: CrownState, seat: int) -> float:
        scores = scores_of(state, self._table)[0]
        return max(-2.0, min(2.0, (scores.pop(seat) - total(scores) / len(scores)) / 8))


def _is_time_for_a_boon(state: CrownState, seat: int) -> bool:
    """A seat is asked before every decision, but little changes within a rival's turn."""
    if state.phase == phases.ACT:
        return not state.spent and not state.equipped
    return state.challenge is not None and seat in (state.turn, state.challenge.seat)


class _Look:
    """At the moves of one decision."""

    def __init__(self, state: CrownState, me: int, table: Tables) -> None:
        self._state, self._me, self._table = state, me, table
        self._die = state.numbers.die / 2
        self._scores: list[float] = []
        self._unseen: Unseen | None = None
        self._blind: set[int] = set()  # the members whose blind explore has been listed

    def options(self, listed: Sequence[Move]) -> Iterator[Option]:
        best = self._worth_stowing()
        for move in listed:
            if not isinstance(move, CrownMove):
                yield option(move, _WAIT)
            elif move.verb in (moves.EXPLORES, moves.FLIPS):
                yield from self._explore(move)
            elif move.verb == moves.STOWS:
                if move.card in best:
                    yield self._stow(move)
            elif move.verb == moves.ROBS:
                yield self._rob(move)
            elif move.verb == moves.EQUIPS:
                yield self._equip(move)
            elif move.verb == moves.PLAYS:
                yield from self._boon(move, best)
            elif move.verb == moves.HIRES:
                yield self._hire(move)
            elif move.verb == moves.PAYS:
                yield self._pay(move)
            else:
                yield option(move, move.verb)

    def _worth_stowing(self) -> set[int]:
        """The best boon, and the best two other cards."""
        table = self._table
        ranked = sorted(set(self._state.hands[self._me]), key=table.value.__getitem__)
        boons = [card for card in ranked if table.is_boon[card]]
        return {*boons[-1:], *[card for card in ranked if card not in boons][-2:]}

    def _standing(self, seat: int) -> tuple[float, float]:
        """How far that seat is ahead of this one, and whether it is the best of the rivals."""
        scores = self._scores = self._scores or scores_of(self._state, self._table)[0]
        best = max([scores[rival] for rival in self._state.rivals[self._me]])
        return (scores[seat] - scores[self._me]) / 4, scores[seat] >= best

    def _member(self, place: int) -> tuple[float, float]:
        state, me = self._state, self._me
        return min(state.draw(me, place), 10) / 4, state.skill(me, place) / self._die

    def _explore(self, move: CrownMove) -> Iterator[Option]:
        state, me, table = self._state, self._me, self._table
        is_first = move.verb == moves.EXPLORES
        place, island = (move.actor, move.target) if is_first else (state.actor, state.island)
        is_seen = me in state.lookers[island]
        # Unseen islands are alike, so the largest stands for them all.
        is_smaller = is_first and state.islands[island] < max(state.islands)
        if not is_seen and (place in self._blind or (is_smaller and not has_looked(state, me))):
            return
        unseen = self._unseen = self._unseen or Unseen(state, me, table)
        skill, is_last_day = state.skill(me, place), state.sunsets + 1 == state.numbers.sunsets
        draw = min(state.draw(me, place) if is_first else state.left, state.islands[island])
        if is_seen:
            top = state.cards[state.tops[island]]
            mauled = robbery_odds(top.skill, skill, state.numbers.die) if top.kind == YIKES else 0.0
            prize = (1 - mauled) * top.skill * (top.kind == YIKES)
            loot = table.loot[state.tops[island]]
            crew, sunset = float(top.kind == CREW), float(top.kind == SUNSET)
        else:
            self._blind.add(place)
            mauled, prize = unseen.against_yikes(skill)
            loot, crew, sunset = unseen.loot, unseen.crew, unseen.sunsets * unseen.each
        hand = state.hands[me]
        taken = min(1.0, state.numbers.yikes_takes / len(hand)) if hand else 1.0
        at_risk = taken * total_at(table.value, hand or [state.carried[me][place]])
        ends = sunset * is_last_day
        is_ahead = bool(ends and self._standing(me)[1])
        yield option(
            *(move, move.verb, *self._member(place), unseen.flips(draw) / 2, is_seen),
            *(loot, crew, sunset, mauled * 2, mauled * at_risk * 2, prize / table.unit * 2),
            *(ends**0.5 * 2 * is_ahead, ends**0.5 * 2 * (not is_ahead)),
        )

    def _stow(self, move: CrownMove) -> Option:
        state, table, card = self._state, self._table, self._state.cards[move.card]
        is_first = move.actor != NONE
        place = move.actor if is_first else state.actor
        values = table.best_first(state.hands[self._me])
        haul = total(values[: state.draw(self._me, place) if is_first else state.left])
        return option(
            *(move, moves.STOWS, is_first, *self._member(place), haul / 2, table.value[move.card]),
            *(table.value[move.card] - values[0], table.is_boon[move.card]),
            *(card.effect in effects.CHALLENGE_BOONS, card.effect == effects.READY),
            *(card.draw / 2, card.skill / self._die, (total(values) - haul) / 2),
        )

    def _rob(self, move: CrownMove) -> Option:
        state, table, rival = self._state, self._table, move.target
        defence = state.skill(rival, state.defender(rival, move.place))
        odds = robbery_odds(state.skill(self._me, move.actor), defence, state.numbers.die)
        hand, for_carry = state.hands[rival], move.place != NONE
        if for_carry:
            prize = table.value[state.carried[rival][move.place]]
        else:
            prize = total_at(table.value, hand) / len(hand)
        tricks = sum([state.cards[card].effect in effects.CHALLENGE_BOONS for card in hand])
        ahead, leads = self._standing(rival)
        return option(
            *(move, moves.ROBS, *self._member(move.actor), odds * 2, prize, odds * prize * 2),
            *(for_carry, for_carry * odds * prize * 2, min(tricks, 3), ahead, leads),
            *(leads * odds * prize * 2, min(len(hand), 12) / 4),
        )

    def _equip(self, move: CrownMove) -> Option:
        state, table, me = self._state, self._table, self._me
        new, held = state.cards[move.card], state.carried[me][move.place]
        draw, skill = (
            (0, 0) if held == NO_CARD else (state.cards[held].draw, state.cards[held].skill)
        )
        return option(
            *(move, moves.EQUIPS, *self._member(move.place), held == NO_CARD),
            *(table.value[move.card] - table.value[held], table.value[move.card]),
            *((new.draw - draw) / 2, (new.skill - skill) / self._die, move.place in state.spent),
        )

    def _hire(self, move: CrownMove) -> Option:
        state, table, me = self._state, self._table, self._me
        crew, replaces = state.cards[move.card], move.place != NONE
        draw, skill = self._member(move.place) if replaces else (0.0, 0.0)
        values = table.best_first(state.hands[me])[::-1]
        cost, paid = table.value[move.card], 0.0
        for value in values:
            paid += value * (paid < cost)
        paid = min([paid, *[value for value in values if value >= cost][:1]])
        return option(
            *(move, moves.HIRES, move.actor != NONE, replaces, paid, min(crew.draw, 10) / 4),
            *(
                crew.skill / self._die,
                min(crew.draw, 10) / 4 - draw,
                crew.skill / self._die - skill,
            ),
            table.value[state.carried[me][move.place]] if replaces else 0.0,
            replaces and move.place not in state.spent and move.place != move.actor,
            *(self._member(move.actor) if move.actor != NONE else ()),
        )

    def _pay(self, move: CrownMove) -> Option:
        state, table, card = self._state, self._table, self._state.cards[move.card]
        others = [state.cards[other].value for other in state.hands[self._me]]
        others.remove(card.value)
        due = state.due - card.value
        over = min([other - due for other in (0, *others) if other >= due], default=1)
        return option(
            *(move, moves.PAYS, table.value[move.card], due <= 0, over / table.unit * 2),
            *(table.is_boon[move.card], card.effect in effects.CHALLENGE_BOONS),
            *(card.effect == effects.READY, card.draw / 2, card.skill / self._die),
        )

    def _boon(self, move: CrownMove, worth_stowing: set[int]) -> Iterator[Option]:
        state, table, boon = self._state, self._table, self._state.cards[move.card]
        kind, cost = _BOONS + boon.effect, table.value[move.card]
        if boon.effect in effects.CHALLENGE_BOONS:
            yield from self._challenge_boon(move)
        elif boon.effect == effects.STOW:
            if move.target in worth_stowing:
                yield option(move, kind, cost, table.value[move.target], table.is_boon[move.target])
        elif boon.effect == effects.TAKE:
            hand = state.hands[move.target]
            prize = total_at(table.value, hand) / len(hand)
            yield option(move, kind, cost, prize, *self._standing(move.target))
        elif state.turn == self._me and state.phase == phases.ACT:
            ready = self._member(move.target) if boon.effect == effects.READY else ()
            yield option(move, kind, cost, *ready)

    def _challenge_boon(self, move: CrownMove) -> Iterator[Option]:
        """Only one that works towards the other outcome, and not against this seat."""
        state, me, boon = self._state, self._me, self._state.cards[move.card]
        challenge = state.challenge
        assert challenge is not None
        attack, defence = challenge.total(ATTACKER), challenge.total(DEFENDER)
        losing = DEFENDER if attacker_wins(attack, defence) else ATTACKER
        mine = DEFENDER if me == challenge.seat else ATTACKER if me == state.turn else losing
        needed = attack - defence if losing == DEFENDER else defence - attack + 1
        die = state.numbers.die
        if boon.effect == effects.CALL_OFF:
            turns = 1.0 if losing == DEFENDER or state.attacking_seat() is None else 0.0
        elif boon.effect == effects.ADD:
            adds = [state.cards[card].amount for card in state.hands[me]]
            turns = (move.target == losing) * (
                1.0 if boon.amount >= needed else 0.4 * (sum(adds) >= needed)
            )
        elif move.target == losing:
            turns = (die - challenge.dice[losing] - needed + 1) / die
        else:
            turns = (challenge.dice[move.target] - needed) / die
        if turns > 0 and mine == losing:
            stakes, is_yikes = stakes_of(state, self._table), state.attacking_seat() is None
            prize = is_yikes * self._table.points[challenge.cards[ATTACKER]]
            harmed = state.turn if losing == DEFENDER else challenge.seat
            yield option(
                *(move, _BOONS + boon.effect, self._table.value[move.card], turns, turns * stakes),
                *(turns * prize, me not in (state.turn, challenge.seat), losing, boon.amount / die),
                *self._standing(harmed),
            )
