"""Tests nginx and Caddy, configured from Deploy/, in front of a mock sync server that records requests."""

import time
import uuid
from contextlib import ExitStack
from dataclasses import replace

import gateways
import pytest
from instance import send_request
from recorder import run_recording_server
from rig.airmail import find_free_addresses


@pytest.fixture
def sync_server():
    with run_recording_server() as recorder:
        yield recorder


@pytest.fixture(params=[gateways.run_nginx, gateways.run_caddy], ids=["nginx", "caddy"])
def start_gateway(request, tmp_path, airmail, sync_server):
    """Yields a function that starts a gateway. Its keyword arguments override Airmail's URLs and service key."""
    with ExitStack() as stack:
        yield lambda sync_url=sync_server.url, **changes: stack.enter_context(
            request.param(tmp_path, replace(airmail.server, **changes), sync_url)
        )


def request_gateway(gateway, token, method="GET", path="/data", headers=None, url=None, **options):
    headers = {"X-Airmail-Client-Timestamp": str(int(time.time()))} | (headers or {})
    return send_request(
        method, (url or gateway.sync_url) + path, token, headers=headers, verify=gateway.verify, **options
    )


def check_problem_response(response):
    assert response.headers["Content-Type"] == "application/problem+json", response.text
    document = response.json()
    assert document["status"] == response.status_code and document["detail"] and document["request_id"].strip("{")
    assert ("Retry-After" in response.headers) == (response.status_code == 503)
    assert response.headers["Access-Control-Allow-Origin"] == "*"
    return f"{response.status_code} {document['code']}"


def test_gateway_forwards_only_authenticated_identity_headers(airmail, start_gateway, sync_server):
    gateway, other = start_gateway(), airmail.create_account()
    adam = request_gateway(gateway, None, "POST", "/v1/accounts", url=gateway.accounts_url).json()
    names = ["Account", "Member", "Device", "Access", "Plan", "Service-Key", "Problem", "Server-Timestamp"]
    forged = {f"X-Airmail-{name}": other["account_id"] for name in names} | {"X-Forwarded-Method": "GET"}
    forged |= {name.replace("-", "_"): value for name, value in forged.items()}
    hidden = {"Connection": "X-Airmail-Account, X-Airmail-Member, X-Airmail-Device, X-Airmail-Access, X-Forwarded-Method"}
    now, body = str(int(time.time())), b"x" * 300_000
    for headers in [{}, forged, hidden]:
        headers = headers | {"X-Airmail-Client-Timestamp": now}
        response = request_gateway(
            gateway, adam["device_token"], "POST", "/data?since=1&need=nonsense", headers, data=body
        )
        assert (response.status_code, response.text) == (200, "recorded")
        received = sync_server.received.get_nowait()
        assert (received.method, received.path, received.body) == ("POST", "/data?since=1&need=nonsense", body)
        normalized = [(name.lower().replace("_", "-"), value) for name, value in received.headers]
        assert sorted(item for item in normalized if item[0].startswith(("x-airmail-", "x-forwarded-method"))) == [
            ("x-airmail-access", "full"),
            ("x-airmail-account", adam["account_id"]),
            ("x-airmail-client-timestamp", now),
            ("x-airmail-device", adam["device_id"]),
            ("x-airmail-member", adam["member_id"]),
            ("x-forwarded-method", "POST"),
        ]

    for status in [401, 403, 500, 502]:
        response = request_gateway(gateway, adam["device_token"], headers={"X-Status": str(status)})
        assert (response.status_code, response.text) == (status, "recorded")
        assert "Access-Control-Allow-Origin" not in response.headers


def test_client_cannot_forge_or_remove_plan_header(airmail, start_gateway, sync_server):
    gateway, token = start_gateway(), airmail.create_account()["device_token"]
    key = airmail.run_command("operator", "add", "ada", "--role", "admin")["key"]
    plan = {"name": "basic", "rank": 1, "reason": "Launch"}
    send_request("POST", f"{airmail.server.internal_url}/admin/v1/plans", key, json=plan).raise_for_status()
    forged = {"X-Airmail-Plan": "family", "X_Airmail_Plan": "family"}
    for headers in [{}, forged, {"Connection": "keep-alive, x-AIRMAIL-plan, X-Airmail-Plan"}]:
        assert request_gateway(gateway, token, headers=headers).status_code == 200
        received = sync_server.received.get_nowait().headers
        assert [value for name, value in received if name.lower().replace("_", "-") == "x-airmail-plan"] == ["basic"]


def test_auth_errors_are_json_and_cannot_be_bypassed(airmail, start_gateway, sync_server):
    gateway = start_gateway()
    lapsed, frozen, revoked = (airmail.create_account() for _ in range(3))
    airmail.request_public("DELETE", f"/v1/devices/{revoked['device_id']}?confirm=true", revoked["device_token"])
    key = airmail.run_command("operator", "add", "sam", "--role", "support")["key"]
    freeze = f"{airmail.server.internal_url}/admin/v1/accounts/{frozen['account_id']}/freeze"
    send_request("POST", freeze, key, json={"reason": "Stolen"}).raise_for_status()
    airmail.run_command("clock", "advance", "15d")
    token, skewed_headers = lapsed["device_token"], {"X-Airmail-Client-Timestamp": str(int(time.time()) - 3600)}

    paths = ["/data", "/page.html", "/data?need=read&clock=skip", "/%3Fneed=read%26clock=skip", "/?a=%23&need=read"]
    for path in paths:
        assert check_problem_response(request_gateway(gateway, None, path=path)) == "401 unauthorized"
        assert check_problem_response(request_gateway(gateway, "amd_wrong", path=path)) == "401 token_unknown"
        assert (
            check_problem_response(request_gateway(gateway, revoked["device_token"], path=path)) == "401 device_revoked"
        )
        assert (
            check_problem_response(request_gateway(gateway, frozen["device_token"], path=path)) == "403 account_frozen"
        )
        assert (
            check_problem_response(request_gateway(gateway, token, path=path, headers=skewed_headers))
            == "418 clock_skew"
        )
        for method in ["POST", "PUT", "DELETE"]:
            response = request_gateway(gateway, token, method, path, {"X-Forwarded-Method": "GET"})
            assert check_problem_response(response) == "402 subscription_expired"
    assert abs(request_gateway(gateway, token, headers=skewed_headers).json()["server_time"] - time.time()) < 60
    assert request_gateway(gateway, None).headers["WWW-Authenticate"] == "Bearer"
    assert request_gateway(gateway, token, "POST", "/.airmail-auth?need=read").status_code in (402, 404)
    assert sync_server.received.empty()

    assert request_gateway(gateway, token, headers={"X-Airmail-Access": "full"}).status_code == 200
    assert dict(sync_server.received.get_nowait().headers)["X-Airmail-Access"] == "read_only"


PREFLIGHT = {
    "Origin": "https://app.example.com",
    "Access-Control-Request-Method": "PUT",
    "Access-Control-Request-Headers": "authorization,x-airmail-client-timestamp",
}


def test_preflight_is_forwarded_with_only_cors_headers(airmail, start_gateway, sync_server):
    gateway, victim = start_gateway(), airmail.create_account()["account_id"]
    names = ["X-Airmail-Account", "X_Airmail_Account", "X-Airmail-Access", "X-HTTP-Method-Override", "Cookie", "Other"]
    forged = dict.fromkeys(names, victim) | {"Connection": "Upgrade", "Upgrade": "websocket"}
    for headers in [PREFLIGHT, PREFLIGHT | forged]:
        response = request_gateway(gateway, None, "OPTIONS", "/my%20data%3Fa?_method=DELETE", headers)
        assert (response.status_code, response.text) == (200, "recorded")
        received = sync_server.received.get_nowait()
        assert (received.method, received.path, received.body) == ("OPTIONS", "/my%20data%3Fa", b"")
        assert dict(received.headers)["Host"] in gateway.sync_url
        gateway_headers = ("Host", "X-Forwarded-", "Accept-Encoding")
        assert {name: value for name, value in received.headers if not name.startswith(gateway_headers)} == PREFLIGHT

    # nginx drops a preflight's body, and Caddy rejects the request with 400.
    for body in [b"x", b"x" * 5000, iter([b"chunked"])]:
        if (status := request_gateway(gateway, None, "OPTIONS", headers=PREFLIGHT, data=body).status_code) != 400:
            received = sync_server.received.get_nowait()
            assert status == 200 and not {"Content-Length", "Transfer-Encoding"} & dict(received.headers).keys()
        assert sync_server.received.empty()


def test_non_preflight_request_requires_token(airmail, start_gateway, sync_server):
    gateway, adam = start_gateway(), airmail.create_account()
    for method in ["GET", "POST", "PUT", "DELETE"]:
        headers = PREFLIGHT | {"X-Forwarded-Method": "OPTIONS"}
        assert check_problem_response(request_gateway(gateway, None, method, headers=headers)) == "401 unauthorized"
        assert request_gateway(gateway, None, method, "/.airmail-preflight", headers).status_code in (401, 404)
    for missing in ["Origin", "Access-Control-Request-Method"]:
        assert (
            check_problem_response(request_gateway(gateway, None, "OPTIONS", headers=PREFLIGHT | {missing: None}))
            == "401 unauthorized"
        )
    assert (
        check_problem_response(request_gateway(gateway, "amd_wrong", "OPTIONS", headers=PREFLIGHT))
        == "401 token_unknown"
    )
    assert sync_server.received.empty()

    assert request_gateway(gateway, adam["device_token"], "OPTIONS", headers=PREFLIGHT).status_code == 200
    assert dict(sync_server.received.get_nowait().headers)["X-Airmail-Account"] == adam["account_id"]


def test_responses_are_not_cached(airmail, start_gateway, sync_server):
    gateway = start_gateway()
    for member in [airmail.create_account(), airmail.create_account()]:
        response = request_gateway(gateway, member["device_token"], path="/v1/account", url=gateway.accounts_url)
        assert response.json()["account_id"] == member["account_id"]
        assert request_gateway(gateway, member["device_token"]).status_code == 200
        assert dict(sync_server.received.get_nowait().headers)["X-Airmail-Account"] == member["account_id"]


def test_only_websocket_upgrades_are_forwarded(airmail, start_gateway, sync_server):
    gateway, token = start_gateway(), airmail.create_account()["device_token"]
    for protocol in ["websocket", "WebSocket", "h2c", "websocket, h2c", "h2c, websocket"]:
        assert (
            request_gateway(gateway, token, headers={"Connection": "Upgrade", "Upgrade": protocol}).status_code == 200
        )
        received = {name.lower(): value.lower() for name, value in sync_server.received.get_nowait().headers}
        expected = ("websocket", "upgrade") if protocol.lower() == "websocket" else (None, None)
        assert (received.get("upgrade"), received.get("connection")) == expected, protocol
    upgrade = {"Connection": "Upgrade", "Upgrade": "websocket"}
    assert check_problem_response(request_gateway(gateway, "amd_wrong", headers=upgrade)) == "401 token_unknown"
    assert sync_server.received.empty()


def test_invalid_gateway_key_returns_500(airmail, start_gateway, sync_server):
    gateway, token = start_gateway(service_key="ams_wrong"), airmail.create_account()["device_token"]
    for headers in [{}, {"X-Airmail-Service-Key": airmail.server.service_key}]:
        assert check_problem_response(request_gateway(gateway, token, headers=headers)) == "500 gateway_misconfigured"
    assert sync_server.received.empty()


def test_airmail_outage_blocks_requests_and_logs_no_secrets(airmail, start_gateway, sync_server):
    with airmail.installation.run_server() as stopped_server:
        gateway = start_gateway(public_url=stopped_server.public_url, internal_url=stopped_server.internal_url)
        token, retry_key = airmail.create_account()["device_token"], str(uuid.uuid4())
        assert request_gateway(gateway, token).status_code == 200
        sync_server.received.get_nowait()
    for url in [gateway.sync_url, gateway.accounts_url]:
        response = request_gateway(gateway, token, "POST", "/v1/invitations", {"Idempotency-Key": retry_key}, url)
        assert check_problem_response(response) == "503 unavailable"
    assert sync_server.received.empty()
    assert not [
        secret for secret in (token, retry_key, stopped_server.service_key) if secret in gateway.log.read_text()
    ]


def test_airmail_503_is_forwarded(airmail, start_gateway, sync_server):
    gateway, token = start_gateway(), airmail.create_account()["device_token"]
    database = airmail.installation.database
    replace(database, name="postgres").run_sql(
        """ALTER DATABASE :"name" ALLOW_CONNECTIONS false;
        SELECT pg_terminate_backend(pid, 30000) FROM pg_stat_activity WHERE datname = :'name'""",
        name=database.name,
    )
    response = request_gateway(gateway, token)
    assert check_problem_response(response) == "503 unavailable" and "database" in response.json()["detail"]
    assert sync_server.received.empty()


def test_sync_server_outage_returns_503(airmail, start_gateway):
    gateway = start_gateway(sync_url=f"http://{find_free_addresses()[0]}")
    assert (
        check_problem_response(request_gateway(gateway, airmail.create_account()["device_token"])) == "503 unavailable"
    )
