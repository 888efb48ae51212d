"""What a player has chosen for a game against bots."""

from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from deckhands.api import pack_for
from deckhands.bots import DEFAULT_LEVEL, find_level
from deckhands.client import saves
from deckhands.core.errors import SetupError
from deckhands.core.game import Game
from deckhands.core.pack import Pack
from deckhands.protocol.settings import Settings
from deckhands.table.ledger import Ledger
from deckhands.table.saving import Saved
from deckhands.table.table import Table
from deckhands.text.english import counted
from deckhands.text.user_text import short_name


@dataclass(frozen=True)
class Plan:
    TOKEN: ClassVar = "local"

    game: Game
    pack: Pack
    players: int
    role: str | None = None
    bots: tuple[str, ...] = (DEFAULT_LEVEL,)  # one level for all, or one for each
    seed: int | None = None
    first_match: bool | None = None

    @property
    def is_first_match(self) -> bool:
        """A seeded game is dealt as a first match, so that it is the same for everyone."""
        if self.first_match is not None:
            return self.first_match
        return self.seed is not None or not saves.has_finished(self.game)

    def table(self, now: float) -> Table:
        """A table with the player at it, before its first deal."""
        first_match: bool | None = self.is_first_match
        if first_match and self.first_match is None and self.seed is None:
            first_match = None  # so that the rematch is not
        settings = Settings(self.game.id, self.players, self.bots, "chosen", first_match)
        table = Table(
            Saved(Ledger(settings=settings), {self.game.id: self.pack}),
            now,
            seed=self.seed,
            unhurried=True,
        )
        table.admit(self.TOKEN, "Player", now)
        table.company.ledger.people[0].role = self.role
        return table

    def check(self) -> None:
        """Raises `SetupError` if no game can be started from this plan."""
        self.game.check_players(self.players)
        for level in self.bots:
            find_level(self.game, level)
        if len(self.bots) not in (1, self.players - 1):
            raise SetupError(
                f"{self.players} players are you and {counted(self.players - 1, 'bot')}, "
                f"but {len(self.bots)} bots were named"
            )
        self.table(0).company.deal(0)

    def advice_against(self, role: str) -> str:
        return self.pack.advice_against(role, self.players, self.is_first_match)


def usual_plan(game: Game, pack_file: Path | None = None) -> Plan:
    pack = pack_for(game, pack_file)
    return Plan(game, pack, game.usual_players_with(pack))


def find_role(pack: Pack, typed: str) -> str:
    """The id of a character or captain that was typed by id or by name."""
    wanted = typed.strip().lower()
    if wanted not in pack.roles:
        for role, name in pack.roles.items():
            if wanted in (name.lower(), short_name(name).lower().removeprefix("the ")):
                return role
    return wanted
