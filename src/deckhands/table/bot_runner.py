"""Asks a match's bots for their moves. Each position is a job that can run on any thread."""

from collections.abc import Collection, Mapping, Sequence

from deckhands.bots import DEFAULT_LEVEL, find_level, new_bot
from deckhands.bots.bot import Bot, BotError
from deckhands.bots.levels import HARD_SECONDS
from deckhands.bots.seat import Reputation, Seat
from deckhands.core.match import Match
from deckhands.core.moves import NOTHING, Move
from deckhands.core.rng import Rng
from deckhands.core.turn_order import optional_choices
from deckhands.logs import log_bug


class BotJob:
    """Finds the bots' moves at one position. It works on a copy, and touches nothing else.

    `prepare` is quick, and finds a move for every seat: the normal bot's, for a slow bot. `search`
    then asks the slow bots, whose own moves count if they are ready when the table collects them.
    """

    def __init__(
        self,
        match: Match,
        bots: Mapping[int, Bot],
        slow: Collection[int],
        reputations: Sequence[Reputation],
        seed: int | None,
    ) -> None:
        self.seats = frozenset(bots)
        self.ready_at: float | None = None  # once it has been handed out to run
        self.has_answers = False
        self.finished = False
        self.dropped = False
        self.failed: set[int] = set()
        self.errors: list[BotError] = []  # of users' own bots, which only a local table has
        self._match = match.copy()
        self._bots = bots
        self._slow = slow
        self._reputations = reputations
        self._seed = seed
        self._optional = [pair for pair in optional_choices(match.state) if pair[0] in bots]
        done = match.state.bots_move
        self._awaited: list[tuple[int, Sequence[Move]]] = [
            (seat, (done,) if done else match.legal_moves(seat))
            for seat in match.waiting
            if seat in bots
        ]
        self._choices: dict[int, Move] = {}
        self._stand_ins: dict[int, Move] = {}
        self._questions = [*self._optional, *([] if done else self._awaited)]

    def run(self) -> None:
        self.prepare()
        self.search()

    def prepare(self) -> None:
        for seat, moves in self._questions:
            if self.dropped or self._is_interrupted():
                break
            if seat in self._slow:
                self._ask_stand_in(seat, moves)
            else:
                self._ask_own(seat, moves)
        self.has_answers, self.finished = True, not self._slow

    def search(self) -> None:
        for seat, moves in self._questions:
            if self.dropped or self._is_interrupted():
                break
            if seat in self._slow:
                self._ask_own(seat, moves)
        self.finished = True

    def interruption(self) -> Move | None:
        """An optional move by a seat that is not waited on. It is played instead of any answers."""
        choices = (self._move_of(seat) or NOTHING for seat, _ in self._optional)
        return next((move for move in choices if move is not NOTHING), None)

    def answers(self) -> list[Move]:
        """If even the normal bot is broken, the seat passes or makes its first move."""
        return [
            self._move_of(seat) or next((move for move in moves if move.is_pass), moves[0])
            for seat, moves in self._awaited
        ]

    def overruns(self) -> int:
        """How many slow bots have yet to make a choice that counts."""
        unanswered = self._stand_ins.keys() - self._choices.keys() - self.failed
        return 0 if self.finished else len(unanswered)

    def _move_of(self, seat: int) -> Move | None:
        return self._choices.get(seat) or self._stand_ins.get(seat)

    def _is_interrupted(self) -> bool:
        """Whether a boon will be played, whatever the bots that have not chosen yet do."""
        for seat, _ in self._optional:
            if seat not in self._choices and seat not in self.failed:
                return False
            if (self._move_of(seat) or NOTHING) is not NOTHING:
                return True
        return False

    def _ask_own(self, seat: int, moves: Sequence[Move]) -> None:
        if (choice := self._ask(self._bots[seat], seat, moves)) is not None:
            self._choices[seat] = choice
        else:
            self._ask_stand_in(seat, moves)
            self.failed.add(seat)

    def _ask_stand_in(self, seat: int, moves: Sequence[Move]) -> None:
        if (choice := self._ask(new_bot(self._match.game, DEFAULT_LEVEL), seat, moves)) is not None:
            self._stand_ins[seat] = choice

    def _ask(self, bot: Bot, seat: int, moves: Sequence[Move]) -> Move | None:
        try:
            shown = Seat(self._match, seat, self._rng(seat), self._reputations)
            return moves[moves.index(bot.choose(shown, moves))]
        except BotError as error:
            self.errors.append(error)
        except Exception:
            log_bug("bot_failed", "A bot failed, and a simpler one makes its move.")
        return None

    def _rng(self, seat: int) -> Rng:
        """A stream for each decision, so that a dropped job leaves a seeded game as it is."""
        return Rng(self._seed, f"bot {seat} {len(self._match.moves)}")


class BotRunner:
    """The bots of one match, and their current job."""

    def __init__(self, match: Match, seed: int | None, unhurried: bool) -> None:
        self.job: BotJob | None = None
        self.overruns = 0  # since they were last reported
        self._match = match
        self._seed = seed
        self._unhurried = unhurried
        self._bots: dict[int, tuple[str, Bot]] = {}

    def ask(self, level_by_seat: Mapping[int, str], reputations: Sequence[Reputation]) -> None:
        """Replaces the current job with one for those of these seats that have a move."""
        self.drop()
        match = self._match
        asked = {seat: level for seat, level in level_by_seat.items() if match.legal_moves(seat)}
        if asked:
            bots = {seat: self._bot(seat, level) for seat, level in asked.items()}
            needs = {seat: find_level(match.game, level).seconds for seat, level in asked.items()}
            slow = [seat for seat in asked if needs[seat] >= HARD_SECONDS]
            self.job = BotJob(match, bots, slow, reputations, self._seed)

    def hand_out(self, now: float) -> BotJob | None:
        """Returns the current job, once. Its delay depends on level alone, so it leaks no card."""
        job, game = self.job, self._match.game
        if job is None or job.ready_at is not None:
            return None
        needs = max(find_level(game, self._bots[seat][0]).seconds for seat in job.seats)
        job.ready_at = now if self._unhurried else now + needs
        return job

    def collect(self) -> tuple[Move | None, list[Move]]:
        """Ends the job, and returns any interruption and the answers as they stand."""
        job = self.job
        assert job is not None
        self.overruns += job.overruns()
        self.drop()
        return job.interruption(), job.answers()

    def drop(self) -> None:
        """A bot that failed or is still thinking is replaced. A new one catches up from events."""
        if (job := self.job) is not None:
            job.dropped, self.job = True, None
            for seat in job.failed if job.finished else job.seats:
                del self._bots[seat]

    def _bot(self, seat: int, level: str) -> Bot:
        if seat not in self._bots or self._bots[seat][0] != level:
            self._bots[seat] = level, new_bot(self._match.game, level)
        return self._bots[seat][1]
