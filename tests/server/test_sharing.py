"""Letting friends in, on the Wi-Fi and through a tunnel. Both are played by loopback."""

import asyncio
import json
import signal
import socket
from urllib.parse import urlsplit

import psutil
import pytest
from support.clients import Gathering, http
from support.servers import eventually
from support.webdrivers import until

from deckhands.server import tunnel

ACTIONS = [
    ("GET", ""),
    *((verb, way) for verb in ("PUT", "DELETE") for way in ("/wifi", "/tunnel")),
]


def listens(url):
    with socket.socket() as probe:
        return probe.connect_ex((urlsplit(url).hostname, urlsplit(url).port)) == 0


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def link_of_a_new_table(url):
    return http(f"{url}/api/v1/tables", {"name": "Ann"})[1]["link"]


def test_only_the_launched_browser_can_let_anyone_in(launch, cloudflare, serve):
    host, server = launch(), serve()
    ticket = http(f"{host.url}/api/v1/tables", {"name": "Ann"})[1]
    for verb, way in ACTIONS:
        path = f"/api/v1/sharing{way}"
        for token in (None, ticket["token"], host.secret[:-1], "é"):
            assert http(host.url + path, None, verb, token)[0] == 403
        assert http(host.url + path, None, verb, host.secret, origin="https://evil.test")[0] == 403
        assert http(server.url + path, None, verb, host.secret)[0] == 404
    assert (host.ask()["wifi"], host.ask()["tunnel"], cloudflare.runs()) == ("closed", "closed", [])
    assert not listens(f"http://127.0.0.2:{host.port}")


async def test_the_wifi_is_opened_and_closed_with_no_restart(launch):
    host = launch()
    wifi, other = (f"http://127.0.0.{number}:{host.port}" for number in (2, 3))
    for _ in range(2):
        assert [host.ask("PUT", "/wifi")["wifi"] for _ in range(2)] == ["open", "open"]
        assert link_of_a_new_table(host.url).startswith(f"{wifi}/t/")
        assert http(f"{other}/api/v1/sharing", token=host.secret)[0] == 404
        async with Gathering(wifi) as guests:
            (guest,) = await guests.table("Bob")
            assert guest.latest("welcome")["reach"] == "home-network"
            closing = asyncio.to_thread(host.ask, "DELETE", "/wifi")
            assert (await closing)["wifi"] == "closed"
            await eventually(lambda guest=guest: guest.closed)
        assert not listens(wifi)
        assert link_of_a_new_table(host.url).startswith(f"{host.url}/t/")


def test_a_port_that_is_taken_on_the_network_is_explained(launch):
    host = launch()
    with (
        socket.create_server(("127.0.0.2", int(host.port))),
        socket.create_server(("127.0.0.3", int(host.port))),
    ):
        status, refusal, _ = http(f"{host.url}/api/v1/sharing/wifi", None, "PUT", host.secret)
    assert (status, f"port {host.port}" in refusal["text"]) == (409, True)


def test_a_second_launch_gives_its_browser_the_same_secret(launch, home):
    first = launch()
    assert (home / f"launch-{first.port}").stat().st_mode & 0o777 == 0o600
    second = launch("--share", port=first.port)
    assert (second.link, "buttons in a table's lobby" in second.said) == (first.link, True)
    assert first.stop(signal.SIGINT) == 0
    assert list(home.glob("launch-*")) == []


def test_share_names_the_carrier_first_and_the_tunnel_has_a_listener_of_its_own(
    launch, cloudflare, monkeypatch
):
    monkeypatch.setenv("TUNNEL_NAME", "mine")
    host = launch("--share")
    link = host.when("open")["link"]
    until(lambda: link in host.said, "the link in the terminal")
    assert host.said.index("through Cloudflare") < host.said.index(link)
    assert link_of_a_new_table(host.url).startswith(f"{link}/t/")

    status, ticket = cloudflare.visit(f"{link}/api/v1/tables", {"name": "Bob"}, origin=link)
    assert (status, json.loads(ticket)["link"][: len(link)]) == (201, link)
    assert cloudflare.visit(f"{link}/api/v1/games", origin="https://other.tunnel.test")[0] == 403
    assert "data-temporary" in cloudflare.visit(f"{link}/")[1]
    assert b"data-temporary" not in http(host.url)[1]
    for verb, way in ACTIONS:
        url, token = f"{link}/api/v1/sharing{way}", f"Bearer {host.secret}"
        assert cloudflare.visit(url, None, verb, authorization=token)[0] == 404

    ((pid, origin),) = cloudflare.runs()
    assert origin != host.url
    assert host.ask("DELETE", "/tunnel")["link"] == ""
    assert (has_ended(pid), listens(origin)) == (True, False)


def test_each_visitor_has_their_own_limits_whatever_they_claim(launch, cloudflare, monkeypatch):
    monkeypatch.setenv("DECKHANDS_LIMIT", "wrong-codes=2")
    url = f"{launch('--share').when('open')['link']}/api/v1/tables/BBBBB"
    claims = ["127.0.0.11", "127.0.0.12", "127.0.0.13"]
    assert [cloudflare.visit(url, x_forwarded_for=one)[0] for one in claims] == [404, 404, 429]
    assert cloudflare.visit(url, visitor="127.0.0.11")[0] == 404


@pytest.mark.slow
def test_it_reconnects_with_its_link_if_it_can_and_else_tells_of_a_new_one(launch, cloudflare):
    host = launch("--share")
    first = host.when("open")["link"]
    cloudflare.signal(signal.SIGUSR1)
    assert host.when("reconnecting")["link"] == first
    cloudflare.signal(signal.SIGUSR1)
    assert (host.when("open")["link"], "no longer works" in host.said) == (first, False)

    cloudflare.signal(signal.SIGUSR1)
    host.when("reconnecting")
    cloudflare.signal(signal.SIGUSR2)
    second = host.when("open", but_not=first)["link"]
    until(lambda: "no longer works" in host.said, "the host to be told")

    (cloudflare.folder / "offline").touch()
    cloudflare.signal(signal.SIGKILL)
    until(lambda: len(cloudflare.runs()) > 2, "another try")
    assert link_of_a_new_table(host.url).startswith(host.url)
    (cloudflare.folder / "offline").unlink()
    third = host.when("open", but_not=second)["link"]
    assert [cloudflare.visit(f"{one}/")[0] for one in (first, second, third)] == [502, 502, 200]


def test_a_tunnel_that_does_not_open_says_why_and_is_not_tried_again_unasked(launch, cloudflare):
    (cloudflare.folder / "offline").touch()
    host = launch()
    assert host.ask("PUT", "/tunnel")["tunnel"] == "opening"
    state = host.when("closed")
    assert (state["link"], "failed to request" in state["trouble"]) == ("", True)
    until(lambda: "did not open" in host.said, "the terminal to say so")
    (cloudflare.folder / "offline").unlink()
    host.ask("PUT", "/tunnel")
    assert (host.when("open")["trouble"], len(cloudflare.runs())) == ("", 2)


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_the_tunnel_ends_with_the_server(launch, cloudflare, ending):
    host = launch("--share")
    host.when("open")
    assert host.stop(ending) == (0 if ending == signal.SIGINT else -9)
    until(lambda: has_ended(cloudflare.runs()[0][0]), "cloudflared to end")


@pytest.mark.parametrize(
    ("system", "machine", "line"),
    [
        ("Windows", "AMD64", "winget install --id Cloudflare.cloudflared"),
        ("Darwin", "arm64", "brew install cloudflared"),
        ("Linux", "x86_64", "/cloudflared-linux-amd64 "),
        ("Linux", "aarch64", "/cloudflared-linux-arm64 "),
    ],
)
def test_a_missing_cloudflared_gets_its_line_to_install(run, monkeypatch, system, machine, line):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(tunnel.platform, "system", lambda: system)
    monkeypatch.setattr(tunnel.platform, "machine", lambda: machine)
    result = run("--share")
    assert (result.exit_code, line in result.stderr.splitlines()[-1]) == (1, True)
