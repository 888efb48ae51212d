"""The PostgreSQL backend: connection settings, isolation levels, and the lock for migrations."""

from typing import Final

from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.engine.interfaces import DBAPIConnection

from deckhands.service.store import StorageError

_SCHEMA_LOCK: Final = int.from_bytes(b"deckhand")  # any number that no other program takes
_UNLESS_THE_URL_SAYS: Final = {
    "application_name": "deckhands",
    "connect_timeout": "5",
    # A server that has vanished is noticed in about ten seconds, and not in minutes.
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "tcp_user_timeout": "10000",
}
_OF_THE_DRIVER: Final = (
    "autocommit",
    "prepare_threshold",
    "row_factory",
    "cursor_factory",
    "context",
)
_FOR_EVERY_CONNECTION: Final = (
    "SET TIME ZONE 'UTC'",
    "SET default_transaction_isolation = 'read committed'",
    "SELECT set_config('synchronous_commit', 'on', false)"
    " WHERE current_setting('synchronous_commit') = 'off'",
)
_FOR_SERVING: Final = (
    "SET lock_timeout = '2s'",
    "SET idle_in_transaction_session_timeout = '10s'",  # a frozen process lets go of its tables
)


class Postgresql:
    was_lost = False  # its server would refuse the writes

    def __init__(self, url: URL) -> None:
        if name := next((one for one in _OF_THE_DRIVER if one in url.query), None):
            raise StorageError(f"the database's URL takes libpq's settings, and {name} is not one")
        self._url = url.set(drivername="postgresql+psycopg")
        self.name = URL.create(
            "postgresql", None, None, url.host, url.port, url.database
        ).render_as_string()

    def engine(self, may_create: bool) -> Engine:
        query = {**_UNLESS_THE_URL_SAYS, **self._url.query, "client_encoding": "utf8"}
        try:
            engine = create_engine(
                self._url.set(query=query), pool_pre_ping=True, hide_parameters=True
            )
        except ImportError:
            raise StorageError('it needs an extra: pip install ".[postgresql]"') from None
        event.listen(engine, "connect", _set_up_connection)
        event.listen(engine, "begin", _begin)
        return engine

    def prepare_to_serve(self, engine: Engine) -> None:
        event.listen(engine, "connect", lambda connection, _: _run(connection, _FOR_SERVING))
        engine.dispose()  # the connections so far have no time-outs, as a migration needs

    def lock_schema(self, connection: Connection) -> None:
        """Of several processes that start at once, one migrates and the rest wait."""
        encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
        if encoding not in ("UTF8", "SQL_ASCII"):
            raise StorageError(f"its encoding is {encoding}, and people's names need UTF8")
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_SCHEMA_LOCK})")


def _set_up_connection(connection: DBAPIConnection, _: object) -> None:
    _run(connection, _FOR_EVERY_CONNECTION)


def _run(connection: DBAPIConnection, statements: tuple[str, ...]) -> None:
    cursor = connection.cursor()
    for statement in statements:
        cursor.execute(statement)
    cursor.close()
    connection.commit()


def _begin(connection: Connection) -> None:
    """Reads get a snapshot, so that a table and its moves agree. Writes use revisions instead."""
    if not connection.get_execution_options().get("writes"):
        connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
