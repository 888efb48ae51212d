"""Runs one match at a table: prompts, clocks, contest races, windows, and when the bots move."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Final, Literal, NamedTuple, TypeAlias

from msgspec import Struct

from deckhands.bots import DEFAULT_LEVEL
from deckhands.bots.seat import Reputation
from deckhands.core.errors import IllegalMoveError
from deckhands.core.match import Match
from deckhands.core.moves import Move
from deckhands.core.rng import Rng
from deckhands.core.seats import CHANCE
from deckhands.core.turn_order import settle
from deckhands.games import PRESENTERS
from deckhands.protocol.commands import Play
from deckhands.protocol.messages import WindowMode
from deckhands.protocol.refusals import RefusedError
from deckhands.table import pacing
from deckhands.table.bot_runner import BotJob, BotRunner
from deckhands.table.persistence import Answer, MatchData, TableData
from deckhands.table.presence import Presence
from deckhands.text.message import Text, message
from deckhands.text.user_text import quoted

_STORIES_REMEMBERED: Final = 14  # so that the bots seldom repeat one

_Timer: TypeAlias = tuple[float, Callable[[float], None]]


@dataclass(frozen=True)
class Conditions:
    """The referee's inputs from presence and the settings. Its sets and mappings are by seat."""

    bots: dict[int, str] = field(default_factory=dict)  # with those that cover for someone
    devices: dict[int, int] = field(default_factory=dict)  # of the people
    reputations: tuple[Reputation, ...] = ()
    present: frozenset[int] = frozenset()
    auto_pass: frozenset[int] = frozenset()
    auto_end: frozenset[int] = frozenset()
    running: bool = False
    held: bool = False
    one_device: bool = True
    races: bool = False
    clocks: pacing.Allowance | None = None
    pace: float = 1.0


def conditions_of(data: TableData, presence: Presence, holding: set[int]) -> Conditions:
    """`holding` are the devices that have asked the bots to wait."""
    match_data, settings, seated = data.match_data, data.settings, data.people_by_seat()
    assert match_data is not None
    devices = {person.device for person in seated.values()}
    one_device = len(devices) < 2
    each_has_a_device = not one_device and len(devices) == len(seated)
    watchers = seated.values() if seated else data.people
    return Conditions(
        bots={
            seat: occupant.bot or DEFAULT_LEVEL
            for seat, occupant in enumerate(match_data.occupants)
            if seat not in seated or presence.is_away(seated[seat])
        },
        devices={seat: person.device for seat, person in seated.items()},
        reputations=data.reputations(),
        present=frozenset(seat for seat, person in seated.items() if presence.is_present(person)),
        auto_pass=frozenset(seat for seat, person in seated.items() if person.auto_pass),
        auto_end=frozenset(seat for seat, person in seated.items() if person.auto_end),
        running=not (match_data.paused or match_data.ended)
        and any(map(presence.is_present, watchers)),
        held=one_device and bool(devices & holding),
        one_device=one_device,
        races=settings.contests == "race" or (settings.contests == "auto" and each_has_a_device),
        clocks=None if one_device else pacing.CLOCKS[settings.clocks],
        pace=pacing.PACES[settings.speed],
    )


class Countdown(Struct, frozen=True):
    ends: float
    total: float


class Incident(NamedTuple):
    """A time-out or lost contest to tell a player of. `by` is the seat whose contest counted."""

    kind: Literal["timed-out", "lost-race", "lost-draw"]
    seat: int
    by: int = 0


@dataclass
class Round:
    """The timers for one position. They are not stored, so a pause or a restart resets them."""

    opened: float
    clock_from: float
    asked: Sequence[int] = ()  # the seats that it waited on at first
    show: tuple[float, float] = (0.0, 0.0)  # when its events came, and their seconds at pace 1
    handed_on: dict[int, float] = field(default_factory=dict)  # when each device last answered
    answered_at: float | None = None
    grace_ends: float | None = None
    shown_at: dict[int, float] = field(default_factory=dict)
    routine_moves: dict[int, Move] = field(default_factory=dict)
    timed_out: set[int] = field(default_factory=set)


class Referee:
    """Checks people's moves in one match, runs its clocks, and plays the bots' moves when due.

    `unhurried` is for a table with one person and no clock, whose seeded games must repeat. There
    the bots take as long as they need, and decide on their boons before the person moves.
    """

    def __init__(
        self, match: Match, match_data: MatchData, now: float, seed: int | None, unhurried: bool
    ) -> None:
        self.match = match
        self._state = match.state
        self.match_data = match_data
        self.conditions = Conditions()
        self.bot_runner = BotRunner(match, seed, unhurried)
        self.incidents: list[Incident] = []
        self._unhurried = unhurried
        self._stories_for = PRESENTERS[match.game.id].stories_for
        self._stories_told: deque[Text] = deque(maxlen=_STORIES_REMEMBERED)
        self._seed, self._story_rng = seed, Rng(seed, "stories")
        has_begun = any(move.seat != CHANCE for move in match.moves)
        self._events = match.event_count() if has_begun else 0
        self._durations: dict[tuple[int, int, float], tuple[float, ...]] = {}  # in this round
        self.round = self._new_round(now)
        if match_data.racing and match_data.answers:
            self.round.grace_ends = now

    # What clients are shown

    @property
    def window(self) -> WindowMode | None:
        kind = self._state.window()
        if kind == "contest":
            return "race" if self.match_data.racing else "relaxed"
        return kind

    @property
    def interruption(self) -> Move | None:
        """A bot's boon that people must wait for."""
        job = self.bot_runner.job
        return job.interruption() if self._unhurried and job else None

    def note_shown(self, seat: int, now: float) -> None:
        """A reaction in a race is timed from here."""
        self.round.shown_at.setdefault(seat, now)

    def durations(self, first: int, pace: float) -> tuple[float, ...]:
        """Of the events from number `first` on. The timers and every seat need the same ones."""
        match = self.match
        if (key := (first, match.event_count(), pace)) not in self._durations:
            self._durations[key] = pacing.durations(match.game.id, match.events(None, first), pace)
        return self._durations[key]

    def may_move(self, seat: int) -> bool:
        if self.match_data.paused:
            return False
        for answer in self.match_data.answers:
            if answer.seat == seat:
                return False
        return not (self._unhurried and seat in self.match.waiting and self.interruption)

    def answer_of(self, seat: int | None) -> Literal["pass", "contest"] | None:
        for answer in self.match_data.answers:
            if answer.seat == seat:
                return "pass" if self._state.parse(answer.move).is_pass else "contest"
        return None

    def awaited(self) -> list[int]:
        """The seats whose people must answer."""
        return list(filter(self.may_move, self._peoples_seats()))

    def clock(self, seat: int) -> Countdown | None:
        """Of an awaited seat. People who share a device have the whole time each, in turn."""
        conditions, clocks = self.conditions, self.conditions.clocks
        if clocks is None or not conditions.running:
            return None
        start = self._after_the_show(self.round.clock_from)
        start = max(start, self.round.handed_on.get(conditions.devices[seat], start))
        total = clocks.window if self._state.window() else clocks.decision
        return Countdown(start + total, total)

    def bystanders_clock(self) -> Countdown | None:
        """The longest that the awaited seats can take, whoever has answered in private."""
        conditions, clocks = self.conditions, self.conditions.clocks
        if clocks is None or not conditions.running or not self._peoples_seats():
            return None
        asked = [
            conditions.devices.get(one) for one in self.round.asked if one not in conditions.bots
        ]
        total = clocks.window if self._state.window() else clocks.decision
        total *= max(map(asked.count, asked), default=1)
        return Countdown(self._after_the_show(self.round.clock_from) + total, total)

    def auto(self, seat: int) -> Countdown | None:
        """Until an awaited seat makes its routine move by itself."""
        conditions, move = self.conditions, self.round.routine_moves.get(seat)
        if move is None or not conditions.running or conditions.held:
            return None
        wanted = seat in (conditions.auto_pass if move.is_pass else conditions.auto_end)
        ends = self._after_the_show(self.round.opened) + pacing.ROUTINE_MOVE
        return Countdown(ends, pacing.ROUTINE_MOVE) if wanted else None

    def _after_the_show(self, start: float) -> float:
        """No timer runs while the table is showing the last move's events."""
        began, seconds = self.round.show
        return max(start, began + self.conditions.pace * seconds)

    # What people do

    def play(self, play: Play, story: str, now: float, lag: float) -> None:
        """Raises a `DeckhandsError` with nothing changed."""
        seat = play.seat
        self._check_prompt(seat, play.prompt)
        moves = checked_moves(self.match, play)
        if self.window is None:
            self.round.timed_out.clear()
            self._play(moves, now)
            self.match_data.story = story
        else:
            reaction = now - self.round.shown_at.get(seat, self.round.opened) - lag
            self._answer(moves[0], now, reaction)

    def wait(self, seat: int, prompt: int) -> None:
        self._check_prompt(seat, prompt)
        self.round.routine_moves.pop(seat, None)

    def choose_window_mode(self) -> None:
        """Picks race or relaxed for a resumed match. Otherwise that is fixed as a window opens."""
        self.match_data.racing = self.conditions.races

    def settle_race(self, now: float) -> None:
        if self.round.grace_ends is not None:
            self._close_race(now)

    def set_conditions(self, new: Conditions, now: float) -> None:
        old, self.conditions = self.conditions, new
        if new.running != old.running:
            kept = self.round
            self.round = Round(
                now,
                now,
                kept.asked,
                kept.show,
                grace_ends=kept.grace_ends,
                routine_moves=kept.routine_moves,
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
        timer = self._next_timer()
        return None if timer is None else timer[0]

    def step(self, now: float) -> None:
        """Does the first thing that is due."""
        timer = self._next_timer()
        assert timer is not None
        timer[1](now)

    def _next_timer(self) -> _Timer | None:
        if self.round.grace_ends is not None:
            return self.round.grace_ends, self._close_race
        if not self.conditions.running:
            return None
        awaited = self.awaited()
        soonest: _Timer | None = None
        for seat in awaited:
            if (clock := self.clock(seat)) and (soonest is None or clock.ends < soonest[0]):
                soonest = clock.ends, self._time_out
        for seat in awaited if self.round.routine_moves else ():
            if (auto := self.auto(seat)) and (soonest is None or auto.ends < soonest[0]):
                soonest = auto.ends, self._make_routine_moves
        when = self._bots_due(awaited)
        if when is not None and (soonest is None or when < soonest[0]):
            soonest = when, self._move_bots
        return soonest

    def _bots_due(self, awaited: Sequence[int]) -> float | None:
        job, conditions = self.bot_runner.job, self.conditions
        if job is None or job.ready_at is None or conditions.held:
            return None
        window = self.window
        if not (job.finished if self._unhurried else job.has_answers):
            return None
        if window == "relaxed" and awaited:
            return None
        opened = self._after_the_show(self.round.opened)
        if window and conditions.present.intersection(awaited):
            if window == "open" and conditions.one_device:
                return None
            when = opened + pacing.BOTS_PATIENCE
        elif self.round.answered_at is not None:
            when = self.round.answered_at + pacing.suspense(conditions.pace)
            if window != "relaxed" and not conditions.one_device:
                when = min(when, opened + pacing.BOTS_PATIENCE)
        else:
            when = opened + pacing.bots_pause(conditions.pace, window in ("race", "relaxed"))
        return max(when, job.ready_at)

    def _time_out(self, now: float) -> None:
        """Only the first seat that must answer on each device can run out of time."""
        firsts = {self.conditions.devices[seat]: seat for seat in reversed(self.awaited())}.values()
        late = [one for one in sorted(firsts) if (clock := self.clock(one)) and clock.ends <= now]
        self.incidents += [Incident("timed-out", seat) for seat in late]
        if self.window is None:
            self.round.timed_out.update(late)
            self._ask_bots()
            return
        for seat in late:
            self._answer(next(move for move in self.match.legal_moves(seat) if move.is_pass), now)

    def _make_routine_moves(self, now: float) -> None:
        for move in [self.round.routine_moves[seat] for seat in self.awaited() if self.auto(seat)]:
            self._answer(move, now)

    def _move_bots(self, now: float) -> None:
        interruption, answers = self.bot_runner.collect()
        if interruption is not None:
            self._play([interruption], now)
        elif answers:
            self._draw_lots(now, answers)
            if stories := self._stories_for(answers[0]):
                fresh = [one for one in stories if one not in self._stories_told]
                self._stories_told.append(self._story_rng.choice(fresh or stories))
                self.match_data.story = str(self._stories_told[-1])

    def next_bot_job(self, now: float) -> BotJob | None:
        return self.bot_runner.hand_out(now)

    def take_overruns(self) -> int:
        overruns, self.bot_runner.overruns = self.bot_runner.overruns, 0
        return overruns

    def stop_bots(self) -> None:
        self.bot_runner.drop()

    # Windows

    def _answer(self, move: Move, now: float, reaction: float = 0.0) -> None:
        window, answers = self.window, self.match_data.answers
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
        """The contest with the quickest reaction counts."""
        first, *slower = sorted(self.match_data.answers, key=lambda answer: answer.reaction or 0)
        self.incidents += [Incident("lost-race", answer.seat, first.seat) for answer in slower]
        self._play([self._state.check(first.move)], now)

    def _draw_lots(self, now: float, bots_answers: Sequence[Move] = ()) -> None:
        peoples = [self._state.check(answer.move) for answer in self.match_data.answers]
        answers = sorted([*peoples, *bots_answers], key=lambda move: move.seat)
        lots = Rng(self._seed, f"order {len(self.match.moves)}")  # the same after a restart
        moves = settle(answers, lots, favoured=[move.seat for move in peoples])
        losers = [move.seat for move in peoples if move not in moves]
        self.incidents += [Incident("lost-draw", seat, moves[-1].seat) for seat in losers]
        self._play(moves, now)

    # Positions

    def _check_prompt(self, seat: int, prompt: int) -> None:
        if self.match_data.paused:
            raise RefusedError("not_now", message("refusal-paused"))
        if prompt != self.match_data.prompts[seat]:
            raise RefusedError("stale", message("refusal-too-late"))
        if not self.may_move(seat):
            raise RefusedError("stale", message("refusal-nothing-to-answer"))

    def _play(self, moves: Sequence[Move], now: float) -> None:
        match, match_data = self.match, self.match_data
        only_passes = all(move.is_pass for move in moves) and len(moves) < len(match.waiting)
        for move in moves:
            match.play(move)
        match_data.moves = len(match.moves)
        renewed = [move.seat for move in moves] if only_passes else range(len(match.seats))
        prompt = max(match_data.prompts) + 1
        for seat in renewed:
            match_data.prompts[seat] = prompt
        if only_passes:
            return
        match_data.answers, match_data.story, match_data.racing = [], "", self.conditions.races
        timed_out = self.round.timed_out
        self.round = self._new_round(now)
        if match.state.is_paying():
            self.round.timed_out = timed_out  # the bot that hired for someone also pays
        self._ask_bots()

    def _new_round(self, now: float) -> Round:
        match, before, self._events = self.match, self._events, self.match.event_count()
        moves = {seat: match.state.routine_move(seat) for seat in match.waiting}
        routine_moves = {seat: move for seat, move in moves.items() if move is not None}
        self._durations = {}
        show = now, sum(self.durations(before, 1.0))
        return Round(now, now, tuple(match.waiting), show, routine_moves=routine_moves)

    def _ask_bots(self) -> None:
        bots = dict.fromkeys(self.round.timed_out, DEFAULT_LEVEL) | self.conditions.bots
        for answer in self.match_data.answers:
            bots.pop(answer.seat, None)
        self.bot_runner.ask(bots if self.conditions.running else {}, self.conditions.reputations)

    def _peoples_seats(self) -> list[int]:
        bots, timed_out = self.conditions.bots, self.round.timed_out
        return [seat for seat in self.match.waiting if seat not in bots and seat not in timed_out]


def checked_moves(match: Match, play: Play) -> list[Move]:
    """The move and its whole payment. Raises a `MoveError` if any part is wrong."""
    state = match.state
    # Tested first: why another seat's move is illegal would tell of its cards.
    move = state.parse(play.move)
    if move.seat != play.seat or any(state.parse(one).seat != play.seat for one in play.payment):
        raise IllegalMoveError(message("refusal-not-your-move"))
    moves = [state.check(move)]
    price = state.price(moves[0])
    if not price:
        if play.payment:
            raise IllegalMoveError(message("refusal-no-payment"))
        return moves
    trial = state.copy()
    trial.advance(moves[0])
    for text in play.payment:
        if not trial.is_paying():
            raise IllegalMoveError(message("refusal-overpaid", price=price, move=quoted(text)))
        moves.append(trial.check(text))
        trial.advance(moves[-1])
    if trial.is_paying():
        raise IllegalMoveError(message("refusal-underpaid", price=price))
    return moves
