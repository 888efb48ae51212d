"""The command line. Each command imports what it needs when it runs, so `--help` is quick."""

import io
import os
import sys

import click

from deckhands.cli.cards import cards
from deckhands.cli.database import backup, restore
from deckhands.cli.demo import demo
from deckhands.cli.exploit import exploit
from deckhands.cli.join import host, join
from deckhands.cli.lab import lab
from deckhands.cli.ladder import ladder
from deckhands.cli.options import printing_pack_warnings
from deckhands.cli.packs import packs
from deckhands.cli.play import play
from deckhands.cli.replay import replay
from deckhands.cli.rules import rules
from deckhands.cli.serve import open_in_a_browser, serve
from deckhands.cli.simulate import simulate

_SECTIONS = {
    "Play in a terminal": (play, host, join, rules, cards, replay, demo),
    "Your own cards": (packs, lab),
    "Write bots": (simulate, ladder, exploit),
    "Run a lasting server": (serve, backup, restore),
}


class _Commands(click.Group):
    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """A player's commands come first, and an expert's last."""
        for title, commands in _SECTIONS.items():
            with formatter.section(title):
                room = formatter.width - 14
                formatter.write_dl(
                    [(f"{one.name:8}", one.get_short_help_str(room)) for one in commands]
                )

    def invoke(self, ctx: click.Context) -> object:
        from deckhands.core.errors import DeckhandsError

        try:
            return super().invoke(ctx)
        except DeckhandsError as error:
            from deckhands.bots.bot import BotError
            from deckhands.bots.user_bots import save_failure

            saved = f"\n{save_failure(error)}" if isinstance(error, BotError) else ""
            raise click.ClickException(f"{error}{saved}") from None


def _print_version(context: click.Context, _: click.Parameter, is_asked: bool) -> None:
    if is_asked:
        from importlib.metadata import version

        from deckhands.core.build import BUILD

        click.echo(f"deckhands {version('deckhands')} ({BUILD})")
        context.exit()


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    commands=[command for commands in _SECTIONS.values() for command in commands],
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog="Deckhands is unofficial. Sea of Lies was designed by Vinicius Szabo and Bruno Zinneck, "
    "and is published by Cordilheira Games and Mind's Vision.",
)
@click.option(
    "--version",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_print_version,
    help="Show the version, and which build runs.",
)
@click.option("--lan", is_flag=True, help="With no command: let in everyone on your home network.")
@click.option(
    "--share",
    is_flag=True,
    help="With no command: get a link for friends anywhere. Cloudflare carries the game.",
)
@click.pass_context
def main(context: click.Context, lan: bool, share: bool) -> None:
    """Play, learn and study two pirate card games: sea-of-lies and sunken-crown.

    With no command, it opens the games in your browser, where you can invite friends.
    """
    # The bots' matrices are too small to gain by threads, which would only fight for the cores.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # card names can be in any script
    context.with_resource(printing_pack_warnings())
    if context.invoked_subcommand is None:
        open_in_a_browser(context, lan, share)
    elif share:
        raise click.UsageError("--share goes with no command.")
    elif lan:
        raise click.UsageError("--lan goes with no command, or after serve.")
