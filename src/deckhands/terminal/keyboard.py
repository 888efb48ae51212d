"""Lines from standard input, without stopping the event loop."""

import asyncio
import io
import sys
import threading
from contextlib import suppress

from deckhands.terminal.plain_menus import LONGEST_ANSWER


def next_line() -> asyncio.Future[str]:
    """It is empty at the end of the input."""
    loop = asyncio.get_running_loop()
    line: asyncio.Future[str] = loop.create_future()

    def read() -> None:
        text = ""
        # Unbuffered, since Python aborts at exit if a waiting thread holds the buffer's lock.
        with suppress(OSError, AttributeError), io.FileIO(sys.stdin.fileno(), closefd=False) as raw:
            text = raw.readline(LONGEST_ANSWER).decode(sys.stdin.encoding, "replace")
        with suppress(RuntimeError):  # the game has ended meanwhile
            loop.call_soon_threadsafe(line.set_result, text)

    threading.Thread(target=read, daemon=True).start()
    return line
