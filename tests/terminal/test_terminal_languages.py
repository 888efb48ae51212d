"""The terminal game in other languages, and switching between them."""

import asyncio
import re

import pytest
from rich.console import Console
from support.clients import Gathering
from support.languages import PSEUDO, REAL_LANGUAGES, plain_words
from support.random_games import positions, random_match
from support.scenes import Scene
from support.servers import eventually
from support.tables import at
from test_full_screen import drive, my_move, shown, table_for
from test_join import choose, command, sees, terminal
from textual.widgets import OptionList

from deckhands.client.language import shown as in_words
from deckhands.client.language import speaking, usual_language
from deckhands.client.online_player import OnlinePlayer
from deckhands.games import GAMES
from deckhands.packs.loading import house_pack
from deckhands.protocol.messages import MatchBegan
from deckhands.terminal.boards import board_for
from deckhands.terminal.game_menus import current_page, options_page
from deckhands.terminal.menu_panel import MenuPanel
from deckhands.terminal.menus import Page
from deckhands.terminal.plain_menus import COMMANDS, command_in, spellings
from deckhands.terminal.setup_menus import games_page
from deckhands.text.languages import language_folders, language_names
from deckhands.text.message import message

ONES = "1\n" * 3000
NAMES = "Ann", "Bob", "Cy"


def number_of(language):
    return str(list(language_folders()).index(language) + 1)


def untranslated(text):
    """Paths, links, commands and the languages' own names are as they should be."""
    text = re.sub(r"deckhands (play|join)[^\n]*|\S*/(tmp|t/|home/)\S*|\b[A-Z]{5}\b", "", text)
    return plain_words(text, [*language_names().values(), *NAMES])


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_whole_plain_game_has_no_plain_word(run, game):
    typed = "1\n1\n1\nt\nc\nr\nw\nh\n?\n99\n" + "1\n" * 40 + "t\n" + ONES
    result = run("play", game, "--seed", 3, "--language", PSEUDO, typed=typed)
    assert "records" in result.stdout
    assert untranslated(result.output) == []


def test_the_first_menus_and_the_farewell_have_no_plain_word(run, home):
    said = run("play", "sea-of-lies", "--seed", 1, "--language", PSEUDO, typed="").output
    (home / "saves" / "sea-of-lies-1.toml").write_text("moves = [")
    with speaking(PSEUDO):
        said += "\n".join(all_text(games_page(), depth=2))
    said += run("play", "--resume", "--language", PSEUDO, typed="").output
    assert untranslated(said.replace("sea-of-lies-1.toml", "")) == []


def all_text(page, depth):
    yield from map(in_words, (page.question, page.warning))
    for entry in page.entries:
        yield from map(in_words, (entry.label, entry.detail))
        if depth and entry.choose and isinstance(outcome := entry.choose(), Page):
            yield from all_text(outcome, depth - 1)


@pytest.mark.parametrize(
    "line",
    [
        "play --resume",
        "play lies --resume",
        "play lies --players 9",
        "play lies --players 3 --character 7",
        "play lies --players 4 --bots easy,easy",
        "play --load 7",
        "play lies --pack 7",
        "join 7",
        "join 127.0.0.1/t/7",
        "host 127.0.0.1/t/BKTRM",
    ],
)
def test_errors_have_no_plain_word(run, line):
    result = run(*line.split(), "--language", PSEUDO)
    assert result.exit_code == 1
    ids = [role for game in GAMES.values() for role in house_pack(game).roles]
    assert [word for word in untranslated(result.stderr) if word not in ids] == []


def test_a_servers_refusal_and_its_absence_are_told_in_portuguese(run, serve):
    server = serve()
    link = f"{server.url}/t/BBBBB"
    assert untranslated(run("join", link, "--language", PSEUDO).stderr) == []
    server.stop()
    told = run("join", link, "--language", "pt-BR").stderr
    assert told == f"Erro: não deu para conectar a {server.url}: conexão recusada\n"


def test_a_save_that_fails_has_no_plain_word(run, home, tmp_path, monkeypatch):
    home.write_text("a file is in the way")
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    said = run("play", "sea-of-lies", "--seed", 1, "--language", PSEUDO, typed="").stdout
    assert "--load" in said
    assert untranslated(said.replace(str(tmp_path), "/tmp")) == []


def test_the_rules_follow_the_locale(run, monkeypatch):
    monkeypatch.setenv("LANG", "pt_BR.UTF-8")
    assert run("rules", "sunken-crown").stdout.startswith("A Coroa Submersa")
    assert "Gran Hazaña" in run("cards", "sea-of-lies", "--language", "es").stdout


@pytest.mark.parametrize("language", REAL_LANGUAGES)
def test_each_typed_command_means_one_thing(language):
    with speaking(language):
        for one in COMMANDS:
            assert [command_in(typed) for typed in spellings(one, language)] == [one, one]


def test_commands_are_typed_in_portuguese_or_english():
    typed = {"v": "back", "b": "back", "OPCOES": "options", "por que": "why", "x": None, "": None}
    with speaking("pt-BR"):
        assert {word: command_in(word) for word in typed} == typed
    assert (command_in("idioma"), command_in("sair")) == ("language", None)


def test_portuguese_has_you_zero_and_gender():
    you, feat, hogwash = map(message, ("terminal-you", "sea-of-lies-feat", "sea-of-lies-hogwash"))
    said = {
        message("terminal-crown-platoon", who=you, members="X"): "Seu pelotão: X.",
        message("terminal-lies-seat", name="Ana", crew=0): "Ana: 0 tripulantes.",
        message("terminal-lies-seat", name="Ana", crew=1): "Ana: 1 tripulante.",
        message("terminal-lies-known", who="Ana", card=feat): "Ana tem um Grande Feito.",
        message("terminal-lies-known", who=you, card=hogwash): "Você tem uma Balela.",
    }
    assert {one: one.worded("pt-BR") for one in said} == said


def test_a_plain_game_switches_in_mid_match_and_tells_the_story_again(run):
    def played(*options, then):
        return run("play", "sunken-crown", "--seed", 1, *options, typed="1\n" * 4 + then).stdout

    switched = played(then=f"l\n{number_of(PSEUDO)}\nc\n").rpartition("Which language?")[2]
    assert untranslated(switched) == []
    assert usual_language() == PSEUDO
    opening = played(then="").partition("\n  1. ")[0].splitlines()
    assert set(opening[:6]) <= set(switched.splitlines())


def test_the_language_menu_can_be_left_as_it_was(run):
    said = run("play", "sunken-crown", "--seed", 1, typed="l\nb\nl\n1\n").stdout
    assert (said.count("Which language?"), said.count("In play order")) == (2, 1)
    assert said.count("1. Explore") == 3


@pytest.mark.slow
def test_a_plain_host_switches_in_the_lobby_and_in_mid_match(serve):
    typed = f"l\n{number_of('pt-BR')}\n1\ni\n{number_of(PSEUDO)}\nt\nc\n"
    result = command("host", serve().url, "--name", "Ann", "--game", "sunken-crown", typed=typed)
    before, _, after = result.stdout.partition("Qual idioma?")
    assert (result.returncode, result.stderr) == (0, "")
    assert "Começar a partida" in before
    assert "A Coroa Submersa. Ordem de jogo" in before
    assert untranslated(after[after.index(message("sunken-crown-title").worded(PSEUDO)) :]) == []


@pytest.mark.parametrize("language", [*REAL_LANGUAGES, PSEUDO])
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", [0, 9])
def test_the_board_keeps_to_thirteen_rows_in_any_language(game, language, seed):
    match, rng = random_match(game, seed)
    device = at(Scene(match.copy()), " ".join(map(str, range(len(match.seats))))).devices[0]
    board, console = board_for(device.latest(MatchBegan), device.table.players), Console(width=78)
    with speaking(language):
        for now in positions(match, rng, 40):
            assert not now.waiting or len(console.render_lines(board.draw(now.view(0)))) <= 13


def check_screen(pilot):
    """No plain word, and each key, the heading and the highlighted entry are all in sight."""
    screen, text = pilot.app.screen, shown(pilot)
    assert untranslated(text) == [], text
    assert all(in_words(key.use) in text for key in screen.keys_to_show()), text
    assert all(word in text for word in str(screen.query_one(".title").content).split()), text
    for panel in screen.query(MenuPanel):
        if panel.entries:
            entry = panel.entries[panel.query_one(OptionList).highlighted]
            assert in_words(entry.label) in text, text
    assert screen.max_scroll_y == screen.max_scroll_x == 0, text


@pytest.mark.slow
@pytest.mark.parametrize(("game", "players"), [("sea-of-lies", 7), ("sunken-crown", 6)])
def test_the_full_screen_has_no_plain_word_and_fits(monkeypatch, game, players):
    monkeypatch.setattr("deckhands.table.pacing.ROUTINE_MOVE", 10**6)

    async def script(pilot):
        for _ in range(12):
            await my_move(pilot)
            check_screen(pilot)
            board = pilot.app.screen.here.board
            assert all(in_words(board.name(seat))[:13] in shown(pilot) for seat in range(players))
            await pilot.press("enter")
        await my_move(pilot)
        for key in "rctlio":
            await pilot.press(key)
            await pilot.pause()
            check_screen(pilot)
            await pilot.press("escape")

    with speaking(PSEUDO):
        drive(table_for(game, players=players), script)


@pytest.mark.slow
def test_the_first_menu_switches_and_keeps_what_is_half_typed():
    async def script(pilot):
        await pilot.press("i", number_of("pt-BR"))
        await sees(pilot, "Qual jogo?")
        await choose(pilot, "Sea of Lies", "Seed")
        await pilot.press("4", "2", "f2", number_of(PSEUDO), "enter")
        await sees(pilot, in_words(message("terminal-menu-seed", seed="42")))
        check_screen(pilot)

    with speaking("en"):
        drive(games_page(), script)
    assert usual_language() == PSEUDO


@pytest.mark.slow
def test_a_local_match_is_reworded_with_its_log_and_a_half_made_choice():
    async def script(pilot):
        before = await my_move(pilot)
        await pilot.press("1", "l", "i", number_of(PSEUDO))
        await pilot.pause()
        check_screen(pilot)
        await pilot.press("escape")
        await pilot.pause()
        check_screen(pilot)
        assert pilot.app.screen.query_one(MenuPanel).walk.can_go_back
        assert pilot.app.screen.here.latest is before

    with speaking("en"):
        drive(table_for("sunken-crown"), script)


@pytest.mark.slow
async def test_an_online_table_is_reworded_in_the_lobby_and_in_mid_match(serve):
    server = serve()
    with speaking("en"):
        host = await asyncio.to_thread(OnlinePlayer.host, server.url, "Ann", None, clocks="off")
        async with terminal(host) as pilot, Gathering(server.url) as gathering:
            await sees(pilot, "Start the game")
            here = pilot.app.screen.here

            async def join(name):
                path = f"/tables/{here.welcome.code}/join"
                await gathering.enter(await gathering.post(path, {"name": name}))
                await eventually(lambda: here.table.people[-1].name == name)

            async def switch(language):
                await pilot.press("i", number_of(language))
                title = message("sea-of-lies-title").worded(language)
                await eventually(
                    lambda: here.cards.title == title and here.in_play == bool(here.latest)
                )
                await pilot.pause()

            def menus():
                pages = filter(None, [current_page(here), options_page(here)])
                return "\n".join(text for page in pages for text in all_text(page, depth=4))

            await join("Bob")
            await switch(PSEUDO)
            check_screen(pilot)
            assert untranslated(menus()) == []
            await switch("en")
            await choose(pilot, "Start")
            await eventually(lambda: here.latest)
            await join("Cy")
            await pilot.press("c")
            await switch(PSEUDO)
            await eventually(lambda: not untranslated(shown(pilot)))
            await pilot.press("escape")
            await pilot.pause()
            check_screen(pilot)
            assert len(here.lines) > 1
            assert (
                untranslated("\n".join([menus(), *(in_words(one.text) for one in here.lines)]))
                == []
            )
            assert not here.is_offline
        assert untranslated(await host.close()) == []
