"""The full-screen game, driven through Textual's pilot at 80 x 24."""

import asyncio
import random
import tomllib
from dataclasses import replace

import pytest
from rich.console import Console
from support.random_games import positions, random_match
from support.scenes import Scene, crown, pack_data
from support.tables import at
from textual.widgets import OptionList

from deckhands.client.local import LocalConnection
from deckhands.client.plan import usual_plan
from deckhands.games import GAMES
from deckhands.packs.loading import pack_from
from deckhands.protocol.messages import MatchBegan
from deckhands.terminal.app import DeckhandsApp
from deckhands.terminal.boards import board_for
from deckhands.terminal.game_screen import GameScreen
from deckhands.terminal.menu_panel import MenuPanel
from deckhands.terminal.setup_menus import games_page


@pytest.fixture(autouse=True)
def nothing_is_automatic(monkeypatch):
    """Or a slow machine would find its turn ended for it."""
    monkeypatch.setattr("deckhands.table.pacing.ROUTINE_MOVE", 10**6)


def drive(start, script, speed="instant"):
    async def main():
        async with DeckhandsApp(start, speed).run_test(size=(80, 24)) as pilot:
            await script(pilot)

    asyncio.run(main())


def table_for(game, **changes):
    return LocalConnection.start(replace(usual_plan(GAMES[game]), **{"seed": 4, **changes}))


def strips(pilot):
    return pilot.app.screen._compositor.render_strips()


def shown(pilot):
    return "\n".join(strip.text for strip in strips(pilot))


async def my_move(pilot):
    """Waits for a decision or the end, however slow the machine."""
    for _ in range(5000):
        await pilot.pause()
        screen = pilot.app.screen
        update = screen.here.latest if isinstance(screen, GameScreen) else None
        if update and (update.must_answer or update.view.over) and screen.query_one(MenuPanel).walk:
            await pilot.pause()
            return update
    pytest.fail("the game never came back to the player")


@pytest.mark.slow
@pytest.mark.parametrize(("game", "players"), [("sea-of-lies", 7), ("sunken-crown", 6)])
def test_a_full_table_fits_and_is_played_to_the_end_by_keys(home, game, players):
    picker = random.Random(1)

    async def script(pilot):
        for _ in range(500):
            if (update := await my_move(pilot)).view.over:
                break
            entries, screen = pilot.app.screen.query_one(MenuPanel).entries, shown(pilot)
            names = [str(player.name) for player in pilot.app.screen.here.table.players]
            del names[update.view.seat]
            chosen = entries[pilot.app.screen.query_one(OptionList).highlighted]
            wanted = *names, "You", str(chosen.label)[:20], "Rules"
            assert all(text in screen for text in wanted), screen
            await pilot.press(picker.choice(["enter", "enter", "1", "2", "3"]))
        assert str(update.status) in shown(pilot)
        await pilot.press("2")
        assert not (await my_move(pilot)).view.over

    drive(table_for(game, players=players), script)
    (record,) = (home / "records").iterdir()
    assert tomllib.loads(record.read_text("utf-8"))["result"]["over"]


def test_a_game_is_chosen_and_played_to_the_end_by_mouse(home):
    async def click(pilot, row):
        await pilot.pause()
        await pilot.click("OptionList", offset=(3, row))

    async def script(pilot):
        for row in (0, 1, 0, 6):  # Sea of Lies, players, three, seed
            await click(pilot, row)
        await pilot.press("5", "enter")
        await click(pilot, 0)
        for _ in range(500):
            if (await my_move(pilot)).view.over:
                break
            entries = pilot.app.screen.query_one(MenuPanel).entries
            await click(pilot, next(row for row, entry in enumerate(entries) if entry.choose))

    drive(games_page(), script)
    (record,) = (home / "records").iterdir()
    assert len(tomllib.loads(record.read_text("utf-8"))["seats"]) == 3


def test_rules_cards_table_and_log_are_one_key_away():
    async def script(pilot):
        await my_move(pilot)
        for key, text in zip(
            "rctl", ["A bluffing game", "[printed]", "draw pile", "You get"], strict=True
        ):
            await pilot.press(key)
            await pilot.pause()
            assert text in shown(pilot)
            await pilot.press("escape")
        await pilot.press("s")
        assert "speed: slow" in shown(pilot)

    drive(table_for("sea-of-lies"), script)


def test_a_hint_is_one_key_away():
    async def script(pilot):
        await my_move(pilot)
        await pilot.press("h")
        for _ in range(5000):
            await pilot.pause()
            if "Hint: " in shown(pilot):
                break
        assert "Explore" in shown(pilot).partition("Hint: ")[2]

    drive(table_for("sunken-crown"), script)


def test_a_choice_can_be_taken_back_and_a_barred_one_says_why():
    async def script(pilot):
        before = await my_move(pilot)
        await pilot.press("1")
        assert "Which island?" in shown(pilot)
        await pilot.press("escape", "2")
        assert "Your hand is empty." in shown(pilot)
        assert pilot.app.screen.here.latest is before

    drive(table_for("sunken-crown"), script)


def test_a_double_click_makes_one_choice():
    async def script(pilot):
        before = await my_move(pilot)
        await pilot.double_click("OptionList", offset=(3, 0))
        await pilot.pause()
        assert "Which island?" in shown(pilot)
        assert pilot.app.screen.here.latest is before

    drive(table_for("sunken-crown"), script)


def test_a_small_window_is_asked_to_grow():
    async def script(pilot):
        await my_move(pilot)
        await pilot.resize_terminal(50, 14)
        await pilot.pause()
        assert "enlarge the window" in shown(pilot)

    drive(table_for("sea-of-lies"), script)


def test_quitting_saves_and_the_menu_resumes(home):
    views = []

    async def play_and_quit(pilot):
        views.append((await my_move(pilot)).view)
        await pilot.press("q")

    async def resume(pilot):
        await pilot.press("3", "1")
        await play_and_quit(pilot)

    drive(table_for("sunken-crown"), play_and_quit)
    drive(games_page(), resume)
    assert views[0] == views[1]
    assert len(list((home / "saves").iterdir())) == 1


@pytest.mark.parametrize("no_color", [False, True])
def test_no_color_is_honoured(monkeypatch, no_color):
    if no_color:
        monkeypatch.setenv("NO_COLOR", "1")

    async def script(pilot):
        await my_move(pilot)
        styles = [part.style for strip in strips(pilot) for part in strip if part.style]
        colours = [colour for style in styles for colour in (style.color, style.bgcolor) if colour]
        assert all(colour.is_default for colour in colours) == no_color
        menu_row = next(strip for strip in strips(pilot) if strip.text.startswith(" 1 "))
        assert any(part.style.reverse for part in menu_row)

    drive(table_for("sea-of-lies"), script)


@pytest.mark.parametrize("game", GAMES)
def test_names_with_markup_and_control_codes_stay_text(game):
    data = pack_data(game)
    for card in data["cards"]:
        card["name"] = "[/][@click=app.quit]\x1b[2J"

    async def script(pilot):
        for key in ("1", "1", "1", "c", "escape", "t", "escape", "l"):
            if isinstance(pilot.app.screen, GameScreen):
                await my_move(pilot)
            await pilot.press(key)
            await pilot.pause()
            assert "[/][@" in shown(pilot)
            assert "\x1b" not in shown(pilot)

    drive(table_for(game, pack=pack_from(data)), script)


def rows(match, seat):
    devices = at(Scene(match.copy()), " ".join(map(str, range(len(match.seats))))).devices
    board = board_for(devices[seat].latest(MatchBegan), devices[seat].table.players)
    console = Console(width=78)
    return lambda view: console.render_lines(board.draw(view))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(0, 15, 3))
def test_the_board_keeps_to_thirteen_rows_at_every_player_count(game, seed):
    match, rng = random_match(game, seed)
    draw = rows(match, 0)
    assert max(len(draw(now.view(0))) for now in positions(match, rng, 150) if now.waiting) <= 13


def test_a_hand_of_fifty_cards_leaves_the_table_in_place():
    match = crown().match
    match.state.hands[0] = sorted(list(range(13, 32)) * 3)
    lines = ["".join(part.text for part in line) for line in rows(match, 0)(match.view(0))]
    assert len(lines) == 7
    assert lines[-1].rstrip().endswith("t shows all")
