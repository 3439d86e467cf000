"""Creates the recorded accounts that have no payment provider, and returns their unused codes and keys."""

from typing import Any

from .callers import ANSWERS, APIClient, parse_response
from .providers import DAY


def add_lapsed_accounts(api: APIClient) -> dict[str, Any]:
    """Advances the clock by 140 days, during which accounts lapse and are removed. Returns devices by name."""
    members = {name: api.create_account() for name in ["lapsed and removed", "erased", "held"]}
    api.request_as_device(members["erased"], "POST", "/v1/account/erasure")
    api.post_account_action(members["held"], "hold")
    for days in (15, 65):
        api.advance_days(days)
        api.run_sweep()
    members |= {name: api.create_account() for name in ["expired", "in grace"]}
    api.post_account_action(members["in grace"], "payments", reference="INV-1", length=40 * DAY)
    api.advance_days(60)
    api.run_sweep()
    # Confirm this purge out of order, so that its receipt remains a separate row.
    removed = members["lapsed and removed"]["account_id"]
    parse_response(api.instance.request_internal("DELETE", f"/v1/purges/{removed}?consumer=eu"))
    return members


def add_family(api: APIClient, members: dict[str, Any]) -> dict[str, Any]:
    adam = members["adam"] = api.create_account()
    members["betty"] = api.redeem_invitation(api.create_invitation(adam)["code"])
    members["revoked"] = api.redeem_invitation(api.create_invitation(adam)["code"], "O'Neil's \\ \"old\"; 📱")
    api.request_as_device(adam, "DELETE", f"/v1/devices/{members['revoked']['device_id']}")
    api.request_as_device(adam, "PATCH", f"/v1/devices/{adam['device_id']}", name="Küche")
    api.register_facts(adam, {"envelope_name": ["Car"]})
    api.register_facts(adam)
    api.post_account_action(adam, "notes", text="Will call back on Monday")
    notice = api.request_as_device(adam, "GET", "/v1/account")["notices"][0]
    api.request_as_device(adam, "POST", f"/v1/notices/{notice['notice_id']}/dismiss")
    retry = {"headers": {"Idempotency-Key": "a-retry-key-from-the-release"}}
    invitation = parse_response(api.instance.request_public("POST", "/v1/invitations", adam["device_token"], **retry))
    return {
        "invitation_code": invitation["code"],
        "retry_key": retry["headers"]["Idempotency-Key"],
        "support_code": api.request_as_device(adam, "POST", "/v1/support-code")["code"],
        "answers": ANSWERS,
    }


def add_grants_and_payments(api: APIClient, members: dict[str, Any]) -> dict[str, Any]:
    members |= {name: api.create_account() for name in ["given time", "forever", "frozen", "leaving", "new key"]}
    recipient = members["given time"]
    api.post_account_action(recipient, "grants", length=31 * DAY)
    api.post_account_action(members["forever"], "grants", forever=True)
    code = api.post_as_operator("promo-codes", length=93 * DAY, uses=2)["codes"][0]
    api.request_as_device(recipient, "POST", "/v1/promo-codes/redeem", code=code)
    api.post_as_operator("promo-codes/disable", code=api.post_as_operator("promo-codes", length=366 * DAY)["codes"][0])
    for name in ("outage", "mistake"):
        api.post_as_operator("campaigns/grant", name=name, length=14 * DAY, account_ids=[recipient["account_id"]])
    api.post_as_operator("campaigns/revoke", name="mistake")
    for reference in ("INV-2", "INV-3"):
        api.post_account_action(recipient, "payments", reference=reference, length=366 * DAY)
    api.post_as_operator("payments/refund", reference="INV-2")
    api.post_account_action(members["new key"], "payment-transfers", reference="INV-3")
    api.post_account_action(recipient, "split")
    api.post_account_action(members["frozen"], "freeze")
    api.request_as_device(members["leaving"], "POST", "/v1/account/erasure")
    api.request_as_device(members["new key"], "POST", "/v1/recovery-key", recovery_key=None)
    return {"promo_code": code}


def add_recoveries(api: APIClient, members: dict[str, Any]) -> dict[str, Any]:
    lost, claiming, approved = (api.create_account() for _ in range(3))
    for member in (lost, claiming, approved):
        api.register_facts(member)
    api.post_as_operator(f"recoveries/{api.open_case(lost)}/deny")
    case = api.open_case(lost)
    assert not api.verify_case(case, [ANSWERS[0], {"kind": "envelope_name", "answer": "a guess"}])
    assert api.verify_case(case)
    recovered = api.redeem_invitation(api.approve_case(case)["code"])
    case = api.open_case(approved)
    assert api.verify_case(case)
    members |= {"lost": lost, "recovered": recovered, "claiming": claiming, "approved": approved}
    return {
        "recovery_code": api.approve_case(case)["code"],
        "ticket": api.request_as_device(None, "POST", "/v1/recoveries", recovery_key=claiming["recovery_key"]),
    }


def add_plan_grants(api: APIClient, members: dict[str, Any]) -> None:
    """Grants time on the family plan through a grant, a manual payment, a campaign and a promo code."""
    member = members["family plan"] = api.create_account()
    api.post_account_action(member, "grants", length=10 * DAY, plan="family")
    api.post_account_action(member, "payments", reference="INV-4", length=30 * DAY, plan="family")
    api.post_as_operator(
        "campaigns/grant", name="launch", length=7 * DAY, plan="family", account_ids=[member["account_id"]]
    )
    code = api.post_as_operator("promo-codes", length=30 * DAY, plan="family")["codes"][0]
    api.request_as_device(member, "POST", "/v1/promo-codes/redeem", code=code)


def add_contested_recoveries(api: APIClient, members: dict[str, Any]) -> dict[str, Any]:
    """Returns the ids of a contested case that is open, a completed case, and a case that an admin has undone."""
    case_ids = {}
    for name in ("contested", "completed", "undone"):
        member = members[f"{name} case"] = api.create_account()
        api.register_facts(member)
        if name == "contested":
            partner = members["objector"] = api.redeem_invitation(api.create_invitation(member)["code"])
            api.request_as_device(partner, "DELETE", f"/v1/devices/{member['device_id']}?confirm=true")
            api.request_as_device(partner, "POST", "/v1/recovery-key", recovery_key=None)
        case_id = case_ids[name] = api.open_case(member)
        assert api.verify_case(case_id)
        if name == "contested":
            api.request_as_device(partner, "POST", f"/v1/recoveries/{case_id}/object")
        else:
            members[f"{name} case's new device"] = api.redeem_invitation(api.approve_case(case_id)["code"])
    api.post_as_operator(f"recoveries/{case_ids['undone']}/undo")
    return {"case_ids": case_ids}
