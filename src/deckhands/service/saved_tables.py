"""Rebuilds tables and records from what a store keeps. A match is its moves, and is replayed."""

from datetime import datetime
from functools import lru_cache
from typing import Any, Final, Protocol

import msgspec
from msgspec import Struct

from deckhands.bots import find_level
from deckhands.core.errors import DeckhandsError
from deckhands.core.match import Match
from deckhands.core.pack import PACK_FORMAT, Pack
from deckhands.core.record import RULES_VERSION, Record, record_of
from deckhands.games import GAMES
from deckhands.packs.loading import house_pack, pack_from
from deckhands.service.store import UnreadableError
from deckhands.table.persistence import TABLE_FORMAT, MatchData, SavedTable, TableData
from deckhands.text.message import Text, message

_DAMAGE: Final = (DeckhandsError, msgspec.DecodeError, TypeError, ValueError)


class StoredMatch(Struct, frozen=True):
    game: str
    rules_version: int
    pack: str  # its digest
    seats: tuple[str, ...]
    began_at: datetime
    moves: tuple[str, ...] = ()
    outcome: str | None = None  # with the two below, once it has ended
    names: tuple[str, ...] = ()
    played_by: tuple[str, ...] = ()


class StoredParts(Protocol):
    """One table's matches and packs. Reading a damaged one may raise msgspec's `DecodeError`."""

    def match(self, number: int) -> StoredMatch | None: ...

    def pack(self, digest: str) -> str | None:
        """As JSON."""


class _LaterVersionError(Exception):
    """Data from a later version. Unlike damage it is never skipped, as that version can use it."""

    def __init__(self) -> None:
        super().__init__(message("server-later-version"))


_UNREADABLE: Final = (*_DAMAGE, _LaterVersionError)


def saved_table(data: str, parts: StoredParts) -> SavedTable:
    """`data` is a `TableData` as JSON. A table whose match cannot be read opens without it."""
    try:
        return _saved(_data(data), parts)
    except _UNREADABLE as error:
        raise UnreadableError(message("server-table-unreadable", why=_why(error))) from None


def ended_match(number: int, parts: StoredParts) -> Record | None:
    """None unless the match has been finished or abandoned."""
    try:
        if (stored := parts.match(number)) is None or stored.outcome is None:
            return None
        date = stored.began_at.replace(microsecond=0)
        notes = {"date": date, "names": stored.names, "played_by": stored.played_by}
        return record_of(_replay(stored, parts), notes)
    except _UNREADABLE as error:
        raise UnreadableError(message("server-match-unreadable", why=_why(error))) from None


def _why(error: Exception) -> Text:
    said = error.args[0] if isinstance(error, _LaterVersionError) else str(error)
    return error.text if isinstance(error, DeckhandsError) else said


def _saved(data: TableData, parts: StoredParts) -> SavedTable:
    own_packs, match = {}, None
    trouble: Text = ""
    for game, chosen in list(data.packs.items()):
        try:
            own_packs[game] = _pack(chosen.digest, parts)
        except _DAMAGE as error:
            del data.packs[game]
            trouble = message("server-pack-replaced", why=_why(error))
    try:
        if data.match_data is not None and not data.match_data.abandoned:
            match = _match(data.match_data, parts)
    except _DAMAGE as error:
        trouble = message("server-last-match-unreadable", why=_why(error))
    return SavedTable(data, own_packs, match, trouble)


def _data(text: str) -> TableData:
    data = msgspec.json.decode(text, type=TableData)
    if data.format > TABLE_FORMAT or data.settings.game not in GAMES:
        raise _LaterVersionError
    return data


def _match(match_data: MatchData, parts: StoredParts) -> Match:
    if (stored := parts.match(match_data.number)) is None:
        raise UnreadableError(message("server-match-missing"))
    match = _replay(stored, parts)
    fits = len(match_data.occupants) == len(match_data.prompts) == len(match.seats)
    if not fits or len(match.moves) != match_data.moves or match.over != match_data.ended:
        raise UnreadableError(message("server-moves-disagree"))
    for answer in match_data.answers:
        match.state.check(answer.move)
    for occupant in match_data.occupants:
        if occupant.bot is not None:
            find_level(match.game, occupant.bot)
    return match


def _replay(stored: StoredMatch, parts: StoredParts) -> Match:
    game = GAMES.get(stored.game)
    if game is None or stored.rules_version > RULES_VERSION:
        raise _LaterVersionError
    if stored.rules_version != RULES_VERSION:
        raise UnreadableError(message("server-other-rules"))
    pack = _pack(stored.pack, parts)
    if pack.game != game.id:
        raise UnreadableError(message("server-pack-of-another-game"))
    match = Record(game, pack, stored.seats, stored.moves).replay()
    match.event_count()  # builds the events here, and not on the server's loop
    return match


def _pack(digest: str, parts: StoredParts) -> Pack:
    if (data := parts.pack(digest)) is None:
        raise UnreadableError(message("server-pack-missing"))
    return _parsed(data)


@lru_cache(maxsize=32)
def _parsed(data: str) -> Pack:
    """Tables with the same cards share one pack, and so its prebuilt moves."""
    fields = msgspec.json.decode(data, type=dict[str, Any])
    if fields.get("format", PACK_FORMAT) > PACK_FORMAT:
        raise _LaterVersionError
    pack = pack_from(fields)
    house = house_pack(GAMES[pack.game])
    return house if pack == house else pack
