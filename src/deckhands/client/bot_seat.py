"""A bot in one seat of one online match. It plays on a sample of what the table shows it."""

from collections.abc import Callable, Sequence

from deckhands.bots import DEFAULT_LEVEL, new_bot
from deckhands.bots.bot import Bot
from deckhands.bots.seat import Seat
from deckhands.core.errors import BotError
from deckhands.core.events import Entry
from deckhands.core.match import match_from
from deckhands.core.moves import NOTHING, Move
from deckhands.core.order import choices_of
from deckhands.core.pack import Pack
from deckhands.core.rng import Rng
from deckhands.games import GAMES
from deckhands.protocol.commands import Play
from deckhands.protocol.messages import AnyUpdate


class BotSeat:
    """If the bot fails, the normal one plays the rest of the match, so that the others can."""

    def __init__(self, pack: Pack, name: str, on_failure: Callable[[BotError], None]) -> None:
        self._game, self._pack, self._on_failure = GAMES[pack.game], pack, on_failure
        self._bot: Bot = new_bot(self._game, name)
        self._log: list[Entry] = []
        self._rng = Rng()

    def take_note(self, update: AnyUpdate) -> None:
        self._log[update.first :] = map(Entry, update.events)

    def answer(self, update: AnyUpdate) -> Play | None:
        """To the last update that was noted, which has offers. None lets the game go on."""
        assert update.seat is not None
        game, state = self._game, self._game.sample(self._pack, update.view, self._rng)
        match = match_from(game, self._pack, state, self._rng)
        state.log = self._log.copy()
        seat = Seat(match, update.seat, self._rng)
        moves = [state.bots_move or self._choose(seat, choices_of(state, seat.number))]
        if moves[0] is NOTHING:
            return None
        if game.price(state, moves[0]):  # a table takes a move and its whole payment at once
            match.play(moves[0])
            while game.is_paying(state):
                moves.append(self._choose(seat, state.legal_moves(seat.number)))
                match.play(moves[-1])
        first, *payment = (move.text for move in moves)
        return Play(update.seat, update.prompt, first, tuple(payment))

    def _choose(self, seat: Seat, moves: Sequence[Move]) -> Move:
        try:
            return self._bot.choose(seat, moves)
        except BotError as error:
            self._on_failure(error)
            self._bot = new_bot(self._game, DEFAULT_LEVEL)
            return self._bot.choose(seat, moves)
