"""Chromium runs the manual's JavaScript on a page from another origin, with a clock that is an hour slow."""

import gateways
import manual
import pytest
from recorder import run_recording_server
from selenium.common import JavascriptException

SLOW_CLOCK = """
const [realNow, realFetch, statuses] = [Date.now, fetch, []];
Date.now = () => realNow() - 3600_000;
window.fetch = async (...request) => {
  const reply = await realFetch(...request);
  statuses.push(reply.status);
  return reply;
};
"""


@pytest.fixture
def page_origin():
    with run_recording_server({"Content-Type": "text/html"}) as site:
        yield site.url


@pytest.fixture
def airmail(start_airmail, page_origin):
    with start_airmail(AIRMAIL_ALLOWED_ORIGINS=page_origin, AIRMAIL_RATE_LIMITS="on") as instance:
        yield instance


def run_example(browser, page_origin, public_url, extra_script, sync_url=None):
    browser.get(page_origin)
    [example] = manual.extract_examples("js")
    script = f"return (async (publicURL, syncURL) => {{ {SLOW_CLOCK}\n{example}\n{extra_script} }})(...arguments)"
    return browser.execute_script(script, public_url, sync_url)


def test_page_corrects_clock_skew_and_creates_account_and_invitation(airmail, browser, page_origin):
    extra_script = "return { john, code, clockOffset, statuses }"
    result = run_example(browser, page_origin, airmail.server.public_url, extra_script)
    assert result["statuses"] == [418, 201, 201] and abs(result["clockOffset"] - 3600) < 300
    marie = airmail.request_public("POST", "/v1/invitations/redeem", json={"code": result["code"]}).json()
    assert marie["account_id"] == result["john"]["account_id"]


def test_cors_allows_all_methods_and_exposes_error_headers(airmail, browser, page_origin):
    extra_script = """
    const [token, device] = [john.device_token, `${publicURL}/v1/devices/${john.device_id}`];
    const guess = () => call("POST", `${publicURL}/v1/invitations/redeem`, { body: { code: "0123-4567-89AB-CDE4" } });
    for (let count = 0; count < 10; count++) await guess();
    const replies = [
      await guess(),
      await call("PATCH", device, { token, body: { name: "Desk" } }),
      await call("PATCH", device, { token, body: { name: "x".repeat(140_000) } }),
      await call("DELETE", `${device}?confirm=true`, { token }),
      await call("GET", `${publicURL}/v1/account`, { token }),
    ];
    return Promise.all(replies.map(async (reply) => [reply.status, await reply.text(), [...reply.headers.keys()]]));
    """
    responses = run_example(browser, page_origin, airmail.server.public_url, extra_script)
    assert [status for status, _, _ in responses] == [429, 200, 413, 204, 401]
    assert "retry-after" in responses[0][2] and "device_revoked" in responses[-1][1]
    assert all({"x-request-id", "x-airmail-server-timestamp"} <= set(headers) for _, _, headers in responses)


def test_unlisted_origin_cannot_create_account(airmail, browser, page_origin):
    with pytest.raises(JavascriptException, match="Failed to fetch"):
        run_example(browser, page_origin.replace("127.0.0.1", "localhost"), airmail.server.public_url, "")
    assert any("CORS" in entry["message"] for entry in browser.get_log("browser"))
    assert airmail.installation.database.run_sql("SELECT count(*) FROM accounts").strip() == "0"


@pytest.mark.parametrize("start_gateway", [gateways.run_nginx, gateways.run_caddy], ids=["nginx", "caddy"])
def test_page_reaches_sync_server_through_gateway(airmail, browser, page_origin, start_gateway, tmp_path):
    cors = {
        "Access-Control-Allow-Origin": page_origin,
        "Access-Control-Allow-Methods": "PUT",
        "Access-Control-Allow-Headers": "Authorization, Content-Type, Idempotency-Key, X-Airmail-Client-Timestamp",
    }
    extra_script = """
    clockOffset = 0;
    const saved = await call("PUT", `${syncURL}/data`, { token: john.device_token, body: { amount: 12 } });
    const refused = await call("PUT", `${syncURL}/data`, { token: "amd_wrong" });
    return { john, statuses, saved: await saved.text(), refusal: (await refused.json()).code };
    """
    with run_recording_server(cors) as sync_server, start_gateway(tmp_path, airmail.server, sync_server.url) as gateway:
        result = run_example(browser, page_origin, gateway.accounts_url, extra_script, gateway.sync_url)
    assert result["statuses"] == [418, 201, 201, 418, 200, 401]
    assert (result["saved"], result["refusal"]) == ("recorded", "token_unknown")
    [write] = [item for item in sync_server.received.queue if item.method != "OPTIONS"]
    assert (write.body, dict(write.headers)["X-Airmail-Account"]) == (b'{"amount":12}', result["john"]["account_id"])
