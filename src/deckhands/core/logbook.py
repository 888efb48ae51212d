"""What a server tells its keeper. No token, table code, name, card or address may go in."""

import logging
from typing import Final

_log: Final = logging.getLogger("deckhands")


def log_event(event: str, text: str, **facts: object) -> None:
    _log.info(text, extra={"event": event, "facts": facts})


def log_trouble(event: str, text: str, **facts: object) -> None:
    _log.warning(text, extra={"event": event, "facts": facts})


def log_bug(event: str, text: str, **facts: object) -> None:
    """With the traceback of the exception in hand."""
    _log.exception(text, extra={"event": event, "facts": facts})
