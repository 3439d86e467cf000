"""Measures a server's CPU time and allocations per request, and provides a baseline server."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from .airmail import Airmail, Server, find_free_addresses, get_status
from .load import WrkResult, run_wrk, warm_up
from .postgres import Database
from .programs import read_cpu_seconds, run_command, run_server


def compile_c_program(name: str, directory: Path, *options: str) -> Path:
    run_command(["cc", "-O2", "-o", directory / name, Path(__file__).with_name(f"{name}.c"), *options])
    return directory / name


@contextmanager
def run_fixed_response_server(reference_server: Server, directory: Path) -> Iterator[Server]:
    """Runs a bare libmicrohttpd server that accepts the same requests as `reference_server`."""
    program = compile_c_program(
        "fixed_response", directory, *run_command(["pkg-config", "--cflags", "--libs", "libmicrohttpd"]).split()
    )
    address = find_free_addresses()[0]

    def is_ready() -> bool:
        return get_status(address, "/") == 200

    with run_server(
        [program, address.split(":")[1]], directory / "fixed_response.log", is_ready, signal.SIGTERM
    ) as process_id:
        yield Server(process_id, f"http://{address}", f"http://{address}", reference_server.service_key)


@dataclass(frozen=True)
class RequestCost:
    load: WrkResult
    server_microseconds: float
    database_microseconds: float


def measure_request_cost(server: Server, database: Database, device_count: int, seconds: int) -> RequestCost:
    """Runs single validations, and returns the CPU time for each in `server` and in the backends of `database`."""
    backends_before, server_before = read_backend_cpu_seconds(database), server.get_cpu_seconds()
    load = run_wrk(server, "single", device_count, seconds)
    server_seconds = server.get_cpu_seconds() - server_before
    backends_after = read_backend_cpu_seconds(database)
    database_seconds = sum(after - backends_before.get(process_id, 0) for process_id, after in backends_after.items())
    return RequestCost(load, server_seconds / load.request_count * 1e6, database_seconds / load.request_count * 1e6)


def read_backend_cpu_seconds(database: Database) -> dict[int, float]:
    """Returns the CPU time of each backend that serves an Airmail connection to `database`, by process ID."""
    query = "SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND application_name LIKE 'airmail%'"
    cpu_seconds = {}
    for process_id in map(int, database.run_sql(query).split()):
        # A pool may have closed its idle connection since the query.
        with suppress(FileNotFoundError, ProcessLookupError):
            cpu_seconds[process_id] = read_cpu_seconds(process_id)
    return cpu_seconds


def measure_allocations_per_request(airmail: Airmail, request_type: str, device_count: int, seconds: int) -> float:
    """Returns the allocations per request of a warmed-up server under load, including those of its libraries."""
    directory = airmail.database.socket_directory
    counter, count = compile_c_program("count_allocations", directory, "-shared", "-fPIC"), directory / "allocations"
    count.write_bytes(bytes(8))
    with airmail.run_server(LD_PRELOAD=str(counter), ALLOCATION_COUNT=str(count)) as server:
        warm_up(server, request_type, device_count)
        before = int.from_bytes(count.read_bytes(), sys.byteorder)
        request_count = run_wrk(server, request_type, device_count, seconds).request_count
        return (int.from_bytes(count.read_bytes(), sys.byteorder) - before) / request_count
