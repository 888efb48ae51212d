"""Watches over a user's bot, so that a failure is told with all that it takes to repeat it."""

import traceback
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated, Final

import msgspec

from deckhands.bots.bot import Bot
from deckhands.bots.seat import Seat, match_behind
from deckhands.core.errors import BotError, MoveError, RecordError
from deckhands.core.match import Match
from deckhands.core.moves import NOTHING, Move
from deckhands.core.order import choices_of
from deckhands.core.record import Record
from deckhands.core.rng import Rng
from deckhands.core.seats import LETTERS
from deckhands.core.text import clipped, printable, quoted

_NOTE: Final = "failure"
_PACKAGE: Final = str(Path(__file__).parent.parent)
_MOST_FRAMES: Final = 8
_LONGEST_CAUSE: Final = 500


class _Case(msgspec.Struct):
    """A record's note. The bot was asked after so many events each time, and failed the last."""

    bot: str
    seat: Annotated[int, msgspec.Meta(ge=0)]
    seed: int
    asked: list[int]


class Watched:
    """The bot gets dice of its own, whose seed goes into the record."""

    def __init__(self, name: str, make: Callable[[], Bot], seed: int | None = None) -> None:
        self._name, self._make, self._seed = name, make, seed
        self._playing: tuple[Bot, Rng] | None = None
        self._asked: list[int] = []

    def choose(self, seat: Seat, moves: Sequence[Move]) -> Move:
        match = match_behind(seat)
        self._asked.append(match.event_count())
        if self._seed is None:
            self._seed = seat.rng.below(2**30)
        try:
            bot, rng = self._playing = self._playing or (self._make(), Rng(self._seed, "bot"))
            answer = bot.choose(Seat(match, seat.number, rng, seat.reputations), tuple(moves))
        except (Exception, SystemExit) as error:
            raise self._failure(match, seat.number, f"raised {what_broke(error)}") from error
        text = answer.text if isinstance(answer, Move) else answer
        for move in moves:
            if isinstance(text, str) and move.text == text:
                return move
        raise self._failure(match, seat.number, _why_not(match, text))

    def _failure(self, match: Match, seat: int, fault: str) -> BotError:
        scene = match.copy()
        case = _Case(self._name, seat, self._seed or 0, self._asked)
        scene.notes = {_NOTE: msgspec.to_builtins(case)}
        where = f"in seat {LETTERS[seat]} in turn {match.state.turns}"
        return BotError(f"the bot {printable(self._name)}, {where}, {fault}", scene)


def failed_bot(error: BotError) -> str:
    return msgspec.convert(error.match.notes[_NOTE], _Case).bot


def ask_again(record: Record, name: str, make: Callable[[], Bot]) -> Move:
    """Puts a new bot through all that the failed one was asked. Returns its last answer."""
    try:
        case = msgspec.convert(record.notes[_NOTE], _Case)
    except KeyError:
        raise RecordError("this is not the record of a bot's failure") from None
    except msgspec.ValidationError as error:
        raise RecordError(f"[{_NOTE}]: {printable(str(error))}") from None
    record.replay()  # which says if a move is wrong
    match, bot, answer = record.set_up(), Watched(name, make, case.seed), None
    moves = list(reversed(record.moves))
    for events in case.asked if case.seat < len(match.seats) else ():
        while moves and (match.event_count() < events or not match.waiting):
            match.play(moves.pop())
        if choices := choices_of(match.state, case.seat):
            answer = bot.choose(Seat(match, case.seat, Rng()), choices)
    if answer is None:
        raise RecordError(f"[{_NOTE}] names no moment at which its seat had a move")
    return answer


def what_broke(error: BaseException) -> str:
    """The error, and the lines of the user's own code that led to it."""
    frames = [
        frame
        for frame in traceback.extract_tb(error.__traceback__)
        if not frame.filename.startswith((_PACKAGE, "src/deckhands", "<frozen"))
    ]
    cause = f"{type(error).__name__}: {clipped(str(error), _LONGEST_CAUSE)}".removesuffix(": ")
    places = [f"  {one.filename}, line {one.lineno}: {one.line}" for one in frames[-_MOST_FRAMES:]]
    return "\n".join(map(printable, [cause, *places]))


def _why_not(match: Match, answer: object) -> str:
    if not isinstance(answer, str):
        return f"returned {printable(clipped(repr(answer), 60))}, and not one of its moves"
    if answer == NOTHING.text:
        return "chose NOTHING where it had to move"
    try:
        match.state.check(answer)
    except MoveError as error:
        return f"chose {quoted(answer)}: {error}"
    return f"chose {quoted(answer)}, which was not among its moves"
