"""End-to-end support workflows in the web console, driven through Chromium."""

import json
import re
import time
import uuid

import pytest
import stripe
from instance import send_request

SECRET = "whsec_tickets"
DAY = 86400


@pytest.fixture
def airmail(start_airmail):
    with start_airmail(AIRMAIL_FACT_ROUNDS="1000", AIRMAIL_STRIPE_WEBHOOK_SECRET=SECRET) as airmail:
        yield airmail


def create_customer(airmail, device_name):
    account = airmail.request_public("POST", "/v1/accounts", json={"device_name": device_name}).json()
    return account | {"month": time.strftime("%B %Y", time.gmtime(airmail.run_command("clock", "show")["now"]))}


def invite_device(airmail, member, name):
    code = airmail.request_public("POST", "/v1/invitations", member["device_token"]).json()["code"]
    return airmail.request_public("POST", "/v1/invitations/redeem", json={"code": code, "device_name": name}).json()


def is_valid(airmail, device):
    return airmail.request_internal("POST", "/v1/tokens/validate", json={"token": device["device_token"]}).json()[
        "valid"
    ]


def send_stripe_event(airmail, kind, event_object, at):
    event = {"id": f"evt_{uuid.uuid4().hex}", "object": "event", "type": kind, "created": at, "livemode": True}
    body = json.dumps(event | {"data": {"object": event_object}})
    signature = stripe.WebhookSignature.generate_signature_header(body, SECRET, int(time.time()))
    response = airmail.request_public(
        "POST", "/v1/providers/stripe", data=body, headers={"Stripe-Signature": signature}
    )
    assert response.ok, response.text


def pay_invoice(airmail, account_id, number, start, days):
    owner = {"subscription": "sub_1Qx4", "subscription_details": {"metadata": {"airmail_account": account_id}}}
    lines = {"data": [{"amount": 500, "period": {"start": start, "end": start + days * DAY}}]}
    invoice = {"id": f"in_{number}", "number": f"A1B2C3D4-000{number}", "charge": f"ch_{number}", "lines": lines}
    send_stripe_event(airmail, "invoice.paid", owner | invoice, start)


def submit_with_reason(console, button, reason="Ticket 4411"):
    console.fill_field("Reason", reason)
    console.click(button)


def submit_answers(console, month, device_name):
    console.fill_field("In which month and year did you first set up or join the account?", month)
    console.fill_field("What name did you give to any one of the devices on the account?", device_name)
    console.click("Check the answers")


def test_recovery_restores_access_after_loss_of_all_devices(console, airmail):
    adam = create_customer(airmail, "Adam’s kitchen phone")
    airmail.run_command("clock", "advance", "40d")
    console.sign_in_as("maria", "support")
    console.click("Recovery")
    console.click("Open a case")
    console.fill_field("Recovery key", adam["recovery_key"][:-1])
    submit_with_reason(console, "Open a case", "Ticket 4411: lost every phone")
    assert console.find_field("Recovery key").get_attribute("aria-invalid") == "true"
    console.check_accessibility("case-key-mistyped")
    console.fill_field("Recovery key", adam["recovery_key"].lower())
    console.click("Open a case")
    console.check_accessibility("case-opened")
    case_reference = console.browser.current_url.split("/recoveries/")[1][:8]

    console.click("Ask the questions")
    console.check_accessibility("case-questions")
    submit_answers(console, adam["month"], "Adam’s work phone")
    assert "Not passed. 2 attempts left" in console.text
    console.click("Ask the questions")
    submit_answers(console, adam["month"], "adams kitchen phone")
    airmail.run_command("clock", "advance", "25h")
    console.sign_in_as("mario", "support")
    console.click(case_reference)
    console.click("Approve the case")
    assert "their devices will be signed out" in console.text and "Last active" in console.text
    submit_with_reason(console, "Approve the case")
    console.check_accessibility("case-approved")

    # Reloading the page must not repeat the approval or hide the recovery code.
    console.browser.refresh()
    code = re.search(r"^([A-Z0-9]{4}-){3}[A-Z0-9]{4}$", console.text, re.MULTILINE).group()
    new_phone = airmail.request_public("POST", "/v1/invitations/redeem", json={"code": code}).json()
    assert new_phone["account_id"] == adam["account_id"]
    assert is_valid(airmail, new_phone) and not is_valid(airmail, adam)
    console.browser.refresh()
    assert "The customer is back in" in console.text


def test_contested_case_escalates_from_support_to_admin(console, airmail):
    adam = create_customer(airmail, "Adam’s kitchen phone")
    airmail.run_command("clock", "advance", "200d")
    betty = invite_device(airmail, adam, "Betty’s tablet")
    assert airmail.request_public("DELETE", f"/v1/devices/{adam['device_id']}", betty["device_token"]).ok
    ticket = airmail.request_public("POST", "/v1/recoveries", json={"recovery_key": adam["recovery_key"]}).json()

    console.sign_in_as("maria", "support")
    console.search(adam["account_id"])
    console.click("Add a note")
    console.fill_field("Note", "Separated last spring.\nThe other party says that the account is hers.")
    submit_with_reason(console, "Add a note")
    console.search(ticket["case_code"])
    console.click("Ask for the case code")
    console.check_accessibility("case-code")
    console.fill_field("Case code", ticket["case_code"])
    console.click("Continue")
    submit_answers(console, adam["month"], "Adam’s kitchen phone")
    assert "Why this case requires the admin role" in console.text and "the account is hers" in console.text
    assert "Approve the case" not in console.text and "Betty" not in console.browser.page_source
    console.check_accessibility("case-contested-support")

    airmail.run_command("clock", "advance", "25h")
    console.sign_in_as("ada", "admin")
    console.click(ticket["case_id"][:8])
    assert "Betty’s tablet" not in console.text and f"by {betty['device_id'][:8]}" in console.text
    console.click("Show the answers")
    assert "Betty’s tablet" in console.text
    console.check_accessibility("case-contested-admin")
    console.click("Approve the case")
    assert airmail.request_public("POST", f"/v1/recoveries/{ticket['case_id']}/object", betty["device_token"]).ok
    submit_with_reason(console, "Approve the case")
    assert "changed since you opened this page" in console.text and "has objected" in console.text
    console.check_accessibility("case-stale")

    console.click("Go back")
    console.click("Deny the case")
    submit_with_reason(console, "Deny the case")
    assert "we have closed this request" in console.text
    claim = airmail.request_public("POST", f"/v1/recoveries/{ticket['case_id']}/claim", ticket["claim_token"])
    assert (claim.status_code, claim.json()["code"]) == (410, "recovery_closed")
    assert is_valid(airmail, betty)


def test_receipt_search_shows_refund_and_allows_grant(console, airmail):
    adam = create_customer(airmail, "Adam’s kitchen phone")
    start = airmail.run_command("clock", "advance", "40d")["now"]
    pay_invoice(airmail, adam["account_id"], 1, start, 365)
    betty = invite_device(airmail, adam, "Betty’s tablet")
    renewal = airmail.run_command("clock", "advance", "365d")["now"]
    pay_invoice(airmail, adam["account_id"], 2, renewal, 365)
    now = airmail.run_command("clock", "advance", "6d")["now"]
    send_stripe_event(airmail, "charge.refunded", {"id": "ch_2", "invoice": "in_2", "refunded": True}, now)
    # The first year's grace period still applies, so advance past it.
    airmail.run_command("clock", "advance", "10d")
    assert is_valid(airmail, betty) and airmail.fetch_subscription(adam)["access"] == "read_only"

    key = console.sign_in_as("maria", "support")
    console.search("A1B2C3D4-0002")
    assert "Refund: the money went back, which ended that period" in console.text
    assert not re.search("kitchen|sub_1Qx4|in_2|A1B2C3D4", console.browser.page_source + console.browser.current_url)
    console.check_accessibility("account-refunded")
    console.click("Show the answers")
    assert "Adam’s kitchen phone" in console.text and "Refund (in_2)" in console.text
    console.check_accessibility("account-answers")
    entries = send_request("GET", f"{airmail.server.internal_url}/admin/v1/audit?action=account.answers", key).json()[
        "entries"
    ]
    assert [entry["account_id"] for entry in entries] == [adam["account_id"]]

    console.click("Add a note")
    console.fill_field("Note", "Asked for the refund by mistake, and will subscribe again on pay day.")
    submit_with_reason(console, "Add a note")
    console.click("Grant free time")
    console.fill_field("How much time", "1 month")
    submit_with_reason(console, "Grant free time")
    assert "Granted 31 days" in console.text and airmail.fetch_subscription(adam)["access"] == "full"
    console.open(f"/console/accounts/{adam['account_id']}")
    console.check_accessibility("account")


def test_campaign_dry_run_and_run_from_csv_upload(console, airmail, tmp_path):
    *listed, excluded = [airmail.create_account() for _ in range(4)]
    before = [airmail.fetch_subscription(account)["expires_at"] for account in [*listed, excluded]]
    sheet = tmp_path / "Störung.csv"

    def get_days_gained():
        after = [airmail.fetch_subscription(account)["expires_at"] for account in [*listed, excluded]]
        return [(new - old) // DAY for new, old in zip(after, before)]

    def submit_dry_run(ids):
        sheet.write_text("Name;Account ID\r\n" + "".join(f"Zoë;{id}\r\n" for id in ids), encoding="utf-16")
        console.fill_field("File", str(sheet))
        console.click("Do the dry run")

    console.sign_in_as("ada", "admin")
    console.click("Promotions")
    console.click("Plan a campaign")
    console.fill_field("Name", "March outage")
    console.fill_field("How much time", "2 weeks")
    ids = [account["account_id"] for account in listed]
    submit_dry_run([*ids, str(uuid.uuid4())])
    assert "An id is no account's: line 5" in console.text
    console.check_accessibility("campaign-refused")
    submit_dry_run([*ids, ids[0]])
    assert "it would grant 14 days to 3 accounts" in console.text and "repeats (1)" in console.text
    assert get_days_gained() == [0, 0, 0, 0]
    console.check_accessibility("campaign-dry-run")
    submit_with_reason(console, "Run the campaign", "The outage on 2 March")
    assert "Granted 14 days to 3 accounts" in console.text and get_days_gained() == [14, 14, 14, 0]

    console.click("Make promo codes")
    console.fill_field("How much time", "3 months")
    console.fill_field("How many codes", "3")
    submit_with_reason(console, "Make promo codes")
    console.check_accessibility("promotions-codes")
