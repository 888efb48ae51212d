"""Several processes, logs and expiry, and the files in deploy/ as they are shipped."""

import asyncio
import json
import re
import shlex
import signal
import subprocess
import sys
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, ExitStack
from urllib.parse import urljoin

import pytest
from rigs.nginx import DEPLOY, certificate, nginx
from rigs.programs import program, reserved_port
from support.clients import Gathering, http
from support.databases import on_both, on_postgresql
from support.evenings import assert_kept, finish, three_players
from support.servers import FLAT_OUT, eventually

JSON = "--log-format", "json"


def events(server, name):
    return [line for line in map(json.loads, server.log) if line["event"] == name]


@pytest.mark.parametrize("path", ["", "/cards"])
async def test_the_small_server_works_as_shipped(serve, tmp_path, monkeypatch, path):
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate(tmp_path)))
    monkeypatch.setattr(urllib.request, "_opener", None)  # it may hold the old certificates
    with reserved_port() as port:
        origin = f"https://127.0.0.1:{port}"
        for name, value in re.findall(r"^(\w+)=(.*)", (DEPLOY / "deckhands.env").read_text(), re.M):
            monkeypatch.setenv(name, value.replace("https://cards.example.org", origin + path))
        server = serve("--limit", "new-tables=1")
        with nginx(tmp_path, port, [server.port], path):
            async with Gathering(origin + path) as gathering:
                (ann,) = await gathering.table("Ann")
                page = await gathering.enter(ann.ticket, origin=origin)
                await page.do("start", match=0)
                await eventually(lambda: ann.latest("update"))
            link = f"{origin}{path}/t/{ann.ticket['code']}"
            assert (ann.ticket["link"], page.latest("welcome")["link"]) == (link, link)
            script = re.search(r'src="(.*?)"', http(link)[1].decode())[1]
            assert http(urljoin(link, script))[0] == 200
            # A visitor cannot choose an address, and the proxy can.
            for url, status in ((origin + path, 429), (server.url, 201)):
                reply = http(f"{url}/api/v1/tables", {"name": "B"}, x_forwarded_for="127.0.0.9")
                assert reply[0] == status


def test_systemd_accepts_the_units_and_their_commands_are_ours(tmp_path, run):
    units = [*DEPLOY.glob("*.service"), *DEPLOY.glob("*.timer")]
    for unit in units:
        text = unit.read_text().replace("/opt/deckhands/bin/deckhands", sys.executable)
        (tmp_path / unit.name).write_text(text)
        for command in re.findall(r"^ExecStart=\S+ (.*)", text, re.M):
            assert run(*shlex.split(command.replace("%i", "1")), "--help").exit_code == 0
    command = [program("systemd-analyze"), "verify", *(tmp_path / unit.name for unit in units)]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (len(units), result.returncode, "deckhands" in result.stderr) == (3, 0, False)


@pytest.mark.slow
@on_both
async def test_behind_nginx_a_killed_process_leaves_its_table_to_another_and_gets_it_back(
    serve, database, tmp_path
):
    with ExitStack() as rigs:
        front, *ports = (rigs.enter_context(reserved_port()) for _ in range(3))
        with ThreadPoolExecutor() as pool:  # at once, on a database that has no schema yet
            servers = list(
                pool.map(lambda port: serve(*FLAT_OUT, *JSON, "--port", str(port)), ports)
            )
        rigs.enter_context(nginx(tmp_path, front, ports))
        async with AsyncExitStack() as stack:
            ticket, players = await three_players(stack, f"http://127.0.0.1:{front}")
            await eventually(lambda: all(player.acknowledged for player in players))
            other, own = sorted(servers, key=lambda server: len(events(server, "table_loaded")))
            assert (len(events(own, "table_loaded")), events(other, "table_loaded")) == (1, [])

            own.stop(9)
            for player in players:
                player.is_playing = False
                assert_kept(player, database.moves(ticket.code))
            await eventually(lambda: all("online" in player.notices for player in players))
            assert len(events(other, "table_loaded")) == 1

            # One more request is enough to bring everyone back together.
            await asyncio.to_thread(own.start)
            assert http(ticket.link.replace("/t/", "/api/v1/tables/"))[0] == 200
            await eventually(lambda: all(one.notices.count("online") == 2 for one in players))
            await finish(players, ticket, tmp_path)
            await eventually(lambda: events(own, "match_ended"))
        assert ticket.code not in (tmp_path / "error.log").read_text()


@pytest.mark.slow
@on_both
async def test_with_no_routing_at_all_a_table_keeps_one_history(serve, database):
    first, second = serve(), serve()
    async with Gathering(first.url) as here, Gathering(second.url) as there:
        mover, *_ = await here.match("Ann", "Bob", "Cy")
        await asyncio.to_thread(first.process.send_signal, signal.SIGSTOP)
        try:
            await mover.say(type="play", id="late", **mover.move())
            twin = await there.enter(mover.ticket)
            await eventually(lambda: twin.must_answer)
            await twin.do("play", **twin.move())
            stored = database.moves(mover.ticket["code"])
        finally:
            first.process.send_signal(signal.SIGCONT)
        await eventually(lambda: mover.closed)
        assert mover.latest("goodbye")["reason"] == "unavailable"
        assert {"type": "ack", "id": "late"} not in mover.frames
        assert database.moves(mover.ticket["code"]) == stored


async def test_a_token_from_another_process_is_good_at_once(serve):
    first, second = serve(), serve()
    async with Gathering(first.url) as here, Gathering(second.url) as there:
        (ann,) = await here.table("Ann")
        ticket = await there.post(f"/tables/{ann.ticket['code']}/join", {"name": "Bob"})
        assert len((await here.enter(ticket)).latest("table")["people"]) == 2


@on_postgresql
async def test_the_log_tells_the_story_in_json_and_holds_no_secret(serve, database):
    server = serve(*JSON)
    async with Gathering(server.url) as gathering:
        ann, bob = await gathering.table("Annabel", "Roberto")
        await ann.do("start", match=0)
        with database.locked():
            assert (await ann.ask("abandon", match=1))["reason"] == "not_saved"
        await ann.do("abandon", match=1)
        assert await asyncio.to_thread(server.stop, signal.SIGTERM) == 0
    lines = [json.loads(line) for line in [server.greeting, *server.log]]
    assert [line["event"] for line in lines] == [
        *("started", "table_opened", "table_loaded", "match_began"),
        *("database_failing", "database_working", "match_ended", "table_unloaded", "stopped"),
    ]
    assert len({line["table"] for line in lines if "table" in line}) == 1
    hosting = (DEPLOY.parent / "docs" / "hosting.md").read_text("utf-8")
    assert all(f"`{word}`" in hosting for line in lines for word in [line["event"], *line])
    secrets = [*ann.ticket.values(), bob.ticket["token"], "Annabel", database.cluster.password]
    assert not [secret for secret in secrets if secret in json.dumps(lines)]


@pytest.mark.slow
async def test_tables_are_kept_for_ever_unless_the_host_says(serve, database):
    server = serve()
    async with Gathering(server.url) as gathering:
        codes = [(await gathering.post("/tables", {"name": "A"}))["code"] for _ in range(2)]
    server.stop()
    for code, age in zip(codes, ("-29 days", "-31 days"), strict=True):
        database.sql("UPDATE tables SET changed_at = datetime('now', ?) WHERE code = ?", age, code)
    assert http(f"{serve().url}/healthz")[0] == 200
    assert len(database.rows()["tables"]) == 2
    server = serve("--keep-days", "30", *JSON)
    assert (await eventually(lambda: events(server, "tables_expired")))[0]["count"] == 1
    assert [http(f"{server.url}/api/v1/tables/{code}")[0] for code in codes] == [200, 404]
