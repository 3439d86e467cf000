"""Every route and common command with the database 1 ms away, on a new account and on a large one."""

import json
import resource
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from typing import Any

from rig import BenchmarkFixture, route_passkeys
from rig.airmail import Server
from rig.client import run_mock_server, send_request
from rig.cpu import CPUTimer
from rig.delay_proxy import DelayProxy, run_delay_proxy
from rig.figures import Measurement
from rig.programs import BenchmarkError, log_progress, run_command
from rig.route_account import Account, RouteEnvironment
from rig.route_table import ROWS, Row

from .app_store import install_apple_library

LARGE_ACCOUNT_CYCLES = 2_000
# Keeps the whole table within 3 minutes.
MAX_SAMPLE_COUNT = 3
COLUMNS = ["trips", "CPU ms", "PG ms", "ms"]


@dataclass(frozen=True)
class Sample:
    round_trip_count: int
    cpu_seconds: float
    postgres_cpu_seconds: float
    latency_seconds: float


def run_benchmark(fixture: BenchmarkFixture) -> list[Measurement]:
    install_apple_library("cbor2")
    from rig.providers import run_mock_providers

    airmail = fixture.get_populated_installation(20_000, name="routes")
    operator_key = json.loads(airmail.run_command("operator", "add", "benchmark", "--role", "admin", "--json"))["key"]
    import_key = json.loads(airmail.run_command("service-key", "add", "import", "--for-import", "--json"))["key"]
    with run_mock_providers(airmail.database.socket_directory) as providers, run_delay_proxy(airmail.database) as proxy:
        airmail.environment |= providers.settings | {"AIRMAIL_RECOVERY_WAIT": "0", "AIRMAIL_RATE_LIMITS": "off"}
        airmail.environment |= route_passkeys.SETTINGS
        with (
            run_mock_server(lambda _path, _body: None) as receiver_url,
            airmail.run_server() as setup_server,
            airmail.run_server(AIRMAIL_DATABASE_URL=proxy.database_url) as server,
        ):
            operations = fetch_operations(server)
            check_rows(operations)
            environment = RouteEnvironment(
                airmail, setup_server, operator_key, import_key, providers, receiver_url, operations
            )
            print_rows(environment, server, proxy, min(fixture.round_count, MAX_SAMPLE_COUNT))
    return [Measurement("routes and commands", len(ROWS))]


def fetch_operations(server: Server) -> dict[str, Any]:
    document = json.loads(send_request(server.internal_url, "GET", "/openapi.json", None, None))
    return {
        f"{method.upper()} {path}": operation
        for path, operations in document["paths"].items()
        for method, operation in operations.items()
    }


def check_rows(operations: dict[str, Any]) -> None:
    """Raises if a public route has no row or a row has no route. Logs the internal routes that have no row."""
    row_names = {row.name for row in ROWS if not row.name.startswith("airmail ")}
    unlisted_routes = sorted(operations.keys() - row_names)
    if public_routes := [route for route in unlisted_routes if "public" in operations[route]["tags"]]:
        raise BenchmarkError(f"rig/route_table.py has no row for: {', '.join(public_routes)}")
    if unknown_routes := sorted(row_names - operations.keys()):
        raise BenchmarkError(f"the OpenAPI document does not have: {', '.join(unknown_routes)}")
    for route in unlisted_routes:
        log_progress(f"no row: {route}")


def print_rows(environment: RouteEnvironment, server: Server, proxy: DelayProxy, round_count: int) -> None:
    large_account = Account(environment)
    environment.airmail.database.run_sql(
        Path(__file__).with_name("history.sql").read_text(),
        account=large_account.id,
        founder=large_account.credentials["device_id"],
        cycles=LARGE_ACCOUNT_CYCLES,
    )
    width, headings = max(len(row.name) for row in ROWS), "".join(f"{column:>8}" for column in COLUMNS)
    print(f"{'':<{width}}{'new account':>32}  {'large account':>32}\n{'':<{width}}{headings}  {headings}")
    for row in ROWS:
        try:
            # The first sample only prepares the statements, so it is excluded.
            new = [take_sample(row, Account(environment), server, proxy) for _ in range(1 + round_count)][1:]
            large = [take_sample(row, large_account, server, proxy) for _ in range(round_count)]
        except BenchmarkError as error:
            raise BenchmarkError(f"{row.name}: {error}") from error
        print(f"{row.name:<{width}}{format_samples(new)}  {format_samples(large)}", flush=True)


def take_sample(row: Row, account: Account, server: Server, proxy: DelayProxy) -> Sample:
    request, airmail = row.prepare(account), account.environment.airmail
    postgres_timer = CPUTimer.start_for_cluster(airmail.database)
    server_timer, initial_command_seconds = CPUTimer.start_for_process(server.process_id), read_command_cpu_seconds()
    initial_count, start = proxy.read_round_trip_count(), time.perf_counter()
    response: str | bytes
    if row.name.startswith("airmail "):
        settings = {
            "AIRMAIL_DATABASE_URL": proxy.database_url,
            "AIRMAIL_URL": server.internal_url,
            "AIRMAIL_OPERATOR_KEY": account.environment.operator_key,
        }
        arguments = row.name.format(id=account.id).split()[1:]
        response = run_command([airmail.binary, *arguments, "--json"], env=airmail.environment | settings)
    else:
        response = account.send_request(server, row.name, request)
    latency_seconds = time.perf_counter() - start
    sample = Sample(
        proxy.read_round_trip_count() - initial_count,
        server_timer.read_seconds() + read_command_cpu_seconds() - initial_command_seconds,
        postgres_timer.read_seconds(),
        latency_seconds,
    )
    if row.undo:
        row.undo(account, json.loads(response or "null"))
    return sample


def read_command_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def format_samples(samples: list[Sample]) -> str:
    # Background jobs can only add round trips to a sample, so the minimum is the request's own count.
    round_trip_count = min(sample.round_trip_count for sample in samples)
    durations = zip(*((item.cpu_seconds, item.postgres_cpu_seconds, item.latency_seconds) for item in samples))
    return f"{round_trip_count:>8}" + "".join(f"{median(seconds) * 1000:>8.1f}" for seconds in durations)
