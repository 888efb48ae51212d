"""`deckhands serve`, and `deckhands` with no command, which also opens a browser."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any, Final, TypeVar

import click

from deckhands.cli.database import database_option

if TYPE_CHECKING:
    from pathlib import Path

    from deckhands.server.addresses import Site

USUAL_PORT: Final = 8000
_LOOPBACK: Final = "127.0.0.1"
_EVERY_ADDRESS: Final = "0.0.0.0"
_UNENCRYPTED: Final = "cards and seat tokens cross the network unencrypted."

_PORTS_TRIED: Final = 10


F = TypeVar("F", bound=Callable[..., Any])


def _option(name: str, variable: str, **settings: Any) -> Callable[[F], F]:
    return click.option(name, envvar=f"DECKHANDS_{variable}", show_envvar=True, **settings)


@click.command()
@_option("--host", "HOST", metavar="H", help=f"The address to listen on. [default: {_LOOPBACK}]")
@_option(
    "--port",
    "PORT",
    type=click.IntRange(0, 65535),
    default=USUAL_PORT,
    metavar="P",
    help=f"0 takes any free port. [default: {USUAL_PORT}]",
)
@database_option
@_option("--lan", "LAN", is_flag=True, help="Let in everyone on your home network.")
@_option("--public-url", "PUBLIC_URL", metavar="URL", help="The address of your tunnel or proxy.")
@_option(
    "--trusted-proxy",
    "TRUSTED_PROXY",
    multiple=True,
    metavar="ADDRESS",
    help="Believe the X-Forwarded-For header of this address or network.",
)
@_option(
    "--limit", "LIMIT", multiple=True, metavar="NAME=N", help="Change a limit, such as people=40."
)
@_option(
    "--keep-days",
    "KEEP_DAYS",
    type=click.IntRange(1, 36_500),
    metavar="N",
    help="Delete a table, with its matches, once it has been unused for so long. [default: never]",
)
@_option(
    "--log-format",
    "LOG_FORMAT",
    type=click.Choice(["text", "json"]),
    default="text",
    help="With json, every line that the running server prints is an object. [default: text]",
)
@_option(
    "--log-level",
    "LOG_LEVEL",
    type=click.Choice(["info", "warning"]),
    help="info adds tables and matches. [default: warning for text, info for json]",
)
def serve(**options: Any) -> None:
    """Host tables of both games, for people on other devices.

    Every move is saved before anyone sees it, so you can stop the server with Ctrl-C at any time,
    and the games go on when you start it again.
    """
    run_server(**options)


def run_server(
    host: str | None,
    port: int,
    database: str,
    lan: bool,
    public_url: str | None,
    trusted_proxy: tuple[str, ...],
    limit: tuple[str, ...],
    keep_days: int | None,
    log_format: str,
    log_level: str | None,
    launches: bool = False,
    shares: bool = False,
) -> None:
    """A server that `launches` opens a browser, and lets that browser invite other devices."""
    from importlib.metadata import version

    from deckhands.logs import log_event, log_trouble, start_logging
    from deckhands.server import ports, startup
    from deckhands.server.addresses import site_for, url_of
    from deckhands.server.sharing import Launch
    from deckhands.service.limits import parse_limits
    from deckhands.storage.database import database_at, open_database

    limits = parse_limits(limit)
    startup.check_proxies(trusted_proxy)
    with ports.listen(host or (_EVERY_ADDRESS if lan else _LOOPBACK), port) as listener:
        address, port = listener.getsockname()[:2]
        site = site_for(address, port, public_url)
        as_json, saved_in = log_format == "json", database_at(database)
        start_logging(as_json, log_level or ("info" if as_json else "warning"))
        launch = Launch(port, shares, click.echo) if launches else None
        server = startup.Server(
            open_database(saved_in), limits, site, trusted_proxy, keep_days, launch=launch
        )

        def announce() -> None:
            if not as_json:
                _announce(site, address, port, saved_in.name, launches)
            facts = {"url": site.base, "port": port, "database": saved_in.name}
            log_event("started", "The server started.", version=version("deckhands"), **facts)
            if launch is not None:
                own = url_of(_LOOPBACK if address == _EVERY_ADDRESS else address, port)
                _show(own, launch.secret)

        with _keeping_secret(port, launch.secret if launch else None):
            server.serve_until_stopped(listener, announce)
    log_event("stopped", "The server stopped.")
    if saved_in.was_lost:
        text = f"The files of {saved_in.name} were deleted, moved or replaced while the server ran."
        log_trouble("database_lost", f"{text} Put them back, or use deckhands restore.")
        raise SystemExit(1)
    if not as_json:
        click.echo("Stopped. Every table is saved.")


def _announce(site: "Site", address: str, port: int, saved_in: str, has_buttons: bool) -> None:
    from ipaddress import ip_address

    from deckhands.server.addresses import url_of
    from deckhands.terminal.formatting import qr_text
    from deckhands.text.user_text import printable

    everywhere = address in (_EVERY_ADDRESS, "::")
    lines = [f"Deckhands is serving at {site.base}"]
    if site.reach == "anywhere":
        lines.append(f"It listens for your tunnel or proxy at {url_of(address, port)}")
    elif site.reach == "this-computer" and everywhere:
        lines.append("This computer is on no network, so nobody else can reach it.")
    elif site.reach == "this-computer":
        lines.append(
            "To invite friends, host a table and use the buttons in its lobby."
            if has_buttons
            else "Only this computer can reach it. For friends on your network, use --lan."
        )
    elif site.other_bases:
        lines.append(f"If friends cannot reach that, try: {' '.join(site.other_bases)}")
    if site.reach != "this-computer":
        lines += ["", qr_text(site.base)]
        if site.base.lower().startswith("http:"):
            lines.append(f"This is plain HTTP: {_UNENCRYPTED}")
        elif not ip_address(address).is_loopback:
            lines.append(f"Port {port} is plain HTTP: on the way to it, {_UNENCRYPTED}")
    if not has_buttons:
        lines.append(f"Open that in a browser, or from a terminal: deckhands host {site.base}")
    lines.append(f"Tables are saved in {printable(saved_in)}. Ctrl-C stops the server.")
    click.echo("\n".join(lines))


def open_in_a_browser(context: click.Context, lan: bool, share: bool) -> None:
    """Runs `serve`, with its environment variables, on the next port if the usual one is in use."""
    from deckhands.server import tunnel
    from deckhands.server.ports import PortInUseError

    if share and (install := tunnel.install_command()):
        text = "--share needs Cloudflare's free program cloudflared. Install it, and try again:"
        raise click.ClickException(f"{text}\n\n    {install}")
    options = serve.make_context("serve", ["--lan"] if lan else [], parent=context).params
    is_chosen = "DECKHANDS_PORT" in os.environ
    ports = [options["port"]] if is_chosen else range(USUAL_PORT, USUAL_PORT + _PORTS_TRIED)
    for port in ports:
        try:
            run_server(**{**options, "port": port}, launches=True, shares=share)
        except PortInUseError:
            if _is_ours(url := f"http://127.0.0.1:{port}"):
                _show_the_running_one(url, port, "--share" if share else "--lan" if lan else "")
            elif port != ports[-1]:
                continue
            else:
                raise
        return


def _show_the_running_one(url: str, port: int, option: str) -> None:
    secret, advice = "", ""
    with suppress(OSError):
        secret = _secret_file(port).read_text("ascii", "replace")
    if option and secret:
        advice = " Invite friends with the buttons in a table's lobby."
    elif option:
        advice = f" Stop it first, to start it with {option}."
    click.echo(f"Deckhands is already serving at {url}.{advice}")
    _show(url, secret)


@contextmanager
def _keeping_secret(port: int, secret: str | None) -> Iterator[None]:
    """In a file, from which running `deckhands` again gives it to another browser."""
    from deckhands.core.errors import FileError
    from deckhands.files import replace_file

    path = _secret_file(port)
    with suppress(OSError, FileError):  # the first browser has it anyway
        path.unlink(missing_ok=True)
        if secret:
            replace_file(path, secret.encode(), private=True)
    try:
        yield
    finally:
        with suppress(OSError):
            path.unlink()


def _secret_file(port: int) -> "Path":
    from deckhands.client.data_folder import data_folder

    return data_folder() / f"launch-{port}"


def _is_ours(url: str) -> bool:
    from http.client import HTTPException
    from urllib.request import ProxyHandler, build_opener

    try:
        with build_opener(ProxyHandler({})).open(url, timeout=10) as page:
            return b"<title>Deckhands</title>" in page.read(4096)
    except (OSError, HTTPException):
        return False


def _show(url: str, secret: str) -> None:
    """Opens a browser only if there is a display, or Python would start a text one here."""
    import threading
    import webbrowser

    link = f"{url}/#launch={secret}" if secret else url
    signs = ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY")
    if sys.platform in ("win32", "darwin") or any(map(os.environ.get, signs)):
        click.echo(f"Opening {url} in your browser.")
        # Some browsers do not return until they are closed.
        opening = threading.Thread(target=webbrowser.open, args=[link], daemon=True)
        opening.start()
        opening.join(timeout=1)
    else:
        click.echo(f"To play, open {link} in a browser. In a terminal, use: deckhands play")
