"""Shared benchmark infrastructure: one PostgreSQL cluster and its populated databases."""

import os
import tempfile
from contextlib import ExitStack
from pathlib import Path

from . import postgres
from .airmail import Airmail
from .programs import log_progress


class BenchmarkFixture:
    def __init__(self, binary: Path, round_count: int, seconds: int) -> None:
        self.binary = binary
        self.round_count = round_count
        self.seconds = seconds
        self._populations: dict[tuple[str, int], Airmail] = {}

    def __enter__(self) -> "BenchmarkFixture":
        with ExitStack() as stack:
            directory = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="airmail-benchmark-")))
            self._maintenance = stack.enter_context(postgres.run_cluster(directory))
            self._cleanup = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()

    def format_description(self) -> str:
        version = self._maintenance.run_sql("SHOW server_version").split()[0]
        return f"{os.cpu_count()} cores, PostgreSQL {version}, medians of {self.round_count} runs of {self.seconds} s"

    def create_empty_installation(self, name: str, binary: Path | None = None) -> Airmail:
        """Creates a migrated database with no accounts, for `binary` or else the binary under test."""
        return Airmail(binary or self.binary, self._maintenance.create_database(name))

    def get_populated_installation(
        self, device_count: int, name: str = "shared", last_seen: str = "0", binary: Path | None = None
    ) -> Airmail:
        """Returns a cached installation whose database has `device_count` devices.

        A benchmark that modifies the data or passes `binary` must pass a unique `name`.
        """
        if (name, device_count) not in self._populations:
            log_progress(f"loading {device_count:,} devices")
            airmail = self.create_empty_installation(f"{name}_{device_count}", binary)
            script = Path(__file__).with_name("population.sql").read_text()
            airmail.database.run_sql(script, devices=device_count, last_seen=last_seen)
            self._populations[name, device_count] = airmail
        return self._populations[name, device_count]
