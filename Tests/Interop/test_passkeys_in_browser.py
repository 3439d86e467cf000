"""Chromium runs the JavaScript of docs/passkeys.md with a virtual authenticator."""

import manual
import pytest
from recorder import run_recording_server

AUTHENTICATOR = {
    "protocol": "ctap2",
    "ctap2Version": "ctap2_1",
    "transport": "internal",
    "hasResidentKey": True,
    "hasUserVerification": True,
    "isUserVerified": True,
}


@pytest.fixture
def page_origin():
    with run_recording_server({"Content-Type": "text/html"}) as site:
        # An IP address is not a valid RP ID.
        yield site.url.replace("127.0.0.1", "localhost")


@pytest.fixture
def airmail(start_airmail, page_origin):
    settings = {"AIRMAIL_PASSKEY_RP_ID": "localhost", "AIRMAIL_PASSKEY_ORIGINS": "http://localhost:*"}
    with start_airmail(AIRMAIL_ALLOWED_ORIGINS=page_origin, **settings) as instance:
        yield instance


def run_script(browser, airmail, script):
    """Runs `script` with the manual's `call`, `addPasskey` and `signIn` in scope."""
    call_function = manual.extract_examples("js")[0].split("const created")[0]
    [passkey_functions] = manual.extract_examples("js", "passkeys.md")
    source = f"return (async (publicURL) => {{ {call_function}\n{passkey_functions}\n{script} }})(...arguments)"
    return browser.execute_script(source, airmail.server.public_url)


def test_browser_signs_in_after_losing_its_storage(airmail, browser, page_origin):
    browser.get(page_origin)
    browser.execute_cdp_cmd("WebAuthn.enable", {})
    browser.execute_cdp_cmd("WebAuthn.addVirtualAuthenticator", {"options": AUTHENTICATOR})
    account = airmail.create_account()
    browser.execute_script("localStorage.token = arguments[0]", account["device_token"])
    passkey = run_script(browser, airmail, "return addPasskey(localStorage.token)")
    assert passkey["member_id"] == account["member_id"]
    second_attempt = run_script(browser, airmail, "return addPasskey(localStorage.token).catch(error => error.name)")
    assert second_attempt == "InvalidStateError"

    browser.execute_cdp_cmd("Storage.clearDataForOrigin", {"origin": page_origin, "storageTypes": "all"})
    browser.refresh()
    assert browser.execute_script("return localStorage.length") == 0
    membership = run_script(browser, airmail, "return signIn('Laptop')")
    assert membership["member_id"] == account["member_id"]
    devices = airmail.request_public("GET", "/v1/devices", membership["device_token"]).json()["devices"]
    assert [device["name"] for device in devices if device["current"]] == ["Laptop"]

    path = f"/v1/passkeys/{passkey['passkey_id']}"
    assert airmail.request_public("DELETE", path, membership["device_token"]).status_code == 204
    assert run_script(browser, airmail, "return signIn('Laptop').catch(error => error.message)") == "passkey_invalid"
