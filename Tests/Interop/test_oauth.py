"""Authlib introspects tokens, as a client and as a resource server."""

import pytest
from authlib.integrations.requests_client import OAuth2Session
from authlib.oauth2.rfc6750.errors import InsufficientScopeError, InvalidTokenError
from authlib.oauth2.rfc7662 import IntrospectTokenValidator


def request_introspection(airmail, token, key=None):
    with OAuth2Session("sync-server", key or airmail.server.service_key) as session:
        session.trust_env = False
        url = f"{airmail.server.internal_url}/oauth/introspect"
        return session.introspect_token(url, token=token, token_type_hint="access_token", timeout=30)


def test_introspection_reflects_expiry_and_revocation(airmail):
    class Validator(IntrospectTokenValidator):
        def introspect_token(self, token_string):
            return request_introspection(airmail, token_string).json()

    def authorize_scope(scope):
        validator = Validator()
        token = validator.authenticate_token(adam["device_token"])
        validator.validate_token(token, [scope], request=None)
        return token["sub"], token["device_id"]

    adam = airmail.create_account()
    assert authorize_scope("sync:write") == (adam["account_id"], adam["device_id"])

    airmail.run_command("clock", "advance", "15d")
    assert authorize_scope("sync:read") == (adam["account_id"], adam["device_id"])
    with pytest.raises(InsufficientScopeError):
        authorize_scope("sync:write")

    airmail.request_public(
        "DELETE", f"/v1/devices/{adam['device_id']}?confirm=true", adam["device_token"]
    ).raise_for_status()
    with pytest.raises(InvalidTokenError):
        authorize_scope("sync:read")


def test_unknown_token_is_inactive_and_invalid_key_returns_401(airmail):
    assert request_introspection(airmail, "é &token=+%").json() == {"active": False}
    response = request_introspection(airmail, airmail.create_account()["device_token"], key="ams_wrong")
    assert response.status_code == 401 and "active" not in response.json()
