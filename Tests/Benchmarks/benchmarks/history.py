"""One account after 1,000, 10,000 and 100,000 cycles of joining and revoking, against a new account."""

import json
import os
import time
from pathlib import Path
from statistics import median
from typing import Any

from rig import BenchmarkFixture
from rig.airmail import Airmail, Server
from rig.client import send_request
from rig.figures import Measurement, measure_seconds
from rig.metering import MeasuredCommand
from rig.programs import BenchmarkError, log_progress

SIZES = [int(size) for size in os.environ.get("AIRMAIL_BENCHMARK_CYCLES", "1000,10000,100000").split(",")]
# Cycle counts above this limit are inserted by SQL instead of API requests.
MAX_API_CYCLES = 1_000
# U+FDFA normalizes to 18 characters, the longest expansion of any code point.
LONG_NAME = "\ufdfa" * 90
REASON = {"reason": "benchmark"}


class Account:
    """An account with one device, and the operations that are timed on it."""

    def __init__(self, server: Server, operator_key: str) -> None:
        self.server = server
        self.operator_key = operator_key
        self.credentials = json.loads(
            send_request(server.public_url, "POST", "/v1/accounts", None, {"device_name": "Kitchen"})
        )
        self.id: str = self.credentials["account_id"]

    def request_as_device(self, method: str, path: str, body: object = None) -> bytes:
        return send_request(self.server.public_url, method, f"/v1{path}", self.credentials["device_token"], body)

    def request_as_admin(self, method: str, path: str, body: object = None) -> Any:
        return json.loads(send_request(self.server.internal_url, method, f"/admin/v1{path}", self.operator_key, body))

    def run_cycle(self, number: int) -> None:
        code = json.loads(self.request_as_device("POST", "/invitations"))["code"]
        body = {"code": code, "device_name": f"{LONG_NAME}{number}"}
        guest = json.loads(send_request(self.server.public_url, "POST", "/v1/invitations/redeem", None, body))
        self.request_as_device("DELETE", f"/devices/{guest['device_id']}")

    def time_support_operations(self) -> dict[str, float]:
        """Returns the duration of each support operation, in seconds.

        The case list is filtered by account, because an unfiltered list would cost the same for both accounts.
        """
        answers = [{"kind": "device_name", "answer": "kitchen"}, {"kind": "created_month", "answer": get_utc_month()}]
        start = time.monotonic()
        case = self.request_as_admin(
            "POST", "/recoveries", REASON | {"recovery_key": self.credentials["recovery_key"]}
        )["case_id"]
        if not self.request_as_admin("POST", f"/recoveries/{case}/verify", {"answers": answers})["passed"]:
            raise BenchmarkError("verification failed with the correct answers")
        times = {
            "opening and verifying a case": time.monotonic() - start,
            "a list of cases": measure_seconds(lambda: self.request_as_admin("GET", f"/recoveries?account={self.id}")),
            "showing the account": measure_seconds(lambda: self.request_as_admin("GET", f"/accounts/{self.id}")),
            "a freeze": measure_seconds(lambda: self.request_as_admin("POST", f"/accounts/{self.id}/freeze", REASON)),
            "a device reading its account": measure_seconds(lambda: self.request_as_device("GET", "/account")),
        }
        self.request_as_admin("POST", f"/accounts/{self.id}/unfreeze", REASON)
        self.request_as_admin("POST", f"/recoveries/{case}/deny", REASON)
        return times


def run_benchmark(fixture: BenchmarkFixture) -> list[Measurement]:
    airmail = fixture.get_populated_installation(20_000, name="history")
    key = json.loads(airmail.run_command("operator", "add", "benchmark", "--role", "admin", "--json"))["key"]
    measurements: list[Measurement] = []
    previous_per_cycle: dict[str, float] = {}
    for cycle_count in SIZES:
        with airmail.run_server(AIRMAIL_RATE_LIMITS="off") as server:
            new, aged = Account(server, key), Account(server, key)
            add_cycles(airmail, aged, cycle_count)
            measurements += compare_accounts(aged, new, cycle_count, fixture.round_count)
            times = {"an export": time_export(aged, cycle_count)}
            measurements.append(
                Measurement(
                    f"{cycle_count:,} cycles: the server's peak", server.get_peak_megabytes(), "MB", at_most=150
                )
            )
        times["the sweep that removes it"] = time_removal(airmail, aged)
        for name, elapsed in times.items():
            measurements.append(Measurement(f"{cycle_count:,} cycles: {name}", elapsed * 1000, "ms"))
            if previous_per_cycle:
                growth = elapsed / cycle_count / previous_per_cycle[name]
                measurements.append(Measurement("  a cycle, against the size before", growth, "x", at_most=2))
        previous_per_cycle = {name: elapsed / cycle_count for name, elapsed in times.items()}
    return measurements


def add_cycles(airmail: Airmail, account: Account, cycle_count: int) -> None:
    log_progress(f"growing an account to {cycle_count:,} cycles")
    if cycle_count > MAX_API_CYCLES:
        script = Path(__file__).with_suffix(".sql").read_text()
        airmail.database.run_sql(
            script, account=account.id, founder=account.credentials["device_id"], cycles=cycle_count
        )
    else:
        for number in range(cycle_count):
            account.run_cycle(number)
        airmail.database.run_sql("VACUUM ANALYZE")


def compare_accounts(aged: Account, new: Account, cycle_count: int, round_count: int) -> list[Measurement]:
    measurements = []
    pairs = [(aged.time_support_operations(), new.time_support_operations()) for _ in range(5 * round_count)]
    for name in pairs[0][0]:
        ratio = median(pair[0][name] for pair in pairs) / median(pair[1][name] for pair in pairs)
        measurements.append(
            Measurement(f"{cycle_count:,} cycles: {name}, against a new account", ratio, "x", at_most=3)
        )
    return measurements


def time_export(account: Account, cycle_count: int) -> float:
    start = time.monotonic()
    document = account.request_as_device("GET", "/account/export")
    elapsed = time.monotonic() - start
    if (revocation_count := document.count(b'"device.revoked"')) != cycle_count or not document.endswith(b"]}}"):
        raise BenchmarkError(f"the export has {revocation_count} of {cycle_count} revocations, or is truncated")
    return elapsed


def time_removal(airmail: Airmail, account: Account) -> float:
    sql = """
        UPDATE accounts
        SET erasure_at = now() - interval '1 day', erasure_asked_at = now() - interval '40 days',
            erasure_is_by_admin = true
        WHERE id = :'account'
        """
    airmail.database.run_sql(sql, account=account.id)
    with MeasuredCommand(airmail, "sweep") as sweep:
        pass
    sweep.assert_count("removed", 1)
    return sweep.seconds


def get_utc_month() -> str:
    return time.strftime("%Y-%m", time.gmtime())
