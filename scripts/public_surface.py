"""Adds to tests/public_surface.txt whatever has become public. It never takes a line away.

The public surface is what the user docs show. A type that only travels as JSON is known by its tag
or its route, so its class can be renamed freely.
"""

import inspect
import tempfile
from collections.abc import Iterator
from dataclasses import fields
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any, get_args

import click
import wire
from gymnasium.envs.registration import registry
from msgspec.inspect import StructType
from starlette.routing import Route

import deckhands
from deckhands import online
from deckhands.adapters import batch, gymnasium, new_encoding, pettingzoo, ppo
from deckhands.cli import main
from deckhands.client.saves import HOME_VARIABLE
from deckhands.core.rng import Rng
from deckhands.protocol import bodies, refusals
from deckhands.server.addresses import site_for
from deckhands.server.startup import Server
from deckhands.service.limits import Limits
from deckhands.storage.database import open_database

ROOT = Path(__file__).parent.parent
LIST = ROOT / "tests" / "public_surface.txt"
MODULES = "", ".sea_of_lies", ".sunken_crown", ".online", ".adapters"
ADAPTERS = ".adapters.batch", ".adapters.gymnasium", ".adapters.pettingzoo", ".adapters.ppo"
MADE_BY_USERS = "BatchEnv", "DeckhandsEnv", "Policy", "RemoteConnection", "Trainer"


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
    """The members that the docs name. The rest are internal."""
    match = deckhands.new_match("sea-of-lies")
    ticket = bodies.Ticket("BKTRM", "http://127.0.0.1/t/BKTRM", "")
    trainer = ppo.Trainer(batch.env("sea-of-lies", 1))
    samples: list[tuple[str, object, str]] = [
        ("BatchEnv", trainer.env, "reset step encoding matches"),
        (
            "Batch",
            trainer.env.reset(),
            "observation action_mask player rewards terminated truncated",
        ),
        ("Trainer", trainer, "learn policy steps_taken"),
        ("Policy", trainer.policy(), "choose save load layers"),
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
        how = "by name" if one.kind in (one.KEYWORD_ONLY, one.VAR_KEYWORD) else f"in place {place}"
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
    server = Server(engine, Limits(), site_for("127.0.0.1", 1, None))
    for route in server.routes:
        verbs = (route.methods or set()) - {"HEAD"} if isinstance(route, Route) else {"GET"}
        yield from (f"route {verb} {vars(route)['path']}" for verb in verbs)


def _messages() -> Iterator[str]:
    """Each field of all that is sent either way, however deep it lies."""
    for struct in map(wire.struct_of, (*wire.COMMANDS, *wire.MESSAGES, *wire.VIEWS, *wire.EVENTS)):
        yield f"message {struct.tag}"
        yield from (f"message {struct.tag}.{path}" for path in _paths(struct))
    for route, kinds in wire.ROUTES.items():
        for verb, kind in zip(("takes", "gives"), kinds, strict=True):
            if kind is not None and not (struct := wire.struct_of(kind)).tag:
                yield from (f"body {route} {verb} {path}" for path in _paths(struct))


def _paths(struct: StructType) -> Iterator[str]:
    """A type with a tag has lines of its own, and so does each kind of view."""
    for field in wire.fields_of(struct):
        yield field.encode_name
        for kind in wire.inside(field.type):
            if isinstance(kind, StructType) and not kind.tag and kind.cls is not deckhands.View:
                yield from (f"{field.encode_name}.{path}" for path in _paths(kind))


def _structs_in(module: ModuleType) -> list[Any]:
    """The docs promise a class for each message, command and event, which are those with tags."""
    tagged = *wire.COMMANDS, *wire.MESSAGES, *wire.EVENTS
    return [kind for kind in tagged if kind.__module__ == module.__name__]


if __name__ == "__main__":
    promised = set(LIST.read_text("utf-8").splitlines())
    LIST.write_text("".join(f"{line}\n" for line in sorted(promised | surface())), "utf-8")
