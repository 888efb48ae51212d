"""docs/protocol.md is enough to write a client: each field is in place, and its clients work."""

import re
import subprocess
import sys
from typing import get_args

import pytest
from msgspec import inspect
from support.marks import mostly_slow
from support.paths import ROOT
from support.servers import FLAT_OUT
from wire import COMMANDS, EVENTS, MESSAGES, ROUTES, VIEWS, fields_of, inside, struct_of

from deckhands import Event, Face, View, online
from deckhands.core.problems import Problem
from deckhands.games import GAMES
from deckhands.games.pack_form import Form, Recipe
from deckhands.games.presenter import Offer, PurseCard
from deckhands.packs.drafts import Draft
from deckhands.protocol import bodies, messages
from deckhands.protocol.refusals import Reason, Refusal
from deckhands.protocol.settings import Changes, Settings

PAGE = (ROOT / "docs" / "protocol.md").read_text("utf-8")

# Types that several others hold, or that a table's row has no room for, and where each is told.
TOLD_APART = {
    View: "Every view has",
    Event: "They are for animation",
    messages.TableState: "#### table",
    messages.Player: "| `players` |",
    messages.Cards: "#### cards",
    Face: "#### cards",
    messages.Update: "#### update",
    messages.Ack: "### Commands",
    messages.Ping: "**Heartbeat.**",
    messages.Goodbye: "**Reconnecting.**",
    Refusal: "## Refusals",
    Settings: "### Settings",
    Changes: "### Settings",
    Offer: "## Moves",
    PurseCard: "**Payments.**",
    bodies.Ticket: "A ticket has",
    Draft: "These keep nothing.",
    Problem: "These keep nothing.",
    Form: "| In a form |",
    Recipe: "A recipe has",
}


def passage(page, start):
    """A section, a row of a table, or else a paragraph or a whole table."""
    is_row = start.startswith("| `") and "." not in start
    end = r"\n#" if start.startswith("#") else r"\n" if is_row else r"\n\n"
    return re.search(rf"{re.escape(start)}.*?(?={end}|\Z)", page, re.S)[0]


def row(text, name):
    """The row of a table whose first cell names it."""
    return re.search(rf"^\| [^|]*`{re.escape(name)}[`?].*", text, re.M)[0]


def words_of(struct):
    """Its fields and their literal values, and those of the types that only it holds."""
    for field in fields_of(struct):
        yield field.name
        for kind in inside(field.type):
            if isinstance(kind, inspect.LiteralType):
                yield from filter(None, kind.values)
            elif isinstance(kind, inspect.StructType) and not is_told_apart(kind.cls):
                yield from words_of(kind)


def is_told_apart(kind):
    return getattr(kind, "__origin__", kind) in TOLD_APART


def passages(page):
    """Each type with its name, and with the text that must describe it."""
    for kind, start in TOLD_APART.items():
        yield start, kind, passage(page, start)
    for route, kinds in ROUTES.items():
        own = (kind for kind in kinds if kind is not None and not is_told_apart(kind))
        yield from ((route, kind, row(page, route)) for kind in own)
    socket = page[page.index("## The socket") :]
    for kind in COMMANDS:
        tag = struct_of(kind).tag
        text = passage(page, "**Heartbeat.**") if tag == "pong" else row(socket, tag)
        yield tag, kind, text + passage(page, "Every command has")
    for kind in (kind for kind in MESSAGES if not is_told_apart(kind)):
        yield struct_of(kind).tag, kind, row(passage(page, "### Messages"), struct_of(kind).tag)
    for kind in VIEWS:
        title = GAMES[struct_of(kind).tag].title
        yield title, kind, passage(page, f"| {title} |") + passage(page, TOLD_APART[View])
    for kind in EVENTS:
        game, name = struct_of(kind).tag.split(".")
        yield f"{game}.{name}", kind, row(passage(page, f"| `{game}.` |"), name)


def missing_from(page):
    return sorted(
        {
            (place, word)
            for place, kind, text in passages(page)
            for word in words_of(struct_of(kind))
            if f"`{word}`" not in text
        }
    )


def test_each_field_and_value_is_where_its_message_is_described():
    assert missing_from(PAGE) == []


@pytest.mark.parametrize(
    ("said", "place", "word"),
    [
        ("| `wait` | `seat`, `prompt` |", "wait", "seat"),
        ("| `Won` | `seat`, `crew`,", "sea-of-lies.Won", "crew"),
        ("`people` (how many), `locked`", "GET /tables/{code}", "locked"),
        ("| `status` | One line", "#### update", "status"),
    ],
)
def test_a_field_that_is_left_out_of_its_place_is_noticed(said, place, word):
    assert missing_from(PAGE.replace(said, said.replace(f"`{word}`", ""))) == [(place, word)]


@pytest.mark.parametrize(
    ("start", "kinds"), [("### Commands", COMMANDS[2:]), ("## Events", EVENTS)]
)
def test_no_command_or_event_is_described_that_does_not_exist(start, kinds):
    cells = re.findall(r"^\| (`[\w`, ]+`) \|", passage(PAGE, start), re.M)
    named = {name for cell in cells for name in re.findall(r"\w+", cell)} - {"type"}
    assert named == {struct_of(kind).tag.rpartition(".")[2] for kind in kinds}


def test_every_reason_has_a_row_and_every_name_of_the_python_client():
    assert all(row(passage(PAGE, "## Refusals"), reason) for reason in get_args(Reason))
    names = re.findall(r"^\| ([^|]+) \|", passage(PAGE, "| Name in `deckhands.online`"), re.M)
    assert set(re.findall(r"`(\w+)[`(]", "".join(names))) == {*online.__all__} - {"Ticket"}


@pytest.mark.parametrize("number", mostly_slow([0, 1], [1]))
def test_its_clients_play_a_match(serve, tmp_path, run, number):
    source = (
        "import random; random.seed(1)\n" + re.findall(r"```python\n(.*?)```", PAGE, re.S)[number]
    )
    command = [sys.executable, "-c", source, serve(*FLAT_OUT).url]
    result = subprocess.run(
        command, cwd=tmp_path, capture_output=True, text=True, timeout=300, check=True
    )
    assert re.search(r"\bwins?\b", result.stdout.splitlines()[-1])
    if number == 1:
        assert run("replay", tmp_path / "match.toml").exit_code == 0
