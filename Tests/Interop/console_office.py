"""Test data that populates every console page, with HTML markup in every free-text field."""

import json
import re
import time
from typing import Any

import stripe
from console_client import Client, Form, HTMLPage
from daemons import wait_until
from instance import Instance, send_request
from rig.programs import run_command

MARKUP = """"'><marquee onstart=alert(1)></textarea><script>alert(2)</script>"""
ROLES = ["viewer", "support", "admin"]
SETTINGS = {
    "AIRMAIL_RECOVERY_WAIT": "0",
    "AIRMAIL_FACT_ROUNDS": "1000",
    "AIRMAIL_STRIPE_WEBHOOK_SECRET": "whsec_office",
}


def get_route_pattern(link: str) -> str:
    """Returns the path of `link` relative to /console, with each ID replaced by `{id}`."""
    return re.sub(r"/[0-9a-f-]{16,}", "/{id}", link.split("?")[0].removeprefix("/console")) or "/"


class ConsoleFixture:
    def __init__(self, airmail: Instance) -> None:
        self.airmail = airmail
        self.keys = {
            role: airmail.run_command("operator", "add", f"{role} {MARKUP}", "--role", role)["key"] for role in ROLES
        }
        self._populate_database()

    def make_client(self, role: str) -> Client:
        return Client(self.airmail, self.keys[role])

    def count_changes(self) -> str:
        """Counts the events that record an account change or a successful operator change."""
        done = "data->'change' IS NOT NULL AND data->>'outcome' = 'done'"
        return self.airmail.installation.database.run_sql(
            f"SELECT count(*) FROM events WHERE type <> 'operator.request' OR {done}"
        )

    def crawl_pages(self, role: str) -> dict[str, HTMLPage]:
        """Fetches every page that `role` can reach through links.

        Links that differ only in their query values are fetched once.
        """
        client, pages, visited, links = self.make_client(role), {}, set(), ["/console", "/console/search"]
        for link in links:
            kind = re.sub(r"=[^&]*", "", link)
            if link.startswith("/console") and kind not in visited:
                visited.add(kind)
                pages[link] = HTMLPage(client.get(link))
                links += [href.split("#")[0] for href in pages[link].links]
        return pages

    def _run_admin_command(self, *arguments: str) -> Any:
        login = {"AIRMAIL_URL": self.airmail.server.internal_url, "AIRMAIL_OPERATOR_KEY": self.keys["admin"]}
        command = [str(self.airmail.installation.binary), *arguments, "--reason", MARKUP, "--yes", "--json"]
        return json.loads(run_command(command, env=login))

    def _post_admin(self, path: str, role: str = "admin", **body: object) -> Any:
        url = f"{self.airmail.server.internal_url}/admin/v1{path}"
        response = send_request("POST", url, self.keys[role], json={"reason": MARKUP} | body)
        assert response.ok, response.text
        return response.json()

    def _create_account(self) -> Any:
        return self.airmail.request_public("POST", "/v1/accounts", json={"device_name": MARKUP}).json()

    def _populate_database(self) -> None:
        self._post_admin("/webhooks", url=f"{self.airmail.server.public_url}/not-a-receiver")
        main_account = self._create_account()
        code = self.airmail.request_public("POST", "/v1/invitations", main_account["device_token"]).json()["code"]
        self.airmail.request_public("POST", "/v1/invitations/redeem", json={"code": code, "device_name": f"2 {MARKUP}"})
        self._post_admin(f"/accounts/{main_account['account_id']}/notes", text=MARKUP)
        self._run_admin_command("promo", "grant", main_account["account_id"], "--for", "1w")
        self._run_admin_command("payment", "record", main_account["account_id"], "--reference", MARKUP, "--for", "1y")
        self._run_admin_command("promo-code", "create", "--for", "1mo", "--count", "2")
        self._run_admin_command("promo", "campaign", "outage", "--for", "1d", "--all")
        for verb, role in {"freeze": "support", "hold": "support", "flag": "support", "erase": "admin"}.items():
            self._post_admin(f"/accounts/{self._create_account()['account_id']}/{verb}", role)
        for stage in range(5):
            self._create_case(stage)
        former_member = self._create_account()
        code = self.airmail.request_public("POST", "/v1/invitations", former_member["device_token"]).json()["code"]
        partner = self.airmail.request_public("POST", "/v1/invitations/redeem", json={"code": code}).json()
        member_path = f"/v1/members/{former_member['member_id']}"
        assert self.airmail.request_public("PATCH", member_path, former_member["device_token"], json={"name": MARKUP}).ok
        assert self.airmail.request_public("DELETE", member_path, partner["device_token"]).ok
        self._post_admin("/recoveries", recovery_key=former_member["recovery_key"])
        self._create_unmatched_payment()
        url = f"{self.airmail.server.internal_url}/admin/v1/today"
        wait_until("the webhook has failed", lambda: "404" in send_request("GET", url, self.keys["viewer"]).text)

    def _create_case(self, stage: int) -> None:
        """Creates a recovery case at `stage`: 0 opened, 1 verified, 2 approved, 3 completed, 4 objected to."""
        account = self._create_account()
        case = self._post_admin("/recoveries", recovery_key=account["recovery_key"])["case_id"]
        if stage >= 1:
            answers = {"device_name": MARKUP, "created_month": time.strftime("%Y-%m", time.gmtime())}
            listed = [{"kind": kind, "answer": answer} for kind, answer in answers.items()]
            self._post_admin(f"/recoveries/{case}/verify", answers=listed)
        if stage in (2, 3):
            code = self._post_admin(f"/recoveries/{case}/approve")["code"]
            if stage == 3:
                assert self.airmail.request_public("POST", "/v1/invitations/redeem", json={"code": code}).ok
        if stage == 4:
            assert self.airmail.request_public("POST", f"/v1/recoveries/{case}/object", account["device_token"]).ok

    def _create_unmatched_payment(self) -> None:
        now = int(time.time())
        invoice = {
            "id": "in_stray",
            "parent": {"subscription_details": {"subscription": "sub_stray", "metadata": {"airmail_account": MARKUP}}},
            "lines": {"data": [{"amount": 500, "period": {"start": now, "end": now + 30 * 86400}}]},
        }
        event = {"id": "evt_stray", "object": "event", "type": "invoice.paid", "created": now, "livemode": True}
        body = json.dumps(event | {"data": {"object": invoice}})
        signature = stripe.WebhookSignature.generate_signature_header(body, "whsec_office", now)
        assert self.airmail.request_public(
            "POST", "/v1/providers/stripe", data=body, headers={"Stripe-Signature": signature}
        ).ok


def collect_forms(pages: dict[str, HTMLPage]) -> dict[str, Form]:
    """Returns one form for each route pattern in `pages`, keyed by that pattern."""
    return {get_route_pattern(action): form for page in pages.values() for action, form in page.forms.items()}
