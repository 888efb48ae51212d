"""Looks up and searches the card icons, which are kept with the fonts in the web client's files."""

import io
import zipfile
from functools import cache
from pathlib import Path
from typing import Final

WEB: Final = Path(__file__).parent.parent / "web"
BRASS: Final = b"#c9962e"  # for the tab's icon; the page uses only their shapes

_LAST_RESORT: Final = "card-random"


@cache
def icon_names() -> frozenset[str]:
    return frozenset(name.removesuffix(".svg") for name in _icons().namelist())


def icon_svg(*wishes: str) -> bytes:
    """The first of these icons that there is. It is drawn in `currentColor`."""
    name = next(wish for wish in (*wishes, _LAST_RESORT) if wish in icon_names())
    return _icons().read(f"{name}.svg")


def icons_like(words: str, most: int) -> list[str]:
    """Icon names that contain any of the words. More matches rank first, and whole words higher."""
    wanted = [word for word in words.split("-") if len(word) > 1 and word != "the"]

    def likeness(name: str) -> int:
        return sum((word in name) + (word in name.split("-")) for word in wanted)

    found = [name for name in icon_names() if any(word in name for word in wanted)]
    return sorted(found, key=lambda name: (-likeness(name), len(name), name))[:most]


@cache
def _icons() -> zipfile.ZipFile:
    return zipfile.ZipFile(io.BytesIO((WEB / "vendor" / "game-icons.zip").read_bytes()))
