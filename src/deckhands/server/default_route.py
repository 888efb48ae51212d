"""Reads the system's routing table, to tell the real network adapter from the others.

Nothing is sent. No library that is still kept does this on Linux, macOS and Windows alike.
"""

import re
import subprocess
import sys
from pathlib import Path
from typing import Final

# Each matches the row of a default route. The rows' headings would be in the user's language.
_LINUX: Final = r"^(?P<by>\S+)\s+0{8}(?:\s+\S+){4}\s+(?P<cost>\d+)\s+0{8}\s"
_WINDOWS: Final = r"^ *0\.0\.0\.0 +0\.0\.0\.0 .* (?P<by>[\d.]+) +(?P<cost>\d+)\s*$"
_BSD: Final = r"^default +[\d.]+ +\S+ +(?:\d+ +)*(?P<by>[a-z]\S*)(?P<cost>)"


def default_routes() -> list[str]:
    """Their adapters' names, or on Windows their addresses. The one in use comes first."""
    try:
        if sys.platform == "linux":
            row, table = _LINUX, Path("/proc/net/route").read_text(errors="replace")
        elif sys.platform == "win32":
            row, table = _WINDOWS, _output_of("route", "print", "-4")
        else:
            row, table = _BSD, _output_of("netstat", "-rn", "-f", "inet")
    except (OSError, subprocess.SubprocessError):
        return []
    routes = sorted(re.finditer(row, table, re.MULTILINE), key=lambda one: int(one["cost"] or 0))
    return [route["by"] for route in routes]


def _output_of(*command: str) -> str:
    return subprocess.check_output(
        command, stderr=subprocess.DEVNULL, timeout=5, text=True, errors="replace"
    )
