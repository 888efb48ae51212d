"""Reading TOML files, with every failure put into words."""

import re
import tomllib

from deckhands.core.errors import FileError
from deckhands.core.text import printable, quoted
from deckhands.packs.decoding import decode

_DEEPEST = 16
_CULPRITS = {
    "\xa0": "it has a no-break space, which must be a plain one",
    "[\u2018-\u201e]": "it has curly quotes, which must be straight",
    "^\xef\xbb\xbf": "the file mixes encodings, so save it again as UTF-8",
}


def parse_toml(content: bytes) -> dict[str, object]:
    """For what Deckhands itself wrote. A person's file has remarks too: see `decode`."""
    return parse_toml_text(decode(content, "TOML").text)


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
    line = text.split("\n")[int(place[1]) - 1]
    hints = [f"; {hint}" for marks, hint in _CULPRITS.items() if re.search(marks, line)]
    return f"{printable(str(error))}: {quoted(line.strip())}{''.join(hints)}"


def _check_tame(value: object, depth: int) -> None:
    """Refuses what TOML allows but Python cannot even print in an error message."""
    if depth < 0 or (isinstance(value, int) and value.bit_length() > 64):
        raise ValueError
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            _check_tame(item, depth - 1)
