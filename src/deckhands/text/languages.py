"""Which languages there are, and which of them suits a reader. Each is a folder of catalogues."""

import os
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Final

from deckhands.text.message import ENGLISH, message

FOLDER_VARIABLE: Final = "DECKHANDS_LOCALES"
"""Names a folder of more languages, so that a translator can try one out."""

LOCALES: Final = Path(__file__).with_name("locales")


@cache
def language_folders() -> Mapping[str, Path]:
    """By tag, such as "pt-BR", with English first."""
    roots = [LOCALES, *map(Path, filter(None, [os.environ.get(FOLDER_VARIABLE)]))]
    files = (one for root in roots for one in sorted(root.glob("*/grammar.ftl")))
    found = {one.parent.name.replace("_", "-"): one.parent for one in files}
    return {ENGLISH: LOCALES / ENGLISH} | found


def language_names() -> dict[str, str]:
    """What each language calls itself, by tag."""
    return {tag: message("grammar-language").worded(tag) for tag in language_folders()}


def language_for(wanted: str) -> str | None:
    """The nearest to a tag or a locale, such as "pt-PT" or "es_MX.UTF-8", if any is near."""
    known = {tag.lower(): tag for tag in language_folders()}
    tag = wanted.partition(".")[0].partition("@")[0].replace("_", "-").lower()
    related = (one for one in known if one.partition("-")[0] == tag.partition("-")[0])
    return known.get(tag) or known.get(next(related, ""))


def best_language(wanted: Iterable[str]) -> str:
    """For tags or locales in order of preference."""
    return next(filter(None, map(language_for, wanted)), ENGLISH)
