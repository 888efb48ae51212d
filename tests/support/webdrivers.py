"""The system's Firefox and WebKit, which Playwright cannot drive, through the WebDriver standards.

Each is given a proxy that refuses every connection, so that it can reach loopback and nothing else.
"""

import base64
import json
import os
import re
import signal
import socket
import subprocess
import time
from contextlib import contextmanager
from http.client import HTTPConnection
from itertools import count
from pathlib import Path

from rigs.programs import program, reserved_port
from websockets.sync.client import connect

from support.servers import PATIENCE

WIDTH, HEIGHT = 360, 640  # WebKit's toolbar keeps its window a little wider


def until(condition, wanted):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"waited in vain for {wanted}"
        time.sleep(0.03)
    return result


@contextmanager
def launched(command, folder, **env):
    """Runs with a home of its own, and yields a function that gives all it has printed."""
    log = folder / f"{Path(command[0]).name}.log"
    env |= {"PATH": os.environ["PATH"], "HOME": str(folder), "LANG": "C.UTF-8"}
    env |= {"DBUS_SESSION_BUS_ADDRESS": "disabled:", "NO_AT_BRIDGE": "1"}
    with (
        log.open("wb") as out,
        subprocess.Popen(command, stdout=out, stderr=out, env=env, process_group=0) as process,
    ):

        def printed():
            text = log.read_text("utf-8", "replace")
            assert process.poll() is None, text
            return text

        try:
            yield printed
        finally:
            os.killpg(process.pid, signal.SIGTERM)


class Browser:
    def run(self, function, *arguments):
        """Calls a JavaScript function in the page. Arguments and result travel as JSON."""
        call = f"({function})(...{json.dumps(arguments)})"
        return json.loads(self._evaluate(f"(async () => JSON.stringify(await {call} ?? null))()"))

    def click(self, x, y):
        steps = [{"type": "pointerMove", "x": x, "y": y, "duration": 0}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._perform({"type": "pointer", "id": "mouse", "actions": steps})

    def type(self, keys):
        steps = [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")]
        self._perform({"type": "key", "id": "keyboard", "actions": steps})

    def screenshot(self, path):
        path.write_bytes(base64.b64decode(self._capture()))


class Firefox(Browser):
    """It speaks WebDriver BiDi itself."""

    def __init__(self, connection):
        self._connection, self._ids = connection, count()
        self._send("session.new", capabilities={})
        self._tab = {"context": self._send("browsingContext.create", type="tab")["context"]}
        size = {"width": WIDTH, "height": HEIGHT}
        self._send("browsingContext.setViewport", viewport=size, **self._tab)

    def go(self, url):
        self._send("browsingContext.navigate", url=url, wait="complete", **self._tab)

    def _evaluate(self, script):
        reply = self._send(
            "script.evaluate", expression=script, target=self._tab, awaitPromise=True
        )
        assert reply["type"] == "success", reply
        return reply["result"]["value"]

    def _perform(self, actions):
        self._send("input.performActions", actions=[actions], **self._tab)

    def _capture(self):
        return self._send("browsingContext.captureScreenshot", **self._tab)["data"]

    def _send(self, method, **params):
        self._connection.send(
            json.dumps({"id": next(self._ids), "method": method, "params": params})
        )
        message = json.loads(self._connection.recv(PATIENCE))
        assert message["type"] == "success", message
        return message["result"]


class WebKit(Browser):
    """Its driver speaks classic WebDriver."""

    def __init__(self, port, proxy):
        self._port, self._session = port, "/session"
        wanted = {"alwaysMatch": {"proxy": proxy}}
        self._session += "/" + self._send("POST", "", capabilities=wanted)["sessionId"]
        toolbar = self.run("() => outerHeight - innerHeight")
        self._send("POST", "/window/rect", width=WIDTH, height=HEIGHT + toolbar)

    def go(self, url):
        self._send("POST", "/url", url=url)

    def _evaluate(self, script):
        return self._send("POST", "/execute/sync", script=f"return {script}", args=[])

    def _perform(self, actions):
        self._send("POST", "/actions", actions=[actions])

    def _capture(self):
        return self._send("GET", "/screenshot")

    def _send(self, method, path, **body):
        connection = HTTPConnection("127.0.0.1", self._port, timeout=PATIENCE)
        try:
            connection.request(method, self._session + path, json.dumps(body) if body else None)
            response = connection.getresponse()
            value = json.load(response)["value"]
        finally:
            connection.close()
        assert response.status == 200, value
        return value


@contextmanager
def firefox(folder):
    command = [program("firefox-esr"), "--headless", "--profile", folder]
    with reserved_port() as nowhere:
        preferences = {
            "network.proxy.type": 1,
            "network.proxy.socks": "127.0.0.1",
            "network.proxy.socks_port": nowhere,
            "network.proxy.allow_bypass": False,
            "network.proxy.failover_direct": False,
            "network.dns.disabled": True,
            "ui.prefersReducedMotion": 1,
        }
        lines = (
            f'user_pref("{key}", {json.dumps(value)});\n' for key, value in preferences.items()
        )
        (folder / "user.js").write_text("".join(lines))
        with launched([*command, "--remote-debugging-port=0"], folder) as printed:
            address = until(lambda: re.search(r"(ws://\S+)\n", printed()), "Firefox")[1]
            with connect(f"{address}/session", proxy=None, max_size=None) as connection:
                yield Firefox(connection)


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def webkit(folder):
    driver, screen = program("WebKitWebDriver"), program("Xvfb")
    (settings := folder / ".config" / "gtk-3.0").mkdir(parents=True)
    (settings / "settings.ini").write_text("[Settings]\ngtk-enable-animations=false\n")
    with (
        reserved_port() as port,
        reserved_port() as nowhere,
        launched([screen, "-displayfd", "1", "-nolisten", "tcp"], folder) as announced,
    ):
        display = until(lambda: re.search(r"^(\d+)\n", announced(), re.MULTILINE), "Xvfb")[1]
        env = {"DISPLAY": f":{display}"}
        with launched([driver, "--host=127.0.0.1", f"--port={port}"], folder, **env) as printed:
            until(lambda: (printed(), _listens(port))[1], "WebKit's driver")
            proxy = {"proxyType": "manual", "noProxy": ["127.0.0.1"]}
            proxy |= dict.fromkeys(["httpProxy", "sslProxy"], f"127.0.0.1:{nowhere}")
            yield WebKit(port, proxy)
