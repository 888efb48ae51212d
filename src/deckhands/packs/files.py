"""Reading a file, with every failure put into words."""

from pathlib import Path

from deckhands.core.errors import FileError


def read_bytes(path: Path, most_bytes: int) -> bytes:
    """It stops one byte past the limit, which the caller refuses as it would for an upload."""
    try:
        with path.open("rb") as file:
            return file.read(most_bytes + 1)
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or str(error)
        raise FileError(f"cannot be read: {reason.lower()}") from None


def check_size(content: bytes, most_bytes: int) -> None:
    if len(content) > most_bytes:
        raise FileError(f"is larger than the limit of {most_bytes // 2**20} MB")
