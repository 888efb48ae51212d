"""The one interface between a player's screens and a table, wherever that table runs."""

from typing import Protocol

from deckhands.protocol.messages import Command, Message


class Connection(Protocol):
    async def receive(self) -> Message:
        """The next message, waiting for one if need be. The first is `MatchBegan`."""

    async def send(self, command: Command) -> None:
        """A refused move is answered by a `Notice` and a fresh `Update`."""
