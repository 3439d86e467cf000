"""The server's memory with 2,000 slow or idle connections, and over a million mixed requests."""

import json
import os
import random
import resource
import select
import socket
from contextlib import ExitStack
from pathlib import Path

from rig import BenchmarkFixture
from rig.airmail import Airmail, Server
from rig.figures import Measurement
from rig.load import run_wrk, warm_up
from rig.programs import BenchmarkError, log_progress, run_command

DEVICES = 100_000
CONNECTIONS = 2_000
REQUESTS = 1_000_000

# The bytes that a connection sends before it stalls: nothing, a complete request, incomplete headers near the size
# limit, or an incomplete body.
INITIAL_BYTES = [
    b"",
    b"GET /healthz HTTP/1.1\r\nHost: airmail\r\n\r\n",
    b"GET /healthz HTTP/1.1\r\nHost: airmail\r\nPadding: " + b"x" * 15_000,
    b"POST /v1/tokens/validate HTTP/1.1\r\nHost: airmail\r\nContent-Length: 40000\r\nAuthorization: Bearer %s\r\n\r\n"
    + b" " * 30_000,
]


def run_benchmark(fixture: BenchmarkFixture) -> list[Measurement]:
    airmail = fixture.get_populated_installation(DEVICES, name="memory")
    return measure_slow_connections(airmail) + measure_mixed_requests(airmail)


def measure_slow_connections(airmail: Airmail) -> list[Measurement]:
    max_open_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (max_open_files, max_open_files))
    with airmail.run_server() as server, ExitStack() as connections:
        warm_up(server, "single", DEVICES)
        baseline = run_wrk(server, "single", DEVICES, seconds=3)
        host, port = server.internal_url.removeprefix("http://").split(":")
        hangups = select.poll()
        for number in range(CONNECTIONS):
            connection = connections.enter_context(socket.create_connection((host, int(port)), 30))
            connection.sendall(INITIAL_BYTES[number % len(INITIAL_BYTES)].replace(b"%s", server.service_key.encode()))
            hangups.register(connection, select.POLLRDHUP)
        # The run is short because the server closes a connection whose request is incomplete after 10 s.
        concurrent = run_wrk(server, "single", DEVICES, seconds=3)
        open_count = CONNECTIONS - len(hangups.poll(0))
        return [
            Measurement("slow or idle connections held throughout", open_count, at_least=CONNECTIONS),
            Measurement("  validations beside them, against none", concurrent.rate / baseline.rate, "x", at_least=0.5),
            Measurement("  peak resident memory", server.get_peak_megabytes(), "MB", at_most=150),
        ]


def measure_mixed_requests(airmail: Airmail) -> list[Measurement]:
    public = total = 0
    early_peak = None
    with airmail.run_server(AIRMAIL_RATE_LIMITS="off", AIRMAIL_SWEEP_EVERY="10s") as server:
        # A full token cache does not grow during the measurement.
        warm_up(server, "single", DEVICES)
        while total < REQUESTS or early_peak is None:
            if early_peak is None and total >= REQUESTS / 5:
                early_peak = server.get_peak_megabytes()
            count = send_mixed_requests(server, "public", server.public_url, seconds=3)
            public, total = (
                public + count,
                total + count + send_mixed_requests(server, "internal", server.internal_url, seconds=1),
            )
            log_progress(f"{total:,} requests, {server.get_peak_megabytes():.1f} MB")
        final_peak = server.get_peak_megabytes()
    return [
        Measurement("mixed requests", total),
        Measurement("  of them on the public listener", public),
        Measurement("  peak resident memory after a fifth", early_peak, "MB"),
        Measurement("  at the end", final_peak, "MB"),
        Measurement("  growth", final_peak / early_peak, "x", at_most=1.1),
    ]


def send_mixed_requests(server: Server, listener: str, url: str, seconds: int) -> int:
    """Runs wrk with mixed.lua against `url`, and returns the number of completed requests."""
    script = Path(__file__).parents[1] / "rig/mixed.lua"
    arguments = [listener, str(DEVICES), str(random.getrandbits(31))]
    output = run_command(
        ["wrk", "-t1", "-c64", f"-d{seconds}s", f"-s{script}", url, "--", *arguments],
        env=os.environ | {"SERVICE_KEY": server.service_key},
    )
    result = json.loads(output.splitlines()[-1])
    if result["failures"] or not result["requests"]:
        raise BenchmarkError(f"{result['failures']} {listener} requests got the wrong status, or none:\n{output}")
    return int(result["requests"])
