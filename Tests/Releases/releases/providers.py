"""Builds Stripe and App Store messages for one subscription. Day numbers are relative to `start`."""

import hmac
import json
import secrets
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from instance import Instance
from rig import app_store

from .callers import parse_response

DAY = 86_400
STRIPE_SECRET = "whsec_for_tests"
UNREACHABLE_URL = "http://127.0.0.1:1"


def make_long_lived_authority() -> app_store.CertificateAuthority:
    """Returns a CA whose certificates are valid for 100 years, so that recordings do not expire.

    Its OCSP URL is unreachable, so Airmail must run with online checks off.
    """
    authority, century = app_store.CertificateAuthority(UNREACHABLE_URL), (-365, 36_500)
    authority.root = authority.issue_certificate(None, is_ca=True, days=century)
    authority.intermediate = authority.issue_certificate(
        authority.root, app_store.INTERMEDIATE_MARKER, is_ca=True, days=century
    )
    authority.leaf = authority.issue_certificate(authority.intermediate, app_store.LEAF_MARKER, days=century)
    return authority


def make_provider_settings(authority: app_store.CertificateAuthority, directory: Path) -> dict[str, str]:
    """Returns Stripe and App Store settings without API keys, so that Airmail calls neither provider."""
    own = {"AIRMAIL_STRIPE_WEBHOOK_SECRET": STRIPE_SECRET, "AIRMAIL_APP_STORE_PRODUCTS": "monthly,yearly,pass=30d"}
    settings = authority.make_settings(directory, online=False) | own
    del settings["AIRMAIL_APP_STORE_API_URL"]
    return settings


def deliver_messages(instance: Instance, *messages: Any) -> None:
    for message in messages:
        if "signedPayload" in message:
            parse_response(instance.request_public("POST", "/v1/providers/app-store", json=message))
            continue
        text, now = json.dumps(message), int(time.time())
        mac = hmac.new(STRIPE_SECRET.encode(), f"{now}.{text}".encode(), "sha256").hexdigest()
        headers = {"Stripe-Signature": f"t={now},v1={mac}"}
        parse_response(instance.request_public("POST", "/v1/providers/stripe", data=text, headers=headers))


@dataclass(frozen=True)
class StripeEventFactory:
    """Builds Stripe events. `is_basil` selects the format of API version 2025-03-31.basil, which moved fields."""

    account: str | None
    start: int
    is_basil: bool = True
    name: str = field(default_factory=lambda: secrets.token_hex(6))

    def make_event(self, kind: str, day: int, **fields: Any) -> Any:
        envelope = {"id": f"evt_{secrets.token_hex(8)}", "object": "event", "type": kind, "livemode": True}
        return envelope | {
            "created": self.start + day * DAY,
            "data": {"object": fields | {"customer": f"cus_{self.name}"}},
        }

    def make_checkout_event(self, day: int, **changes: Any) -> Any:
        defaults = {"id": f"cs_{self.name}", "mode": "subscription", "subscription": f"sub_{self.name}"}
        return self.make_event(
            "checkout.session.completed", day, client_reference_id=self.account, **defaults | changes
        )

    def make_order_event(self, day: int, length: str) -> Any:
        payment = {"payment_status": "paid", "payment_intent": f"pi_{self.name}1", "amount_total": 500}
        return self.make_checkout_event(
            day, mode="payment", subscription=None, metadata={"airmail_length": length}, **payment
        )

    def make_subscription_event(self, change: str, day: int, period: tuple[int, int], **changes: Any) -> Any:
        dates = {
            "current_period_start": self.start + period[0] * DAY,
            "current_period_end": self.start + period[1] * DAY,
        }
        defaults = {"id": f"sub_{self.name}", "status": "active", "cancel_at_period_end": False}
        versioned_fields = {"items": {"data": [dates]}} if self.is_basil else dates
        return self.make_event(f"customer.subscription.{change}", day, **defaults | versioned_fields | changes)

    def make_invoice_events(self, number: int, period: tuple[int, int], amount: int = 500) -> list[Any]:
        invoice, intent, owner = f"in_{self.name}{number}", f"pi_{self.name}{number}", f"sub_{self.name}"
        start, end = (self.start + day * DAY for day in period)
        line: dict[str, Any] = {"amount": amount, "period": {"start": start, "end": end}}
        fields: dict[str, Any] = {"id": invoice, "number": f"{self.name.upper()}-000{number}", "amount_paid": amount}
        payments = []
        if self.is_basil:
            line["parent"] = {"type": "subscription_item_details", "subscription_item_details": {"proration": False}}
            fields["parent"] = {"subscription_details": {"subscription": owner}}
            paid = {"invoice": invoice, "payment": {"payment_intent": intent}, "amount_paid": amount}
            payments = [self.make_event("invoice_payment.paid", period[0], **paid)] if amount else []
        else:
            line |= {"type": "subscription", "proration": False}
            fields |= {"subscription": owner, "charge": f"ch_{self.name}{number}" if amount else None}
        return [
            self.make_event("invoice.paid", period[0], lines={"data": [line], "has_more": False}, **fields),
            *payments,
        ]

    def make_refund_event(self, number: int, day: int) -> Any:
        charge = {"id": f"ch_{self.name}{number}", "payment_intent": f"pi_{self.name}{number}"}
        versioned_fields = {} if self.is_basil else {"invoice": f"in_{self.name}{number}"}
        return self.make_event(
            "charge.refunded", day, refunded=True, amount=500, amount_refunded=500, **charge | versioned_fields
        )

    def make_lost_dispute_event(self, number: int, day: int) -> Any:
        charge = {"charge": f"ch_{self.name}{number}", "payment_intent": f"pi_{self.name}{number}"}
        return self.make_event("charge.dispute.closed", day, id=f"dp_{self.name}", status="lost", amount=500, **charge)


@dataclass(frozen=True)
class AppStoreMessageFactory:
    account: str | None
    start: int
    signer: app_store.SigningIdentity
    first_id: int = field(default_factory=lambda: 10**14 + secrets.randbelow(10**14))

    def get_timestamp_ms(self, day: int) -> int:
        return (self.start + day * DAY) * 1000

    def make_transaction(self, number: int, period: tuple[int, int], **changes: Any) -> Any:
        transaction_id, purchase_date = str(self.first_id + number - 1), self.get_timestamp_ms(period[0])
        fields = {
            "transactionId": transaction_id, "webOrderLineItemId": transaction_id,
            "originalTransactionId": str(self.first_id), "purchaseDate": purchase_date, "signedDate": purchase_date,
            "originalPurchaseDate": self.get_timestamp_ms(0),
            "expiresDate": self.get_timestamp_ms(period[1]), "appAccountToken": self.account,
            "transactionReason": "PURCHASE" if number == 1 else "RENEWAL",
        }  # fmt: skip
        return {
            name: value for name, value in app_store.make_transaction(**fields | changes).items() if value is not None
        }

    def make_notification(self, kind: str, day: int, transaction: Any, **renewal: Any) -> Any:
        transaction = transaction | {"signedDate": self.get_timestamp_ms(day)}
        shared = {
            name: transaction[name] for name in ["originalTransactionId", "productId", "environment", "signedDate"]
        }
        signed_renewal = self.signer.sign(shared | {"autoRenewStatus": 1} | renewal)
        payload = app_store.make_notification(self.signer, transaction, signedRenewalInfo=signed_renewal)
        del payload["subtype"]
        return {"signedPayload": self.signer.sign(payload | {"notificationType": kind})}
