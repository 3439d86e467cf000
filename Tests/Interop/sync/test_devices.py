"""Tests the AirmailSync library, in separate processes, against real servers."""

import random
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from instance import send_request

NAME = ("envelopes", "e1", "name")
YEAR = 365 * 86400


def test_john_and_marie_converge_on_latest_offline_edit(tier):
    account = tier.create_account()
    john, marie = tier.start_device(account), tier.start_device(tier.invite_device(account))

    def print_state(event):
        print(
            f"{event:30} John: {john.read_current_values()[NAME]:17} Marie: {marie.read_current_values()[NAME]:17} "
            f"server: {tier.read_current_values(account)[NAME]}"
        )

    print()
    john.edit_record("e1", name="Holidays")
    john.sync()
    marie.sync()
    print_state("Both go offline.")
    john.edit_record("e1", name="Holiday 2015")
    print_state("John renames the envelope.")
    john_timestamp = john.run_command("waiting")[0][4]
    time.sleep(max(0, john_timestamp + 3 - time.time()))  # Exceeds the skew between two corrected clocks.
    marie.edit_record("e1", name="Family Holidays")
    print_state("Later, Marie renames it.")
    john.sync()
    print_state("John syncs.")
    assert tier.read_current_values(account) == {NAME: "Holiday 2015"}
    marie.sync()
    print_state("Marie syncs.")
    john.sync()
    print_state("John syncs.")

    assert john.read_current_values() == marie.read_current_values() == tier.read_current_values(account) == {NAME: "Family Holidays"}
    assert {value for _, value in marie.read_history()} == {"Holidays", "Family Holidays"}
    assert john.run_command("waiting") == marie.run_command("waiting") == []


@pytest.mark.parametrize("seed", range(3))
def test_three_devices_converge_despite_clock_skew_and_dropped_responses(tier, seed):
    rng, network_rng = random.Random(seed), random.Random(seed)
    account = tier.create_account()
    proxy = tier.start_proxy(tier.url)

    def drop_randomly(method, path, forward):
        sample = network_rng.random()
        response = forward() if sample > 0.1 else None
        return response if sample > 0.3 else None

    proxy.interceptor = drop_randomly
    devices = [
        tier.start_device(member, proxy.url)
        for member in (account, tier.invite_device(account), tier.invite_device(account))
    ]
    written, outcomes = {}, set()
    for step in range(70):
        device, action = rng.choice(devices), rng.random()
        if action < 0.55:
            record, attribute = rng.choice(["e1", "e2"]), rng.choice(["name", "deleted"])
            value = rng.choice([step, f"text {step}", None, True, {"b": [step], "a": 0.5}])
            device.edit_record(record, **{attribute: value})
            written.setdefault(("envelopes", record, attribute), []).append(value)
            assert device.read_current_values()["envelopes", record, attribute] == value
        elif action < 0.7:
            device.run_command("clock", seconds=rng.choice([0, -2, 200, -200, 900, YEAR, -YEAR]))
        else:
            outcomes.add(device.run_command("sync"))
    assert outcomes == {"done", "try later"}

    proxy.reset_interceptor()
    for device in devices * 2:
        device.sync()
    converged = tier.read_current_values(account)
    assert [device.read_current_values() for device in devices] == [converged] * 3
    assert [device.run_command("waiting") for device in devices] == [[]] * 3
    assert converged.keys() == written.keys() and all(converged[key] in values for key, values in written.items())


def test_processes_sharing_cache_lose_no_edits(tier):
    account = tier.create_account()
    app, extension = tier.start_device(account), tier.start_device(account)

    def edit_and_sync(device, name):
        for number in range(40):
            device.edit_record(f"{name}{number}", amount=number)
            device.edit_record("shared", name=f"{name}{number}")
            if number % 10 == 5:
                device.sync()

    with ThreadPoolExecutor() as pool:
        list(pool.map(edit_and_sync, [app, extension], ["app", "extension"]))
    last = app.read_current_values()["envelopes", "shared", "name"]
    app.sync()
    expected = {("envelopes", f"{name}{n}", "amount"): n for name in ("app", "extension") for n in range(40)}
    assert last in ("app39", "extension39")
    assert tier.read_current_values(account) == app.read_current_values() == expected | {("envelopes", "shared", "name"): last}


def test_killed_process_keeps_completed_edits(tier):
    account, rng, finished = tier.create_account(), random.Random(1), set()
    for iteration in range(8):
        device = tier.start_device(account)
        for number in range(20):
            device.send_command("edit", collection="envelopes", id=f"{iteration}-{number}", values={"name": "x" * 200})
        for number in range(rng.randint(1, 6)):
            assert device.read_result() == "done"
            finished.add(f"{iteration}-{number}")
        time.sleep(rng.random() / 50)  # Varies the timing of the kill.
        device.process.kill()
        device.process.wait()
    tier.start_device(account).sync()
    assert {record for _, record, _ in tier.read_current_values(account)} >= finished


def test_edit_during_upload_is_not_blocked_or_dropped(tier):
    account, proxy = tier.create_account(), tier.start_proxy(tier.url)
    app, extension = tier.start_device(account, proxy.url), tier.start_device(account)

    def edit_during_request(method, path, forward):
        if method == "POST":
            proxy.reset_interceptor()
            extension.edit_record("e1", name="A, which would lose a tie")
        return forward()

    app.edit_record("e1", name="Z")
    proxy.interceptor = edit_during_request
    app.sync()
    assert tier.read_current_values(account) == app.read_current_values() == {NAME: "A, which would lose a tie"}


def test_expired_account_reads_and_uploads_pending_changes_after_renewal(tier):
    account = tier.create_account()
    john, marie = tier.start_device(account), tier.start_device(tier.invite_device(account))
    john.edit_record("e1", name="Holidays")
    john.sync()
    tier.airmail.run_command("clock", "advance", "15d")

    marie.edit_record("e2", name="Car")
    assert marie.run_command("sync") == "subscription_expired"
    assert marie.read_current_values()[NAME] == "Holidays" and tier.read_current_values(account) == {NAME: "Holidays"}
    assert tier.request_changes("POST", account, json={}).status_code == 402

    tier.run_admin_command("promo", "grant", account["account_id"], "--for", "30d", "--reason", "Paid", "--yes")
    marie.sync()
    assert tier.read_current_values(account) == {NAME: "Holidays", ("envelopes", "e2", "name"): "Car"}


def test_invalid_cursor_triggers_full_paginated_download(tier):
    account = tier.create_account()
    john, marie = tier.start_device(account), tier.start_device(tier.invite_device(account))
    john.edit_record("e1", **{f"a{number}": number for number in range(300)})
    john.sync()
    (marie.directory / "cache").write_bytes(
        (john.directory / "cache").read_bytes().replace(b'"cursor":"', b'"cursor":"9')
    )
    marie.sync()
    assert marie.read_current_values() == john.read_current_values() and len(marie.read_current_values()) == 300


@pytest.mark.parametrize("timing", ["before the sync", "between its download and its upload"])
def test_token_replacement_leaks_no_data_between_accounts(tier, timing):
    ours, theirs, proxy = tier.create_account(), tier.create_account(), tier.start_proxy(tier.url)
    device, their_device = tier.start_device(ours, proxy.url), tier.start_device(theirs)
    their_device.edit_record("e2", name="Theirs")
    their_device.sync()
    device.sync()
    device.edit_record("e1", name="Private")

    def replace_token_during_request(method, path, forward):
        device.set_token(theirs["device_token"])
        return forward()

    if timing == "before the sync":
        device.set_token(theirs["device_token"])
    proxy.interceptor = replace_token_during_request
    assert device.run_command("sync") == "other account"
    assert device.read_current_values() == {NAME: "Private"} and tier.read_current_values(theirs) == their_device.read_current_values()

    proxy.reset_interceptor()
    device.set_token(ours["device_token"])
    device.sync()
    assert tier.read_current_values(ours) == {NAME: "Private"}


def test_devices_reupload_changes_missing_from_restored_database(tier):
    account = tier.create_account()
    john, database = tier.start_device(account), tier.get_database_url(account)
    john.edit_record("e1", name="Backed up", amount=1)
    john.sync()
    backup = [row["doc"] for row in send_request("GET", f"{database}/_all_docs?include_docs=true", None).json()["rows"]]
    john.edit_record("e1", name="Confirmed since")
    john.edit_record("e2", name="Made since")
    john.sync()
    john.edit_record("e1", amount=2)

    send_request("DELETE", database, None).raise_for_status()
    send_request("PUT", f"{database}?q=1", None).raise_for_status()
    send_request("POST", f"{database}/_bulk_docs", None, json={"docs": backup, "new_edits": False}).raise_for_status()
    john.sync()
    expected = {NAME: "Confirmed since", ("envelopes", "e1", "amount"): 2, ("envelopes", "e2", "name"): "Made since"}
    assert tier.read_current_values(account) == john.read_current_values() == expected


def test_long_poll_returns_change_from_other_device(tier):
    account, proxy = tier.create_account(), tier.start_proxy(tier.url)
    john, marie = tier.start_device(account), tier.start_device(tier.invite_device(account), proxy.url)

    def edit_during_request(method, path, forward):
        if "wait=20" in path:
            john.edit_record("e1", name="Holidays")
            john.sync()
        return forward()

    proxy.interceptor = edit_during_request
    assert marie.run_command("sync", seconds=20) == "done"
    assert marie.read_current_values() == {NAME: "Holidays"}
