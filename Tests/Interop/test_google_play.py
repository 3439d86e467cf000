"""Checks Airmail and the Swift tests' mock against Google's discovery document and auth library."""

import base64
import json
import re
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import parse_qsl

import pytest
import requests
from cryptography.hazmat.primitives.asymmetric import rsa
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat, PublicFormat
from google.auth import crypt, exceptions, jwt
from google.auth.transport.requests import Request
from google.oauth2 import id_token, service_account
from googleapiclient.discovery_cache import get_static_doc

DISCOVERY = json.loads(get_static_doc("androidpublisher", "v3"))
SURFACE = json.loads((Path(__file__).parent / "google_play_surface.json").read_text())
SOURCES = "".join(p.read_text() for p in (Path(__file__).parents[2] / "Sources/AirmailBilling/GooglePlay").iterdir())
# Google still sends this field, and changes it when a renewal fails. The mock does the same, and Airmail must not read
# it.
DEPRECATED_FIELD = "latestOrderId"
AUDIENCE = "https://airmail.example/v1/providers/google-play"
PUSH_EMAIL = "push@example.iam.gserviceaccount.com"
GOOGLE_KEY, OTHER_KEY = (rsa.generate_private_key(65537, 2048) for _ in range(2))


def iterate_methods(resource):
    yield from resource.get("methods", {}).values()
    for inner in resource.get("resources", {}).values():
        yield from iterate_methods(inner)


def assert_matches_schema(shape, schema, location):
    schema = DISCOVERY["schemas"].get(schema.get("$ref"), schema)
    if isinstance(shape, dict):
        assert schema["type"] == "object", location
        for name in shape.keys() - {DEPRECATED_FIELD}:
            assert name in schema["properties"], location
            assert_matches_schema(shape[name], schema["properties"][name], f"{location}.{name}")
    elif isinstance(shape, list):
        assert_matches_schema(shape[0], schema["items"], location)
    elif "enum" in schema:
        assert set(shape.split("|")) <= set(schema["enum"]), location
    else:
        assert shape == schema["type"], location


@pytest.mark.parametrize("name", SURFACE)
def test_mock_api_matches_discovery_document(name):
    verb, path = name.split()
    expected = (verb, "androidpublisher/v3/applications/{packageName}/" + path)
    [method] = [m for m in iterate_methods(DISCOVERY) if (m["httpMethod"], m["path"]) == expected]
    assert set(SURFACE[name].get("query", [])) <= method["parameters"].keys()
    for ours, theirs in ("body", "request"), ("reply", "response"):
        if ours in SURFACE[name]:
            assert_matches_schema(SURFACE[name][ours], method[theirs], name)


def test_fields_and_states_read_by_airmail_exist_in_mock_api():
    known = set(re.findall(r"\w+", json.dumps(SURFACE))) - {DEPRECATED_FIELD}
    stored_fields = re.search(r"allowedPlayFields: Set<String> = \[(.*?)\]", SOURCES, re.DOTALL)[1]
    assert set(re.findall(r'"(\w+)"', stored_fields)) - known == set()
    error_reasons = {"SERVICE_DISABLED", "RATE_LIMIT_EXCEEDED"}
    assert set(re.findall(r'"(?!AIRMAIL)([A-Z]+(?:_[A-Z]+)+)"', SOURCES)) - known - error_reasons == set()
    # These fields come from notifications, errors, OAuth, key files and Airmail's own messages, which the discovery
    # document does not describe.
    undocumented_fields = {"message", "messageId", "eventTimeMillis", "packageName", "notificationType", "productType"}
    undocumented_fields |= {
        "refundType",
        "data",
        "error",
        "errors",
        "reason",
        "aud",
        "email",
        "kid",
        "askedAt",
        "isOneTime",
    }
    undocumented_fields |= {"notification", "order", "receipt", "void", "details", "permanentProduct"}
    assert set(re.findall(r'[\w?)\]]\["([A-Za-z]+)"\]', SOURCES)) - known - undocumented_fields == set()


def encode_private_pem(key):
    return key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()).decode()


def encode_public_pem(key):
    return key.public_key().public_bytes(Encoding.PEM, PublicFormat.SubjectPublicKeyInfo).decode()


def encode_base64url(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


@pytest.fixture(scope="module")
def mock_google_server():
    """A mock Google server that publishes one key as JWKS and PEM, records token requests, and has no purchases."""
    modulus = encode_base64url(GOOGLE_KEY.public_key().public_numbers().n.to_bytes(256, "big"))
    pages = {
        "/jwks": {"keys": [{"kty": "RSA", "alg": "RS256", "use": "sig", "kid": "one", "n": modulus, "e": "AQAB"}]},
        "/pems": {"one": encode_public_pem(GOOGLE_KEY)},
        "/token": {"access_token": "ya29.interop", "expires_in": 3599},
    }
    forms, ports = [], []

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"

        def handle_request(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0))).decode()
            if self.path == "/token":
                forms.append(dict(parse_qsl(body)))
            elif self.path not in pages:
                ports.append(self.client_address[1])
            response = json.dumps(pages.get(self.path, {"error": {"code": 404}})).encode()
            self.send_response(200 if self.path in pages else 404)
            self.send_header("Content-Length", str(len(response)))
            self.end_headers()
            self.wfile.write(response)

        do_GET = do_POST = handle_request

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server, requests.Session() as session:
        session.trust_env = False
        threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.05}).start()
        url = f"http://127.0.0.1:{server.server_port}"
        key_file = {
            "client_email": "airmail@example.iam.gserviceaccount.com",
            "private_key": encode_private_pem(OTHER_KEY),
            "private_key_id": "ours",
            "token_uri": f"{url}/token",
        }
        yield SimpleNamespace(url=url, key_file=key_file, forms=forms, ports=ports, request=Request(session))
        server.shutdown()


@pytest.fixture(scope="module")
def airmail(start_airmail, mock_google_server, tmp_path_factory):
    key_path = tmp_path_factory.mktemp("google") / "key.json"
    key_path.write_text(json.dumps(mock_google_server.key_file, indent=2))
    settings_by_suffix = {"PACKAGE": "com.example", "SERVICE_ACCOUNT_FILE": str(key_path), "PUSH_AUDIENCE": AUDIENCE}
    settings_by_suffix |= {
        "PUSH_EMAIL": PUSH_EMAIL,
        "API_URL": mock_google_server.url,
        "KEYS_URL": f"{mock_google_server.url}/jwks",
    }
    with start_airmail(
        **{f"AIRMAIL_GOOGLE_PLAY_{name}": value for name, value in settings_by_suffix.items()}
    ) as instance:
        yield instance


def submit_unknown_purchase(airmail):
    token = airmail.create_account()["device_token"]
    response = airmail.request_public("POST", "/v1/purchases/google-play", token, json={"purchase_token": "unknown"})
    assert response.status_code == 422, response.text


def test_oauth_assertion_matches_google_library(airmail, mock_google_server):
    submit_unknown_purchase(airmail)
    scopes = list(DISCOVERY["auth"]["oauth2"]["scopes"])
    service_account.Credentials.from_service_account_info(mock_google_server.key_file, scopes=scopes).refresh(
        mock_google_server.request
    )

    def normalize_form(form):
        claims = jwt.decode(form["assertion"], {"ours": encode_public_pem(OTHER_KEY)})
        times = {"iat": 0, "exp": claims["exp"] - claims["iat"]}
        return form | {"assertion": (jwt.decode_header(form["assertion"]), claims | times)}

    assert len(mock_google_server.forms) >= 2
    assert normalize_form(mock_google_server.forms[0]) == normalize_form(mock_google_server.forms[-1])


def test_google_requests_reuse_connections(airmail, mock_google_server):
    mock_google_server.ports.clear()
    for _ in range(4):
        submit_unknown_purchase(airmail)
    assert len(mock_google_server.ports) >= 8 and len(set(mock_google_server.ports)) <= 2


def sign_push_token(key=GOOGLE_KEY, kid="one", age=0, **changes):
    now = int(time.time()) - age
    claims = {"iss": "https://accounts.google.com", "aud": AUDIENCE, "iat": now, "exp": now + 3600}
    claims |= {"email": PUSH_EMAIL, "email_verified": True} | changes
    signer = crypt.RSASigner.from_string(encode_private_pem(key), kid)
    return jwt.encode(signer, {name: value for name, value in claims.items() if value is not None}).decode()


def replace_jwt_part(location, part):
    parts = sign_push_token().split(".")
    parts[location] = part
    return ".".join(parts)


VALID_CASES = {
    "plain": sign_push_token,
    "from the issuer's short name": lambda: sign_push_token(iss="accounts.google.com"),
    "nearly an hour old": lambda: sign_push_token(age=3400),
    "with an unknown claim": lambda: sign_push_token(novel=[1]),
}
INVALID_CASES = {
    "expired": lambda: sign_push_token(age=3601),
    "from the future": lambda: sign_push_token(age=-600),
    "with no expiry": lambda: sign_push_token(exp=None),
    "with no time of issue": lambda: sign_push_token(iat=None),
    "from another issuer": lambda: sign_push_token(iss="https://accounts.example.com"),
    "for another audience": lambda: sign_push_token(aud=AUDIENCE + "/"),
    "for the audience in capitals": lambda: sign_push_token(aud=AUDIENCE.upper()),
    "for a list of audiences": lambda: sign_push_token(aud=[AUDIENCE]),
    "for no audience": lambda: sign_push_token(aud=None),
    "under another key": lambda: sign_push_token(OTHER_KEY),
    "under an unknown key's name": lambda: sign_push_token(kid="two"),
    "altered": lambda: replace_jwt_part(1, sign_push_token(novel=1).split(".")[1]),
    "with no algorithm": lambda: replace_jwt_part(0, encode_base64url(b'{"alg":"none","kid":"one"}')),
    "with no signature": lambda: replace_jwt_part(2, ""),
    "truncated": lambda: sign_push_token()[:-8],
    "of another Google customer": lambda: sign_push_token(email="push@other.iam.gserviceaccount.com"),
    "with an unverified address": lambda: sign_push_token(email_verified=False),
}


def is_accepted_by_library(token, mock_google_server, monkeypatch):
    monkeypatch.setattr(id_token, "_GOOGLE_OAUTH2_CERTS_URL", f"{mock_google_server.url}/pems")
    try:
        claims = id_token.verify_oauth2_token(token, mock_google_server.request, AUDIENCE)
    except (exceptions.GoogleAuthError, ValueError):
        return False
    # The library requires its caller to check `email` and `email_verified`.
    return claims["email"] == PUSH_EMAIL and claims["email_verified"]


@pytest.mark.parametrize("case", VALID_CASES | INVALID_CASES)
def test_push_token_verification_matches_google_library(airmail, mock_google_server, monkeypatch, case):
    token = (VALID_CASES | INVALID_CASES)[case]()
    data = base64.b64encode(json.dumps({"packageName": "com.example", "testNotification": {}}).encode()).decode()
    response = airmail.request_public(
        "POST", "/v1/providers/google-play", token, json={"message": {"data": data, "messageId": case}}
    )

    assert is_accepted_by_library(token, mock_google_server, monkeypatch) == (case in VALID_CASES)
    expected = (200, None) if case in VALID_CASES else (400, "signature_invalid")
    assert (response.status_code, response.json().get("code")) == expected, response.text
