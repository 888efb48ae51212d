"""The program of a worker process. It makes the calls that `server/workers` sends it, in order."""

import ctypes
import faulthandler
import os
import pickle
import signal
import struct
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from typing import Final

HEADER: Final = struct.Struct("!I")
"""The length of the pickled reply that follows. The first reply is empty, and means "ready"."""

_PR_SET_PDEATHSIG: Final = 1


def main(module: str, niceness: int, logs_json: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then ends us
    if sys.platform == "linux":  # even a stopped worker then dies with its server
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # numpy reads its settings as it loads
    from deckhands.logs import log_bug, start_logging

    start_logging(logs_json, "warning")
    replies = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # a stray `print` must not garble a reply
    nowhere = os.open(os.devnull, os.O_WRONLY)
    import_module(module)
    if sys.platform != "win32":
        os.nice(niceness)  # only now, or on a busy machine the imports could take very long
    reply = b""
    while True:
        replies.write(HEADER.pack(len(reply)) + reply)
        replies.flush()
        work, seconds = pickle.load(sys.stdin.buffer)
        # The server kills a worker that hangs. This does it if the server has died meanwhile.
        faulthandler.dump_traceback_later(seconds + 1, file=nowhere, exit=True)
        try:
            reply = pickle.dumps(_outcome(work))
        except Exception:
            log_bug("worker_failed", "A worker process failed.")
            return
        faulthandler.cancel_dump_traceback_later()


def _outcome(work: Callable[[], object]) -> object:
    from deckhands.core.errors import DeckhandsError
    from deckhands.protocol.refusals import RefusedError, reason_for

    try:
        return work()
    except DeckhandsError as error:  # not every kind can be unpickled
        return RefusedError(reason_for(error), error.text)


if __name__ == "__main__":
    with suppress(EOFError, pickle.UnpicklingError, BrokenPipeError):  # the server has gone
        main(sys.argv[1], int(sys.argv[2]), sys.argv[3] == "json")
    os._exit(0)  # or Python would try again to flush a reply that nobody reads
