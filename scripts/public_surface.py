"""Adds to tests/public_surface.txt whatever has become public. It never takes a line away."""

import inspect
import tempfile
from collections.abc import Iterator
from dataclasses import fields
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any, get_args

import click
import msgspec
from gymnasium.envs.registration import registry
from starlette.routing import Route

import deckhands
from deckhands import online
from deckhands.adapters import gymnasium, new_encoding, pettingzoo
from deckhands.cli import main
from deckhands.client.saves import HOME_VARIABLE
from deckhands.core.rng import Rng
from deckhands.protocol import bodies, commands, messages, refusals
from deckhands.server.addresses import site_for
from deckhands.server.app import all_routes
from deckhands.server.hall import Hall
from deckhands.server.limits import Limits
from deckhands.storage.database import open_database
from deckhands.storage.store import Store

ROOT = Path(__file__).parent.parent
LIST = ROOT / "tests" / "public_surface.txt"
MODULES = "", ".sea_of_lies", ".sunken_crown", ".online", ".adapters"
ADAPTERS = ".adapters.gymnasium", ".adapters.pettingzoo"
MADE_BY_USERS = "DeckhandsEnv", "RemoteConnection"


def surface() -> set[str]:
    library = *_names(), *_members(), *_registered()
    shell = *_options(main, "deckhands"), f"variable {HOME_VARIABLE}"
    return {*library, *shell, *_server(), *_messages()}


def _registered() -> Iterator[str]:
    """The names that other libraries know the games by."""
    yield from (f"environment {name}" for name in registry if name.startswith("deckhands/"))
    import_module("deckhands.adapters.openspiel")
    for game in import_module("pyspiel").registered_games():
        if game.short_name.startswith("deckhands"):
            yield from (
                f"openspiel {game.short_name} takes {one}" for one in game.parameter_specification
            )


def _names() -> Iterator[str]:
    for module in (import_module(f"deckhands{name}") for name in (*MODULES, *ADAPTERS)):
        for name in module.__all__:
            yield (path := f"name {module.__name__}.{name}")
            found = getattr(module, name)
            if inspect.isroutine(found) or getattr(found, "__name__", "") in MADE_BY_USERS:
                yield from _parameters(path, found)
            elif isinstance(found, ModuleType):
                yield from (f"{path}.{one.__name__}" for one in _structs_in(found))


def _members() -> Iterator[str]:
    """Those that the docs name. The rest are internal."""
    match = deckhands.new_match("sea-of-lies")
    ticket = bodies.Ticket("BKTRM", "http://127.0.0.1/t/BKTRM", "")
    samples: list[tuple[str, object, str]] = [
        ("Match", match, "over winners scores seats waiting legal_moves play moves view events"),
        ("Match", match, "pack cards notes copy"),
        ("Move", match.moves[0], "text seat is_pass facts"),
        ("Pack", match.pack, "name game"),
        ("View", match.view(0), "over"),
        ("Seat", deckhands.Seat(match, 0, Rng()), "number view events pack cards sample rng"),
        ("Seat.rng", Rng(), "choice below fraction shuffled"),
        ("Encoding", new_encoding("lies"), "actions features numbered mask observe"),
        ("gymnasium.DeckhandsEnv", gymnasium.env("lies"), "action_masks encoding match seat"),
        ("pettingzoo.DeckhandsEnv", pettingzoo.env("lies"), "encoding match"),
        ("RemoteConnection", online.RemoteConnection(ticket), "send receive close"),
    ]
    for kind, thing, names in samples:
        for name in set(names.split()) & set(dir(thing)):
            yield (path := f"member {kind}.{name}")
            if inspect.isroutine(inspect.getattr_static(thing, name)):
                yield from _parameters(path, getattr(thing, name))


def _parameters(path: str, function: Any) -> Iterator[str]:
    for place, one in enumerate(inspect.signature(function).parameters.values(), 1):
        how = "by name" if one.kind is one.KEYWORD_ONLY else f"in place {place}"
        yield f"{path} takes {one.name} {how}"
        if one.default is not one.empty:
            yield f"{path} does without {one.name}"


def _options(command: click.Command, path: str) -> Iterator[str]:
    yield f"command {path}"
    for one in command.params:
        if isinstance(one, click.Option):
            yield from (f"command {path} {flag}" for flag in (*one.opts, *one.secondary_opts))
        if one.envvar:
            yield f"variable {one.envvar}"
    arguments = [one for one in command.params if isinstance(one, click.Argument)]
    for place, argument in enumerate(arguments, 1):
        yield f"command {path} takes an argument in place {place}"
        if not argument.required:
            yield f"command {path} does without the argument in place {place}"
    for name, inner in getattr(command, "commands", {}).items():
        yield from _options(inner, f"{path} {name}")


def _server() -> Iterator[str]:
    yield from (f"limit {one.name.replace('_', '-')}" for one in fields(Limits))
    yield from (f"refusal {reason}" for reason in get_args(refusals.Reason))
    with tempfile.TemporaryDirectory() as folder:
        (engine := open_database(f"{folder}/tables")).dispose()
    for route in all_routes(Hall(Store(engine), Limits()), site_for("127.0.0.1", 1, None)):
        verbs = (route.methods or set()) - {"HEAD"} if isinstance(route, Route) else {"GET"}
        yield from (f"route {verb} {vars(route)['path']}" for verb in verbs)


def _messages() -> Iterator[str]:
    """Each field of all that is sent either way, however deep it lies."""
    homes = [import_module(f"deckhands.{game}") for game in ("sea_of_lies", "sunken_crown")]
    modules = bodies, commands, messages, *(home.events for home in homes)
    waiting = [deckhands.LiesView, deckhands.CrownView, refusals.Refusal]
    waiting += [one for module in modules for one in _structs_in(module)]
    kinds, seen = [*msgspec.inspect.multi_type_info(waiting)], set()
    while kinds:
        kind = kinds.pop()
        kinds += getattr(kind, "types", ())
        kinds += filter(None, (getattr(kind, part, None) for part in ("item_type", "value_type")))
        if isinstance(kind, msgspec.inspect.StructType) and kind.cls not in seen:
            seen.add(kind.cls)
            if (name := kind.tag or kind.cls.__name__) != "Workings":  # which is only for samples
                kinds += (field.type for field in kind.fields)
                yield f"message {name}"
                yield from (f"message {name}.{field.encode_name}" for field in kind.fields)


def _structs_in(module: ModuleType) -> list[Any]:
    own = (
        one for one in vars(module).values() if getattr(one, "__module__", "") == module.__name__
    )
    structs = (one for one in own if isinstance(one, type) and issubclass(one, msgspec.Struct))
    is_base = {one: bool(one.__subclasses__()) and module is not bodies for one in structs}
    return [one for one in is_base if not is_base[one]]


if __name__ == "__main__":
    promised = set(LIST.read_text("utf-8").splitlines())
    LIST.write_text("".join(f"{line}\n" for line in sorted(promised | surface())), "utf-8")
