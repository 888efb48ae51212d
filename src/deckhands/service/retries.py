"""Trying again: a position of a record is played on against bots, and the new choice is judged.

Nothing is stored. Each request carries the record, a seed and the seats' moves since the position.
"""

import time
from collections.abc import Sequence
from math import inf
from typing import Final, Literal

from deckhands.bots import DEFAULT_LEVEL, levels, new_bot, new_coach
from deckhands.bots.bot import Bot
from deckhands.bots.seat import Seat
from deckhands.core.errors import RecordError
from deckhands.core.match import Match
from deckhands.core.moves import NOTHING, Move
from deckhands.core.record import Record
from deckhands.core.rng import Rng
from deckhands.core.turn_order import optional_choices, settle
from deckhands.games import PRESENTERS
from deckhands.packs.record_files import record_in
from deckhands.protocol.bodies import Comparison, LessonChoice, Retry, TryAgain
from deckhands.protocol.codec import decode_body
from deckhands.protocol.commands import Play
from deckhands.protocol.messages import AnyUpdate
from deckhands.service.coach import LEAST_COST, fault_in, is_a_choice, label_of
from deckhands.service.replays import seat_in, step_in, steps_of
from deckhands.table.match_updates import OfflineUpdater
from deckhands.table.referee import checked_moves
from deckhands.table.updates import cards_of
from deckhands.text.grammar import Voice, as_sentence
from deckhands.text.message import Text, message

_MOST_STEPS: Final = 2_000  # between two of the player's moves, which a pack could put off for ever


def retry_for(request: bytes, seconds: float) -> Retry:
    return retry_of(decode_body(request, TryAgain), seconds)


def retry_of(wish: TryAgain, seconds: float = inf) -> Retry:
    """The bots are given `seconds` to play up to the player's next decision."""
    deadline = time.monotonic() + seconds
    record = record_in(wish.record.encode())
    seat = seat_in(record, str(wish.seat))
    then, played = _position(record, seat, wish.step)
    match = _redrawn(then, seat, wish.seed)
    for text in wish.moves:
        match.play(text)
    names = record.pack.seat_names(record.seats, record.names())
    bots = _levels(record, seat)
    updater = OfflineUpdater(match, names, seat)
    updates: list[AnyUpdate] = []
    comparison = None
    story: Text = ""
    if wish.choice is not None:
        updater.update()  # the client has all of that
        chosen = _moves_for(wish.choice, match, seat)
        if not wish.moves:
            comparison = compared(then, played, chosen[0], updater.voice)
        for move in chosen:
            match.play(move)
        updates, story = _play_the_bots(match, bots, updater, wish.seed, deadline)
    offers = PRESENTERS[record.game.id].offers(match.state, seat, updater.voice)
    updates.append(updater.update(offers, story))
    players = updater.players(bots)
    moves = tuple(move.text for move in match.moves if move.seat >= 0)
    may_wait = bool(offers) and seat not in match.waiting
    return Retry(cards_of(record.pack), players, tuple(updates), moves, may_wait, comparison)


def _position(record: Record, seat: int, step: int) -> tuple[Match, Move]:
    """The match at a replay's step, and the move that the seat made from there."""
    steps, match = steps_of(record), record.set_up()
    following = step_in(steps, str(step)) + 1
    for moves in steps[:following]:
        for move in moves:
            match.advance(move)
    for move in steps[following] if following < len(steps) else ():
        if move.seat == seat and is_a_choice(match, move):
            return match, move
    raise RecordError(message("coach-no-choice"))


def _redrawn(then: Match, seat: int, seed: int) -> Match:
    """Its story so far is the true one, so that the seat and the bots remember what they saw."""
    match = new_coach(then.game).redraw(Seat(then, seat, Rng(seed, "redraw")))
    then.event_count()  # which builds the log
    match.state.log = list(then.state.log or ())
    return match


def _levels(record: Record, seat: int) -> dict[int, str]:
    """Bots keep their levels, and the usual one takes each other person's seat."""
    return {
        at: level if level in levels(record.game) else DEFAULT_LEVEL
        for at, level in enumerate(record.played_by())
        if at != seat
    }


def _moves_for(choice: LessonChoice, match: Match, seat: int) -> Sequence[Move]:
    if choice.move == NOTHING.text and match.waiting and seat not in match.waiting:
        return [NOTHING]
    return checked_moves(match, Play(seat, 0, choice.move, choice.payment))


def _play_the_bots(
    match: Match, levels: dict[int, str], updater: OfflineUpdater, seed: int, deadline: float
) -> tuple[list[AnyUpdate], Text]:
    """Up to the player's next decision. Returns the positions on the way, and the last story."""
    bots = {seat: new_bot(match.game, level) for seat, level in levels.items()}
    updates: list[AnyUpdate] = []
    story: Text = ""
    while not match.over:
        if len(updates) > _MOST_STEPS or time.monotonic() >= deadline:
            raise RecordError(message("coach-no-turn"))
        rng = Rng(seed, f"bots {len(match.moves)}")
        if not (moves := _bots_moves(match, bots, rng)):
            break
        updates.append(updater.update(story=story))
        for move in moves:
            match.play(move)
        story = next(iter(rng.shuffled(PRESENTERS[match.game.id].stories_for(moves[-1]))), "")
    return updates, story


def _bots_moves(match: Match, bots: dict[int, Bot], rng: Rng) -> list[Move]:
    """As at a table with one person, who answers first in a window."""

    def ask(seat: int, moves: Sequence[Move]) -> Move:
        return bots[seat].choose(Seat(match, seat, rng), moves)

    for seat, moves in optional_choices(match.state):
        if seat in bots and (move := ask(seat, moves)) is not NOTHING:
            return [move]
    if any(seat not in bots for seat in match.waiting):
        return []
    done = match.state.bots_move
    return settle([done or ask(seat, match.legal_moves(seat)) for seat in match.waiting], rng)


def compared(then: Match, played: Move, chosen: Move, voice: Voice) -> Comparison:
    """Both are judged in the true position, from what the seat knew, so luck has no part in it."""
    coach = new_coach(then.game)
    old, new = (fault_in(then, played.seat, move, coach, voice) for move in (played, chosen))
    before, cost = (fault[0] if fault else 0.0 for fault in (old, new))
    fault = new or old
    return Comparison(
        verdict="same" if chosen == played else _verdict(before, cost),
        chosen=label_of(then, chosen, voice),
        cost=cost,
        played=label_of(then, played, voice),
        cost_before=before,
        best=label_of(then, fault[1].move, voice) if fault else "",
        reason=as_sentence(fault[1].reason) if fault else "",
    )


def _verdict(before: float, cost: float) -> Literal["sound", "better", "alike", "worse"]:
    if not cost:
        return "sound"
    if abs(before - cost) < LEAST_COST:
        return "alike"
    return "better" if cost < before else "worse"
