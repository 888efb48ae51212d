"""Runs a throwaway PostgreSQL server in a temporary folder."""

import os
import secrets
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg

from rigs.programs import program, reserved_port


class Cluster:
    def __init__(self, folder: Path, port: int) -> None:
        self.port, self.password = port, secrets.token_hex(12)
        self._folder = folder
        self._user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
        if self._user:
            shutil.chown(folder, self._user)
        (folder / "password").write_text(self.password)
        self._run(
            "initdb",
            "-N",
            "-Udeckhands",
            "-EUTF8",
            "--no-locale",
            "-Ascram-sha-256",
            "--pwfile=password",
        )
        with (folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write(f"listen_addresses = '127.0.0.1'\nport = {port}\n")
            # An odd zone shows up any time that is stored without one.
            settings.write("unix_socket_directories = ''\ntimezone = 'Asia/Kathmandu'\n")

    def start(self) -> None:
        self._run("pg_ctl", "start", "--log=log")

    def crash(self) -> None:
        """Stops the server with no checkpoint, so that it must recover from its log."""
        self._run("pg_ctl", "stop", "--mode=immediate")

    def url(self, database: str) -> str:
        return f"postgresql://deckhands:{self.password}@127.0.0.1:{self.port}/{database}"

    def new_database(self, encoding: str = "UTF8") -> str:
        name = f"tables_{secrets.token_hex(4)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE template0 ENCODING {encoding}")
        return self.url(name)

    def _run(self, name: str, *arguments: str) -> None:
        command = [program(name), "--pgdata=data", *arguments]
        subprocess.run(
            command, cwd=self._folder, user=self._user, stdout=subprocess.DEVNULL, check=True
        )


@contextmanager
def postgresql() -> Iterator[Cluster]:
    with TemporaryDirectory() as folder, reserved_port() as port:
        cluster = Cluster(Path(folder), port)
        cluster.start()
        try:
            yield cluster
        finally:
            cluster.crash()
