"""Reruns the Swift end-to-end tests through PgBouncer and under ThreadSanitizer."""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest
from production import REPOSITORY_ROOT
from rig import conda_forge
from rig.programs import run_command

# The test targets that drive the built binary.
END_TO_END_TARGETS = ("EndToEndTests", "AirmailClientTests")
# Matches every construct with which a Swift test can run operations concurrently.
CONCURRENCY = re.compile(r"\brunConcurrently\b\s*[({]|\basync let\b|TaskGroup\b|\bTask(\.detached)?\s*[({]|Dispatch\w+|\bThread\b")
# In these suites the concurrency is inside the server: background jobs, a database outage or a signal.
SERVER_CONCURRENCY_SUITES = ("IdempotencyTests", "OutageTests", "GracefulShutdownTests", "ServeTests", "MonitoringTests")


@pytest.fixture(scope="module", autouse=True)
def built_tests():
    # These flags match Tests/run, so the build is a no-op after that script.
    run_command(["swift", "build", "--build-tests", "-Xswiftc", "-warnings-as-errors"], cwd=REPOSITORY_ROOT)


def run_swift_tests(pattern, **settings):
    command = ["swift", "test", "--skip-build", "--disable-xctest", "--filter", pattern]
    result = subprocess.run(
        command, cwd=REPOSITORY_ROOT, env=os.environ | settings, capture_output=True, text=True, check=False
    )
    return result.returncode, result.stdout + result.stderr


def strip_progress_lines(output):
    return "\n".join(line for line in output.splitlines() if not re.search(r"started\.$|passed after", line))


def test_suite_passes_on_latest_postgresql_with_pgbouncer_and_restricted_role():
    with tempfile.TemporaryDirectory(prefix="airmail-interop-") as directory:
        # When the tests run as root, the postgres user must be able to run these programs.
        Path(directory).chmod(0o755)
        programs = conda_forge.install_package("postgresql>=18", Path(directory) / "newest")
        status, output = run_swift_tests(
            "EndToEndTests",
            AIRMAIL_TEST_BINARY=os.environ["AIRMAIL_BINARY"],
            AIRMAIL_TEST_POSTGRES_BIN=str(programs),
            AIRMAIL_TEST_PGBOUNCER=shutil.which("pgbouncer") or "/usr/sbin/pgbouncer",
        )
    assert status == 0, strip_progress_lines(output)
    assert "serverConnectsThroughPoolerWithRestrictedRole() passed" in output


def find_concurrent_test_files():
    """Returns the test files that use concurrency. Matching on content includes new files automatically."""
    files = [
        path for target in END_TO_END_TARGETS for path in sorted((REPOSITORY_ROOT / "Tests" / target).rglob("*.swift"))
    ]
    assert set(SERVER_CONCURRENCY_SUITES) <= {path.stem for path in files}
    return [path for path in files if path.stem in SERVER_CONCURRENCY_SUITES or CONCURRENCY.search(path.read_text())]


def extract_test_names(path):
    names = re.findall(r"@Test\b.*?\bfunc (\w+)\(", path.read_text(), re.DOTALL)
    assert names, f"{path} uses concurrency but has no @Test. Move that code into the test files that call it."
    return names


@pytest.fixture
def reports_directory():
    with tempfile.TemporaryDirectory(prefix="airmail-interop-") as directory:
        # When the tests run as root, one test runs the binary as another user, who must be able to write reports.
        Path(directory).chmod(0o1777)
        yield Path(directory)


def test_concurrent_tests_pass_under_thread_sanitizer(reports_directory):
    names = [name for path in find_concurrent_test_files() for name in extract_test_names(path)]
    scratch = REPOSITORY_ROOT / ".build/thread-sanitizer"
    run_command(
        ["swift", "build", "--sanitize=thread", "--scratch-path", scratch, "--product", "airmail"], cwd=REPOSITORY_ROOT
    )
    binary = scratch / "debug/airmail"
    assert b"ThreadSanitizer" in binary.read_bytes()
    status, output = run_swift_tests(
        rf"^({'|'.join(END_TO_END_TARGETS)})\..*\b({'|'.join(names)})\(",
        AIRMAIL_TEST_BINARY=str(binary),
        AIRMAIL_TEST_SLOWDOWN="5",
        TSAN_OPTIONS=f"log_path={reports_directory}/report",
    )
    reports = [path.read_text() for path in reports_directory.iterdir()]
    assert not reports, f"{len(reports)} processes had reports. The first:\n{reports[0][:8000]}"
    assert status == 0, strip_progress_lines(output)
    assert [name for name in names if not re.search(rf"Test {name}\(.* passed after", output)] == []
