"""What several commands share: their options, seeds, workers, progress bars and Ctrl-C."""

import signal
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any, TypeVar

import click

if TYPE_CHECKING:
    from deckhands.core.game import Game
    from deckhands.core.pack import Pack
    from deckhands.lab.workers import Workers

pack_option = click.option(
    "--pack",
    "pack_file",
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE",
    help="Your own cards: a TOML, CSV, TSV or xlsx file.",
)
MOST_GAMES = 1_000_000_000

seed_option = click.option(
    "--seed", type=int, metavar="S", help="Repeats a run. Without it, one is drawn."
)
players_option = click.option("--players", type=int, metavar="N", help="How many seats.")
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")

_MOST_JOBS = 61 if not hasattr(signal, "SIGKILL") else 512  # Windows can wait on no more
_INTERRUPTED = 130
_JSON_FORMAT = 1
_SO_FAR = "The figures are of the games that were finished."


@contextmanager
def printing_pack_warnings() -> Iterator[None]:
    """Prints each remark on a pack once, however often the command reads that pack."""
    from deckhands.core.errors import PackWarning

    shown: set[str] = set()
    show_as_usual = warnings.showwarning

    def show(message: Warning | str, category: type[Warning], *others: Any, **named: Any) -> None:
        if not issubclass(category, PackWarning):
            show_as_usual(message, category, *others, **named)
        elif str(message) not in shown:
            shown.add(str(message))
            _print_warning(message)

    with warnings.catch_warnings(action="always", category=PackWarning):
        warnings.showwarning = show
        yield


def _print_warning(warning: Warning | str) -> None:
    from deckhands.client.language import shown
    from deckhands.text.message import Message, message

    given = warning.args[0] if isinstance(warning, Warning) and warning.args else None
    text = shown(given if isinstance(given, Message) else str(warning))
    click.echo(f"{click.style(shown(message('terminal-warning')), 'yellow')}: {text}", err=True)


class _WordedError(click.ClickException):
    """Its message is the whole line, since click would begin it with an English word."""

    def show(self, file: IO[Any] | None = None) -> None:
        click.echo(self.message, file, err=True)


def language_option(command: Callable[..., None]) -> Callable[..., None]:
    """Runs a player's command in their language, and words its errors in it too."""

    @click.option(
        "--language",
        metavar="TAG",
        callback=_known_language,
        help="Such as en, pt-BR or es. [default: the one chosen last in a game, or your locale's]",
    )
    @wraps(command)
    def in_language(language: str | None, **options: object) -> None:
        from deckhands.client.language import shown, speaking, usual_language
        from deckhands.core.errors import DeckhandsError
        from deckhands.text.message import message

        with speaking(language or usual_language()):
            try:
                command(**options)
            except DeckhandsError as error:
                from deckhands.bots.bot import BotError

                if isinstance(error, BotError):
                    raise  # it is for the bot's programmer
                raise _WordedError(shown(message("terminal-error", why=error.text))) from None

    return in_language


def _known_language(_: click.Context, __: click.Parameter, typed: str | None) -> str | None:
    """Asking for a language that we lack must not print a hundred cards in English."""
    if typed is None:
        return None
    from deckhands.text.english import listed
    from deckhands.text.languages import language_folders, language_for
    from deckhands.text.user_text import quoted

    if (language := language_for(typed)) is None:
        known = listed(list(language_folders()))
        raise click.BadParameter(
            f"there is no language {quoted(typed)} (the languages are {known})"
        )
    return language


page_language_option = click.option(
    "--language",
    metavar="TAG",
    default="en",
    show_default=True,
    callback=_known_language,
    help="The page's language, such as pt-BR or es.",
)


def split_levels(text: str) -> tuple[str, ...]:
    from deckhands.bots.user_bots import typed_bot

    return tuple(map(typed_bot, text.split(",")))


F = TypeVar("F", bound=Callable[..., object])


def seed_or_any(seed: int | None) -> int:
    """The given seed, or a random one that is short enough to type again."""
    from deckhands.core.rng import Rng

    return Rng().below(10**9) if seed is None else seed


def games_option(
    name: str, default: int, purpose: str | None = None, least: int = 1
) -> Callable[[F], F]:
    sizes = click.IntRange(least, MOST_GAMES)
    return click.option(
        name, type=sizes, default=default, show_default=True, metavar="N", help=purpose
    )


def checked_players(game: "Game", pack: "Pack", players: int | None) -> int:
    """The given number of seats, or the usual one, if the pack can be played with so many."""
    players = game.usual_players_with(pack) if players is None else players
    game.check_pack(pack, players)
    return players


def run_json(pack: "Pack", players: int, seed: int) -> dict[str, object]:
    run = {"format": _JSON_FORMAT, "game": pack.game, "pack": pack.name, "players": players}
    return run | {"seed": seed, "caveats": [str(caveat) for caveat in pack.caveats()]}


def worker_options(command: F) -> F:
    jobs = click.option(
        "--jobs",
        type=click.IntRange(1, _MOST_JOBS),
        metavar="N",
        help="How many processes: one for each core, unless given. It changes no result.",
    )
    scheduler = click.option(
        "--scheduler", metavar="ADDRESS", help="Play on this Dask cluster instead."
    )
    return jobs(scheduler(command))


@contextmanager
def workers_for(jobs: int | None, scheduler: str | None) -> Iterator["Workers"]:
    """One Ctrl-C stops the workers, so that the command can report and fail. A second aborts."""
    from deckhands.lab.workers import Workers, cores

    if jobs is not None and scheduler is not None:
        raise click.UsageError("Give --jobs or --scheduler, not both.")

    def stop(*_: object) -> None:
        workers.stopped = True
        signal.signal(signal.SIGINT, signal.default_int_handler)

    with Workers(jobs or min(cores(), _MOST_JOBS), scheduler) as workers:
        before = signal.signal(signal.SIGINT, stop)
        try:
            yield workers
        finally:
            signal.signal(signal.SIGINT, before)
    if workers.mishap:
        raise click.ClickException(f"{workers.mishap}\n{_SO_FAR}")
    if workers.stopped:
        click.echo(f"Stopped by Ctrl-C. {_SO_FAR}", err=True)
        raise click.exceptions.Exit(_INTERRUPTED)


@contextmanager
def progress_bar(title: str, total: int) -> Iterator[Callable[[int], None]]:
    """Yields a function that advances the bar. It shows only on a terminal, and is then erased."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True)
    if not console.is_terminal:
        yield lambda done: None
        return
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, transient=True) as bar:
        task = bar.add_task(title, total=total)
        yield lambda done: bar.advance(task, done)
