"""Runs wrk and pgbench. Any failed request fails the benchmark, because fast errors would inflate the rate."""

import json
import os
import random
import re
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from .airmail import Server
from .postgres import Database, find_program
from .programs import BenchmarkError, run_command


@dataclass(frozen=True)
class WrkResult:
    rate: float
    median_ms: float
    p99_ms: float
    request_count: int


def run_wrk(
    server: Server, request_type: str, device_count: int, seconds: int, connection_count: int = 64, check: bool = False
) -> WrkResult:
    """Sends requests of a `request_type` from requests.lua. `check` validates every response, which slows wrk."""
    script = Path(__file__).with_name("requests.lua")
    arguments = [request_type, str(device_count), str(random.getrandbits(31)), "check" if check else "count"]
    output = run_command(
        ["wrk", "-t1", f"-c{connection_count}", f"-d{seconds}s", f"-s{script}", server.internal_url, "--", *arguments],
        env=os.environ | {"SERVICE_KEY": server.service_key},
    )
    result = json.loads(output.splitlines()[-1])
    if result["failures"] or not result["requests"]:
        raise BenchmarkError(f"{result['failures']} of {result['requests']} {request_type} requests failed:\n{output}")
    return WrkResult(result["requests"] / result["seconds"], result["median_ms"], result["p99_ms"], result["requests"])


def format_token(device_number: int) -> str:
    """Returns the token that population.sql gave to a device. The numbers start at 1."""
    return f"amd_{device_number:064d}"


def warm_up(server: Server, request_type: str, device_count: int) -> None:
    """Validates every token once to fill the token cache and PostgreSQL's buffers, then calls `check_responses`."""
    for start in range(0, device_count, 1000):
        tokens = [format_token(index + 1) for index in range(start, min(start + 1000, device_count))]
        server.send_internal_request("POST", "/v1/tokens/validate-batch", json.dumps({"tokens": tokens}))
    check_responses(server, request_type, device_count)


def check_responses(server: Server, request_type: str, device_count: int) -> None:
    """Checks that requests of `request_type` get correct responses."""
    run_wrk(server, request_type, device_count, seconds=1, check=True)


@contextmanager
def revoke_devices_continuously(database: Database, device_count: int, rate: int, seconds: int) -> Iterator[None]:
    """Revokes `rate` random devices a second for `seconds` while the block runs, then reverts the revocations."""
    script = Path(__file__).with_name("revoke.sql")
    options = ["-n", "-Mprepared", "-c4", f"-R{rate}", f"-T{seconds}", f"-Ddevices={device_count}", f"-f{script}"]
    with ThreadPoolExecutor() as pool:
        revocations = pool.submit(run_command, [find_program("pgbench"), *options, database.url])
        yield
        revocations.result()
    database.run_sql("UPDATE devices SET revoked_at = NULL WHERE revoked_at IS NOT NULL")


def run_pgbench(database: Database, device_count: int, seconds: int) -> float:
    """Returns the rate at which pgbench runs lookup.sql, in transactions per second."""
    script = Path(__file__).with_name("lookup.sql")
    options = ["-n", "-Mprepared", "-c8", f"-T{seconds}", f"-Ddevices={device_count}", f"-f{script}"]
    output = run_command([find_program("pgbench"), *options, database.url])
    # pgbench's backend processes are still unmapping the shared buffers, which would stall the next run.
    time.sleep(0.5)
    rate = re.search(r"^tps = ([\d.]+)", output, re.MULTILINE)
    if rate is None:
        raise BenchmarkError(f"the pgbench output has no tps line:\n{output}")
    return float(rate[1])
