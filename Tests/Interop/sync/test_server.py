"""Tests the HTTP API of airmail-sync."""

import json
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from instance import send_request
from sync_tier import flatten_changes, get_binary_path, run_sync_server, wait_until

NAME = ("envelopes", "e1", "name")
DATABASE_LIST_PATH = "/_node/_local/_dbs/_all_docs"


def make_change(value, timestamp=1000, attribute="name"):
    return {"attribute": attribute, "value": value, "timestamp": timestamp}


def make_envelope_body(*changes, record="e1"):
    return {"envelopes": [{"id": record, "changes": list(changes)}]}


def format_outcome(response):
    return (
        f"{response.status_code} {response.json()['code']}"
        if response.status_code >= 400
        else str(response.status_code)
    )


def is_absent(url):
    return send_request("GET", url, None).status_code == 404


def upload_changes(tier, member, body):
    assert format_outcome(tier.request_changes("POST", member, json=body)) == "204"


@pytest.fixture(scope="module")
def proxied_instance(tier):
    """A second airmail-sync instance, which reaches Airmail and CouchDB through proxies and is a separate purge
    consumer.
    """
    airmail, couch = tier.start_proxy(tier.airmail.server.internal_url), tier.start_proxy(tier.couch)
    settings = {"AIRMAIL_URL": airmail.url, "AIRMAIL_SYNC_COUCHDB_URL": couch.url, "AIRMAIL_SYNC_CONSUMER": "relayed"}
    with run_sync_server(tier.airmail, tier.couch, tier.directory, AIRMAIL_SYNC_FACTS="none", **settings) as instance:
        yield instance, airmail, couch


@pytest.fixture
def faulty_instance(proxied_instance):
    yield proxied_instance
    for proxy in proxied_instance[1:]:
        proxy.reset_interceptor()


def test_last_write_wins_per_attribute_and_is_idempotent(tier):
    account = tier.create_account()
    upload_changes(tier, account, make_envelope_body(make_change("New", 20), make_change(5, 10, "amount")))
    upload_changes(
        tier,
        account,
        make_envelope_body(make_change("Old", 10), make_change(7, 20, "amount"), make_change(True, 5, "deleted")),
    )
    page = tier.request_changes("GET", account).json()
    assert {key[2]: value for key, value in flatten_changes(page["changes"]).items()} == {
        "name": "New",
        "amount": 7,
        "deleted": True,
    }
    upload_changes(tier, account, page["changes"])
    assert tier.request_changes("GET", account, params={"since": page["cursor"]}).json()["changes"] == {}


@pytest.mark.parametrize("order", [1, -1])
def test_timestamp_tie_selects_greater_canonical_json(tier, order):
    account = tier.create_account()
    for value in [{"z": 1, "a": 1}, {"a": 2}][::order]:
        upload_changes(tier, account, make_envelope_body(make_change(value)))
    assert tier.read_current_values(account) == {NAME: {"a": 2}}


def test_arbitrary_names_and_values_round_trip(tier):
    account = tier.create_account()
    names = [
        "_id",
        "_design/x",
        "../_users",
        "a%2Fb?c#d",
        "snake_case",
        "camelCase",
        "\0",
        "\xe9",
        "e\u0301",
        "\ufeffa",
    ]
    names += ["\uffff", '"\\\n', "🦘", "x" * 255]
    values = [None, 10**40 + 1, -(2**63) - 1, 0.1, "", [], {name: name for name in names}, *names]
    body = {
        name: [{"id": item, "changes": [make_change(1, attribute=name)]} for item in (name, "other")] for name in names
    } | make_envelope_body(*(make_change(value, attribute=f"v{number}") for number, value in enumerate(values)))
    upload_changes(tier, account, body)
    assert tier.read_current_values(account) == flatten_changes(body)
    device = tier.start_device(account)
    device.sync()
    assert device.read_current_values() == flatten_changes(body)


def test_request_exceeding_limit_is_rejected_atomically(tier):
    account, valid_change = tier.create_account(), make_change("Fine", attribute="note")
    cases = [
        (make_envelope_body(valid_change, make_change(1, int(time.time()) + 900)), "422 invalid_field"),
        (make_envelope_body(valid_change, make_change(1, 1.5)), "422 invalid_field"),
        (make_envelope_body(valid_change, make_change(1, -1)), "422 invalid_field"),
        (make_envelope_body(valid_change, make_change(1, 10**30)), "422 invalid_field"),
        (make_envelope_body(valid_change, make_change(1, attribute="")), "422 invalid_field"),
        (make_envelope_body(valid_change, record="x" * 256), "422 invalid_field"),
        (make_envelope_body(valid_change, {"attribute": "name", "timestamp": 1}), "422 invalid_field"),
        (make_envelope_body(valid_change) | {"transfers": 1}, "422 invalid_field"),
        (make_envelope_body(valid_change, make_change("x" * 65535)), "413 too_large"),
        (make_envelope_body(*[valid_change] * 1001), "413 too_large"),
        (make_envelope_body(*[make_change("x" * 60000)] * 18), "413 too_large"),
        (make_envelope_body(valid_change, make_change(json.loads("[" * 28 + "]" * 28))), "400 malformed_request"),
        ([], "400 malformed_request"),
    ]
    assert [format_outcome(tier.request_changes("POST", account, json=body)) for body, _ in cases] == [
        error for _, error in cases
    ]
    assert format_outcome(tier.request_changes("POST", account, data=b'{"envelopes": [')) == "400 malformed_request"
    assert tier.read_current_values(account) == {} and is_absent(tier.get_database_url(account))

    at_the_limits = [
        make_change("x" * 65534, int(time.time()) + 290),
        make_change(json.loads("[" * 27 + "]" * 27), 1, "deep"),
    ]
    upload_changes(tier, account, make_envelope_body(*at_the_limits, *[valid_change] * 998))
    assert len(tier.read_current_values(account)) == 3


def test_couchdb_responses_stay_below_32_mib_with_maximum_values(tier):
    account, couch, responses = tier.create_account(), tier.start_proxy(tier.couch), []

    def record_documents(method, path, forward):
        response = forward()
        if account["account_id"] in path and "include_docs" in path and response.ok:
            rows = response.json()["results" if "_changes" in path else "rows"]
            responses.append([row["doc"] for row in rows if "doc" in row])
        return response

    couch.interceptor = record_documents
    name = "\1" * 255
    largest = {name: [{"id": name, "changes": [make_change('"' * 32767, attribute=name)]}]}
    names = {"envelopes": [{"id": f"e{number}", "changes": [make_change("Old")]} for number in range(450)]}
    upload_changes(tier, account, largest | names)
    feed = send_request("GET", f"{tier.get_database_url(account)}/_changes?include_docs=true", None)
    size = max(map(len, feed.content.splitlines()))
    assert size > 128 << 10

    with run_sync_server(tier.airmail, couch.url, tier.directory) as instance:
        upload_changes(instance, account, {})
        wait_until("all names are read for facts", lambda: len({d["_id"] for page in responses for d in page}) == 450)
        for record in names["envelopes"]:
            record["changes"] = [make_change("New", 2000)]
        upload_changes(instance, account, names)
        assert instance.read_current_values(account) == flatten_changes(largest | names)
    assert max(map(len, responses)) * size < 32 << 20


def test_concurrent_writes_to_new_account_all_persist(tier):
    account = tier.create_account()
    bodies = [
        make_envelope_body(make_change(number, number), make_change(number, attribute=f"own{number}"))
        for number in range(12)
    ]
    with ThreadPoolExecutor(len(bodies)) as pool:
        list(pool.map(lambda body: upload_changes(tier, account, body), bodies))
    assert tier.read_current_values(account) == {NAME: 11} | {("envelopes", "e1", f"own{number}"): number for number in range(12)}


@pytest.mark.parametrize(("rival", "winner"), [(15, "Mine"), (25, "Rival")])
def test_conflicting_write_is_merged_again(tier, faulty_instance, rival, winner):
    instance, _, couch = faulty_instance
    account = tier.create_account()
    upload_changes(tier, account, make_envelope_body(make_change("First", 10)))

    def write_concurrently(method, path, forward):
        if "_bulk_docs" in path:
            couch.reset_interceptor()
            upload_changes(tier, account, make_envelope_body(make_change("Rival", rival)))
        return forward()

    couch.interceptor = write_concurrently
    upload_changes(instance, account, make_envelope_body(make_change("Mine", 20)))
    assert tier.read_current_values(account) == {NAME: winner}


def test_account_cannot_access_other_account_data(tier):
    ours, theirs = tier.create_account(), tier.create_account()
    upload_changes(tier, theirs, make_envelope_body(make_change("Theirs")))
    other = f"../airmail-{theirs['account_id']}"
    body = make_envelope_body(make_change("Ours", 2000)) | {
        other: make_envelope_body(make_change(1), record=other)["envelopes"]
    }
    request_options = {
        "params": {"account_id": ours["account_id"]},
        "headers": {"X-Airmail-Account": theirs["account_id"]},
    }
    assert format_outcome(tier.request_changes("POST", ours, json=body, **request_options)) == "204"
    assert flatten_changes(tier.request_changes("GET", ours, **request_options).json()["changes"]) == flatten_changes(
        body
    )
    assert tier.request_changes("GET", ours).json()["account_id"] == ours["account_id"]
    for method in ("GET", "POST"):
        assert (
            format_outcome(tier.request_changes(method, ours, params={"account_id": theirs["account_id"]}))
            == "409 other_account"
        )
    assert tier.read_current_values(theirs) == {NAME: "Theirs"}
    for cursor in [tier.request_changes("GET", theirs).json()["cursor"], "now", "1-abc", "0&db=x"]:
        assert format_outcome(tier.request_changes("GET", ours, params={"since": cursor})) == "410 cursor_invalid"


def test_cursor_from_deleted_database_skips_no_changes(tier):
    account = tier.create_account()
    upload_changes(tier, account, make_envelope_body(make_change(1), make_change(2, attribute="b")))
    since = {"since": tier.request_changes("GET", account).json()["cursor"]}
    send_request("DELETE", tier.get_database_url(account), None).raise_for_status()
    assert format_outcome(tier.request_changes("GET", account, params=since)) == "410 cursor_invalid"
    body = make_envelope_body(*(make_change(number, attribute=f"a{number}") for number in range(5)))
    upload_changes(tier, account, body)
    assert flatten_changes(tier.request_changes("GET", account, params=since).json()["changes"]) == flatten_changes(
        body
    )


def test_clock_skew_and_auth_errors_match_airmail(tier):
    account = tier.create_account()
    for method in ("GET", "POST"):
        skewed = tier.request_changes(method, account, headers={"X-Airmail-Client-Timestamp": "5"})
        assert format_outcome(skewed) == "418 clock_skew" and abs(skewed.json()["server_time"] - time.time()) < 100
        assert skewed.json()["request_id"] == skewed.headers["X-Request-Id"]
        assert format_outcome(tier.request_changes(method, {"device_token": None})) == "401 unauthorized"
        assert format_outcome(tier.request_changes(method, {"device_token": "amd_wrong"})) == "401 token_unknown"
    assert format_outcome(tier.request_changes("GET", account, params={"wait": "soon"})) == "422 invalid_field"
    assert format_outcome(tier.request_changes("PUT", account)) == "405 method_not_allowed"
    tier.run_admin_command("account", "freeze", account["account_id"], "--reason", "Stolen", "--yes")
    assert [format_outcome(tier.request_changes(method, account)) for method in ("GET", "POST")] == [
        "403 account_frozen"
    ] * 2


@pytest.mark.parametrize("broken", [1, 2], ids=["airmail", "couchdb"])
def test_upstream_outage_returns_503(tier, faulty_instance, broken):
    account = tier.create_account()
    faulty_instance[broken].interceptor = lambda *_: None
    for response in (
        faulty_instance[0].request_changes("GET", account),
        faulty_instance[0].request_changes("POST", account, json=make_envelope_body(make_change(1))),
    ):
        assert format_outcome(response) == "503 unavailable" and response.headers["Retry-After"]


def test_long_polls_do_not_block_writes_and_reject_revoked_device(tier, faulty_instance):
    instance, _, couch = faulty_instance
    john = tier.create_account()
    revoked_device = tier.invite_device(john)
    upload_changes(tier, john, make_envelope_body(make_change("Holidays")))
    poll = {"since": tier.request_changes("GET", john).json()["cursor"], "wait": 25}
    opened = []
    couch.interceptor = lambda method, path, forward: ("longpoll" in path and opened.append(path)) or forward()
    with ThreadPoolExecutor(8) as pool:
        polls = [
            pool.submit(instance.request_changes, "GET", member, params=poll)
            for member in [revoked_device] + [john] * 7
        ]
        wait_until("all polls wait on CouchDB", lambda: len(opened) == 8)
        tier.airmail.request_public(
            "DELETE", f"/v1/devices/{revoked_device['device_id']}", john["device_token"]
        ).raise_for_status()
        upload_changes(instance, john, make_envelope_body(make_change("Secret", 2000)))
    assert format_outcome(polls[0].result()) == "401 device_revoked"
    assert [flatten_changes(item.result().json()["changes"]) for item in polls[1:]] == [{NAME: "Secret"}] * 7


def test_long_polls_of_empty_accounts_share_requests_and_receive_first_write(tier, faulty_instance):
    instance, _, couch = faulty_instance
    accounts = [tier.create_account() for _ in range(6)]
    # A deleted database is still in CouchDB's list of databases.
    upload_changes(tier, accounts[0], make_envelope_body(make_change("Lost")))
    send_request("DELETE", tier.get_database_url(accounts[0]), None).raise_for_status()
    paths = []
    couch.interceptor = lambda method, path, forward: paths.append(path) or forward()
    database_paths = [f"/airmail-{account['account_id']}" for account in accounts]
    with ThreadPoolExecutor(len(accounts)) as pool:
        polls = [pool.submit(instance.request_changes, "GET", account, params={"wait": 30}) for account in accounts]
        wait_until("all polls have started", lambda: set(database_paths) <= set(paths))
        check_count = paths.count(DATABASE_LIST_PATH)
        wait_until("three more checks have run", lambda: paths.count(DATABASE_LIST_PATH) >= check_count + 3)
        assert [paths.count(path) for path in database_paths] == [1] * len(accounts)
        for account in accounts:
            upload_changes(tier, account, make_envelope_body(make_change(account["account_id"])))
    received_changes = [flatten_changes(poll.result().json()["changes"]) for poll in polls]
    assert received_changes == [{NAME: account["account_id"]} for account in accounts]


def test_long_poll_timeout_returns_no_changes(tier):
    account = tier.create_account()
    for _ in ("with no database", "with one"):
        since = tier.request_changes("GET", account).json()["cursor"]
        assert tier.request_changes("GET", account, params={"since": since, "wait": 1}).json()["changes"] == {}
        upload_changes(tier, account, make_envelope_body(make_change(1)))


def test_purge_deletes_database_despite_concurrent_write(tier, faulty_instance):
    instance, _, couch = faulty_instance
    account, other_account = tier.create_account(), tier.create_account()
    for member in (account, other_account):
        upload_changes(tier, member, make_envelope_body(make_change("Holidays")))
    purged = threading.Event()

    def fetch_unconfirmed_purges(consumer):
        return tier.airmail.request_internal("GET", "/v1/purges", params={"consumer": consumer}).json()["purges"]

    def block_write(method, path, forward):
        if method == "POST":
            arrived.set()
            purged.wait()
        return forward()

    tier.airmail.request_public("POST", "/v1/account/erasure", account["device_token"]).raise_for_status()
    tier.run_admin_command("promo", "grant", account["account_id"], "--forever", "--reason", "Writes on", "--yes")
    tier.airmail.run_command("clock", "advance", "15d")
    arrived, couch.interceptor = threading.Event(), block_write
    with ThreadPoolExecutor() as pool:
        late = pool.submit(
            instance.request_changes, "POST", account, json=make_envelope_body(make_change("Late", 2000))
        )
        try:
            wait_until("the write has been validated", arrived.is_set)
            assert tier.airmail.run_command("sweep", "--confirm-clock")["removed"] == 1
            wait_until(
                "both purges are confirmed",
                lambda: fetch_unconfirmed_purges(None) == fetch_unconfirmed_purges("relayed") == [],
            )
            assert is_absent(tier.get_database_url(account))
        finally:
            purged.set()
    assert format_outcome(late.result()) == "401 account_removed"
    # Under load, CouchDB briefly continues to serve a database after deleting it.
    wait_until("the write has deleted what it made", lambda: is_absent(tier.get_database_url(account)))
    assert tier.read_current_values(other_account) == {NAME: "Holidays"}

    # Simulate a crash during that write: an orphaned database, and a purge record old enough to be processed again.
    send_request("PUT", tier.get_database_url(account), None).raise_for_status()
    purge_record_url = f"{tier.couch}/airmail-purged/{int(time.time()) - 601}_{account['account_id']}"
    send_request("PUT", purge_record_url, None, json={}).raise_for_status()
    wait_until(
        "the purge is repeated", lambda: is_absent(tier.get_database_url(account)) and is_absent(purge_record_url)
    )


def test_envelope_names_are_registered_as_recovery_facts(tier):
    account = tier.airmail.request_public("POST", "/v1/accounts", json={"device_name": "Kitchen"}).json()
    tier.cleanup.callback(send_request, "DELETE", tier.get_database_url(account), None)

    def fetch_registration_counts():
        events = tier.airmail.request_internal("GET", "/v1/events", params={"after": start}).json()["events"]
        return [e["data"]["added"] for e in events if e["account_id"] == account["account_id"] and "added" in e["data"]]

    start = tier.airmail.request_internal("GET", "/v1/events", params={"after": "now"}).json()["cursor"]
    upload_changes(
        tier, account, make_envelope_body(make_change("Gone"), make_change(True, attribute="deleted"), record="e0")
    )
    for count, name in enumerate(["Holidays", "Family Holidays", "Car"], start=1):
        upload_changes(tier, account, make_envelope_body(make_change(name, count)))
        wait_until(f"{name} is registered", lambda count=count: fetch_registration_counts() == [1] * count)

    case = tier.run_admin_command("recovery", "open", "--reason", "Lost", "--yes", stdin=account["recovery_key"])[
        "case_id"
    ]
    assert tier.run_admin_command("recovery", "verify", case, stdin="device_name=Kitchen\nenvelope_name=car\n")[
        "passed"
    ]


def test_invalid_settings_are_all_reported_without_password():
    settings = {"AIRMAIL_SYNC_COUCHDB_URL": "admin:hunter2@couch", "AIRMAIL_SYNC_FACTS": "device_name=a.b"}
    result = subprocess.run(
        [get_binary_path("airmail-sync")], env=settings, capture_output=True, text=True, check=False
    )
    assert result.returncode == 1 and "hunter2" not in result.stderr
    assert all(name in result.stderr for name in [*settings, "AIRMAIL_URL", "AIRMAIL_SERVICE_KEY"])
