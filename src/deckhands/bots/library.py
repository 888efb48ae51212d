"""The library's door to bots."""

from collections.abc import Sequence

from deckhands import bots as stables
from deckhands.api import seeded
from deckhands.bots import playout
from deckhands.bots.bot import Bot
from deckhands.bots.watched import Watched
from deckhands.core.errors import SetupError
from deckhands.core.game import AnyGame
from deckhands.core.match import Match
from deckhands.core.text import counted, quoted
from deckhands.games import find_game


def new_bot(game: str, level: str) -> Bot:
    """One of our bots, for one seat of one match: random, easy, normal or hard."""
    return stables.new_bot(find_game(game), level)


def play_out(match: Match, bots: Sequence[Bot | str], *, seed: int | None = None) -> None:
    """Let a bot or a level in each seat play on, until the match is over or past 1,000 turns.

    `seed` decides the bots' dice, and whose contest counts. Raises `BotError` if a bot fails.
    """
    if isinstance(bots, str) or len(bots) != len(match.seats):
        raise SetupError(f"this match needs a list of {counted(len(match.seats), 'bot')}")
    order = seeded(seed, "bots")
    rngs = [order.fork() for _ in bots]
    playout.play_out(match, [seated(match.game, bot) for bot in bots], rngs, order)


def seated(game: AnyGame, bot: Bot | str) -> Bot:
    if isinstance(bot, str):
        return stables.new_bot(game, bot)
    if isinstance(bot, type):
        raise SetupError(f"give a bot, not its class: {bot.__name__}()")
    if not callable(getattr(bot, "choose", None)):
        raise SetupError(f"{quoted(bot)} is no bot: it needs a method choose(self, seat, moves)")
    return Watched(f"{type(bot).__module__}:{type(bot).__name__}", lambda: bot)
