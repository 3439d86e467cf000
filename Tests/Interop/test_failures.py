"""Tests crashes, hangs and overload of Airmail instances and PostgreSQL."""

import re
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from customers import THREADS, CustomerWorkload
from daemons import TIMEOUT_SECONDS, wait_until
from production import RoleDatabase
from rig.postgres import find_program

ACCOUNT_COUNT_QUERY = "SELECT count(*) FROM accounts"


def validate_token(node, account):
    return node.request_internal("POST", "/v1/tokens/validate", json={"token": account["device_token"]})


def test_instance_and_postgresql_crashes_lose_no_writes_or_revocations(deployment):
    nodes = [deployment.add_instance() for _ in range(2)]
    with CustomerWorkload(nodes) as workload:
        for daemon in [node.daemon for node in nodes] + [deployment.primary.daemon]:
            workload.wait_for_progress()
            failures = len(workload.retried_requests)
            daemon.kill()
            wait_until("the workload has retried requests", lambda: len(workload.retried_requests) > failures + THREADS)
            if daemon is not deployment.primary.daemon:
                workload.wait_for_progress(5)
            daemon.start()
        workload.wait_for_progress()

    assert "automatic recovery in progress" in deployment.primary.daemon.log.read_text()
    assert all(node.daemon.process.poll() is None for node in nodes)
    workload.assert_no_data_loss(deployment.owner.run_sql(ACCOUNT_COUNT_QUERY))


def test_failover_completes_within_ten_seconds_without_data_loss(deployment):
    standby = deployment.add_synchronous_standby()
    # The second instance lists the standby first, so it must skip that host until the promotion.
    nodes = [deployment.add_instance(deployment.primary, standby), deployment.add_instance(standby, deployment.primary)]
    with CustomerWorkload(nodes) as workload:
        workload.wait_for_progress()
        account = {"device_token": workload.households[0].token}
        deployment.primary.daemon.kill()
        standby.promote()
        promoted = time.monotonic()
        for node in nodes:
            wait_until(
                "writes succeed", lambda: node.request_public("POST", "/v1/support-code", account["device_token"]).ok
            )
            wait_until("validation succeeds", lambda: validate_token(node, account).ok)
        assert time.monotonic() - promoted < 10
        workload.wait_for_progress()

    workload.assert_no_data_loss(
        RoleDatabase(standby.superuser.socket_directory, "airmail", "airmail_owner").run_sql(ACCOUNT_COUNT_QUERY)
    )


def test_unresponsive_primary_causes_one_timeout_per_pool(deployment):
    standby = deployment.add_synchronous_standby()
    node = deployment.add_instance(deployment.primary, standby)
    token = node.create_account()["device_token"]
    with ThreadPoolExecutor(16) as pool:
        # Concurrent requests open all the pool's connections.
        assert all(pool.map(lambda _: node.request_public("GET", "/v1/account", token).ok, range(200)))
    deployment.primary.daemon.suspend()
    standby.promote()
    statuses = [node.request_public("GET", "/v1/account", token).status_code for _ in range(8)]
    # One failure is expected. The threshold allows two more on a loaded machine.
    assert statuses[0] == 503 and statuses.count(200) >= 5, statuses


def test_unreplicated_write_is_not_acknowledged(deployment):
    standby = deployment.add_synchronous_standby()
    node = deployment.add_instance(deployment.primary, standby)
    account = node.create_account()
    standby.daemon.suspend()
    assert node.request_public("POST", "/v1/accounts").status_code == 503
    assert validate_token(node, account).json()["valid"]


def test_writes_during_standby_outage_do_not_exhaust_connections(deployment):
    standby = deployment.add_synchronous_standby()
    node = deployment.add_instance(deployment.primary, standby, AIRMAIL_RATE_LIMITS="off")
    token = node.create_account()["device_token"]
    standby.daemon.stop()
    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(lambda _: node.request_public("POST", "/v1/accounts").status_code, range(40))) == {503}
    # One blocked backend is expected for each of the pool's 8 connections. The limit of 16 allows for a loaded machine.
    blocked_count = deployment.primary.superuser.run_sql(
        "SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'SyncRep'"
    )
    assert 1 <= int(blocked_count) <= 16
    assert node.request_public("GET", "/v1/account", token).ok
    environment = deployment.installation.environment | {"AIRMAIL_DATABASE_URL": deployment.owner.url}
    doctor = subprocess.run(
        [deployment.installation.binary, "doctor"], env=environment, capture_output=True, check=False
    )
    assert doctor.returncode == 1 and b"standby" in doctor.stdout
    standby.daemon.start()
    wait_until("writes succeed again", lambda: node.request_public("POST", "/v1/accounts").ok)


def test_unresponsive_database_returns_503_within_five_seconds(deployment):
    node = deployment.add_instance()
    account = node.create_account()
    token = account["device_token"]
    # There are more requests than pool connections, so some wait for a query result, some for a new connection and some
    # in the queue.
    calls = 6 * [
        lambda: validate_token(node, account),
        lambda: node.request_internal("GET", "/readyz"),
        lambda: node.request_public("GET", "/v1/account", token),
        lambda: node.request_public("POST", "/v1/accounts"),
    ]

    def measure_slowest_error():
        wait_until("all requests succeed", lambda: all(call().ok for call in calls[:4]))
        deployment.primary.daemon.suspend()
        with ThreadPoolExecutor(len(calls)) as pool:
            responses = list(pool.map(lambda call: call(), calls))
        deployment.primary.daemon.resume()
        assert {(response.status_code, "Retry-After" in response.headers) for response in responses} == {(503, True)}
        assert node.request_public("GET", "/healthz").ok
        return max(response.elapsed.total_seconds() for response in responses)

    # Machine load can only add latency, so one round under 5 s proves the server's deadline.
    assert any(measure_slowest_error() < 5 for _ in range(8))
    wait_until("validation succeeds again", lambda: validate_token(node, account).ok)


@pytest.mark.parametrize("is_blocked", [False, True], ids=["unblocked", "blocked by a lock"])
def test_public_listener_overload_does_not_starve_validation(deployment, is_blocked):
    node = deployment.add_instance()
    account = node.create_account()
    headers = [f"-HAuthorization: Bearer {account['device_token']}", f"-HX-Airmail-Client-Timestamp: {time.time()}"]
    # 800 connections exceed the capacity of the server's request queue.
    wrk = ["wrk", "-t1", "-c800", "-d6s", "--timeout=30s", *headers, f"{node.server.public_url}/v1/invitations"]

    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([find_program("psql"), "-XAqt", deployment.owner.url], **pipes) as locker:
        if is_blocked:
            print("BEGIN; LOCK invitations; SELECT 'locked';", file=locker.stdin, flush=True)
            assert locker.stdout.readline() == "locked\n"
        with subprocess.Popen(wrk, stdout=subprocess.PIPE, text=True) as flood:
            results = []
            while flood.poll() is None:
                results.append(validate_token(node, account).json().get("valid"))
            report = flood.communicate(timeout=TIMEOUT_SECONDS)[0]

    # Without the lock, queue overflow depends on CPU scheduling, so only the request count is checked.
    expected_pattern = r"Non-2xx or 3xx responses: \d+" if is_blocked else r"\d{3,} requests in"
    assert re.search(expected_pattern, report), f"wrk did not overload the listener:\n{report}"
    assert len(results) >= 5 and set(results) == {True}
    wait_until("the public listener has recovered", lambda: node.request_public("POST", "/v1/accounts").ok)
