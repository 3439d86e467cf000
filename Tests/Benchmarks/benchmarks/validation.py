"""Token validation at 1,000,000 devices, against pgbench, HAProxy and the binary in AIRMAIL_BASELINE_BINARY."""

import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

from rig import BenchmarkFixture
from rig.airmail import Airmail, Server
from rig.costs import measure_allocations_per_request, measure_request_cost, run_fixed_response_server
from rig.figures import Measurement, measure_interleaved
from rig.haproxy import run_haproxy
from rig.load import check_responses, revoke_devices_continuously, run_pgbench, run_wrk, warm_up
from rig.programs import log_progress

LARGE_COUNT = int(os.environ.get("AIRMAIL_BENCHMARK_DEVICES", 1_000_000))
SMALL_COUNT = LARGE_COUNT // 10
BATCH = 100
REVOCATIONS_PER_SECOND = 100


def run_benchmark(fixture: BenchmarkFixture) -> list[Measurement]:
    large, small, baseline = load_installations(fixture)
    with ExitStack() as stack:
        servers = {
            "cached": (large, stack.enter_context(large.run_server())),
            "uncached": (large, stack.enter_context(large.run_server(AIRMAIL_TOKEN_CACHE_SIZE="0"))),
        }
        if baseline:
            servers["baseline"] = (baseline, stack.enter_context(baseline.run_server()))
        server = servers["cached"][1]
        small_server = stack.enter_context(small.run_server())
        bare_server = stack.enter_context(run_fixed_response_server(server, large.database.socket_directory))
        static_map = stack.enter_context(run_haproxy(small_server, SMALL_COUNT)).static_map
        for _, target in servers.values():
            warm_up(target, "single", LARGE_COUNT)
            check_responses(target, "batch", LARGE_COUNT)
        warm_up(small_server, "auth", SMALL_COUNT)
        check_responses(static_map, "auth", SMALL_COUNT)
        cached_device_count = server.fetch_metric("airmail_token_cache_devices")

        def measure_round() -> dict[str, float]:
            values = {"pgbench": run_pgbench(large.database, LARGE_COUNT, fixture.seconds)}
            for name, (installation, target) in servers.items():
                values |= measure_server(name, installation, target, fixture.seconds)
            with revoke_devices_continuously(large.database, LARGE_COUNT, REVOCATIONS_PER_SECOND, fixture.seconds):
                values["revoking"] = run_wrk(server, "single", LARGE_COUNT, fixture.seconds).rate
            bare_cost = measure_request_cost(bare_server, large.database, LARGE_COUNT, fixture.seconds)
            return values | {
                "fixed rate": bare_cost.load.rate,
                "fixed CPU": bare_cost.server_microseconds,
                "small": run_wrk(small_server, "single", SMALL_COUNT, fixture.seconds).rate,
                "auth": run_wrk(small_server, "auth", SMALL_COUNT, fixture.seconds).rate,
                "HAProxy": run_wrk(static_map, "auth", SMALL_COUNT, fixture.seconds).rate,
            }

        medians = measure_interleaved(fixture.round_count, measure_round)
        uncached_megabytes = servers["uncached"][1].get_peak_megabytes()
        cache_megabytes = server.get_peak_megabytes() - uncached_megabytes

    medians["allocations"] = measure_allocations_per_request(small, "single", SMALL_COUNT, fixture.seconds)
    return [
        *list_speed_measurements(medians),
        *(list_baseline_measurements(medians) if baseline else []),
        Measurement("peak resident memory with the cache off", uncached_megabytes, "MB", at_most=50),
        Measurement("  more for each cached device", cache_megabytes * 1e6 / cached_device_count, "B", at_most=150),
    ]


def load_installations(fixture: BenchmarkFixture) -> tuple[Airmail, Airmail, Airmail | None]:
    """Returns the large and the small installation, and the baseline binary's large one if there is such a binary."""
    binary = os.environ.get("AIRMAIL_BASELINE_BINARY")
    if not binary:
        log_progress("AIRMAIL_BASELINE_BINARY is not set, so there is no comparison with another build")
    with ThreadPoolExecutor() as pool:
        loading = binary and pool.submit(
            fixture.get_populated_installation, LARGE_COUNT, "baseline", binary=Path(binary)
        )
        large, small = (fixture.get_populated_installation(count) for count in (LARGE_COUNT, SMALL_COUNT))
        return large, small, loading.result() if loading else None


def measure_server(name: str, installation: Airmail, server: Server, seconds: int) -> dict[str, float]:
    cost = measure_request_cost(server, installation.database, LARGE_COUNT, seconds)
    return {
        f"{name} rate": cost.load.rate,
        f"{name} CPU": cost.server_microseconds,
        f"{name} database CPU": cost.database_microseconds,
        f"{name} median": cost.load.median_ms,
        f"{name} p99": cost.load.p99_ms,
        f"{name} batches": run_wrk(server, "batch", LARGE_COUNT, seconds).rate * BATCH,
    }


def list_speed_measurements(medians: dict[str, float]) -> list[Measurement]:
    single = medians["cached rate"]
    return [
        Measurement("pgbench lookups", medians["pgbench"], "/s"),
        Measurement("libmicrohttpd with a fixed response", medians["fixed rate"], "/s"),
        Measurement("  CPU time for one", medians["fixed CPU"], "us"),
        Measurement("single validations", single, "/s"),
        Measurement("  against pgbench", single / medians["pgbench"], "x", at_least=1.75),
        Measurement(f"  against {SMALL_COUNT:,} devices", single / medians["small"], "x", at_least=0.7),
        Measurement("  CPU time for one", medians["cached CPU"], "us"),
        Measurement("  against the fixed response's", medians["cached CPU"] / medians["fixed CPU"], "x", at_most=1.8),
        Measurement("  PostgreSQL's CPU time for one", medians["cached database CPU"], "us"),
        Measurement("  allocations for one", medians["allocations"], at_most=12),
        Measurement("  median latency", medians["cached median"], "ms"),
        Measurement("  p99 latency", medians["cached p99"], "ms"),
        Measurement("  p99 against the median", medians["cached p99"] / medians["cached median"], "x", at_most=3),
        Measurement(f"with {REVOCATIONS_PER_SECOND} revocations a second", medians["revoking"], "/s"),
        Measurement("  against no revocations", medians["revoking"] / single, "x", at_least=0.8),
        Measurement(f"tokens in batches of {BATCH}", medians["cached batches"], "/s"),
        Measurement("  against pgbench", medians["cached batches"] / medians["pgbench"], "x", at_least=25),
        Measurement("single validations with the cache off", medians["uncached rate"], "/s"),
        Measurement("tokens in batches with the cache off", medians["uncached batches"], "/s"),
        Measurement(f"HAProxy with a static map of {SMALL_COUNT:,} tokens", medians["HAProxy"], "/s"),
        Measurement(f"/v1/auth at {SMALL_COUNT:,} devices", medians["auth"], "/s"),
        Measurement("  against HAProxy", medians["auth"] / medians["HAProxy"], "x", at_least=0.9),
    ]


def list_baseline_measurements(medians: dict[str, float]) -> list[Measurement]:
    single, batches, database_cost = (medians[f"baseline {name}"] for name in ("rate", "batches", "database CPU"))
    return [
        Measurement("the baseline's single validations", single, "/s"),
        Measurement("  against pgbench", single / medians["pgbench"], "x"),
        Measurement(
            "  this build's with the cache off, against them", medians["uncached rate"] / single, "x", at_least=0.9
        ),
        Measurement("  PostgreSQL's CPU time for one", database_cost, "us"),
        Measurement("  this build's, against that", medians["cached database CPU"] / database_cost, "x", at_most=0.25),
        Measurement("the baseline's tokens in batches", batches, "/s"),
        Measurement("  against pgbench", batches / medians["pgbench"], "x"),
        Measurement("  this build's with the cache off, against them", medians["uncached batches"] / batches, "x"),
    ]
