"""Reading TOML files, with every failure put into words."""

import codecs
import re
import tomllib
from pathlib import Path

from deckhands.core.errors import FileError
from deckhands.core.text import printable, quoted
from deckhands.packs.files import read_bytes

_DEEPEST = 16
_CULPRITS = {
    "\xa0": "it has a no-break space, which must be a plain one",
    "[\u2018-\u201e]": "it has curly quotes, which must be straight",
    "\r": "its lines end in CR alone, and must end in LF or CRLF",
}


def read_toml(path: Path, most_bytes: int) -> dict[str, object]:
    """The errors leave out the path, which the caller knows how to name."""
    return parse_toml(read_bytes(path, most_bytes))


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


def _explain(error: tomllib.TOMLDecodeError, text: str) -> str:
    """The parser's message, with the line itself and any culprit that is hard to see."""
    place = re.search(r"at line (\d+)", str(error))
    if place is None:
        return printable(str(error))
    line = text.split("\n")[int(place[1]) - 1].removesuffix("\r")
    hints = [f"; {hint}" for marks, hint in _CULPRITS.items() if re.search(marks, line)]
    return f"{printable(str(error))}: {quoted(line.strip())}{''.join(hints)}"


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
