"""The made-up language, and finding words that have missed the catalogues."""

import re

from pseudo_language import TAG as PSEUDO

from deckhands.text.languages import LOCALES
from deckhands.text.message import Message

__all__ = ["PSEUDO", "REAL_LANGUAGES", "plain_words", "texts_in"]

REAL_LANGUAGES = sorted(one.name for one in LOCALES.iterdir())


def plain_words(text, allowed=()):
    """In the made-up language there should be none, but for names and the like."""
    for one in sorted(allowed, key=len, reverse=True):
        text = re.sub(re.escape(one), " ", text, flags=re.IGNORECASE)
    return re.findall(r"[A-Za-z]{2,}", text)


def texts_in(value, fields):
    """What those fields hold, however deep in structs and containers, in the made-up language."""
    return [one.worded(PSEUDO) if isinstance(one, Message) else one for one in _in(value, fields)]


def _in(value, fields, is_wanted=False):
    if isinstance(value, str | Message):
        yield from [value] * is_wanted
    elif isinstance(value, list | tuple):
        for one in value:
            yield from _in(one, fields, is_wanted)
    elif isinstance(value, dict):
        for key, one in value.items():
            yield from _in(one, fields, is_wanted or key in fields)
    else:
        for name in getattr(value, "__struct_fields__", ()):
            yield from _in(getattr(value, name), fields, name in fields)
