"""Compares Airmail's WebAuthn verification with that of PyPI's `webauthn`, on seeded valid and altered ceremonies."""

import random
from collections import defaultdict
from dataclasses import replace
from hashlib import sha256

import pytest
import webauthn
from cryptography.hazmat.primitives.asymmetric import ec, rsa
from rig.authenticator import BACKUP_ELIGIBLE, HAS_EXTENSIONS, USER_PRESENT, USER_VERIFIED, Ceremony, Credential
from webauthn.helpers import base64url_to_bytes, bytes_to_base64url, parse_authentication_credential_json
from webauthn.helpers.exceptions import WebAuthnException

RP_ID = "example.com"
ORIGINS = ["https://app.example.com", "android:apk-key-hash:" + bytes_to_base64url(sha256(b"certificate").digest())]
WRONG_ORIGINS = [
    "http://app.example.com",
    "https://example.com",
    "https://app.example.com:8443",
    "https://app.example.com/",
    "https://app.example.com.evil.test",
    "https://APP.example.com",
    "android:apk-key-hash:" + bytes_to_base64url(bytes(32)),
    "",
]
ROUND_COUNT = 16
STORED_SIGN_COUNT = 5
# The CBOR map {"credProtect": 2}.
EXTENSIONS = b"\xa1\x6bcredProtect\x02"


def invert_random_bit(data, generator):
    altered = int.from_bytes(data, "big") ^ 1 << generator.randrange(8 * len(data))
    return altered.to_bytes(len(data), "big")


# Each function returns the fields to replace in a valid ceremony. Some replacements leave the ceremony valid.
ALTERATIONS = {
    "nothing": lambda ceremony, generator: {},
    "extensions": lambda ceremony, generator: {"flags": ceremony.flags | HAS_EXTENSIONS, "suffix": EXTENSIONS},
    "extra client data": lambda ceremony, generator: {"extra_client_data": {"crossOrigin": False, "other": ["é"]}},
    "origin": lambda ceremony, generator: {"origin": generator.choice(WRONG_ORIGINS)},
    "RP ID": lambda ceremony, generator: {"rp_id": generator.choice(["app.example.com", "com", "Example.com", ""])},
    "type": lambda ceremony, generator: {
        "type": generator.choice(sorted({"webauthn.get", "webauthn.create", "payment.get", ""} - {ceremony.type}))
    },
    "challenge": lambda ceremony, generator: {
        "challenge": bytes_to_base64url(invert_random_bit(base64url_to_bytes(ceremony.challenge), generator))
    },
    "flags": lambda ceremony, generator: {"flags": ceremony.flags ^ 1 << generator.randrange(6)},
    "random flags": lambda ceremony, generator: {"flags": generator.randrange(64)},
    "trailing bytes": lambda ceremony, generator: {"suffix": EXTENSIONS},
}
REGISTRATION_ALTERATIONS = ALTERATIONS | {
    "self attestation": lambda ceremony, generator: {"attestation_format": "packed"},
    "signature": lambda ceremony, generator: {
        "attestation_format": "packed",
        "inverted_signature_bit": generator.randrange(2048),
    },
    "format": lambda ceremony, generator: {"attestation_format": "unknown"},
}
ASSERTION_ALTERATIONS = ALTERATIONS | {
    "user handle": lambda ceremony, generator: {
        "user_handle": generator.choice([None, b"", invert_random_bit(ceremony.user_handle, generator)])
    },
    "counter": lambda ceremony, generator: {"sign_count": generator.choice([0, 4, 5, 6, 2**32 - 1])},
    "signature": lambda ceremony, generator: {"inverted_signature_bit": generator.randrange(2048)},
}
ALWAYS_VALID = {"nothing", "extensions", "extra client data", "self attestation"}
SOMETIMES_VALID = {"flags", "random flags", "counter"}


@pytest.fixture(scope="module")
def airmail(start_airmail):
    with start_airmail(AIRMAIL_PASSKEY_RP_ID=RP_ID, AIRMAIL_PASSKEY_ORIGINS=",".join(ORIGINS)) as instance:
        yield instance


@pytest.fixture(scope="module")
def keys():
    return [ec.generate_private_key(ec.SECP256R1()), rsa.generate_private_key(65537, 2048)]


class Scenario:
    """A new account, and a credential with a random kind, key, origin and signature counter."""

    def __init__(self, airmail, keys, generator):
        self.airmail = airmail
        self.account = airmail.create_account()
        self.kind = generator.choice(["passkey", "restore_key"])
        self.credential = Credential(generator.randbytes(generator.choice([16, 64, 1023])), generator.choice(keys))
        options = self.post_json("/v1/passkeys/options", kind=self.kind).json()["options"]
        self.registration = Ceremony(
            "webauthn.create",
            options["challenge"],
            generator.choice(ORIGINS),
            options["rp"]["id"],
            USER_PRESENT | BACKUP_ELIGIBLE | (USER_VERIFIED if self.kind == "passkey" else 0),
            base64url_to_bytes(options["user"]["id"]),
            generator.choice([0, STORED_SIGN_COUNT]),
        )

    def post_json(self, path, **body):
        token = self.account["device_token"] if path.startswith("/v1/passkeys") else None
        return self.airmail.request_public("POST", path, token, json=body)

    def make_expectations(self, ceremony):
        return {
            "expected_challenge": base64url_to_bytes(ceremony.challenge),
            "expected_rp_id": RP_ID,
            "expected_origin": ORIGINS,
            "require_user_verification": self.kind == "passkey",
        }

    def register_credential(self, **changes):
        """Returns Airmail's response, and the library's result or None."""
        credential = self.credential.make_registration(replace(self.registration, **changes))
        response = self.post_json("/v1/passkeys", credential=credential)
        try:
            expectations = self.make_expectations(self.registration)
            return response, webauthn.verify_registration_response(credential=credential, **expectations)
        except WebAuthnException:
            return response, None


def check_outcomes(outcomes):
    for name, results in outcomes.items():
        assert results == ({True, False} if name in SOMETIMES_VALID else {name in ALWAYS_VALID}), name


def test_registrations_agree_with_library(airmail, keys):
    generator, outcomes = random.Random(1), defaultdict(set)
    for name, alter in list(REGISTRATION_ALTERATIONS.items()) * ROUND_COUNT:
        scenario = Scenario(airmail, keys, generator)
        changes = alter(scenario.registration, generator)
        response, verified = scenario.register_credential(**changes)
        expected = (201, None) if verified else (422, "passkey_invalid")
        assert (response.status_code, response.json().get("code")) == expected, (name, changes, response.text)
        outcomes[name].add(verified is not None)
    check_outcomes(outcomes)


def test_assertions_agree_with_library(airmail, keys):
    generator, outcomes = random.Random(2), defaultdict(set)
    for name, alter in list(ASSERTION_ALTERATIONS.items()) * ROUND_COUNT:
        scenario = Scenario(airmail, keys, generator)
        _, stored = scenario.register_credential()
        challenge = scenario.post_json("/v1/sign-in/options", kind=scenario.kind).json()["options"]["challenge"]
        sign_count = stored.sign_count and stored.sign_count + 1
        ceremony = replace(scenario.registration, type="webauthn.get", challenge=challenge, sign_count=sign_count)
        changes = alter(ceremony, generator)
        assertion = scenario.credential.make_assertion(replace(ceremony, **changes))
        try:
            parsed = parse_authentication_credential_json(assertion)
            webauthn.verify_authentication_response(
                credential=parsed,
                credential_public_key=stored.credential_public_key,
                credential_current_sign_count=stored.sign_count,
                **scenario.make_expectations(ceremony),
            )
            # The library parses the user handle, and leaves the comparison to its caller.
            is_valid = parsed.response.user_handle == ceremony.user_handle
        except WebAuthnException:
            is_valid = False
        response = scenario.post_json("/v1/sign-in", credential=assertion)
        body = response.json()
        expected = (201, scenario.account["member_id"]) if is_valid else (401, "passkey_invalid")
        assert (response.status_code, body.get("member_id", body.get("code"))) == expected, (name, changes, body)
        outcomes[name].add(is_valid)
    check_outcomes(outcomes)


def test_sign_in_stores_the_signature_counter(airmail, keys):
    scenario = Scenario(airmail, keys, random.Random(4))
    assert scenario.kind == "passkey" and scenario.register_credential()[0].status_code == 201
    for sign_count, expected_status in [(9, 201), (9, 401), (0, 401), (10, 201)]:
        challenge = scenario.post_json("/v1/sign-in/options").json()["options"]["challenge"]
        ceremony = replace(scenario.registration, type="webauthn.get", challenge=challenge, sign_count=sign_count)
        response = scenario.post_json("/v1/sign-in", credential=scenario.credential.make_assertion(ceremony))
        assert response.status_code == expected_status


def test_cross_origin_frames_and_weak_keys_are_rejected(airmail, keys):
    """Airmail is stricter than the library in these cases."""
    generator = random.Random(5)
    for fields in [{"crossOrigin": True}, {"topOrigin": "https://evil.test"}]:
        response, _ = Scenario(airmail, keys, generator).register_credential(extra_client_data=fields)
        assert "cross-origin" in response.json()["detail"]
    response, _ = Scenario(airmail, [rsa.generate_private_key(65537, 1024)], generator).register_credential()
    assert "2048" in response.json()["detail"]


@pytest.mark.parametrize(
    "attestation",
    [b"\x9b" + b"\xff" * 8, b"\x9a\x7f\xff\xff\xff", b"\x5b" + b"\xff" * 8, b"\x81" * 10_000, b"\xbf\xff", b""],
    ids=["huge array", "large array", "huge string", "deep nesting", "indefinite map", "empty"],
)
def test_malformed_cbor_is_rejected(airmail, keys, attestation):
    scenario = Scenario(airmail, keys, random.Random(6))
    credential = scenario.credential.make_registration(scenario.registration)
    credential["response"]["attestationObject"] = bytes_to_base64url(attestation)
    response = scenario.post_json("/v1/passkeys", credential=credential)
    assert response.status_code == 422 and "attestationObject" in response.json()["detail"]
