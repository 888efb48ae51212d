"""Solves one tale and its contest as a small game, by regret minimisation.

The teller's strategy, `tells`, has a probability for each claim, card played and card kept. They
sum to 1 for each hand. The rivals' strategy, `doubts`, has a chance of contesting for each claim,
rival and the rival's card.
"""

from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from typing import Final, NamedTuple

import numpy as np

from deckhands.bots.network import Array, Network
from deckhands.bots.sea_of_lies.evaluation import PublicTurn
from deckhands.bots.sea_of_lies.opponent_model import Belief, deals
from deckhands.bots.sea_of_lies.payoffs import Claim, payoffs
from deckhands.games.sea_of_lies.kinds import KINDS
from deckhands.games.sea_of_lies.rules import LiesState

_CARDS: Final = len(KINDS)
_ZERO: Final = np.array(0, np.float32)  # as arrays, which numpy takes fastest
_ONE: Final = np.array(1, np.float32)
_TINY: Final = np.array(1e-12, np.float32)
_CONTEST_OR_BELIEVE: Final = np.array([1, 0], np.float32)[:, None, None]
_ROUNDS: Final = 64
_WEIGHTS: Final = [number**4 for number in range(1, _ROUNDS + 1)]  # of each, in the mean
_SLIP: Final = 0.02  # how often a teller may move at random, so that any claim is answered
_ONCE: Final = 1 - np.eye(_CARDS, dtype=np.float32) / 2  # a pair has only one order


class Turn:
    """A turn as all can see it, in arrays laid out as in `TurnGame`."""

    def __init__(
        self, turn: PublicTurn, beliefs: Sequence[Belief], also: Claim | None, network: Network
    ) -> None:
        state = self.state = turn.state.copy()
        self.network, self.rivals = network, state.contestants()
        self.claims, self.payoffs = payoffs(state, also, network)
        self.game = TurnGame(self.payoffs, state.turn, self.rivals)
        self.deals = self.dealt(beliefs)

    @cached_property
    def stakes(self) -> float:
        """The most that the answer to a tale can change the teller's chance of winning."""
        return float(np.ptp(self.payoffs[:, :, :, self.state.turn], axis=2).max())

    def dealt(self, beliefs: Sequence[Belief]) -> Array:
        state = self.state
        unseen = [state.numbers.copies - count for count in state.discards]
        return deals(unseen, beliefs[state.turn], [beliefs[rival] for rival in self.rivals])


_shared_turn = lru_cache(maxsize=32)(Turn)  # so that the bots at one table share the work


def turn_of(
    state: LiesState, beliefs: Sequence[Belief], claim: Claim | None, network: Network
) -> Turn:
    """The cached turn, whose claims include `claim`."""
    turn = _shared_turn(PublicTurn(state), tuple(beliefs), None, network)
    if claim is None or claim in turn.claims:
        return turn
    return _shared_turn(PublicTurn(state), tuple(beliefs), claim, network)


class Likely(NamedTuple):
    """How the seats most likely play, and the odds that a listener gives to their all doing so."""

    doubts: Array
    tells: Array = _ZERO
    odds: float = 0.0


class Given(NamedTuple):
    """What the solver takes as given. Each seat has a fixed part, and a share that is left free."""

    tells: Array = _ZERO
    doubts: Array = _ZERO
    teller_is_free: Array = _ONE  # above 0
    rivals_are_free: Array = _ONE  # by rival, in a column
    likely: Likely | None = None


_NOTHING_GIVEN: Final = Given()


class Solution:
    """How each seat plays in all, with its free part a best reply to the others."""

    def __init__(self, turn: Turn, given: Given = _NOTHING_GIVEN) -> None:
        self.turn = turn
        self.tells, self.doubts = turn.game.solve(turn.deals, given)
        self.likely = given.likely or Likely(self.doubts, self.tells)

    @cached_property
    def worths(self) -> Array:
        return self.turn.game.worths(self.doubts, self.turn.deals)

    @cached_property
    def gains(self) -> Array:
        return self.gains_if(self.turn.deals, _ONE)

    def gains_if(self, deals: Array, may_contest: Array) -> Array:
        plays, likely = [(with_slips(self.tells), self.doubts * may_contest)], self.likely
        if likely.odds:
            plays.append((likely.odds * likely.tells, likely.doubts * may_contest))
        return self.turn.game.gains(plays, deals)


class TurnGame:
    """One turn as a game in arrays, which come from the functions `payoffs` and `deals`."""

    def __init__(self, payoffs: Array, teller: int, rivals: tuple[int, ...]) -> None:
        self.claims, self._rivals = len(payoffs), len(rivals)
        self._crowds, self._shares, joined, without = _crowds(len(rivals))
        by_crowd = np.einsum("sa,dpack->dpsck", self._shares, payoffs)
        columns = [by_crowd[:, :, :, teller]]
        for place, rival in enumerate(rivals):
            own = by_crowd[:, :, :, rival]
            columns.append(own[:, :, joined[place]] - own[:, :, without[place]])
        self._payoffs = np.concatenate(columns, axis=3)

    def solve(self, deals: Array, given: Given = _NOTHING_GIVEN) -> tuple[Array, Array]:
        """Regret matching, with the last round's regret counted twice as a guess at the next."""
        claims, rivals, odds = self.claims, self._rivals, _Odds(deals)
        if not rivals:
            worths = self._payoffs[:, :, 0]
            best = np.maximum(worths.max(0), worths.max(0).T)
            return normalised((worths == best).astype(np.float32)), np.zeros(
                (claims, 0, _CARDS), np.float32
            )
        tells = evenly = normalised(np.ones((claims, _CARDS, _CARDS), np.float32))
        doubts = np.full((claims, rivals * _CARDS), 0.5 / rivals, np.float32)
        regrets, urges = np.zeros_like(tells), np.zeros((2, *doubts.shape), np.float32)
        all_tells, all_doubts = np.zeros_like(tells), np.zeros_like(doubts)
        unchosen = np.asarray((given.tells + _SLIP * evenly) / given.teller_is_free, np.float32)
        fixed, free = (
            np.broadcast_to(one, (claims, rivals, _CARDS)).reshape(doubts.shape)
            for one in (given.doubts, given.rivals_are_free)
        )
        likely_gains = _ZERO
        if (likely := given.likely) and likely.odds:
            weighed = likely.tells * (likely.odds / given.teller_is_free)
            likely_gains = self._gains_in_all(weighed, likely.doubts, odds)
        for weight in _WEIGHTS:
            outlook = self._outlook(fixed + free * doubts, odds)
            worths = outlook[..., :_CARDS].diagonal(0, 2, 3)
            regret = worths - sum_by_hand(tells * worths)
            regrets = np.maximum(regrets + regret, _ZERO)
            tells = normalised(np.maximum(regrets + regret, _TINY))
            gains = odds.gains(tells + unchosen, outlook) + likely_gains
            regret = gains * _CONTEST_OR_BELIEVE - gains * doubts
            urges = np.maximum(urges + regret, _ZERO)
            hopes = np.maximum(urges + regret, _TINY)
            doubts = hopes[0] / (hopes[0] + hopes[1])
            all_tells += weight * tells
            all_doubts += weight * doubts
        all_doubts /= sum(_WEIGHTS)
        tells = given.tells + given.teller_is_free * normalised(all_tells)
        return tells, (fixed + free * all_doubts).reshape(claims, rivals, _CARDS)

    def worths(self, doubts: Array, deals: Array) -> Array:
        """The teller's chance of winning, by claim, card played and card kept."""
        outlook = self._outlook(doubts.reshape(self.claims, self._rivals * _CARDS), _Odds(deals))
        return outlook[..., :_CARDS].diagonal(0, 2, 3)

    def gains(self, plays: Sequence[tuple[Array, Array]], deals: Array) -> Array:
        """What a contest adds to the chance of winning, by claim, rival and the rival's card.

        Each of `plays` is `tells` and `doubts`, and weighs as much as its `tells` do.
        """
        odds = _Odds(deals)
        gains = sum(self._gains_in_all(tells, doubts, odds) for tells, doubts in plays)
        total = np.einsum("dpk,pkrc->drc", sum(tells for tells, _ in plays), deals)
        return np.asarray(np.reshape(gains, total.shape) / total)

    def _gains_in_all(self, tells: Array, doubts: Array, odds: "_Odds") -> Array:
        return odds.gains(tells, self._outlook(doubts.reshape(self.claims, -1), odds))

    def who_contests(self, contests: Array) -> Array:
        """From each rival's chance of trying: the chance that nobody contests, then each rival."""
        return np.asarray(self._crowd_odds(contests) @ self._shares)

    def _crowd_odds(self, contests: Array) -> Array:
        logs = np.log(np.maximum(np.concatenate((contests, 1 - contests), axis=1), _TINY))
        return np.asarray(np.exp(logs @ self._crowds))

    def _outlook(self, doubts: Array, odds: "_Odds") -> Array:
        """By claim, card played and card kept: the teller's payoffs, then the rivals' gains."""
        contests = (doubts @ odds.of_cards).reshape(self.claims * _CARDS**2, self._rivals)
        crowds = self._crowd_odds(contests).reshape(self.claims, _CARDS, _CARDS, -1)
        return np.asarray(crowds @ self._payoffs)


class _Odds:
    def __init__(self, deals: Array) -> None:
        rivals = deals.shape[2]
        self._deals = deals.reshape(_CARDS**2, rivals * _CARDS)
        given_hand = deals / deals.sum(3, keepdims=True)
        apart = np.einsum("pkrc,rs->rcpks", given_hand, np.eye(rivals, dtype=np.float32))
        self.of_cards = apart.reshape(rivals * _CARDS, rivals * _CARDS**2)

    def gains(self, tells: Array, outlook: Array) -> Array:
        claims = len(tells)
        theirs = outlook.reshape(claims, _CARDS**2, -1)[..., _CARDS:] * self._deals
        return np.asarray((tells.reshape(claims, 1, -1) @ theirs)[:, 0])


def odds_of_cards(tells: Array, deals: Array) -> Array:
    """By claim, rival and the rival's card: the chance that each card was played."""
    cards = np.einsum("dpk,pkrc->drcp", with_slips(tells), deals)
    return np.asarray(cards / cards.sum(3, keepdims=True))


def with_slips(tells: Array, slip: float = _SLIP) -> Array:
    return np.asarray(tells + slip * normalised(np.ones_like(tells)), np.float32)


def sum_by_hand(numbers: Array) -> Array:
    """The sum over all that can be done with each two cards."""
    total = np.add.reduce(numbers)
    return np.asarray((total + total.T) * _ONCE)


def normalised(weights: Array) -> Array:
    return weights / sum_by_hand(weights)


@cache
def _crowds(rivals: int) -> tuple[Array, Array, list[list[int]], list[list[int]]]:
    """For each set of rivals that may contest at once: who is in it and who is not; who gets to
    contest, nobody first; and, by rival, the same set with and without that one."""
    sets = range(2**rivals)
    inside = np.array([[crowd >> at & 1 for crowd in sets] for at in range(rivals)], np.float32)
    inside = inside.reshape(rivals, len(sets))
    shares = np.vstack([inside.sum(0) == 0, inside / inside.sum(0).clip(1)]).T.astype(np.float32)
    joined = [[crowd | 1 << at for crowd in sets] for at in range(rivals)]
    without = [[crowd & ~(1 << at) for crowd in sets] for at in range(rivals)]
    return np.vstack([inside, 1 - inside]), shares, joined, without
