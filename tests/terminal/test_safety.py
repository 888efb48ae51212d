"""The terminal asks before it destroys, says what is exposed, and isolates users' text."""

import pytest
from support.clients import Gathering
from support.scenes import CASES, crown, offers_of
from support.servers import eventually
from test_join import choose, sees

import deckhands
from deckhands.client.online_player import OnlinePlayer
from deckhands.protocol.messages import Welcome
from deckhands.terminal import lobby
from deckhands.terminal.app import DeckhandsApp
from deckhands.terminal.menus import Done, Page, confirmed, result
from deckhands.terminal.plain_menus import Dialogue
from deckhands.terminal.text_direction import isolated


@pytest.mark.parametrize("place", range(3))
def test_a_number_typed_twice_never_says_yes(place, capsys):
    entries = [result("Other", None), result("Another", None)]
    entries.insert(place, confirmed("Sink", "Sink it?", "All hands are lost.", "sink it", "sunk"))
    dialogue = Dialogue(Page("What now?", entries), {})
    assert dialogue.answer(str(place + 1)) is None
    assert "Sink it? All hands are lost." in capsys.readouterr().out
    assert dialogue.answer(str(place + 1)) != Done("sunk")
    assert dialogue.answer("1" if place == 1 else "2") == Done("sunk")


@pytest.mark.parametrize(
    ("link", "reach", "is_said"),
    [
        ("http://192.168.1.5:8000/t/BKTRM", "home-network", True),
        ("http://cards.example.org/t/BKTRM", "anywhere", True),
        ("https://cards.example.org/t/BKTRM", "anywhere", False),
        ("http://127.0.0.1:8000/t/BKTRM", "this-computer", False),
    ],
)
def test_the_lobby_says_when_its_link_is_unencrypted(link, reach, is_said):
    fields = dict.fromkeys(Welcome.__struct_fields__) | {"link": link, "reach": reach}
    assert ("unencrypted" in " ".join(map(str, lobby.invitation(Welcome(**fields))))) == is_said


@pytest.mark.parametrize(
    "marked",
    [
        "Wins so far: <דנה> 3, <משה כהן> 2.",
        "Bob robs <דנה>. <سلمى>'s turn.",
        "<דנה>    <משה>",
        '"<שלום, עולם!>"',
        "Nothing to do for Zoë or 美咲.",
    ],
)
def test_right_to_left_text_is_isolated(marked):
    text = marked.replace("<", "").replace(">", "")
    assert isolated(text) == marked.replace("<", "\u2068").replace(">", "\u2069")


def test_a_replay_isolates_each_name_wherever_it_stands(run, tmp_path):
    match = deckhands.load_match(CASES / "sea-of-lies" / "whole-game-4.toml")
    match.notes["names"] = ["דנה", "משה", *"CDEFG"][: len(match.seats)]
    deckhands.save_match(match, tmp_path / "match.toml")
    story = run("replay", tmp_path / "match.toml").stdout
    for name in ("דנה", "משה"):
        assert story.count(name) == story.count(f"\u2068{name}\u2069") > 2


@pytest.mark.parametrize(("card", "is_over"), [("coffee", False), ("sunset", True)])
def test_ending_the_turn_is_the_obvious_move_only_with_nothing_else_to_do(card, is_over):
    match = crown(f"A1 explores island 1; card {card}{'' if is_over else '; A stops'}").match
    assert offers_of(match, 0)[-1].obvious == is_over
    assert (match.state.routine_move(0) is not None) == is_over


@pytest.mark.slow
async def test_the_full_screen_game_isolates_names_and_asks_before_moving_a_player(serve):
    server = serve()
    host = OnlinePlayer.host(server.url, "דנה", None)
    async with DeckhandsApp(host, None).run_test(size=(80, 24)) as pilot:
        await sees(pilot, "\u2068דנה\u2069 (you, host)")
        here = pilot.app.screen.here
        async with Gathering(server.url) as gathering:
            for name in ("Bob", "Cy"):
                ticket = await gathering.post(f"/tables/{here.welcome.code}/join", {"name": name})
                await gathering.enter(ticket)
            await choose(pilot, "People", "Cy", "This is someone's new device", "Bob")
            await sees(pilot, "Bob's old device is still")
            await sees(pilot, "cards.")
            assert len(here.table.people) == 3
            await choose(pilot, "Yes")
            await eventually(lambda: len(here.table.people) == 2)
            await choose(pilot, "People", "Bob", "Make them the host", "Yes")
            await sees(pilot, "Bob starts the game")
    await host.close()


@pytest.mark.slow
async def test_a_player_gets_a_link_to_a_new_device_and_can_cancel_it(serve):
    host = OnlinePlayer.host(serve().url, "Ann", None)
    async with DeckhandsApp(host, None).run_test(size=(80, 24)) as pilot:
        await choose(pilot, "You", "Move to another device")
        await sees(pilot, "Another device")
        await pilot.press("escape")
        here = pilot.app.screen.here
        await eventually(lambda: here.table.movable)
        assert f"{here.welcome.link}#" in here.lines[-1].text
        await choose(pilot, "You", "Cancel the unused link")
        await eventually(lambda: not here.table.movable)
    await host.close()
