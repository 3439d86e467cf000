"""App Store notification verification, compared with Apple's Python library on the same messages."""

import json
import os
import site
import sys
import time
from http.client import HTTPConnection
from pathlib import Path
from statistics import median

from rig import BenchmarkFixture
from rig.airmail import Server
from rig.figures import Measurement
from rig.programs import BenchmarkError, run_command

MESSAGES = 400


def run_benchmark(fixture: BenchmarkFixture) -> list[Measurement]:
    install_apple_library()
    from appstoreserverlibrary.models.Environment import Environment
    from appstoreserverlibrary.signed_data_verifier import SignedDataVerifier
    from rig import app_store

    airmail = fixture.get_populated_installation(2, name="app_store")
    os.environ["no_proxy"] = "127.0.0.1"
    # With online checks (the default), both verifiers cache a verified chain. Without online checks, Apple's library is
    # much slower.
    with (
        app_store.run_certificate_authority() as apple,
        airmail.run_server(**apple.make_settings(airmail.database.socket_directory, online=True)) as server,
    ):
        verifier = SignedDataVerifier(
            [apple.root.der], True, Environment.PRODUCTION, app_store.BUNDLE_ID, app_store.APP_ID
        )
        rounds = []
        for _ in range(1 + fixture.round_count):
            payloads = [app_store.make_notification(apple.leaf, app_store.make_transaction()) for _ in range(MESSAGES)]
            messages = [apple.leaf.sign(payload) for payload in payloads]
            start = time.process_time()
            for message in messages:
                app_store.verify_notification(verifier, message)
            rounds.append((time.process_time() - start, *post_notifications(messages, server)))

    # The first round only warms the caches, so it is excluded.
    library_time, cpu_time, elapsed = (median(times) * 1000 / MESSAGES for times in zip(*rounds[1:], strict=True))
    return [
        Measurement("Apple's library verifies one: CPU time", library_time, "ms"),
        Measurement("Airmail receives, verifies and stores one: CPU time", cpu_time, "ms"),
        Measurement("  speed against the library", library_time / cpu_time, "x", at_least=1),
        Measurement("  from request to response, with PostgreSQL's commit", elapsed, "ms"),
    ]


def post_notifications(messages: list[str], server: Server) -> tuple[float, float]:
    """Posts `messages` sequentially. Returns the server's CPU time and the elapsed time, in seconds."""
    bodies = [json.dumps({"signedPayload": message}).encode() for message in messages]
    connection = HTTPConnection(server.public_url.removeprefix("http://"), timeout=30)
    cpu_start, start = server.get_cpu_seconds(), time.perf_counter()
    for body in bodies:
        connection.request("POST", "/v1/providers/app-store", body)
        response = connection.getresponse()
        text = response.read()
        if response.status != 200:
            raise BenchmarkError(f"the notification request returned status {response.status}: {text!r}")
    connection.close()
    return server.get_cpu_seconds() - cpu_start, time.perf_counter() - start


def install_apple_library(*extra_packages: str) -> None:
    """Installs the versions that the interoperability tests pin into a virtual environment on `sys.path`."""
    repository_root = Path(__file__).resolve().parents[3]
    environment = repository_root / ".build/benchmark-libraries"
    if not (environment / "bin/pip").exists():
        run_command([sys.executable, "-m", "venv", environment])
    constraints = repository_root / "Tests/Interop/requirements.txt"
    packages = ["app-store-server-library", *extra_packages]
    run_command([environment / "bin/pip", "install", "--constraint", constraints, *packages])
    site.addsitedir(str(next(environment.glob("lib/*/site-packages"))))
    # The environment must take precedence over any older system `cryptography` package.
    sys.path.insert(0, sys.path.pop())
