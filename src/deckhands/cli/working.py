"""What the commands that play many games share: a seed, where they are played, and Ctrl-C."""

import signal
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeVar

import click

if TYPE_CHECKING:
    from deckhands.core.pack import Pack
    from deckhands.lab.workers import Workers

F = TypeVar("F", bound=Callable[..., object])

_MOST_JOBS = 61 if not hasattr(signal, "SIGKILL") else 512  # Windows can wait on no more
_INTERRUPTED = 130
_JSON_FORMAT = 1
_SO_FAR = "The figures are of the games that were finished."


def seed_or_any(seed: int | None) -> int:
    """One that is drawn is short enough to type again."""
    from deckhands.core.rng import Rng

    return Rng().below(10**9) if seed is None else seed


def run_json(pack: "Pack", players: int, seed: int) -> dict[str, object]:
    from deckhands.games import GAMES

    run = {"format": _JSON_FORMAT, "game": pack.game, "pack": pack.name, "players": players}
    return run | {"seed": seed, "caveats": GAMES[pack.game].caveats(pack)}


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
    """One Ctrl-C stops them, so that the command can report and then fail. A second aborts."""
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
