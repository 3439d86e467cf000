"""The slowest GET /v1/account beside an import and 20 Stripe webhooks a second, compared with the webhooks alone."""

import hmac
import json
import os
import time
import uuid
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from threading import Event
from typing import Any

from rig import BenchmarkFixture
from rig.airmail import Server
from rig.figures import Measurement, measure_seconds
from rig.metering import MeasuredCommand
from rig.programs import BenchmarkError, log_progress

from .importing import create_admin_key, write_customers

ROWS = int(os.environ.get("IMPORT_ROWS", 100_000))
WEBHOOKS_PER_SECOND = 20
# Enough senders to keep the rate while each webhook waits for 3 seconds.
MAX_PENDING_WEBHOOKS = 60
# The webhooks rotate among this many accounts, so that each account's ledger stays short.
PAYER_COUNT = 200
WEBHOOK_SECRET = "whsec_benchmark"


class UnavailableError(BenchmarkError):
    """The server responded with status 503."""


def run_benchmark(fixture: BenchmarkFixture) -> list[Measurement]:
    airmail = fixture.create_empty_installation("import_latency")
    file = airmail.database.socket_directory / "customers.csv"
    write_customers(file, ROWS)
    key = create_admin_key(airmail)
    with airmail.run_server(AIRMAIL_RATE_LIMITS="off", AIRMAIL_STRIPE_WEBHOOK_SECRET=WEBHOOK_SECRET) as server:
        reader = create_account(server)
        payers = [create_account(server)["account_id"] for _ in range(PAYER_COUNT)]

        def measure_for(seconds: float) -> tuple[float, list[float | None]]:
            deadline = time.monotonic() + seconds
            return measure_slowest_requests(server, reader["device_token"], payers, lambda: time.monotonic() < deadline)

        measure_for(fixture.seconds)  # Opens the server's database connections.
        if airmail.database.run_sql("SELECT count(*) FROM ledger_entries WHERE source = 'stripe'") == "0":
            raise BenchmarkError("the webhooks wrote no ledger entries")
        settings = {"AIRMAIL_URL": server.internal_url, "AIRMAIL_OPERATOR_KEY": key}
        with MeasuredCommand(airmail, "import", "run", str(file), **settings) as command:
            log_progress(f"importing {ROWS:,} rows")
            beside_import, webhooks = measure_slowest_requests(
                server, reader["device_token"], payers, command.is_running
            )
        command.assert_count("created", ROWS)
        # A maximum grows with the number of samples, so both phases last equally long.
        alone, _ = measure_for(command.seconds)
    file.unlink()
    return [
        Measurement("the slowest GET /v1/account beside the webhooks", alone * 1000, "ms"),
        Measurement(f"  and an import of {ROWS:,} rows", beside_import * 1000, "ms"),
        Measurement("  against the webhooks alone", beside_import / alone, "×", at_most=3),
        Measurement("the slowest webhook during the import", max(filter(None, webhooks), default=0) * 1000, "ms"),
        Measurement("  webhooks rejected with 503", webhooks.count(None), at_most=0),
    ]


def measure_slowest_requests(
    server: Server, token: str, payers: list[str], should_continue: Callable[[], bool]
) -> tuple[float, list[float | None]]:
    """Reads an account and posts webhooks while `should_continue()` is true.

    Returns the duration of the slowest read in seconds, and the result of each `post_paid_invoice` call.
    """
    finished = Event()
    headers = {"Authorization": f"Bearer {token}"}

    def post_webhooks() -> list[float | None]:
        with ThreadPoolExecutor(MAX_PENDING_WEBHOOKS) as senders:
            start = time.monotonic()
            requests = [senders.submit(post_paid_invoice, server, payers[0])]
            while not finished.wait(start + len(requests) / WEBHOOKS_PER_SECOND - time.monotonic()):
                requests.append(senders.submit(post_paid_invoice, server, payers[len(requests) % len(payers)]))
            return [request.result() for request in requests]

    slowest_read = 0.0
    with ThreadPoolExecutor(1) as scheduler:
        webhooks = scheduler.submit(post_webhooks)
        try:
            while slowest_read == 0 or should_continue():
                seconds = measure_seconds(lambda: send_request(server, "GET", "/v1/account", None, headers))
                slowest_read = max(slowest_read, seconds)
                time.sleep(0.02)
        finally:
            finished.set()
        return slowest_read, webhooks.result()


def post_paid_invoice(server: Server, account_id: str) -> float | None:
    """Posts the first invoice of a new subscription. Returns the duration in seconds, or None after a 503."""
    name, now = uuid.uuid4().hex, int(time.time())
    line = {
        "amount": 500,
        "period": {"start": now, "end": now + 30 * 86400},
        "parent": {"type": "subscription_item_details", "subscription_item_details": {"proration": False}},
    }
    invoice = {
        "id": f"in_{name}",
        "customer": f"cus_{name}",
        "amount_paid": 500,
        "lines": {"data": [line], "has_more": False},
        "parent": {
            "subscription_details": {"subscription": f"sub_{name}", "metadata": {"airmail_account": account_id}}
        },
    }
    envelope = {"id": f"evt_{name}", "object": "event", "type": "invoice.paid", "livemode": True, "created": now}
    body = json.dumps(envelope | {"data": {"object": invoice}})
    signature = hmac.new(WEBHOOK_SECRET.encode(), f"{now}.{body}".encode(), "sha256").hexdigest()
    headers = {"Stripe-Signature": f"t={now},v1={signature}"}
    try:
        return measure_seconds(lambda: send_request(server, "POST", "/v1/providers/stripe", body, headers))
    except UnavailableError:
        return None


def create_account(server: Server) -> Any:
    return json.loads(send_request(server, "POST", "/v1/accounts", "{}", {}))


def send_request(server: Server, method: str, path: str, body: str | None, headers: dict[str, str]) -> bytes:
    connection = HTTPConnection(server.public_url.removeprefix("http://"), timeout=60)
    try:
        defaults = {"Content-Type": "application/json", "X-Airmail-Client-Timestamp": str(int(time.time()))}
        connection.request(method, path, body, defaults | headers)
        response = connection.getresponse()
        content = response.read()
    finally:
        connection.close()
    if response.status >= 300:
        error_type = UnavailableError if response.status == 503 else BenchmarkError
        raise error_type(f"{method} {path} returned status {response.status}: {content!r}")
    return content
