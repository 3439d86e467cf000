"""Checks that Apple's library and Airmail accept and reject the same messages."""

import json
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer

import jwt
import pytest
from appstoreserverlibrary.api_client import AppStoreServerAPIClient
from appstoreserverlibrary.models.Environment import Environment
from appstoreserverlibrary.signed_data_verifier import SignedDataVerifier, VerificationException
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat
from instance import send_request
from jwt.utils import base64url_encode
from rig import app_store
from rig.app_store import APP_ID, BUNDLE_ID, INTERMEDIATE_MARKER, LEAF_MARKER, CertificateAuthority, SigningIdentity


def replace_jwt_part(signed, index, value):
    parts = signed.split(".")
    parts[index] = base64url_encode(json.dumps(value).encode()).decode()
    return ".".join(parts)


def encode_unsigned(apple_authority, payload):
    return (
        replace_jwt_part(
            apple_authority.leaf.sign(payload), 0, {"alg": "none", "x5c": apple_authority.leaf.chain}
        ).rpartition(".")[0]
        + "."
    )


def sign_with_untrusted_ca(apple_authority, payload, borrowed):
    """Signs `payload` with an untrusted CA, replacing the chain's last `borrowed` certificates with genuine ones."""
    forger = CertificateAuthority(apple_authority.responder_url).leaf
    return forger.sign(payload, x5c=forger.chain[: 3 - borrowed] + apple_authority.leaf.chain[3 - borrowed :])


def issue_revoked_leaf(apple_authority, level):
    leaf = apple_authority.issue_certificate(
        apple_authority.issue_certificate(apple_authority.root, INTERMEDIATE_MARKER, is_ca=True), LEAF_MARKER
    )
    apple_authority.revoked.append([leaf, leaf.issuer][level])
    return leaf


def issue_leaf(apple_authority, days) -> SigningIdentity:
    return apple_authority.issue_certificate(apple_authority.intermediate, LEAF_MARKER, days=days)


def make_past_signed_date():
    return {"signedDate": int(time.time() - 15 * 86400) * 1000}


ALWAYS, OFFLINE, NEVER = {False, True}, {False}, set()

# Each case has the online-check settings under which the payload must be accepted, and a signing function.
SIGNING_CASES = {
    "genuine": (ALWAYS, lambda a, p: a.leaf.sign(p)),
    "unknown fields": (ALWAYS, lambda a, p: a.leaf.sign(p | {"novelty": [1.5]}, novelty=1)),
    "a fraction in its date": (ALWAYS, lambda a, p: a.leaf.sign(p | {"signedDate": p["signedDate"] + 0.5})),
    "any third certificate": (ALWAYS, lambda a, p: a.leaf.sign(p, x5c=a.leaf.chain[:2] + a.leaf.chain[:1])),
    "a leaf that has expired since": (
        OFFLINE,
        lambda a, p: issue_leaf(a, (-20, -10)).sign(p | make_past_signed_date()),
    ),
    "a leaf that came later": ({True}, lambda a, p: issue_leaf(a, (-5, 5)).sign(p | make_past_signed_date())),
    "a revoked leaf": (OFFLINE, lambda a, p: issue_revoked_leaf(a, 0).sign(p)),
    "a revoked intermediate": (OFFLINE, lambda a, p: issue_revoked_leaf(a, 1).sign(p)),
    "an expired leaf": (NEVER, lambda a, p: issue_leaf(a, (-20, -10)).sign(p)),
    "an unmarked leaf": (NEVER, lambda a, p: a.issue_certificate(a.intermediate).sign(p)),
    "an unmarked intermediate": (
        NEVER,
        lambda a, p: a.issue_certificate(a.issue_certificate(a.root, is_ca=True), LEAF_MARKER).sign(p),
    ),
    "an issuer that is no CA": (
        NEVER,
        lambda a, p: a.issue_certificate(a.issue_certificate(a.root, INTERMEDIATE_MARKER), LEAF_MARKER).sign(p),
    ),
    "another root": (NEVER, lambda a, p: sign_with_untrusted_ca(a, p, 0)),
    "a borrowed root": (NEVER, lambda a, p: sign_with_untrusted_ca(a, p, 1)),
    "a borrowed intermediate": (NEVER, lambda a, p: sign_with_untrusted_ca(a, p, 2)),
    "a borrowed chain": (NEVER, lambda a, p: sign_with_untrusted_ca(a, p, 3)),
    "two certificates": (NEVER, lambda a, p: a.leaf.sign(p, x5c=a.leaf.chain[:2])),
    "four certificates": (NEVER, lambda a, p: a.leaf.sign(p, x5c=a.leaf.chain + a.root.chain)),
    "no certificates": (NEVER, lambda a, p: a.leaf.sign(p, x5c=[])),
    "altered": (NEVER, lambda a, p: replace_jwt_part(a.leaf.sign(p), 1, p | {"price": 0})),
    "truncated": (NEVER, lambda a, p: a.leaf.sign(p)[:-6]),
    "alg none": (NEVER, encode_unsigned),
    "HS256": (NEVER, lambda a, p: jwt.encode(p, "k" * 32, "HS256", headers={"x5c": a.leaf.chain})),
}


@pytest.fixture(scope="module", params=[False, True], ids=["offline", "online"])
def online(request):
    return request.param


@pytest.fixture(scope="module")
def apple_authority():
    with app_store.run_certificate_authority() as authority, pytest.MonkeyPatch.context() as patch:
        patch.setenv("no_proxy", "127.0.0.1")
        yield authority


@pytest.fixture(scope="module")
def airmail(start_airmail, apple_authority, online, tmp_path_factory):
    with start_airmail(**apple_authority.make_settings(tmp_path_factory.mktemp("apple"), online)) as instance:
        yield instance


@pytest.fixture
def verify_with_apple_and_airmail(airmail, apple_authority, online):
    """Returns a function that reports whether Apple's library and Airmail each accept a message.

    Airmail accepts production and sandbox messages, so the library's result is true if the verifier for either
    environment accepts.
    """

    def is_accepted_by_library(verify):
        for environment in (Environment.PRODUCTION, Environment.SANDBOX):
            try:
                verify(SignedDataVerifier([apple_authority.root.der], online, environment, BUNDLE_ID, APP_ID))
                return True
            except VerificationException:
                pass
        return False

    def verify_message(*, notification=None, transaction=None):
        if notification:
            response = airmail.request_public("POST", "/v1/providers/app-store", json={"signedPayload": notification})
            library_result = is_accepted_by_library(
                lambda verifier: app_store.verify_notification(verifier, notification)
            )
        else:
            token = airmail.create_account()["device_token"]
            response = airmail.request_public(
                "POST", "/v1/purchases/app-store", token, json={"signed_transaction": transaction}
            )
            library_result = is_accepted_by_library(
                lambda verifier: verifier.verify_and_decode_signed_transaction(transaction)
            )
        assert response.status_code in (200, 400 if notification else 422), response.text
        return library_result, response.status_code == 200

    return verify_message


@pytest.mark.parametrize("name", SIGNING_CASES)
def test_signature_verification_matches_apple_library(name, apple_authority, online, verify_with_apple_and_airmail):
    accepted, sign = SIGNING_CASES[name]
    expected = (online in accepted,) * 2
    purchase = app_store.make_transaction()
    assert verify_with_apple_and_airmail(transaction=sign(apple_authority, purchase)) == expected
    assert (
        verify_with_apple_and_airmail(
            notification=sign(apple_authority, app_store.make_notification(apple_authority.leaf, purchase))
        )
        == expected
    )
    for field in ("signedTransactionInfo", "signedRenewalInfo"):
        outer = app_store.make_notification(apple_authority.leaf, purchase, **{field: sign(apple_authority, purchase)})
        assert verify_with_apple_and_airmail(notification=apple_authority.leaf.sign(outer)) == expected, field


@pytest.mark.parametrize(
    ("in_transaction", "in_data", "is_accepted"),
    [
        ({"environment": "Sandbox"}, {"appAppleId": None}, True),
        ({"environment": "Sandbox"}, {"environment": "Production"}, False),
        ({"environment": "Xcode"}, {}, False),
        ({"environment": "LocalTesting"}, {}, False),
        ({"bundleId": "com.other"}, {}, False),
        ({}, {"bundleId": "com.other"}, False),
        ({}, {"appAppleId": APP_ID + 1}, False),
        ({}, {"appAppleId": None}, False),
    ],
)
def test_app_and_environment_checks_match_apple_library(
    in_transaction, in_data, is_accepted, apple_authority, verify_with_apple_and_airmail
):
    payload = app_store.make_notification(apple_authority.leaf, app_store.make_transaction(**in_transaction), **in_data)
    assert verify_with_apple_and_airmail(notification=apple_authority.leaf.sign(payload)) == (is_accepted, is_accepted)


def test_order_lookup_request_matches_apple_client(start_airmail, apple_authority, tmp_path):
    received = []

    class API(BaseHTTPRequestHandler):
        def do_GET(self):
            token = self.headers["Authorization"].removeprefix("Bearer ")
            claims = jwt.decode(token, apple_authority.leaf.key.public_key(), ["ES256"], audience="appstoreconnect-v1")
            received.append((self.path, jwt.get_unverified_header(token), claims["iss"], claims["bid"]))
            assert claims["exp"] < time.time() + 3600
            self.send_response(200)
            self.end_headers()
            self.wfile.write(b'{"status": 1}')

    key = apple_authority.leaf.key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    with HTTPServer(("127.0.0.1", 0), API) as api:
        threading.Thread(target=api.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{api.server_port}"
        client = AppStoreServerAPIClient(key, "KEY", "issuer", BUNDLE_ID, Environment.LOCAL_TESTING)
        client._base_url = url
        client.look_up_order_id("MK5TTTVWJH")

        settings_by_suffix = {"API_URL": url, "KEY_ID": "KEY", "ISSUER_ID": "issuer", "PRIVATE_KEY": key.decode()}
        settings = apple_authority.make_settings(tmp_path, False) | {
            f"AIRMAIL_APP_STORE_{name}": settings_by_suffix[name] for name in settings_by_suffix
        }
        with start_airmail(**settings) as airmail:
            operator = airmail.run_command("operator", "add", "sam", "--role", "viewer")["key"]
            address = airmail.server.internal_url + "/admin/v1/account-searches"
            assert send_request("POST", address, operator, json={"text": "MK5TTTVWJH"}).status_code == 404
        api.shutdown()
    assert len(received) == 2 and received[0] == received[1]
