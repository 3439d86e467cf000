"""Administrative steps of a recording: setup, plans, an import, a restore and a console form."""

import csv
import hashlib
import re
from pathlib import Path
from typing import Any

from console_client import Client, HTMLPage
from instance import Instance
from rig import postgres
from rig.airmail import Airmail
from rig.programs import run_command

from .callers import APIClient
from .providers import DAY

# The server empties `pending_backfills` before it listens. `write_probes` has rows only inside a probe's transaction.
TRANSIENT_TABLES = {"pending_backfills", "write_probes"}


def run_setup(binary: Path, cluster: postgres.Database, output_directory: Path) -> postgres.Database:
    """Writes the files of `airmail setup` to `output_directory`, and returns the database with its test clock on."""
    run_command([binary, "setup", cluster.url, "--folder", output_directory], env={})
    database = postgres.Database(cluster.socket_directory, "airmail")
    database.run_sql("UPDATE installation SET test_clock = true")
    return database


def dump_database(database: postgres.Database) -> str:
    text = run_command([postgres.find_program("pg_dump"), "--no-owner", "--no-privileges", database.url])
    # `\restrict` requires a recent psql, and `transaction_timeout` requires PostgreSQL 17 or later.
    ignored_lines = r"^(\\(un)?restrict .*|SET transaction_timeout .*|--( .*)?|)\n"
    return re.sub(ignored_lines, "", text + "\n", flags=re.MULTILINE)


def find_empty_tables(database: postgres.Database) -> list[str]:
    """Returns the tables that have no rows, except those in `TRANSIENT_TABLES`."""
    empty_tables = database.run_sql(
        r"""
        SELECT format('SELECT %L WHERE NOT EXISTS (SELECT FROM %1$I)', tablename)
        FROM pg_tables WHERE schemaname = 'public' ORDER BY tablename \gexec
        """
    ).split()
    return [table for table in empty_tables if table not in TRANSIENT_TABLES]


def run_operator_command(api: APIClient, *arguments: str | Path) -> str:
    login = {"AIRMAIL_URL": api.instance.server.internal_url, "AIRMAIL_OPERATOR_KEY": api.operator_key}
    return run_command([api.instance.installation.binary, *arguments], env=login)


def define_plans(api: APIClient) -> None:
    options = ["--reason", "Launch", "--yes"]
    run_operator_command(api, "plan", "set", "basic", "--rank", "1", *options)
    products = ["--product", "app_store:yearly", "--product", "google_play:yearly"]
    run_operator_command(api, "plan", "set", "family", "--rank", "2", "--devices", "12", *products, *options)


def mark_plans_stale(database: postgres.Database) -> None:
    """Fills `stale_plans` through its trigger, with an update that changes no value.

    The release deletes its own rows before it commits. Only an older binary's writes, in a rolling upgrade, leave any.
    Does nothing if the table does not exist, because migration 0034 drops it.
    """
    if database.run_sql("SELECT to_regclass('stale_plans') IS NULL") == "t":
        return
    database.run_sql("UPDATE ledger_entries SET ended_at = ended_at WHERE source = 'promo' AND ended_at IS NOT NULL")


def import_customers(api: APIClient, scratch_directory: Path) -> dict[str, Any]:
    """Returns one device for each imported customer. Its `device_token` is the previous system's token."""
    now = api.instance.run_command("clock", "show")["now"]
    customers = {
        "ann@example.com": {"created_at": "2021-03-04", "expires_at": now + 200 * DAY, "plan": "family"},
        "customer-42": {"expires_at": "forever"},
        "subscriber-7": {"expires_at": now + 20 * DAY, "stripe_subscription": "sub_imported7"},
    }
    tokens = {
        external_id: f"legacy-session-{hashlib.sha1(external_id.encode()).hexdigest()}" for external_id in customers
    }
    input_path, map_path = scratch_directory / "customers.csv", scratch_directory / "accounts.csv"
    with input_path.open("w", newline="") as file:
        writer = csv.DictWriter(
            file, ["external_id", "token_sha256", "created_at", "expires_at", "plan", "stripe_subscription"]
        )
        writer.writeheader()
        for external_id, columns in customers.items():
            token_hash = hashlib.sha256(tokens[external_id].encode()).hexdigest()
            writer.writerow({"external_id": external_id, "token_sha256": token_hash, **columns})
    run_operator_command(api, "import", "run", input_path, "--map-out", map_path)
    members = {}
    for row in csv.DictReader(map_path.read_text().splitlines()):
        member = row | {"device_token": tokens[row["external_id"]]}
        members[f"imported {row['external_id']}"] = member | {"device_id": api.validate_token(member)["device_id"]}
    return members


def restore_backup(airmail: Airmail, operator_key: str, scratch_directory: Path) -> dict[str, Any]:
    """Restores a backup that lacks one use of a promo code, which `restore finish` replays from the saved feed."""
    feed_path = scratch_directory / "feed-before-restore.jsonl"
    with airmail.run_server(AIRMAIL_RATE_LIMITS="off") as server:
        api = APIClient(Instance(airmail, server), operator_key)
        member, code = api.create_account(), api.post_as_operator("promo-codes", length=31 * DAY, uses=5)["codes"][0]
        backup = dump_database(airmail.database)
        api.request_as_device(member, "POST", "/v1/promo-codes/redeem", code=code)
        run_operator_command(api, "events", "follow", "--once", "--file", feed_path)
    airmail.database.run_sql("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    airmail.database.run_sql(backup)
    airmail.run_command("restore", "finish", "--events", str(feed_path), "--yes")
    return member | {"promo_code": code}


def submit_console_note(api: APIClient, member: Any) -> dict[str, Any]:
    """Returns the browser's cookie and the form that it posted."""
    client, path = Client(api.instance, api.operator_key), f"/console/accounts/{member['account_id']}/note"
    fields = HTMLPage(client.get(path)).forms[path].fields | {"text": "Written in the console", "reason": "Ticket 4411"}
    response = client.post(path, fields)
    assert response.ok, f"POST {path}: {response.status_code} {response.text}"
    [(cookie_name, cookie_value)] = client.session.cookies.items()
    return {"cookie": f"{cookie_name}={cookie_value}", "path": path, "fields": fields}
