"""deckhands, with no command"""

import os
import sys
from typing import Final

import click

from deckhands.cli.serve import USUAL_PORT, run_server, serve

_PORTS_TRIED: Final = 10


def open_in_a_browser(context: click.Context, lan: bool) -> None:
    """It takes the variables that `serve` takes, and the next port if the usual one is in use."""
    from deckhands.server.running import PortInUseError

    options = serve.make_context("serve", ["--lan"] if lan else [], parent=context).params
    is_chosen = "DECKHANDS_PORT" in os.environ
    ports = [options["port"]] if is_chosen else range(USUAL_PORT, USUAL_PORT + _PORTS_TRIED)
    for port in ports:
        try:
            run_server(**{**options, "port": port}, when_ready=_show)
        except PortInUseError:
            if _is_ours(url := f"http://127.0.0.1:{port}"):
                again = " Stop it first, to start it with --lan." if lan else ""
                click.echo(f"Deckhands is already serving at {url}.{again}")
                _show(url)
            elif port != ports[-1]:
                continue
            else:
                raise
        return


def _is_ours(url: str) -> bool:
    from http.client import HTTPException
    from urllib.request import ProxyHandler, build_opener

    try:
        with build_opener(ProxyHandler({})).open(url, timeout=10) as page:
            return b"<title>Deckhands</title>" in page.read(4096)
    except (OSError, HTTPException):
        return False


def _show(url: str) -> None:
    """Without a screen, Python would start a text browser in this very terminal."""
    import threading
    import webbrowser

    signs = ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY")
    if sys.platform in ("win32", "darwin") or any(map(os.environ.get, signs)):
        click.echo(f"Opening {url} in your browser.")
        # Some browsers do not return until they are closed.
        opening = threading.Thread(target=webbrowser.open, args=[url], daemon=True)
        opening.start()
        opening.join(timeout=1)
    else:
        click.echo(f"To play, open {url} in a browser. In a terminal, use: deckhands play")
