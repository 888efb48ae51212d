"""Turns a record into a replay to step through, or into a summary with scores and honours."""

from collections.abc import Sequence
from typing import Final

from deckhands.core.errors import RecordError
from deckhands.core.moves import Move
from deckhands.core.record import Record
from deckhands.games import PRESENTERS
from deckhands.protocol.bodies import ReplayPart, Summary
from deckhands.table.match_updates import OfflineUpdater
from deckhands.table.updates import cards_of
from deckhands.text.message import message
from deckhands.text.user_text import quoted
from deckhands.text.wording import encode

MOST_MOVES: Final = 100_000
_MOST_BYTES: Final = 64_000_000  # a pack with hundreds of cards makes every position large
_BYTES_TO_A_PART: Final = 2_000_000
_STEPS_BEFORE: Final = 50  # so that stepping back seldom needs another part


def replay_of(record: Record, eyes: str, step: str | None = None) -> ReplayPart:
    """`eyes` is a seat's number, or "all". With a `step`, only the positions near that one."""
    seat = None if eyes == "all" else seat_in(record, eyes)
    steps = steps_of(record)
    wanted = 0 if step is None else step_in(steps, step)
    first = max(0, wanted - _STEPS_BEFORE)
    match, names = record.set_up(), record.pack.seat_names(record.seats, record.names())
    updater = OfflineUpdater(match, names, seat, shows_all=seat is None)
    updates, size = [], 0
    for number, moves in enumerate(steps):
        for move in moves:
            match.advance(move)
        if number < first:
            continue
        updates.append(updater.update())
        size += len(encode(updates[-1])) if number > wanted else 0
        if step is not None and size > _BYTES_TO_A_PART:
            break
        if size > _MOST_BYTES:
            raise RecordError(message("replay-too-large", query="?step=0"))
    players, remarks = updater.players({}), tuple(remark.line for remark in record.remarks)
    return ReplayPart(cards_of(record.pack), players, tuple(updates), first, len(steps), remarks)


def seat_in(record: Record, typed: str) -> int:
    if typed not in map(str, range(len(record.seats))):
        raise RecordError(message("replay-no-seat", seat=quoted(typed)))
    return int(typed)


def step_in(steps: Sequence[object], typed: str) -> int:
    if typed not in map(str, range(len(steps))):
        raise RecordError(message("replay-no-step", last=str(len(steps) - 1), step=quoted(typed)))
    return int(typed)


def steps_of(record: Record) -> list[list[Move]]:
    """The moves that lead to each position of a replay. A window's answers are one step."""
    if len(record.moves) > MOST_MOVES:
        raise RecordError(
            message("replay-too-long", most=MOST_MOVES, command="deckhands replay FILE")
        )
    match = record.set_up()
    steps: list[list[Move]] = [[], []] if match.waiting else [[]]
    for move in record.replay().moves:
        keeps_window_open = move.is_pass and len(match.waiting) > 1
        match.advance(move)
        steps[-1].append(move)
        if (match.waiting and not keeps_window_open) or match.over:
            steps.append([])
    if len(steps) == 1:
        raise RecordError(message("replay-no-turn"))
    return steps[:-1]


def summary_of(record: Record) -> Summary:
    match, game, turns = record.set_up(), record.game, 0
    scores = []
    for move in record.moves:
        match.play(move)
        if match.state.turns > turns:
            turns = match.state.turns
            scores.append(tuple(match.state.scores()))
    scores.append(tuple(match.state.scores()))
    return Summary(tuple(scores), tuple(PRESENTERS[game.id].honours(match.all_events())))
