"""Runs a Cloudflare quick tunnel to a port on loopback, and follows cloudflared's log."""

import asyncio
import os
import platform
import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Final, Literal

from deckhands.text.message import Text, message
from deckhands.text.user_text import clipped, printable

_PROGRAM: Final = "cloudflared"
_RELEASES: Final = "https://github.com/cloudflare/cloudflared/releases/latest/download"
_PROCESSORS: Final = {"x86_64": "amd64", "aarch64": "arm64", "i686": "386"}

# The address stands alone in a box. Errors name the service's own, in quotes.
_LINK: Final = re.compile(r"\| +(https://[\w.:-]+) +\|")
_CONNECTED: Final = "Registered tunnel connection"
_DROPPED: Final = "Retrying connection in up to"
_FORGOTTEN: Final = "Unauthorized"  # after a long absence; cloudflared would try for ever

_SECONDS_TO_OPEN: Final = 90
_FIRST_WAIT: Final = 1.0
_LONGEST_WAIT: Final = 60.0


def install_command() -> str:
    """The line that installs cloudflared on this system, or "" if it is here."""
    if shutil.which(_PROGRAM):
        return ""
    if platform.system() == "Windows":
        return "winget install --id Cloudflare.cloudflared"
    if platform.system() == "Darwin":
        return "brew install cloudflared"
    file, path = f"linux-{_PROCESSORS.get(platform.machine(), 'arm')}", "/usr/local/bin/cloudflared"
    return f"sudo curl -fL {_RELEASES}/cloudflared-{file} -o {path} && sudo chmod +x {path}"


class Tunnel:
    """`link` is set only once it works. It stays while cloudflared reconnects by itself."""

    def __init__(self, port: int, on_link: Callable[[str], None]) -> None:
        self.state: Literal["closed", "opening", "open", "reconnecting"] = "opening"
        self.link = ""
        self.trouble: Text = ""
        self._port, self._on_link = port, on_link

    async def run(self) -> None:
        """Until it is cancelled. It gives up only if it has never been open."""
        wait = _FIRST_WAIT
        while True:
            last_words = await self._run_once()
            if self.state == "opening":
                why = printable(clipped(last_words, 300))
                self.state, self.trouble = "closed", message("server-no-tunnel", why=why)
                return
            wait = _FIRST_WAIT if self.link else min(2 * wait, _LONGEST_WAIT)
            self.state, self.link = "reconnecting", ""
            await asyncio.sleep(wait)

    async def _run_once(self) -> str:
        """Returns the last line of its log that was more than information."""
        # A user's own settings, in a file or in variables, would stop a quick tunnel or change it.
        # Without "auto", some versions never fall back to TCP on a network that blocks UDP.
        options = "--config", os.devnull, "--no-autoupdate", "--protocol", "auto", "--url"
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "deckhands.server.tether"),
            *(shutil.which(_PROGRAM) or _PROGRAM, "tunnel", *options),
            f"http://127.0.0.1:{self._port}",
            env={name: one for name, one in os.environ.items() if not name.startswith("TUNNEL_")},
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            start_new_session=True,
        )
        assert process.stdin
        assert process.stderr
        complaint = link = ""
        try:
            with suppress(TimeoutError, ValueError):  # the second is for a line without end
                async with asyncio.timeout(_SECONDS_TO_OPEN) as deadline:
                    while read := await process.stderr.readline():
                        line = read.decode(errors="replace").strip()
                        complaint = complaint if " INF " in line else line
                        link = link or "".join(_LINK.findall(line))
                        if link and _CONNECTED in line:
                            deadline.reschedule(None)
                            self._connected(link)
                        elif self.link and _FORGOTTEN in line:
                            break
                        elif self.link and _DROPPED in line:
                            self.state = "reconnecting"
        finally:
            process.stdin.close()
            await process.stderr.read()
            await process.wait()
        return complaint

    def _connected(self, link: str) -> None:
        is_new, self.state, self.link = link != self.link, "open", link
        if is_new:
            self._on_link(link)
