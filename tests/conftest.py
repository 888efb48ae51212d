import asyncio
import gc
import inspect
import os
import signal
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from click.testing import CliRunner
from pseudo_language import write_pseudo_language
from rigs.postgresql import postgresql
from rigs.programs import MissingProgramError
from support.databases import Postgresql, Sqlite
from support.launches import Launched, stand_in_for_cloudflare
from support.servers import ServerProcess

from deckhands.cli import main
from deckhands.text.languages import FOLDER_VARIABLE

ENGINE_FOLDERS = "core", "games", "bots", "lab", "adapters", "table", "service"

# A shell's background job ignores Ctrl-C, and so would the commands that the tests stop with it.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_configure(config):
    """Every test and server has the made-up language, as one more folder of catalogues."""
    folder = TemporaryDirectory(prefix="deckhands-locales-")
    config.add_cleanup(folder.cleanup)
    write_pseudo_language(Path(folder.name))
    os.environ[FOLDER_VARIABLE] = folder.name


def pytest_itemcollected(item):
    if item.path.parent.name in ENGINE_FOLDERS:
        item.add_marker("engine")


def pytest_collection_finish():
    """The modules and the tests stay to the end, so the collector need not keep visiting them."""
    gc.freeze()
    gc.set_threshold(20_000, 10, 10)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the user's saved games, or depends on the user's terminal."""
    folder = tmp_path / "home"
    for name in set(os.environ) - {FOLDER_VARIABLE}:
        if name.startswith(("DECKHANDS_", "LANGUAGE", "LC_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("LANG", "C.UTF-8")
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


@pytest.fixture(scope="session")
def cluster():
    with postgresql() as running:
        yield running


@pytest.fixture
def new_database(request, tmp_path):
    def new(kind, name="tables"):
        if kind == "sqlite":
            return Sqlite(tmp_path / f"{name}.sqlite3")
        return Postgresql(request.getfixturevalue("cluster"))

    return new


@pytest.fixture
def database(request, new_database):
    """SQLite, unless the test is marked `on_both` or `on_postgresql`."""
    return new_database(getattr(request, "param", "sqlite"))


@pytest.fixture
def serve(database):
    """Starts server processes. One that logs a traceback fails the test."""
    servers = []

    def start(*options, database=database):
        servers.append(ServerProcess(database, *options))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()
        assert "Traceback" not in "".join(server.log), "".join(server.log)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_setup():
    """A test that lacks nginx or PostgreSQL is skipped, but never under CI."""
    try:
        return (yield)
    except MissingProgramError as error:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(str(error))


pytest_runtest_call = pytest_runtest_setup


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """Runs `async def` tests."""
    if not inspect.iscoroutinefunction(pyfuncitem.obj):
        return None
    names = inspect.signature(pyfuncitem.obj).parameters
    asyncio.run(pyfuncitem.obj(**{name: pyfuncitem.funcargs[name] for name in names}))
    return True


@pytest.fixture
def cloudflare(monkeypatch):
    """Puts a stand-in for cloudflared first on the PATH, behind a TLS proxy on loopback."""
    with stand_in_for_cloudflare() as service:
        monkeypatch.setenv("PATH", f"{service.folder}{os.pathsep}{os.environ['PATH']}")
        yield service


@pytest.fixture
def launch(cloudflare):
    """Runs `deckhands` with no command."""
    launched = []

    def start(*options, port=0):
        launched.append(Launched(options, port))
        return launched[-1]

    yield start
    for one in launched:
        one.stop()
        assert "Traceback" not in one.said, one.said
