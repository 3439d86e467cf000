"""A temporary PostgreSQL cluster on a Unix socket."""

import os
import shutil
import signal
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .programs import run_command, run_server

# All other settings, including durability, keep their defaults. The default shared_buffers of 128 MB would not hold
# 1,000,000 devices.
SETTINGS = ["shared_buffers=1GB", "max_wal_size=4GB", "listen_addresses="]


def find_program(name: str) -> Path:
    """Returns the path of program `name` in the newest Debian installation, or else in `pg_config --bindir`."""
    installed = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    return (installed[-1].parent if installed else Path(run_command(["pg_config", "--bindir"]))) / name


@dataclass(frozen=True)
class Database:
    socket_directory: Path
    name: str

    @property
    def url(self) -> str:
        return f"postgresql://airmail@/{self.name}?host={self.socket_directory}"

    def run_sql(self, script: str, **variables: object) -> str:
        """Runs a psql script, which reads `variables` as `:name`, and returns the rows without headers."""
        settings = [f"--set={name}={value}" for name, value in {"ON_ERROR_STOP": 1, **variables}.items()]
        return run_command([find_program("psql"), "-XAqt", *settings, self.url], input=script)

    def create_database(self, name: str) -> "Database":
        self.run_sql('CREATE DATABASE :"name"', name=name)
        return Database(self.socket_directory, name)


@contextmanager
def run_cluster(directory: Path) -> Iterator[Database]:
    """Runs PostgreSQL in `directory`, which must be private, and yields its maintenance database."""
    owner: dict[str, Any] = {"cwd": directory}
    if os.geteuid() == 0:
        # PostgreSQL refuses to run as root.
        shutil.chown(directory, "postgres")
        owner |= {"user": "postgres", "group": "postgres", "extra_groups": []}
    data = directory / "data"
    run_command([find_program("initdb"), "--no-sync", "--no-locale", "-EUTF8", "-Uairmail", "-Atrust", data], **owner)
    database = Database(directory, "postgres")

    def is_ready() -> bool:
        return subprocess.run([find_program("pg_isready"), "-qd", database.url], check=False).returncode == 0

    command = [str(find_program("postgres")), f"-D{data}", f"-k{directory}", *(f"-c{setting}" for setting in SETTINGS)]
    with run_server(command, directory / "postgres.log", is_ready, signal.SIGQUIT, **owner):
        yield database
