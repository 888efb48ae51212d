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
from deckhands.core.moves import Move
from deckhands.core.turn_order import choices_of
from deckhands.games.sunken_crown import effects, moves
from deckhands.games.sunken_crown.cards import NO_CARD, SUNSET
from deckhands.games.sunken_crown.challenge import ATTACKER, DEFENDER, attacker_wins
from deckhands.games.sunken_crown.moves import NONE, CrownMove
from deckhands.games.sunken_crown.rules import CrownState
from deckhands.text.english import counted, listed
from deckhands.text.grammar import Voice

_LINES: Final = 48
_QUICK_LOOK: Final = 60  # a move that is much better shows at once, and a report judges hundreds

_FLIPS_TO_A_TURN: Final = 3  # roughly
_NEAR_DUSK: Final = 0.15
_KEEP: Final = "your boons will count for more at another moment"
_BOONS: Final = {
    effects.ADD: "it tips the roll, and the challenge is worth more than the boon",
    effects.REROLL: "a new roll may turn the challenge, which is worth more than the boon",
    effects.CALL_OFF: "the challenge is going the wrong way, and this ends it",
    effects.READY: "one more action now is worth more than the boon",
    effects.STOW: "it makes those points safe without spending an action",
    effects.TAKE: "it takes a card with no roll and no action",
    effects.LOOK: "you can then pick the best island, and see any yikes or sunset coming",
}


class CrownCoach:
    def advise(self, seat: Seat, moves: Sequence[Move], voice: Voice) -> Advice:
        return self._advice(seat, HardBot().choose(seat, moves), voice)

    def judge(self, seat: Seat, played: Move, voice: Voice) -> tuple[float, Advice] | None:
        state: CrownState = seat.glance()
        moves = choices_of(state, seat.number)
        best = HardBot(_QUICK_LOOK).choose(seat, moves)
        if best == played:
            return None
        # With fresh luck, since the luck that made a move the best would flatter it.
        search, luck = Search(state, seat.number, shipped(__package__)), Luck(_LINES, seat.rng)
        costs = (search.outcomes(best, luck) - search.outcomes(played, luck))[:, WIN]
        is_clear = costs.mean() > 2 * costs.std() / _LINES**0.5
        return (float(costs.mean()), self._advice(seat, best, voice)) if is_clear else None

    def chance(self, seat: Seat) -> float:
        return chance_of_winning(seat, CrownFeatures, shipped(__package__))

    def _advice(self, seat: Seat, move: Move, voice: Voice) -> Advice:
        return Advice(move, Reasons(seat.glance(), seat.number, voice).for_move(move))


class Reasons:
    def __init__(self, state: CrownState, me: int, voice: Voice) -> None:
        self._state, self._me, self._voice = state, me, voice
        self._unseen = Unseen(state, me, card_values(state.pack))
        self._days = state.numbers.sunsets - state.sunsets
        scores = state.scores()
        self._lead = scores[me] - max(scores[rival] for rival in state.rivals[me])

    def for_move(self, move: Move) -> str:
        if not isinstance(move, CrownMove):
            return _KEEP
        if move.verb == moves.PLAYS:
            return self._boon(move)
        reasons: dict[int, Callable[[CrownMove], str]] = {
            moves.EXPLORES: self._flip,
            moves.FLIPS: self._flip,
            moves.STOPS: self._stop,
            moves.ENDS: self._stop,
            moves.STOWS: self._stow,
            moves.ROBS: self._rob,
            moves.HIRES: self._hire,
            moves.EQUIPS: self._equip,
            moves.PASSES: self._pass,
            moves.DECLINES: lambda _: "the cards that you would pay are worth more than this crew",
            moves.PAYS: lambda _: "it leaves you the most useful hand",
        }
        return reasons[move.verb](move)

    def _boon(self, move: CrownMove) -> str:
        state, effect = self._state, self._state.cards[move.card].effect
        challenge = state.challenge
        if challenge is None or effect not in effects.CHALLENGE_BOONS:
            return _BOONS[effect]
        if self._me in (challenge.seat, state.turn):
            return _BOONS[effect]
        attacker_leads = attacker_wins(challenge.total(ATTACKER), challenge.total(DEFENDER))
        rival = self._voice.who(state.turn if attacker_leads else challenge.seat)
        return f"it is not your fight, but to set back {rival} now is worth the boon"

    def _flip(self, move: CrownMove) -> str:
        state, me, unseen = self._state, self._me, self._unseen
        is_first = move.verb == moves.EXPLORES
        place, island = (move.actor, move.island) if is_first else (state.actor, state.island)
        ahead = f"you lead by {self._lead}"
        if me in state.lookers[island]:
            top = state.cards[state.tops[island]]
            ends = top.kind == SUNSET and self._days == 1 and self._lead > 0
            return f"you have seen that {top.name} is on top" + f", and {ahead}" * ends
        if self._days == 1 and self._lead > 0 and unseen.sunsets:
            return f"{ahead}, and {self._last_sunset()}"
        risk = percent(unseen.against_yikes(state.skill(me, place))[0])
        odds = f"the chance of a yikes is {percent(unseen.yikes)}, and of losing to one {risk}"
        why = "another card is worth the risk" if state.hands[me] else "your hand is empty"
        return f"{why}: {odds}" + "; unseen islands are all alike" * is_first

    def _stop(self, move: CrownMove) -> str:
        state, me = self._state, self._me
        if move.verb == moves.ENDS and len(state.spent) == len(state.members[me]):
            keeps = len(state.legal_moves(me)) > 1
            return "every member has acted" + ", and your cards can wait for a better use" * keeps
        if move.verb == moves.STOPS and state.island == NONE:
            return "the rest is of more use in your hand than in the boat"
        if self._days == 1 and self._lead < 0 and self._unseen.sunsets:
            return f"you trail by {-self._lead}, and {self._last_sunset()}"
        if move.verb == moves.ENDS:
            return "no action would gain more than it risks"
        risk = percent(self._unseen.against_yikes(state.skill(me, state.actor))[0])
        points = counted(state.worth(me), "point")
        return f"you hold {points}, and there is a {risk} chance of flipping a yikes that beats you"

    def _stow(self, move: CrownMove) -> str:
        unseen, flips = self._unseen, _FLIPS_TO_A_TURN * self._state.players
        seen = unseen.seen_sunsets
        dusk = last_sunset_within(flips, unseen.count + seen, unseen.sunsets + seen, self._days)
        if dusk > _NEAR_DUSK:
            odds = f"the chance that the game ends within {flips} flips is {percent(dusk)}"
            return f"a hand scores nothing, and {odds}"
        points = counted(self._state.cards[move.card].value, "point")
        return f"in the boat, no robber or yikes can take its {points}"

    def _rob(self, move: CrownMove) -> str:
        state, rival = self._state, move.rival
        defence = state.skill(rival, state.defender(rival, move.place))
        odds = challenge_odds(state.skill(self._me, move.actor), defence, state.numbers.die)
        if move.place == NONE:
            prize = f"a card worth {state.worth(rival) / len(state.hands[rival]):.1f} on average"
        else:
            points = counted(state.cards[state.carried[rival][move.place]].value, "point")
            prize = f"{points} off {self._voice.whose(rival)} score"
        return f"you win the roll {percent(odds)} of the time, which takes {prize}"

    def _hire(self, move: CrownMove) -> str:
        state, unseen = self._state, self._unseen
        if move.place != NONE:
            carry = state.carried[self._me][move.place]
            if carry != NO_CARD:
                return f"{state.cards[carry].name} goes safely to the boat with the old member"
            return "the new member will bring in more than the hire costs"
        flips = self._days * (unseen.count + 1) / (unseen.sunsets + unseen.seen_sunsets + 1)
        turns = counted(max(1, round(flips / _FLIPS_TO_A_TURN / state.players)), "more turn")
        return f"another member is another action each turn, and you can expect about {turns}"

    def _equip(self, move: CrownMove) -> str:
        card = self._state.cards[move.card]
        boosts = [name for name, boost in (("Draw", card.draw), ("Skill", card.skill)) if boost > 0]
        raises = f" and raises {listed(boosts)}" * bool(boosts)
        return f"it takes no action, and once carried it scores {card.value}{raises}"

    def _pass(self, move: CrownMove) -> str:
        challenge = self._state.challenge
        assert challenge is not None
        attacker_leads = attacker_wins(challenge.total(ATTACKER), challenge.total(DEFENDER))
        if self._me not in (challenge.seat, self._state.turn):
            return "it is not your fight, so keep your boons for one that is"
        return (
            "you are winning the roll" if attacker_leads != (self._me == challenge.seat) else _KEEP
        )

    def _last_sunset(self) -> str:
        odds = percent(self._unseen.sunsets * self._unseen.each)
        return f"the chance that the next flip ends the game is {odds}"
