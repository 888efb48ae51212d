"""The coach: a hint during a match, and afterwards each seat's chances and costliest moves."""

import time
from collections.abc import Callable, Sequence
from typing import Final

from deckhands.bots import new_bot, new_coach
from deckhands.bots.coach import Advice, Coach
from deckhands.bots.seat import Seat
from deckhands.core.match import Match
from deckhands.core.moves import NOTHING, Move
from deckhands.core.record import Record
from deckhands.core.rng import Rng
from deckhands.core.turn_order import choices_of
from deckhands.games import PRESENTERS
from deckhands.packs.record_files import record_in
from deckhands.protocol.bodies import Analysis, GoodMove, Hint, Mistake, WinChances
from deckhands.protocol.refusals import RefusedError
from deckhands.service.replays import seat_in, steps_of
from deckhands.table.table import SoloPosition
from deckhands.text.grammar import Voice, as_sentence, sentences
from deckhands.text.message import Text, message

MOST_JUDGED: Final = 400
"""In a longer match, only the moves of this many steps at its end are judged."""

LEAST_COST: Final = 0.02
"""In chance of winning. A smaller difference between two moves is not worth a word."""

_MOST_MOMENTS: Final = 300  # more would not show on a chart
_MISTAKES_TO_A_SEAT: Final = 3
_EVENTS_TO_A_SITUATION: Final = 20


def hint_for(position: SoloPosition) -> Hint:
    match, seat, voice, reputations, prompt = position
    if not (moves := choices_of(match.state, seat)):
        raise RefusedError("not_now", message("coach-no-move"))
    if match.state.bots_move:
        raise RefusedError("not_now", message("coach-cannot-read"))
    rng = Rng(len(match.moves), "hint")  # so that asking again gets the same answer
    move, reason = new_coach(match.game).advise(Seat(match, seat, rng, reputations), moves, voice)
    text = None if move is NOTHING else move.text
    return Hint(prompt, text, label_of(match, move, voice), as_sentence(reason))


def label_of(match: Match, move: Move, voice: Voice) -> Text:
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
    you: int | None = None,
) -> Analysis:
    """With `you`, it judges and speaks to that seat alone. `before_step` may give the work up."""
    match, steps = record.set_up(), steps_of(record)
    findings = _Findings(match, record.pack.seat_names(record.seats, english_names), you)
    moments: list[WinChances] = []
    turns_apart = 1 + record.replay().state.turns // _MOST_MOMENTS
    judged = _judged_steps(steps, most_judged, you)
    for step, moves in enumerate(steps, -1):
        before_step()
        # The answers in a window are all judged from its start, since they may be given at once.
        for move in moves if step + 1 in judged else ():
            if you in (None, move.seat) and is_a_choice(match, move):
                findings.judge(move, step)
        for move in moves:
            match.advance(move)
        next_turn = moments[-1].turn + turns_apart if moments else 0
        if match.over or not moments or (match.state.turns >= next_turn and match.waiting):
            chances = _chances(match, findings.coaches)
            moments.append(WinChances(step + 1, match.state.turns, chances))
    return Analysis(tuple(moments), findings.costliest(), findings.best)


class _Findings:
    """The mistakes in a match as it is played through, and the best move of the seat `you`."""

    def __init__(self, match: Match, names: Sequence[Text], you: int | None) -> None:
        self.coaches = [new_coach(match.game) for _ in match.seats]
        self.best: GoodMove | None = None
        self._match, self._names, self._you = match, names, you
        self._slips: dict[object, Mistake] = {}
        self._best_rank = False, 0.0

    def judge(self, move: Move, step: int) -> None:
        match, seat, voice = self._match, move.seat, Voice(self._names, move.seat)
        if fault := fault_in(match, seat, move, self.coaches[seat], voice):
            cost, (better, reason) = fault
            labels = label_of(match, move, voice), label_of(match, better, voice)
            words = self._situation(), *labels, as_sentence(reason)
            # One oversight, such as a card that is never played, counts once.
            oversight = step if match.state.window() else better
            known = self._slips.get((seat, oversight))
            if known is None or cost > known.cost:
                self._slips[seat, oversight] = Mistake(step, match.state.turns, seat, cost, *words)
        elif seat == self._you:
            self._consider_for_best(move, step, voice)

    def costliest(self) -> tuple[Mistake, ...]:
        worst: list[Mistake] = []
        for slip in sorted(self._slips.values(), key=lambda one: -one.cost):
            if sum(one.seat == slip.seat for one in worst) < _MISTAKES_TO_A_SEAT:
                worst.append(slip)
        return tuple(worst)

    def _consider_for_best(self, move: Move, step: int, voice: Voice) -> None:
        """A move that the easy bot would have missed outranks any that it would have found."""
        match, seat = self._match, _seat(self._match, move.seat)
        moves = choices_of(match.state, move.seat)
        other = new_bot(match.game, "easy").choose(seat, moves)
        if not (is_missed := other != move):
            if self._best_rank[0]:
                return
            other = seat.rng.choice([one for one in moves if one != move])
        fault = fault_in(match, move.seat, other, self.coaches[move.seat], voice)
        if fault and fault[1].move == move and (is_missed, fault[0]) > self._best_rank:
            labels = label_of(match, move, voice), label_of(match, other, voice)
            words = self._situation(), *labels, as_sentence(fault[1].reason)
            self._best_rank = is_missed, fault[0]
            self.best = GoodMove(step, match.state.turns, fault[0], *words)

    def _situation(self) -> Text:
        """What a move answers. In one seat's report, any move has what came just before it."""
        match, window = self._match, self._match.state.window()
        if not window and self._you is None:
            return ""
        lately = match.events(self._you, max(0, match.event_count() - _EVENTS_TO_A_SITUATION))
        lines = PRESENTERS[match.game.id].narrate(match, lately, Voice(self._names, self._you))
        last = lines[-2:] if window == "open" else lines[-1:]  # a challenge has two rolls
        return sentences(*(line.text for line in last if line.tone != "turn"))


def _judged_steps(steps: Sequence[Sequence[Move]], most: int, you: int | None) -> set[int]:
    """The last `most` in which that seat moved, or any seat."""
    own = [at for at, moves in enumerate(steps) if any(you in (None, one.seat) for one in moves)]
    return set(own[::-1][:most])


def _chances(match: Match, coaches: Sequence[Coach]) -> tuple[float, ...]:
    """Each seat's own estimate, scaled so that they sum to 1."""
    chances = [
        float(seat in match.winners) if match.over else coach.chance(_seat(match, seat)) + 1e-6
        for seat, coach in enumerate(coaches)
    ]
    return tuple(round(chance / sum(chances), 3) for chance in chances)


def is_a_choice(match: Match, move: Move) -> bool:
    """Whether a seat makes this move, and had another that the coach can weigh against it."""
    return (
        move.seat >= 0 and not match.state.bots_move and len(choices_of(match.state, move.seat)) > 1
    )


def fault_in(
    match: Match, seat: int, move: Move, coach: Coach, voice: Voice
) -> tuple[float, Advice] | None:
    """What a move costs and what would be better, if that matters. It is the same every time."""
    verdict = coach.judge(_seat(match, seat), move, voice)
    return (round(verdict[0], 3), verdict[1]) if verdict and verdict[0] >= LEAST_COST else None


def _seat(match: Match, number: int) -> Seat:
    return Seat(match, number, Rng(len(match.moves), "analysis"))


def analysis_of_file(file: bytes, judged: int, seat: str | None, seconds: float) -> Analysis:
    record = record_in(file)
    return analysis_within(seconds, record, judged, None if seat is None else seat_in(record, seat))


def analysis_within(
    seconds: float, record: Record, judged: int, you: int | None = None
) -> Analysis:
    deadline = time.monotonic() + seconds

    def check() -> None:
        if time.monotonic() >= deadline:
            command = "deckhands replay FILE --coach"
            raise RefusedError("too_large", message("coach-too-long", command=command))

    return analysis_of(record, record.names(), judged, check, you)
