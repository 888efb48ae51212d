"""One match with people and paced bots in its seats."""

from collections.abc import Sequence

from deckhands.bots import new_bot
from deckhands.bots.bot import Seat
from deckhands.core.errors import IllegalMoveError
from deckhands.core.match import Match
from deckhands.core.moves import NOTHING, Move
from deckhands.core.order import optional_choices, settle
from deckhands.core.rng import Rng
from deckhands.core.text import capitalised, listed
from deckhands.packs.pack_files import faces
from deckhands.packs.rules_text import rules_text
from deckhands.protocol.messages import AnyUpdate, MatchBegan, Player, Update
from deckhands.table import pacing


class Table:
    """The owner calls `tick` when the time `due` comes.

    Windows are relaxed: everyone answers in private, and people's answers count before bots'.
    """

    def __init__(
        self,
        match: Match,
        levels: Sequence[str | None],
        now: float,
        seed: int | None = None,
        pace: float = pacing.USUAL_PACE,
    ) -> None:
        """`levels` has a bot's level for each seat, or None for a person."""
        self.match = match
        self.levels = tuple(levels)
        self.pace = pace
        self.prompt = 0
        self.due: float | None = None
        self._bots = {
            seat: (new_bot(match.game, level), Seat(match, seat, Rng(seed, f"bot {seat}")))
            for seat, level in enumerate(levels)
            if level is not None
        }
        self._people = [seat for seat, level in enumerate(levels) if level is None]
        self._order = Rng(seed, "order")
        self._held = False
        self._events = 0
        self._answers: dict[int, Move] = {}
        self._interruption = NOTHING
        self._moved([], now)

    def introduction(self, seat: int) -> MatchBegan:
        match = self.match
        names = match.game.seat_names(match.pack, match.seats)
        return MatchBegan(
            game=match.game.id,
            title=match.game.title,
            goal=match.game.goal(match.pack),
            seat=seat,
            players=tuple(map(Player, map(capitalised, names), self.levels)),
            pack=match.pack.name,
            cards=faces(match.pack),
            rules=rules_text(match.pack),
        )

    def update(self, seat: int, events_seen: int) -> AnyUpdate:
        match = self.match
        events = match.events(seat, events_seen)
        return Update(
            prompt=self.prompt,
            view=match.view(seat),
            events=tuple(events),
            lines=tuple(match.narrate(events, seat)),
            offers=tuple(match.offers(seat)) if self._may_move(seat) else (),
            must_answer=seat in self._people_awaited(),
            status=self._status(seat),
        )

    def submit(self, seat: int, prompt: int, text: str, now: float) -> None:
        """A person's move. Raises a `MoveError` with nothing changed."""
        if seat not in self._people:
            raise IllegalMoveError("a bot plays that seat")
        if prompt != self.prompt or not self._may_move(seat):
            raise IllegalMoveError("the game has moved on since that choice was offered")
        if self.match.state.parse(text).seat != seat:
            raise IllegalMoveError("that is not a move of your seat")
        move = self.match.state.check(text)
        if seat not in self.match.waiting:
            self._moved([move], now)
            return
        self._answers[seat] = move
        if len(self._answers) == len(self.match.waiting):
            self._close(now)
        else:
            self._schedule(now + pacing.suspense(self.pace))

    def tick(self, now: float) -> bool:
        """Let the bots move if their time has come, and say whether they did."""
        if self.due is None or now < self.due:
            return False
        if self._interruption is NOTHING:
            self._close(now)
        else:
            self._moved([self._interruption], now)
        return True

    def hold(self, on: bool, now: float) -> None:
        """While the table is held, the bots wait. People can still move."""
        if on != self._held:
            self._held = on
            self._schedule(now + self.pace)

    def set_pace(self, pace: float, now: float) -> None:
        self.pace = pace
        self._schedule(now + pace)

    def _close(self, now: float) -> None:
        """Every person waited on has answered; the bots now do, from the same position."""
        answers = [
            self._answers.get(seat) or self._ask(seat, self.match.legal_moves(seat))
            for seat in self.match.waiting
        ]
        self._moved(settle(answers, self._order, favoured=self._people), now)

    def _moved(self, moves: Sequence[Move], now: float) -> None:
        for move in moves:
            self.match.play(move)
        self.prompt += 1
        self._answers = {}
        # Asked now rather than on a tick, so that a seeded game does not depend on timing.
        chosen = (
            self._ask(seat, choices)
            for seat, choices in optional_choices(self.match.state)
            if seat in self._bots
        )
        self._interruption = next((move for move in chosen if move is not NOTHING), NOTHING)
        news = len(self.match.events(None, self._events))
        self._events += news
        self._schedule(now + pacing.reading_time(self.pace, news))

    def _schedule(self, when: float) -> None:
        stands_still = self._held or self.match.over or self._people_awaited()
        self.due = None if stands_still else when

    def _ask(self, seat: int, moves: Sequence[Move]) -> Move:
        bot, window = self._bots[seat]
        return bot.choose(window, moves)

    def _may_move(self, seat: int) -> bool:
        if seat not in self.match.waiting:
            return True
        return seat not in self._answers and self._interruption is NOTHING

    def _people_awaited(self) -> list[int]:
        waiting = self.match.waiting
        return [seat for seat in self._people if seat in waiting and self._may_move(seat)]

    def _status(self, seat: int) -> str:
        match, voice = self.match, self.match.voice(seat)
        if match.over:
            return capitalised(f"{voice.all_do(match.winners, 'win')}!")
        if seat in self._people_awaited():
            return "Your move."
        if self._interruption is not NOTHING and seat in match.waiting:
            others = [self._interruption.seat]
        else:
            others = [other for other in match.waiting if other != seat]
        if len(others) > 2:
            return "Waiting for the table."
        return f"Waiting for {listed([voice.who(other) for other in others])}."
