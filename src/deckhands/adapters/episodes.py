"""One game after another at one table: dealing, drawing lots, and any bots' moves."""

from collections.abc import Callable, Sequence
from typing import Final

from mypy_extensions import mypyc_attr

from deckhands.adapters.turns import Turns
from deckhands.bots.bot import Bot
from deckhands.bots.seat import Seat
from deckhands.core.errors import SetupError
from deckhands.core.match import Match
from deckhands.core.moves import Move
from deckhands.core.pack import Pack
from deckhands.core.rng import Rng
from deckhands.core.seats import CHANCE, NOBODY
from deckhands.games import GAMES

_MOST_DEALS: Final = 100


@mypyc_attr(serializable=True)
class Episodes:
    """With `new_bots`, only the seat `learner` is ever asked. It is `wanted`, or else random.

    `new_bots` gives a bot for each of the other seats, from the learner on.
    """

    def __init__(
        self,
        pack: Pack,
        seats: Sequence[str | None],
        max_steps: int,
        new_bots: Callable[[], list[Bot]] | None,
        wanted: int | None,
    ) -> None:
        self._game, self._pack, self._seats = GAMES[pack.game], pack, seats
        self._max_steps, self._new_bots, self._wanted = max_steps, new_bots, wanted
        self._rng = self._bots_rng = Rng(0)
        self._bots: list[Bot] = [] if new_bots is None else new_bots()
        self.learner = NOBODY if new_bots is None else wanted or 0
        self.has_begun = False
        self.turns = self._deal(self._rng)  # which says now if the pack cannot be dealt

    def begin(self, rng: Rng) -> None:
        self.has_begun = True
        if self._new_bots is None:
            self.turns = self._deal(rng)
            return
        for _ in range(_MOST_DEALS):
            self.learner = rng.below(len(self._seats)) if self._wanted is None else self._wanted
            self.turns, self._bots, self._bots_rng = self._deal(rng.fork()), self._new_bots(), rng
            self._let_bots_play()
            if self.turns.seat is not None:
                return
        raise SetupError(f"{_MOST_DEALS} games in a row ended before the learner's first move")

    def take(self, move: Move) -> None:
        self._play(move)
        if self._bots:
            self._let_bots_play()

    def _deal(self, rng: Rng) -> Turns:
        game, pack, self._rng = self._game, self._pack, rng
        match = Match(game, pack, game.deal(pack, self._seats, rng), rng.fork())
        return Turns(match, self._max_steps)

    def _play(self, move: Move) -> None:
        turns = self.turns
        turns.take(move)
        while (seat := turns.seat) is not None and seat == CHANCE:
            turns.take(turns.moves[self._rng.weighted(list(turns.weights))])

    def _let_bots_play(self) -> None:
        turns = self.turns
        while (seat := turns.seat) is not None and seat != self.learner:
            bot = self._bots[(seat - self.learner) % len(self._seats) - 1]
            self._play(bot.choose(Seat(turns.match, seat, self._bots_rng), turns.moves))
