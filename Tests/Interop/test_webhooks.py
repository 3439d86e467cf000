"""The Standard Webhooks project's own library verifies deliveries."""

import base64

import pytest
from instance import send_request
from recorder import run_recording_server
from standardwebhooks import Webhook, WebhookVerificationError


def test_signature_verifies_only_with_correct_secret_and_unmodified_body(airmail):
    admin = airmail.run_command("operator", "add", "ada", "--role", "admin")["key"]
    with run_recording_server() as receiver:
        request_body = {"url": f"{receiver.url}/in", "types": ["account.created"], "reason": "Push"}
        added = send_request("POST", f"{airmail.server.internal_url}/admin/v1/webhooks", admin, json=request_body)
        assert added.status_code == 201, added.text
        # The signature's timestamp uses real time, regardless of the database's test clock.
        airmail.run_command("clock", "advance", "30d")
        adam = airmail.create_account()
        delivery = receiver.received.get(timeout=60)

    verifier, headers = Webhook(added.json()["secret"]), dict(delivery.headers)
    event = verifier.verify(delivery.body, headers)
    assert (event["type"], event["account_id"]) == ("account.created", adam["account_id"])
    with pytest.raises(WebhookVerificationError):
        verifier.verify(delivery.body.replace(b"created", b"removed"), headers)
    with pytest.raises(WebhookVerificationError):
        Webhook(f"whsec_{base64.b64encode(bytes(32)).decode()}").verify(delivery.body, headers)
