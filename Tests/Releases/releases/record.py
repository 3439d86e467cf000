"""Populates a database through a release's binary, and saves a dump with that release's API responses."""

import json
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from daemons import wait_until
from instance import Instance
from recorder import run_recording_server
from rig import postgres
from rig.airmail import Airmail

from . import RELEASES_DIRECTORY, google_play, households, installation, payers, providers, surface
from .building import build_product, extract_sources
from .callers import APIClient, parse_response
from .device_files import record_operator_files, record_sync_cache

SETTINGS = {
    "AIRMAIL_TEST_CLOCK": "true",
    "AIRMAIL_FACT_ROUNDS": "10",
}
ADMIN_LISTS = [
    "me",
    "accounts?limit=100",
    "billing/unmatched",
    "promo-codes",
    "recoveries?all=true",
    "plans",
    "campaigns",
    "operators",
]


def add_earlier_months(api: APIClient) -> dict[str, Any]:
    installation.define_plans(api)
    subscriber = payers.add_erasing_subscriber(api)
    return households.add_lapsed_accounts(api) | {"erased subscriber": subscriber}


def add_households(api: APIClient, members: dict[str, Any]) -> dict[str, Any]:
    credentials = households.add_family(api, members) | households.add_grants_and_payments(api, members)
    households.add_plan_grants(api, members)
    credentials |= households.add_contested_recoveries(api, members)
    return credentials | households.add_recoveries(api, members) | {"members": members}


def add_payers(api: APIClient, signer: Any, play_mock: google_play.GooglePlayMock, manifest: dict[str, Any]) -> None:
    start = api.instance.run_command("clock", "show")["now"] - 40 * providers.DAY
    paying = payers.add_app_store_payers(api, start, signer)
    for is_basil in (False, True):
        paying += payers.add_stripe_payers(api, start, is_basil)
    paying += google_play.add_google_play_payers(api, play_mock, start)
    api.run_sweep()
    unfetched = google_play.add_unfetched_purchase(api, play_mock, start)
    manifest["google_play"] = {"responses": play_mock.responses, "unfetched": unfetched}
    manifest["members"] |= {name: member for name, member, _ in paying}
    manifest["late_messages"] = {name: late_message for name, _, late_message in paying}


def collect_responses(api: APIClient, manifest: dict[str, Any]) -> list[Any]:
    """Returns the API responses to record. `by` is the caller's type, and `about` names the account's member."""
    # The report ends before the providers' purchases start, because later rules may derive other dates for those.
    midnight = api.instance.run_command("clock", "show")["now"] // providers.DAY * providers.DAY
    paths = [*ADMIN_LISTS, f"report?since={midnight - 141 * providers.DAY}&until={midnight - 42 * providers.DAY}"]
    paths += [f"recoveries/{case_id}" for case_id in manifest["case_ids"].values()]
    records = [{"by": "operator", "path": f"/admin/v1/{path}", "reply": api.get_as_operator(path)} for path in paths]
    for path in ["/v1/purges", "/v1/purges?consumer=eu"]:
        records.append(
            {"by": "service", "path": path, "reply": parse_response(api.instance.request_internal("GET", path))}
        )
    for name, member in manifest["members"].items():
        account = f"accounts/{member['account_id']}"
        for path in [account, f"{account}/history"] if name in ("adam", "recovered", "erased") else [account]:
            records.append(
                {"by": "operator", "about": name, "path": f"/admin/v1/{path}", "reply": api.get_as_operator(path)}
            )
        for path in ["/v1/account"] + ["/v1/devices", "/v1/invitations", "/v1/account/export"] * (name == "adam"):
            response = api.instance.request_public("GET", path, member["device_token"]).json()
            records.append({"by": "device", "about": name, "path": path, "reply": response})
        member["validation"] = api.validate_token(member)
    return records


def record_release(
    commit: str,
    cluster: postgres.Database,
    play_mock: google_play.GooglePlayMock,
    scratch_directory: Path,
    target: Path,
) -> None:
    authority, binary = providers.make_long_lived_authority(), build_product(commit, "airmail")
    database = installation.run_setup(binary, cluster, target / "setup")
    settings = SETTINGS | providers.make_provider_settings(authority, target) | google_play.PRODUCT_SETTINGS
    settings["AIRMAIL_SECRET_KEY"] = (target / "setup/secret-key").read_text().strip()
    airmail = Airmail(binary, database, **settings, **play_mock.get_connection_settings())
    # The scenarios advance the clock by 140 days, and must end at the real time, when provider messages are signed.
    database.run_sql(f"UPDATE installation SET clock_offset = {-140 * providers.DAY}")
    operator_key = json.loads(airmail.run_command("operator", "add", "ada", "--role", "admin", "--json"))["key"]
    airmail.run_command("operator", "add", "maria", "--role", "support", "--email", "maria@example.com")
    revoked_keys = {}
    for noun, options in [("operator", ["--role", "support"]), ("service-key", [])]:
        revoked_keys[noun] = json.loads(airmail.run_command(noun, "add", "former", *options, "--json"))["key"]
        airmail.run_command(noun, "revoke", "former", "--yes")

    # The per-address rate limits would not allow the scenarios to create this many accounts.
    with airmail.run_server(AIRMAIL_RATE_LIMITS="off") as server:
        members = add_earlier_months(APIClient(Instance(airmail, server), operator_key))
    # A restore cancels open codes, cases and sign-ins, so it precedes those that the tests use.
    members["restored"] = installation.restore_backup(airmail, operator_key, scratch_directory)
    with airmail.run_server(AIRMAIL_RATE_LIMITS="off") as server:
        api = APIClient(Instance(airmail, server), operator_key)
        manifest = add_households(api, members | installation.import_customers(api, scratch_directory))
        manifest["console"] = installation.submit_console_note(api, manifest["members"]["betty"])
    # Disable the trial, so that each account's access comes from its purchase alone.
    with airmail.run_server(AIRMAIL_RATE_LIMITS="off", AIRMAIL_TRIAL="0") as server:
        add_payers(APIClient(Instance(airmail, server), operator_key), authority.leaf, play_mock, manifest)
    # A server polls for billing jobs at its sweep interval. The job named `asking` runs last for each provider.
    with airmail.run_server(AIRMAIL_SWEEP_EVERY="1s"):
        query = "SELECT bool_or(job = 'asking') AND bool_and(runner IS NULL) FROM billing_jobs"
        wait_until("the billing jobs have run", lambda: database.run_sql(query) == "t")
    with airmail.run_server() as server:
        api = APIClient(Instance(airmail, server), operator_key)
        with run_recording_server() as endpoint:
            webhook = api.post_as_operator("webhooks", url=endpoint.url, types=["account.created"])
        # The endpoint is now closed, so this event's delivery fails and remains queued for a retry.
        manifest["members"]["undelivered"] = api.create_account()
        wait_until(
            "the webhook delivery has failed",
            lambda: database.run_sql("SELECT 1 FROM webhook_deliveries WHERE failures > 0"),
        )
        answers = collect_responses(api, manifest)
        record_operator_files(api, scratch_directory, target)
        build, url = airmail.binary.parent, server.internal_url
        lines = surface.describe_interface(extract_sources(commit), airmail.binary, build, url, server.service_key)
    # Leave an event that no server has moved into the feed yet. The event is a hold, because a new device would make
    # `restore finish` reject the saved feed as older than the dump.
    with airmail.run_server() as server:
        APIClient(Instance(airmail, server), operator_key).post_account_action(
            manifest["google_play"]["unfetched"]["member"], "hold"
        )
    installation.mark_plans_stale(database)
    if empty_tables := installation.find_empty_tables(database):
        sys.exit(f"Nothing was recorded, because these tables have no rows: {', '.join(empty_tables)}.")
    manifest |= {
        "now": json.loads(airmail.run_command("clock", "show", "--json"))["now"],
        "settings": {name: value for name, value in settings.items() if not name.endswith("_CERTIFICATES")},
        "operator_key": operator_key,
        "service_key": airmail.service_key,
        "revoked_keys": revoked_keys,
        "webhook_secret": webhook["secret"],
    }
    (target / "dump.sql").write_text(installation.dump_database(database))
    (target / "memory.json").write_text(json.dumps(manifest, indent=1, ensure_ascii=False) + "\n")
    (target / "replies.jsonl").write_text("".join(json.dumps(item, ensure_ascii=False) + "\n" for item in answers))
    (target / "surface.txt").write_text("".join(f"{line}\n" for line in sorted(lines)))
    record_sync_cache(build_product(commit, "sync-device"), scratch_directory, target)


def main(commit: str) -> None:
    if (RELEASES_DIRECTORY / commit).exists():
        sys.exit(f"{RELEASES_DIRECTORY / commit} already exists. A release recording is immutable.")
    with (
        tempfile.TemporaryDirectory(prefix="airmail-release-") as directory,
        postgres.run_cluster(Path(directory)) as cluster,
    ):
        target = Path(directory, "recording")
        target.mkdir()
        with google_play.serve_google_play_mock() as play_mock:
            record_release(commit, cluster, play_mock, Path(directory), target)
        shutil.copytree(target, RELEASES_DIRECTORY / commit)


if __name__ == "__main__":
    main(sys.argv[1])
