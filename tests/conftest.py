import pytest
from click.testing import CliRunner

from deckhands.cli import main


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the user's saved games, or depends on the user's terminal."""
    folder = tmp_path / "home"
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
