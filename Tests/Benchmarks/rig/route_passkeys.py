"""Prepares the passkey requests of the `routes` benchmark."""

import os
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from .route_account import Account, Request

if TYPE_CHECKING:
    from .authenticator import Ceremony, Credential

RP_ID, ORIGIN = "example.com", "https://example.com"
SETTINGS = {"AIRMAIL_PASSKEY_RP_ID": RP_ID, "AIRMAIL_PASSKEY_ORIGINS": ORIGIN}


def create_credential(account: Account) -> tuple["Credential", "Ceremony"]:
    # The benchmark installs these modules' dependencies after it has imported this module.
    from cryptography.hazmat.primitives.asymmetric import ec

    from .authenticator import USER_PRESENT, USER_VERIFIED, Ceremony, Credential

    challenge = account.call("POST /v1/passkeys/options")["options"]["challenge"]
    user_handle = bytes.fromhex(account.credentials["member_id"].replace("-", ""))
    ceremony = Ceremony("webauthn.create", challenge, ORIGIN, RP_ID, USER_PRESENT | USER_VERIFIED, user_handle)
    return Credential(os.urandom(16), ec.generate_private_key(ec.SECP256R1())), ceremony


def prepare_registration(account: Account) -> Request:
    credential, ceremony = create_credential(account)
    return Request({"credential": credential.make_registration(ceremony)})


def prepare_deletion(account: Account) -> Request:
    return Request(id=account.call("POST /v1/passkeys", prepare_registration(account).body)["passkey_id"])


def prepare_sign_in(account: Account) -> Request:
    credential, ceremony = create_credential(account)
    account.call("POST /v1/passkeys", {"credential": credential.make_registration(ceremony)})
    challenge = account.call("POST /v1/sign-in/options")["options"]["challenge"]
    assertion = credential.make_assertion(replace(ceremony, type="webauthn.get", challenge=challenge))
    return Request({"credential": assertion, "device_name": "New phone"})


def revoke_new_device(account: Account, membership: Any) -> None:
    account.call("DELETE /v1/devices/{id}", id=membership["device_id"])
