"""The built site on Python's own file server, which compresses nothing and adds no header."""

import fcntl
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parents[2]
PATH = "/some/path/"


def built_site() -> Path:
    """Builds it first, if it is out of date."""
    with (ROOT / "Makefile").open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # several of pytest's workers may ask at once
        subprocess.run(["make", "--silent", "site"], cwd=ROOT, check=True)
    return ROOT / "build" / "site"


class StaticHost(ThreadingHTTPServer):
    """`sent` has the path and size of each file that was sent. While it `is_down`, it hangs up."""

    request_queue_size = 128

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder = folder
        self.is_down = False
        self.sent: list[tuple[str, int]] = []
        self.url = f"http://127.0.0.1:{self.server_address[1]}{PATH}"

    def verify_request(self, request: Any, client_address: Any) -> bool:
        return not self.is_down

    def handle_error(self, request: Any, client_address: Any) -> None:
        """A closed tab leaves its downloads unread."""


class _Handler(SimpleHTTPRequestHandler):
    server: StaticHost

    def translate_path(self, path: str) -> str:
        self.directory = str(self.server.folder)
        return super().translate_path(path[len(PATH) :] if path.startswith(PATH) else "nothing")

    def send_header(self, keyword: str, value: str) -> None:
        super().send_header(keyword, value)
        if keyword == "Content-Length":
            self.server.sent.append((self.path, int(value)))

    def log_message(self, *_: Any) -> None:
        pass


@contextmanager
def static_host(folder: Path) -> Iterator[StaticHost]:
    with StaticHost(folder) as host:
        threading.Thread(target=host.serve_forever, args=[0.05]).start()
        try:
            yield host
        finally:
            host.shutdown()
