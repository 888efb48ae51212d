"""Lists every route and message type of the protocol, for tests and scripts that cover them all."""

from collections.abc import Iterator
from typing import Any, Final, get_args

from msgspec import inspect

from deckhands.games import GAMES
from deckhands.packs.drafts import Draft
from deckhands.protocol import bodies, commands, messages

ROUTES: Final[dict[str, tuple[Any, Any]]] = {
    "GET /games": (None, messages.Cards),
    "POST /tables": (bodies.OpenTable, bodies.Ticket),
    "GET /tables/{code}": (None, bodies.TableInfo),
    "POST /tables/{code}/join": (bodies.JoinTable, bodies.Ticket),
    "POST /tables/{code}/people/{person}/link": (None, bodies.MoveLink),
    "GET /tables/{code}/hint": (None, bodies.Hint),
    "PUT /tables/{code}/pack": (None, bodies.PackTaken),
    "GET /tables/{code}/pack": (None, bodies.OpenedDraft),
    "GET /tables/{code}/matches/{number}/summary": (None, bodies.Summary),
    "GET /tables/{code}/played": (None, bodies.Played),
    "POST /replays": (None, bodies.ReplayPart),
    "POST /analyses": (None, bodies.Analysis),
    "POST /retries": (bodies.TryAgain, bodies.Retry),
    "POST /lessons/{game}": (bodies.TakeLesson, bodies.Lesson),
    "GET /workshops/{game}": (None, bodies.EditorSetup),
    "POST /packs/read": (None, bodies.OpenedDraft),
    "POST /packs/preview": (Draft, bodies.Preview),
    "POST /packs/export": (Draft, None),
    "POST /packs/balance": (bodies.CheckBalance, bodies.BalanceNews),
    "POST /drafts": (Draft, bodies.NewDraft),
    "GET /draft": (None, bodies.KeptDraft),
    "PUT /draft": (Draft, bodies.DraftSaved),
    "GET /draft/links": (None, bodies.DraftLinks),
    "POST /draft/links/private": (None, bodies.NewDraft),
    "GET /sharing": (None, bodies.SharingState),
}
"""The types of each route's JSON request and response."""

COMMANDS: Final = commands.Hello, commands.Pong, *get_args(commands.Command)
MESSAGES: Final = get_args(messages.Frame)
VIEWS: Final = tuple(game.view_type for game in GAMES.values())
EVENTS: Final = tuple(kind for game in GAMES.values() for kind in game.event_base.__subclasses__())


def struct_of(kind: Any) -> inspect.StructType:
    info = inspect.type_info(kind)
    assert isinstance(info, inspect.StructType)
    return info


def fields_of(struct: inspect.StructType) -> list[inspect.Field]:
    """Without `workings`, which only this package can read."""
    return [field for field in struct.fields if field.name != "workings"]


def inside(kind: inspect.Type) -> Iterator[inspect.Type]:
    """The type itself, or what its unions and collections hold."""
    held = (getattr(kind, part, None) for part in ("item_type", "value_type"))
    if inner := [*getattr(kind, "types", ()), *filter(None, held)]:
        yield from (leaf for one in inner for leaf in inside(one))
    else:
        yield kind
