"""A table's settings, which its host chooses, and changes to them."""

import datetime
from typing import Annotated, Literal, TypeAlias

from msgspec import UNSET, Meta, Struct, UnsetType

Clocks: TypeAlias = Literal["normal", "slow", "off"]
Speed: TypeAlias = Literal["slow", "normal", "fast", "instant"]
Contests: TypeAlias = Literal["auto", "race", "relaxed"]
Roles: TypeAlias = Literal["dealt", "chosen"]
Levels: TypeAlias = Annotated[tuple[str, ...], Meta(min_length=1, max_length=7)]


class Daily(Struct, frozen=True, forbid_unknown_fields=True):
    """Makes a table's first match the daily deal of the player's own `date`."""

    date: datetime.date
    first_try: bool = True  # which gets no hints


class Settings(Struct, frozen=True):
    game: str = "sea-of-lies"
    seats: int | None = None  # None: one for each player, and as few bots as make a good game
    bots: Levels = ("normal",)  # given to the bots' seats in turn
    roles: Roles = "dealt"
    first_match: bool | None = None  # None: until the table has finished a match of this game
    clocks: Clocks = "normal"
    contests: Contests = "auto"
    speed: Speed = "normal"
    locked: bool = False
    min_seats: int | None = (
        None  # with no fixed `seats`: bots fill up to this, and people replace them
    )
    house_rules: dict[str, bool] = {}  # any that it leaves out are as the pack has them
    chat: bool = True  # whether seated people may type lines


class Changes(Struct, frozen=True, forbid_unknown_fields=True):
    """A partial update of `Settings`. Fields that are left out stay as they are."""

    game: str | UnsetType = UNSET
    seats: int | UnsetType | None = UNSET
    bots: Levels | UnsetType = UNSET
    roles: Roles | UnsetType = UNSET
    first_match: bool | UnsetType | None = UNSET
    clocks: Clocks | UnsetType = UNSET
    contests: Contests | UnsetType = UNSET
    speed: Speed | UnsetType = UNSET
    locked: bool | UnsetType = UNSET
    min_seats: int | UnsetType | None = UNSET
    house_rules: dict[str, bool] | UnsetType = UNSET
    chat: bool | UnsetType = UNSET

    def given(self) -> dict[str, object]:
        values = {name: getattr(self, name) for name in self.__struct_fields__}
        return {name: value for name, value in values.items() if value is not UNSET}
