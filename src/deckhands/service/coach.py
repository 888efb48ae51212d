"""The coach: a hint during a match, and afterwards each seat's chances and costliest moves."""

import time
from collections.abc import Callable, Iterator, Sequence
from typing import Final

from msgspec.structs import replace

from deckhands.bots import new_coach
from deckhands.bots.coach import Coach
from deckhands.bots.seat import Seat
from deckhands.core.match import Match
from deckhands.core.moves import NOTHING, Move
from deckhands.core.record import Record
from deckhands.core.rng import Rng
from deckhands.core.turn_order import choices_of
from deckhands.games import PRESENTERS
from deckhands.protocol.bodies import Analysis, Hint, Mistake, WinChances
from deckhands.protocol.refusals import RefusedError
from deckhands.service.replays import steps_of
from deckhands.table.table import SoloPosition
from deckhands.text.grammar import Voice, as_sentence
from deckhands.text.message import Text, message

MOST_JUDGED: Final = 400
"""In a longer match, only the moves of this many steps at its end are judged."""

_MOST_MOMENTS: Final = 300  # more would not show on a chart
_MISTAKES_TO_A_SEAT: Final = 3
_LEAST_COST: Final = 0.02


def hint_for(position: SoloPosition) -> Hint:
    match, seat, voice, reputations, prompt = position
    if not (moves := choices_of(match.state, seat)):
        raise RefusedError("not_now", message("coach-no-move"))
    if match.state.bots_move:
        raise RefusedError("not_now", message("coach-cannot-read"))
    rng = Rng(len(match.moves), "hint")  # so that asking again gets the same answer
    move, reason = new_coach(match.game).advise(Seat(match, seat, rng, reputations), moves, voice)
    text = None if move is NOTHING else move.text
    return Hint(prompt, text, _label_of(match, move, voice), as_sentence(reason))


def _label_of(match: Match, move: Move, voice: Voice) -> Text:
    """A legal move as the menus word it."""
    if move is NOTHING:
        return message("coach-wait")
    offers = PRESENTERS[match.game.id].offers(match.state, move.seat, voice)
    return next(offer.label for offer in offers if offer.move == move.text)


def analysis_of(
    record: Record,
    english_names: Sequence[str],
    most_judged: int = MOST_JUDGED,
    before_step: Callable[[], None] = lambda: None,
) -> Analysis:
    """`before_step` may raise, to give the work up."""
    match, steps = record.set_up(), steps_of(record)
    names = record.pack.seat_names(record.seats, english_names)
    coaches = [new_coach(record.game) for _ in record.seats]
    moments: list[WinChances] = []
    turns_apart = 1 + record.replay().state.turns // _MOST_MOMENTS
    slips: list[tuple[Mistake, int]] = []
    for step, moves in enumerate(steps, -1):
        before_step()
        if step >= max(0, len(steps) - most_judged):
            slips += _mistakes(match, moves, step, coaches, names)
        for move in moves:
            match.advance(move)
        next_turn = moments[-1].turn + turns_apart if moments else 0
        if match.over or not moments or (match.state.turns >= next_turn and match.waiting):
            moments.append(WinChances(step + 1, match.state.turns, _chances(match, coaches)))
    worst: list[Mistake] = []
    for mistake, events in sorted(slips, key=lambda one: -one[0].cost):
        if sum(one.seat == mistake.seat for one in worst) < _MISTAKES_TO_A_SEAT:
            worst.append(replace(mistake, situation=_situation(match, events, names)))
    return Analysis(tuple(moments), tuple(worst))


def _chances(match: Match, coaches: Sequence[Coach]) -> tuple[float, ...]:
    """Each seat's own estimate, scaled so that they sum to 1."""
    chances = [
        float(seat in match.winners) if match.over else coach.chance(_seat(match, seat)) + 1e-6
        for seat, coach in enumerate(coaches)
    ]
    return tuple(round(chance / sum(chances), 3) for chance in chances)


def _mistakes(
    match: Match, moves: Sequence[Move], step: int, coaches: Sequence[Coach], names: Sequence[Text]
) -> Iterator[tuple[Mistake, int]]:
    """Yields each mistake with the count of events that describe its situation, or 0 for none.

    The answers in a window are all judged from its start, since they may be given at once.
    """
    for move in moves:
        seat = move.seat
        if seat < 0 or match.state.bots_move or list(match.legal_moves(seat)) == [move]:
            continue
        voice = Voice(names, seat)
        verdict = coaches[seat].judge(_seat(match, seat), move, voice)
        if verdict is not None and verdict[0] >= _LEAST_COST:
            cost, (better, reason) = verdict
            played, advised = _label_of(match, move, voice), _label_of(match, better, voice)
            words = "", played, advised, as_sentence(reason)
            events = match.event_count() if match.state.window() else 0
            yield Mistake(step, match.state.turns, seat, round(cost, 3), *words), events


def _situation(match: Match, events: int, names: Sequence[Text]) -> Text:
    if not events:
        return ""
    before = match.events(None)[:events]
    return PRESENTERS[match.game.id].narrate(match, before, Voice(names))[-1].text


def _seat(match: Match, number: int) -> Seat:
    return Seat(match, number, Rng(len(match.moves), "analysis"))


def analysis_within(seconds: float, record: Record, judged: int) -> Analysis:
    deadline = time.monotonic() + seconds

    def check() -> None:
        if time.monotonic() >= deadline:
            command = "deckhands replay FILE --coach"
            raise RefusedError("too_large", message("coach-too-long", command=command))

    return analysis_of(record, record.names(), judged, check)
