"""An existing Dask cluster as an executor. Dask itself hands a lost worker's batches to others."""

from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from importlib.metadata import version
from typing import Any, Final

from deckhands.core.errors import SetupError
from deckhands.core.text import printable, quoted

PATIENCE: Final = 10  # seconds


@contextmanager
def cluster_at(address: str) -> Iterator[tuple[Executor, Callable[[], int]]]:
    """Gives the executor, and what tells how many batches it can play at once just now."""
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
    with client:
        _check_workers(client)
        yield client.get_executor(pure=False), lambda: max(1, sum(client.nthreads().values()))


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
