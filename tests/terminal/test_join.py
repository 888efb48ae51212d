"""`deckhands host` and `deckhands join`: the terminal game at an online table."""

import asyncio
import os
import re
import stat
import subprocess
import sys

import pytest
from support.clients import Autoplayer, Gathering
from support.marks import mostly_slow
from support.scenes import CASES, crown
from support.servers import FLAT_OUT, PATIENCE, Relay, eventually
from support.tables import at

from deckhands.client.http_requests import join_table, open_table
from deckhands.client.links import link_in
from deckhands.client.online_player import OnlinePlayer
from deckhands.protocol import commands
from deckhands.protocol.messages import TableState
from deckhands.terminal.app import DeckhandsApp
from deckhands.terminal.game_menus import offers_page
from deckhands.terminal.menu_panel import MenuPanel
from deckhands.terminal.menus import Walk


def shown(pilot):
    return "\n".join(strip.text for strip in pilot.app.screen._compositor.render_strips())


async def sees(pilot, text):
    await eventually(lambda: text in shown(pilot))


async def choose(pilot, *labels):
    for label in labels:
        panel = pilot.app.screen.query_one(MenuPanel)
        numbers = await eventually(
            lambda panel=panel, label=label: [
                number
                for number, entry in enumerate(panel.entries, 1)
                if str(entry.label).startswith(label)
            ]
        )
        await pilot.press(str(numbers[0]))


def terminal(visit):
    return DeckhandsApp(visit, None).run_test(size=(80, 24))


@pytest.mark.parametrize("game", mostly_slow(["Sea of Lies", "The Sunken Crown"]))
async def test_a_host_sets_up_a_table_and_plays_it_to_the_end_through_a_lost_connection(
    serve, home, run, game
):
    async with Relay(serve(*FLAT_OUT)) as relay:
        visit = await asyncio.to_thread(OnlinePlayer.host, relay.url, "Ann", None, clocks="off")
        async with terminal(visit) as pilot:
            await sees(pilot, "Friends join with")
            here, panel = pilot.app.screen.here, pilot.app.screen.query_one(MenuPanel)
            ticket = await asyncio.to_thread(join_table, here.welcome.link, "[b]Bob")
            async with Autoplayer(ticket):
                await choose(pilot, "Game", game, "More settings", "Bots' speed", "Instant")
                await sees(pilot, f"Next: {game}")
                await choose(pilot, "Start")
                await sees(pilot, "[b]Bob")
                await eventually(lambda: here.latest)  # the lobby shows that name too
                relay.cut()
                # Not on the screen, where quick moves can push it out of sight.
                await eventually(
                    lambda: any("Connected again" in str(one.text) for one in here.lines)
                )
                async with asyncio.timeout(5 * PATIENCE):
                    while here.in_play:
                        await pilot.press(
                            "enter"
                        ) if here.latest.must_answer and panel.walk else await pilot.pause()
                await sees(pilot, "Wins so far")
                await choose(pilot, "Play again")
                await eventually(lambda: here.table.match == 2)
        farewell = await visit.close()
    (record,) = (home / "records").iterdir()
    assert (str(record) in farewell, run("replay", record).exit_code) == (True, 0)


async def test_the_hosts_menus_reach_the_table_and_a_removed_guest_is_told(serve):
    server = serve()
    host = OnlinePlayer.host(server.url, "Ann", None, clocks="off")
    async with terminal(host) as pilot, Gathering(server.url) as gathering:
        await sees(pilot, "Start the game")
        here = pilot.app.screen.here
        await choose(pilot, "More settings", "Pack")
        guest = OnlinePlayer.join(here.welcome.link, "Bob", watch=False)
        await pilot.press(*"nowhere")
        await guest.receive()
        await sees(pilot, "Bob has joined")
        await pilot.press("enter")
        await sees(pilot, "nowhere cannot be read")
        await choose(
            pilot, "More settings", "Characters", "Chosen", "Your character", "The Pillager"
        )
        await choose(pilot, "Start")
        await sees(pilot, "You are The Pillager")
        cy = await gathering.enter(
            await gathering.post(f"/tables/{here.welcome.code}/join", {"name": "Cy"})
        )
        await pilot.press("p")
        await sees(pilot, "The game is paused")
        await pilot.press("o")
        await choose(pilot, "People", "Cy", "Hand them a seat", "Bob")
        await sees(pilot, "Bob's device is shut out")
        await pilot.press("2")  # the same key once more is the "No"
        await pilot.press("o")
        assert cy.latest("update")["seat"] is None
        await choose(pilot, "People", "Cy", "Hand them a seat", "Bob", "Yes")
        await eventually(lambda: cy.latest("update")["seat"] is not None)
        async with terminal(guest) as removed:
            await eventually(lambda: removed.app._exit)
        assert "no longer at this table" in await guest.close()
        await pilot.press("o")
        await choose(pilot, "Abandon", "Yes")
        await sees(pilot, "Start the game")
    await host.close()


@pytest.mark.parametrize("game", ["sea-of-lies", "sunken-crown"])
async def test_an_onlooker_sees_the_table_and_no_hand(serve, game):
    server = serve()
    async with Gathering(server.url) as gathering:
        mover, *_ = await gathering.match("Ann", "Bob", "Cy", game=game)
        visit = OnlinePlayer.join(mover.ticket["link"], None, watch=True)
        async with terminal(visit) as pilot:
            await sees(pilot, "Waiting for")
            for key in "tc":
                await pilot.press(key)
                assert "your hand" not in shown(pilot).lower()
                await pilot.press("escape")
        await visit.close()


async def test_joining_again_finds_the_same_seat_unless_the_name_is_another(serve, home):
    link = open_table(serve().url, "Ann").link

    async def person(name):
        visit = OnlinePlayer.join(link, name, watch=False)
        while not isinstance(message := await visit.receive(), TableState):
            pass
        await visit.close()
        return message.you

    bob, cy = await person("Bob"), await person("Cy")
    assert (await person("bob"), await person(None), bob != cy) == (bob, cy, True)
    tickets = list((home / "tickets").iterdir())
    assert [stat.S_IMODE(path.stat().st_mode) for path in tickets] == [0o600] * 2
    for path in tickets:
        path.write_text("{")
    assert await person("Bob") not in (bob, cy)


def command(*arguments, typed):
    line = [sys.executable, "-m", "deckhands", *map(str, arguments)]
    return subprocess.run(
        line, input=typed, capture_output=True, text=True, timeout=300, env=os.environ, check=False
    )


@pytest.mark.slow
def test_a_plain_host_plays_their_own_pack_from_a_pipe(serve, home):
    pack = CASES / "sunken-crown" / "pack.toml"
    instant = "5\n4\n4\n"
    result = command("host", serve(*FLAT_OUT).url, "--pack", pack, typed=instant + "1\n" * 2000)
    assert (result.returncode, result.stderr) == (0, "")
    assert "The Sunken Crown (Cases)" in result.stdout
    before, speed, _ = result.stdout.partition("Instant")
    assert (speed, "is not one of the choices" in before) == ("Instant", False)
    assert "Another game?" in result.stdout
    assert len(list((home / "records").iterdir())) == 1
    link = re.search(r"deckhands join (\S+)\n$", result.stdout)[1]
    assert "Another game?" in command("join", link, typed="").stdout


@pytest.mark.parametrize(
    "typed",
    [
        "127.0.0.1:81/t/bktrm",
        " <http://127.0.0.1:81/t/BK TRM/> ",
        "http://127.0.0.1:81/t/BK%20TRM?x=1#y",
    ],
)
def test_a_link_is_taken_as_people_paste_it(typed):
    assert str(link_in(typed)) == "http://127.0.0.1:81/t/BKTRM"


def test_a_wrong_link_gets_a_plain_message(serve, run):
    server = serve()
    locked = open_table(server.url, "Ann", locked=True).link
    for link, complaint in [
        ("BKTRM", "has a server and a code"),
        (server.url, "use deckhands host"),
        ("ftp://127.0.0.1/t/BKTRM", "not the address of a server"),
        (f"{server.url}/t/OOPS", "five consonants"),
        (f"{server.url}/t/BBBBB", "No table has that code"),
        (locked, "locked"),
    ]:
        result = run("join", link)
        assert (result.exit_code, complaint in result.stderr) == (1, True), result.stderr
    assert "use deckhands join" in run("host", locked).stderr
    assert "--game sea-of-lies" in run("host", "sea-of-lies").stderr
    server.stop()
    assert "cannot be reached" in run("join", locked).stderr


def test_a_boon_that_lands_first_leaves_what_is_left_of_a_payment():
    scene = crown(
        "A1 explores island 1; card grog; A flips; card rope; A flips; card crown;"
        "A flips; card chest; A ends the turn; B1 explores island 1; card net; B stops;"
        "B ends the turn; A1 explores island 1; card bosun",
        "rover bruiser",
    )
    ann, bob = at(scene, "0 1", seed=3)
    walk = Walk(offers_page(ann.update))
    walk.retrace(["choice hire", "A pays grog", "A pays rope"])
    assert "So far 1 + 2" in str(walk.page.question)
    bob.play("B plays net on A")
    (taken,) = bob.update.view.platoons[1].hand
    again = Walk(offers_page(ann.update))
    again.retrace(walk.keys)
    assert again.keys == [key for key in walk.keys if key != f"A pays {taken}"]
    play = again.page.entries[-1].choose().result
    assert isinstance(play, commands.Play)
    assert ann.resend(play) is None
