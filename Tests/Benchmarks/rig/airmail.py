"""The binary under test."""

import json
import os
import secrets
import signal
import socket
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path

from .postgres import Database
from .programs import BenchmarkError, read_cpu_seconds, run_command, run_server


@dataclass(frozen=True)
class Server:
    process_id: int
    public_url: str
    internal_url: str
    service_key: str

    def get_peak_megabytes(self) -> float:
        """Returns the process's peak resident memory in MB. Linux only."""
        status = dict(line.split(":", 1) for line in Path(f"/proc/{self.process_id}/status").read_text().splitlines())
        return int(status["VmHWM"].split()[0]) * 1024 / 1e6

    def get_cpu_seconds(self) -> float:
        """Returns the user and system CPU time of all the process's threads, in seconds. Linux only."""
        return read_cpu_seconds(self.process_id)

    def send_internal_request(self, method: str, path: str, body: str | None = None) -> str:
        """Calls the internal listener with the service key, and returns the body. Raises unless the status is 200."""
        with closing(HTTPConnection(self.internal_url.removeprefix("http://"), timeout=30)) as connection:
            connection.request(method, path, body, {"Authorization": f"Bearer {self.service_key}"})
            response = connection.getresponse()
            text = response.read().decode()
        if response.status != 200:
            raise BenchmarkError(f"{method} {path} returned {response.status}: {text}")
        return text

    def fetch_metric(self, name: str) -> float:
        """Returns the value of a Prometheus sample. `name` includes any labels."""
        samples = dict(line.rsplit(" ", 1) for line in self.send_internal_request("GET", "/metrics").splitlines())
        return float(samples[name])


class Airmail:
    """An installation: one migrated database with its settings and service key."""

    def __init__(self, binary: Path, database: Database, **settings: str) -> None:
        self.binary = binary
        self.database = database
        self.environment = {name: value for name, value in os.environ.items() if not name.startswith("AIRMAIL_")} | {
            "AIRMAIL_DATABASE_URL": database.url,
            "AIRMAIL_SECRET_KEY": secrets.token_hex(32),
            "AIRMAIL_SWEEP_EVERY": "0",
            **settings,
        }
        self.run_command("migrate")
        self.service_key: str = json.loads(self.run_command("service-key", "add", "benchmark", "--json"))["key"]

    def run_command(self, *arguments: str) -> str:
        return run_command([self.binary, *arguments], env=self.environment)

    @contextmanager
    def run_server(self, **settings: str) -> Iterator[Server]:
        public, internal = find_free_addresses()
        environment = self.environment | {"AIRMAIL_PUBLIC_LISTEN": public, "AIRMAIL_INTERNAL_LISTEN": internal}
        log = self.database.socket_directory / f"airmail-{internal}.log"

        def is_ready() -> bool:
            return get_status(internal, "/readyz") == 200

        with run_server(
            [self.binary, "serve"], log, is_ready, signal.SIGTERM, env=environment | settings
        ) as process_id:
            yield Server(process_id, f"http://{public}", f"http://{internal}", self.service_key)


def find_free_addresses() -> list[str]:
    with socket.create_server(("127.0.0.1", 0)) as first, socket.create_server(("127.0.0.1", 0)) as second:
        return [f"127.0.0.1:{listener.getsockname()[1]}" for listener in (first, second)]


def get_status(address: str, path: str) -> int | None:
    """Returns the HTTP status of a GET request for `path`, or None if the connection fails."""
    connection = HTTPConnection(address, timeout=5)
    try:
        connection.request("GET", path)
        return connection.getresponse().status
    except OSError:
        return None
    finally:
        connection.close()
