"""A record as a run of positions, through one seat's eyes or with every card shown."""

from typing import Final

from deckhands.core.errors import RecordError
from deckhands.core.record import Record
from deckhands.core.story import short_name, told_apart
from deckhands.core.text import capitalised, printable, quoted
from deckhands.protocol.bodies import Replay
from deckhands.protocol.codec import encode
from deckhands.protocol.messages import Player
from deckhands.study.telling import Teller
from deckhands.table.portraits import cards_of

MOST_MOVES: Final = 5_000
_MOST_BYTES: Final = 10_000_000  # a pack with hundreds of cards makes every position large


def replay_of(record: Record, eyes: str) -> Replay:
    """`eyes` is a seat's number, or "all"."""
    seats = [str(seat) for seat in range(len(record.seats))]
    if eyes not in ("all", *seats):
        raise RecordError(f"this match has no seat {quoted(eyes)}")
    if len(record.moves) > MOST_MOVES:
        raise RecordError(f"a replay here is at most {MOST_MOVES:,} moves long")
    moves, match, names = record.replay().moves, record.set_up(), _names(record)
    teller = Teller(match, names, None if eyes == "all" else int(eyes), shows_all=eyes == "all")
    updates = [teller.update()] if match.waiting else []
    size = 0
    for move in moves:
        keeps_window_open = move.is_pass and len(match.waiting) > 1
        match.advance(move)
        if (match.waiting and not keeps_window_open) or match.over:
            updates.append(teller.update())
            size += len(encode(updates[-1]))
            if size > _MOST_BYTES:
                raise RecordError("this match is too large to show: `deckhands replay` can tell it")
    if not updates:
        raise RecordError("this record ends before its first turn")
    roles = zip(names, record.seats, strict=True)
    players = tuple(Player(capitalised(name), role, None, None) for name, role in roles)
    return Replay(cards_of(record.pack), players, tuple(updates))


def _names(record: Record) -> tuple[str, ...]:
    names = record.notes.get("names")
    if not isinstance(names, list) or len(names) != len(record.seats):
        return record.game.seat_names(record.pack, record.seats)
    return told_apart([short_name(printable(str(name))) for name in names])
