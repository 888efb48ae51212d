"""Which language the terminal speaks, and asking a server for one."""

import subprocess
import sys

import pytest

from deckhands.client import language
from deckhands.client.language import choose_language, speaking, usual_language
from deckhands.client.plan import find_role, usual_plan
from deckhands.games import GAMES
from deckhands.online import RefusedError, RemoteConnection, join_table, messages, open_table


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ("", "en"),
        ("LANG=pt_BR.UTF-8", "pt-BR"),
        ("LANG=pt_PT@euro", "pt-BR"),
        ("LANG=ja_JP.UTF-8", "en"),
        ("LANG=en_US LC_MESSAGES=pt_BR", "pt-BR"),
        ("LC_MESSAGES=pt_BR LC_ALL=C", "en"),
        ("LC_ALL=en_GB LANGUAGE=ja:pt:en", "pt-BR"),
        ("LANGUAGE= LANG=pt_BR", "pt-BR"),
    ],
)
def test_the_locale_is_read_in_gettexts_order(monkeypatch, variables, expected):
    for variable in variables.split():
        monkeypatch.setenv(*variable.split("="))
    assert usual_language() == expected


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Portuguese_Brazil", "pt-BR"),
        ("Portuguese_Angola", "pt-BR"),
        ("pt_BR", "pt-BR"),
        (None, "en"),
    ],
)
def test_windows_has_its_own_names_for_locales(monkeypatch, name, expected):
    monkeypatch.delenv("LANG")
    monkeypatch.setattr(language.locale, "getlocale", lambda: (name, "1252"))
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        assert usual_language() == expected


def test_the_option_beats_the_last_choice_which_beats_the_locale(run, monkeypatch):
    monkeypatch.setenv("LANG", "pt_BR.UTF-8")
    assert "Qual jogo?" in run("play", typed="i\n1\n").stdout
    assert "Which game?" in run("play", typed="").stdout
    assert "Qual jogo?" in run("play", "--language", "pt", typed="").stdout
    assert "Which game?" in run("play", typed="").stdout


@pytest.mark.parametrize("content", [b"", b"\xff\xfe", b"../en", b"ja", b"en" * 60, None])
def test_a_damaged_choice_gives_way_to_the_locale(home, monkeypatch, content):
    monkeypatch.setenv("LANG", "pt_BR")
    home.mkdir()
    (home / "language").mkdir() if content is None else (home / "language").write_bytes(content)
    assert usual_language() == "pt-BR"


def test_a_choice_that_cannot_be_kept_still_counts(home):
    home.write_text("a file is in the way")
    with speaking("en"):
        choose_language("pt-BR")
        assert language.current_language() == "pt-BR"
    assert usual_language() == "en"


@pytest.mark.parametrize("command", ["play", "host", "join link", "rules lies"])
def test_an_unknown_language_is_an_error_that_lists_those_there_are(run, command):
    result = run(*command.split(), "--language", "klingon")
    assert result.exit_code == 2
    assert 'no language "klingon" (the languages are en, ' in result.stderr
    assert "pt-BR" in result.stderr


def test_help_and_the_library_load_no_catalogue():
    code = (
        "import sys, deckhands; from deckhands.cli import main\n"
        "for arguments in ([], *([name] for name in main.commands)):\n"
        "    main([*arguments, '--help'], standalone_mode=False)\n"
        "print([one for one in sys.modules if 'fluent' in one or 'catalogues' in one])"
    )
    printed = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout
    assert printed.splitlines()[-1] == b"[]"


@pytest.mark.parametrize("typed", ["O Papagaio", "papagaio", "The Parrot", "parrot"])
def test_a_character_can_be_named_in_the_players_language(typed):
    with speaking("pt-BR"):
        assert find_role(usual_plan(GAMES["sea-of-lies"]).pack, typed) == "parrot"


async def test_the_library_is_answered_in_english_unless_it_asks(serve):
    server = serve()
    ticket = open_table(server.url, "Ann", locked=True, language="pt-BR")
    for asked, title in [({}, "Sea of Lies"), ({"language": "pt-BR"}, "Mar de Mentiras")]:
        async with RemoteConnection(ticket, **asked) as table:
            while not isinstance(cards := await table.receive(), messages.Cards):
                pass
        assert cards.title == title
        with pytest.raises(RefusedError, match="trancada" if asked else "locked"):
            join_table(ticket.link, "Bob", **asked)
