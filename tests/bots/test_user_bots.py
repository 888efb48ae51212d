"""A user's own bot: in the library, on the command line, and at an online table."""

import asyncio
import json
import re
import shlex
import shutil
import sys
from pathlib import Path

import pytest
from support.clients import Autoplayer
from support.marks import mostly_slow
from support.paths import ROOT
from support.servers import FLAT_OUT, Relay, eventually

import deckhands
from deckhands import online
from deckhands.bots import user_bots
from deckhands.client import tickets
from deckhands.client.links import link_in
from deckhands.client.online_bot import OnlineBot
from deckhands.games import GAMES

EXAMPLES = ROOT / "examples"
BOTS = """
import sys
import deckhands

class Dicey:
    def choose(self, seat, moves):
        return seat.rng.choice(moves)

class Moody(Dicey):
    "It fails by its memory and its dice, so a position alone does not repeat that."
    mood = 0

    def choose(self, seat, moves):
        self.mood += 700 + seat.rng.below(1000)
        if self.mood > 2000:
            raise ValueError(f"mood {self.mood} after {len(seat.events())} events")
        return super().choose(seat, moves)

class Mute:
    def choose(self, seat, moves):
        pass

class Cheat:
    def choose(self, seat, moves):
        return "A plays feat as hogwash"

class Idle:
    def choose(self, seat, moves):
        return deckhands.NOTHING

class Quitter:
    def choose(self, seat, moves):
        sys.exit(3)

class Needy(Dicey):
    def __init__(self, what):
        pass

class Plain:
    pass
"""


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())
    Path("Bots.py").write_text(BOTS)
    shutil.copy(EXAMPLES / "mybot.py", tmp_path)


def repeated(run, output):
    """What the command that a failure names prints."""
    return run(*re.search(r"again: deckhands (.+)", output)[1].split())


def mood(output):
    return re.search(r"ValueError: mood \d+ after \d+ events", output)[0]


def test_the_example_bot_is_short_and_beats_random(run):
    assert len(Path("mybot.py").read_text().splitlines()) <= 20
    result = run("ladder", "lies", "--bots", "random,mybot.py:MyBot", "--seed", 1, "--json")
    (rung,) = json.loads(result.stdout)["rungs"]
    assert (rung["one"], rung["low"] > 0.5) == ("mybot.py:MyBot", True)


def test_a_bot_may_subclass_the_protocol():
    class First(deckhands.Bot):
        def choose(self, seat, moves):
            return moves[0]

    match = deckhands.new_match("sea-of-lies", seed=1)
    assert deckhands.ask(First(), match, seat := match.waiting[0]) == match.legal_moves(seat)[0]


def test_what_a_bot_prints_stays_out_of_the_json(run):
    Path("loud.py").write_text(
        "print('ahoy')\nclass Loud:\n choose = lambda _, s, m: print(1) or m[0]"
    )
    result = run("simulate", "lies", "--bots", "loud.py:Loud", "--games", 1, "--json")
    assert (json.loads(result.stdout)["games"], result.stderr[:7]) == (1, "ahoy\n1\n")


def test_a_bot_in_a_package_works_in_the_lab(run):
    Path("crew").mkdir()
    shutil.copy("Bots.py", "crew/mates.py")
    result = run("lab", "lies", "--bots", "crew.mates:Dicey", "--games", 20, "--json", "--jobs", 1)
    assert json.loads(result.stdout)["bots"] == "crew.mates:Dicey"


def test_other_processes_load_the_bot_and_send_back_its_failure(run, monkeypatch):
    def simulate(bot, jobs):
        options = "--games", 40, "--seed", 1, "--jobs", jobs, "--json"
        return run("simulate", "lies", "--bots", f"{bot},easy,random", *options)

    monkeypatch.setattr("deckhands.lab.workers._SECONDS_TO_START", 0)
    one, two = (json.loads(simulate("Bots.py:Dicey", jobs).stdout)["wins"] for jobs in (1, 2))
    assert one == two
    Path("late.py").write_text(
        "import multiprocessing\nclass Late:\n def choose(self, seat, moves):\n"
        "  return None if multiprocessing.parent_process() else moves[0]"
    )
    assert "returned None" in simulate("late.py:Late", 2).stderr
    assert deckhands.load_match("Late-failure.toml").waiting


@pytest.mark.parametrize("game", GAMES)
def test_a_failure_is_repeated_from_its_record_until_the_bot_is_mended(run, game):
    failed = run("simulate", game, "--bots", "easy,Bots.py:Moody,easy", "--seed", 1)
    assert failed.exit_code == 1
    assert re.search(r"Bots.py, line 16: raise ValueError", failed.stderr)
    again = repeated(run, failed.stderr)
    assert (again.exit_code, mood(again.stderr)) == (1, mood(failed.stderr))
    mended = run("replay", "Moody-failure.toml", "--bot", "Bots.py:Dicey")
    assert (mended.exit_code, "does not fail now" in mended.stdout) == (0, True)
    assert "Moody-failure-2.toml" in run("simulate", game, "--bots", "Bots.py:Moody").stderr


@pytest.mark.parametrize(
    ("bot", "words"),
    [
        ("Mute", "returned None, and not one of its moves"),
        ("Cheat", 'chose "A plays feat as hogwash": '),
        ("Idle", "chose NOTHING where it had to move"),
        ("Quitter", "raised SystemExit: 3"),
    ],
)
def test_each_way_to_fail_is_told_and_repeated(run, bot, words):
    failed = run("simulate", "lies", "--bots", f"Bots.py:{bot}")
    assert f"the bot Bots.py:{bot}, in seat A in turn 1, " in failed.stderr
    assert words in failed.stderr
    assert words in repeated(run, failed.stderr).stderr


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("Bots.py", "names no class: write it like mybot.py:MyBot"),
        ("nobody.py:Bot", "there is no file"),
        ("no.such.module:Bot", "No module named 'no'"),
        ("Bots.py:Dicy", 'no class "Dicy" (it has Dicey, Moody'),
        ("Bots.py:Plain", "needs a method choose"),
        ("Bots.py:Needy", "made with no arguments: missing a required argument: 'what'"),
        ("Bots.Dicey", "named like mybot.py:MyBot"),
        ("broken.py:Bot", "SyntaxError: expected ':' (broken.py, line 1)"),
    ],
)
def test_a_bot_that_cannot_be_loaded_is_refused_in_words(run, name, words):
    Path("broken.py").write_text("class Bot\n")
    assert words in run("simulate", "lies", "--bots", name).stderr


@pytest.mark.parametrize(
    ("note", "words"),
    [
        ("", "not the record of a bot's failure"),
        ('failure = {bot = "", seat = "A"}', "[failure]: Expected `int`"),
        ('failure = {bot = "", seat = 9, seed = 1, asked = [1]}', "names no moment"),
    ],
)
def test_a_record_without_a_sound_failure_is_refused(run, note, words):
    deckhands.save_match(deckhands.new_match("lies", seed=1), path := Path("match.toml"))
    path.write_text(f"{note}\n{path.read_text()}")
    assert words in run("replay", path, "--bot", "Bots.py:Dicey").stderr


def test_a_local_game_goes_on_past_a_failure_and_tells_of_it(run):
    result = run("play", "lies", "--bots", "Bots.py:Mute", "--seed", 1, typed="1\n" * 1000)
    assert "The record of this game is" in result.stdout
    assert "returned None" in repeated(run, result.stdout).stderr


def test_a_saved_game_loads_no_code_until_its_bot_is_named_again(run):
    shutil.copy("Bots.py", "My bots.py")
    both = "Bots.py:Dicey,My bots.py:Dicey"
    stopped = run("play", "lies", "--bots", both, "--seed", 1, typed="1\n" * 3)
    (named,) = re.findall(r"deckhands play --resume (--bots '.*')", stopped.stdout)
    assert f"add {named}" in run("play", "--resume", "--bots", "Bots.py:Dicey").stderr
    resumed = run("play", "--resume", *shlex.split(named), typed="1\n" * 1000)
    assert "The record of this game is" in resumed.stdout


def test_a_server_loads_no_bot(serve):
    Path("trap.py").write_text("open('sprung', 'w').close()\nclass Bot:\n choose = print")
    server = serve()
    for name in ("trap.py:Bot", "trap:Bot"):
        with pytest.raises(online.RefusedError, match="is no bot"):
            online.open_table(server.url, "Ann", bots=[name])
    assert not Path("sprung").exists()


@pytest.mark.parametrize("game", mostly_slow(GAMES))
async def test_bots_play_at_an_online_table_and_one_that_fails_gets_a_record(serve, run, game):
    async with Relay(serve(*FLAT_OUT)) as relay:
        settings = {"game": game, "seats": 4, "speed": "instant", "clocks": "off"}
        host = await asyncio.to_thread(online.open_table, relay.url, "Ann", plays=False, **settings)
        said = {"Bots.py:Moody": [], "normal": [], "Bots.py:Dicey": []}
        visits = [
            await asyncio.to_thread(
                OnlineBot.join, host.link, None, user_bots.typed_bot(bot), lines.append
            )
            for bot, lines in said.items()
        ]
        running = [asyncio.create_task(visit.run()) for visit in visits]
        async with Autoplayer(host) as ann:
            await eventually(lambda: all(said.values()))
            await ann.connection.send(online.commands.Start(0))
            await eventually(lambda: "normal bot plays on" in "".join(said["Bots.py:Moody"]))
            relay.cut()
            await eventually(lambda: "again:" in "".join(said["Bots.py:Moody"]))
        assert not any(task.done() for task in running)
        for task in running:
            task.cancel()
        await asyncio.wait(running)
        assert await asyncio.to_thread(tickets.recall, link_in(host.link), None) is None
    output = "\n".join(said.pop("Bots.py:Moody"))
    assert mood(repeated(run, output).stderr) == mood(output)
    assert not any("normal bot plays on" in line for lines in said.values() for line in lines)
    assert deckhands.load_match("Moody-failure.toml").over
