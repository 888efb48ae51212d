"""The errors that bad input can cause. Each message is fit to show to the person who caused it."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:  # every command loads this module, even for --help
    from deckhands.text.message import Text


class DeckhandsError(Exception):
    """The base class of errors from bad input. As a `str`, it says what is wrong in English."""

    @property
    def text(self) -> "Text":
        """The `Message` that it was raised with, if players can meet it."""
        from deckhands.text.message import Message

        given = self.args[0] if self.args else None
        return given if isinstance(given, Message) else str(self)


class MoveError(DeckhandsError):
    """A move was refused, and nothing changed."""


class MalformedMoveError(MoveError):
    """The text is not a move of this game at all."""


class IllegalMoveError(MoveError):
    """The move is well formed, but the rules do not allow it now."""


class SetupError(DeckhandsError):
    """The game, seats or starting position asked for cannot be played."""


class PackWarning(UserWarning):
    """A pack can be played, but may not have been read as its author meant."""


class FileError(DeckhandsError):
    """A file cannot be read or written."""


class RecordError(DeckhandsError):
    """A record does not replay. `move` is the number of the move at fault, if any, from 1."""

    def __init__(self, message: "Text", move: int | None = None) -> None:
        super().__init__(message)
        self.move = move
