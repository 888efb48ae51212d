"""Asks a match's bots for their moves. Each position is a job, which a driver runs anywhere."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from deckhands.bots import DEFAULT_LEVEL, find_level, new_bot
from deckhands.bots.bot import Bot, BotError
from deckhands.bots.levels import HARD_SECONDS
from deckhands.bots.seat import Reputation, Seat
from deckhands.core.game import Game
from deckhands.core.match import Match
from deckhands.core.moves import NOTHING, Move
from deckhands.core.rng import Rng
from deckhands.core.turn_order import optional_choices
from deckhands.logs import log_bug


class Bots:
    """One match's bots. Each is made when it is first asked, and kept for what it remembers."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._by_seat: dict[int, tuple[str, Bot]] = {}

    def at(self, seat: int, level: str) -> Bot:
        if seat not in self._by_seat or self._by_seat[seat][0] != level:
            self._by_seat[seat] = level, new_bot(self._game, level)
        return self._by_seat[seat][1]

    def forget(self, seat: int) -> None:
        """The seat's next bot catches up from the events."""
        self._by_seat.pop(seat, None)


class Choices(Struct):
    """What a job has found, by seat. A choice is a place in the seat's list of moves."""

    own: dict[int, int] = {}
    stand_ins: dict[int, int] = {}
    failed: set[int] = set()


class BotJob:
    """Finds the bots' moves at one position, on its own copy of the match.

    `prepare` is quick, and finds a move for every seat: the normal bot's, for a slow bot. `search`
    then asks the slow bots, whose own moves count if they are ready when the table collects them.
    A driver may run those steps in another process, and then sets `choices` and the flags itself.
    """

    def __init__(
        self,
        match: Match,
        levels: Mapping[int, str],
        bots: Bots,
        reputations: Sequence[Reputation],
        seed: int | None,
    ) -> None:
        self.match = match.copy()
        self.levels, self.bots, self.reputations, self.seed = levels, bots, reputations, seed
        needs = {seat: find_level(match.game, level).seconds for seat, level in levels.items()}
        self.seconds = max(needs.values())  # it depends on levels alone, so it leaks no card
        self.slow = {seat for seat, seconds in needs.items() if seconds >= HARD_SECONDS}
        self.ready_at: float | None = None  # once it has been handed out to run
        self.holds_the_table = False  # nobody may move until it has finished
        self.choices = Choices()
        self.has_answers = False
        self.finished = False
        self.dropped = False
        self.errors: list[BotError] = []  # of users' own bots, which only a local table has
        self.optional = {
            seat: moves for seat, moves in optional_choices(match.state) if seat in levels
        }
        done = match.state.bots_move
        self._awaited: dict[int, Sequence[Move]] = {
            seat: (done,) if done else match.legal_moves(seat)
            for seat in match.waiting
            if seat in levels
        }
        self._questions = self.optional if done else self.optional | self._awaited

    def run(self) -> None:
        self.prepare()
        self.search()

    def prepare(self) -> None:
        for seat in self._questions:
            if self.dropped or self._is_interrupted():
                break
            if seat in self.slow:
                self._ask_stand_in(seat)
            else:
                self._ask_own(seat)
        self.has_answers = True
        self.finished = not self.slow

    def search(self) -> None:
        for seat in self._questions:
            if self.dropped or self._is_interrupted():
                break
            if seat in self.slow:
                self._ask_own(seat)
        self.finished = True

    def interruption(self) -> Move | None:
        """An optional move by a seat that is not waited on. It is played instead of any answers."""
        choices = (self._move_of(seat) or NOTHING for seat in self.optional)
        return next((move for move in choices if move is not NOTHING), None)

    def answers(self) -> list[Move]:
        """If even the normal bot is broken, the seat passes or makes its first move."""
        return [
            self._move_of(seat) or next((move for move in moves if move.is_pass), moves[0])
            for seat, moves in self._awaited.items()
        ]

    def overruns(self) -> int:
        """How many slow bots have yet to make a choice that counts."""
        choices = self.choices
        unanswered = choices.stand_ins.keys() - choices.own.keys() - choices.failed
        return 0 if self.finished else len(unanswered)

    def _move_of(self, seat: int) -> Move | None:
        place = self.choices.own.get(seat, self.choices.stand_ins.get(seat))
        return None if place is None else self._questions[seat][place]

    def _is_interrupted(self) -> bool:
        """Whether a boon will be played, whatever the bots that have not chosen yet do."""
        for seat in self.optional:
            if seat not in self.choices.own and seat not in self.choices.failed:
                return False
            if (self._move_of(seat) or NOTHING) is not NOTHING:
                return True
        return False

    def _ask_own(self, seat: int) -> None:
        if (choice := self._ask(self.bots.at(seat, self.levels[seat]), seat)) is not None:
            self.choices.own[seat] = choice
        else:
            self.bots.forget(seat)
            self._ask_stand_in(seat)
            self.choices.failed.add(seat)

    def _ask_stand_in(self, seat: int) -> None:
        if (choice := self._ask(new_bot(self.match.game, DEFAULT_LEVEL), seat)) is not None:
            self.choices.stand_ins[seat] = choice

    def _ask(self, bot: Bot, seat: int) -> int | None:
        try:
            shown = Seat(self.match, seat, self._rng(seat), self.reputations)
            moves = self._questions[seat]
            return moves.index(bot.choose(shown, moves))
        except BotError as error:
            self.errors.append(error)
        except Exception:
            log_bug("bot_failed", "A bot failed, and a simpler one makes its move.")
        return None

    def _rng(self, seat: int) -> Rng:
        """A stream for each decision, so that a dropped job leaves a seeded game as it is."""
        return Rng(self.seed, f"bot {seat} {len(self.match.moves)}")


class BotRunner:
    """The bots of one match, and their current job."""

    def __init__(self, match: Match, seed: int | None, unhurried: bool) -> None:
        self.job: BotJob | None = None
        self.overruns = 0  # since they were last reported
        self._match = match
        self._seed = seed
        self._unhurried = unhurried
        self._bots = Bots(match.game)

    def ask(self, level_by_seat: Mapping[int, str], reputations: Sequence[Reputation]) -> None:
        """Replaces the current job with one for those of these seats that have a move."""
        self.drop()
        match = self._match
        asked = {seat: level for seat, level in level_by_seat.items() if match.legal_moves(seat)}
        if asked:
            self.job = BotJob(match, asked, self._bots, reputations, self._seed)

    def hand_out(self, now: float) -> BotJob | None:
        """Returns the current job, once."""
        job = self.job
        if job is None or job.ready_at is not None:
            return None
        job.ready_at = now if self._unhurried else now + job.seconds
        job.holds_the_table = self._unhurried and bool(job.optional)
        return job

    def collect(self) -> tuple[Move | None, list[Move]]:
        """Ends the job, and returns any interruption and the answers as they stand."""
        job = self.job
        assert job is not None
        self.overruns += job.overruns()
        self.drop()
        return job.interruption(), job.answers()

    def drop(self) -> None:
        if self.job is not None:
            self.job.dropped, self.job = True, None
