"""Writes a made-up language: English, 40% longer, with no plain letter left in it.

On a screen in that language, any plain word has missed the catalogues, and anything that overflows
would overflow in a wordy language too. Use it with DECKHANDS_LOCALES=FOLDER.
"""

import argparse
import re
import string
from pathlib import Path
from typing import Final

from fluent.syntax import ast, parse, serialize
from fluent.syntax.visitor import Visitor

from deckhands.text.languages import LOCALES

TAG: Final = "en-XA"

_LONGER: Final = 0.4
_ACCENTED: Final = "áþçðéƒğħíĵķĺɱñóƥɋŕšţúṽŵẋýž"
_ACCENTS: Final = str.maketrans(string.ascii_letters, _ACCENTED + _ACCENTED.upper())
_SELECTORS: Final = "person", "gender"  # attributes that choose a variant, and are never shown


class _Stretcher(Visitor):
    def __init__(self) -> None:
        self._owed = 0.0

    def stretched(self, text: str) -> str:
        return re.sub(r"[A-Za-z]+", self._longer, text).translate(_ACCENTS)

    def _longer(self, word: re.Match[str]) -> str:
        more, self._owed = divmod(self._owed + _LONGER * len(word[0]), 1)
        return word[0] + word[0][1:].lower().ljust(int(more), "e")[: int(more)]

    def visit_Attribute(self, node: ast.Attribute) -> None:  # noqa: N802
        if node.id.name not in _SELECTORS:
            self.generic_visit(node)

    def visit_TextElement(self, node: ast.TextElement) -> None:  # noqa: N802
        node.value = self.stretched(node.value)


def write_pseudo_language(folder: Path) -> None:
    (folder / TAG).mkdir(parents=True, exist_ok=True)
    for path in (LOCALES / "en").iterdir():
        text, stretcher = path.read_text("utf-8"), _Stretcher()
        if path.suffix == ".ftl":
            stretcher.visit(resource := parse(text))
        changed = serialize(resource) if path.suffix == ".ftl" else stretcher.stretched(text)
        (folder / TAG / path.name).write_text(changed, "utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    write_pseudo_language(parser.parse_args().folder)
