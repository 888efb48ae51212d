"""An existing Dask cluster as an executor. Dask itself hands a lost worker's batches to others."""

import logging
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager, suppress
from importlib.metadata import version
from typing import Any, Final, NamedTuple

from deckhands.core.errors import SetupError
from deckhands.core.text import printable, quoted

PATIENCE: Final = 10  # seconds
_PATIENCE_WITH_LOSSES: Final = 6  # times as long, since lost workers may be started again


class Cluster(NamedTuple):
    executor: Executor
    width: Callable[[], int]  # how many batches it can play at once just now
    is_loss: Callable[[Exception], bool]  # whether either raised that because the cluster is gone


@contextmanager
def cluster_at(address: str) -> Iterator[Cluster]:
    try:
        import distributed
    except ImportError:
        raise SetupError('a scheduler needs Dask: pip install "deckhands[dask]"') from None
    dask: Any = distributed
    try:
        client = dask.Client(address, timeout=PATIENCE, set_as_default=False)
    except (OSError, ValueError) as error:
        why = printable(str(error))
        raise SetupError(f"no Dask scheduler answers at {quoted(address)}: {why}") from None

    def width() -> int:
        if client.status != "running":
            raise ConnectionError
        client.wait_for_workers(1, PATIENCE * _PATIENCE_WITH_LOSSES)
        return max(1, sum(client.nthreads().values()))

    def is_loss(error: Exception) -> bool:
        """What a closed client raises depends on Dask's version."""
        losses = OSError, CancelledError, dask.KilledWorker
        return isinstance(error, losses) or client.status != "running"

    logging.getLogger("distributed.client").disabled = True  # it tells of a loss in tracebacks
    logging.getLogger("distributed").setLevel(logging.CRITICAL)
    try:
        _check_workers(client)
        yield Cluster(client.get_executor(pure=False), width, is_loss)
    finally:
        with suppress(OSError, CancelledError):
            client.close()


def _check_workers(client: Any) -> None:
    try:
        client.wait_for_workers(1, PATIENCE)
    except TimeoutError:
        raise SetupError("the Dask scheduler has no workers") from None
    own = version("deckhands")
    for worker, theirs in client.run(version, "deckhands", on_error="return").items():
        if theirs != own:
            has = f"version {printable(theirs)}" if isinstance(theirs, str) else "none"
            raise SetupError(f"the worker {quoted(worker)} needs Deckhands {own}, and has {has}")
