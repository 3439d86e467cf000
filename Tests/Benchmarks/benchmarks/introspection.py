"""Introspection and forward auth at 100,000 devices, against `validate` and against HAProxy."""

import os

from rig import BenchmarkFixture
from rig.figures import Measurement, measure_interleaved
from rig.haproxy import run_haproxy
from rig.load import check_responses, run_wrk, warm_up

DEVICES = int(os.environ.get("AIRMAIL_BENCHMARK_DEVICES", 100_000))


def run_benchmark(fixture: BenchmarkFixture) -> list[Measurement]:
    airmail = fixture.get_populated_installation(DEVICES)
    with airmail.run_server() as server, run_haproxy(server, DEVICES) as haproxy:
        loads = {
            "validate": (server, "single"),
            "introspection": (server, "introspection"),
            "auth": (server, "auth"),
            "static map": (haproxy.static_map, "auth"),
        } | {algorithm: (verifier, algorithm) for algorithm, verifier in haproxy.jwt_verifiers.items()}
        warm_up(server, "single", DEVICES)
        for target, request_type in loads.values():
            check_responses(target, request_type, DEVICES)
        rates = measure_interleaved(
            fixture.round_count,
            lambda: {name: run_wrk(*load, DEVICES, fixture.seconds).rate for name, load in loads.items()},
        )

    return [
        Measurement("single validations", rates["validate"], "/s"),
        Measurement("introspections", rates["introspection"], "/s"),
        Measurement("  against validations", rates["introspection"] / rates["validate"], "x", at_least=0.85),
        Measurement("/v1/auth", rates["auth"], "/s"),
        Measurement("  against validations", rates["auth"] / rates["validate"], "x", at_least=0.85),
        Measurement("  against HAProxy's static map", rates["auth"] / rates["static map"], "x", at_least=0.9),
        Measurement("  against HAProxy's jwt_verify, RS256", rates["auth"] / rates["RS256"], "x"),
        Measurement("  against HAProxy's jwt_verify, ES256", rates["auth"] / rates["ES256"], "x"),
        Measurement("HAProxy's static map", rates["static map"], "/s"),
        Measurement("HAProxy's jwt_verify, RS256", rates["RS256"], "/s"),
        Measurement("HAProxy's jwt_verify, ES256", rates["ES256"], "/s"),
    ]
