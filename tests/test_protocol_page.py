"""docs/protocol.md is enough to write a client: it names everything, and its clients work."""

import re
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest
from msgspec import inspect
from support.servers import FLAT_OUT

from deckhands import online
from deckhands.games import GAMES
from deckhands.protocol import bodies, commands, messages
from deckhands.protocol.refusals import Reason

PAGE = (Path(__file__).parent.parent / "docs" / "protocol.md").read_text("utf-8")


def words_of(kind):
    """Every tag, field and literal value that can travel inside a type."""
    if isinstance(kind, inspect.StructType):
        if kind.tag:
            yield kind.tag.rpartition(".")[2]
        for field in kind.fields:
            if field.name != "workings":
                yield field.name
                yield from words_of(field.type)
    elif isinstance(kind, inspect.LiteralType):
        yield from kind.values
    for inner in [*getattr(kind, "types", ()), getattr(kind, "item_type", None)]:
        if inner is not None:
            yield from words_of(inner)


def test_it_names_every_message_field_and_value():
    kinds = [
        *(commands.Hello, commands.Pong, commands.Command, *get_args(messages.Frame), Reason),
        *(bodies.OpenTable, bodies.JoinTable, bodies.Ticket, bodies.TableInfo),
        *(bodies.Summary, bodies.Lesson, bodies.TakeLesson),
        *(bodies.EditorSetup, bodies.OpenedDraft, bodies.Preview, bodies.PackTaken),
        *(bodies.MoveLink, bodies.ReplayPart, bodies.KeptDraft, bodies.DraftLinks),
        *(game.view_type for game in GAMES.values()),
        *(event for game in GAMES.values() for event in game.event_base.__subclasses__()),
    ]
    words = {word for kind in inspect.multi_type_info(kinds) for word in words_of(kind)}
    assert len(words) > 200
    assert [
        word for word in [*words, *online.__all__] if not re.search(rf"`{word}[`(]", PAGE)
    ] == []


@pytest.mark.parametrize("number", [0, 1])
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
