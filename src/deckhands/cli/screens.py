"""Starts the terminal interface, full-screen or plain, for `play`, `join` and `host`."""

import os
import sys
from contextlib import suppress
from typing import TYPE_CHECKING, Any, cast

import click

if TYPE_CHECKING:
    from asyncio import AbstractEventLoop

    from deckhands.client.connection import Connection
    from deckhands.protocol.settings import Speed
    from deckhands.terminal.menus import Page

plain_option = click.option(
    "--plain", is_flag=True, help="Numbered menus, for screen readers and pipes."
)


def at_a_terminal() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def run_screens(start: "Connection | Page", plain: bool, speed: "Speed | None" = None) -> None:
    """`start` is a connection to a table, or the first page of the menus that make one."""
    import asyncio

    if plain or not at_a_terminal() or os.environ.get("TERM") == "dumb":
        farewell = _plain(start, speed)
    else:
        farewell = asyncio.run(_full_screen(start, speed))
    if farewell:
        click.echo(farewell)


def _plain(start: "Connection | Page", speed: "Speed | None") -> str:
    import asyncio

    from deckhands.terminal.menus import Page
    from deckhands.terminal.plain import play_plain
    from deckhands.terminal.plain_menus import Quit, ask

    connection = None
    # Not asyncio.run, which would put off a Ctrl-C until the line being read has ended.
    loop = asyncio.new_event_loop()
    loop.set_exception_handler(_report_unless_ctrl_c)
    try:
        with suppress(Quit, KeyboardInterrupt):
            connection = cast("Connection", ask(start)) if isinstance(start, Page) else start
            game = loop.create_task(play_plain(connection, speed))
            try:
                loop.run_until_complete(game)
            finally:
                game.cancel()
        return loop.run_until_complete(connection.close()) if connection else ""
    finally:
        for task in asyncio.all_tasks(loop):
            task.cancel()
            loop.run_until_complete(asyncio.wait([task]))
        loop.close()


def _report_unless_ctrl_c(loop: "AbstractEventLoop", context: dict[str, Any]) -> None:
    """A Ctrl-C is raised in whichever task is running, and so counts as that task's failure."""
    if not isinstance(context.get("exception"), KeyboardInterrupt):
        loop.default_exception_handler(context)


async def _full_screen(start: "Connection | Page", speed: "Speed | None") -> str:
    from deckhands.terminal.app import DeckhandsApp

    app = DeckhandsApp(start, speed)
    await app.run_async()
    if app.return_code:
        raise SystemExit(app.return_code)
    return await app.connection.close() if app.connection else ""
