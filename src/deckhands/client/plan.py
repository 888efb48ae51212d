"""What a player has chosen for a local game, and the table that it makes."""

from dataclasses import dataclass
from pathlib import Path
from typing import Final

from deckhands.api import pack_for
from deckhands.bots import DEFAULT_LEVEL, find_level
from deckhands.client import saves
from deckhands.client.language import as_typed, shown
from deckhands.core.errors import SetupError
from deckhands.core.game import Game
from deckhands.core.pack import Pack
from deckhands.core.rng import Rng
from deckhands.protocol.settings import Settings
from deckhands.table.codes import hashed
from deckhands.table.persistence import (
    Device,
    Person,
    SavedTable,
    TableData,
)
from deckhands.text.message import Text, message
from deckhands.text.names import card_name, role_name

# The one person at a local table.
TOKEN: Final = "local"
_DEVICE: Final = 1
PLAYER: Final = 2


@dataclass(frozen=True)
class Plan:
    """What a player has chosen for a game against bots."""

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

    def saved_table(self) -> SavedTable:
        """A table with the player at it, before its first deal."""
        first_match: bool | None = self.is_first_match
        if first_match and self.first_match is None and self.seed is None:
            first_match = None  # so that the rematch is not
        data = TableData(
            settings=Settings(self.game.id, self.players, self.bots, "chosen", first_match),
            devices=[Device(_DEVICE, hashed(TOKEN))],
            people=[Person(PLAYER, "Player", _DEVICE, role=self.role)],
            host=PLAYER,
            last_id=PLAYER,
        )
        return SavedTable(data, {self.game.id: self.pack})

    def check(self) -> None:
        """Raises `SetupError` if no game can be started from this plan."""
        self.game.check_players(self.players)
        for level in self.bots:
            find_level(self.game, level)
        if len(self.bots) not in (1, self.players - 1):
            players, named = self.players, len(self.bots)
            raise SetupError(
                message("client-wrong-bots", players=players, bots=players - 1, named=named)
            )
        chosen = [self.role, *[None] * (self.players - 1)]
        roles = self.game.deal(self.pack, chosen, Rng(0), self.is_first_match)
        self.game.set_up(self.pack, roles, None)

    def advice_against(self, role: str) -> Text:
        return self.pack.advice_against(role, self.players, self.is_first_match)


def usual_plan(game: Game, pack_file: Path | None = None) -> Plan:
    pack = pack_for(game, pack_file)
    return Plan(game, pack, game.usual_players_with(pack))


def find_role(pack: Pack, typed: str) -> str:
    """The id of a character or captain that was typed by id, or by name in English or as shown.

    The end of a name will do if no other has it, so that its article can be left out.
    """
    wanted = typed.strip().lower()
    if wanted in pack.roles:
        return wanted
    names = [
        (role, as_typed(words))
        for role, name in pack.roles.items()
        for text in (card_name(pack.game, role, name), role_name(pack.game, role, name))
        for words in (str(text), shown(text))
    ]
    whole = [role for role, name in names if name == as_typed(typed)]
    ends = {role for role, name in names if name.endswith(f" {as_typed(typed)}")}
    return whole[0] if whole else ends.pop() if len(ends) == 1 else wanted
