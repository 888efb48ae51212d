"""Turns a file's bytes into text or TOML data, in whichever encoding a person saved it."""

import re
import tomllib
from collections.abc import Iterable
from typing import Final, NamedTuple

from deckhands.core.errors import FileError
from deckhands.core.problems import Problem, on_one_line
from deckhands.files import THE_FILE
from deckhands.text.message import Message, Text, message
from deckhands.text.user_text import clipped, printable, quoted

_UNICODE: Final = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# A pack has too few accents to tell more encodings apart: with Mac Roman among these, chardet
# misreads a Windows-1252 apostrophe. ISO-8859-10 is here because chardet then gives ties to
# Windows-1252, and not to Cyrillic.
_GUESSES: Final = {"cp1252": "Windows-1252", "cp1251": "Windows-1251", "iso8859-10": "ISO-8859-10"}
_MEDIA: Final = {
    "image": "file-kind-picture",
    "audio": "file-kind-sound",
    "video": "file-kind-video",
    "application/pdf": "file-kind-pdf",
    "application/x-sqlite3": "file-kind-database",
    "application/zip": "file-kind-zip",
    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": "file-kind-workbook",
}

_DEEPEST = 16
_CULPRITS = {
    "\xa0": "file-toml-no-break-space",
    "[\u2018-\u201e]": "file-toml-curly-quotes",
    "^\xef\xbb\xbf": "file-toml-mixed-encodings",
}


class Decoded(NamedTuple):
    text: str  # with every line ending in a line feed
    guess: str  # the name of the encoding, unless it is Unicode

    def remarks(self, names: Iterable[str]) -> list[Problem]:
        """A warning if the encoding was guessed, quoting a name so the owner can check it."""
        if not self.guess or self.text.isascii():
            return []
        name = next((name for name in names if not name.isascii()), "")
        sample = name or next(
            word for word in re.split("[ \t\n,;]", self.text) if not word.isascii()
        )
        text = message(
            "file-encoding-guessed", encoding=self.guess, named=bool(name), sample=quoted(sample)
        )
        return [Problem(text)]


def decode(content: bytes, wanted: Text) -> Decoded:
    """`wanted` ends the error for a file that is not text, as in "a pack: choose a CSV file"."""
    import chardet  # it is large, and no game needs it

    found = chardet.detect(
        content,
        max_bytes=len(content) + 1,
        include_encodings=(*_UNICODE, *_GUESSES),
        compat_names=False,
    )
    encoding, media = found["encoding"], found["mime_type"] or ""
    if encoding is None:
        if kind := _MEDIA.get(media) or _MEDIA.get(media.partition("/")[0]):
            raise FileError(
                message("file-is-another-kind", file=THE_FILE, kind=message(kind), wanted=wanted)
            )
        raise FileError(message("file-damaged-or-is-not", file=THE_FILE, wanted=wanted))
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise FileError(message("file-damaged-at-line", file=THE_FILE, line=str(line))) from None
    return Decoded(re.sub(r"\r\r?\n|\r", "\n", text).lstrip("\ufeff"), _GUESSES.get(encoding, ""))


def parse_toml(content: bytes) -> dict[str, object]:
    """For files that Deckhands wrote. For a user's file use `decode`, which also gives remarks."""
    return parse_toml_text(decode(content, message("file-wanted-toml")).text)


def parse_toml_text(text: str) -> dict[str, object]:
    try:
        data = tomllib.loads(text)
        _check_tame(data, _DEEPEST)
    except tomllib.TOMLDecodeError as error:
        raise FileError(_explain(error, text)) from None
    except (RecursionError, ValueError):
        raise FileError(message("file-toml-too-deep", file=THE_FILE)) from None
    return data


def _explain(error: tomllib.TOMLDecodeError, text: str) -> Message:
    """The parser's message, with the line itself and any culprit that is hard to see."""
    fault, at, where = str(error).rpartition(" (at ")
    detail, place = printable(clipped(fault, 200) + at + where), re.match(r"line (\d+)", where)
    if place is None:
        return message("file-not-toml", file=THE_FILE, detail=detail)
    line = text.split("\n")[int(place[1]) - 1]
    culprits = [message(one) for marks, one in _CULPRITS.items() if re.search(marks, line)]
    return message(
        "file-not-toml-at",
        file=THE_FILE,
        detail=detail,
        line=quoted(line.strip()),
        explained=bool(culprits),
        culprits=on_one_line(culprits),
    )


def _check_tame(value: object, depth: int) -> None:
    """Refuses what TOML allows but Python cannot even print in an error message."""
    if depth < 0 or (isinstance(value, int) and value.bit_length() > 64):
        raise ValueError
    if isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            _check_tame(item, depth - 1)
