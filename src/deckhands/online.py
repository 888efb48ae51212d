"""The library's public names for playing at a server's table. docs/protocol.md has an example."""

from deckhands.client.http_requests import download_record, join_table, open_table, use_pack
from deckhands.client.remote import RemoteConnection
from deckhands.protocol import commands, messages
from deckhands.protocol.bodies import Ticket
from deckhands.protocol.refusals import Refusal, RefusedError
from deckhands.protocol.settings import Changes

__all__ = [
    "Changes",
    "Refusal",
    "RefusedError",
    "RemoteConnection",
    "Ticket",
    "commands",
    "download_record",
    "join_table",
    "messages",
    "open_table",
    "use_pack",
]
