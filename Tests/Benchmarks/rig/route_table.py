"""The rows of the `routes` benchmark. A new route or common command adds one line."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from . import route_passkeys
from .route_account import DAY_SECONDS, Account, Request, make_import_batch, make_name


@dataclass(frozen=True)
class Row:
    # An OpenAPI method and path, or an `airmail` command in which {id} is the account's ID.
    name: str
    # Creates the state that the row needs, and returns its request.
    prepare: Callable[[Account], Request] = lambda _: Request()
    # Receives the JSON response, and restores the account for the next row.
    undo: Callable[[Account, Any], object] | None = None


def make_preparation(route: str) -> Callable[[Account], Request]:
    """Returns a `prepare` function that calls `route`."""

    def prepare(account: Account) -> Request:
        account.call(route)
        return Request()

    return prepare


def make_undo(route: str) -> Callable[[Account, Any], object]:
    """Returns an `undo` function that calls `route`."""
    return lambda account, _: account.call(route)


def prepare_with_guest(account: Account) -> Request:
    account.add_guest()
    return Request()


def prepare_stripe_invoice(account: Account) -> Request:
    body, headers = account.providers.make_stripe_invoice(account.id)
    return Request(body, headers=headers)


def prepare_play_notification(account: Account) -> Request:
    body, token = account.providers.make_play_notification(account.id)
    return Request(body, token=token)


ADMIN_ACCOUNT = "POST /admin/v1/accounts/{id}"
FACTS = {"facts": {"envelope_name": ["Holidays", "Groceries"]}}
FORM = {"Content-Type": "application/x-www-form-urlencoded"}

# ruff: noqa: E501
ROWS = [
    # Apps
    Row("GET /healthz"),
    Row("GET /readyz"),
    Row("GET /openapi.json"),
    Row("GET /openapi/public.json"),
    Row("GET /v1/time"),
    Row("POST /v1/accounts", lambda _: Request({"device_name": "Kitchen"})),
    Row("GET /v1/account"),
    Row("GET /v1/account/export"),
    Row("POST /v1/account/erasure", undo=make_undo("DELETE /v1/account/erasure")),
    Row("DELETE /v1/account/erasure", make_preparation("POST /v1/account/erasure")),
    Row("POST /v1/notices/{id}/dismiss", lambda a: Request(id=a.create_notice()), Account.remove_guests),
    Row("GET /v1/devices"),
    Row("PATCH /v1/devices/{id}", lambda a: Request({"name": make_name()}, a.add_guest()["device_id"]), Account.remove_guests),
    Row("DELETE /v1/devices/{id}", lambda a: Request(id=a.add_guest()["device_id"]), Account.remove_guests),
    Row("POST /v1/devices/revoke-others", prepare_with_guest, Account.remove_guests),
    Row("GET /v1/members"),
    Row("PATCH /v1/members/{id}", lambda a: Request({"name": make_name()}, a.credentials["member_id"])),
    Row("DELETE /v1/members/{id}", lambda a: Request(id=a.add_guest()["member_id"])),
    Row("POST /v1/invitations", undo=lambda a, created: a.call("DELETE /v1/invitations/{id}", id=created["invitation_id"])),
    Row("GET /v1/invitations"),
    Row("DELETE /v1/invitations/{id}", lambda a: Request(id=a.create_invitation()["invitation_id"])),
    Row("POST /v1/invitations/redeem", lambda a: Request({"code": a.create_invitation()["code"]}), Account.remove_guests),
    Row("POST /v1/passkeys/options"),
    Row("POST /v1/passkeys", route_passkeys.prepare_registration),
    Row("GET /v1/passkeys"),
    Row("DELETE /v1/passkeys/{id}", route_passkeys.prepare_deletion),
    Row("POST /v1/sign-in/options"),
    Row("POST /v1/sign-in", route_passkeys.prepare_sign_in, route_passkeys.revoke_new_device),
    Row("POST /v1/promo-codes/redeem", lambda a: Request({"code": a.create_promo_code()})),
    Row("POST /v1/support-code"),
    Row("POST /v1/recovery-key", lambda a: Request(a.recovery_key), Account.update_credentials),
    Row("DELETE /v1/recovery-key/pending", make_preparation("POST /v1/recovery-key")),
    Row("POST /v1/recoveries", Account.prepare_app_case, Account.deny_cases),
    Row("GET /v1/recoveries/{id}", Account.open_app_case, Account.deny_cases),
    Row("POST /v1/recoveries/{id}/answers", lambda a: a.open_app_case(a.answers), Account.deny_cases),
    Row("POST /v1/recoveries/{id}/consent", lambda a: Request(id=a.open_support_case()), Account.deny_cases),
    Row("POST /v1/recoveries/{id}/object", lambda a: Request(id=a.open_support_case()), Account.deny_cases),
    Row("POST /v1/recoveries/{id}/claim", lambda a: a.open_app_case({}, is_approved=True), Account.update_credentials),
    # Payments
    Row("POST /v1/purchases/app-store", lambda a: Request({"signed_transaction": a.providers.make_app_store_transaction(a.id)})),
    Row("POST /v1/purchases/google-play", lambda a: Request({"purchase_token": a.providers.create_play_purchase(a.id)})),
    Row("POST /v1/providers/app-store", lambda a: Request({"signedPayload": a.providers.make_app_store_notification(a.id)})),
    Row("POST /v1/providers/stripe", prepare_stripe_invoice),
    Row("POST /v1/providers/google-play", prepare_play_notification),
    # Sync servers and gateways
    Row("POST /v1/tokens/validate", lambda a: Request({"token": a.token})),
    Row("POST /v1/tokens/validate-batch", lambda a: Request({"tokens": [a.token] * 100})),
    Row("POST /oauth/introspect", lambda a: Request(f"token={a.token}".encode(), headers=FORM)),
    Row("GET /v1/auth"),
    Row("GET /v1/accounts/{id}"),
    Row("PUT /v1/accounts/{id}/facts", lambda _: Request(FACTS)),
    Row("GET /v1/events"),
    Row("GET /v1/purges"),
    Row("DELETE /v1/purges/{id}", lambda a: Request(id=a.create_removed_account())),
    Row("POST /v1/imports/invitations", lambda a: Request(a.import_customer(), token=a.environment.import_key)),
    Row("GET /metrics"),
    Row("GET /openapi/internal.json"),
    # Support
    Row("GET /admin/v1/me"),
    Row("GET /admin/v1/today"),
    Row("GET /admin/v1/stats"),
    Row("GET /admin/v1/report"),
    Row("GET /admin/v1/audit", lambda a: Request(query=f"account={a.id}")),
    Row("GET /admin/v1/events"),
    Row("GET /admin/v1/accounts"),
    Row("POST /admin/v1/account-searches", lambda a: Request({"text": a.id})),
    Row("GET /admin/v1/accounts/{id}"),
    Row("GET /admin/v1/accounts/{id}/answers"),
    Row("GET /admin/v1/accounts/{id}/history"),
    Row(f"{ADMIN_ACCOUNT}/export"),
    Row(f"{ADMIN_ACCOUNT}/notes", lambda _: Request({"text": "Will call back"})),
    Row(f"{ADMIN_ACCOUNT}/redactions", lambda a: Request({"note_id": a.create_note()})),
    Row(f"{ADMIN_ACCOUNT}/freeze", undo=make_undo(f"{ADMIN_ACCOUNT}/unfreeze")),
    Row(f"{ADMIN_ACCOUNT}/unfreeze", make_preparation(f"{ADMIN_ACCOUNT}/freeze")),
    Row(f"{ADMIN_ACCOUNT}/flag", undo=make_undo(f"{ADMIN_ACCOUNT}/unflag")),
    Row(f"{ADMIN_ACCOUNT}/unflag", make_preparation(f"{ADMIN_ACCOUNT}/flag")),
    Row(f"{ADMIN_ACCOUNT}/hold", undo=make_undo(f"{ADMIN_ACCOUNT}/release")),
    Row(f"{ADMIN_ACCOUNT}/release", make_preparation(f"{ADMIN_ACCOUNT}/hold")),
    Row(f"{ADMIN_ACCOUNT}/erase", undo=make_undo(f"{ADMIN_ACCOUNT}/cancel-erasure")),
    Row(f"{ADMIN_ACCOUNT}/cancel-erasure", make_preparation(f"{ADMIN_ACCOUNT}/erase")),
    Row(f"{ADMIN_ACCOUNT}/split"),
    Row("GET /admin/v1/devices/{id}", lambda a: Request(id=a.credentials["device_id"])),
    Row("POST /admin/v1/devices/{id}/revoke", lambda a: Request(id=a.add_guest()["device_id"]), Account.remove_guests),
    Row("GET /admin/v1/members/{id}", lambda a: Request(id=a.credentials["member_id"])),
    Row("POST /admin/v1/members/{id}/retire-key", lambda a: Request(id=a.create_removed_member())),
    Row("POST /admin/v1/recoveries", lambda a: Request(a.recovery_key), Account.deny_cases),
    Row("GET /admin/v1/recoveries", lambda a: Request(query=f"account={a.id}")),
    Row("GET /admin/v1/recoveries/{id}", lambda a: Request(id=a.open_support_case()), Account.deny_cases),
    Row("POST /admin/v1/recoveries/{id}/verify", lambda a: Request(a.answers, a.open_support_case()), Account.deny_cases),
    Row("POST /admin/v1/recoveries/{id}/approve", lambda a: Request(id=a.open_support_case("verify")), Account.deny_cases),
    Row("POST /admin/v1/recoveries/{id}/reissue", lambda a: Request(id=a.open_support_case("verify", "approve")), Account.deny_cases),
    Row("POST /admin/v1/recoveries/{id}/deny", lambda a: Request(id=a.open_support_case())),
    Row("POST /admin/v1/recoveries/{id}/undo", lambda a: Request(id=a.claim_case()[0]), lambda a, _: a.update_credentials(a.claim_case()[1])),
    Row(f"{ADMIN_ACCOUNT}/grants", lambda _: Request({"length": DAY_SECONDS})),
    Row("GET /admin/v1/grants/{id}", lambda a: Request(id=a.create_grant())),
    Row("POST /admin/v1/grants/{id}/revoke", lambda a: Request(id=a.create_grant())),
    Row(f"{ADMIN_ACCOUNT}/payments", lambda _: Request({"reference": make_name(), "length": DAY_SECONDS})),
    Row("GET /admin/v1/payments", lambda a: Request(query=f"reference={a.record_payment()['reference']}")),
    Row("POST /admin/v1/payments/refund", lambda a: Request(a.record_payment())),
    Row(f"{ADMIN_ACCOUNT}/payment-transfers", lambda a: Request(Account(a.environment).record_payment())),
    Row(f"{ADMIN_ACCOUNT}/purchases", lambda a: Request(a.create_unmatched_purchase())),
    Row(f"{ADMIN_ACCOUNT}/redemptions", lambda a: Request({"code": a.create_promo_code()})),
    # Administration
    Row("POST /admin/v1/promo-codes", lambda _: Request({"length": DAY_SECONDS})),
    Row("GET /admin/v1/promo-codes"),
    Row("POST /admin/v1/promo-codes/disable", lambda a: Request({"code": a.create_promo_code()})),
    Row("POST /admin/v1/campaigns/dry-run", lambda a: Request(a.make_campaign())),
    Row("POST /admin/v1/campaigns/grant", lambda a: Request(a.make_campaign())),
    Row("POST /admin/v1/campaigns/revoke", lambda a: Request(a.run_campaign())),
    Row("GET /admin/v1/campaigns"),
    Row("POST /admin/v1/plans", lambda _: Request({"name": "family", "rank": 1})),
    Row("GET /admin/v1/plans"),
    Row("POST /admin/v1/plans/apply"),
    Row("POST /admin/v1/plans/remove", lambda a: Request(a.create_plan())),
    Row("GET /admin/v1/billing/providers"),
    Row("GET /admin/v1/billing/jobs"),
    Row("POST /admin/v1/billing/jobs/drop", lambda a: Request(a.create_failing_job())),
    Row("POST /admin/v1/billing/reconciliations", lambda _: Request({"provider": "google_play"})),
    Row("POST /admin/v1/billing/dismissals", lambda a: Request(a.create_unmatched_purchase())),
    Row("GET /admin/v1/billing/unmatched"),
    Row("POST /admin/v1/imports/dry-run", lambda _: Request(make_import_batch(make_name()))),
    Row("POST /admin/v1/imports/run", lambda _: Request(make_import_batch(make_name()))),
    Row(f"{ADMIN_ACCOUNT}/import-decisions", lambda a: Request({"decision": "end"}, a.create_imported_account())),
    Row("POST /admin/v1/webhooks", lambda a: Request(a.make_webhook()), Account.remove_webhooks),
    Row("GET /admin/v1/webhooks"),
    Row("POST /admin/v1/webhooks/{id}/test", lambda a: Request(id=a.create_webhook()), Account.remove_webhooks),
    Row("POST /admin/v1/webhooks/{id}/retry", lambda a: Request(id=a.create_webhook()), Account.remove_webhooks),
    Row("POST /admin/v1/webhooks/{id}/remove", lambda a: Request(id=a.create_webhook())),
    Row("GET /admin/v1/operators"),
    Row("POST /admin/v1/operators/unbind", lambda a: Request(a.create_operator())),
    Row("POST /admin/v1/operators/revoke", lambda a: Request(a.create_operator())),
    # Commands
    Row("airmail today"),
    Row("airmail account find {id}"),
    Row("airmail account show {id}"),
    Row("airmail account history {id}"),
    Row("airmail account freeze {id} --reason Benchmark --yes", undo=make_undo(f"{ADMIN_ACCOUNT}/unfreeze")),
    Row("airmail promo grant {id} --for 1d --reason Benchmark --yes"),
    Row("airmail recovery list --account {id}"),
    Row("airmail report"),
    Row("airmail sweep"),
]  # fmt: skip
