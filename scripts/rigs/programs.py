"""Finds installed server programs, and reserves ports for them."""

import os
import shutil
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class MissingProgramError(Exception):
    pass


def program(name: str) -> str:
    """The path of a program. Also looks where Debian keeps servers, outside a user's PATH."""
    elsewhere = ["/usr/sbin", *sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)]
    found = shutil.which(name) or shutil.which(name, path=os.pathsep.join(map(str, elsewhere)))
    if found is None:
        raise MissingProgramError(f"{name} is not installed")
    return found


@contextmanager
def reserved_port() -> Iterator[int]:
    """Bound but not listening, it stays free for a server that is killed and comes back."""
    with socket.socket() as reserved:
        reserved.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        reserved.bind(("127.0.0.1", 0))
        yield reserved.getsockname()[1]
