"""What the lab is asked: to have bots play one pack, or two on the same deals."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Final

from deckhands.bots import levels
from deckhands.core.game import AnyGame
from deckhands.core.pack import Pack
from deckhands.games import GAMES
from deckhands.lab.ladder import games_played

USUAL_GAMES: Final = 4000
_GAMES_TO_ONE_OF_SKILL: Final = 20


@dataclass(frozen=True)
class Survey:
    """Its games are shared evenly among the player counts."""

    packs: tuple[Pack, ...]
    players: tuple[int, ...]
    bots: str
    games: int
    seed: int
    titles: tuple[str, ...] = ()  # of the packs, if their own names will not do

    @property
    def game(self) -> AnyGame:
        return GAMES[self.packs[0].game]

    @property
    def rungs(self) -> list[tuple[str, str]]:
        """Each level against the one below it, up to the bots that play, or to normal."""
        names = list(levels(self.game))
        top = max(names.index(name) for name in ("normal", self.bots) if name in names)
        return [(one, below) for below, one in pairwise(names[: top + 1])]

    @property
    def skill_players(self) -> int:
        return min(self.players, key=lambda count: abs(count - self.game.usual_players))

    @property
    def skill_games(self) -> int:
        return games_played(self.games // _GAMES_TO_ONE_OF_SKILL, self.skill_players)

    @property
    def work(self) -> int:
        """As the progress of `Fieldwork` counts it."""
        return self.games + len(self.rungs) * self.skill_games


def counts_for(packs: Sequence[Pack]) -> tuple[int, ...]:
    """Every player count that all the packs can seat."""
    game = GAMES[packs[0].game]
    counts = set.intersection(*(set(game.counts_for(pack)) for pack in packs))
    for pack in () if counts else packs:
        game.check_pack(pack, game.usual_players)  # which says what is lacking
    return tuple(sorted(counts))
