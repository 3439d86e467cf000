"""An account that calls routes by their OpenAPI names, and creates the state that the routes need."""

import json
import time
import uuid
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from .airmail import Airmail, Server
from .client import send_request

if TYPE_CHECKING:
    from .providers import MockProviders

DAY_SECONDS = 86_400


@dataclass(frozen=True)
class Request:
    """The arguments of a route. By default, `id` is the account's, and `token` is the kind that the route requires."""

    body: Any = None
    id: str | None = None
    query: str = ""
    token: str | None = None
    headers: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class RouteEnvironment:
    airmail: Airmail
    # The server for the requests that are not measured.
    setup_server: Server
    operator_key: str
    import_key: str
    providers: "MockProviders"
    receiver_url: str
    # The OpenAPI operations, by names such as "GET /v1/account".
    operations: dict[str, Any]


def make_name() -> str:
    return f"name-{uuid.uuid4().hex[:10]}"


def make_import_batch(external_id: str) -> dict[str, Any]:
    ends_at = int(time.time()) + 30 * DAY_SECONDS
    return {"rows": [{"line": 2, "origin": "table", "customer": external_id, "ends_at": ends_at}]}


class Account:
    def __init__(self, environment: RouteEnvironment) -> None:
        self.environment = environment
        self.providers = environment.providers
        self.credentials: dict[str, str] = {}
        self.credentials = self.call("POST /v1/accounts", {"device_name": "Kitchen"})
        self.id = self.credentials["account_id"]
        self._has_cases = False

    @property
    def token(self) -> str:
        return self.credentials["device_token"]

    def send_request(self, server: Server, route: str, request: Request) -> bytes:
        operation = self.environment.operations[route]
        method, path = route.split()
        path = path.replace("{id}", request.id or self.credentials.get("account_id", ""))
        keys = {"serviceKey": server.service_key, "operatorKey": self.environment.operator_key}
        scheme = next(iter((operation.get("security") or [{}])[0]), "")
        token = request.token or (self.token if scheme == "deviceToken" else keys.get(scheme))
        body = request.body
        if scheme == "operatorKey" and method == "POST":
            body = {"reason": "benchmark"} | (body or {})
        url = server.public_url if "public" in operation["tags"] else server.internal_url
        headers = {"Idempotency-Key": str(uuid.uuid4()), "X-Airmail-Service-Key": server.service_key} | request.headers
        return send_request(url, method, f"{path}?{request.query}".rstrip("?"), token, body, headers)

    def call(self, route: str, body: object = None, **arguments: Any) -> Any:
        """Sends a request that is not measured, and returns its JSON response."""
        response = self.send_request(self.environment.setup_server, route, Request(body, **arguments))
        return json.loads(response or "null")

    def call_admin(self, action: str, body: object = None) -> Any:
        return self.call(f"POST /admin/v1/accounts/{{id}}/{action}", body)

    def run_command(self, *arguments: str) -> Any:
        return json.loads(self.environment.airmail.run_command(*arguments, "--json"))

    def run_sql(self, script: str) -> None:
        """Runs `script`, which reads the account's ID as `:'id'`."""
        self.environment.airmail.database.run_sql(script, id=self.id)

    def create_invitation(self) -> Any:
        return self.call("POST /v1/invitations")

    def add_guest(self) -> Any:
        """Adds a second member, and returns its credentials."""
        return self.call("POST /v1/invitations/redeem", {"code": self.create_invitation()["code"]})

    def remove_guests(self, _response: object = None) -> None:
        for member in self.call("GET /v1/members")["members"]:
            if member["member_id"] != self.credentials["member_id"]:
                self.call("DELETE /v1/members/{id}", id=member["member_id"])

    def create_removed_member(self) -> str:
        member_id = str(self.add_guest()["member_id"])
        self.call("DELETE /v1/members/{id}", id=member_id)
        return member_id

    def create_notice(self) -> str:
        self.add_guest()
        return str(self.call("GET /v1/account")["notices"][0]["notice_id"])

    def create_promo_code(self) -> str:
        return str(self.call("POST /admin/v1/promo-codes", {"length": DAY_SECONDS})["codes"][0])

    def create_grant(self) -> str:
        return str(self.call_admin("grants", {"length": DAY_SECONDS})["grant"]["entry_id"])

    def record_payment(self) -> dict[str, str]:
        reference = {"reference": make_name()}
        self.call_admin("payments", reference | {"length": DAY_SECONDS})
        return reference

    def make_campaign(self) -> dict[str, Any]:
        return {"name": make_name(), "length": DAY_SECONDS, "account_ids": [self.id]}

    def run_campaign(self) -> dict[str, str]:
        campaign = self.make_campaign()
        self.call("POST /admin/v1/campaigns/grant", campaign)
        return {"name": campaign["name"]}

    def create_plan(self) -> dict[str, str]:
        name = {"name": make_name()}
        self.call("POST /admin/v1/plans", name | {"rank": uuid.uuid4().int % 1000})
        return name

    def make_webhook(self) -> dict[str, Any]:
        return {"url": self.environment.receiver_url, "types": ["account.note_redacted"]}

    def create_webhook(self) -> str:
        return str(self.call("POST /admin/v1/webhooks", self.make_webhook())["webhook_id"])

    def remove_webhooks(self, _response: object = None) -> None:
        for webhook in self.call("GET /admin/v1/webhooks")["webhooks"]:
            self.call("POST /admin/v1/webhooks/{id}/remove", id=webhook["webhook_id"])

    def create_note(self) -> int:
        self.call_admin("notes", {"text": make_name()})
        return int(self.call("GET /admin/v1/accounts/{id}/history")["events"][0]["note_id"])

    def create_operator(self) -> dict[str, str]:
        name = make_name()
        self.run_command("operator", "add", name, "--role", "support")
        return {"name": name}

    def import_customer(self) -> dict[str, str]:
        external_id = make_name()
        self.call("POST /admin/v1/imports/run", make_import_batch(external_id))
        return {"external_id": external_id}

    def create_imported_account(self) -> str:
        self.import_customer()
        return self.environment.airmail.database.run_sql("SELECT id FROM accounts ORDER BY position DESC LIMIT 1")

    def create_unmatched_purchase(self) -> dict[str, str]:
        number = str(uuid.uuid4().int % 10**15)
        payload = self.providers.make_app_store_notification(None, transactionId=number, originalTransactionId=number)
        self.call("POST /v1/providers/app-store", {"signedPayload": payload})
        return {"reference": number}

    def create_failing_job(self) -> dict[str, str]:
        body, token = self.providers.make_play_notification(self.id, is_readable=False)
        self.call("POST /v1/providers/google-play", body, token=token)
        return {"job_id": self.call("GET /admin/v1/billing/jobs")["jobs"][0]["id"]}

    def create_removed_account(self) -> str:
        account = Account(self.environment)
        account.call("POST /v1/account/erasure")
        account.run_sql("UPDATE accounts SET erasure_at = now() - interval '1 minute' WHERE id = :'id'")
        self.run_command("sweep")
        return account.id

    @property
    def recovery_key(self) -> dict[str, str]:
        return {"recovery_key": self.credentials["recovery_key"]}

    @property
    def answers(self) -> dict[str, Any]:
        answers = {"device_name": "Kitchen", "created_month": time.strftime("%Y-%m", time.gmtime())}
        return {"answers": [{"kind": kind, "answer": answer} for kind, answer in answers.items()]}

    def prepare_app_case(self) -> Request:
        """Returns the request that opens a case. Earlier cases are backdated, so that they do not reach the limit."""
        if self._has_cases:
            self.run_sql("UPDATE recovery_cases SET opened_at = now() - interval '31 days' WHERE account_id = :'id'")
        self._has_cases = True
        return Request(self.recovery_key)

    def open_app_case(self, body: object = None, is_approved: bool = False) -> Request:
        """Opens a recovery case from the app, and returns a request with the case's ID and claim token."""
        ticket = self.call("POST /v1/recoveries", self.prepare_app_case().body)
        if is_approved:
            self.call(
                "POST /v1/recoveries/{id}/answers", self.answers, id=ticket["case_id"], token=ticket["claim_token"]
            )
            self.call("POST /admin/v1/recoveries/{id}/approve", id=ticket["case_id"])
        return Request(body, id=ticket["case_id"], token=ticket["claim_token"])

    def open_support_case(self, *actions: str) -> str:
        """Opens a recovery case as an operator, performs `actions` on it, and returns its ID."""
        case_id = str(self.call("POST /admin/v1/recoveries", self.recovery_key)["case_id"])
        for action in actions:
            self.call(
                f"POST /admin/v1/recoveries/{{id}}/{action}", self.answers if action == "verify" else {}, id=case_id
            )
        return case_id

    def claim_case(self) -> tuple[str, Any]:
        """Completes a recovery, and returns the case's ID and the new credentials."""
        request = self.open_app_case(is_approved=True)
        return str(request.id), self.call("POST /v1/recoveries/{id}/claim", {}, id=request.id, token=request.token)

    def deny_cases(self, _response: object = None) -> None:
        for case in self.call("GET /v1/account")["open_cases"]:
            self.call("POST /admin/v1/recoveries/{id}/deny", id=case["case_id"])

    def update_credentials(self, response: Any) -> None:
        self.credentials |= response
