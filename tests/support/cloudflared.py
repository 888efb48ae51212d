"""A stand-in for cloudflared's quick tunnel. It takes the same options, and logs the same lines.

It relays from a Unix socket, at which the TLS proxy finds it by its host name. SIGUSR1 drops its
connection, or brings it back. After SIGUSR2, the service has forgotten the tunnel.
"""

import argparse
import asyncio
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

FOLDER, EDGE_PORT = Path(sys.argv.pop(1)), sys.argv.pop(1)


def log(level, text):
    print(f"2026-01-01T20:00:00Z {level} {text}", file=sys.stderr, flush=True)


async def pump(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()


async def carry(origin, name):
    async def relay(from_edge, to_edge):
        reader, writer = await asyncio.open_connection(origin.hostname, origin.port)
        await asyncio.gather(pump(from_edge, writer), pump(reader, to_edge))

    signals = asyncio.Queue()
    for one in (signal.SIGUSR1, signal.SIGUSR2):
        asyncio.get_running_loop().add_signal_handler(one, signals.put_nowait, one)
    # A new tunnel may be refused for a moment.
    refused = 'Register tunnel error from server side error="Unauthorized: Tunnel not found"'
    log("ERR", refused)
    while True:
        server = await asyncio.start_unix_server(relay, FOLDER / name)
        log("INF", "Registered tunnel connection connIndex=0 location=gru01 protocol=quic")
        await signals.get()
        server.close()
        log("INF", "Retrying connection in up to 1s connIndex=0")
        while await signals.get() == signal.SIGUSR2:
            log("ERR", refused)


def main():
    parser = argparse.ArgumentParser(allow_abbrev=False)
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--url", required=True, type=urlsplit)
    parser.add_argument("--config", default=FOLDER / "config.yml", type=Path)
    parser.add_argument("--no-autoupdate", action="store_true")
    parser.add_argument("--protocol", required=True, choices=["auto"])
    options = parser.parse_args()
    with (FOLDER / "runs").open("a") as runs:
        print(os.getpid(), options.url.geturl(), file=runs)
    if "tunnel:" in options.config.read_text() or "TUNNEL_NAME" in os.environ:
        sys.exit("Use `cloudflared tunnel run` to start tunnel mine")
    log("INF", "Thank you for trying it, under (https://www.cloudflare.com/website-terms/)")
    log("INF", "Requesting new quick Tunnel on trycloudflare.com...")
    if (FOLDER / "offline").exists():
        sys.exit('failed to request quick Tunnel: Post "https://api.tunnel.test/tunnel": no host')
    name = f"link-{len((FOLDER / 'runs').read_text().splitlines())}.tunnel.test"
    for line in ("Your quick Tunnel has been created!", f"https://{name}:{EDGE_PORT}"):
        log("INF", f"|  {line:60}  |")
    asyncio.run(carry(options.url, name))


if __name__ == "__main__":
    main()
