"""What can go wrong with a database."""

from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from deckhands.core.errors import DeckhandsError


class StorageError(DeckhandsError):
    """The database cannot be opened, read or written just now."""


class ConflictError(StorageError):
    """The stored table is not the one that a write was meant to follow."""


class UnreadableError(DeckhandsError):
    """What is stored is damaged, or comes from a later version. It is left as it is."""


def cause_of(error: SQLAlchemyError) -> str:
    """The driver's words, without the statement or its values."""
    return str(error.orig if isinstance(error, DBAPIError) else error)
