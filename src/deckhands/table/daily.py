"""The daily deal: the one match of each game that everyone gets on a date."""

from collections.abc import Callable
from datetime import date

from deckhands.bots import DEFAULT_LEVEL
from deckhands.core.game import Game
from deckhands.core.match import Match
from deckhands.core.moves import Move
from deckhands.core.rng import Rng
from deckhands.packs.loading import house_pack
from deckhands.table.persistence import Occupant


def daily_seed(day: date) -> int:
    """It is no secret, so no match with a second person may use it."""
    return day.toordinal()


def daily_chance(day: date) -> Callable[[Match], Move]:
    return lambda match: match.game.seeded_chance(match.state, match.moves, daily_seed(day))


def daily_match(game: Game, day: date, person: int) -> tuple[Match, list[Occupant]]:
    pack, rng = house_pack(game), Rng(daily_seed(day), f"{game.id} seats")
    match = Match(game, pack, game.deal(pack, [None] * game.usual_players, rng))
    match.play_chance_by(daily_chance(day))
    bots = [Occupant(bot=DEFAULT_LEVEL)] * (game.usual_players - 1)
    return match, rng.shuffled([Occupant(person=person), *bots])
