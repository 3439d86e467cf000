"""Generates valid and invalid requests with Schemathesis, and validates responses against the OpenAPI document."""

import json
import os
import time
from collections import defaultdict

import pytest
import requests
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st
from instance import send_request
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

SEED = int(os.environ.get("AIRMAIL_FUZZ_SEED", "1"))
EXAMPLES = int(os.environ.get("AIRMAIL_FUZZ_EXAMPLES", "20"))
# Success in any one round is random, so an operation that has not succeeded is retried up to this many rounds.
MAX_ROUNDS = 10
MONTH = 31 * 86_400
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
    checks.response_schema_conformance,
]
# These operations are skipped because they make outbound requests, the first to a generated URL. No payment provider is
# configured either.
OUTBOUND_OPERATIONS = {
    "POST /admin/v1/webhooks",
    "POST /admin/v1/webhooks/{id}/test",
    "POST /admin/v1/billing/reconciliations",
}
# Every operation not listed here must succeed at least once, because an error response always matches the schema. The
# end-to-end tests validate the responses of the listed operations.
MAY_NEVER_SUCCEED = {
    # These operations need a payment provider.
    "POST /v1/providers/app-store",
    "POST /v1/providers/google-play",
    "POST /v1/providers/stripe",
    "POST /admin/v1/billing/dismissals",
    "POST /v1/purchases/app-store",
    "POST /v1/purchases/google-play",
    "POST /admin/v1/accounts/{id}/purchases",
    "POST /admin/v1/billing/jobs/drop",
    # These operations need answers of the kinds that the account has, or a verified case.
    "POST /admin/v1/recoveries/{id}/verify",
    "POST /admin/v1/recoveries/{id}/approve",
    "POST /admin/v1/recoveries/{id}/reissue",
    "POST /admin/v1/recoveries/{id}/undo",
    "POST /v1/recoveries/{id}/answers",
    "POST /v1/recoveries/{id}/claim",
    # This operation needs a removed member.
    "POST /admin/v1/members/{id}/retire-key",
    # These operations need a campaign's name and account list.
    "POST /admin/v1/campaigns/dry-run",
    "POST /admin/v1/campaigns/grant",
    "POST /admin/v1/campaigns/revoke",
    # This operation needs an existing plan's name.
    "POST /admin/v1/plans/remove",
    # These operations need a webhook, which would cause outbound requests.
    "POST /admin/v1/webhooks/{id}/remove",
    "POST /admin/v1/webhooks/{id}/retry",
    # This operation needs a key that was created for an import.
    "POST /v1/imports/invitations",
    # This operation needs an imported account.
    "POST /admin/v1/accounts/{id}/import-decisions",
    # These operations need another operator's name.
    "POST /admin/v1/operators/unbind",
    "POST /admin/v1/operators/revoke",
    # These operations need an authenticator.
    "POST /v1/passkeys",
    "DELETE /v1/passkeys/{id}",
    "POST /v1/sign-in",
    # This operation needs a removed account.
    "DELETE /v1/purges/{id}",
}
# Valid bodies for the operations that rarely accept a generated one.
VALID_BODIES = {
    "POST /admin/v1/accounts/{id}/grants": {"reason": "Fuzzing", "length": MONTH},
    "POST /admin/v1/accounts/{id}/payments": {"reason": "Fuzzing", "reference": "another", "length": MONTH},
    "POST /admin/v1/plans": {"reason": "Fuzzing", "name": "basic", "rank": 12345},
}


class AccountFixture:
    """A new account with related resources, so that generated requests pass authentication and avoid 404."""

    def __init__(self, airmail, admin):
        def post_as_admin(path, **body):
            url = f"{airmail.server.internal_url}/admin/v1{path}"
            return parse_response(send_request("POST", url, admin, json=body | {"reason": "Fuzzing"}))

        def post_as_device(path, **body):
            return parse_response(airmail.request_public("POST", path, adam["device_token"], json=body))

        adam = airmail.create_account()
        account = adam["account_id"]
        betty = post_as_device("/v1/invitations/redeem", code=post_as_device("/v1/invitations")["code"])
        # Betty consents to an erasure, so that Adam's request can succeed.
        assert airmail.request_public("POST", "/v1/account/erasure", betty["device_token"]).status_code == 409
        invitation, case = (
            post_as_device("/v1/invitations"),
            post_as_device("/v1/recoveries", recovery_key=adam["recovery_key"]),
        )
        post_as_admin(f"/accounts/{account}/payments", reference=account, length=MONTH)
        self.promo_code = post_as_admin("/promo-codes", length=MONTH)["codes"][0]
        self.invitation_code = invitation["code"]
        self.credentials = {
            "deviceToken": adam["device_token"],
            "claimToken": case["claim_token"],
            "serviceKey": airmail.server.service_key,
            "operatorKey": admin,
        }
        self.ids = {
            "accounts": account,
            "devices": betty["device_id"],
            "members": betty["member_id"],
            "invitations": invitation["invitation_id"],
            "recoveries": case["case_id"],
            "notices": airmail.request_public("GET", "/v1/account", adam["device_token"]).json()["notices"][0][
                "notice_id"
            ],
            "grants": post_as_admin(f"/accounts/{account}/grants", length=MONTH)["grant_id"],
        }
        self.fields = {
            "token": adam["device_token"],
            "recovery_key": adam["recovery_key"],
            "case_code": case["case_code"],
            "reference": account,
            "reason": "Fuzzing",
            "text": account,
            "length": MONTH,
            "note_id": post_as_admin(f"/accounts/{account}/notes", text="A note to redact")["notes"][0]["note_id"],
        }

    def make_auth_headers(self, case):
        """Returns valid credential and timestamp headers. Generated ones would only produce 401 and 418."""
        headers = {"X-Airmail-Client-Timestamp": str(int(time.time()))}
        for scheme in (case.operation.definition.raw["security"] or [{}])[0]:
            if scheme in self.credentials:
                headers["Authorization"] = f"Bearer {self.credentials[scheme]}"
        return headers

    def substitute_real_values(self, case):
        if "{id}" in case.path:
            kind = case.path.split("/{id}")[0].rsplit("/", 1)[1]
            case.path_parameters["id"] = self.ids.get(kind, case.path_parameters["id"])
        case.query = {name: self.fields.get(name, value) for name, value in (case.query or {}).items()}
        if isinstance(case.body, dict):
            real = self.fields | {"code": self.invitation_code if "invitations" in case.path else self.promo_code}
            case.body = {name: real.get(name, value) for name, value in case.body.items()}
            case.body = VALID_BODIES.get(case.operation.label, case.body)


def make_gateway_auth(key):
    """Returns a `requests` auth hook that always adds the service key.

    Schemathesis sometimes removes credentials, and /v1/auth correctly returns 500 without a gateway key.
    """

    def add_key(request):
        request.headers["X-Airmail-Service-Key"] = key
        return request

    return add_key


def parse_response(response):
    assert response.ok, response.text
    return response.json()


def fuzz_operation(operation, fixture, base_url, session, statuses, number):
    cases = st.one_of([operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode])

    @seed(number)
    @settings(
        max_examples=EXAMPLES,
        phases=[Phase.generate],
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(cases, st.booleans())
    def send_case(case, keeps_generated_values):
        if not keeps_generated_values:
            fixture.substitute_real_values(case)
        if "wait" in (case.query or {}) and str(case.query["wait"]).isdecimal():
            case.query["wait"] = 0
        response = case.call(base_url=base_url, session=session, headers=fixture.make_auth_headers(case), timeout=60)
        statuses.add(response.status_code)
        case.validate_response(response, checks=CHECKS)

    send_case()


@pytest.mark.parametrize("listener", ["public", "internal"])
def test_responses_match_openapi_document_without_server_errors(start_airmail, listener, subtests):
    passkeys = {"AIRMAIL_PASSKEY_RP_ID": "example.com", "AIRMAIL_PASSKEY_ORIGINS": "https://example.com"}
    with start_airmail(AIRMAIL_FACT_ROUNDS="10", **passkeys) as airmail, requests.Session() as session:
        session.trust_env, session.auth = False, make_gateway_auth(airmail.server.service_key)
        base_url = getattr(airmail.server, f"{listener}_url")
        # Treat extensible enums as closed, because the current server must return only the listed values.
        closed = session.get(f"{base_url}/openapi.json", timeout=30).text.replace('"x-extensible-enum"', '"enum"')
        schema = schemathesis.openapi.from_dict(json.loads(closed))
        operations = {item.ok().label: item.ok() for item in schema.get_all_operations()}
        assert OUTBOUND_OPERATIONS | MAY_NEVER_SUCCEED <= operations.keys()
        admin = airmail.run_command("operator", "add", "ada", "--role", "admin")["key"]

        statuses = defaultdict(set)
        for label, operation in operations.items():
            if listener in operation.tags and label not in OUTBOUND_OPERATIONS:
                with subtests.test(label):
                    for number in range(SEED, SEED + MAX_ROUNDS):
                        fuzz_operation(
                            operation, AccountFixture(airmail, admin), base_url, session, statuses[label], number
                        )
                        if label in MAY_NEVER_SUCCEED or min(statuses[label], default=500) < 300:
                            break

    never_succeeded = {label for label, received in statuses.items() if min(received, default=500) >= 300}
    assert statuses and never_succeeded - MAY_NEVER_SUCCEED == set()
