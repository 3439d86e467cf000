"""Measures `airmail-sync` with idle long polls and with a page of large values."""

import json
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median

from .airmail import Server, find_free_addresses, get_status
from .client import send_request
from .cpu import CPUTimer
from .figures import Measurement, measure_seconds
from .programs import BenchmarkError, run_server

POLL_COUNT, PAGE_SIZE = 100, 200
# About 60 KiB of JSON, near the limit for a value.
LARGE_VALUE = [{"payee": f'Shop "{number}"', "amount": number, "memo": "groceries " * 6} for number in range(540)]


def measure_sync_server(
    binary: Path, airmail: Server, couchdb_url: str, tokens: list[str], directory: Path, seconds: int
) -> list[Measurement]:
    """`tokens` are device tokens of different accounts that have no data."""
    address = find_free_addresses()[0]
    environment = {
        "AIRMAIL_SYNC_LISTEN": address,
        "AIRMAIL_SYNC_COUCHDB_URL": couchdb_url,
        "AIRMAIL_SYNC_FACTS": "none",
        "AIRMAIL_URL": airmail.internal_url,
        "AIRMAIL_SERVICE_KEY": airmail.service_key,
    }

    def is_ready() -> bool:
        return get_status(address, "/healthz") == 200

    with run_server([binary], directory / "airmail-sync.log", is_ready, signal.SIGTERM, env=environment) as process_id:
        return [
            measure_idle_polls(f"http://{address}", process_id, tokens[:POLL_COUNT], seconds),
            measure_large_page(f"http://{address}", tokens[POLL_COUNT]),
        ]


def measure_idle_polls(url: str, process_id: int, tokens: list[str], seconds: int) -> Measurement:
    """Measures the waiting alone. The polls take up to 2 s to start."""
    seconds = min(seconds, 25)
    with ThreadPoolExecutor(len(tokens)) as pool:
        path = f"/v1/changes?wait={seconds + 3}"
        polls = [pool.submit(send_request, url, "GET", path, token, None) for token in tokens]
        time.sleep(2)
        timer = CPUTimer.start_for_process(process_id)
        time.sleep(seconds)
        core_count = timer.read_seconds() / seconds
    for poll in polls:
        poll.result()
    return Measurement(f"airmail-sync, {len(tokens)} idle polls: share of a core", core_count * 100, "%")


def measure_large_page(url: str, token: str) -> Measurement:
    change = {"attribute": "items", "value": LARGE_VALUE, "timestamp": 1}
    for start in range(0, PAGE_SIZE, 10):
        records = [{"id": str(number), "changes": [change]} for number in range(start, start + 10)]
        send_request(url, "POST", "/v1/changes", token, {"envelopes": records})
    pages: list[bytes] = []
    seconds = median(
        measure_seconds(lambda: pages.append(send_request(url, "GET", "/v1/changes", token, None))) for _ in range(3)
    )
    values = [record["changes"][0]["value"] for record in json.loads(pages[-1])["changes"]["envelopes"]]
    if values != [LARGE_VALUE] * PAGE_SIZE:
        raise BenchmarkError("the downloaded page differs from the uploaded values")
    return Measurement(f"airmail-sync, a page of {PAGE_SIZE} large values", seconds * 1000, "ms")
