"""Reading and writing files, with every failure put into words."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from deckhands.core.errors import FileError
from deckhands.core.text import printable


def read_bytes(path: Path, most_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(most_bytes + 1)
    except (OSError, ValueError) as error:
        raise FileError(f"cannot be read: {_reason(error)}") from None
    if len(content) > most_bytes:
        raise FileError(f"is larger than the limit of {most_bytes // 2**20} MB")
    return content


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise FileError(f"{printable(str(path))} cannot be written: {_reason(error)}") from None


def write_bytes(path: Path, content: bytes) -> None:
    """Replaces the file whole or not at all."""
    draft = path.parent / f".{path.name}.{os.getpid()}.tmp"
    with writing_to(path):
        try:
            with draft.open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            with suppress(OSError):
                draft.unlink()


def keep_a_copy(path: Path, replacement: bytes) -> Path | None:
    """Of a file that is about to be replaced by something else, since it may be hours of typing."""
    try:
        content = path.read_bytes() if path.is_file() else b""
    except OSError as error:
        raise FileError(f"{printable(str(path))} cannot be read: {_reason(error)}") from None
    if content in (b"", replacement):
        return None
    names = (f"{path.stem}.old{number or ''}{path.suffix}" for number in count())
    copy = next(copy for copy in map(path.with_name, names) if not copy.exists())
    write_bytes(copy, content)
    return copy


def _reason(error: Exception) -> str:
    return (error.strerror or str(error) if isinstance(error, OSError) else str(error)).lower()
