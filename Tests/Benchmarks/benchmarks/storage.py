"""Database bytes per account, for accounts with two devices that are created through the API."""

import json
import time
from contextlib import closing
from http.client import HTTPConnection
from typing import Any

from rig import BenchmarkFixture
from rig.figures import Measurement
from rig.postgres import Database
from rig.programs import BenchmarkError

ACCOUNTS = 5_000


def run_benchmark(fixture: BenchmarkFixture) -> list[Measurement]:
    airmail = fixture.get_populated_installation(0, name="storage")
    # Asynchronous commit does not affect table sizes, and avoids a disk flush per request.
    airmail.database.run_sql(f"ALTER DATABASE {airmail.database.name} SET synchronous_commit = off")
    before = get_table_sizes(airmail.database)
    with airmail.run_server(AIRMAIL_RATE_LIMITS="off") as server:
        with closing(HTTPConnection(server.public_url.removeprefix("http://"), timeout=30)) as public:
            for _ in range(ACCOUNTS):
                token = post_json(public, "/v1/accounts", {"device_name": "Adam's iPhone"})["device_token"]
                code = post_json(public, "/v1/invitations", {}, Authorization=f"Bearer {token}")["code"]
                post_json(public, "/v1/invitations/redeem", {"code": code, "device_name": "Betty's laptop"})
    bytes_per_account = {
        table: (size - before[table]) / ACCOUNTS for table, size in get_table_sizes(airmail.database).items()
    }
    tables = sorted(
        (table for table in bytes_per_account if bytes_per_account[table] >= 20),
        key=lambda table: -bytes_per_account[table],
    )
    return [Measurement("for each account", sum(bytes_per_account.values()), "B")] + [
        Measurement(f"  {table}", bytes_per_account[table], "B") for table in tables
    ]


def post_json(connection: HTTPConnection, path: str, body: object, **headers: str) -> Any:
    connection.request("POST", path, json.dumps(body), headers | {"X-Airmail-Client-Timestamp": str(time.time())})
    response = connection.getresponse()
    if response.status != 201:
        raise BenchmarkError(f"{path} returned {response.status}: {response.read()!r}")
    return json.load(response)


def get_table_sizes(database: Database) -> dict[str, int]:
    """Returns the size of each table in bytes, including its indexes."""
    rows = database.run_sql("VACUUM; SELECT relname, pg_total_relation_size(relid) FROM pg_stat_user_tables")
    return {table: int(size) for table, size in (row.split("|") for row in rows.splitlines())}
