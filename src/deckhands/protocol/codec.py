"""Encodes messages as JSON and decodes them. Bad input raises a readable `RefusedError`."""

import re
from functools import cache, reduce
from operator import or_
from typing import Any, Final, TypeVar, cast

import msgspec
from msgspec import Struct

from deckhands.core.events import Event
from deckhands.games import GAMES
from deckhands.protocol import messages
from deckhands.protocol.commands import LONGEST_ID, Command, Hello, Pong
from deckhands.protocol.refusals import Refusal, RefusedError
from deckhands.text.user_text import printable
from deckhands.text.wording import encode

T = TypeVar("T")

_LONGEST_COMPLAINT: Final = 200
_UNDECODABLE: Final = (msgspec.DecodeError, UnicodeError, RecursionError)
_from_client: Final = msgspec.json.Decoder(Hello | Pong | Command)


class UnknownEvent(Event, frozen=True, tag="unknown"):
    """A placeholder for a kind of event from a newer server, so that event numbers stay right."""


class _Envelope(Struct):
    type: object = None
    id: object = None


def decode_body(data: bytes, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(data, type=kind)
    except _UNDECODABLE as error:
        raise _malformed(error) from None


def decode_from_client(data: str | bytes) -> Hello | Pong | Command:
    try:
        frame: Hello | Pong | Command = _from_client.decode(data)
    except _UNDECODABLE as error:
        raise _malformed(error) from None
    if not isinstance(frame, Hello | Pong) and not 0 < len(frame.id) <= LONGEST_ID:
        raise RefusedError("malformed", f"a command needs an id of 1 to {LONGEST_ID} characters")
    return frame


def id_in(data: str | bytes) -> str | None:
    """The id of a command that may be wrong in every other way."""
    try:
        found = msgspec.json.decode(data, type=_Envelope).id
    except _UNDECODABLE:
        return None
    return found if isinstance(found, str) and len(found) <= LONGEST_ID else None


def decode_from_server(data: str | bytes) -> messages.Frame | None:
    """Returns None for a kind of message that only a newer server knows."""
    try:
        return _from_server().decode(data)
    except _UNDECODABLE as error:
        if str(error).endswith("at `$.type`"):
            return None
        if re.search(r"at `\$\.events\[\d+\]\.type`$", str(error)):
            return decode_from_server(_with_unknown_events_blanked(data))
        raise _malformed(error) from None


def _with_unknown_events_blanked(data: str | bytes) -> bytes:
    update, known = msgspec.json.decode(data), [kind.__struct_config__.tag for kind in _events()]
    blank = UnknownEvent()
    update["events"] = [one if one["type"] in known else blank for one in update["events"]]
    return encode(update)


def _events() -> list[type[Event]]:
    own = [kind for game in GAMES.values() for kind in game.event_base.__subclasses__()]
    return [*own, UnknownEvent]


@cache
def _from_server() -> msgspec.json.Decoder[messages.Frame]:
    views, events = _any_of([game.view_type for game in GAMES.values()]), _any_of(_events())
    kinds = [
        *(messages.Welcome, messages.TableState, messages.Cards, messages.MatchBegan),
        *(
            messages.Notice,
            messages.Reaction,
            messages.Said,
            messages.Ack,
            messages.Ping,
            messages.Goodbye,
        ),
        *(Refusal, cast(Any, messages.Update)[views, events]),
    ]
    return msgspec.json.Decoder(_any_of(kinds))


def _any_of(kinds: list[Any]) -> Any:
    return reduce(or_, kinds)


def _malformed(error: Exception) -> RefusedError:
    complaint = printable(str(error)[:_LONGEST_COMPLAINT])
    return RefusedError("malformed", f"that message cannot be understood: {complaint}")
