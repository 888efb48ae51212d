"""Runs under Pyodide as the site is built. It plays as the page does, and compiles every module.

The modules that playing has needed go in playing.json. The site fetches those first.
"""

import asyncio
import json
import py_compile
import sys
from itertools import product
from pathlib import Path
from typing import Any

LIBRARY = Path("/mnt/library")
HOME = Path(f"/lib/python3.{sys.version_info.minor}")


class Database:
    """Stands for IndexedDB."""

    def __init__(self) -> None:
        self.entries: dict[str, str] = {}

    async def read(self, prefix: str) -> str:
        ours = (key for key in self.entries if key.startswith(prefix))
        return json.dumps({key.removeprefix(prefix): self.entries[key] for key in ours})

    async def write(self, prefix: str, follows: int, entries: str) -> bool:
        if int(self.entries.get(f"{prefix}revision", 0)) != follows:
            return False
        written = json.loads(entries) | {"revision": str(follows + 1)}
        self.entries |= {prefix + key: value for key, value in written.items()}
        return True


async def ask(driver: Any, verb: str, url: str, body: object = None, token: str = "") -> Any:
    parts: list[bytes] = []

    def reply(status: int, part: bytes) -> None:
        assert status == 200, (url, part)
        parts.append(part)

    await driver.request(verb, url, token, json.dumps(body).encode(), reply)
    return json.loads(parts[0]) if parts[0].startswith(b"{") else parts[0]


async def play(driver: Any, game: str, levels: list[str], language: str) -> None:
    """A few turns with every level of bot, and a hint."""
    wish = {"name": "Zoë", "settings": {"game": game, "bots": levels, "speed": "instant"}}
    ticket = await ask(driver, "POST", "/tables", wish)
    table, token = f"/tables/{ticket['code']}", ticket["token"]
    frames: asyncio.Queue[str] = asyncio.Queue()
    channel = driver.open(f"{table}/socket?language={language}", frames.put_nowait)
    await channel.take(json.dumps({"type": "hello", "token": token}))
    await channel.take(json.dumps({"type": "start", "match": 0, "id": "start"}))
    prompts: set[int] = set()
    while len(prompts) < 2:
        frame = json.loads(await frames.get())
        assert frame["type"] != "goodbye", frame
        if frame.get("must_answer") and frame["prompt"] not in prompts:
            prompts.add(prompt := frame["prompt"])
            hint = await ask(driver, "GET", f"{table}/hint?language={language}", token=token)
            command = {
                "type": "play",
                "seat": frame["seat"],
                "prompt": prompt,
                "move": hint["move"],
            }
            await channel.take(json.dumps(command | {"id": str(prompt)}))
    await channel.take(json.dumps({"type": "abandon", "match": 1, "id": "end"}))
    await ask(driver, "GET", f"{table}/matches/1/record", token=token)
    await ask(driver, "GET", f"{table}/matches/1/summary", token=token)
    await ask(driver, "GET", f"{table}/played", token=token)
    await ask(driver, "POST", f"/lessons/{game}?language={language}", {"choices": []})
    channel.close()


def loaded() -> set[str]:
    """By their paths in the library."""
    files = (getattr(one, "__file__", None) or "" for one in list(sys.modules.values()))
    return {file.split(".zip/")[-1].removeprefix(f"{LIBRARY}/") for file in files if file}


async def main() -> None:
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(LIBRARY / "site-packages"))
    from deckhands.bots import levels
    from deckhands.games import GAMES
    from deckhands.standalone.driver import Driver
    from deckhands.text.languages import language_folders

    driver = Driver(Database(), seed=1)
    for language, game in product(language_folders(), GAMES.values()):
        await play(driver, game.id, list(levels(game))[::-1], language)
    (LIBRARY / "playing.json").write_text(json.dumps(sorted(loaded())))
    for source in LIBRARY.rglob("*.py"):
        if not (compiled := source.with_suffix(".pyc")).exists():
            name = HOME / source.relative_to(LIBRARY)
            mode = py_compile.PycInvalidationMode.UNCHECKED_HASH  # with no date, so builds repeat
            py_compile.compile(str(source), str(compiled), str(name), True, invalidation_mode=mode)
