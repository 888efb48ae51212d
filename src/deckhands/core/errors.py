"""Every error that bad input can cause. Each message is fit to show to the person who caused it."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # every command loads this module, even for --help
    from deckhands.core.match import Match
    from deckhands.core.problem import Problem


class DeckhandsError(Exception):
    """Bad input, with its cause and place in words."""


class MoveError(DeckhandsError):
    """A move was refused, and nothing changed."""


class MalformedMoveError(MoveError):
    """The text is not a move of this game at all."""


class IllegalMoveError(MoveError):
    """The move is well formed, but the rules do not allow it now."""


class SetupError(DeckhandsError):
    """The game, seats or starting position asked for cannot be played."""


class WordingError(DeckhandsError):
    """Typed words are not an effect or a number.

    `suggest` gives the whole text mended, if it can, and is slow. Failing that, there is `advice`.
    """

    def __init__(self, message: str, suggest: Callable[[], str] = str, advice: str = "") -> None:
        super().__init__(message)
        self.suggest = suggest
        self.advice = advice


class PackError(DeckhandsError):
    """A pack breaks the format or the rules; `problems` lists every fault found."""

    def __init__(self, problems: Sequence["Problem"], source: str = "") -> None:
        super().__init__(tuple(problems), source)
        self.problems = tuple(problems)
        self._source = source

    def __str__(self) -> str:
        return "\n".join(f"{self._source}{problem}" for problem in self.problems)


class PackWarning(UserWarning):
    """A pack can be played, but may not have been read as its author meant."""


class FileError(DeckhandsError):
    """A file cannot be read or written."""


class RecordError(DeckhandsError):
    """A record does not replay; `move` counts from 1 where a move is at fault."""

    def __init__(self, message: str, move: int | None = None) -> None:
        super().__init__(message)
        self.move = move


class BotError(DeckhandsError):
    """A user's bot raised, or chose no legal move. Saved, `match` is a record that repeats it."""

    def __init__(self, message: str, match: "Match") -> None:
        super().__init__(message, match)
        self.match = match

    def __str__(self) -> str:
        return str(self.args[0])
