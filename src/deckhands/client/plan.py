"""What a player has chosen for a game against bots."""

from dataclasses import dataclass
from pathlib import Path

from deckhands.api import pack_for
from deckhands.bots import DEFAULT_LEVEL, new_bot
from deckhands.client import saves
from deckhands.core.errors import SetupError
from deckhands.core.game import AnyGame
from deckhands.core.match import Match
from deckhands.core.pack import Pack
from deckhands.core.rng import Rng
from deckhands.core.story import short_name
from deckhands.core.text import counted
from deckhands.table.seating import Sitter


@dataclass(frozen=True)
class Plan:
    game: AnyGame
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

    def sitters(self) -> list[Sitter]:
        self.game.check_players(self.players)
        levels = self.bots * (self.players - 1) if len(self.bots) == 1 else self.bots
        if len(levels) != self.players - 1:
            raise SetupError(
                f"{self.players} players are you and {counted(self.players - 1, 'bot')}, "
                f"but {len(levels)} bots were named"
            )
        return [Sitter(role=self.role), *map(Sitter, levels)]

    def deal(self, sitters: list[Sitter], rng: Rng) -> Match:
        chosen = [sitter.role for sitter in sitters]
        seats = self.game.deal(self.pack, chosen, rng, self.is_first_match)
        return Match(self.game, self.pack, seats, rng)

    def check(self) -> None:
        """Raises `SetupError` if no game can be started from this plan."""
        for level in self.bots:
            new_bot(self.game, level)
        self.deal(self.sitters(), Rng(0))

    def advice_against(self, role: str) -> str:
        return self.game.advice_against(self.pack, role, self.players, self.is_first_match)


def usual_plan(game: AnyGame, pack_file: Path | None = None) -> Plan:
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
