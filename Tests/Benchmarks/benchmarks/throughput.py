"""Bulk work with the database 1 ms away, against the binary in AIRMAIL_BASELINE_BINARY."""

import json
import os
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import median
from typing import Any

from rig import BenchmarkFixture
from rig.airmail import Airmail, Server
from rig.client import run_mock_server, send_request
from rig.couchdb import run_couchdb
from rig.cpu import CPUTimer
from rig.delay_proxy import run_delay_proxy
from rig.figures import Measurement
from rig.metering import MeasuredCommand
from rig.programs import BenchmarkError, log_progress
from rig.sync_load import measure_sync_server

ACCOUNT_COUNT, BACKLOG_COUNT, REVOCATION_COUNT, REMOVAL_COUNT = 2_000, 20_000, 20, 100
DELIVERY_TIMEOUT_SECONDS = 25
# The minimum ratio to the baseline, by measurement name.
TARGET_RATIOS = {"webhook deliveries": 25, "redemptions of one promo code": 10, "removals in a sweep": 5}


@dataclass(frozen=True)
class Workload:
    """An installation whose server reaches the database through the delay proxy."""

    airmail: Airmail
    server: Server
    database_url: str
    operator_key: str
    accounts: list[Any]
    seconds: int

    def post_admin_request(self, path: str, **fields: object) -> Any:
        body = {"reason": "benchmark"} | fields
        return json.loads(send_request(self.server.internal_url, "POST", f"/admin/v1{path}", self.operator_key, body))


def run_benchmark(fixture: BenchmarkFixture) -> list[Measurement]:
    measurements = measure_binary(fixture, fixture.binary, "throughput")
    baseline_binary = os.environ.get("AIRMAIL_BASELINE_BINARY")
    if not baseline_binary:
        log_progress("AIRMAIL_BASELINE_BINARY is not set, so there is no comparison with another build")
        return measurements
    baselines = {item.name: item for item in measure_binary(fixture, Path(baseline_binary), "throughput_baseline")}
    table = []
    for item in measurements:
        table.append(item)
        if baseline := baselines.get(item.name):
            table.append(replace(baseline, name="  the baseline", at_most=None))
            if item.unit != "x":
                ratio = item.value / baseline.value
                table.append(Measurement("  against the baseline", ratio, "x", at_least=TARGET_RATIOS.get(item.name)))
    return table


def measure_binary(fixture: BenchmarkFixture, binary: Path, name: str) -> list[Measurement]:
    log_progress(f"measuring {binary}")
    airmail = fixture.create_empty_installation(name, binary)
    airmail.environment["AIRMAIL_RATE_LIMITS"] = "off"
    key = json.loads(airmail.run_command("operator", "add", "benchmark", "--role", "admin", "--json"))["key"]
    # The accounts are created through the API, because the two binaries may have different schemas.
    with airmail.run_server() as server, ThreadPoolExecutor(8) as pool:
        responses = pool.map(
            lambda _: send_request(server.public_url, "POST", "/v1/accounts", None, {}), range(ACCOUNT_COUNT)
        )
        accounts = [json.loads(response) for response in responses]
    airmail.database.run_sql("VACUUM ANALYZE")
    with (
        run_delay_proxy(airmail.database) as proxy,
        airmail.run_server(AIRMAIL_DATABASE_URL=proxy.database_url) as server,
    ):
        workload = Workload(airmail, server, proxy.database_url, key, accounts, fixture.seconds)
        return [
            measure_redemptions(workload),
            *measure_feed(workload),
            measure_unchanged_facts(workload),
            *measure_sync(workload),
            *measure_revocations(workload),
            measure_deliveries(workload),
            measure_removals(workload),
        ]


def measure_deliveries(workload: Workload) -> Measurement:
    arrival_times: list[float] = []
    with run_mock_server(lambda _path, _body: arrival_times.append(time.monotonic())) as url:
        webhook_id = workload.post_admin_request("/webhooks", url=url)["webhook_id"]
        workload.airmail.database.run_sql(
            """
            INSERT INTO events (type, at, account_id)
            SELECT 'device.renamed', now(), id FROM generate_series(1, :repeat_count), accounts
            """,
            repeat_count=BACKLOG_COUNT // ACCOUNT_COUNT,
        )
        if not wait_until(lambda: bool(arrival_times)):
            raise BenchmarkError("no webhook delivery arrived")
        wait_until(lambda: len(arrival_times) >= BACKLOG_COUNT, timeout_seconds=2 * workload.seconds)
        rate = len(arrival_times) / (time.monotonic() - arrival_times[0])
        workload.post_admin_request(f"/webhooks/{webhook_id}/remove")
    return Measurement("webhook deliveries", rate, "/s")


def measure_revocations(workload: Workload) -> list[Measurement]:
    arrival_times: dict[str, float] = {}

    def receive_event(_path: str, body: bytes) -> None:
        event = json.loads(body)
        if event["type"] == "device.revoked":
            arrival_times[event["device_id"]] = time.monotonic()
        # Limits the receiver to 400 events a second, so that the backlog outlasts the revocations.
        time.sleep(0.02)

    def measure_median_delay(accounts: list[Any]) -> float:
        """An event that has not arrived by the timeout counts as arriving then."""
        revocation_times = {}
        for account in accounts:
            path = f"/v1/devices/{account['device_id']}?confirm=true"
            revocation_times[account["device_id"]] = time.monotonic()
            send_request(workload.server.public_url, "DELETE", path, account["device_token"], None)
            time.sleep(0.1)
        wait_until(lambda: revocation_times.keys() <= arrival_times.keys())
        return median(arrival_times.get(device, time.monotonic()) - start for device, start in revocation_times.items())

    with run_mock_server(receive_event) as url:
        webhook_id = workload.post_admin_request("/webhooks", url=url)["webhook_id"]
        idle_delay = measure_median_delay(workload.accounts[:REVOCATION_COUNT])
        arguments = ["promo", "campaign", "everyone", "--for", "30d", "--all", "--reason", "benchmark", "--yes"]
        login = {"AIRMAIL_URL": workload.server.internal_url, "AIRMAIL_OPERATOR_KEY": workload.operator_key}
        with MeasuredCommand(workload.airmail, *arguments, **login) as campaign:
            pass
        campaign.assert_count("granted", ACCOUNT_COUNT)
        backlog_delay = measure_median_delay(workload.accounts[REVOCATION_COUNT : 2 * REVOCATION_COUNT])
        workload.post_admin_request(f"/webhooks/{webhook_id}/remove")
    return [
        Measurement("device.revoked after a campaign: median delay", backlog_delay * 1000, "ms"),
        Measurement("that delay against no backlog", backlog_delay / idle_delay, "x", at_most=3),
    ]


def measure_redemptions(workload: Workload) -> Measurement:
    code = workload.post_admin_request("/promo-codes", length=86_400, uses=ACCOUNT_COUNT)["codes"][0]
    start = time.monotonic()

    def redeem_code(account: Any) -> bool:
        if time.monotonic() > start + workload.seconds:
            return False
        path = "/v1/promo-codes/redeem"
        return bool(send_request(workload.server.public_url, "POST", path, account["device_token"], {"code": code}))

    with ThreadPoolExecutor(16) as pool:
        redemption_count = sum(pool.map(redeem_code, workload.accounts))
    rate = redemption_count / (time.monotonic() - start)
    if (use_count := int(workload.airmail.database.run_sql("SELECT used FROM promo_codes"))) != redemption_count:
        raise BenchmarkError(f"the promo code counted {use_count} of {redemption_count} redemptions")
    return Measurement("redemptions of one promo code", rate, "/s")


def measure_removals(workload: Workload) -> Measurement:
    def run_sweep(removal_count: int) -> float:
        with MeasuredCommand(workload.airmail, "sweep", AIRMAIL_DATABASE_URL=workload.database_url) as sweep:
            pass
        sweep.assert_count("removed", removal_count)
        return sweep.seconds

    idle_seconds = min(run_sweep(0) for _ in range(2))
    workload.airmail.database.run_sql(
        """
        UPDATE accounts SET expires_at = now() - interval '1 year', grace_ends_at = now() - interval '1 year',
            removal_at = now() - interval '1 day', lapse_notice = 'removal_warning',
            lapse_noticed_at = now() - interval '31 days'
        WHERE id IN (SELECT id FROM accounts LIMIT :count)
        """,
        count=REMOVAL_COUNT,
    )
    return Measurement("removals in a sweep", REMOVAL_COUNT / (run_sweep(REMOVAL_COUNT) - idle_seconds), "/s")


def measure_unchanged_facts(workload: Workload) -> Measurement:
    server, path = workload.server, f"/v1/accounts/{workload.accounts[0]['account_id']}/facts"
    body = {"facts": {"envelope_name": [f"Envelope {number}" for number in range(10)]}}
    cpu_seconds = []
    for _ in range(4):
        timer = CPUTimer.start_for_process(server.process_id)
        send_request(server.internal_url, "PUT", path, server.service_key, body)
        cpu_seconds.append(timer.read_seconds())
    return Measurement("PUT facts with 10 unchanged values: CPU", median(cpu_seconds[1:]) * 1000, "ms")


def measure_feed(workload: Workload) -> list[Measurement]:
    server, page_count = workload.server, 30

    def read_pages(count: int) -> None:
        for _ in range(count):
            page = send_request(server.internal_url, "GET", "/v1/events?limit=1000", server.service_key, None)
            if (event_count := page.count(b'"event_id"')) != 1000:
                raise BenchmarkError(f"a page of the feed has {event_count} of 1000 events")

    # The first reads assign the feed positions.
    read_pages(5)
    server_timer = CPUTimer.start_for_process(server.process_id)
    postgres_timer = CPUTimer.start_for_cluster(workload.airmail.database)
    read_pages(page_count)
    server_seconds, postgres_seconds = server_timer.read_seconds(), postgres_timer.read_seconds()
    return [
        Measurement("a feed page of 1,000 events: the server's CPU", server_seconds / page_count * 1000, "ms"),
        Measurement("that CPU time against PostgreSQL's", server_seconds / postgres_seconds, "x"),
    ]


def measure_sync(workload: Workload) -> list[Measurement]:
    binary = workload.airmail.binary.with_name("airmail-sync")
    if not binary.exists():
        log_progress(f"{binary} does not exist, so the sync server is not measured")
        return []
    directory = workload.airmail.database.socket_directory / f"couchdb_{workload.airmail.database.name}"
    directory.mkdir()
    with run_couchdb(directory) as couchdb_url:
        tokens = [account["device_token"] for account in workload.accounts]
        return measure_sync_server(binary, workload.server, couchdb_url, tokens, directory, workload.seconds)


def wait_until(condition: Callable[[], bool], timeout_seconds: float = DELIVERY_TIMEOUT_SECONDS) -> bool:
    """Returns whether `condition` became true before the timeout."""
    deadline = time.monotonic() + timeout_seconds
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()
