"""Refusals: the reasons that a request can be refused for, the message, and the exception."""

from typing import Final, Literal, TypeAlias

from msgspec import Struct

from deckhands.core.errors import DeckhandsError
from deckhands.text.grammar import as_sentence
from deckhands.text.message import Text

Reason: TypeAlias = Literal[
    "malformed",
    "too_large",
    "too_fast",
    "no_such_table",
    "not_found",
    "bad_token",
    "forbidden",
    "locked",
    "full",
    "stale",
    "illegal",
    "not_now",
    "not_saved",
    "unavailable",
    "unreadable",
]

TEMPORARY: Final = frozenset({"too_fast", "not_saved", "unavailable"})
"""The temporary reasons, after which the same request is worth sending again."""


class Refusal(Struct, frozen=True, tag="refusal"):
    """A request was refused, and nothing changed. `id` is the command's, if it was a command."""

    reason: str
    text: Text
    id: str | None = None


class RefusedError(DeckhandsError):
    def __init__(self, reason: Reason, text: Text) -> None:
        super().__init__(text)
        self.reason = reason

    def __reduce__(self) -> tuple[object, ...]:
        return RefusedError, (self.reason, self.text)


def reason_for(error: DeckhandsError) -> Reason:
    return error.reason if isinstance(error, RefusedError) else "illegal"


def refusal_for(error: DeckhandsError, command_id: str | None = None) -> Refusal:
    return Refusal(reason_for(error), as_sentence(error.text), command_id)
