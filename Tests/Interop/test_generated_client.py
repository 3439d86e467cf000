"""Generates a client from each OpenAPI document with openapi-python-client, and calls Airmail with it."""

import importlib
import json
import re
import sys
import time

import jsonschema
import pytest
from instance import send_request
from recorder import run_recording_server
from rig.programs import run_command


@pytest.fixture(scope="module")
def airmail(start_airmail):
    with start_airmail() as instance:
        yield instance


@pytest.fixture(scope="module", autouse=True)
def generated_packages(airmail, tmp_path_factory):
    """Generates the importable packages `app_api` and `server_api`. Any generator warning fails the fixture."""
    directory = tmp_path_factory.mktemp("generated")
    (directory / "config.json").write_text('{"post_hooks": []}')
    files = {
        "app_api": f"{airmail.server.public_url}/openapi/public.json",
        "server_api": f"{airmail.server.internal_url}/openapi/internal.json",
    }
    for name, url in files.items():
        (directory / f"{name}.json").write_bytes(send_request("GET", url, None).content)
        options = f"--path {name}.json --output-path {name} --config config.json --meta none --fail-on-warning"
        run_command([sys.executable, "-m", "openapi_python_client", "generate", *options.split()], cwd=directory)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(directory)
        yield


def test_generated_client_runs_readme_example(airmail):
    import app_api
    import server_api
    from app_api.api.public import create_account, create_invitation, get_account, redeem_invitation, revoke_device
    from app_api.models import CreateAccountBody, CreateInvitationBody, Problem, RedeemInvitationBody
    from server_api.api.internal import get_account_status, validate_token
    from server_api.models import InvalidToken, ValidateTokenBody, ValidToken

    direct = {"httpx_args": {"trust_env": False}}
    sync_server = server_api.AuthenticatedClient(airmail.server.internal_url, airmail.server.service_key, **direct)

    def call_public_api(operation, member=None, **arguments):
        url = airmail.server.public_url
        client = (
            app_api.AuthenticatedClient(url, member.device_token, **direct) if member else app_api.Client(url, **direct)
        )
        with client:
            return operation.sync_detailed(client=client, x_airmail_client_timestamp=time.time(), **arguments).parsed

    def validate_member(member):
        return validate_token.sync(client=sync_server, body=ValidateTokenBody(token=member.device_token))

    with sync_server:
        adam = call_public_api(create_account, body=CreateAccountBody(device_name="Adam"))
        code = call_public_api(create_invitation, adam, body=CreateInvitationBody()).code
        betty = call_public_api(redeem_invitation, body=RedeemInvitationBody(code=code, device_name="Betty"))
        for result in [validate_member(adam), validate_member(betty)]:
            assert isinstance(result, ValidToken) and (result.access, result.account_id) == ("full", adam.account_id)

        assert [notice.kind for notice in call_public_api(get_account, adam).notices] == ["device_joined"]
        assert call_public_api(revoke_device, betty, id=adam.device_id) is None
        assert validate_member(adam) == InvalidToken(valid=False, reason="revoked")
        error = call_public_api(get_account, adam)
        assert isinstance(error, Problem) and error.code == "device_revoked"
        assert get_account_status.sync(adam.account_id, client=sync_server).subscription.state == "active"


def test_unknown_enum_values_round_trip(airmail):
    from app_api.models import Subscription

    later = airmail.create_account()["subscription"] | {"state": "paused", "access": "some", "source": "barter"}
    assert Subscription.from_dict(later).to_dict() == later


@pytest.mark.parametrize("package", ["app_api", "server_api"])
def test_response_models_have_descriptive_names(package):
    names = importlib.import_module(f"{package}.models").__all__
    assert "Subscription" in names
    assert [name for name in names if re.search(r"Response\d|Type\d", name)] == []


def test_webhook_payload_matches_openapi_schema(airmail):
    from server_api.models import WebhookMessage

    internal, admin = (
        airmail.server.internal_url,
        airmail.run_command("operator", "add", "ada", "--role", "admin")["key"],
    )
    file = send_request("GET", f"{internal}/openapi/internal.json", None).json()
    specification = file["webhooks"]["event"]["post"]
    schema = specification["requestBody"]["content"]["application/json"]["schema"] | {"components": file["components"]}
    with run_recording_server() as receiver:
        request_body = {"url": receiver.url, "types": ["device.joined"], "reason": "Push"}
        webhook = send_request("POST", f"{internal}/admin/v1/webhooks", admin, json=request_body).json()["webhook_id"]
        send_request(
            "POST", f"{internal}/admin/v1/webhooks/{webhook}/test", admin, json={"reason": "Try"}
        ).raise_for_status()
        code = airmail.request_public("POST", "/v1/invitations", airmail.create_account()["device_token"]).json()[
            "code"
        ]
        airmail.request_public("POST", "/v1/invitations/redeem", json={"code": code}).raise_for_status()
        for kind in ["webhook.test", "device.joined"]:
            delivery = receiver.received.get(timeout=60)
            jsonschema.validate(body := json.loads(delivery.body), schema)
            message = WebhookMessage.from_dict(body)
            assert (message.type_, message.additional_properties) == (kind, {})
            assert {header["name"] for header in specification["parameters"]} <= dict(delivery.headers).keys()
