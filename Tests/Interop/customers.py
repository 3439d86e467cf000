"""A mixed workload that records acknowledged writes, so that a test can verify them afterwards."""

import random
import threading
import time
import uuid
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import requests
from daemons import TIMEOUT_SECONDS, wait_until
from instance import Instance

THREADS = 4
# Limits the workload in case a test never stops it.
MAX_HOUSEHOLDS = 20_000


@dataclass(frozen=True)
class Household:
    """An account whose first device invited a second, which renamed itself and revoked the first."""

    account_id: str
    revoked_token: str
    token: str
    name: str


class CustomerWorkload:
    """Generates load while its `with` block runs.

    Like an app, it retries a request on a random instance after a 503 or a connection error. `public` and `internal`
    list the instances to call on each listener. `options` are passed to `requests`.
    """

    def __init__(self, public: Sequence[Instance], internal: Sequence[Instance] = (), **options: Any) -> None:
        self.households: list[Household] = []
        self.retried_requests: list[str] = []
        self._public, self._internal, self._options = public, internal or public, options
        self._errors: list[Exception] = []
        self._stopping, self._aborted = threading.Event(), threading.Event()
        self._threads = [threading.Thread(target=self._run_worker) for _ in range(THREADS)]

    def __enter__(self) -> "CustomerWorkload":
        for thread in self._threads:
            thread.start()
        return self

    def __exit__(self, exc_type: object, *_: object) -> None:
        self._stopping.set()
        if exc_type:
            self._aborted.set()
        for thread in self._threads:
            thread.join()
        if self._errors and not exc_type:
            raise self._errors[0]

    def wait_for_progress(self, households: int = 20) -> None:
        """Waits until the workers have created `households` more households."""
        target_count = len(self.households) + households
        wait_until("the load has made progress", lambda: self._errors or len(self.households) >= target_count)
        if self._errors:
            self._aborted.set()
            raise self._errors[0]

    def assert_no_data_loss(self, accounts_in_database: str) -> None:
        assert int(accounts_in_database) == len(self.households), "an account was lost or duplicated"
        for household in self.households:
            self._check_tokens(household)
            devices = self._request_public("GET", "/v1/devices", household.token, 200)["devices"]
            assert [device["name"] for device in devices] == [household.name]

    def _run_worker(self) -> None:
        try:
            while not self._stopping.is_set() and not self._errors and len(self.households) < MAX_HOUSEHOLDS:
                household = self._create_household()
                self.households.append(household)
                self._check_tokens(household)
                self._check_tokens(random.choice(self.households))
        except Exception as error:
            self._errors.append(error)

    def _create_household(self) -> Household:
        first = self._request_public("POST", "/v1/accounts", None, 201)
        code = self._request_public("POST", "/v1/invitations", first["device_token"], 201)["code"]
        second = self._request_public("POST", "/v1/invitations/redeem", None, 201, json={"code": code})
        household = Household(first["account_id"], first["device_token"], second["device_token"], str(uuid.uuid4()))
        # If an instance cached this result, the check after the revocation would fail.
        assert self._validate_token(household.revoked_token)["valid"]
        self._request_public(
            "PATCH", f"/v1/devices/{second['device_id']}", household.token, 200, json={"name": household.name}
        )
        self._request_public("DELETE", f"/v1/devices/{first['device_id']}", household.token, 204)
        return household

    def _check_tokens(self, household: Household) -> None:
        assert self._validate_token(household.revoked_token) == {"valid": False, "reason": "revoked"}
        assert self._validate_token(household.token).get("account_id") == household.account_id

    def _validate_token(self, token: str) -> Any:
        path, body = "/v1/tokens/validate", {"token": token}
        return self._send_with_retries(
            path, 200, lambda: random.choice(self._internal).request_internal("POST", path, json=body)
        )

    def _request_public(self, method: str, path: str, token: str | None, status: int, **options: Any) -> Any:
        options |= self._options | {"headers": {"Idempotency-Key": str(uuid.uuid4())}}
        return self._send_with_retries(
            path, status, lambda: random.choice(self._public).request_public(method, path, token, **options)
        )

    def _send_with_retries(self, path: str, status: int, send_request: Callable[[], requests.Response]) -> Any:
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while time.monotonic() < deadline and not self._aborted.is_set():
            try:
                response = send_request()
            except requests.RequestException as error:
                self.retried_requests.append(f"{path}: {type(error).__name__}")
            else:
                if response.status_code != 503:
                    assert response.status_code == status, f"{path}: {response.status_code} {response.text}"
                    return response.json() if response.content else None
                self.retried_requests.append(f"{path}: 503")
            time.sleep(0.1)
        raise TimeoutError(f"{path} timed out after retries: {Counter(self.retried_requests).most_common(3)}")
