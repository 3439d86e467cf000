"""Checks that Stripe's library and Airmail accept and reject the same messages."""

import json
import time

import pytest
import stripe

SECRET = "whsec_interop"
MONTH = 30 * 86400


@pytest.fixture(scope="module")
def airmail(start_airmail):
    with start_airmail(AIRMAIL_STRIPE_WEBHOOK_SECRET=SECRET, AIRMAIL_TRIAL="0") as instance:
        yield instance


def make_paid_invoice_event(account_id):
    now = int(time.time())
    invoice = {
        "id": f"in_{account_id}",
        "object": "invoice",
        "customer_name": "Zoë 山田",
        "parent": {
            "subscription_details": {"subscription": f"sub_{account_id}", "metadata": {"airmail_account": account_id}}
        },
        "lines": {"data": [{"amount": 500, "period": {"start": now, "end": now + MONTH}}]},
    }
    event = {"id": f"evt_{account_id}", "object": "event", "type": "invoice.paid", "created": now, "livemode": True}
    return json.dumps(event | {"data": {"object": invoice}}, indent=2, ensure_ascii=False)


def make_signature_header(body, secret=SECRET, age=0):
    return stripe.WebhookSignature.generate_signature_header(body, secret, int(time.time()) - age)


def sign_with_two_secrets(body):
    now = int(time.time())
    old, new = (stripe.WebhookSignature.generate_signature_header(body, key, now) for key in ("whsec_old", SECRET))
    return body, f"{old},{new.split(',')[1]},v0=00"


def sign_with_altered_timestamp(body):
    return body, f"t={int(time.time())},{make_signature_header(body, age=1000).split(',')[1]}"


# Each function returns the request body and the Stripe-Signature header.
VALID_CASES = {
    "plain": lambda body: (body, make_signature_header(body)),
    "a little old": lambda body: (body, make_signature_header(body, age=200)),
    "from a clock that is ahead": lambda body: (body, make_signature_header(body, age=-1000)),
    "beside another secret": sign_with_two_secrets,
    "with its time last": lambda body: (body, ",".join(reversed(make_signature_header(body).split(",")))),
    "with an unknown field": lambda body: (body, make_signature_header(body) + ",v9=new"),
}
INVALID_CASES = {
    "too old": lambda body: (body, make_signature_header(body, age=301)),
    "with a later time": sign_with_altered_timestamp,
    "under another secret": lambda body: (body, make_signature_header(body, "whsec_guessed")),
    "altered": lambda body: (body.replace("500", "501"), make_signature_header(body)),
    "spaced anew": lambda body: (body + "\n", make_signature_header(body)),
    "truncated": lambda body: (body[:-1], make_signature_header(body)),
    "truncated and then signed": lambda body: (body[:-1], make_signature_header(body[:-1])),
    "with a truncated signature": lambda body: (body, make_signature_header(body)[:-2]),
    "with an empty signature": lambda body: (body, make_signature_header(body)[:-64]),
    "with its signature in capitals": lambda body: (
        body,
        make_signature_header(body)[:-64] + make_signature_header(body)[-64:].upper(),
    ),
    "with v0 only": lambda body: (body, make_signature_header(body).replace("v1=", "v0=")),
    "with a space after the comma": lambda body: (body, make_signature_header(body).replace(",", ", ")),
    "with no time": lambda body: (body, make_signature_header(body).split(",")[1]),
    "with no header": lambda body: (body, None),
}


def is_accepted_by_library(body, header):
    try:
        stripe.Webhook.construct_event(body, header, SECRET)
    except (stripe.SignatureVerificationError, ValueError):
        return False
    return True


@pytest.mark.parametrize("case", VALID_CASES | INVALID_CASES)
def test_signature_verification_matches_stripe_library(airmail, case):
    account = airmail.create_account()
    body, header = (VALID_CASES | INVALID_CASES)[case](make_paid_invoice_event(account["account_id"]))
    response = airmail.request_public(
        "POST", "/v1/providers/stripe", data=body.encode(), headers={"Stripe-Signature": header}
    )

    is_valid = case in VALID_CASES
    assert is_accepted_by_library(body, header) == is_valid
    assert response.status_code == (200 if is_valid else 400), response.text
    assert airmail.fetch_subscription(account)["state"] == ("active" if is_valid else "expired")
