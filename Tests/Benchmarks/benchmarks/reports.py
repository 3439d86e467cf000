"""The Today and account pages at 1,000,000 accounts against 1,000, and a yearly report during validation."""

import json
import os
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection, HTTPResponse
from pathlib import Path
from statistics import median
from urllib.parse import urlencode

from rig import BenchmarkFixture
from rig.airmail import Airmail, Server
from rig.figures import Measurement, measure_seconds
from rig.load import run_wrk, warm_up
from rig.programs import BenchmarkError, log_progress

SMALL_COUNT, LARGE_COUNT = 1_000, int(os.environ.get("AIRMAIL_BENCHMARK_ACCOUNTS", "1000000"))
# The first accounts get two devices each.
DEVICES = min(200_000, 2 * LARGE_COUNT)


class OperatorSession:
    """An operator who is signed in to the console of one server."""

    def __init__(self, airmail: Airmail, server: Server) -> None:
        self.server = server
        self.key = json.loads(airmail.run_command("operator", "add", "benchmark", "--role", "support", "--json"))["key"]
        form = {"Content-Type": "application/x-www-form-urlencoded", "Origin": server.internal_url}
        response, _ = self.send_request("/console/sign-in", form, urlencode({"key": self.key}))
        self.cookie = "; ".join(cookie.split(";")[0] for cookie in response.headers.get_all("Set-Cookie", []))
        # The first account has paid monthly for two years, in both database sizes.
        self.account = airmail.database.run_sql("SELECT id FROM accounts WHERE position = 1")

    def fetch_page(self, path: str) -> None:
        response, body = self.send_request(path.format(account=self.account), {"Cookie": self.cookie})
        if response.status != 200:
            raise BenchmarkError(f"{path} returned {response.status}: {body[:300]!r}")

    def fetch_yearly_report(self) -> tuple[HTTPResponse, bytes]:
        path = f"/admin/v1/report?since={int(time.time()) - 365 * 86400}"
        return self.send_request(path, {"Authorization": f"Bearer {self.key}"})

    def check_yearly_report(self) -> None:
        response, body = self.fetch_yearly_report()
        # The accounts' creation dates are spread evenly over two years, and 20% of the accounts still pay.
        measurements = json.loads(body)["total"]["figures"] if response.status == 200 else {}
        if not (
            0.45 < measurements.get("new_accounts", 0) / LARGE_COUNT < 0.55
            and 0.2 <= measurements["paying"] / LARGE_COUNT < 0.25
        ):
            raise BenchmarkError(f"the report returned {response.status}: {measurements or body[:300]!r}")

    def send_request(self, path: str, headers: dict[str, str], body: str | None = None) -> tuple[HTTPResponse, bytes]:
        with closing(HTTPConnection(self.server.internal_url.removeprefix("http://"), timeout=60)) as connection:
            connection.request("POST" if body else "GET", path, body, headers)
            response = connection.getresponse()
            return response, response.read()


def run_benchmark(fixture: BenchmarkFixture) -> list[Measurement]:
    few, many = (
        create_installation_with_history(fixture, SMALL_COUNT, "reports_few"),
        create_installation_with_history(fixture, LARGE_COUNT, "reports_many"),
    )
    with few.run_server() as small_server, many.run_server() as large_server:
        small, large = OperatorSession(few, small_server), OperatorSession(many, large_server)
        compute_milestones(few, small)
        compute_milestones(many, large)
        measurements = []
        for name, path in {"Today": "/console", "an account's page": "/console/accounts/{account}"}.items():
            measurements += compare_page_latency(name, path, small, large, 5 * fixture.round_count)
        times = [measure_seconds(large.check_yearly_report) for _ in range(fixture.round_count)]
        return [
            *measurements,
            Measurement("a year's report", median(times), "s", at_most=5),
            *measure_validation_during_reports(fixture, large),
        ]


def create_installation_with_history(fixture: BenchmarkFixture, account_count: int, name: str) -> Airmail:
    airmail = fixture.get_populated_installation(min(DEVICES, 2 * account_count), name=name)
    log_progress(f"giving {account_count:,} accounts two years of history")
    airmail.database.run_sql(Path(__file__).with_suffix(".sql").read_text(), accounts=account_count)
    return airmail


def compute_milestones(airmail: Airmail, session: OperatorSession) -> None:
    log_progress("counting them for reports")
    start = time.monotonic()
    # A report request first processes uncounted accounts, and returns 409 if that takes too long.
    while session.fetch_yearly_report()[0].status == 409:
        if time.monotonic() - start > 600:
            raise BenchmarkError("the accounts were not counted in 10 minutes")
    airmail.database.run_sql(Path(__file__).with_name("reports_counted.sql").read_text())


def compare_page_latency(
    name: str, path: str, small: OperatorSession, large: OperatorSession, sample_count: int
) -> list[Measurement]:
    pairs = [
        (measure_seconds(lambda: small.fetch_page(path)), measure_seconds(lambda: large.fetch_page(path)))
        for _ in range(sample_count)
    ]
    few, many = median(pair[0] for pair in pairs), median(pair[1] for pair in pairs)
    return [
        Measurement(name, many * 1000, "ms"),
        Measurement(f"  against {SMALL_COUNT:,} accounts", many / few, "x", at_most=3),
    ]


def measure_validation_during_reports(fixture: BenchmarkFixture, session: OperatorSession) -> list[Measurement]:
    warm_up(session.server, "single", DEVICES)
    baseline, concurrent = [], []
    with ThreadPoolExecutor(1) as pool:
        for _ in range(fixture.round_count):
            baseline.append(run_wrk(session.server, "single", DEVICES, fixture.seconds).rate)
            load = pool.submit(run_wrk, session.server, "single", DEVICES, fixture.seconds)
            while not load.done():
                session.check_yearly_report()
            concurrent.append(load.result().rate)
    return [
        Measurement("validations during reports", median(concurrent), "/s"),
        Measurement("  against none running", median(concurrent) / median(baseline), "x", at_least=0.8),
    ]
