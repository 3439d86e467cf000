"""An import of 1,000,000 rows, compared with COPY of the resulting rows and with a tenth of the size."""

import hashlib
import json
import os
import time
from pathlib import Path

from rig import BenchmarkFixture
from rig.airmail import Airmail
from rig.figures import Measurement
from rig.metering import MeasuredCommand
from rig.programs import log_progress

# The full import takes many minutes. Set IMPORT_ROWS for a shorter run.
ROWS = int(os.environ.get("IMPORT_ROWS", 1_000_000))
# Tables in foreign-key order. A trigger fills the feed's backlog during both COPY and the import.
TABLES = [
    "accounts",
    "members",
    "external_ids",
    "devices",
    "import_records",
    "purchases",
    "payment_references",
    "ledger_entries",
    "events",
]


def run_benchmark(fixture: BenchmarkFixture) -> list[Measurement]:
    _, small, _ = run_import(fixture, ROWS // 10)
    airmail, large, memory = run_import(fixture, ROWS)
    copy_seconds = measure_copy_seconds(fixture, airmail)
    return [
        Measurement(f"COPY of what {ROWS:,} rows become", copy_seconds, "s"),
        Measurement(f"importing {ROWS:,} rows", large.seconds, "s"),
        Measurement("  against COPY", large.seconds / copy_seconds, "×", at_most=1.5),
        Measurement(f"  against {ROWS // 10:,} rows", large.seconds / small.seconds, "×", at_most=12),
        Measurement("  the server's peak resident memory", memory, "MB", at_most=100),
        Measurement("  the command's", large.megabytes, "MB", at_most=150),
    ]


def run_import(fixture: BenchmarkFixture, row_count: int) -> tuple[Airmail, MeasuredCommand, float]:
    """Imports `row_count` rows into a new database.

    Returns the installation, the finished command and the server's peak memory in MB.
    """
    airmail = fixture.create_empty_installation(f"imported_{row_count}")
    file = airmail.database.socket_directory / "customers.csv"
    write_customers(file, row_count)
    key = create_admin_key(airmail)
    airmail.database.run_sql("CHECKPOINT")
    with airmail.run_server() as server:
        settings = {"AIRMAIL_URL": server.internal_url, "AIRMAIL_OPERATOR_KEY": key}
        with MeasuredCommand(airmail, "import", "run", str(file), **settings) as command:
            log_progress(f"importing {row_count:,} rows")
        memory = server.get_peak_megabytes()
    command.assert_count("created", row_count)
    file.unlink()
    return airmail, command, memory


def create_admin_key(airmail: Airmail) -> str:
    return str(json.loads(airmail.run_command("operator", "add", "benchmark", "--role", "admin", "--json"))["key"])


def write_customers(file: Path, row_count: int) -> None:
    """Writes a CSV file of `row_count` customers, each with a token and an expiry date.

    One third pay through the App Store, and one third through Stripe.
    """
    now = int(time.time())
    with file.open("w") as lines:
        lines.write("external_id,created_at,expires_at,token_sha256,app_store_transaction_id,stripe_subscription\n")
        for number in range(row_count):
            token = hashlib.sha256(f"token {number}".encode()).hexdigest()
            stores = [f"{2 * 10**15 + number},", f",sub_{token[:24]}", ","][number % 3]
            expiry = now + (number % 400 - 35) * 86400
            lines.write(f"customer{number}@example.com,2023-01-01 08:27:06,{expiry},{token},{stores}\n")


def measure_copy_seconds(fixture: BenchmarkFixture, source: Airmail) -> float:
    files = {table: source.database.socket_directory / f"{table}.copy" for table in TABLES}
    source.database.run_sql("".join(f"COPY {table} TO '{file}' (FORMAT binary);" for table, file in files.items()))
    target = fixture.create_empty_installation("copied").database
    target.run_sql("CHECKPOINT")
    log_progress("copying the same rows")
    start = time.monotonic()
    target.run_sql("".join(f"COPY {table} FROM '{file}' (FORMAT binary);" for table, file in files.items()))
    seconds = time.monotonic() - start
    for file in files.values():
        file.unlink()
    return seconds
