"""A deployment that follows docs/operations.md: an owner role, a restricted server role, and standbys."""

import os
import shutil
import signal
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from daemons import Daemon, allocate_stable_address, wait_until
from instance import Instance
from rig.airmail import Airmail, Server, get_status
from rig.postgres import Database, find_program
from rig.programs import run_command

REPOSITORY_ROOT = Path(__file__).resolve().parents[2]
DEPLOY = REPOSITORY_ROOT / "Deploy"
INITDB_COMMAND = ["initdb", "--no-sync", "--no-locale", "-EUTF8", "-Uairmail", "-Atrust"]
# PostgreSQL refuses to run as root.
POSTGRES_USER: dict[str, Any] = (
    {"user": "postgres", "group": "postgres", "extra_groups": []} if os.geteuid() == 0 else {}
)


@dataclass(frozen=True)
class RoleDatabase(Database):
    """A database that is accessed as `role` instead of the superuser."""

    role: str

    @property
    def url(self) -> str:
        return super().url.replace("//airmail@", f"//{self.role}@")


@dataclass(frozen=True)
class Postgres:
    daemon: Daemon
    superuser: Database

    def promote(self) -> None:
        self.superuser.run_sql("SELECT pg_promote(wait_seconds => 120)")


@dataclass(frozen=True)
class Node(Instance):
    daemon: Daemon


class Deployment:
    def __init__(self, stack: ExitStack, binary: Path) -> None:
        self._stack = stack
        self.primary = self._start_postgres(INITDB_COMMAND)
        self.primary.superuser.run_sql("CREATE ROLE airmail_owner LOGIN; CREATE DATABASE airmail OWNER airmail_owner")
        self.directory = self.primary.superuser.socket_directory
        self.owner = RoleDatabase(self.directory, "airmail", "airmail_owner")
        self.server_role = RoleDatabase(self.directory, "airmail", "airmail_server")
        self.installation = Airmail(binary, self.owner, AIRMAIL_RATE_LIMITS="off")
        self.run_role_script()
        self.installation.environment["AIRMAIL_DATABASE_URL"] = self.server_role.url

    def run_role_script(self) -> None:
        Database(self.directory, "airmail").run_sql((DEPLOY / "postgres/server-role.sql").read_text())

    def add_synchronous_standby(self) -> Postgres:
        """Starts a standby, and returns once its replication is synchronous."""
        primary = self.primary.superuser
        standby = self._start_postgres(["pg_basebackup", "--no-sync", "-R", "-cfast", f"-d{primary.url}"])
        primary.run_sql("ALTER SYSTEM SET synchronous_standby_names = '*'; SELECT pg_reload_conf()")
        wait_until(
            "the standby is synchronous",
            lambda: primary.run_sql("SELECT sync_state FROM pg_stat_replication") == "sync",
        )
        return standby

    def run_pg_upgrade(self) -> Postgres:
        """Stops the primary, and returns the running cluster that pg_upgrade has copied it to."""
        target = self._start_postgres(INITDB_COMMAND)
        for cluster in (self.primary, target):
            cluster.daemon.stop(signal.SIGINT)
        directory, binaries = target.superuser.socket_directory, find_program("pg_upgrade").parent
        options = ["--no-sync", "-Uairmail", f"-b{binaries}", f"-d{self.directory}/data", f"-D{directory}/data"]
        run_command([find_program("pg_upgrade"), *options], cwd=directory, **POSTGRES_USER)
        target.daemon.start()
        return target

    def add_instance(self, *hosts: Postgres, **settings: str) -> Node:
        public, internal = allocate_stable_address(), allocate_stable_address()
        directories = ",".join(str(host.superuser.socket_directory) for host in hosts or [self.primary])
        environment = self.installation.environment | {
            "AIRMAIL_DATABASE_URL": f"postgresql://airmail_server@/airmail?host={directories}",
            "AIRMAIL_PUBLIC_LISTEN": public,
            "AIRMAIL_INTERNAL_LISTEN": internal,
            **settings,
        }
        command = [str(self.installation.binary), "serve"]
        log = self.directory / f"{internal}.log"
        daemon = Daemon(command, log, lambda: get_status(internal, "/readyz") == 200, env=environment)
        self._stack.enter_context(daemon)
        server = Server(daemon.process.pid, f"http://{public}", f"http://{internal}", self.installation.service_key)
        return Node(self.installation, server, daemon)

    def _start_postgres(self, init_command: list[str]) -> Postgres:
        directory = Path(self._stack.enter_context(tempfile.TemporaryDirectory(prefix="airmail-interop-")))
        user: dict[str, Any] = {"cwd": directory} | POSTGRES_USER
        if os.geteuid() == 0:
            shutil.chown(directory, "postgres")
        run_command([find_program(init_command[0]), *init_command[1:], f"-D{directory}/data"], **user)
        superuser = Database(directory, "postgres")

        def is_ready() -> bool:
            return subprocess.run([find_program("pg_isready"), "-qd", superuser.url], check=False).returncode == 0

        # With fsync off, commits still survive process crashes, and a slow disk cannot cause a timeout.
        options = [f"-D{directory}/data", f"-k{directory}", "-clisten_addresses=", "-cfsync=off"]
        daemon = Daemon([str(find_program("postgres")), *options], directory / "postgres.log", is_ready, **user)
        self._stack.enter_context(daemon)
        # Callbacks run in reverse order, so SIGQUIT precedes the kill and lets PostgreSQL free its shared memory.
        self._stack.callback(daemon.stop, signal.SIGQUIT)
        self._stack.callback(daemon.resume)
        return Postgres(daemon, superuser)


@contextmanager
def start_deployment() -> Iterator[Deployment]:
    with ExitStack() as stack:
        yield Deployment(stack, Path(os.environ["AIRMAIL_BINARY"]))
