"""The server's log, on standard error: words for a person, or JSON lines for a program.

No token, table code, name, card or address may go into it.
"""

import json
import logging
from datetime import UTC, datetime
from typing import Final

from deckhands.text.user_text import printable

_log: Final = logging.getLogger("deckhands")
_log.setLevel(logging.WARNING)  # until a server starts its log: a local game has none


def log_event(event: str, text: str, **facts: object) -> None:
    _log.info(text, extra={"event": event, "facts": facts})


def log_trouble(event: str, text: str, **facts: object) -> None:
    _log.warning(text, extra={"event": event, "facts": facts})


def log_bug(event: str, text: str, **facts: object) -> None:
    """Logs an error with the traceback of the exception that is being handled."""
    _log.exception(text, extra={"event": event, "facts": facts})


def start_logging(as_json: bool, level: str) -> None:
    """`level` is for our logger only: below a warning, libraries log addresses and table codes."""
    handler = logging.StreamHandler()
    handler.setFormatter(_Json() if as_json else _Words())
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.captureWarnings(True)
    logging.getLogger("deckhands").setLevel(level.upper())
    logging.getLogger("uvicorn.error").addFilter(_is_our_fault)
    # These repeat a failure of the database, with a traceback.
    for name in ("sqlalchemy.pool", "psycopg"):
        logging.getLogger(name).setLevel(logging.CRITICAL)


def log_is_json() -> bool:
    return any(isinstance(handler.formatter, _Json) for handler in logging.root.handlers)


class _Json(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "event": getattr(record, "event", "other"),
            "text": record.getMessage(),
            **getattr(record, "facts", {}),
        }
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        return json.dumps(line)


class _Words(logging.Formatter):
    def formatMessage(self, record: logging.LogRecord) -> str:  # noqa: N802
        facts = ", ".join(f"{key}: {one}" for key, one in getattr(record, "facts", {}).items())
        return printable(
            f"{self.formatTime(record)} {record.message}" + f" ({facts})" * bool(facts)
        )


def _is_our_fault(record: logging.LogRecord) -> bool:
    """A client's bad bytes are refused, and need not fill the log."""
    return not str(record.msg).startswith(("Invalid ", "Unsupported upgrade"))
