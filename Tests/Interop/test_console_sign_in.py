"""Tests OpenID Connect sign-in against a third-party provider, oidc-provider-mock."""

import subprocess
import threading
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, unquote, urlsplit

import flask
import oidc_provider_mock
import pytest
from authlib.jose import jwt
from authlib.oauth2.rfc7636 import create_s256_code_challenge
from console_client import Client, HTMLPage
from instance import send_request
from selenium.webdriver.common.by import By
from werkzeug.serving import make_server

SECRET = "a:secret+/="
MARIA = {"email": "maria@example.com", "email_verified": True}


@dataclass
class Provider:
    url: str = ""
    # The mock does not support PKCE, so Authlib checks each code verifier against the recorded challenges.
    challenges: set = field(default_factory=set)
    is_down: bool = False
    # Called with the claims of each ID token, just before the provider signs them.
    transform_claims: object = None

    def set_user_claims(self, subject="maria", **claims):
        assert send_request("PUT", f"{self.url}/users/{subject}", None, json=claims).status_code == 204


@pytest.fixture(scope="module")
def running_provider():
    app, provider = oidc_provider_mock.app(require_nonce=True), Provider()

    @app.before_request
    def check_request():
        request = flask.request
        if provider.is_down:
            return "", 503
        if request.path == "/oauth2/authorize":
            assert request.args["code_challenge_method"] == "S256"
            provider.challenges.add(request.args["code_challenge"])
        elif request.path == "/oauth2/token":
            if (request.authorization.username, unquote(request.authorization.password)) != ("airmail", SECRET):
                return {"error": "invalid_client"}, 401
            if create_s256_code_challenge(request.form["code_verifier"]) not in provider.challenges:
                return {"error": "invalid_grant"}, 400

    @app.after_request
    def resign_id_token(response):
        if provider.transform_claims and flask.request.path == "/oauth2/token" and response.status_code == 200:
            key, tokens = flask.g.oidc_provider_mock_storage.jwk, response.get_json()
            claims = provider.transform_claims(dict(jwt.decode(tokens["id_token"], key)))
            response.set_data(
                flask.json.dumps(tokens | {"id_token": jwt.encode({"alg": "RS256"}, claims, key).decode()})
            )
        return response

    server = make_server("127.0.0.1", 0, app, threaded=True)
    # A browser treats localhost as cross-site to Airmail's 127.0.0.1.
    provider.url = f"http://localhost:{server.port}"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("AUTHLIB_INSECURE_TRANSPORT", "1")
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield provider
        server.shutdown()


@pytest.fixture
def provider(running_provider, airmail):
    airmail.run_command("operator", "unbind", "maria")
    running_provider.is_down, running_provider.transform_claims = False, None
    running_provider.set_user_claims(**MARIA)
    return running_provider


@pytest.fixture(scope="module")
def airmail(start_airmail, running_provider):
    settings = {"AIRMAIL_OIDC_ISSUER": running_provider.url + "/", "AIRMAIL_OIDC_CLIENT_ID": "airmail"}
    with start_airmail(**settings, AIRMAIL_OIDC_CLIENT_SECRET=SECRET) as airmail:
        airmail.run_command("operator", "add", "maria", "--role", "support", "--email", "Maria@Example.com")
        airmail.run_command("operator", "add", "kim", "--role", "admin", "--email", "kim@example.com")
        yield airmail


def authorize_at_provider(client, **decision):
    """Authorizes at the provider, and returns the query parameters of its redirect to the callback."""
    authorization_url = client.get("/console/sign-in/oidc?next=/console/team", allow_redirects=False).headers[
        "Location"
    ]
    callback_url = send_request(
        "POST", authorization_url, None, data={"sub": "maria"} | decision, allow_redirects=False
    ).headers["Location"]
    return dict(parse_qsl(urlsplit(callback_url).query))


def request_callback(client, callback_params, **options):
    return client.get("/console/sign-in/callback", params=callback_params, **options)


def assert_rejected(client, response, cause, status=401):
    assert (response.status_code, cause in response.text, client.is_signed_in) == (status, True, False), response.text


def test_oidc_sign_in_redirects_to_requested_page(console, provider):
    console.open("/console/team")
    console.check_accessibility("sign-in-with-provider")
    console.click("Sign in with your work account")
    console.browser.find_element(By.NAME, "sub").send_keys("maria\n")
    console.wait_for_title("Team and audit")
    assert "maria maria@example.com support" in " ".join(console.text.split())
    assert "console.sign_in" in console.text
    [cookie] = console.browser.get_cookies()
    assert (cookie["httpOnly"], cookie["sameSite"]) == (True, "Lax")


@pytest.mark.parametrize(
    ("claims", "cause"),
    [
        ({"iss": "http://localhost:1"}, "another issuer"),
        ({"aud": "another-client"}, "another audience"),
        ({"nonce": "an-earlier-one"}, "nonce does not match"),
        ({"nonce": None}, "nonce does not match"),
        ({"exp": 1_000_000_000}, "has expired"),
        ({"sub": "another", "email": None}, "does not have the sub claim"),
        ({"sub": None}, "no valid sub claim"),
        ({"sub": "a\0b"}, "no valid sub claim"),
    ],
)
def test_signed_token_with_invalid_claim_is_rejected(airmail, provider, claims, cause):
    provider.transform_claims = lambda original: {
        name: value for name, value in (original | claims).items() if value is not None
    }
    client = Client(airmail)
    assert_rejected(client, request_callback(client, authorize_at_provider(client)), cause)


def test_missing_email_claim_is_fetched_from_userinfo(airmail, provider):
    provider.transform_claims = lambda original: {
        name: value for name, value in original.items() if not name.startswith("email")
    }
    client = Client(airmail)
    assert request_callback(client, authorize_at_provider(client)).url.endswith("/console/team")


@pytest.mark.parametrize(
    ("claims", "cause"),
    [
        (MARIA | {"email_verified": False}, "is verified"),
        (MARIA | {"email_verified": "false"}, "is verified"),
        ({"email": MARIA["email"]}, "is verified"),
        ({"email": MARIA["email"], "xms_edov": False}, "is verified"),
        ({"name": "Maria"}, "sent no email claim"),
        (MARIA | {"email": "maria"}, "not a valid e-mail address"),
        (MARIA | {"email": "maria@example.com.example.org"}, "No operator has"),
        (MARIA | {"email": "\N{KELVIN SIGN}im@example.com"}, "No operator has"),
    ],
)
def test_sign_in_requires_verified_operator_email(airmail, provider, claims, cause):
    provider.set_user_claims(**claims)
    client = Client(airmail)
    assert_rejected(client, request_callback(client, authorize_at_provider(client)), cause)


def test_callback_is_single_use_and_bound_to_browser(airmail, provider):
    client, other = Client(airmail), Client(airmail)
    callback_params = authorize_at_provider(client)
    assert_rejected(other, request_callback(other, callback_params), "not started in this browser")
    assert_rejected(
        client, request_callback(client, callback_params | {"state": "wrong"}), "not started in this browser"
    )
    assert_rejected(client, request_callback(client, {"code": callback_params["code"]}), "not started in this browser")
    assert_rejected(client, request_callback(client, callback_params | {"iss": "http://localhost:1"}), "another issuer")
    # Combine another user's authorization code with this browser's state parameter.
    stolen = authorize_at_provider(other) | {"code": authorize_at_provider(Client(airmail))["code"]}
    assert_rejected(other, request_callback(other, stolen), "nonce does not match")

    cookies = client.session.cookies.copy()
    assert request_callback(client, callback_params).url.endswith("/console/team")
    other.session.cookies = cookies
    assert_rejected(other, request_callback(other, callback_params), "invalid_grant")


def test_callback_succeeds_on_another_instance(airmail, provider):
    client = Client(airmail)
    callback_params, host = authorize_at_provider(client), urlsplit(client.url).netloc
    with airmail.installation.run_server() as second:
        client.url = second.internal_url
        assert (
            request_callback(client, callback_params, headers={"Host": host}, allow_redirects=False).status_code == 303
        )
        assert client.is_signed_in


def test_provider_error_or_outage_shows_cause(airmail, provider):
    client = Client(airmail)
    state = authorize_at_provider(client)["state"]
    assert_rejected(client, request_callback(client, {"state": state, "error": "access_denied"}), "(access_denied)")
    error = {"state": state, "error": "access_denied", "error_description": "AADSTS50105: Not assigned"}
    assert_rejected(client, request_callback(client, error), "(access_denied, AADSTS50105)")
    callback_params, provider.is_down = authorize_at_provider(client), True
    assert_rejected(client, request_callback(client, callback_params), "use your key", status=503)
    assert Client(airmail, airmail.run_command("operator", "add", "sam", "--role", "viewer")["key"]).is_signed_in


def test_revoking_operator_ends_session_and_releases_email(airmail, provider):
    provider.set_user_claims(**MARIA | {"email": "pat@example.com"})
    add = ["operator", "add", "--role", "viewer", "--email", "pat@example.com"]
    airmail.run_command(*add, "pat")
    with pytest.raises(Exception, match="Another operator has that address"):
        airmail.installation.run_command(*add, "patricia")
    client = Client(airmail)
    request_callback(client, authorize_at_provider(client))
    assert client.is_signed_in
    airmail.run_command("operator", "revoke", "pat")
    assert_rejected(client, request_callback(client, authorize_at_provider(client)), "has been revoked")
    airmail.run_command(*add, "patricia")
    assert not client.is_signed_in
    assert "patricia" in request_callback(client, authorize_at_provider(client)).text
    airmail.run_command("operator", "revoke", "patricia")


def sign_in_as(airmail, subject):
    client = Client(airmail)
    return client, request_callback(client, authorize_at_provider(client, sub=subject))


def add_operator(airmail, name, role="viewer"):
    return airmail.run_command("operator", "add", name, "--role", role, "--email", f"{name}@example.com")["key"]


def test_first_sign_in_binds_the_subject_until_an_admin_resets_it(airmail, provider):
    provider.set_user_claims("successor", **MARIA)
    maria, _ = sign_in_as(airmail, "maria")
    assert maria.is_signed_in
    assert_rejected(*sign_in_as(airmail, "successor"), "bound to another account (sub)")
    # After binding, the email claim no longer selects an operator, even if it matches an admin's address.
    provider.set_user_claims(**MARIA | {"email": "kim@example.com"})
    assert sign_in_as(airmail, "maria")[0].is_signed_in
    operators = airmail.run_command("operator", "list")["operators"]
    subjects = {entry["name"]: entry.get("oidc_subject") for entry in operators}
    assert (subjects["maria"], subjects["kim"]) == ("maria", None)

    url = f"{airmail.server.internal_url}/admin/v1/operators/unbind"
    body = {"name": "maria", "reason": "New work account"}
    admin_key = add_operator(airmail, "ada", "admin")
    assert send_request("POST", url, add_operator(airmail, "sue", "support"), json=body).status_code == 403
    assert send_request("POST", url, admin_key, json=body | {"name": "no\0body"}).status_code in (404, 422)
    assert send_request("POST", url, admin_key, json=body).status_code == 200
    assert not maria.is_signed_in
    assert sign_in_as(airmail, "successor")[0].is_signed_in
    provider.set_user_claims(**MARIA)
    assert_rejected(*sign_in_as(airmail, "maria"), "bound to another account (sub)")


def test_same_subject_from_another_issuer_is_rejected(airmail, provider):
    assert sign_in_as(airmail, "maria")[0].is_signed_in
    airmail.installation.database.run_sql(
        "UPDATE operators SET oidc_issuer = 'https://old.example' WHERE name = 'maria'"
    )
    assert_rejected(*sign_in_as(airmail, "maria"), "bound to another identity provider (iss)")


def test_entra_id_verifies_the_address_in_the_id_token_only(airmail, provider):
    provider.set_user_claims(email=MARIA["email"])
    provider.transform_claims = lambda claims: claims | {"xms_edov": True}
    assert sign_in_as(airmail, "maria")[0].is_signed_in


@pytest.mark.parametrize(("name", "claims"), [("authentik", {"email_verified": False}), ("entra", {})])
def test_unverified_address_needs_the_operators_key_once(airmail, provider, name, claims):
    key = add_operator(airmail, name)
    other_key = add_operator(airmail, f"{name}-colleague")
    provider.set_user_claims(name, email=f"{name}@example.com", **claims)
    provider.set_user_claims("impostor", email=f"{name}@example.com", **claims)
    client, response = sign_in_as(airmail, name)
    assert_rejected(client, response, "Enter your operator key")
    [form] = HTMLPage(response).forms.values()
    assert_rejected(client, client.post(form.action, form.fields | {"key": "amo_wrong"}), "not known")
    assert_rejected(client, client.post(form.action, form.fields | {"key": other_key}), "not that of the operator")
    # An impostor's form cannot bind a subject when it is submitted from the operator's browser.
    impostor, response = sign_in_as(airmail, "impostor")
    [impostor_form] = HTMLPage(response).forms.values()
    impostor_fields = impostor_form.fields | {"key": key}
    assert_rejected(client, client.post(form.action, impostor_fields), "not started in this browser")

    assert client.post(form.action, form.fields | {"key": key}).url.endswith("/console/team")
    assert sign_in_as(airmail, name)[0].is_signed_in
    assert_rejected(impostor, impostor.post(form.action, impostor_fields), "bound to another account")


def test_key_form_expires(airmail, provider):
    key = add_operator(airmail, "lee")
    provider.set_user_claims("lee", email="lee@example.com")
    client, response = sign_in_as(airmail, "lee")
    [form] = HTMLPage(response).forms.values()
    airmail.run_command("clock", "advance", "1h")
    assert_rejected(client, client.post(form.action, form.fields | {"key": key}), "took too long")


@pytest.mark.parametrize("missing", ["ISSUER", "CLIENT_ID", "CLIENT_SECRET"])
def test_incomplete_oidc_settings_error_names_missing_setting(airmail, missing):
    environment = airmail.installation.environment | {f"AIRMAIL_OIDC_{missing}": ""}
    result = subprocess.run([airmail.installation.binary, "serve"], env=environment, capture_output=True, timeout=60)
    assert result.returncode == 1 and f"AIRMAIL_OIDC_{missing}" in result.stderr.decode()
