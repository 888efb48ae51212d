"""Rebuilds tables and records from their rows. A match is stored as its moves, and is replayed."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any, Final

import msgspec
from sqlalchemy import Connection, Row, select

from deckhands.bots import find_level
from deckhands.core.errors import DeckhandsError
from deckhands.core.match import Match
from deckhands.core.pack import PACK_FORMAT, Pack
from deckhands.core.record import RULES_VERSION, Record, record_of
from deckhands.games import GAMES
from deckhands.packs.loading import house_pack, pack_from
from deckhands.service.store import UnreadableError
from deckhands.storage.schema import in_utc, matches, moves, packs, tables
from deckhands.table.persistence import TABLE_FORMAT, MatchData, SavedTable, TableData
from deckhands.text.message import Text, message

_DAMAGE: Final = (DeckhandsError, msgspec.DecodeError, TypeError, ValueError)
_CODES_AT_ONCE: Final = 500


class _LaterVersionError(Exception):
    """Data from a later version. Unlike damage it is never skipped, as that version can use it."""

    def __init__(self) -> None:
        super().__init__(message("server-later-version"))


_UNREADABLE: Final = (*_DAMAGE, _LaterVersionError)


def read_table(connection: Connection, code: str) -> tuple[SavedTable, int] | None:
    """The table with its revision. One whose match cannot be read opens without it."""
    row = connection.execute(select(tables).where(tables.c.code == code)).first()
    if row is None:
        return None
    try:
        return _saved(connection, row), row.revision
    except _UNREADABLE as error:
        raise UnreadableError(message("server-table-unreadable", why=_why(error))) from None


def _why(error: Exception) -> Text:
    said = error.args[0] if isinstance(error, _LaterVersionError) else str(error)
    return error.text if isinstance(error, DeckhandsError) else said


def _saved(connection: Connection, row: Row[Any]) -> SavedTable:
    data, own_packs, match = _data(row.ledger), {}, None
    trouble: Text = ""
    for game, chosen in list(data.packs.items()):
        try:
            own_packs[game] = _pack(connection, chosen.digest)
        except _DAMAGE as error:
            del data.packs[game]
            trouble = message("server-pack-replaced", why=_why(error))
    try:
        if data.match_data is not None and not data.match_data.abandoned:
            match = _match(connection, row.code, data.match_data)
    except _DAMAGE as error:
        trouble = message("server-last-match-unreadable", why=_why(error))
    return SavedTable(data, own_packs, match, trouble, _seconds_since_seen(row, data))


def _seconds_since_seen(row: Row[Any], data: TableData) -> dict[int, float]:
    """A device with no stored last-seen time counts from the table's last change."""
    seen: dict[int, float] = {}
    with suppress(msgspec.DecodeError):
        seen = msgspec.json.decode(row.last_seen or "{}", type=dict[int, float])
    changed_at = in_utc(row.changed_at).timestamp()
    now = datetime.now(UTC).timestamp()
    return {one.id: max(0.0, now - seen.get(one.id, changed_at)) for one in data.devices}


def read_revisions(connection: Connection, codes: Sequence[str]) -> dict[str, int]:
    revisions: dict[str, int] = {}
    for first in range(0, len(codes), _CODES_AT_ONCE):
        is_wanted = tables.c.code.in_(codes[first : first + _CODES_AT_ONCE])
        query = select(tables.c.code, tables.c.revision).where(is_wanted)
        revisions.update((row.code, row.revision) for row in connection.execute(query))
    return revisions


def read_ended_match(connection: Connection, code: str, number: int) -> Record | None:
    """None unless the match has been finished or abandoned."""
    row = _match_row(connection, code, number)
    if row is None or row.outcome is None:
        return None
    try:
        notes = {
            "date": in_utc(row.began_at).replace(microsecond=0),
            "names": _texts(row.names),
            "played_by": _texts(row.played_by),
        }
        return record_of(_replay(connection, row), notes)
    except _UNREADABLE as error:
        raise UnreadableError(message("server-match-unreadable", why=_why(error))) from None


def _data(text: str) -> TableData:
    data = msgspec.json.decode(text, type=TableData)
    if data.format > TABLE_FORMAT or data.settings.game not in GAMES:
        raise _LaterVersionError
    return data


def _match(connection: Connection, code: str, match_data: MatchData) -> Match:
    row = _match_row(connection, code, match_data.number)
    if row is None:
        raise UnreadableError(message("server-match-missing"))
    match = _replay(connection, row)
    fits = len(match_data.occupants) == len(match_data.prompts) == len(match.seats)
    if not fits or len(match.moves) != match_data.moves or match.over != match_data.ended:
        raise UnreadableError(message("server-moves-disagree"))
    for answer in match_data.answers:
        match.state.check(answer.move)
    for occupant in match_data.occupants:
        if occupant.bot is not None:
            find_level(match.game, occupant.bot)
    return match


def _match_row(connection: Connection, code: str, number: int) -> Row[Any] | None:
    query = select(matches).where(matches.c.code == code, matches.c.number == number)
    return connection.execute(query).first()


def _replay(connection: Connection, row: Row[Any]) -> Match:
    game = GAMES.get(row.game)
    if game is None or row.rules_version > RULES_VERSION:
        raise _LaterVersionError
    if row.rules_version != RULES_VERSION:
        raise UnreadableError(message("server-other-rules"))
    query = select(moves.c.text).where(moves.c.code == row.code, moves.c.match == row.number)
    texts = tuple(map(str, connection.scalars(query.order_by(moves.c.number))))
    pack = _pack(connection, row.pack)
    if pack.game != game.id:
        raise UnreadableError(message("server-pack-of-another-game"))
    match = Record(game, pack, _texts(row.seats), texts).replay()
    match.event_count()  # builds the events here, and not on the server's loop
    return match


def _pack(connection: Connection, digest: str) -> Pack:
    data = connection.scalar(select(packs.c.data).where(packs.c.digest == digest))
    if data is None:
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


def _texts(text: str) -> tuple[str, ...]:
    return msgspec.json.decode(text, type=tuple[str, ...])
