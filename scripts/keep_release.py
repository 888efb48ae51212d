"""Saves a sample of every stored format, and its expected content, in tests/released/VERSION.

Run it for a release that changes a format. What an earlier release wrote is never changed.
"""

import asyncio
import json
import os
import shutil
import subprocess
import sys
import tempfile
from importlib.metadata import version
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from keep_browser_storage import keep_browser, keep_static_site

import deckhands
from deckhands import online
from deckhands.adapters import Policy, new_encoding
from deckhands.client import tickets
from deckhands.client.links import link_in
from deckhands.games import GAMES
from deckhands.online import commands, messages
from deckhands.packs.exporting import MEDIA_TYPES, exported

RELEASED = Path(__file__).parent.parent / "tests" / "released"
COMMAND = sys.executable, "-m", "deckhands"
MOVES_IN_PLAY = 6


def run(*arguments: object, typed: str = "") -> str:
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.check_output(command, input=typed, encoding="utf-8")


def keep_packs(folder: Path) -> dict[str, object]:
    packs: dict[str, object] = {}
    for game in GAMES:
        packs[game] = data = {**deckhands.new_match(game).pack.data, "name": "Zoë's 船"}
        for kind in MEDIA_TYPES:
            (folder / f"{game}.{kind}").write_bytes(exported(data, kind))
    return packs


def keep_policies(folder: Path) -> dict[str, object]:
    """One with random weights for each game. Returns the sum of each of its arrays."""
    sums: dict[str, object] = {}
    for game in GAMES:
        names, rng = new_encoding(game), np.random.default_rng(1)
        shapes = (len(names.features), 4), (4, len(names.actions))
        layers = [(rng.integers(-3, 4, one), rng.integers(-3, 4, one[1])) for one in shapes]
        Policy(game, names.features, names.actions, layers).save(folder / f"{game}.npz")
        sums[game] = [[int(one.sum()) for one in layer] for layer in layers]
    return sums


def keep_records(home: Path) -> dict[str, object]:
    """A finished game and a saved one of each, as a terminal leaves them."""
    for game in GAMES:
        for answers in (2000, 12):
            run("play", game, "--plain", "--bots", "easy", "--seed", answers, typed="1\n" * answers)
    replays = {}
    for path in sorted(home.glob("*/*.toml")):
        replays[name := path.relative_to(home).as_posix()] = json.loads(
            run("replay", path, "--json")
        )
        del replays[name]["file"]
    return replays


async def play(ticket: online.Ticket) -> dict[str, Any]:
    """One match to its end, and a few moves of the next. Returns what its host was told last."""
    told: dict[str, Any] = {}
    answered: list[tuple[int, int]] = []
    async with online.RemoteConnection(ticket) as table:
        while True:
            message = await table.receive()
            if isinstance(message, messages.TableState):
                told["table"] = message
                if message.phase in ("lobby", "over"):
                    await table.send(commands.Start(message.match))
            elif isinstance(message, messages.Update) and message.must_answer:
                if (asked := (told["table"].match, message.prompt)) in answered:
                    continue
                told["view"] = message.view
                if sum(match == 2 for match, _ in answered) == MOVES_IN_PLAY:
                    await table.send(commands.Pause(True))
                    while not isinstance(await table.receive(), messages.Ack):
                        pass
                    return {"view": told["view"], "people": told["table"].people}
                answered.append(asked)
                move = next(
                    offer.move for offer in message.offers if offer.move and not offer.price
                )
                assert message.seat is not None
                await table.send(commands.Play(message.seat, message.prompt, move))


def keep_server(folder: Path) -> dict[str, object]:
    """Its database and a backup, and what a browser keeps of its tables."""
    kept: dict[str, dict[str, Any]] = {}
    command = [*COMMAND, "serve", "--port", "0", "--log-format", "json", "--limit", "commands=9999"]
    with subprocess.Popen(command, stderr=subprocess.PIPE) as server:
        try:
            assert server.stderr is not None
            url = json.loads(server.stderr.readline())["url"]
            for game in GAMES:
                ticket = online.open_table(
                    url, "Zoë", plays=True, game=game, speed="instant", clocks="off", bots=["easy"]
                )
                tickets.remember(ticket, link_in(ticket.link), "Zoë")
                online.use_pack(ticket, (folder / f"{game}.xlsx").read_bytes())
                kept[game] = {"ticket": ticket, **asyncio.run(play(ticket))}
                (folder / f"{game}-online.toml").write_bytes(online.download_record(ticket, 1))
            in_browser = keep_browser(folder, url, [one["ticket"] for one in kept.values()])
            run("backup", folder / "backup.sqlite3")
        finally:
            server.terminate()
            server.communicate()
    return {"tables": kept, **in_browser}


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        os.environ["DECKHANDS_HOME"] = str(folder / "home")
        expected = {
            "packs": keep_packs(folder),
            "replays": keep_records(folder / "home"),
            "policies": keep_policies(folder),
            **keep_server(folder),
        }
        keep_static_site(folder)
        (folder / "expected.json").write_bytes(msgspec.json.encode(expected) + b"\n")
        shutil.copytree(folder, RELEASED / version("deckhands"))


if __name__ == "__main__":
    main()
