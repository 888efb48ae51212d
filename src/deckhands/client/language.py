"""The language of the person at this terminal: finding it, remembering it, and wording text in it.

The terminal keeps messages as they came, and words them only as it shows them. So after a switch,
it need only draw again.
"""

import locale
import os
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Final

from deckhands.client.data_folder import data_folder
from deckhands.core.errors import FileError
from deckhands.files import read_bytes, replace_file, writing_to
from deckhands.text.languages import best_language, language_folders
from deckhands.text.message import ENGLISH, Text, worded

_LOCALE_VARIABLES: Final = "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"  # in gettext's order
_LONGEST_TAG: Final = 100

_languages = [ENGLISH]  # the last is in use


def current_language() -> str:
    return _languages[-1]


def shown(text: Text) -> str:
    return worded(text, current_language())


@contextmanager
def speaking(language: str) -> Iterator[None]:
    _languages.append(language)
    try:
        yield
    finally:
        _languages.pop()


def choose_language(language: str) -> None:
    """Switches now, and for later games too if the data folder can be written."""
    _languages[-1] = language
    with suppress(FileError), writing_to(data_folder()):
        data_folder().mkdir(parents=True, exist_ok=True)
        replace_file(_file(), f"{language}\n".encode())


def usual_language() -> str:
    """The one that was chosen last, or else the locale's."""
    with suppress(FileError):
        chosen = read_bytes(_file(), _LONGEST_TAG).decode(errors="replace").strip()
        if chosen in language_folders():
            return chosen
    return best_language(_locales())


def as_typed(words: str) -> str:
    """The same however someone types the words: with or without capitals and accents."""
    letters = unicodedata.normalize("NFKD", words.strip().casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _file() -> Path:
    return data_folder() / "language"


def _locales() -> list[str]:
    for name in _LOCALE_VARIABLES:
        if wanted := os.environ.get(name):
            return wanted.split(":")
    if sys.platform == "win32":
        with suppress(ValueError):
            name = locale.getlocale()[0] or ""  # such as "Portuguese_Brazil"
            return [locale.normalize(name), locale.normalize(name.partition("_")[0])]
    return []
