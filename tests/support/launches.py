"""`deckhands` as a host runs it, and a stand-in for Cloudflare that stays on loopback."""

import json
import os
import re
import ssl
import subprocess
import sys
import threading
from contextlib import closing, contextmanager
from http.client import HTTPSConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from rigs.nginx import certificate, running_nginx
from rigs.programs import reserved_port

from support.clients import http
from support.servers import PATIENCE, LoggedProcess
from support.webdrivers import until

HERE = Path(__file__).parent
EDGE = """server {{
    listen 127.0.0.1:{port} ssl;
    ssl_certificate {folder}/fullchain.pem;
    ssl_certificate_key {folder}/privkey.pem;
    access_log off;
    location / {{
        proxy_pass http://unix:{folder}/$host:$request_uri;
        proxy_http_version 1.1;
        proxy_set_header Upgrade $http_upgrade;
        proxy_set_header Connection $http_connection;
        proxy_set_header Host $http_host;
        proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;
        proxy_set_header X-Forwarded-Proto https;
    }}
}}"""


class Cloudflare:
    def __init__(self, folder, port):
        self.folder, self.port = folder, port

    def runs(self):
        """Each start of cloudflared: its process, and the address that it was given."""
        path = self.folder / "runs"
        lines = path.read_text().splitlines() if path.exists() else []
        return [(int(line.split()[0]), line.split()[1]) for line in lines]

    def signal(self, number):
        os.kill(self.runs()[-1][0], number)

    def visit(self, url, body=None, method=None, visitor="127.0.0.10", **headers):
        """The status and the body, through the proxy's TLS."""
        trust, parts = (
            ssl.create_default_context(cafile=self.folder / "fullchain.pem"),
            urlsplit(url),
        )
        edge = HTTPSConnection(
            "127.0.0.1", self.port, timeout=PATIENCE, source_address=(visitor, 0), context=trust
        )
        headers = {name.replace("_", "-"): one for name, one in headers.items()}
        with closing(edge):
            verb, sent = method or ("POST" if body else "GET"), body and json.dumps(body)
            edge.request(verb, parts.path, sent, {"Host": parts.netloc, **headers})
            reply = edge.getresponse()
            return reply.status, reply.read().decode()


@contextmanager
def stand_in_for_cloudflare():
    # Not under pytest's folder, since a socket's path must be short.
    with TemporaryDirectory() as scratch, reserved_port() as port:
        certificate(folder := Path(scratch))
        (folder / "config.yml").write_text("tunnel: mine\n")  # as its user's own might say
        command = f'"{sys.executable}" -P "{HERE / "cloudflared.py"}" {folder} {port}'
        (folder / "cloudflared").write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        (folder / "cloudflared").chmod(0o755)
        with running_nginx(folder, EDGE.format(folder=folder, port=port)):
            yield Cloudflare(folder, port)


class Launched(LoggedProcess):
    def __init__(self, options, port):
        no_screen = dict.fromkeys(["BROWSER", "DISPLAY", "WAYLAND_DISPLAY"], "")
        self.process = subprocess.Popen(
            [sys.executable, HERE / "seeded_server.py", *options],
            env=os.environ | no_screen | {"DECKHANDS_PORT": str(port)},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        self._lines = []
        self._reader = threading.Thread(target=self._read)
        self._reader.start()
        opening = r"open ((http://\S+:(\d+))/#launch=(\S+))"
        found = until(lambda: re.search(opening, self.said), "its address")
        self.link, self.url, self.port, self.secret = found.groups()

    def _read(self):
        for line in self.process.stdout:
            self._lines.append(line)

    @property
    def said(self):
        return "".join(self._lines)

    def ask(self, method="GET", way=""):
        status, state, _ = http(f"{self.url}/api/v1/sharing{way}", None, method, self.secret)
        assert status == 200, state
        return state

    def when(self, tunnel, but_not=None):
        """Its sharing's state, once the tunnel's is this one, with any other link."""

        def look():
            state = self.ask()
            return state["tunnel"] == tunnel and state["link"] != but_not and state

        return until(look, f"the tunnel to be {tunnel}")
