"""`deckhands`, but with seeded deals, and a home network that is on loopback."""

from functools import partial
from ipaddress import IPv4Address

from deckhands.cli import main
from deckhands.server import sharing, startup

if __name__ == "__main__":
    startup.Server = partial(startup.Server, seed=1)
    sharing.home_addresses = lambda only_at_home: [
        IPv4Address("127.0.0.2"),
        IPv4Address("127.0.0.3"),
    ]
    main()
