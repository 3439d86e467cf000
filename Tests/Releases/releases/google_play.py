"""A loopback mock of the Google Play Developer API, and the recorded customers who pay through it."""

import base64
import json
import secrets
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import padding, rsa
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat
from daemons import wait_until

from .callers import APIClient, parse_response
from .payers import Payer
from .providers import DAY

PACKAGE_NAME = "com.example.budget"
PUSH_AUDIENCE = "https://airmail.example/v1/providers/google-play"
PUSH_EMAIL = "push@example.iam.gserviceaccount.com"
API_PATH = f"/androidpublisher/v3/applications/{PACKAGE_NAME}"
# The settings that do not depend on the mock's port or key.
PRODUCT_SETTINGS = {
    "AIRMAIL_GOOGLE_PLAY_PACKAGE": PACKAGE_NAME,
    "AIRMAIL_GOOGLE_PLAY_PRODUCTS": "monthly,yearly,pass=90d",
}


def encode_base64url(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def format_timestamp(unix_seconds: int) -> str:
    return datetime.fromtimestamp(unix_seconds, UTC).strftime("%Y-%m-%dT%H:%M:%S.000Z")


@dataclass
class GooglePlayMock:
    url: str = ""
    private_key: rsa.RSAPrivateKey = field(default_factory=lambda: rsa.generate_private_key(65537, 2048))
    # The API's response bodies, by request path.
    responses: dict[str, Any] = field(default_factory=lambda: {f"{API_PATH}/purchases/voidedpurchases": {}})
    # Requests that name one of these purchase tokens get 503.
    failing_tokens: set[str] = field(default_factory=set)

    def get_connection_settings(self) -> dict[str, str]:
        service_account = {
            "client_email": "airmail@example.iam.gserviceaccount.com",
            "private_key": self.private_key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()).decode(),
            "private_key_id": "recorded",
            "token_uri": f"{self.url}/token",
        }
        return {
            "AIRMAIL_GOOGLE_PLAY_SERVICE_ACCOUNT": json.dumps(service_account),
            "AIRMAIL_GOOGLE_PLAY_PUSH_AUDIENCE": PUSH_AUDIENCE,
            "AIRMAIL_GOOGLE_PLAY_PUSH_EMAIL": PUSH_EMAIL,
            "AIRMAIL_GOOGLE_PLAY_API_URL": self.url,
            "AIRMAIL_GOOGLE_PLAY_KEYS_URL": f"{self.url}/jwks",
        }

    def handle_request(self, path: str) -> tuple[int, Any]:
        if path == "/token":
            return 200, {"access_token": "ya29.recorded", "expires_in": 3599}
        if path == "/jwks":
            modulus = encode_base64url(self.private_key.public_key().public_numbers().n.to_bytes(256, "big"))
            return 200, {"keys": [{"kty": "RSA", "alg": "RS256", "kid": "recorded", "n": modulus, "e": "AQAB"}]}
        token, _, action = path.rpartition("/")[2].partition(":")
        if token in self.failing_tokens:
            return 503, {"error": {"code": 503}}
        if action:
            [purchase] = [body for known_path, body in self.responses.items() if known_path.endswith(token)]
            purchase["acknowledgementState"] = "ACKNOWLEDGEMENT_STATE_ACKNOWLEDGED"
            if action == "consume":
                purchase["productLineItem"][0]["productOfferDetails"]["consumptionState"] = "CONSUMPTION_STATE_CONSUMED"
            return 200, {}
        return (200, self.responses[path]) if path in self.responses else (404, {"error": {"code": 404}})

    def sign_push_token(self) -> str:
        now = int(time.time())
        claims = {"iss": "https://accounts.google.com", "aud": PUSH_AUDIENCE, "iat": now, "exp": now + 3600}
        parts = [{"alg": "RS256", "kid": "recorded"}, claims | {"email": PUSH_EMAIL, "email_verified": True}]
        signing_input = ".".join(encode_base64url(json.dumps(part).encode()) for part in parts)
        signature = self.private_key.sign(signing_input.encode(), padding.PKCS1v15(), hashes.SHA256())
        return f"{signing_input}.{encode_base64url(signature)}"


@contextmanager
def serve_google_play_mock() -> Iterator[GooglePlayMock]:
    mock = GooglePlayMock()

    class Handler(BaseHTTPRequestHandler):
        def send_mock_response(self) -> None:
            self.rfile.read(int(self.headers.get("Content-Length", 0)))
            status, document = mock.handle_request(self.path.partition("?")[0])
            body = json.dumps(document).encode()
            self.send_response(status)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        do_GET = do_POST = send_mock_response

        def log_message(self, *_: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        mock.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield mock
        finally:
            server.shutdown()


@dataclass
class PlayPurchase:
    """One purchase token. Days count from `start`, in Unix seconds."""

    api: APIClient
    mock: GooglePlayMock
    account_id: str
    start: int
    token: str = field(default_factory=lambda: f"recorded.AO-J1O_{secrets.token_hex(24)}")
    order_id: str = field(
        default_factory=lambda: f"GPA.3300-0000-{1000 + secrets.randbelow(9000)}-{time.time_ns() % 10**5:05}"
    )

    def format_day(self, day: int) -> str:
        return format_timestamp(self.start + day * DAY)

    def set_subscription(
        self, state: str, days: tuple[int, int], product: str = "monthly", order_suffix: str = "", **fields: Any
    ) -> None:
        line_item = {
            "productId": product,
            "expiryTime": self.format_day(days[1]),
            "latestSuccessfulOrderId": self.order_id + order_suffix,
            "offerDetails": {"basePlanId": "standard"},
            "offerPhase": {"basePrice": {}},
            "autoRenewingPlan": {"autoRenewEnabled": state not in ("CANCELED", "EXPIRED")},
        }
        self.mock.responses[f"{API_PATH}/purchases/subscriptionsv2/tokens/{self.token}"] = {
            "subscriptionState": f"SUBSCRIPTION_STATE_{state}",
            "acknowledgementState": f"ACKNOWLEDGEMENT_STATE_{'ACKNOWLEDGED' if order_suffix else 'PENDING'}",
            "startTime": self.format_day(days[0]),
            "externalAccountIdentifiers": {"obfuscatedExternalAccountId": self.account_id},
            "lineItems": [line_item],
            **fields,
        }

    def set_one_time_product(self, day: int) -> None:
        offer = {"quantity": 1, "refundableQuantity": 1, "consumptionState": "CONSUMPTION_STATE_YET_TO_BE_CONSUMED"}
        self.mock.responses[f"{API_PATH}/purchases/productsv2/tokens/{self.token}"] = {
            "purchaseStateContext": {"purchaseState": "PURCHASED"},
            "acknowledgementState": "ACKNOWLEDGEMENT_STATE_PENDING",
            "purchaseCompletionTime": self.format_day(day),
            "orderId": self.order_id,
            "obfuscatedExternalAccountId": self.account_id,
            "productLineItem": [{"productId": "pass", "productOfferDetails": offer}],
        }

    def push_notification(self, day: int, kind: str = "subscriptionNotification", **fields: Any) -> None:
        """Returns once the server has fetched the purchase, or has failed to for a token in `failing_tokens`."""
        notification = {
            "packageName": PACKAGE_NAME,
            "eventTimeMillis": str((self.start + day * DAY) * 1000),
            kind: {"purchaseToken": self.token, **fields},
        }
        message = {
            "messageId": secrets.token_hex(8),
            "data": base64.b64encode(json.dumps(notification).encode()).decode(),
        }
        instance = self.api.instance
        parse_response(
            instance.request_public(
                "POST", "/v1/providers/google-play", self.mock.sign_push_token(), json={"message": message}
            )
        )
        expected_failures = "t" if self.token in self.mock.failing_tokens else ""
        query = "SELECT failures > 0 FROM provider_errands"
        wait_until(
            f"{self.token} is fetched", lambda: instance.installation.database.run_sql(query) == expected_failures
        )


def add_google_play_payers(api: APIClient, mock: GooglePlayMock, start: int) -> list[Payer]:
    payers: list[Payer] = []
    for scenario in ["renewed", "cancelled", "on hold", "refunded", "upgraded", "one-time"]:
        member = api.create_account()
        purchase = PlayPurchase(api, mock, member["account_id"], start)
        if scenario == "one-time":
            purchase.set_one_time_product(38)
            purchase.push_notification(38, "oneTimeProductNotification", notificationType=1)
        else:
            purchase.set_subscription("ACTIVE", (0, 30))
            purchase.push_notification(0, notificationType=4)
        if scenario in ("renewed", "cancelled", "refunded"):
            purchase.set_subscription("ACTIVE", (0, 60), order_suffix="..0")
            purchase.push_notification(30, notificationType=2)
        if scenario == "cancelled":
            cancellation = {"userInitiatedCancellation": {"cancelTime": purchase.format_day(33)}}
            purchase.set_subscription("CANCELED", (0, 60), order_suffix="..0", canceledStateContext=cancellation)
            purchase.push_notification(33, notificationType=3)
        elif scenario == "on hold":
            purchase.set_subscription("ON_HOLD", (0, 30))
            purchase.push_notification(30, notificationType=5)
        elif scenario == "refunded":
            purchase.set_subscription("EXPIRED", (0, 35), order_suffix="..0")
            refund = {"orderId": f"{purchase.order_id}..0", "productType": 1, "refundType": 1}
            purchase.push_notification(35, "voidedPurchaseNotification", **refund)
        elif scenario == "upgraded":
            purchase.set_subscription("EXPIRED", (0, 20), canceledStateContext={"replacementCancellation": {}})
            replaced_token, purchase = purchase.token, PlayPurchase(api, mock, member["account_id"], start)
            purchase.set_subscription("ACTIVE", (20, 385), "yearly", linkedPurchaseToken=replaced_token)
            purchase.push_notification(20, notificationType=4)
        payers.append((f"Google Play, {scenario}", member, {"purchase_token": purchase.token}))
    return payers


def add_unfetched_purchase(api: APIClient, mock: GooglePlayMock, start: int) -> dict[str, Any]:
    """Leaves a row in `provider_errands`: the notification arrives while the API returns 503 for its token."""
    member = api.create_account()
    purchase = PlayPurchase(api, mock, member["account_id"], start)
    mock.failing_tokens.add(purchase.token)
    purchase.set_subscription("ACTIVE", (39, 69))
    purchase.push_notification(39, notificationType=4)
    return {"member": member, "purchase_token": purchase.token, "expires_at": start + 69 * DAY}
