"""What can go wrong with a database."""

from sqlalchemy.exc import DBAPIError

from deckhands.core.errors import DeckhandsError


class StorageError(DeckhandsError):
    """The database cannot be opened, read or written just now."""


class ConflictError(StorageError):
    """The stored table may not be the one in memory, and must be read again."""


class UnreadableError(DeckhandsError):
    """What is stored is damaged, or comes from a later version. It is left as it is."""


class LaterVersionError(Exception):
    """Unlike damage, it must not be worked round, since the later version can still use it."""

    def __init__(self) -> None:
        super().__init__("it was written by a later version of Deckhands")


def cause_of(error: Exception) -> str:
    """The first line of the driver's words. The rest, like the statement, may quote a row."""
    if isinstance(error, OSError) and error.strerror:
        return error.strerror.lower()
    words = str(error.orig if isinstance(error, DBAPIError) else error)
    return words.partition("\n")[0] or type(error).__name__
