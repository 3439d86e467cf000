"""Creates the recorded customers who pay through a provider. Each scenario starts 40 days in the past."""

from typing import Any

from rig.app_store import SigningIdentity

from .callers import APIClient
from .providers import AppStoreMessageFactory, StripeEventFactory, deliver_messages

# A scenario's name, its device, and an undelivered provider message. Delivering that message to a later build changes
# no date, but makes the build recompute the purchase from the data that the release stored.
Payer = tuple[str, Any, Any]


def add_stripe_payers(api: APIClient, start: int, is_basil: bool) -> list[Payer]:
    payers = []
    for scenario in ["renewed", "refunded", "disputed", "trial", "cancelled", "one-off", "linked", "moved"]:
        member = api.create_account()
        first_owner = None if scenario == "linked" else member["account_id"]
        stripe, period, status = StripeEventFactory(first_owner, start, is_basil), (30, 60), "active"
        opening = [
            stripe.make_checkout_event(0),
            stripe.make_subscription_event("created", 0, (0, 30)),
            *stripe.make_invoice_events(1, (0, 30)),
        ]
        messages = [
            *opening,
            stripe.make_subscription_event("updated", 30, period),
            *stripe.make_invoice_events(2, period),
        ]
        if scenario == "refunded":
            messages.append(stripe.make_refund_event(2, 35))
        elif scenario == "disputed":
            messages.append(stripe.make_lost_dispute_event(2, 35))
        elif scenario == "trial":
            status = "trialing"
            trial = stripe.make_subscription_event("created", 30, period, status=status)
            messages = [stripe.make_checkout_event(30), trial, *stripe.make_invoice_events(1, period, amount=0)]
        elif scenario == "cancelled":
            messages.append(stripe.make_subscription_event("updated", 33, period, cancel_at_period_end=True))
        elif scenario == "one-off":
            messages = [stripe.make_order_event(38, "1y")]
        deliver_messages(api.instance, *messages)
        if scenario == "moved":
            member = api.create_account()
        if scenario in ("linked", "moved"):
            api.post_account_action(member, "purchases", reference=f"sub_{stripe.name}", transfer=scenario == "moved")
        late_message = stripe.make_subscription_event(
            "updated", 39, period, status=status, cancel_at_period_end=scenario == "cancelled"
        )
        name = f"Stripe {'since' if is_basil else 'before'} basil, {scenario}"
        payers.append((name, member, stripe.make_order_event(38, "1y") if scenario == "one-off" else late_message))
    unmatched = StripeEventFactory(None, start, is_basil)
    deliver_messages(api.instance, unmatched.make_checkout_event(30), *unmatched.make_invoice_events(1, (30, 60)))
    return payers


def add_app_store_payers(api: APIClient, start: int, signer: SigningIdentity) -> list[Payer]:
    payers = []
    for scenario in ["renewed", "refunded", "trial", "billing grace", "upgraded", "sandbox", "family", "transferred"]:
        member = api.create_account()
        store = AppStoreMessageFactory(None if scenario == "family" else member["account_id"], start, signer)
        overrides: dict[str, Any] = {
            "sandbox": {"environment": "Sandbox"}, "family": {"inAppOwnershipType": "FAMILY_SHARED"},
        }.get(scenario, {})  # fmt: skip
        first, latest = (
            store.make_transaction(1, (0, 30), **overrides),
            store.make_transaction(2, (30, 60), **overrides),
        )
        messages = [store.make_notification("SUBSCRIBED", 0, first), store.make_notification("DID_RENEW", 30, latest)]
        renewal: dict[str, Any] = {}
        if scenario == "refunded":
            latest |= {"revocationDate": store.get_timestamp_ms(35), "revocationReason": 0}
            messages.append(store.make_notification("REFUND", 35, latest))
        elif scenario == "trial":
            latest = store.make_transaction(1, (30, 60), offerType=1, offerDiscountType="FREE_TRIAL", price=0)
            messages = [store.make_notification("SUBSCRIBED", 30, latest)]
        elif scenario == "billing grace":
            latest, renewal = (
                first,
                {"isInBillingRetryPeriod": True, "gracePeriodExpiresDate": store.get_timestamp_ms(58)},
            )
            messages[1] = store.make_notification("DID_FAIL_TO_RENEW", 30, first, **renewal)
        elif scenario == "upgraded":
            latest = store.make_transaction(3, (35, 400), productId="yearly", transactionReason="PURCHASE")
            messages.append(store.make_notification("DID_CHANGE_RENEWAL_PREF", 35, latest))
        deliver_messages(api.instance, *messages)
        if scenario == "transferred":
            member = api.create_account()
        if scenario in ("family", "transferred"):
            shown = {"signed_transaction": signer.sign(latest), "transfer": scenario == "transferred"}
            api.request_as_device(member, "POST", "/v1/purchases/app-store", **shown)
        late_message = store.make_notification("DID_CHANGE_RENEWAL_STATUS", 39, latest, **renewal)
        payers.append((f"App Store, {scenario}", member, late_message))
    return payers


def add_erasing_subscriber(api: APIClient) -> Any:
    """Pays for a year and requests erasure, so that the purchase is still running when the account is removed."""
    member = api.create_account()
    stripe = StripeEventFactory(member["account_id"], api.instance.run_command("clock", "show")["now"])
    subscription = stripe.make_subscription_event("created", 0, (0, 365), cancel_at_period_end=True)
    deliver_messages(
        api.instance, stripe.make_checkout_event(0), subscription, *stripe.make_invoice_events(1, (0, 365))
    )
    api.request_as_device(member, "POST", "/v1/account/erasure")
    return member
