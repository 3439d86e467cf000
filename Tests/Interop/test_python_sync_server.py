"""Tests the manual's WSGI middleware under wsgiref."""

import threading
from contextlib import contextmanager
from wsgiref.simple_server import make_server

import manual
from instance import send_request


def show_account(environ, start_response):
    start_response("200 OK", [("Content-Type", "text/plain")])
    return [environ["account_id"].encode()]


@contextmanager
def run_sync_server(internal_url, service_key):
    """Yields a function that sends one request, and returns the status followed by the account ID or error code."""
    [example], names = manual.extract_examples("python"), {}
    exec(example, names)
    with make_server("127.0.0.1", 0, names["guarded"](show_account, internal_url, service_key)) as server:

        def request_as(method, member):
            response = send_request(method, f"http://127.0.0.1:{server.server_port}/", member.get("device_token"))
            return f"{response.status_code} {response.text if response.ok else response.json()['code']}"

        threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.05}).start()
        try:
            yield request_as
        finally:
            server.shutdown()


def test_middleware_accepts_valid_tokens_and_returns_error_codes(airmail):
    adam, frozen, revoked = (airmail.create_account() for _ in range(3))
    airmail.request_public("DELETE", f"/v1/devices/{revoked['device_id']}?confirm=true", revoked["device_token"])
    key = airmail.run_command("operator", "add", "sam", "--role", "support")["key"]
    freeze = f"{airmail.server.internal_url}/admin/v1/accounts/{frozen['account_id']}/freeze"
    send_request("POST", freeze, key, json={"reason": "Stolen"}).raise_for_status()

    with run_sync_server(airmail.server.internal_url, airmail.server.service_key) as request_as:
        assert request_as("PUT", adam) == f"200 {adam['account_id']}"
        assert request_as("GET", {}) == "401 unauthorized"
        assert request_as("GET", {"device_token": "amd_wrong"}) == "401 token_unknown"
        assert request_as("GET", revoked) == "401 device_revoked"
        assert request_as("GET", frozen) == "403 account_frozen"
        airmail.run_command("clock", "advance", "15d")
        assert (request_as("GET", adam), request_as("PUT", adam)) == (
            f"200 {adam['account_id']}",
            "402 subscription_expired",
        )


def test_outage_or_invalid_service_key_returns_503(airmail):
    adam = airmail.create_account()
    with airmail.installation.run_server() as stopped:
        pass
    for url, key in [(stopped.internal_url, stopped.service_key), (airmail.server.internal_url, "ams_wrong")]:
        with run_sync_server(url, key) as request_as:
            assert request_as("GET", adam) == "503 unavailable"
