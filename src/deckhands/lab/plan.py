"""What an experiment is to play: its packs, its bots and its numbered deals."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count, pairwise
from typing import Final, NamedTuple

from deckhands.bots import levels
from deckhands.core.game import Game
from deckhands.core.match import Match
from deckhands.core.pack import Pack
from deckhands.games import GAMES
from deckhands.lab.ladder import games_played
from deckhands.lab.metrics import measure_match
from deckhands.lab.observers import OBSERVERS
from deckhands.lab.report import BaselineKind
from deckhands.lab.simulate import roles_dealt, simulate
from deckhands.lab.statistics import Totals
from deckhands.lab.variants import changed_cards, is_lightly_changed
from deckhands.text.message import Text

USUAL_GAMES: Final = 4000
_GAMES_TO_ONE_OF_SKILL: Final = 20


class Baseline(NamedTuple):
    """An earlier version of a pack. A report reads only the changed cards' figures from it."""

    kind: BaselineKind
    pack: Pack


@dataclass(frozen=True)
class ExperimentPlan:
    """The settings of an experiment. Its games are shared evenly among the player counts."""

    packs: tuple[Pack, ...]
    players: tuple[int, ...]
    bots: str
    games: int
    seed: int
    titles: tuple[Text, ...] = ()  # of the packs, if their own names will not do
    baseline: Baseline | None = None  # only for a plan of one pack

    @property
    def game(self) -> Game:
        return GAMES[self.packs[0].game]

    @property
    def before(self) -> Pack:
        """The version that the last pack is compared with. With no other, that is itself."""
        return self.baseline.pack if self.baseline else self.packs[0]

    @cached_property
    def versions(self) -> tuple[Pack, ...]:
        """The packs that play each deal. A baseline has nothing to tell of cards that are new."""
        if self.baseline and changed_cards(self.before, self.packs[0]):
            return self.before, *self.packs
        return self.packs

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
        """The total number of games, as `Experiment.play` counts its progress."""
        return self.games + len(self.rungs) * self.skill_games

    def seats(self, deal: int) -> int:
        return self.players[deal % len(self.players)]

    def deals_with(self, card: str, first: int = 0) -> Iterator[int]:
        """The deals that can tell of a card. For a role, those are the ones that it is dealt in."""
        pack = self.packs[-1]
        for deal in count(first):
            if card not in pack.roles or card in roles_dealt(
                pack, self.seats(deal), self.seed, deal
            ):
                yield deal

    def play(self, deals: Sequence[int], batch: range) -> Totals:
        """Plays a batch of the deals in each version."""
        totals, observer = Totals(), OBSERVERS[self.game.id]
        for deal in deals[batch.start : batch.stop]:
            bots = [self.bots] * self.seats(deal)
            matches: list[Match] = []
            for pack in self.versions:
                simulate(pack, bots, self.seed, range(deal, deal + 1), matches.append)
            totals.add_game([measure_match(match, observer) for match in matches])
        return totals


def counts_for(packs: Sequence[Pack]) -> tuple[int, ...]:
    """Every player count that all the packs can seat."""
    game = GAMES[packs[0].game]
    counts = set.intersection(*(set(game.counts_for(pack)) for pack in packs))
    for pack in () if counts else packs:
        game.check_pack(pack, game.usual_players)  # which says what is lacking
    return tuple(sorted(counts))


def can_be_baseline(earlier: Pack, pack: Pack, players: Sequence[int]) -> bool:
    return (
        earlier.game == pack.game
        and set(players) <= set(GAMES[pack.game].counts_for(earlier))
        and is_lightly_changed(earlier, pack)
    )
