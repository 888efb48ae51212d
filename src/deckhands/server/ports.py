"""Listens on a port, and says in plain words why that fails."""

import errno
import os
import socket
from ipaddress import ip_address
from typing import Any, Final

from deckhands.core.errors import SetupError
from deckhands.text.user_text import printable, quoted

_SECONDS_TO_PROBE: Final = 0.25  # Windows takes two to say that nobody is there


class PortInUseError(SetupError):
    pass


def listen(host: str, port: int) -> socket.socket:
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        _probe(family, str(address[0]), port)
        return _bind(family, address)
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None)
        # Windows denies access to a port that another program holds exclusively.
        if number == errno.EADDRINUSE or (number == errno.EACCES and port > 1023):
            text = f"port {port} is in use. Stop the program that has it, or choose another --port"
            raise PortInUseError(text) from None
        if number == errno.EACCES:
            text = f"you are not allowed to use port {port}. Choose a --port above 1023"
        elif number == errno.EADDRNOTAVAIL or not isinstance(number, int) or number < 0:
            text = f"{quoted(host)} is not an address of this computer"
        else:
            text = f"cannot listen on {printable(host)}, port {port}: {os.strerror(number).lower()}"
        raise SetupError(text) from None


def _probe(family: socket.AddressFamily, host: str, port: int) -> None:
    """Windows and macOS let one program take a port on loopback, and another on every address."""
    if ip_address(host).is_unspecified:
        host = "::1" if family == socket.AF_INET6 else "127.0.0.1"
    if port and ip_address(host).is_loopback:
        with socket.socket(family) as probe:
            probe.settimeout(_SECONDS_TO_PROBE)
            if probe.connect_ex((host, port)) == 0:
                raise OSError(errno.EADDRINUSE, "something answers there")


def _bind(family: socket.AddressFamily, address: tuple[Any, ...]) -> socket.socket:
    listener = socket.socket(family)
    try:
        # Only Windows has the first. Elsewhere the second lets a server start again at once.
        option = getattr(socket, "SO_EXCLUSIVEADDRUSE", socket.SO_REUSEADDR)
        listener.setsockopt(socket.SOL_SOCKET, option, 1)
        if family == socket.AF_INET6:
            listener.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 1)
        listener.bind(address)
        listener.listen(2048)
    except OSError:
        listener.close()
        raise
    return listener
