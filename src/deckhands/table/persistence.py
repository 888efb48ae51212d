"""A table's saved state. It tracks unsaved changes, and rolls them back if a commit fails."""

import hashlib
from collections.abc import Mapping, Sequence
from typing import Final, Literal, TypeAlias

import msgspec
from msgspec import Struct

from deckhands.core.match import Match
from deckhands.core.pack import Pack
from deckhands.protocol.settings import Daily, Settings
from deckhands.text.message import Text

TABLE_FORMAT: Final = 1

Outcome: TypeAlias = Literal["finished", "abandoned"]

PERSON: Final = "person"
"""In a record's `played_by`, where a bot has its level."""

# The name of a user's own bot, at a local table, is stored as text that loads nothing.
_encode: Final = msgspec.json.Encoder(enc_hook=str.__str__).encode


class Device(Struct):
    """The holder of one token. A device with no person on it is an onlooker."""

    id: int
    token_hash: str
    # The ids of its latest commands. Two lists, so that many moves do not push out the rare ones.
    recent_plays: list[str] = []
    recent_commands: list[str] = msgspec.field(default_factory=list, name="recent_orders")


class Person(Struct):
    id: int
    name: str
    device: int  # a revoked one, if they stay on the list only for their tally
    plays: bool = True
    role: str | None = None  # chosen for the next match
    auto_pass: bool = True
    auto_end: bool = True
    matches: int = 0
    wins: int = 0
    streak: int = 0  # matches begun since they last sat one out
    sat_out: int = 0  # for lack of a seat
    reputations: dict[str, dict[str, int]] = {}  # by game: what the bots have seen them do
    seats: dict[int, int] = {}  # theirs in the last few matches that they finished, by number
    late: bool = False  # they came in during this match, by its code alone
    move_hash: str | None = None  # of the secret in their link to a new device


class Occupant(Struct, frozen=True):
    """Who has a seat: a person's id, or a bot's level."""

    person: int | None = None
    bot: str | None = None


class Answer(Struct, frozen=True):
    """A seat's answer in a contest window, held until the window is settled."""

    seat: int
    move: str
    reaction: float | None = None  # in a race


class MatchData(Struct):
    """A table's own data about its latest match: who sits where, prompts and answers."""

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


class TableData(Struct, kw_only=True):
    """A table's saved state except packs and moves. It is JSON, so a new field needs a default."""

    format: int = TABLE_FORMAT
    label: str = ""  # stands for the table in logs, since its code lets people in
    settings: Settings = Settings()
    packs: dict[str, OwnPack] = {}  # by game; without one, it has the house pack
    host: int | None = None  # also while someone stands in
    people: list[Person] = []  # the longest at the table first
    devices: list[Device] = []
    last_id: int = 0  # of people and devices
    bot_wins: int = 0
    games_finished: list[str] = []
    daily: Daily | None = None  # which match 1 is, or was
    match_data: MatchData | None = msgspec.field(
        default=None, name="sitting"
    )  # of the latest match

    def person_in(self, seat: int) -> Person | None:
        occupants = self.match_data.occupants if self.match_data else []
        for person in self.people if 0 <= seat < len(occupants) else ():
            if person.id == occupants[seat].person:
                return person
        return None

    def people_by_seat(self) -> dict[int, Person]:
        people = {person.id: person for person in self.people}
        occupants = self.match_data.occupants if self.match_data else []
        return {
            seat: people[occupant.person]
            for seat, occupant in enumerate(occupants)
            if occupant.person in people
        }

    def reputations(self) -> tuple[Mapping[str, int], ...]:
        """What the bots remember of the person in each seat."""
        seated, game = self.people_by_seat(), self.settings.game
        seats = range(len(self.match_data.occupants) if self.match_data else 0)
        return tuple(seated[at].reputations.get(game, {}) if at in seated else {} for at in seats)


class SavedTable(Struct, frozen=True):
    """What a table is rebuilt from. `trouble` says why any part could not be read."""

    data: TableData
    packs: Mapping[str, Pack] = {}  # the table's own, by game
    match: Match | None = None
    trouble: Text = ""
    seconds_since_seen: Mapping[int, float] = {}  # by device


class Beginning(Struct, frozen=True):
    match: Match  # which goes on once the change is stored
    played_by: Sequence[str]


class Ending(Struct, frozen=True):
    outcome: Outcome
    names: Sequence[str]
    played_by: Sequence[str]


class Change(Struct, frozen=True):
    """What one commit writes, atomically. `first_move` counts the moves stored before `moves`."""

    data: bytes
    match: int = 0
    first_move: int = 0
    moves: Sequence[str] = ()
    packs: Mapping[str, Pack | None] = {}  # newly chosen, by game
    beginning: Beginning | None = None
    ending: Ending | None = None


def pack_json(pack: Pack) -> bytes:
    return msgspec.json.encode(pack.data)


def digest(pack: Pack) -> str:
    """A pack is stored under the hash of its content, so a stored one can never change."""
    return hashlib.sha256(pack_json(pack)).hexdigest()


class Checkpoint:
    """A table as it was last saved. It finds the changes since, or rolls them back.

    A change holds one match, so a table is saved between the end of one and the next deal.
    """

    def __init__(self, table: SavedTable, change: Change | None = None) -> None:
        """`change` is the one that has just saved the table, and has its data encoded already."""
        self._data = _encode(table.data) if change is None else change.data
        self._packs = table.packs
        self._match = table.match
        self._moves = len(table.match.moves) if table.match else 0
        self._trouble = table.trouble
        match_data = table.data.match_data
        self._in_play = table.match is not None and match_data is not None and not match_data.ended

    def change_to(self, table: SavedTable) -> Change | None:
        data, match_data = _encode(table.data), table.data.match_data
        if data == self._data:  # it counts the moves
            return None
        packs = {
            game: table.packs.get(game)
            for game in {*self._packs, *table.packs}
            if table.packs.get(game) is not self._packs.get(game)
        }
        match = table.match or self._match
        if match is None or match_data is None:
            return Change(data, packs=packs)
        is_new = match is not self._match
        first = 0 if is_new else self._moves
        return Change(
            data,
            match_data.number,
            first,
            [move.text for move in match.moves[first:]],
            packs,
            Beginning(match, _played_by(match_data)) if is_new else None,
            _ending(match_data) if match_data.ended and (self._in_play or is_new) else None,
        )

    def restored(self) -> SavedTable:
        data, match = msgspec.json.decode(self._data, type=TableData), self._match
        if match is not None and len(match.moves) > self._moves:
            moves = match.moves[: self._moves]
            match = Match(match.game, match.pack, match.seats, start=match.start)
            for move in moves:
                match.advance(move)
        return SavedTable(data, self._packs, match, self._trouble)


def _played_by(match_data: MatchData) -> list[str]:
    return [occupant.bot or PERSON for occupant in match_data.occupants]


def _ending(match_data: MatchData) -> Ending:
    outcome: Outcome = "abandoned" if match_data.abandoned else "finished"
    return Ending(outcome, match_data.names, _played_by(match_data))
