"""The one interface between a player's screens and a table, wherever that table runs."""

from dataclasses import dataclass
from pathlib import Path
from typing import Protocol, TypeAlias

from deckhands.protocol.bodies import Hint
from deckhands.protocol.commands import Command
from deckhands.protocol.messages import Message, Notice


@dataclass(frozen=True)
class UsePack:
    """The host's choice of cards: a file, or None for the house pack."""

    path: Path | None


@dataclass(frozen=True)
class AskHint:
    """The answer is a `Notice` on the topic "hint"."""


@dataclass(frozen=True)
class AskMoveLink:
    """For a link that moves this person to a new device, or to cancel it.

    The answer is a `Notice` on the topic "move-link".
    """

    person: int
    cancel: bool = False


Request: TypeAlias = Command | UsePack | AskHint | AskMoveLink


def hint_notice(hint: Hint) -> Notice:
    stop = "" if hint.label.endswith("!") else "."
    return Notice("hint", f"Hint: {hint.label}{stop} {hint.reason}")


class Connection(Protocol):
    async def receive(self) -> Message:
        """The next message, waiting for one if need be. Raises once the place is lost for good."""

    async def send(self, request: Request) -> None:
        """A `Refusal` comes back if it is refused, and after a refused move a fresh `Update`."""

    async def close(self) -> str:
        """Returns where the game is kept, and how to go on with it."""
