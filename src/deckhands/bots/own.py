"""Loads a user's own bot from `mybot.py:MyBot` or `package.module:MyBot`."""

import inspect
import sys
from contextlib import redirect_stdout
from functools import cache
from hashlib import blake2s
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType

from deckhands.bots.bot import Bot
from deckhands.bots.watched import Watched, what_broke
from deckhands.core.errors import SetupError
from deckhands.core.text import listed, printable, quoted


class OwnBot(str):
    """A bot's name that its user typed at this computer, in `folder`.

    Only a name of this type loads code. Whatever comes from the network or from a file is a plain
    `str`, however it reads, and so can name nothing but our own levels.
    """

    folder: Path

    def load(self) -> type[Bot]:
        return _load(str(self), self.folder)

    def make(self) -> Bot:
        return Watched(str(self), self.load())


def typed_bot(text: str) -> str:
    """The name of a level, or of an `OwnBot`, from the command line."""
    text = text.strip()
    if ":" not in text and not text.endswith(".py"):
        return text.lower()
    name = OwnBot(text)
    name.folder = Path.cwd()
    return name


@cache
def _load(name: str, folder: Path) -> type[Bot]:
    source, _, wanted = name.rpartition(":")
    if not source or not wanted.isidentifier():
        raise SetupError(f"{quoted(name)} names no class: write it like mybot.py:MyBot")
    if source.endswith(".py") and not (folder / source).is_file():
        raise SetupError(f"there is no file {printable(str(folder / source))}")
    try:
        with redirect_stdout(sys.stderr):  # what it prints must not get into --json
            module = _module(source, folder)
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


@cache
def _module(source: str, folder: Path) -> ModuleType:
    """The user's folder goes last on the path, so that no file in it hides one of our imports."""
    if not source.endswith(".py"):
        sys.path.append(str(folder))
        return import_module(source)
    path = folder / source
    sys.path.append(str(path.parent))
    spec = spec_from_file_location(f"own_bot_{blake2s(bytes(path)).hexdigest()[:12]}", path)
    assert spec is not None
    assert spec.loader is not None
    sys.modules[spec.name] = module = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
