"""A client that calls an instance as a device, a sync server or an operator."""

import uuid
from dataclasses import dataclass
from typing import Any

import requests
from instance import Instance, send_request

FACTS = {"envelope_name": ["Holidays", "Café"]}
ANSWERS = [{"kind": "device_name", "answer": "adams phone"}, {"kind": "envelope_name", "answer": "cafe"}]


def parse_response(response: requests.Response) -> Any:
    assert response.ok, f"{response.request.method} {response.url}: {response.status_code} {response.text}"
    return response.json() if response.content else None


@dataclass(frozen=True)
class APIClient:
    """An API client whose methods assert success. A `member` is the response that created a device."""

    instance: Instance
    operator_key: str

    def request_as_device(self, member: Any, method: str, path: str, **body: Any) -> Any:
        token, headers = member and member["device_token"], {"Idempotency-Key": str(uuid.uuid4())}
        return parse_response(self.instance.request_public(method, path, token, json=body or None, headers=headers))

    def get_as_operator(self, path: str) -> Any:
        return parse_response(
            send_request("GET", f"{self.instance.server.internal_url}/admin/v1/{path}", self.operator_key)
        )

    def post_as_operator(self, path: str, **body: Any) -> Any:
        url = f"{self.instance.server.internal_url}/admin/v1/{path}"
        return parse_response(send_request("POST", url, self.operator_key, json={"reason": "Ticket 4411"} | body))

    def post_account_action(self, member: Any, step: str, **body: Any) -> Any:
        return self.post_as_operator(f"accounts/{member['account_id']}/{step}", **body)

    def create_account(self, name: str = "Adam’s Phone") -> Any:
        return self.request_as_device(None, "POST", "/v1/accounts", device_name=name)

    def create_invitation(self, member: Any) -> Any:
        return self.request_as_device(member, "POST", "/v1/invitations")

    def redeem_invitation(self, code: str, name: str = "Betty’s Tablet") -> Any:
        return self.request_as_device(None, "POST", "/v1/invitations/redeem", code=code, device_name=name)

    def validate_token(self, member: Any) -> Any:
        return parse_response(
            self.instance.request_internal("POST", "/v1/tokens/validate", json={"token": member["device_token"]})
        )

    def register_facts(self, member: Any, facts: Any = FACTS) -> None:
        parse_response(
            self.instance.request_internal("PUT", f"/v1/accounts/{member['account_id']}/facts", json={"facts": facts})
        )

    def open_case(self, member: Any) -> str:
        return str(self.post_as_operator("recoveries", recovery_key=member["recovery_key"])["case_id"])

    def verify_case(self, case: str, answers: Any = ANSWERS, **body: Any) -> bool:
        return bool(self.post_as_operator(f"recoveries/{case}/verify", answers=answers, **body)["passed"])

    def approve_case(self, case: str) -> Any:
        return self.post_as_operator(f"recoveries/{case}/approve", waive_wait=True)

    def advance_days(self, days: int) -> None:
        self.instance.run_command("clock", "advance", f"{days}d")

    def run_sweep(self) -> Any:
        return self.instance.run_command("sweep", "--confirm-clock")
