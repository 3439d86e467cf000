"""A loopback proxy that puts PostgreSQL 1 ms away in each direction, like a managed database."""

import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from .airmail import find_free_addresses
from .costs import compile_c_program
from .postgres import Database, find_program
from .programs import run_server


@dataclass(frozen=True)
class DelayProxy:
    database_url: str
    counter_file: Path

    def read_round_trip_count(self) -> int:
        return int.from_bytes(self.counter_file.read_bytes(), sys.byteorder)


@contextmanager
def run_delay_proxy(database: Database) -> Iterator[DelayProxy]:
    directory, address = database.socket_directory, find_free_addresses()[0]
    proxy = DelayProxy(f"postgresql://airmail@{address}/{database.name}", directory / "round_trips")
    proxy.counter_file.write_bytes(bytes(8))
    program = compile_c_program("delay_proxy", directory, "-pthread")
    command = [str(program), address.split(":")[1], str(directory / ".s.PGSQL.5432"), str(proxy.counter_file)]

    def is_ready() -> bool:
        return subprocess.run([find_program("pg_isready"), "-qd", proxy.database_url], check=False).returncode == 0

    with run_server(command, directory / "delay_proxy.log", is_ready, signal.SIGTERM):
        yield proxy
