"""The rows that `account find` and `account show` read among 1,000,000 accounts."""

import json
import time
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

from rig import BenchmarkFixture
from rig.airmail import Server
from rig.figures import Measurement
from rig.postgres import Database
from rig.programs import BenchmarkError, run_command

ACCOUNTS = 1_000_000
# This limit is far below the row count of any populated table, so one full table scan exceeds it.
MAX_ROWS_READ = 1_000


def run_benchmark(fixture: BenchmarkFixture) -> list[Measurement]:
    airmail = fixture.get_populated_installation(2 * ACCOUNTS, name="support")
    database = airmail.database
    database.run_sql(Path(__file__).with_suffix(".sql").read_text())
    key = json.loads(airmail.run_command("operator", "add", "benchmark", "--role", "viewer", "--json"))["key"]
    # Select the oldest case, so that a backward scan from a table's newest row would read many rows.
    account, device, case, reference = database.run_sql(
        """
        SELECT account_id, devices.id, recovery_cases.id, reference
        FROM recovery_cases JOIN devices USING (account_id) JOIN payment_references USING (account_id)
        ORDER BY recovery_cases.position LIMIT 1
        """
    ).split("|")

    with airmail.run_server() as server:
        register_fact(server, account)

    measurements = []
    for verb, texts in {"find": [account[:13], device, case, reference], "show": [account]}.items():
        before = count_rows_read(database)
        with airmail.run_server() as server:
            environment = airmail.environment | {"AIRMAIL_URL": server.internal_url, "AIRMAIL_OPERATOR_KEY": key}
            for text in texts:
                if account not in run_command([fixture.binary, "account", verb, text, "--json"], env=environment):
                    raise BenchmarkError(f"`account {verb} {text}` did not return account {account}")
        scanned, indexed = (after - earlier for after, earlier in zip(count_rows_read(database), before, strict=True))
        measurements += [
            Measurement(f"{len(texts)} x account {verb}: rows from sequential scans", scanned, at_most=MAX_ROWS_READ),
            Measurement("  entries from indexes", indexed, at_least=1, at_most=MAX_ROWS_READ),
        ]
    return measurements


def register_fact(server: Server, account: str) -> None:
    with closing(HTTPConnection(server.internal_url.removeprefix("http://"), timeout=30)) as connection:
        body = json.dumps({"facts": {"envelope_name": ["Holiday"]}})
        headers = {"Authorization": f"Bearer {server.service_key}"}
        connection.request("PUT", f"/v1/accounts/{account}/facts", body, headers)
        if (status := connection.getresponse().status) != 204:
            raise BenchmarkError(f"registering a fact returned {status}")


def count_rows_read(database: Database) -> list[int]:
    """Returns the numbers of rows read by sequential scans and by index scans.

    Waits for other connections to close first, because a backend may not flush its statistics until it exits.
    """
    connection_count_query = """
        SELECT count(*) FROM pg_stat_activity
        WHERE datname = current_database() AND backend_type = 'client backend' AND pid <> pg_backend_pid()
        """
    deadline = time.monotonic() + 30
    while database.run_sql(connection_count_query) != "0":
        if time.monotonic() > deadline:
            raise BenchmarkError("the server's connections did not close within 30 s")
        time.sleep(0.05)
    counts = database.run_sql(
        "SELECT sum(seq_tup_read) FROM pg_stat_user_tables; SELECT sum(idx_tup_read) FROM pg_stat_user_indexes"
    )
    return [int(count) for count in counts.split()]
