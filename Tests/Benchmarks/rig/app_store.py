"""A mock App Store built on `cryptography` and PyJWT: certificates, OCSP responses and signed payloads."""

import base64
import threading
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta, timezone
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from typing import Any

import jwt
from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding
from cryptography.x509 import ocsp

BUNDLE_ID, APP_ID = "com.example", 1234
LEAF_MARKER, INTERMEDIATE_MARKER = "1.2.840.113635.100.6.11.1", "1.2.840.113635.100.6.2.1"


@dataclass(frozen=True)
class SigningIdentity:
    """A private key and its certificate."""

    key: ec.EllipticCurvePrivateKey
    certificate: x509.Certificate
    issuer: "SigningIdentity | None"

    @property
    def der(self) -> bytes:
        return self.certificate.public_bytes(Encoding.DER)

    @property
    def chain(self) -> list[str]:
        return [base64.b64encode(self.der).decode(), *(self.issuer.chain if self.issuer else [])]

    def sign(self, payload: dict[str, Any], **header: Any) -> str:
        return jwt.encode(payload, self.key, "ES256", headers={"x5c": self.chain} | header)


class CertificateAuthority:
    """A certificate authority. Like Apple's, its CA certificates have P-384 keys and its leaves have P-256 keys."""

    def __init__(self, responder_url: str) -> None:
        self.responder_url = responder_url
        self.issued: dict[int, SigningIdentity] = {}
        self.revoked: list[SigningIdentity] = []
        self.root = self.issue_certificate(None, is_ca=True)
        self.intermediate = self.issue_certificate(self.root, INTERMEDIATE_MARKER, is_ca=True)
        self.leaf = self.issue_certificate(self.intermediate, LEAF_MARKER)

    def issue_certificate(
        self, issuer: SigningIdentity | None, marker: str = "", is_ca: bool = False, days: tuple[int, int] = (-100, 100)
    ) -> SigningIdentity:
        key = ec.generate_private_key(ec.SECP384R1() if is_ca else ec.SECP256R1())
        name = x509.Name.from_rfc4514_string(f"CN={uuid.uuid4()}")
        signer, issuer_name = (issuer.key, issuer.certificate.subject) if issuer else (key, name)
        start, end = (datetime.now(timezone.utc) + timedelta(days=count) for count in days)
        responder = x509.AccessDescription(x509.OID_OCSP, x509.UniformResourceIdentifier(self.responder_url))
        builder = (
            x509.CertificateBuilder(issuer_name, name, key.public_key(), x509.random_serial_number())
            .not_valid_before(start)
            .not_valid_after(end)
            .add_extension(x509.BasicConstraints(is_ca, None), critical=True)
            .add_extension(x509.KeyUsage(True, False, False, False, False, is_ca, is_ca, False, False), critical=True)
            .add_extension(x509.SubjectKeyIdentifier.from_public_key(key.public_key()), critical=False)
            .add_extension(x509.AuthorityKeyIdentifier.from_issuer_public_key(signer.public_key()), critical=False)
            .add_extension(x509.AuthorityInformationAccess([responder]), critical=False)
        )
        if marker:
            builder = builder.add_extension(x509.UnrecognizedExtension(x509.ObjectIdentifier(marker), b"\5\0"), False)
        identity = SigningIdentity(key, builder.sign(signer, hashes.SHA384()), issuer)
        self.issued[identity.certificate.serial_number] = identity
        return identity

    def make_ocsp_response(self, request: bytes) -> bytes:
        ocsp_request = ocsp.load_der_ocsp_request(request)
        identity = self.issued[ocsp_request.serial_number]
        issuer, now = identity.issuer or identity, datetime.now(timezone.utc)
        revoked_at = now if identity in self.revoked else None
        status = ocsp.OCSPCertStatus.REVOKED if revoked_at else ocsp.OCSPCertStatus.GOOD
        next_update = now + timedelta(hours=1)
        builder = ocsp.OCSPResponseBuilder().add_response(
            identity.certificate,
            issuer.certificate,
            ocsp_request.hash_algorithm,
            status,
            now,
            next_update,
            revoked_at,
            None,
        )
        builder = builder.responder_id(ocsp.OCSPResponderEncoding.HASH, issuer.certificate)
        return builder.sign(issuer.key, hashes.SHA256()).public_bytes(Encoding.DER)

    def make_settings(self, directory: Path, online: bool) -> dict[str, str]:
        """Writes the root certificate to `directory`, and returns the settings that make Airmail trust it."""
        (directory / "root.der").write_bytes(self.root.der)
        return {
            "AIRMAIL_APP_STORE_BUNDLE_ID": BUNDLE_ID,
            "AIRMAIL_APP_STORE_APP_ID": str(APP_ID),
            "AIRMAIL_APP_STORE_ROOT_CERTIFICATES": str(directory / "root.der"),
            "AIRMAIL_APP_STORE_ONLINE_CHECKS": str(online),
            "AIRMAIL_APP_STORE_API_URL": self.responder_url,
        }


@contextmanager
def run_certificate_authority() -> Iterator[CertificateAuthority]:
    """Yields a new certificate authority whose OCSP responder listens on loopback."""

    class Responder(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            body = authority.make_ocsp_response(self.rfile.read(int(self.headers["Content-Length"])))
            self.send_response(200)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_: Any, **__: Any) -> None:
            pass

    with HTTPServer(("127.0.0.1", 0), Responder) as server:
        authority = CertificateAuthority(f"http://127.0.0.1:{server.server_port}")
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield authority
        finally:
            server.shutdown()


def make_transaction(**changes: Any) -> dict[str, Any]:
    """Returns the transaction for the first month of a new subscription, with `changes` applied."""
    now, number = int(time.time() * 1000), str(uuid.uuid4().int % 10**15)
    return {
        "transactionId": number, "originalTransactionId": number, "webOrderLineItemId": number, "bundleId": BUNDLE_ID,
        "productId": "monthly", "subscriptionGroupIdentifier": "1", "purchaseDate": now, "originalPurchaseDate": now,
        "expiresDate": now + 30 * 86_400_000, "quantity": 1, "type": "Auto-Renewable Subscription", "signedDate": now,
        "inAppOwnershipType": "PURCHASED", "environment": "Production", "transactionReason": "PURCHASE",
        "storefront": "USA", "storefrontId": "143441", "price": 4990, "currency": "USD",
    } | changes  # fmt: skip


def make_notification(signer: SigningIdentity, purchase: dict[str, Any], **changes: Any) -> dict[str, Any]:
    """Returns a SUBSCRIBED notification for `purchase`. `changes` override fields of its `data` object."""
    shared = ["originalTransactionId", "productId", "environment", "signedDate"]
    renewal = {name: purchase[name] for name in shared} | {"autoRenewStatus": 1, "autoRenewProductId": "monthly"}
    data = {
        "bundleId": BUNDLE_ID, "appAppleId": APP_ID, "environment": purchase["environment"], "status": 1,
        "signedTransactionInfo": signer.sign(purchase), "signedRenewalInfo": signer.sign(renewal),
    }  # fmt: skip
    return {
        "notificationType": "SUBSCRIBED", "subtype": "INITIAL_BUY", "notificationUUID": str(uuid.uuid4()),
        "version": "2.0", "signedDate": purchase["signedDate"], "data": data | changes,
    }  # fmt: skip


def verify_notification(verifier: Any, signed: str) -> None:
    """Verifies a notification and both nested payloads with Apple's library, as Airmail does."""
    data = verifier.verify_and_decode_notification(signed).data
    verifier.verify_and_decode_signed_transaction(data.signedTransactionInfo)
    verifier.verify_and_decode_renewal_info(data.signedRenewalInfo)
