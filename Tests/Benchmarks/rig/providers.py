"""Mock payment providers that produce a valid message for a new subscription. Requires `cryptography` and PyJWT."""

import base64
import hmac
import json
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import jwt
from cryptography.hazmat.primitives.asymmetric import rsa
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

from . import app_store
from .client import run_mock_server

MONTH_SECONDS = 30 * 86_400
STRIPE_SECRET = "whsec_benchmark"
PLAY_PACKAGE, PLAY_AUDIENCE, PLAY_EMAIL = "com.example", "https://airmail.example", "push@example.com"


class MockProviders:
    def __init__(self, apple: app_store.CertificateAuthority) -> None:
        self.apple = apple
        self.google_key = rsa.generate_private_key(65537, 2048)
        self.settings: dict[str, str] = {}
        # The account ID and the start time of each Google Play purchase, by its token, which is also its order ID.
        self._play_purchases: dict[str, tuple[str, float]] = {}

    def make_stripe_invoice(self, account_id: str) -> tuple[bytes, dict[str, str]]:
        """Returns the body and the headers of an `invoice.paid` event."""
        now, suffix = int(time.time()), uuid.uuid4().hex
        subscription = {"subscription": f"sub_{suffix}", "metadata": {"airmail_account": account_id}}
        lines = {"data": [{"amount": 500, "period": {"start": now, "end": now + MONTH_SECONDS}}]}
        invoice = {"id": f"in_{suffix}", "parent": {"subscription_details": subscription}, "lines": lines}
        event = {"id": f"evt_{suffix}", "object": "event", "type": "invoice.paid", "created": now, "livemode": True}
        body = json.dumps(event | {"data": {"object": invoice}}).encode()
        signature = hmac.digest(STRIPE_SECRET.encode(), f"{now}.".encode() + body, "sha256").hex()
        return body, {"Stripe-Signature": f"t={now},v1={signature}"}

    def make_app_store_transaction(self, account_id: str) -> str:
        return self.apple.leaf.sign(app_store.make_transaction(appAccountToken=account_id))

    def make_app_store_notification(self, account_id: str | None, **fields: str) -> str:
        transaction = app_store.make_transaction(appAccountToken=account_id, **fields)
        return self.apple.leaf.sign(app_store.make_notification(self.apple.leaf, transaction))

    def create_play_purchase(self, account_id: str) -> str:
        digits = f"{uuid.uuid4().int % 10**17:017}"
        token = f"GPA.{digits[:4]}-{digits[4:8]}-{digits[8:12]}-{digits[12:]}"
        self._play_purchases[token] = (account_id, time.time() - 60)
        return token

    def make_play_notification(self, account_id: str, is_readable: bool = True) -> tuple[object, str]:
        """Returns the body and the bearer token of a Pub/Sub push. Unless `is_readable`, its fetch job fails."""
        now = int(time.time())
        purchase_token = self.create_play_purchase(account_id) if is_readable else uuid.uuid4().hex
        purchase = {"notificationType": 4, "purchaseToken": purchase_token}
        data = json.dumps({"packageName": PLAY_PACKAGE, "subscriptionNotification": purchase}).encode()
        claims = {"iss": "accounts.google.com", "aud": PLAY_AUDIENCE, "iat": now, "exp": now + 600}
        token = jwt.encode(
            claims | {"email": PLAY_EMAIL, "email_verified": True}, self.google_key, "RS256", {"kid": "1"}
        )
        return {"message": {"messageId": uuid.uuid4().hex, "data": base64.b64encode(data).decode()}}, token

    def handle_google_request(self, path: str, _body: bytes) -> object:
        if path == "/keys":
            key = jwt.algorithms.RSAAlgorithm.to_jwk(self.google_key.public_key(), as_dict=True)
            return {"keys": [key | {"kid": "1", "alg": "RS256", "use": "sig"}]}
        if path == "/token":
            return {"access_token": "ya29.benchmark", "expires_in": 3599}
        token = path.rpartition("/")[2]
        if token not in self._play_purchases:
            return None if "/tokens/" in path and ":" not in token else {}
        account_id, start_time = self._play_purchases[token]
        start, end = (time.strftime("%FT%TZ", time.gmtime(start_time + offset)) for offset in (0, MONTH_SECONDS))
        item: dict[str, Any] = {"productId": "monthly"}
        if "/orders/" in path:
            item["subscriptionDetails"] = {"servicePeriodStartTime": start, "servicePeriodEndTime": end}
            return {"orderId": token, "purchaseToken": token, "createTime": start, "lineItems": [item]}
        item |= {"expiryTime": end, "latestSuccessfulOrderId": token, "autoRenewingPlan": {"autoRenewEnabled": True}}
        return {
            "subscriptionState": "SUBSCRIPTION_STATE_ACTIVE",
            "acknowledgementState": "ACKNOWLEDGEMENT_STATE_PENDING",
            "externalAccountIdentifiers": {"obfuscatedExternalAccountId": account_id},
            "startTime": start,
            "lineItems": [item],
        }


@contextmanager
def run_mock_providers(directory: Path) -> Iterator[MockProviders]:
    """Yields the providers, whose `settings` point Airmail at their loopback servers."""
    with app_store.run_certificate_authority() as apple:
        providers = MockProviders(apple)
        with run_mock_server(providers.handle_google_request) as google_url:
            private_key = providers.google_key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
            service_account = {"client_email": PLAY_EMAIL, "private_key": private_key.decode(), "private_key_id": "1"}
            key_file = directory / "service_account.json"
            key_file.write_text(json.dumps(service_account | {"token_uri": f"{google_url}/token"}))
            providers.settings = apple.make_settings(directory, online=True) | {
                "AIRMAIL_STRIPE_WEBHOOK_SECRET": STRIPE_SECRET,
                "AIRMAIL_GOOGLE_PLAY_PACKAGE": PLAY_PACKAGE,
                "AIRMAIL_GOOGLE_PLAY_SERVICE_ACCOUNT_FILE": str(key_file),
                "AIRMAIL_GOOGLE_PLAY_PUSH_AUDIENCE": PLAY_AUDIENCE,
                "AIRMAIL_GOOGLE_PLAY_PUSH_EMAIL": PLAY_EMAIL,
                "AIRMAIL_GOOGLE_PLAY_API_URL": google_url,
                "AIRMAIL_GOOGLE_PLAY_KEYS_URL": f"{google_url}/keys",
            }
            yield providers
