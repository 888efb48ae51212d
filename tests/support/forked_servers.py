"""Starts `seeded_server.py` by forking a process that has done its imports already.

Those imports are most of what a test of a server costs. Each server is still a process of its own,
with the test's environment and folder, and it ends as any program does.
"""

import atexit
import gc
import json
import os
import runpy
import socket
import subprocess
import sys
import threading
import time
from contextlib import suppress
from functools import cache
from importlib import import_module
from pathlib import Path

from deckhands.text.languages import FOLDER_VARIABLE

SCRIPT = Path(__file__).with_name("seeded_server.py")
# These may be read before the fork, so each setting of them has a parent of its own.
_FIXED = "PYTHON", "LANG", "LC_", FOLDER_VARIABLE
_PIPED = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
_IMPORTED_LATE = (
    *("deckhands.terminal.formatting", "psycopg", "sqlalchemy.dialects.sqlite"),
    *("uvicorn.protocols.http.auto", "uvicorn.protocols.websockets.auto"),
)


def start_server(*arguments):
    """A `Popen` whose `stdout` has all its output as text, or a fork that behaves like one."""
    command = [str(SCRIPT), *map(str, arguments)]
    if sys.platform != "linux":
        return subprocess.Popen([sys.executable, *command], **_PIPED)
    fixed = frozenset(one for one in os.environ.items() if one[0].startswith(_FIXED))
    return _Fork(_parent(fixed), command)


@cache
def _parent(fixed_variables):
    return _Parent()


class _Parent:
    """The tests' end of the process that forks. It ends when its socket is closed."""

    def __init__(self):
        self._socket, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs:
            command = [sys.executable, __file__, str(theirs.fileno())]
            # A pipe, so that the streams which a fork inherits are buffered as for one.
            self._process = subprocess.Popen(command, pass_fds=[theirs.fileno()], **_PIPED)
        self._lock = threading.Lock()
        atexit.register(self._close)

    def ask(self, *files, **request):
        with self._lock:
            socket.send_fds(self._socket, [json.dumps(request).encode()], files)
            answer = self._socket.recv(100)
        assert answer, self._process.stdout.read()
        return json.loads(answer)

    def _close(self):
        self._socket.close()
        self._process.communicate()


class _Fork:
    def __init__(self, parent, command):
        self._parent, self.args, self.returncode = parent, command, None
        reading, writing = os.pipe()
        self.pid = parent.ask(writing, command=command, env=dict(os.environ), cwd=str(Path.cwd()))
        os.close(writing)
        self.stdout = os.fdopen(reading)

    def poll(self):
        if self.returncode is None:
            self.returncode = self._parent.ask(pid=self.pid)
        return self.returncode

    def send_signal(self, number):
        if self.poll() is None:  # until it is reaped, no other process can have its id
            os.kill(self.pid, number)

    def wait(self, timeout):
        deadline = time.monotonic() + timeout
        while self.poll() is None:
            if time.monotonic() > deadline:
                raise subprocess.TimeoutExpired(self.args, timeout)
            time.sleep(0.005)
        return self.returncode


def _answer_until_forked(tests):
    """Returns in each fork, with its request and the file for its output."""
    while True:
        text, files, *_ = socket.recv_fds(tests, 2**20, 1)
        if not text:
            sys.exit()
        request = json.loads(text)
        if "pid" in request:
            ended, status = os.waitpid(request["pid"], os.WNOHANG)
            answer = os.waitstatus_to_exitcode(status) if ended else None
        elif answer := os.fork():
            os.close(files[0])
        else:
            return request, files[0]
        tests.send(json.dumps(answer).encode())


def _main():
    runpy.run_path(str(SCRIPT))
    for name in _IMPORTED_LATE:
        with suppress(ImportError):
            import_module(name)
    gc.freeze()
    with socket.socket(fileno=int(sys.argv[1])) as tests:
        request, output = _answer_until_forked(tests)
    os.dup2(output, 1)
    os.dup2(output, 2)
    os.close(output)
    os.chdir(request["cwd"])
    os.environ.clear()
    os.environ.update(request["env"])
    sys.argv = request["command"]
    runpy.run_path(str(SCRIPT), run_name="__main__")


if __name__ == "__main__":
    _main()
