"""Words every message inside a reply for one reader: as JSON, or as the same structs."""

from collections.abc import Callable
from functools import cache
from operator import methodcaller
from typing import Any, Final, TypeVar, cast

import msgspec
from msgspec import Struct

from deckhands.text.message import ENGLISH, Message

T = TypeVar("T")

# Most values are of these types, and a call for each would be most of the work.
_WORDLESS: Final = frozenset({str, int, float, bool, type(None)})


def encode(value: object, language: str = ENGLISH) -> bytes:
    return _encoder(language)(value)


@cache
def _encoder(language: str) -> Callable[[object], bytes]:
    return msgspec.json.Encoder(enc_hook=methodcaller("worded", language)).encode


def all_worded(value: T, language: str) -> T:
    """A copy in which each `Message`, however deep in structs and containers, is a `str`."""
    return cast(T, _worded(value, language))


def _worded(value: Any, language: str) -> Any:
    if isinstance(value, Message):
        return value.worded(language)
    if isinstance(value, Struct):
        fields = {
            name: _worded(one, language)
            for name in value.__struct_fields__
            if type(one := getattr(value, name)) not in _WORDLESS
        }
        return msgspec.structs.replace(value, **fields)
    if type(value) is dict:
        return {
            key: one if type(one) in _WORDLESS else _worded(one, language)
            for key, one in value.items()
        }
    if type(value) in (tuple, list):
        return type(value)(
            [one if type(one) in _WORDLESS else _worded(one, language) for one in value]
        )
    return value
