"""Reads files within a size limit, and writes them atomically. All file writing goes through here.

A file is written whole or not at all, through any symbolic link, and keeps its permissions. A
read-only file is refused. A pipe or a device, such as /dev/stdout, is simply written to.

`write_output` is for a file that a user names: what it held is kept as NAME.old.EXT. `create_file`
and `new_file` refuse a file that exists. `replace_file` is for updating a file, such as a save.
"""

import errno
import hashlib
import os
import secrets
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Final

from deckhands.core.errors import FileError
from deckhands.text.message import Message, Text, message
from deckhands.text.user_text import printable

THE_FILE: Final = message("file-the-file")
"""What an error about a file's content calls it, unless that happens inside `calling_it`."""

_PRIVATE: Final = 0o600
_USUAL: Final = 0o666  # less the umask
# The system gives its reasons in English, so the likely ones are in our catalogues.
_REASONS: Final[dict[int | None, str]] = {
    errno.EACCES: "file-reason-permission-denied",
    errno.EPERM: "file-reason-not-permitted",
    errno.ENOENT: "file-reason-not-found",
    errno.EEXIST: "file-reason-file-exists",
    errno.EISDIR: "file-reason-is-a-directory",
    errno.ENOTDIR: "file-reason-not-a-directory",
    errno.ENAMETOOLONG: "file-reason-name-too-long",
    errno.ENOSPC: "file-reason-disk-full",
    errno.EDQUOT: "file-reason-over-quota",
    errno.EROFS: "file-reason-read-only-disk",
    errno.EIO: "file-reason-disk-fault",
}


def check_writable(path: Path) -> None:
    """Raises `FileError` if the path cannot be written. Call it before long work, to fail early."""
    with writing_to(path):
        if not is_stream(path):
            with _temporary_beside(_real(path), _PRIVATE):
                pass


def write_output(path: Path, content: bytes, page_about: str | None = None) -> str:
    """Writes a command's result. Returns a sentence on where the file's old content is, or "".

    For an HTML page, `page_about` names its subject, in any words. An unedited earlier page on the
    same subject is then replaced with no backup, so that running a command again leaves no copies.
    """
    if page_about is not None:
        content += _seal(content, page_about)
    with writing_to(path):
        held = b"" if is_stream(path) or not path.exists() else path.read_bytes()
        is_spare = held in (b"", content) or _is_sealed(held, page_about)
        copy = None if is_spare else _name_for_a_copy(path, held)
        if copy is None or copy.exists():
            replace_file(path, content)
        else:
            with _replacing(path, _USUAL) as temporary:
                _fill(temporary, content)
                with _creating(copy, stat.S_IMODE(path.stat().st_mode)) as draft_of_copy:
                    _fill(draft_of_copy, held)
    return printable(f"That file's earlier contents are now in {copy}.") if copy else ""


def replace_file(path: Path, content: bytes, private: bool = False) -> None:
    """Writes or overwrites a file. If the file is new and `private`, only its owner can read it."""
    with writing_to(path):
        if is_stream(path):
            # Opening standard output afresh would empty a file that the shell is appending to.
            descriptor = os.dup(1) if is_standard_output(path) else os.open(path, os.O_WRONLY)
            with os.fdopen(descriptor, "wb") as stream:
                stream.write(content)
        else:
            with _replacing(path, _PRIVATE if private else _USUAL) as temporary:
                _fill(temporary, content)


def create_file(path: Path, content: bytes, sync: bool = True) -> None:
    """Without `sync` it does not wait for the disk, which matters for thousands of files."""
    with writing_to(path), _creating(path, _USUAL) as temporary:
        _fill(temporary, content, sync)


@contextmanager
def new_file(path: Path) -> Iterator[Path]:
    """Gives an empty private file for a library to fill, which becomes `path` if all goes well."""
    with writing_to(path):
        if not is_stream(path):
            with _creating(path, _PRIVATE) as temporary:
                yield temporary
            return
        import tempfile

        with tempfile.TemporaryDirectory() as folder:
            yield (temporary := Path(folder, "temporary"))
            replace_file(path, temporary.read_bytes())


def is_standard_output(path: Path) -> bool:
    """Whether the path is standard output. If so, a command's messages belong on standard error."""
    with suppress(OSError, ValueError):
        return os.path.samestat(path.stat(), os.fstat(1))
    return False


def is_stream(path: Path) -> bool:
    """Whether the path is a pipe or a device, which has no content to lose and needs no suffix."""
    with suppress(OSError, ValueError):
        mode = path.stat().st_mode
        return is_standard_output(path) or not (stat.S_ISREG(mode) or stat.S_ISDIR(mode))
    return False


def is_read_only(path: Path) -> bool:
    """A file's mode is respected even for root. A folder's is not: /root is often read-only."""
    return not (os.access(path, os.W_OK) and (path.is_dir() or path.stat().st_mode & 0o222))


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    """Turns an `OSError` into a `FileError` that says why the path cannot be written."""
    try:
        yield
    except OSError as error:
        file, reason = printable(str(path)), reason_for(error)
        raise FileError(message("file-cannot-be-written", file=file, reason=reason)) from None


def reason_for(error: OSError | ValueError) -> Text:
    """Why the disk refused, or why we did."""
    if error.args and isinstance(error.args[0], Message):
        return error.args[0]
    if isinstance(error, OSError) and error.errno in _REASONS:
        return message(_REASONS[error.errno])
    return printable(getattr(error, "strerror", None) or str(error)).lower()


@contextmanager
def calling_it(name: Text) -> Iterator[None]:
    """Gives the file a better name in any `FileError`, such as "the pack"."""
    try:
        yield
    except FileError as error:
        if not isinstance(said := error.text, Message):
            raise
        raise FileError(message(said.id, **{**said.args, "file": name})) from None


@contextmanager
def _replacing(path: Path, mode: int) -> Iterator[Path]:
    real = _real(path)
    before = real.stat() if real.exists() else None
    with _temporary_beside(real, _PRIVATE if before else mode) as temporary:
        yield temporary
        if before:
            with suppress(AttributeError, PermissionError):  # Windows; or it is not ours to give
                os.chown(temporary, before.st_uid, before.st_gid)
            with suppress(PermissionError):  # a memory stick may have no permissions
                temporary.chmod(stat.S_IMODE(before.st_mode))
        temporary.replace(real)


@contextmanager
def _creating(path: Path, mode: int) -> Iterator[Path]:
    real = _real(path)
    _check_is_new(real)
    with _temporary_beside(real, mode) as temporary:
        yield temporary
        _check_is_new(real)
        temporary.replace(real)


def _check_is_new(real: Path) -> None:
    if real.exists():
        raise OSError(message("file-reason-exists-already"))


@contextmanager
def _temporary_beside(real: Path, mode: int) -> Iterator[Path]:
    """An empty temporary file beside `real`, since a rename is atomic only in one file system."""
    if real.is_dir():
        raise OSError(message("file-reason-is-a-folder"))
    if real.exists() and is_read_only(real):
        raise OSError(message("file-reason-is-read-only"))
    temporary = real.with_name(f".deckhands-{secrets.token_hex(8)}.tmp")
    try:
        temporary.touch(mode, exist_ok=False)
        yield temporary
    finally:
        with suppress(OSError):
            temporary.unlink()


def _real(path: Path) -> Path:
    """The path with its symbolic links resolved, whether or not a file is there yet."""
    try:
        path.stat()  # fails for a loop of links, or a name that is too long
    except FileNotFoundError:
        pass
    except ValueError:
        raise OSError(message("file-reason-impossible-name")) from None
    return path.resolve()


def _fill(temporary: Path, content: bytes, sync: bool = True) -> None:
    with temporary.open("wb") as file:
        file.write(content)
        if sync:
            file.flush()
            os.fsync(file.fileno())


def _name_for_a_copy(path: Path, held: bytes) -> Path:
    """The first backup name that is free, or whose file has this content already."""
    names = (path.with_name(f"{path.stem}.old{number or ''}{path.suffix}") for number in count())
    return next(
        name
        for name in names
        if not os.path.lexists(name)
        or (not name.is_symlink() and name.is_file() and name.read_bytes() == held)
    )


def _seal(page: bytes, about: str) -> bytes:
    digest = hashlib.sha256(ascii(about).encode() + page).hexdigest()[:32]
    return f"<!-- deckhands {digest} -->\n".encode()


def _is_sealed(held: bytes, about: str | None) -> bool:
    if about is None:
        return False
    page = held[: -len(_seal(b"", about))]
    return held == page + _seal(page, about)


def read_bytes(path: Path, most_bytes: int) -> bytes:
    """Reads at most one byte past the limit, so the caller can refuse the file as too large."""
    try:
        with path.open("rb") as file:
            return file.read(most_bytes + 1)
    except (OSError, ValueError) as error:
        reason = reason_for(error)
        raise FileError(message("file-cannot-be-read", file=THE_FILE, reason=reason)) from None


def check_size(content: bytes, most_bytes: int) -> None:
    if len(content) > most_bytes:
        raise FileError(message("file-too-large", file=THE_FILE, megabytes=most_bytes // 2**20))
