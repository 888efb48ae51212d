"""Which address a server shows, and how it takes its port. The networks here are mocks."""

import socket
from pathlib import Path
from types import SimpleNamespace

import pytest

from deckhands.cli.serve import _announce
from deckhands.server import addresses
from deckhands.server.addresses import site_for
from deckhands.server.ports import PortInUseError, listen

LINUX = """\
Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT
tun0\t00000000\t0100080A\t0003\t0\t0\t0\t00000080\t0\t0\t0
wlan0\t00000000\t0100000A\t0003\t0\t0\t600\t00000000\t0\t0\t0
eth0\t00000000\t0101000A\t0003\t0\t0\t100\t00000000\t0\t0\t0
vboxnet0\t0038A8C0\t00000000\t0001\t0\t0\t0\t00FFFFFF\t0\t0\t0
"""
MACOS = """\
Internet:
Destination        Gateway            Flags               Netif Expire
default            10.0.0.1           UGScg                 en0
default            link#22            UCSIg           bridge100      !
127                127.0.0.1          UCS                   lo0
"""
WINDOWS = """\
Aktive Routen:
     Netzwerkziel    Netzwerkmaske          Gateway    Schnittstelle Metrik
          0.0.0.0          0.0.0.0         10.0.0.1         10.0.0.7     50
          0.0.0.0          0.0.0.0   Auf Verbindung         10.0.1.7     25
     192.168.56.0    255.255.255.0   Auf Verbindung     192.168.56.1    281
Ständige Routen:
          0.0.0.0          0.0.0.0         10.0.0.1  Standard
"""


@pytest.mark.parametrize(
    ("system", "table", "routes"),
    [
        ("linux", LINUX, ["eth0", "wlan0"]),
        ("darwin", MACOS, ["en0"]),
        ("win32", WINDOWS, ["10.0.1.7", "10.0.0.7"]),
    ],
    ids=["linux", "macos", "windows"],
)
def test_the_default_routes_are_read(monkeypatch, system, table, routes):
    monkeypatch.setattr(addresses, "sys", SimpleNamespace(platform=system))
    monkeypatch.setattr(addresses, "_output_of", lambda *_: table)
    monkeypatch.setattr(Path, "read_text", lambda *_, **__: table)
    assert addresses.default_routes() == routes


def test_a_routing_table_that_cannot_be_read_has_no_routes(monkeypatch, tmp_path):
    monkeypatch.setattr(addresses, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setenv("PATH", str(tmp_path))
    assert addresses.default_routes() == []


@pytest.fixture
def network(monkeypatch):
    def mock(adapters, routes=()):
        found = [
            SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=address, is_IPv4=True)])
            for name, address in adapters.items()
        ]
        monkeypatch.setattr("ifaddr.get_adapters", lambda: found)
        monkeypatch.setattr(addresses, "default_routes", lambda: list(routes))

    return mock


@pytest.mark.parametrize(
    ("other", "real", "routes"),
    [
        ("VirtualBox Host-Only Ethernet Adapter", "Intel(R) Wi-Fi 6 AX201", []),
        ("VMware Virtual Ethernet Adapter for VMnet8", "Realtek PCIe GbE", []),
        ("Hyper-V Virtual Ethernet Adapter", "Realtek PCIe GbE", []),
        ("bridge100", "en0", []),
        ("lxdbr0", "wlan0", []),
        ("unheard-of0", "wlan0", ["wlan0"]),
        ("eth1", "wlan0", ["wlan0", "eth1"]),
        ("Unheard-of Adapter", "Hyper-V Virtual Ethernet Adapter #2", ["10.0.0.7"]),
        ("utun4", "en0", ["utun4", "en0"]),
        ("WireGuard Tunnel", "Realtek PCIe GbE", ["192.168.56.1"]),
    ],
)
def test_links_name_the_real_adapter_and_the_others_are_kept(network, other, real, routes):
    network({"lo": "127.0.0.1", other: "192.168.56.1", real: "10.0.0.7"}, routes)
    site = site_for("0.0.0.0", 8000, None)
    assert (site.base, site.other_bases) == ("http://10.0.0.7:8000", ("http://192.168.56.1:8000",))
    assert site_for("10.0.0.7", 8000, None).other_bases == ()


@pytest.mark.parametrize(
    ("host", "public_url", "warnings"),
    [
        ("127.0.0.1", None, 0),
        ("127.0.0.1", "https://cards.example.org", 0),
        ("127.0.0.1", "http://cards.example.org", 1),
        ("0.0.0.0", None, 1),
        ("10.0.0.7", None, 1),
        ("0.0.0.0", "https://cards.example.org", 1),
    ],
)
def test_the_banner_says_when_cards_travel_unencrypted(network, capsys, host, public_url, warnings):
    network({"wlan0": "10.0.0.7"})
    _announce(site_for(host, 8000, public_url), host, 8000, "tables", has_buttons=False)
    assert capsys.readouterr().out.count("tokens cross the network unencrypted") == warnings


@pytest.mark.parametrize("host", ["127.0.0.1", "0.0.0.0"])
def test_a_port_that_answers_is_not_taken_even_if_the_system_allows_it(monkeypatch, host):
    with listen("127.0.0.1", 0) as first:
        monkeypatch.setattr(socket.socket, "bind", lambda *_: pytest.fail("it was bound"))
        with pytest.raises(PortInUseError):
            listen(host, first.getsockname()[1])


def test_where_a_port_can_be_held_exclusively_it_is(monkeypatch):
    monkeypatch.setattr(socket, "SO_EXCLUSIVEADDRUSE", socket.SO_KEEPALIVE, raising=False)
    with listen("127.0.0.1", 0) as listener:
        assert listener.getsockopt(socket.SOL_SOCKET, socket.SO_EXCLUSIVEADDRUSE)
        assert not listener.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)


def test_the_lobbys_button_opens_no_vpn_and_nothing_public(monkeypatch):
    found = {
        "wlan0": "192.168.1.20",
        "utun3": "10.8.0.2",
        "tailscale0": "100.64.0.2",
        "eth0": "8.8.4.4",
    }
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=address, is_IPv4=True)])
        for name, address in found.items()
    ]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    assert len(addresses.home_addresses()) == 4
    assert list(map(str, addresses.home_addresses(only_at_home=True))) == ["192.168.1.20"]
