"""Runs one match: whose answers count, and what happens when nobody gives one."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from deckhands.bots import DEFAULT_LEVEL
from deckhands.core.match import Match
from deckhands.core.moves import Move
from deckhands.core.rng import Rng
from deckhands.core.turn_order import settle
from deckhands.core.view import View
from deckhands.games import PRESENTERS
from deckhands.protocol.commands import Play
from deckhands.protocol.messages import WindowMode
from deckhands.protocol.refusals import RefusedError
from deckhands.table import pacing
from deckhands.table.checking import checked_moves
from deckhands.table.conditions import Conditions
from deckhands.table.ledger import Answer, Sitting
from deckhands.table.thinking import Minds


class Span(NamedTuple):
    ends: float
    total: float


class Incident(NamedTuple):
    """Something that a seat's person should hear of. `by` is the seat whose contest counted."""

    kind: Literal["timed-out", "lost-race", "lost-draw"]
    seat: int
    by: int = 0


@dataclass
class Round:
    """The times of one position. It is not stored, so a pause or a restart begins it afresh."""

    opened: float
    clock_from: float
    asked: Sequence[int] = ()  # the seats that it waited on at first
    news: int = 0  # events to read
    handed_on: dict[int, float] = field(default_factory=dict)  # when each device last answered
    answered_at: float | None = None
    grace_ends: float | None = None
    shown_at: dict[int, float] = field(default_factory=dict)
    formalities: dict[int, Move] = field(default_factory=dict)
    timed_out: set[int] = field(default_factory=set)


class Referee:
    """`unhurried` is for a table with one person and no clock, whose seeded games must repeat.

    There the bots take as long as they need, and decide on their boons before the person moves.
    """

    def __init__(
        self, match: Match, sitting: Sitting, now: float, seed: int | None, unhurried: bool
    ) -> None:
        self.match = match
        self.sitting = sitting
        self.conditions = Conditions()
        self.minds = Minds(match, seed, unhurried)
        self.incidents: list[Incident] = []
        self._unhurried = unhurried
        self._order, self._whim = Rng(seed, "order"), Rng(seed, "stories")
        self._events = match.event_count()
        self._views: Callable[[int | None], View] | None = None  # until the next move
        self.round = self._new_round(now)
        if sitting.racing and sitting.answers:
            self.round.grace_ends = now

    # What clients are shown

    @property
    def window(self) -> WindowMode | None:
        kind = self.match.state.window()
        if kind == "contest":
            return "race" if self.sitting.racing else "relaxed"
        return kind

    @property
    def interruption(self) -> Move | None:
        """A bot's boon that people must wait for."""
        thought = self.minds.thought
        return thought.interruption() if self._unhurried and thought else None

    def view(self, seat: int | None) -> View:
        if self._views is None:
            self._views = self.match.state.brief_views()
        return self._views(seat)

    def may_move(self, seat: int) -> bool:
        if self.sitting.paused or any(answer.seat == seat for answer in self.sitting.answers):
            return False
        return seat not in self.match.waiting or self.interruption is None

    def answer_of(self, seat: int | None) -> Literal["pass", "contest"] | None:
        for answer in self.sitting.answers:
            if answer.seat == seat:
                return "pass" if self.match.state.parse(answer.move).is_pass else "contest"
        return None

    def awaited(self) -> list[int]:
        """The seats whose people must answer."""
        return [seat for seat in self._peoples_seats() if self.may_move(seat)]

    def clock(self, seat: int | None) -> Span | None:
        """People who share a device have the whole time each, one after another.

        A seat that is not asked sees the longest that this can take, whoever has answered in
        private.
        """
        conditions, start = self.conditions, self.round.clock_from
        if conditions.clocks is None or not conditions.running or not self._peoples_seats():
            return None
        total = conditions.clocks.window if self.window else conditions.clocks.decision
        if seat is not None and seat in self.awaited():
            start = max(start, self.round.handed_on.get(conditions.devices[seat], start))
        else:
            people = (one for one in self.round.asked if one not in conditions.bots)
            total *= max(Counter(map(conditions.devices.get, people)).values(), default=1)
        return Span(start + total, total)

    def auto(self, seat: int) -> Span | None:
        conditions, move = self.conditions, self.round.formalities.get(seat)
        if move is None or not conditions.running or conditions.held or seat not in self.awaited():
            return None
        wanted = seat in (conditions.auto_pass if move.is_pass else conditions.auto_end)
        return Span(self.round.opened + pacing.FORMALITY, pacing.FORMALITY) if wanted else None

    # What people do

    def play(self, play: Play, story: str, now: float, lag: float) -> None:
        """Raises a `DeckhandsError` with nothing changed."""
        seat = play.seat
        self._check_prompt(seat, play.prompt)
        moves = checked_moves(self.match, play)
        if self.window is None:
            self.round.timed_out.clear()
            self._play(moves, now)
            self.sitting.story = story
        else:
            reaction = now - self.round.shown_at.get(seat, self.round.opened) - lag
            self._answer(moves[0], now, reaction)

    def wait(self, seat: int, prompt: int) -> None:
        self._check_prompt(seat, prompt)
        self.round.formalities.pop(seat, None)

    def settle_race(self, now: float) -> None:
        if self.round.grace_ends is not None:
            self._close_race(now)

    def set_conditions(self, new: Conditions, now: float) -> None:
        old, self.conditions = self.conditions, new
        if new.running != old.running:
            kept = self.round
            self.round = Round(
                now, now, kept.asked, grace_ends=kept.grace_ends, formalities=kept.formalities
            )
        if new.running != old.running or new.bots != old.bots:
            self._ask_bots()
        returned = any(seat in old.bots and seat not in new.bots for seat in self.match.waiting)
        if returned or new.clocks != old.clocks:
            self.round.clock_from = now
        if returned or (old.held and not new.held):
            self.round.opened, self.round.answered_at = now, None

    def restart_clocks(self, now: float) -> None:
        """After a stall. Contests that were held up in it still get into a race."""
        self.round.opened, self.round.clock_from, self.round.answered_at = now, now, None
        if self.round.grace_ends is not None:
            self.round.grace_ends = now + pacing.GRACE

    # What time does

    @property
    def due(self) -> float | None:
        return min((when for when, _ in self._timers()), default=None)

    def step(self, now: float) -> None:
        """Does the first thing that is due."""
        _, action = min(self._timers(), key=lambda timer: timer[0])
        action(now)

    def _timers(self) -> Iterator[tuple[float, Callable[[float], None]]]:
        if self.round.grace_ends is not None:
            yield self.round.grace_ends, self._close_race
        elif self.conditions.running:
            awaited = self.awaited()
            if clocks := self._running_clocks(awaited):
                yield min(clocks.values()), self._time_out
            if auto := next(filter(None, map(self.auto, awaited)), None):
                yield auto.ends, self._make_formalities
            if (when := self._bots_due(awaited)) is not None:
                yield when, self._move_bots

    def _running_clocks(self, awaited: Sequence[int]) -> dict[int, float]:
        """When time is up, for the first seat that must answer on each device."""
        firsts = {self.conditions.devices[seat]: seat for seat in reversed(awaited)}.values()
        return {seat: clock.ends for seat in sorted(firsts) if (clock := self.clock(seat))}

    def _bots_due(self, awaited: Sequence[int]) -> float | None:
        thought, conditions, window = self.minds.thought, self.conditions, self.window
        if thought is None or thought.ready_at is None or conditions.held:
            return None
        if not (thought.finished if self._unhurried else thought.has_answers):
            return None
        if window == "relaxed" and awaited:
            return None
        if window and conditions.present.intersection(awaited):
            if window == "open" and conditions.one_device:
                return None
            when = self.round.opened + pacing.BOTS_PATIENCE
        elif self.round.answered_at is not None:
            when = self.round.answered_at + pacing.suspense(conditions.pace)
            if window != "relaxed" and not conditions.one_device:
                when = min(when, self.round.opened + pacing.BOTS_PATIENCE)
        else:
            when = self.round.opened + pacing.reading_time(conditions.pace, self.round.news)
        return max(when, thought.ready_at)

    def _time_out(self, now: float) -> None:
        late = [seat for seat, ends in self._running_clocks(self.awaited()).items() if ends <= now]
        self.incidents += [Incident("timed-out", seat) for seat in late]
        if self.window is None:
            self.round.timed_out.update(late)
            self._ask_bots()
            return
        for seat in late:
            self._answer(next(move for move in self.match.legal_moves(seat) if move.is_pass), now)

    def _make_formalities(self, now: float) -> None:
        for move in [self.round.formalities[seat] for seat in self.awaited() if self.auto(seat)]:
            self._answer(move, now)

    def _move_bots(self, now: float) -> None:
        interruption, answers = self.minds.collect()
        if interruption is not None:
            self._play([interruption], now)
        elif answers:
            self._draw_lots(now, answers)
            if stories := PRESENTERS[self.match.game.id].stories_for(answers[0]):
                self.sitting.story = self._whim.choice(stories)

    # Windows

    def _answer(self, move: Move, now: float, reaction: float = 0.0) -> None:
        window, answers = self.window, self.sitting.answers
        self.round.answered_at = self.round.handed_on[self.conditions.devices[move.seat]] = now
        if window == "relaxed":
            answers.append(Answer(move.seat, move.text))
            if len(answers) == len(self.match.waiting):
                self._draw_lots(now)
            return
        if window == "race" and not move.is_pass:
            answers.append(Answer(move.seat, move.text, reaction))
            if self.round.grace_ends is None:
                self.round.grace_ends = now + pacing.GRACE
        else:
            self._play([move], now)
        if not self.conditions.present.intersection(self.awaited()):
            self.settle_race(now)

    def _close_race(self, now: float) -> None:
        first, *slower = sorted(self.sitting.answers, key=lambda answer: answer.reaction or 0)
        self.incidents += [Incident("lost-race", answer.seat, first.seat) for answer in slower]
        self._play([self.match.state.check(first.move)], now)

    def _draw_lots(self, now: float, bots_answers: Sequence[Move] = ()) -> None:
        peoples = [self.match.state.check(answer.move) for answer in self.sitting.answers]
        answers = sorted([*peoples, *bots_answers], key=lambda move: move.seat)
        moves = settle(answers, self._order, favoured=[move.seat for move in peoples])
        losers = [move.seat for move in peoples if move not in moves]
        self.incidents += [Incident("lost-draw", seat, moves[-1].seat) for seat in losers]
        self._play(moves, now)

    # Positions

    def _check_prompt(self, seat: int, prompt: int) -> None:
        if self.sitting.paused:
            raise RefusedError("not_now", "the game is paused")
        if prompt != self.sitting.prompts[seat]:
            raise RefusedError("stale", "too late: another move came first")
        if not self.may_move(seat):
            raise RefusedError("stale", "your seat has nothing more to answer just now")

    def _play(self, moves: Sequence[Move], now: float) -> None:
        match, sitting = self.match, self.sitting
        only_passes = all(move.is_pass for move in moves) and len(moves) < len(match.waiting)
        for move in moves:
            match.play(move)
        sitting.moves, self._views = len(match.moves), None
        renewed = [move.seat for move in moves] if only_passes else range(len(match.seats))
        prompt = max(sitting.prompts) + 1
        for seat in renewed:
            sitting.prompts[seat] = prompt
        if only_passes:
            return
        sitting.answers, sitting.story, sitting.racing = [], "", self.conditions.races
        timed_out = self.round.timed_out
        self.round = self._new_round(now)
        if match.state.is_paying():
            self.round.timed_out = timed_out  # the bot that hired for someone also pays
        self._ask_bots()

    def _new_round(self, now: float) -> Round:
        match, before, self._events = self.match, self._events, self.match.event_count()
        moves = {seat: match.state.routine_move(seat) for seat in match.waiting}
        formalities = {seat: move for seat, move in moves.items() if move is not None}
        return Round(now, now, tuple(match.waiting), self._events - before, formalities=formalities)

    def _ask_bots(self) -> None:
        bots = dict.fromkeys(self.round.timed_out, DEFAULT_LEVEL) | self.conditions.bots
        for answer in self.sitting.answers:
            bots.pop(answer.seat, None)
        self.minds.ask(bots if self.conditions.running else {}, self.conditions.reputations)

    def _peoples_seats(self) -> list[int]:
        bots, timed_out = self.conditions.bots, self.round.timed_out
        return [seat for seat in self.match.waiting if seat not in bots and seat not in timed_out]
