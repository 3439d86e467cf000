"""A software WebAuthn authenticator for valid and invalid ceremonies. Requires `cbor2` and `cryptography`."""

import base64
import json
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any

import cbor2
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec, padding, rsa

USER_PRESENT, USER_VERIFIED, BACKUP_ELIGIBLE, BACKED_UP, HAS_CREDENTIAL, HAS_EXTENSIONS = 1, 4, 8, 16, 64, 128
ES256, RS256 = -7, -257


def encode_base64url(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


@dataclass(frozen=True)
class Ceremony:
    """The values that a client and an authenticator put into one response."""

    type: str
    challenge: str
    origin: str
    rp_id: str
    flags: int
    user_handle: bytes | None = None
    sign_count: int = 0
    extra_client_data: dict[str, Any] = field(default_factory=dict)
    # The bytes that follow the fixed fields and any credential in the authenticator data.
    suffix: bytes = b""
    attestation_format: str = "none"
    # The index of a bit to invert in the signature, modulo its length.
    inverted_signature_bit: int | None = None

    def encode_client_data(self) -> bytes:
        fields = {"type": self.type, "challenge": self.challenge, "origin": self.origin}
        return json.dumps(fields | self.extra_client_data).encode()

    def encode_authenticator_data(self, credential_data: bytes = b"") -> bytes:
        flags = self.flags | (HAS_CREDENTIAL if credential_data else 0)
        header = sha256(self.rp_id.encode()).digest() + bytes([flags]) + self.sign_count.to_bytes(4, "big")
        return header + credential_data + self.suffix


@dataclass(frozen=True)
class Credential:
    id: bytes
    key: ec.EllipticCurvePrivateKey | rsa.RSAPrivateKey

    def make_registration(self, ceremony: Ceremony) -> dict[str, Any]:
        cose_key = self._make_cose_key()
        credential_data = bytes(16) + len(self.id).to_bytes(2, "big") + self.id + cbor2.dumps(cose_key)
        authenticator_data = ceremony.encode_authenticator_data(credential_data)
        statement = {}
        if ceremony.attestation_format != "none":
            statement = {"alg": cose_key[3], "sig": self._sign_ceremony(ceremony, authenticator_data)}
        attestation = {"fmt": ceremony.attestation_format, "attStmt": statement, "authData": authenticator_data}
        return self._wrap_response(ceremony, attestationObject=cbor2.dumps(attestation))

    def make_assertion(self, ceremony: Ceremony) -> dict[str, Any]:
        authenticator_data = ceremony.encode_authenticator_data()
        signature = self._sign_ceremony(ceremony, authenticator_data)
        return self._wrap_response(
            ceremony, authenticatorData=authenticator_data, signature=signature, userHandle=ceremony.user_handle
        )

    def _make_cose_key(self) -> dict[int, int | bytes]:
        if isinstance(self.key, rsa.RSAPrivateKey):
            numbers = self.key.public_key().public_numbers()
            modulus = numbers.n.to_bytes(self.key.key_size // 8, "big")
            return {1: 3, 3: RS256, -1: modulus, -2: numbers.e.to_bytes(3, "big")}
        point = self.key.public_key().public_numbers()
        return {1: 2, 3: ES256, -1: 1, -2: point.x.to_bytes(32, "big"), -3: point.y.to_bytes(32, "big")}

    def _sign_ceremony(self, ceremony: Ceremony, authenticator_data: bytes) -> bytes:
        message = authenticator_data + sha256(ceremony.encode_client_data()).digest()
        if isinstance(self.key, rsa.RSAPrivateKey):
            signature = bytearray(self.key.sign(message, padding.PKCS1v15(), hashes.SHA256()))
        else:
            signature = bytearray(self.key.sign(message, ec.ECDSA(hashes.SHA256())))
        if ceremony.inverted_signature_bit is not None:
            byte_index, bit_index = divmod(ceremony.inverted_signature_bit, 8)
            signature[byte_index % len(signature)] ^= 1 << bit_index
        return bytes(signature)

    def _wrap_response(self, ceremony: Ceremony, **fields: bytes | None) -> dict[str, Any]:
        fields["clientDataJSON"] = ceremony.encode_client_data()
        response = {name: encode_base64url(value) for name, value in fields.items() if value is not None}
        encoded_id = encode_base64url(self.id)
        return {"id": encoded_id, "rawId": encoded_id, "type": "public-key", "response": response}
