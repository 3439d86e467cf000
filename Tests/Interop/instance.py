"""A client for a running Airmail instance."""

import json
import time
from dataclasses import dataclass
from typing import Any

import requests
from rig.airmail import Airmail, Server


@dataclass(frozen=True)
class Instance:
    installation: Airmail
    server: Server

    def request_public(self, method: str, path: str, token: str | None = None, **options: Any) -> requests.Response:
        """Calls the public listener with a current client timestamp. `options` are passed to `requests`."""
        headers = {"X-Airmail-Client-Timestamp": str(int(time.time()))} | options.pop("headers", {})
        return send_request(method, self.server.public_url + path, token, headers=headers, **options)

    def request_internal(self, method: str, path: str, **options: Any) -> requests.Response:
        """Calls the internal listener with the service key."""
        return send_request(method, self.server.internal_url + path, self.server.service_key, **options)

    def run_command(self, *arguments: str) -> Any:
        """Runs an `airmail` command with `--json`, and returns the parsed output."""
        return json.loads(self.installation.run_command(*arguments, "--json"))

    def create_account(self) -> Any:
        response = self.request_public("POST", "/v1/accounts")
        assert response.status_code == 201, response.text
        return response.json()

    def fetch_subscription(self, account: Any) -> Any:
        response = self.request_public("GET", "/v1/account", account["device_token"])
        assert response.status_code == 200, response.text
        return response.json()["subscription"]


def send_request(method: str, url: str, token: str | None, **options: Any) -> requests.Response:
    headers = ({"Authorization": f"Bearer {token}"} if token else {}) | options.pop("headers", {})
    with requests.Session() as session:
        # Ignore proxy environment variables.
        session.trust_env = False
        return session.request(method, url, headers=headers, timeout=30, **options)
