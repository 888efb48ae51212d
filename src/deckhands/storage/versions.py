"""Which version of the schema a database has, and the way to a later one."""

from pathlib import Path
from typing import Final

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, inspect

from deckhands.storage.errors import StorageError

_IN_EVERY_VERSION: Final = {"tables", "matches", "moves"}  # others number their versions as we do


def version_of(connection: Connection) -> str | None:
    """None for an empty database. One that this version must not touch is an error."""
    versions = MigrationContext.configure(connection).get_current_heads()
    scripts = ScriptDirectory.from_config(_alembic(connection))
    names = set(inspect(connection).get_table_names())
    if not versions and names:
        raise StorageError("it holds the data of another program")
    is_known = set(versions) <= {one.revision for one in scripts.walk_revisions()}
    if versions and not (is_known and names >= _IN_EVERY_VERSION):
        raise StorageError("it was written by a later version of Deckhands, or by another program")
    return versions[0] if versions else None


def migrate(connection: Connection, version: str = "head") -> None:
    command.upgrade(_alembic(connection), version)


def _alembic(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    folder = str(Path(__file__).parent / "migrations")
    config.set_main_option("script_location", folder.replace("%", "%%"))
    return config
