"""The coach of The Sunken Crown: the hard bot's move, and a sentence on why it is good."""

from collections.abc import Callable, Sequence
from typing import Final

from deckhands.bots.coach import Advice, percent
from deckhands.bots.network import WIN, shipped
from deckhands.bots.normal import chance_of_winning
from deckhands.bots.seat import Seat
from deckhands.bots.sunken_crown.features import CrownFeatures
from deckhands.bots.sunken_crown.hard import HardBot
from deckhands.bots.sunken_crown.odds import Unseen, card_values, challenge_odds, last_sunset_within
from deckhands.bots.sunken_crown.search import Luck, Search
from deckhands.core.match import Match
from deckhands.core.moves import Move
from deckhands.core.turn_order import choices_of
from deckhands.games.sunken_crown import effects, moves
from deckhands.games.sunken_crown.aims import is_bystander
from deckhands.games.sunken_crown.card_text import named
from deckhands.games.sunken_crown.cards import NO_CARD, SUNSET
from deckhands.games.sunken_crown.challenge import ATTACKER, DEFENDER, attacker_wins
from deckhands.games.sunken_crown.moves import NONE, CrownMove
from deckhands.games.sunken_crown.rules import CrownState
from deckhands.text.grammar import Voice
from deckhands.text.message import Message, Text, message

_LINES: Final = 48
_QUICK_LOOK: Final = 60  # a move that is much better shows at once, and a report judges hundreds

_FLIPS_TO_A_TURN: Final = 3  # roughly
_NEAR_DUSK: Final = 0.15
_KEEP: Final = message("crown-coach-keep")


class CrownCoach:
    def advise(self, seat: Seat, moves: Sequence[Move], voice: Voice) -> Advice:
        return self._advice(seat, HardBot().choose(seat, moves), voice)

    def judge(self, seat: Seat, played: Move, voice: Voice) -> tuple[float, Advice] | None:
        state: CrownState = seat.glance()
        moves = [one for one in choices_of(state, seat.number) if not _can_wait(one, played, state)]
        best = HardBot(_QUICK_LOOK).choose(seat, moves)
        if best == played:
            return None
        # With fresh luck, since the luck that made a move the best would flatter it.
        search, luck = Search(state, seat.number, shipped(__package__)), Luck(_LINES, seat.rng)
        costs = (search.outcomes(best, luck) - search.outcomes(played, luck))[:, WIN]
        is_clear = costs.mean() > 2 * costs.std() / _LINES**0.5
        return (float(costs.mean()), self._advice(seat, best, voice)) if is_clear else None

    def redraw(self, seat: Seat) -> Match:
        return seat.sample()

    def chance(self, seat: Seat) -> float:
        return chance_of_winning(seat, CrownFeatures, shipped(__package__))

    def _advice(self, seat: Seat, move: Move, voice: Voice) -> Advice:
        return Advice(move, Reasons(seat.glance(), seat.number, voice).for_move(move))


def _can_wait(move: Move, played: Move, state: CrownState) -> bool:
    """Whether it is a boon that `played` does not forgo, as it can be played later in the turn."""
    if not (isinstance(move, CrownMove) and isinstance(played, CrownMove)):
        return False
    is_free = move.verb == moves.PLAYS and state.cards[move.card].is_any_time_boon
    is_another = played.verb != moves.PLAYS or played.card != move.card
    return is_free and is_another and move.seat == state.turn and played.verb != moves.ENDS


class Reasons:
    def __init__(self, state: CrownState, me: int, voice: Voice) -> None:
        self._state, self._me, self._voice = state, me, voice
        self._unseen = Unseen(state, me, card_values(state.pack))
        self._days = state.numbers.sunsets - state.sunsets
        scores = state.scores()
        self._lead = scores[me] - max(scores[rival] for rival in state.rivals[me])

    def for_move(self, move: Move) -> Message:
        if not isinstance(move, CrownMove):
            return _KEEP
        if self._state.resolving is not None:
            return message("crown-coach-choice")
        if move.verb in (moves.PLAYS, moves.USES):
            return self._boon(move)
        reasons: dict[int, Callable[[CrownMove], Message]] = {
            moves.EXPLORES: self._flip,
            moves.FLIPS: self._flip,
            moves.STOPS: self._stop,
            moves.ENDS: self._stop,
            moves.STOWS: self._stow,
            moves.ROBS: self._rob,
            moves.HIRES: self._hire,
            moves.EQUIPS: self._equip,
            moves.PASSES: self._pass,
            moves.DECLINES: lambda _: message("crown-coach-decline"),
            moves.PAYS: lambda _: message("crown-coach-pay"),
        }
        return reasons[move.verb](move)

    def _boon(self, move: CrownMove) -> Message:
        state, effect = self._state, self._state.cards[move.card].effect
        challenge = state.challenge
        if challenge is None or not (is_bystander(state, self._me) and effect.is_for_challenges):
            if effect.basic != effects.NOT_BASIC:
                return message(f"crown-coach-boon-{effects.ACTION_NAMES[effect.basic]}")
            return message("crown-coach-power" if move.verb == moves.USES else "crown-coach-boon")
        attacker_leads = attacker_wins(challenge.total(ATTACKER), challenge.total(DEFENDER))
        rival = self._voice.name(state.turn if attacker_leads else challenge.seat)
        return message("crown-coach-set-back", who=rival)

    def _flip(self, move: CrownMove) -> Message:
        state, me, unseen = self._state, self._me, self._unseen
        is_first = move.verb == moves.EXPLORES
        place, island = (move.actor, move.island) if is_first else (state.actor, state.island)
        if lair := state.lairs[island]:
            odds = challenge_odds(
                state.cards[lair[0]].skill, state.defence(me, place), state.numbers.die
            )
            return message(
                "crown-coach-lair", chance=percent(1 - odds), points=state.points([*lair])
            )
        if me in state.lookers[island]:
            top = state.cards[state.tops[island]]
            if top.kind == SUNSET and self._days == 1 and self._lead > 0:
                return message("crown-coach-seen-and-ahead", card=named(top), lead=self._lead)
            return message("crown-coach-seen", card=named(top))
        if self._days == 1 and self._lead > 0 and unseen.sunsets:
            return message("crown-coach-ahead", lead=self._lead, chance=self._last_sunset())
        risk = percent(unseen.against_yikes(state.defence(me, place))[0])
        why = "crown-coach-worth-the-risk" if state.hands[me] else "crown-coach-empty-hand"
        return message(why, chance=percent(unseen.yikes), risk=risk, first=is_first)

    def _stop(self, move: CrownMove) -> Message:
        state, me = self._state, self._me
        if move.verb == moves.ENDS and len(state.spent) == len(state.members[me]):
            keeps = len(state.legal_moves(me)) > 1
            return message("crown-coach-cards-can-wait" if keeps else "crown-coach-all-acted")
        if move.verb == moves.STOPS and state.island == NONE:
            return message("crown-coach-keep-the-rest")
        if move.verb == moves.STOPS and state.stows_on_stop:
            return message(
                "crown-coach-stop-to-stow", cards=min(state.unused_flips, len(state.hands[me]))
            )
        if self._days == 1 and self._lead < 0 and self._unseen.sunsets:
            return message("crown-coach-behind", gap=-self._lead, chance=self._last_sunset())
        if move.verb == moves.ENDS:
            return message("crown-coach-no-gain")
        risk = percent(self._unseen.against_yikes(state.defence(me, state.actor))[0])
        return message("crown-coach-too-risky", points=state.worth(me), risk=risk)

    def _stow(self, move: CrownMove) -> Message:
        unseen, flips = self._unseen, _FLIPS_TO_A_TURN * self._state.players
        seen = unseen.seen_sunsets
        dusk = last_sunset_within(flips, unseen.count + seen, unseen.sunsets + seen, self._days)
        if dusk > _NEAR_DUSK:
            return message("crown-coach-dusk", flips=flips, chance=percent(dusk))
        return message("crown-coach-safe", points=self._state.cards[move.card].value)

    def _rob(self, move: CrownMove) -> Message:
        state, rival = self._state, move.rival
        attack, defence = state.robbery(move.actor, rival, move.place)
        odds = challenge_odds(attack, defence, state.numbers.die)
        if state.numbers.plunder:
            points = state.points(state.loot_of(rival, move.place))
            return message("crown-coach-plunder", chance=percent(odds), points=points)
        if move.place == NONE:
            worth = round(state.worth(rival) / len(state.hands[rival]), 1)
            return message("crown-coach-rob-hand", chance=percent(odds), worth=worth)
        who, points = self._voice.name(rival), state.cards[state.carried[rival][move.place]].value
        return message("crown-coach-rob-carry", chance=percent(odds), points=points, who=who)

    def _hire(self, move: CrownMove) -> Message:
        state, unseen = self._state, self._unseen
        if move.place != NONE:
            carry = state.carried[self._me][move.place]
            if carry != NO_CARD:
                return message("crown-coach-retire-with", card=named(state.cards[carry]))
            return message("crown-coach-replace")
        flips = self._days * (unseen.count + 1) / (unseen.sunsets + unseen.seen_sunsets + 1)
        turns = max(1, round(flips / _FLIPS_TO_A_TURN / state.players))
        return message("crown-coach-hire", turns=turns)

    def _equip(self, move: CrownMove) -> Message:
        card = self._state.cards[move.card]
        if card.draw > 0:
            why = "crown-coach-equip-both" if card.skill > 0 else "crown-coach-equip-draw"
        else:
            why = "crown-coach-equip-skill" if card.skill > 0 else "crown-coach-equip"
        return message(why, value=card.value)

    def _pass(self, move: CrownMove) -> Message:
        challenge = self._state.challenge
        assert challenge is not None
        attacker_leads = attacker_wins(challenge.total(ATTACKER), challenge.total(DEFENDER))
        if is_bystander(self._state, self._me):
            return message("crown-coach-not-your-fight")
        is_winning = attacker_leads != (self._me == challenge.seat)
        return message("crown-coach-winning") if is_winning else _KEEP

    def _last_sunset(self) -> Text:
        """The chance that the next flip ends the game."""
        return percent(self._unseen.sunsets * self._unseen.each)
