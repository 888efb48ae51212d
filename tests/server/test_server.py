"""`deckhands serve`: its options and its limits."""

import asyncio
import queue
import re
import signal
import socket
from contextlib import contextmanager
from dataclasses import asdict
from ipaddress import IPv4Address
from types import SimpleNamespace

import pytest
from support.clients import Gathering, http, socket_url
from support.paths import ROOT
from support.scenes import CASES
from support.servers import PATIENCE, Clock, eventually, server_here
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from deckhands.protocol.refusals import RefusedError
from deckhands.server import addresses, ports, startup
from deckhands.server.addresses import Site
from deckhands.server.rate_limits import BucketsByAddress
from deckhands.service.limits import Limits
from deckhands.terminal.formatting import qr_text

HOSTING = (ROOT / "docs" / "hosting.md").read_text("utf-8")


@pytest.fixture
def announced(run, monkeypatch):
    """What `serve` prints and the address that it asks for, with the socket kept on loopback."""
    asked, listen = [], ports.listen

    @contextmanager
    def on_loopback(host, port):
        asked.append(host)
        with listen("127.0.0.1", 0):
            yield SimpleNamespace(getsockname=lambda: (host, port))

    monkeypatch.setattr(ports, "listen", on_loopback)
    monkeypatch.setattr(
        startup.Server,
        "serve_until_stopped",
        lambda server, _, announce: (announce(), asyncio.run(server.close())),
    )
    return lambda *options, command=("serve",): (run(*command, *options).output, asked)


def test_it_listens_on_loopback_and_saves_in_the_data_folder(announced, home):
    text, asked = announced()
    assert (asked, "http://127.0.0.1:8000" in text, "--lan" in text) == (["127.0.0.1"], True, True)
    assert (home / "tables.sqlite3").is_file()


def test_lan_prints_the_home_address_and_its_qr_code(announced, monkeypatch):
    def adapter(name, address):
        return SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=address, is_IPv4=True)])

    adapters = [
        adapter("lo", "127.0.0.1"),
        adapter("docker0", "172.17.0.1"),
        adapter("wlan0", "192.168.1.20"),
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    text, asked = announced("--lan")
    assert asked == ["0.0.0.0"]
    assert text.startswith("Deckhands is serving at http://192.168.1.20:8000\n")
    assert qr_text("http://192.168.1.20:8000") in text
    assert addresses.home_addresses()[1] == IPv4Address("172.17.0.1")
    del adapters[1:]
    assert "on no network" in announced("--lan")[0]


@pytest.mark.parametrize("has_screen", [True, False])
def test_with_no_command_it_serves_and_opens_a_browser_if_it_can(
    announced, monkeypatch, has_screen
):
    opened = queue.Queue()
    monkeypatch.setattr("webbrowser.open", opened.put)
    monkeypatch.setattr("sys.platform", "linux")
    for name in ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.setenv(name, ":0" if has_screen and name == "DISPLAY" else "")
    text, asked = announced(command=())
    assert asked == ["127.0.0.1"]
    if has_screen:
        assert opened.get(timeout=PATIENCE).startswith("http://127.0.0.1:8000/#launch=")
    else:
        assert ("open http://127.0.0.1:8000/#launch=" in text, opened.empty()) == (True, True)


def test_with_no_command_a_server_that_is_running_is_used(serve, run, monkeypatch):
    server = serve()
    monkeypatch.setattr("webbrowser.open", print)
    monkeypatch.setenv("DECKHANDS_PORT", str(server.port))
    assert f"already serving at {server.url}" in run().output


def test_options_can_be_set_by_variables(announced, monkeypatch, tmp_path):
    variables = {"HOST": "::1", "PORT": "8123", "DATABASE": f"sqlite:///{tmp_path}/a b%.db"}
    for name, value in {**variables, "PUBLIC_URL": "https://cards.example.org/"}.items():
        monkeypatch.setenv(f"DECKHANDS_{name}", value)
    text, _ = announced()
    assert "serving at https://cards.example.org\n" in text
    assert "http://[::1]:8123" in text
    assert (tmp_path / "a b%.db").is_file()


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        (["--public-url", "cards.example.org"], "must be like https://"),
        (["--limit", "peple=3"], 'did you mean "people"'),
        (["--limit", "people=0"], "from 1 to"),
        (["--limit", "people"], "whole number"),
        (["--trusted-proxy", "*"], "IP address or network"),
        (["--database", "mysql://user:secret@localhost/x"], "SQLite or PostgreSQL, not mysql"),
        (["--database", "postgresql://user:top@secret@localhost/x"], "%40"),
        (["--database", "postgresql://user:secret@localhost:port/x"], "cannot be understood"),
        (["--database", ":memory:"], "must be a file"),
        (["--database", "."], "cannot be used"),
    ],
)
def test_a_wrong_option_gets_a_plain_message(run, options, complaint):
    result = run("serve", "--port", 0, *options)
    assert (result.exit_code, complaint in result.stderr, "secret" in result.output) == (
        1,
        True,
        False,
    )


def test_a_port_in_use_gets_a_plain_message(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port} is in use" in run("serve", "--port", port).stderr


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
async def test_a_signal_stops_it_cleanly_and_no_token_is_stored_or_logged(serve, stop):
    server = serve()
    assert http(f"{server.url}/healthz")[:2] == (200, {"status": "ok"})
    async with Gathering(server.url) as gathering:
        mover, *_ = await gathering.match("Ann", "Bob", "Cy")
        await mover.do("play", **mover.move())
        assert await asyncio.to_thread(server.stop, stop) == 0
        await eventually(lambda: mover.closed)
    assert server.log == ["Stopped. Every table is saved.\n"]
    assert [path.name for path in server.database.path.parent.glob("tables*")] == ["tables.sqlite3"]
    assert mover.ticket["token"].encode() not in server.database.path.read_bytes()


async def test_pages_carry_a_strict_policy_and_sockets_check_the_origin(serve):
    server = serve()
    for path in ("/", "/t/bktrm", "/api/v1/games", "/nowhere"):
        policy = http(server.url + path)[2]["content-security-policy"]
        assert ("default-src 'none'" in policy, "unsafe" in policy) == (True, False)
    assert "/api/v1" in http(f"{server.url}/api/v2/tables", {})[1]["text"]
    assert http(f"{server.url}/api/v1/tables", {"name": "A"}, origin="http://a.example")[0] == 403
    async with Gathering(server.url) as gathering:
        ticket = await gathering.post("/tables", {"name": "Ann"})
        assert (await gathering.enter(ticket, origin=server.url)).latest("welcome")
        with pytest.raises(InvalidStatus, match="403"):
            await connect(socket_url(server.url, ticket["code"]), origin="http://a.example")


@pytest.mark.parametrize(
    ("origin", "host", "welcome"),
    [
        ("https://cards.example.org", "127.0.0.1:8000", True),
        ("https://CARDS.example.org:443", "anything", True),
        ("http://localhost:8000", "localhost:8000", True),
        ("http://192.168.1.20:8000", "192.168.1.20:8000", True),
        ("http://cards.example.org", "cards.example.org", False),
        ("http://localhost:3000", "localhost:8000", False),
        ("http://rebound.example:8000", "rebound.example:8000", False),
        ("null", "localhost:8000", False),
        ("http://[", "[", False),
    ],
)
def test_only_the_servers_own_pages_are_welcome(origin, host, welcome):
    assert Site("https://cards.example.org/x", "anywhere").welcomes(origin, host) == welcome


def test_bad_bodies_and_packs_are_refused_in_words(serve):
    api = f"{serve().url}/api/v1/tables"
    ticket = http(api, {"name": "Ann"})[1]
    pack, token = f"{api}/{ticket['code']}/pack", ticket["token"]
    good = (CASES / "sunken-crown" / "pack.toml").read_bytes()
    for reply, status, words in [
        (http(api, b"\xff"), 400, "cannot be understood"),
        (http(api, {"name": "Ann", "setings": {}}), 400, "setings"),
        (http(api, {"name": "x" * 25}), 413, "24 characters"),
        (http(api, b" " * 5000), 413, "4096 bytes"),
        (http(api, {"name": "Ann", "settings": {"seats": 9}}), 422, "3 to 7"),
        (http(pack, b"cards = [", "PUT", token), 422, "not valid TOML"),
        (http(pack, good.replace(b"add 2", b"ad 2"), "PUT", token), 422, "grog"),
        (http(pack, b"", "PUT", token, content_length="2097153"), 413, "2097152 bytes"),
        (http(f"{api}/{ticket['code']}/matches/{'9' * 5000}/record", token=token), 404, "No match"),
    ]:
        assert (reply[0], words in reply[1]["text"]) == (status, True), reply
    assert http(pack, good, "PUT", token)[0] == 204
    sloppy = f"{api}/%20{ticket['code'][:2].lower()}%20{ticket['code'][2:]}"
    assert http(sloppy)[1]["game"] == "sunken-crown"
    assert http(f"{sloppy}/qr.svg")[1].count(b"<svg") == 1


async def test_an_address_gets_so_many_tables_and_wrong_codes_whatever_headers_it_sends(serve):
    server = serve("--limit", "new-tables=2", "--limit", "wrong_codes=2")
    api = f"{server.url}/api/v1/tables"
    replies = [http(api, {"name": "A"}, x_forwarded_for=f"127.0.0.{n}") for n in (2, 3, 4)]
    assert [reply[0] for reply in replies] == [201, 201, 429]
    ticket = replies[0][1]
    codes = ["nope", "nope", "nope", ticket["code"]]
    assert [http(f"{api}/{code}/join", {})[0] for code in codes] == [404, 404, 429, 429]
    async with Gathering(server.url) as gathering:
        assert (await gathering.enter(ticket)).latest("table")
        guesses = [await gathering.enter({"code": code, "token": "x"}) for code in codes[-2:]]
        assert guesses[0].frames == guesses[1].frames


def test_a_ration_is_earned_back_and_an_ipv6_household_shares_one():
    clock = Clock()
    buckets = BucketsByAddress(2, 60, "drafts", clock)
    for address in ("2001:db8::1", "2001:db8::2", "2001:db8:1::1"):
        buckets.take(address)
    with pytest.raises(RefusedError, match="too many new drafts"):
        buckets.take("2001:db8::3")
    clock.now = 30
    buckets.take("2001:db8::3")
    with pytest.raises(RefusedError):
        buckets.take("2001:db8::3")


async def test_idle_tables_leave_memory_and_stay_in_the_database(database):
    clock = Clock()
    async with (
        server_here(database, clock, open_tables=2, idle=1) as (server, url),
        Gathering(url) as gathering,
    ):
        (ann,), (bob,) = await gathering.match("Ann"), await gathering.table("Bob")
        refusal = (await asyncio.to_thread(http, f"{url}/api/v1/tables", {"name": "Cy"}))[1]
        assert "2 tables open" in refusal["text"]
        await bob.close()
        await eventually(lambda: server.service.rooms.loaded[bob.ticket["code"]].is_idle)
        await gathering.post("/tables", {"name": "Cy"})
        assert bob.ticket["code"] not in server.service.rooms.loaded

        await ann.close()
        await eventually(lambda: server.service.rooms.loaded[ann.ticket["code"]].is_idle)
        clock.now = 2
        await eventually(lambda: not server.service.rooms.loaded)
        again = await gathering.enter(ann.ticket)
        await eventually(lambda: again.latest("update"))
        assert again.latest("update")["view"] == ann.latest("update")["view"]


async def test_a_burst_of_commands_shares_its_commits(serve):
    server = serve()
    async with Gathering(server.url) as gathering:
        (ann,) = await gathering.table("Ann")
        person = ann.latest("table")["you"][0]
        await asyncio.gather(*(ann.ask("hold", on=True) for _ in range(30)))
        assert server.database.sql("SELECT revision FROM tables") == [(2,)]  # opened, and loaded
        with server.database.locked():  # so that they queue up
            for number in range(30):
                await ann.say(type="edit_person", person=person, name="A", id=str(number))
            await ann.ask("no such command")
        await ann.do("edit_person", person=person, name="Last")
        assert server.database.sql("SELECT revision FROM tables")[0][0] <= 5


def test_the_docs_state_every_limit():
    stated = {
        name.replace("-", "_"): int(n)
        for name, n in re.findall(r"^\| `(\S+)` \| (\d+) \|", HOSTING, re.M)
    }
    assert stated == asdict(Limits())
