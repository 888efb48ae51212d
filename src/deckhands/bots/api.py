"""The library's functions for bots: `new_bot`, `play_out` and `ask`."""

from collections.abc import Sequence
from functools import partial
from typing import TypeAlias

from deckhands import bots as built_in
from deckhands.api import seeded
from deckhands.bots import playout
from deckhands.bots.bot import Bot
from deckhands.bots.seat import Seat
from deckhands.bots.user_bots import POLICY_ENDING, GuardedBot, policy_named
from deckhands.core.errors import SetupError
from deckhands.core.game import Game
from deckhands.core.match import Match, SeatName
from deckhands.core.moves import NOTHING, Move
from deckhands.core.turn_order import choices_of
from deckhands.games import find_game
from deckhands.text.english import counted
from deckhands.text.user_text import quoted

Player: TypeAlias = str | Bot | type[Bot]


def new_bot(game: str, level: str) -> Bot:
    """A bot for one seat of one match: random, easy, normal, hard, or a saved policy's path."""
    return seated(find_game(game), level)


def play_out(match: Match, bots: Sequence[Player], *, seed: int | None = None) -> None:
    """Let a level, a bot or a bot's class play on in each seat, to the end or past 1,000 turns.

    `seed` decides the bots' dice, and whose contest counts. Raises `BotError` if a bot fails.
    """
    if isinstance(bots, str) or len(bots) != len(match.seats):
        raise SetupError(f"this match needs a list of {counted(len(match.seats), 'bot')}")
    order = seeded(seed, "bots")
    rngs = [order.fork() for _ in bots]
    playout.play_out(match, [seated(match.game, bot) for bot in bots], rngs, order)


def ask(bot: Player, match: Match, seat: SeatName, *, seed: int | None = None) -> Move:
    """What a level, a bot or a bot's class would do in that seat. The move is not played.

    It is `NOTHING` where the seat need not move and the bot would not, or where it has no move.
    """
    number = match.view(seat).seat
    assert number is not None
    if not (moves := choices_of(match.state, number)):
        return NOTHING
    window = Seat(match, number, seeded(seed, "ask"))
    return match.state.bots_move or seated(match.game, bot).choose(window, moves)


def seated(game: Game, player: Player) -> Bot:
    if isinstance(player, str):
        is_policy = player.lower().endswith(POLICY_ENDING)
        return built_in.new_bot(game, policy_named(player) if is_policy else player)
    if not callable(getattr(player, "choose", None)):
        raise SetupError(f"{quoted(player)} is no bot: it needs a method choose(self, seat, moves)")
    bot = player() if isinstance(player, type) else player
    return GuardedBot(f"{type(bot).__module__}:{type(bot).__name__}", partial(_itself, bot))


def _itself(bot: Bot) -> Bot:
    return bot
