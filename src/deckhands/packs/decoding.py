"""The text of a file that a person saved, in whichever encoding their program chose."""

import re
from collections.abc import Iterable
from typing import Final, NamedTuple

import chardet

from deckhands.core.errors import FileError
from deckhands.core.problem import Problem
from deckhands.core.text import quoted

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


class Decoded(NamedTuple):
    text: str  # with every line ending in a line feed
    guess: str  # the name of the encoding, unless it is Unicode

    def remarks(self, names: Iterable[str]) -> list[Problem]:
        """Of a guess, with one of the names in the file by which its owner can judge it."""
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
    """`wanted` ends the error for what is no text at all: "a pack: choose a CSV file"."""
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
