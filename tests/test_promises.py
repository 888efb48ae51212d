"""Programs written for a release keep working, and all that it stored still opens."""

import json
import shutil
import tomllib

import pytest
from public_surface import LIST, surface
from support.clients import Gathering, http
from support.databases import on_both
from support.releases import NO_EXPIRY, expected_of, holds, releases_with
from support.servers import eventually

import deckhands
from deckhands.adapters import Policy, new_encoding
from deckhands.client import tickets
from deckhands.client.links import link_in
from deckhands.games import GAMES


@pytest.fixture(params=releases_with("expected.json"))
def release(request, home):
    shutil.copytree(request.param / "home", home)
    return request.param


@pytest.fixture
def expected(release):
    return expected_of(release)


def test_nothing_public_has_gone_and_nothing_has_become_public_by_accident():
    promised, found = set(LIST.read_text("utf-8").splitlines()), surface()
    assert sorted(promised - found) == [], "programs rely on these"
    assert sorted(found - promised) == [], "to promise these, run scripts/public_surface.py"


@pytest.mark.parametrize("kind", ["toml", "csv", "tsv", "xlsx"])
@pytest.mark.parametrize("game", GAMES)
def test_its_packs_open_whole(release, expected, game, kind):
    pack = deckhands.load_pack(release / f"{game}.{kind}")
    assert holds(json.loads(json.dumps(pack.data)), expected["packs"][game])


@pytest.mark.parametrize("release", releases_with("sea-of-lies.npz"), indirect=True)
@pytest.mark.parametrize("game", GAMES)
def test_its_policies_open_whole_and_all_their_names_are_still_known(release, expected, game, run):
    policy, names = Policy.load(file := release / f"{game}.npz"), new_encoding(game)
    assert [[one.sum() for one in layer] for layer in policy.layers] == expected["policies"][game]
    assert set(policy.features) <= set(names.features)
    assert set(policy.actions) <= set(names.actions)
    assert run("simulate", game, "--bots", f"{file},easy,easy", "--games", 1).exit_code == 0


def test_its_records_replay_to_the_same_positions(expected, home, run):
    assert len(expected["replays"]) == 4
    for name, position in expected["replays"].items():
        assert holds(json.loads(run("replay", home / name, "--json").stdout), position)


@pytest.mark.parametrize("game", GAMES)
def test_its_saved_games_go_on(release, run, game):
    result = run("play", game, "--resume", "--seed", 1, typed="1\n" * 2000)
    assert "The record of this game is" in result.stdout


def test_its_tickets_are_found(expected, monkeypatch):
    monkeypatch.setattr(tickets, "check_ticket", lambda _, language: None)
    for table in expected["tables"].values():
        assert (
            tickets.recall(link_in(table["ticket"]["link"]), "Zoë").token
            == table["ticket"]["token"]
        )


@on_both
async def test_its_tables_go_on_where_they_were(release, expected, database, home, serve, run):
    """SQLite opens the server's own file, and PostgreSQL is restored from the backup."""
    if database.where.startswith("postgresql"):
        assert (
            run("restore", release / "backup.sqlite3", "--database", database.where).exit_code == 0
        )
    else:
        shutil.copy(home / "tables.sqlite3", database.path)
    url = serve(*NO_EXPIRY).url
    for then in expected.get("drafts", {}).values():
        for link, is_owner in (("private", True), ("shared", False)):
            found = http(f"{url}/api/v1/draft", token=then[link])[1]
            assert holds(found, {"draft": then["draft"], "owner": is_owner})
    async with Gathering(url) as gathering:
        for game, then in expected["tables"].items():
            host = await gathering.enter(ticket := then["ticket"])
            await host.do("pause", on=False)
            await eventually(lambda: host.must_answer)  # noqa: B023
            assert holds(host.latest("update")["view"], then["view"])
            assert holds(host.latest("table")["people"], then["people"])
            assert host.latest("match")["cards"]["pack"] == "Zoë's 船"
            await host.do("play", **host.move())
            await host.ask("abandon", match=host.latest("table")["match"])  # unless that ended it
            await eventually(lambda: host.latest("cards"))  # noqa: B023
            assert host.latest("cards")["pack"] == "Zoë's 船"

            address = f"{url}/api/v1/tables/{ticket['code']}/matches/1/record"
            record = tomllib.loads(http(address, token=ticket["token"])[1].decode())
            assert holds(
                record, tomllib.loads((release / f"{game}-online.toml").read_text("utf-8"))
            )


@pytest.mark.parametrize("key", ["format", "rules_version"])
def test_a_later_versions_saved_game_is_refused_and_left_as_it_is(release, home, run, key):
    path = next((home / "saves").iterdir())
    path.write_bytes(
        later := path.read_bytes().replace(f"{key} = 1".encode(), f"{key} = 99".encode(), 1)
    )
    for command in (["replay", path], ["play", "--load", path]):
        result = run(*command, typed="1\n" * 10)
        assert (result.exit_code, "newer" in result.stderr) == (1, True)
    assert path.read_bytes() == later


@pytest.mark.parametrize(("kind", "joint"), [("toml", " = "), ("csv", ",")])
def test_a_later_versions_pack_is_refused(release, run, tmp_path, kind, joint):
    text = (release / f"sea-of-lies.{kind}").read_text("utf-8")
    (path := tmp_path / f"later.{kind}").write_text(
        text.replace(f"format{joint}1", f"format{joint}99"), "utf-8"
    )
    result = run("packs", "check", path)
    assert (result.exit_code, "newer" in result.output) == (1, True)


@on_both
def test_a_later_versions_database_is_refused_and_left_as_it_is(release, database, run, tmp_path):
    run("restore", release / "backup.sqlite3", "--database", database.where)
    database.sql("UPDATE alembic_version SET version_num = '999'")
    before = database.rows()
    for command in (["serve", "--port", 0], ["backup", tmp_path / "copy"]):
        assert "later version" in run(*command, "--database", database.where).stderr
    daily_tables = len(expected_of(release).get("logbook", {}).get("tries", []))
    assert (database.rows(), len(before["tables"])) == (before, 2 + daily_tables)
