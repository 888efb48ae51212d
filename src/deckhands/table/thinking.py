"""The bots' thinking, packed up so that it can run on another thread."""

from collections.abc import Collection, Mapping, Sequence

from deckhands.bots import DEFAULT_LEVEL, find_level, new_bot
from deckhands.bots.bot import Bot
from deckhands.bots.seat import Reputation, Seat
from deckhands.bots.stable import HARD_SECONDS
from deckhands.core.errors import BotError
from deckhands.core.logbook import log_bug
from deckhands.core.match import Match
from deckhands.core.moves import NOTHING, Move
from deckhands.core.order import optional_choices
from deckhands.core.rng import Rng


class Thought:
    """What the bots do at one position. `run` works on a copy, and touches nothing else.

    The normal bot stands in for one that fails, or for a slow one that has not answered when the
    table looks. Where even that has not answered, the seat passes or moves at random.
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

    def run(self) -> None:
        awaited = [] if self._match.state.bots_move else self._awaited
        for seat, moves in awaited:
            if seat in self._slow and not self.dropped:
                self._ask_stand_in(seat, moves)
        for seat, moves in (*self._optional, *awaited):
            if self.dropped or self.interruption() is not None:
                break
            if (choice := self._ask(self._bots[seat], seat, moves)) is not None:
                self._choices[seat] = choice
            else:
                self.failed.add(seat)
                self._ask_stand_in(seat, moves)
        self.finished = True

    def interruption(self) -> Move | None:
        """The move of a seat that is not waited on. It comes instead of any answers."""
        choices = (self._choices.get(seat, NOTHING) for seat, _ in self._optional)
        return next((move for move in choices if move is not NOTHING), None)

    def answers(self) -> list[Move]:
        """It is quick, whatever the pack: the table calls it on its own thread."""
        return [
            self._choices.get(seat)
            or self._stand_ins.get(seat)
            or next((move for move in moves if move.is_pass), None)
            or self._rng(seat).choice(moves)
            for seat, moves in self._awaited
        ]

    def _ask_stand_in(self, seat: int, moves: Sequence[Move]) -> None:
        if (choice := self._ask(new_bot(self._match.game, DEFAULT_LEVEL), seat, moves)) is not None:
            self._stand_ins[seat] = choice

    def _ask(self, bot: Bot, seat: int, moves: Sequence[Move]) -> Move | None:
        try:
            window = Seat(self._match, seat, self._rng(seat), self._reputations)
            return moves[moves.index(bot.choose(window, moves))]
        except BotError as error:
            self.errors.append(error)
        except Exception:
            log_bug("bot_failed", "A bot failed, and a simpler one makes its move.")
        return None

    def _rng(self, seat: int) -> Rng:
        """A stream for each decision, so that dropped thoughts leave a seeded game as it is."""
        return Rng(self._seed, f"bot {seat} {len(self._match.moves)}")


class Minds:
    """The bots of one match, and their current thought."""

    def __init__(self, match: Match, seed: int | None, unhurried: bool) -> None:
        self.thought: Thought | None = None
        self._match = match
        self._seed = seed
        self._unhurried = unhurried
        self._bots: dict[int, tuple[str, Bot]] = {}

    def ask(self, level_by_seat: Mapping[int, str], reputations: Sequence[Reputation]) -> None:
        """Sets those of these seats thinking that have a move."""
        self.drop()
        match = self._match
        asked = {seat: level for seat, level in level_by_seat.items() if match.legal_moves(seat)}
        if asked:
            bots = {seat: self._bot(seat, level) for seat, level in asked.items()}
            needs = {seat: find_level(match.game, level).seconds for seat, level in asked.items()}
            slow = [seat for seat in asked if needs[seat] >= HARD_SECONDS]
            self.thought = Thought(match, bots, slow, reputations, self._seed)

    def hand_out(self, now: float) -> Thought | None:
        """The current thought, once. Its time goes by level alone, and so tells of no card."""
        thought, game = self.thought, self._match.game
        if thought is None or thought.ready_at is not None:
            return None
        needs = max(find_level(game, self._bots[seat][0]).seconds for seat in thought.seats)
        thought.ready_at = now if self._unhurried else now + needs
        return thought

    def drop(self) -> None:
        """A bot that failed or is still thinking is replaced. A new one catches up from events."""
        if (thought := self.thought) is not None:
            thought.dropped, self.thought = True, None
            for seat in thought.failed if thought.finished else thought.seats:
                del self._bots[seat]

    def _bot(self, seat: int, level: str) -> Bot:
        if seat not in self._bots or self._bots[seat][0] != level:
            self._bots[seat] = level, new_bot(self._match.game, level)
        return self._bots[seat][1]
