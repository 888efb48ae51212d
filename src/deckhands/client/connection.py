"""The `Connection` interface, through which the terminal talks to a local or an online table."""

from dataclasses import dataclass
from pathlib import Path
from typing import Protocol, TypeAlias

from deckhands.protocol.bodies import Hint
from deckhands.protocol.commands import Command
from deckhands.protocol.messages import Notice, TableMessage
from deckhands.text.message import message


@dataclass(frozen=True)
class UsePack:
    """The host's choice of cards: a file, or None for the house pack."""

    path: Path | None


@dataclass(frozen=True)
class AskHint:
    """A request for a hint. The answer is a `Notice` on the topic "hint"."""


@dataclass(frozen=True)
class AskMoveLink:
    """A request to make or cancel a link that moves this person to a new device.

    The answer is a `Notice` on the topic "move-link".
    """

    person: int
    cancel: bool = False


@dataclass(frozen=True)
class UseLanguage:
    """The player's choice of language. A server then sends the table and the match afresh."""

    language: str


Request: TypeAlias = Command | UsePack | AskHint | AskMoveLink | UseLanguage


def hint_notice(hint: Hint) -> Notice:
    return Notice("hint", message("client-hint", move=hint.label, reason=hint.reason))


class Connection(Protocol):
    async def receive(self) -> TableMessage:
        """Waits for the next message. Raises once the table has turned this device away."""

    async def send(self, request: Request) -> None:
        """A refused request gets a `Refusal`, and a refused move a fresh `Update` too."""

    async def close(self) -> str:
        """Returns where the game is kept, and how to go on with it."""
