import asyncio
import inspect
import os

import pytest
from click.testing import CliRunner
from support.servers import ServerProcess

from deckhands.cli import main


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the user's saved games, or depends on the user's terminal."""
    folder = tmp_path / "home"
    for name in [name for name in os.environ if name.startswith("DECKHANDS_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setenv("DECKHANDS_HOME", str(folder))
    monkeypatch.setenv("COLUMNS", "100")
    for name in ("NO_COLOR", "FORCE_COLOR"):
        monkeypatch.delenv(name, raising=False)
    return folder


@pytest.fixture
def run():
    """Runs a command. A traceback fails the test."""

    def invoke(*arguments, typed=None):
        arguments = [str(argument) for argument in arguments]
        return CliRunner().invoke(main, arguments, input=typed, catch_exceptions=False)

    return invoke


@pytest.fixture
def serve(tmp_path):
    """Starts server processes. One that logs a traceback fails the test."""
    servers = []

    def start(*options):
        servers.append(ServerProcess(tmp_path / "tables.sqlite3", *options))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()
        assert "Traceback" not in "".join(server.log), "".join(server.log)


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """Runs `async def` tests."""
    if not inspect.iscoroutinefunction(pyfuncitem.obj):
        return None
    names = inspect.signature(pyfuncitem.obj).parameters
    asyncio.run(pyfuncitem.obj(**{name: pyfuncitem.funcargs[name] for name in names}))
    return True
