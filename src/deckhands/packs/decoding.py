"""Turns a file's bytes into text or TOML data, in whichever encoding a person saved it."""

import re
import tomllib
from collections.abc import Iterable
from typing import Final, NamedTuple

import chardet

from deckhands.core.errors import FileError
from deckhands.core.problems import Problem
from deckhands.text.user_text import printable, quoted

_UNICODE: Final = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# A pack has too few accents to tell more encodings apart: with Mac Roman among these, chardet
# misreads a Windows-1252 apostrophe. ISO-8859-10 is here because chardet then gives ties to
# Windows-1252, and not to Cyrillic.
_GUESSES: Final = {"cp1252": "Windows-1252", "cp1251": "Windows-1251", "iso8859-10": "ISO-8859-10"}
_MEDIA: Final = {
    "image": "a picture",
    "audio": "a sound",
    "video": "a video",
    "application/pdf": "a PDF",
    "application/x-sqlite3": "a database",
    "application/zip": "a zip archive",
    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": "a workbook",
}
_HOW_TO_SAVE: Final = (
    'save the file as UTF-8: choose "CSV UTF-8" in Excel\'s Save As, '
    "or UTF-8 as the encoding or character set in any other program"
)

_DEEPEST = 16
_CULPRITS = {
    "\xa0": "it has a no-break space, which must be a plain one",
    "[\u2018-\u201e]": "it has curly quotes, which must be straight",
    "^\xef\xbb\xbf": "the file mixes encodings, so save it again as UTF-8",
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
        text = (
            f"the file is not Unicode, so its encoding was a guess ({self.guess}), and one "
            f"{'name' if name else 'word'} was read as {quoted(sample)}. If that is wrong, "
            f"{_HOW_TO_SAVE}"
        )
        return [Problem(text)]


def decode(content: bytes, wanted: str) -> Decoded:
    """`wanted` ends the error for a file that is not text, as in "a pack: choose a CSV file"."""
    found = chardet.detect(
        content,
        max_bytes=len(content) + 1,
        include_encodings=(*_UNICODE, *_GUESSES),
        compat_names=False,
    )
    encoding, media = found["encoding"], found["mime_type"] or ""
    if encoding is None:
        what = _MEDIA.get(media) or _MEDIA.get(media.partition("/")[0])
        raise FileError(f"is {what}, not {wanted}" if what else f"is damaged, or is not {wanted}")
    try:
        text = content.decode(encoding)
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise FileError(f"is damaged at line {line}: mend that, and {_HOW_TO_SAVE}") from None
    return Decoded(re.sub(r"\r\r?\n|\r", "\n", text).lstrip("\ufeff"), _GUESSES.get(encoding, ""))


def parse_toml(content: bytes) -> dict[str, object]:
    """For files that Deckhands wrote. For a user's file use `decode`, which also gives remarks."""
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
