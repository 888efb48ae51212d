"""Loads a user's own bot by name, catches its failures, and reproduces them from a record."""

import inspect
import os
import re
import shlex
import sys
import traceback
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from itertools import count
from pathlib import Path
from typing import Annotated, Final

import msgspec

from deckhands.bots.bot import Bot, BotError
from deckhands.bots.seat import Seat, match_behind
from deckhands.bots.user_imports import UserCode
from deckhands.core.errors import FileError, MoveError, RecordError, SetupError
from deckhands.core.match import Match
from deckhands.core.moves import NOTHING, Move
from deckhands.core.record import Record, record_of
from deckhands.core.rng import Rng
from deckhands.core.seats import LETTERS
from deckhands.core.turn_order import choices_of
from deckhands.files import create_file
from deckhands.packs.record_files import record_bytes
from deckhands.text.english import listed
from deckhands.text.user_text import clipped, printable, quoted

POLICY_ENDING: Final = ".npz"
_NOTE: Final = "failure"
_PACKAGE: Final = str(Path(__file__).parent.parent)
_MOST_FRAMES: Final = 8
_LONGEST_CAUSE: Final = 500


class UserBotName(str):
    """A bot's name that its user typed at this computer.

    Only a name of this type loads code. Whatever comes from the network or from a file is a plain
    `str`, however it reads, and so can name nothing but our own levels.
    """

    code: UserCode
    _class: Callable[[], Bot] | None = None
    game: str | None = None  # the only one that it plays, if that is known

    def __getstate__(self) -> dict[str, object]:
        return {"code": self.code}

    def load(self) -> Callable[[], Bot]:
        self._class = self._class or _load(str(self), self.code)
        return self._class

    def make(self) -> Bot:
        kind = self.load()
        return GuardedBot(str(self), lambda: _InItsOwnCode(self.code, kind))


class PolicyName(UserBotName):
    """The path of a saved policy. It takes the policy with it to other processes and machines."""

    policy: Bot

    def __getstate__(self) -> dict[str, object]:
        return vars(self)

    def load(self) -> Callable[[], Bot]:
        return self.make

    def make(self) -> Bot:
        return self.policy  # which keeps nothing of a match


class _InItsOwnCode:
    def __init__(self, code: UserCode, kind: Callable[[], Bot]) -> None:
        self._code = code
        with code.running():
            self._bot = kind()

    def choose(self, seat: Seat, moves: Sequence[Move]) -> Move:
        with self._code.running():
            return self._bot.choose(seat, moves)


def typed_bot(text: str) -> str:
    """Parses a bot's name from the command line into a level's name or a `UserBotName`."""
    text = text.strip()
    if text.lower().endswith(POLICY_ENDING):
        return policy_named(text)
    if not is_users_own(text):
        return text.lower()
    name = UserBotName(text)
    name.code = UserCode(text.rpartition(":")[0], Path.cwd())
    return name


def is_users_own(name: str) -> bool:
    """Whether it reads like the name of a user's class or policy, and not of a level."""
    return ":" in name or name.lower().endswith((".py", POLICY_ENDING))


def policy_named(path: str) -> PolicyName:
    from deckhands.bots.policy import saved_policy  # the encodings are slow to import

    name, policy = PolicyName(path), saved_policy(path)
    name.policy, name.game = policy, policy.game
    return name


def _load(name: str, code: UserCode) -> type[Bot]:
    source, _, wanted = name.rpartition(":")
    if not source or not wanted.isidentifier():
        raise SetupError(f"{quoted(name)} names no class: write it like mybot.py:MyBot")
    if code.file and not (code.is_read or code.file.is_file()):
        raise SetupError(f"there is no file {printable(str(code.file))}")
    try:
        with redirect_stdout(sys.stderr):  # what it prints must not get into --json
            module = code.module()
    except (Exception, SystemExit) as error:
        raise SetupError(f"{quoted(source)} cannot be loaded: {what_broke(error)}") from error
    found = getattr(module, wanted, None)
    if not isinstance(found, type):
        classes = {key: one for key, one in vars(module).items() if isinstance(one, type)}
        bots = [key for key, one in classes.items() if hasattr(one, "choose")]
        hint = f" (it has {listed(bots)})" * bool(bots)
        raise SetupError(f"{quoted(source)} has no class {quoted(wanted)}{hint}")
    if not callable(getattr(found, "choose", None)):
        raise SetupError(f"the bot {quoted(name)} needs a method choose(self, seat, moves)")
    try:
        inspect.signature(found).bind()
    except (TypeError, ValueError) as error:
        raise SetupError(f"the bot {quoted(name)} is made with no arguments: {error}") from None
    return found


class _Failure(msgspec.Struct):
    """A record's note of a failure. `asked` has the event count at each call; the last failed."""

    bot: str
    seat: Annotated[int, msgspec.Meta(ge=0)]
    seed: int
    asked: list[int]


class GuardedBot:
    """Wraps a user's bot to raise `BotError` on failure. Its own seed goes into the record."""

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
        case = _Failure(self._name, seat, self._seed or 0, self._asked)
        scene.notes = {_NOTE: msgspec.to_builtins(case)}
        where = f"in seat {LETTERS[seat]} in turn {match.state.turns}"
        return BotError(f"the bot {printable(self._name)}, {where}, {fault}", scene)


def failed_bot(error: BotError) -> str:
    return msgspec.convert(error.match.notes[_NOTE], _Failure).bot


def ask_again(record: Record, name: str, make: Callable[[], Bot]) -> Move:
    """Repeats every call that the failed bot got, on a new bot. Returns its last answer."""
    try:
        case = msgspec.convert(record.notes[_NOTE], _Failure)
    except KeyError:
        raise RecordError("this is not the record of a bot's failure") from None
    except msgspec.ValidationError as error:
        raise RecordError(f"[{_NOTE}]: {printable(str(error))}") from None
    record.replay()  # which says if a move is wrong
    match, bot, answer = record.set_up(), GuardedBot(name, make, case.seed), None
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


def save_failure(error: BotError, record: Record | None = None) -> str:
    """Writes a new file in this folder, and says how to use it. `record` is for an online match."""
    name = failed_bot(error)
    stem = re.sub(r"\W", "", name.rpartition(":")[2])
    paths = (Path(f"{stem}-failure{f'-{at}' * (at > 1)}.toml") for at in count(1))
    path = next(path for path in paths if not os.path.lexists(path))
    try:
        create_file(path, record_bytes(record or record_of(error.match, error.match.notes)))
    except FileError as problem:
        return f"Its record could not be kept: {problem}"
    return printable(f"To see it again: deckhands replay {path} --bot {shlex.quote(name)}")
