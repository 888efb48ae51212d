"""The process in which a server checks a pack's balance. It reads and writes JSON."""

import os
import sys
from contextlib import suppress
from typing import Final

_MOST_MEMORY: Final = 2 * 2**30


def main(language: str, games: int, seconds: float) -> None:
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    from deckhands.service.balance import check_balance  # numpy reads its settings as it loads

    _give_way()  # only now, or on a busy machine the imports could take all of its time
    check_balance(sys.stdin.buffer.read(), language, games, seconds, _write)


def _give_way() -> None:
    """Lowers this process's priority and caps its memory, so that live tables come first."""
    if sys.platform != "win32":
        import resource

        os.nice(10)
        with suppress(ValueError, OSError):  # not every system has this limit
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))


def _write(line: bytes) -> None:
    sys.stdout.buffer.write(line)
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    with suppress(BrokenPipeError, KeyboardInterrupt):  # the server has gone
        main(sys.argv[1], int(sys.argv[2]), float(sys.argv[3]))
