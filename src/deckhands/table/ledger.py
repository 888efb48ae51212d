"""All of a table that must outlast the server, but for its packs and moves.

It is stored as JSON, so a field that is added here needs a default.
"""

from typing import Final

from msgspec import Struct

from deckhands.protocol.settings import Settings

LEDGER_FORMAT: Final = 1


class Device(Struct):
    """The holder of one token. With nobody on it, it is an onlooker."""

    id: int
    token_hash: str
    # The ids of its latest commands. Two lists, so that many moves do not push out the rare ones.
    recent_plays: list[str] = []
    recent_orders: list[str] = []


class Person(Struct):
    id: int
    name: str
    device: int  # it has been revoked if only their tally keeps them on the list
    plays: bool = True
    role: str | None = None  # chosen for the next match
    auto_pass: bool = True
    auto_end: bool = True
    matches: int = 0
    wins: int = 0
    streak: int = 0  # matches begun since they last sat one out
    sat_out: int = 0  # for lack of a seat
    reputations: dict[str, dict[str, int]] = {}  # by game: what the bots have seen them do
    late: bool = False  # they came in during this match, by its code alone
    move_hash: str | None = None  # of the secret in their link to a new device


class Occupant(Struct, frozen=True):
    """A person's id, or a bot's level."""

    person: int | None = None
    bot: str | None = None


class Answer(Struct, frozen=True):
    """An answer in a contest window that is not a move yet."""

    seat: int
    move: str
    reaction: float | None = None  # in a race


class Sitting(Struct):
    """The table's latest match."""

    number: int
    occupants: list[Occupant]
    prompts: list[int]
    moves: int  # so that a match that has lost its last rows is not taken for an earlier position
    answers: list[Answer] = []
    racing: bool = False  # fixed when a contest window opens
    story: str = ""
    paused: bool = False
    ended: bool = False  # and counted in the tally, unless abandoned
    abandoned: bool = False
    closed: bool = False  # the host has gone from its result to the lobby
    names: list[str] = []  # as they were at the end


class OwnPack(Struct):
    digest: str
    owner: int | None = None  # the person who brought it, who alone may read its notes


class Ledger(Struct, kw_only=True):
    format: int = LEDGER_FORMAT
    label: str = ""  # stands for the table in logs, since its code lets people in
    settings: Settings = Settings()
    packs: dict[str, OwnPack] = {}  # by game; without one, it has the house pack
    host: int | None = None  # also while someone stands in
    people: list[Person] = []  # the longest at the table first
    devices: list[Device] = []
    last_id: int = 0  # of people and devices
    bot_wins: int = 0
    games_finished: list[str] = []
    sitting: Sitting | None = None
