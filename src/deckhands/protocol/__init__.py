"""The messages between a table and any client. docs/protocol.md describes each."""

from typing import Final

VERSION: Final = 1
API: Final = f"/api/v{VERSION}"

PING_EVERY: Final = 3.0
SILENCE: Final = 10.0
"""Seconds without a frame, after which either end takes the connection for dead."""
