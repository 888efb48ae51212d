"""Who plays the next match, and where they sit."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import cycle, islice
from typing import TypeVar

from deckhands.core.errors import SetupError
from deckhands.core.pack import Pack
from deckhands.core.rng import Rng
from deckhands.games import GAMES
from deckhands.protocol.settings import Settings
from deckhands.table.ledger import Occupant, Person

T = TypeVar("T")


@dataclass(frozen=True)
class LineUp:
    playing: list[Person]
    sitting_out: list[Person]
    bots: list[str]

    def occupants(self) -> list[Occupant]:
        people = [Occupant(person=person.id) for person in self.playing]
        return people + [Occupant(bot=level) for level in self.bots]


@lru_cache(maxsize=64)
def seat_counts(pack: Pack) -> tuple[int, ...]:
    """The numbers of players that a pack has the cards for, even if it takes the host's choices."""
    game, roles, counts = GAMES[pack.game], tuple(pack.roles), []
    for count in game.player_counts:
        if count <= len(roles):
            with suppress(SetupError):
                game.set_up(pack, roles[:count], None)
                counts.append(count)
    return tuple(counts)


def line_up(willing: Sequence[Person], settings: Settings, pack: Pack) -> LineUp:
    """Those who have played longest without a break sit out; of equals, who has done so least."""
    seats, counts = settings.seats, seat_counts(pack)
    if seats is None:
        usual = GAMES[pack.game].usual_players_with(pack) if len(willing) < 2 else 0
        seats = min(max(len(willing), settings.min_seats or usual, counts[0]), counts[-1])
    queue = sorted(willing, key=lambda person: (person.streak, -person.sat_out))
    bots = islice(cycle(settings.bots), max(0, seats - len(queue)))
    return LineUp(queue[:seats], queue[seats:], list(bots))


def first_seating(occupants: Sequence[T], rng: Rng) -> list[T]:
    return rng.shuffled(occupants)


def rematch_seating(last: Sequence[T], winner: int, occupants: Sequence[T]) -> list[T]:
    """The last winner takes the last seat, and the circle keeps its order.

    Newcomers take the places of those who have gone, and any more sit first.
    """
    newcomers = list(occupants)
    places: list[T | None] = []
    for occupant in (*last[winner + 1 :], *last[: winner + 1]):
        stays = occupant in newcomers
        places.append(newcomers.pop(newcomers.index(occupant)) if stays else None)
    filled = [newcomers.pop(0) if place is None and newcomers else place for place in places]
    return newcomers + [occupant for occupant in filled if occupant is not None]
