"""Finds the server's own addresses for its links, and checks which origins may use it."""

import re
import socket
import subprocess
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from ipaddress import IPv4Address, ip_address
from pathlib import Path
from typing import Final
from urllib.parse import urlsplit

import ifaddr

from deckhands.core.errors import SetupError
from deckhands.protocol.messages import Reach
from deckhands.protocol.refusals import RefusedError
from deckhands.text.message import message
from deckhands.text.user_text import printable, quoted

_LOOPBACK: Final = IPv4Address("127.0.0.1")
_USUAL_PORTS: Final = {"http": 80, "https": 443}
# By an adapter's name on Linux and macOS, or its description on Windows.
_TUNNEL: Final = re.compile(
    r"^(u?tun|tap|ppp|ipsec|wg|zt|nordlynx)|vpn|tunnel|wintun|wireguard|tailscale|zerotier"
    r"|hamachi|anyconnect|pangp|warp",
    re.IGNORECASE,
)
_VIRTUAL: Final = re.compile(
    r"^(docker|podman|cni|lx[cd]br|incusbr|br-|veth|virbr|vbox|vmnet|vmenet|vnic|bridge1\d\d)"
    r"|virtual|vmware|hyper-v|parallels|loopback|bluetooth",
    re.IGNORECASE,
)

# Each matches the row of a default route. The rows' headings would be in the user's language.
_LINUX: Final = r"^(?P<by>\S+)\s+0{8}(?:\s+\S+){4}\s+(?P<cost>\d+)\s+0{8}\s"
_WINDOWS: Final = r"^ *0\.0\.0\.0 +0\.0\.0\.0 .* (?P<by>[\d.]+) +(?P<cost>\d+)\s*$"
_BSD: Final = r"^default +[\d.]+ +\S+ +(?:\d+ +)*(?P<by>[a-z]\S*)(?P<cost>)"


@dataclass(frozen=True)
class Site:
    """The server's addresses. `base` begins every link, and `other_bases` reach it too."""

    base: str
    reach: Reach
    other_bases: tuple[str, ...] = ()
    is_temporary: bool = False  # as a tunnel's address is

    def link(self, code: str) -> str:
        return f"{self.base}/t/{code}"

    def as_reached_by(self, host: str) -> "Site":
        """Someone who came by another of this computer's addresses gets links by that one."""
        if (used := f"http://{host}") not in self.other_bases:
            return self
        others = (base for base in (self.base, *self.other_bases) if base != used)
        return Site(used, "home-network", tuple(others))

    def check_origin(self, headers: Mapping[str, str]) -> None:
        if not self.welcomes(headers.get("origin"), headers.get("host", "")):
            text = message("server-other-site", address=self.base)
            raise RefusedError("forbidden", text)

    def welcomes(self, origin: str | None, host: str) -> bool:
        """Programs send no origin. A page must be ours: at a base, or at this machine's address.

        That a page's origin matches `host` is not enough, as a stranger can point a name here.
        """
        if origin is None:
            return True
        parts = _origin_of(origin)
        if parts is None or parts in map(_origin_of, (self.base, *self.other_bases)):
            return parts is not None
        return parts == _origin_of(f"{parts[0]}://{host}") and _is_own_name(parts[1])


def site_for(host: str, port: int, public_url: str | None) -> Site:
    """For a server that listens on the numeric address `host`."""
    if public_url is not None:
        return Site(tidy_public_url(public_url), "anywhere")
    address = ip_address(host.partition("%")[0])
    best, *others = (home_addresses() or [_LOOPBACK]) if address.is_unspecified else [address]
    return Site(
        url_of(str(best), port),
        "this-computer" if best.is_loopback else "home-network",
        tuple(url_of(str(other), port) for other in others),
    )


def url_of(address: str, port: int) -> str:
    return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"


def tidy_public_url(url: str) -> str:
    url = url.strip().rstrip("/")
    is_plain = printable(url) == url and url.isascii() and not set(url) & set(" ?#@\"'<>;")
    if not is_plain or _origin_of(url) is None:
        raise SetupError(
            f"the public URL must be like https://cards.example.org, not {quoted(url)}"
        )
    return url


def home_addresses(only_at_home: bool = False) -> list[IPv4Address]:
    """This machine's addresses, with the likeliest one for a phone on the same Wi-Fi first.

    That is the default route's, even if it is virtual, as with a Hyper-V switch. But a VPN takes
    the default route too, and no phone at home can reach that. `only_at_home` leaves out a VPN's
    addresses, and any that the internet can reach.
    """
    routes, ranks = default_routes(), {}
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4):
            if not (address.is_loopback or address.is_link_local):
                ours = (at for at, route in enumerate(routes) if route in (name, str(address)))
                ranks[address] = (
                    bool(_TUNNEL.search(name)),
                    next(ours, len(routes)),
                    bool(_VIRTUAL.search(name)),
                    not address.is_private,
                    not str(address).startswith("192.168."),
                )
    wanted = (one for one in ranks if not (only_at_home and (ranks[one][0] or one.is_global)))
    return sorted(wanted, key=ranks.__getitem__)


def _origin_of(url: str) -> tuple[str, str, int] | None:
    try:
        parts = urlsplit(url)
        if parts.scheme in _USUAL_PORTS and parts.hostname:
            return parts.scheme, parts.hostname, parts.port or _USUAL_PORTS[parts.scheme]
    except ValueError:
        pass
    return None


def _is_own_name(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        machine = socket.gethostname().lower()
        return name in ("localhost", machine, f"{machine.partition('.')[0]}.local")
    return True


def default_routes() -> list[str]:
    """The default routes' adapter names, or on Windows their addresses, the one in use first."""
    try:
        if sys.platform == "linux":
            row, table = _LINUX, Path("/proc/net/route").read_text(errors="replace")
        elif sys.platform == "win32":
            row, table = _WINDOWS, _output_of("route", "print", "-4")
        else:
            row, table = _BSD, _output_of("netstat", "-rn", "-f", "inet")
    except (OSError, subprocess.SubprocessError):
        return []
    routes = sorted(re.finditer(row, table, re.MULTILINE), key=lambda one: int(one["cost"] or 0))
    return [route["by"] for route in routes]


def _output_of(*command: str) -> str:
    return subprocess.check_output(
        command, stderr=subprocess.DEVNULL, timeout=5, text=True, errors="replace"
    )
