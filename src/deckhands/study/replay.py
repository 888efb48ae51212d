"""A record as a run of positions, through one seat's eyes or with every card shown."""

from typing import Final

from deckhands.core.errors import RecordError
from deckhands.core.moves import Move
from deckhands.core.record import Record
from deckhands.core.text import capitalised, quoted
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
    match, names = record.set_up(), record.names()
    teller = Teller(match, names, None if eyes == "all" else int(eyes), shows_all=eyes == "all")
    updates, size = [], 0
    for step in steps_of(record):
        for move in step:
            match.advance(move)
        updates.append(teller.update())
        size += len(encode(updates[-1]))
        if size > _MOST_BYTES:
            raise RecordError("this match is too large to show: `deckhands replay` can tell it")
    roles = zip(names, record.seats, strict=True)
    players = tuple(Player(capitalised(name), role, None, None) for name, role in roles)
    return Replay(cards_of(record.pack), players, tuple(updates))


def steps_of(record: Record) -> list[list[Move]]:
    """The moves that lead to each position of a replay. A window's answers are one step."""
    if len(record.moves) > MOST_MOVES:
        raise RecordError(f"a replay here is at most {MOST_MOVES:,} moves long")
    match = record.set_up()
    steps: list[list[Move]] = [[], []] if match.waiting else [[]]
    for move in record.replay().moves:
        keeps_window_open = move.is_pass and len(match.waiting) > 1
        match.advance(move)
        steps[-1].append(move)
        if (match.waiting and not keeps_window_open) or match.over:
            steps.append([])
    if len(steps) == 1:
        raise RecordError("this record ends before its first turn")
    return steps[:-1]
