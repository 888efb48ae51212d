"""The text of a file that a person saved, in whichever encoding their program chose."""

import codecs
import re
from typing import Final

from deckhands.core.errors import FileError

_BY_MARK: Final = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
_UTF8_LETTER: Final = re.compile(rb"[\xc2\xc3][\x80-\xbf]|\xe2[\x80-\xbf]{2}")
_CONTROL_CODE: Final = re.compile("[\x00-\x08]")


def text_of(content: bytes) -> str:
    """UTF-8, UTF-16 or Windows-1252, with every line ending in a line feed."""
    encoding = _declared_encoding(content)
    try:
        text = content.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        if encoding or _UTF8_LETTER.search(content):
            raise FileError(
                f"is damaged, or mixes encodings (see line {line}); save it again as UTF-8"
            ) from None
        text = content.decode("windows-1252", "replace")
    if "\0" in text or len(_CONTROL_CODE.findall(text[:1000])) > 10:
        raise FileError("is not text or a workbook: a pack is a TOML, CSV, TSV or xlsx file")
    return re.sub(r"\r\r?\n|\r", "\n", text).lstrip("\ufeff")


def _declared_encoding(content: bytes) -> str | None:
    for mark, encoding in _BY_MARK.items():
        if content.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in the zero byte that goes with each Latin letter.
    start = content[:200]
    for zeros, encoding in ((start[1::2], "utf-16-le"), (start[::2], "utf-16-be")):
        if zeros.count(0) > len(zeros) / 2:
            return encoding
    return None
