"""Loads a user's own bot from `mybot.py:MyBot` or `package.module:MyBot`."""

import inspect
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path

from deckhands.bots.bot import Bot
from deckhands.bots.seat import Seat
from deckhands.bots.user_code import UserCode
from deckhands.bots.watched import Watched, what_broke
from deckhands.core.errors import SetupError
from deckhands.core.moves import Move
from deckhands.core.text import listed, printable, quoted


class OwnBot(str):
    """A bot's name that its user typed at this computer.

    Only a name of this type loads code. Whatever comes from the network or from a file is a plain
    `str`, however it reads, and so can name nothing but our own levels.
    """

    code: UserCode
    _class: type[Bot] | None = None

    def __getstate__(self) -> dict[str, object]:
        return {"code": self.code}

    def load(self) -> type[Bot]:
        self._class = self._class or _load(str(self), self.code)
        return self._class

    def make(self) -> Bot:
        kind = self.load()
        return Watched(str(self), lambda: _InItsOwnCode(self.code, kind))


class _InItsOwnCode:
    def __init__(self, code: UserCode, kind: type[Bot]) -> None:
        self._code = code
        with code.running():
            self._bot = kind()

    def choose(self, seat: Seat, moves: Sequence[Move]) -> Move:
        with self._code.running():
            return self._bot.choose(seat, moves)


def typed_bot(text: str) -> str:
    """The name of a level, or of an `OwnBot`, from the command line."""
    text = text.strip()
    if ":" not in text and not text.endswith(".py"):
        return text.lower()
    name = OwnBot(text)
    name.code = UserCode(text.rpartition(":")[0], Path.cwd())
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
