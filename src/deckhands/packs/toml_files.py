"""Reading and writing TOML files, with every failure put into words."""

import codecs
import os
import re
import tomllib
from contextlib import suppress
from itertools import count
from pathlib import Path

from deckhands.core.errors import FileError
from deckhands.core.text import printable, quoted

_DEEPEST = 16
_CULPRITS = {
    "\xa0": "it has a no-break space, which must be a plain one",
    "[\u2018-\u201e]": "it has curly quotes, which must be straight",
    "\r": "its lines end in CR alone, and must end in LF or CRLF",
}


def read_toml(path: Path, most_bytes: int) -> dict[str, object]:
    """The errors leave out the path, which the caller knows how to name."""
    return parse_toml(read_bytes(path, most_bytes))


def read_bytes(path: Path, most_bytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(most_bytes + 1)
    except (OSError, ValueError) as error:
        raise FileError(f"cannot be read: {_reason(error)}") from None
    if len(content) > most_bytes:
        raise FileError(f"is larger than the limit of {most_bytes // 2**20} MB")
    return content


def parse_toml(content: bytes) -> dict[str, object]:
    return parse_toml_text(_decode(content))


def parse_toml_text(text: str) -> dict[str, object]:
    try:
        data = tomllib.loads(text)
        _check_tame(data, _DEEPEST)
    except tomllib.TOMLDecodeError as error:
        raise FileError(f"is not valid TOML: {_explain(error, text)}") from None
    except (RecursionError, ValueError):
        raise FileError("holds a number too long, or values nested too deeply, to read") from None
    return data


def write_bytes(path: Path, content: bytes) -> None:
    """Replaces the file whole or not at all."""
    draft = path.parent / f".{path.name}.{os.getpid()}.tmp"
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise FileError(f"{printable(str(path))} cannot be written: {_reason(error)}") from None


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


def _explain(error: tomllib.TOMLDecodeError, text: str) -> str:
    """The parser's message, with the line itself and any culprit that is hard to see."""
    place = re.search(r"at line (\d+)", str(error))
    if place is None:
        return printable(str(error))
    line = text.split("\n")[int(place[1]) - 1].removesuffix("\r")
    hints = [f"; {hint}" for marks, hint in _CULPRITS.items() if re.search(marks, line)]
    return f"{printable(str(error))}: {quoted(line.strip())}{''.join(hints)}"


def _reason(error: Exception) -> str:
    return (error.strerror or str(error) if isinstance(error, OSError) else str(error)).lower()


def _decode(content: bytes) -> str:
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise FileError("is saved as UTF-16; save it as UTF-8")
    content = content.removeprefix(codecs.BOM_UTF8)
    try:
        return content.decode()
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise FileError(f"is not UTF-8 text (see line {line}); save it as UTF-8") from None


def _check_tame(value: object, depth: int) -> None:
    """Refuses what TOML allows but Python cannot even print in an error message."""
    if depth < 0 or (isinstance(value, int) and value.bit_length() > 64):
        raise ValueError
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            _check_tame(item, depth - 1)
