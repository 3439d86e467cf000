"""Checks that the staff proxy configurations expose only the console and the admin API."""

import http.client
import os
import signal
import ssl
from urllib.parse import urlsplit

import pytest
import requests
from daemons import allocate_stable_address
from gateways import is_listening
from production import DEPLOY
from rig.programs import run_command, run_server


def render_config(name, *changes):
    text = (DEPLOY / name).read_text()
    for old, new in changes:
        assert old in text, f"{name} no longer has {old!r}"
        text = text.replace(old, new)
    return text


def configure_caddy(directory, address, upstream, staff_network):
    site = render_config(
        "caddy/admin.Caddyfile",
        ("tls internal", f"tls {directory}/certificate.pem {directory}/key.pem"),
        ("private_ranges", staff_network),
        ("{$AIRMAIL_ADMIN_DOMAIN:airmail.internal}", f"https://{address}"),
        ("127.0.0.1:8081", upstream),
    )
    (directory / "Caddyfile").write_text(f"{{\nadmin off\nauto_https off\ndefault_bind 127.0.0.1\n}}\n{site}")
    return ["caddy", "run"]


def configure_nginx(directory, address, upstream, staff_network):
    site = render_config(
        "nginx/airmail-admin.conf",
        ("listen 443", f"listen {address}"),
        ("127.0.0.0/8", staff_network),
        ("/etc/ssl/airmail", str(directory)),
        ("127.0.0.1:8081", upstream),
    )
    temporary = "".join(
        f"{kind}_temp_path {directory};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    (directory / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {directory}/nginx.pid; events {{}}\n"
        f"http {{ access_log off; {temporary}\n{site} }}"
    )
    return ["nginx", "-e", "stderr", "-c", f"{directory}/nginx.conf"]


@pytest.mark.parametrize("configure", [configure_caddy, configure_nginx])
def test_proxy_exposes_only_console_and_admin_api_to_staff_network(airmail, tmp_path, configure):
    certificate = tmp_path / "certificate.pem"
    request = "openssl req -x509 -noenc -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=test"
    names = ["-addext", "subjectAltName=IP:127.0.0.1"]
    run_command([*request.split(), *names, "-keyout", tmp_path / "key.pem", "-out", certificate])
    operator_key = airmail.run_command("operator", "add", "maria", "--role", "viewer")["key"]
    address, tls_context = allocate_stable_address(), ssl.create_default_context(cafile=certificate)

    def fetch_status(path, key, source="127.0.0.1"):
        # Use http.client, because `requests` would normalize the path before sending it.
        connection = http.client.HTTPSConnection(address, context=tls_context, timeout=30, source_address=(source, 0))
        connection.request("GET", path, headers={"Authorization": f"Bearer {key}"})
        with connection.getresponse() as response:
            return response.status

    command = configure(tmp_path, address, urlsplit(airmail.server.internal_url).netloc, staff_network="127.0.0.1/32")
    options = {"cwd": tmp_path, "env": {"PATH": os.environ["PATH"] + ":/usr/sbin", "HOME": str(tmp_path)}}
    with run_server(command, tmp_path / "proxy.log", lambda: is_listening(address), signal.SIGTERM, **options):
        assert fetch_status("/admin/v1/events", operator_key) == 200
        assert fetch_status("/admin/v1/events", airmail.server.service_key) == 401
        assert fetch_status("/admin/v1/events", operator_key, source="127.0.0.2") in (403, 404)
        for path in ["/metrics", "/readyz", "/v1/events", "/v1/purges"]:
            assert airmail.request_internal("GET", path).status_code == 200
            for path_variant in [
                path,
                f"/admin/v1/../..{path}",
                f"/admin/v1/%2e%2e/%2e%2e{path}",
                f"/console/..{path}",
            ]:
                assert fetch_status(path_variant, airmail.server.service_key) == 404, path_variant

        assert fetch_status("/console/sign-in", operator_key, source="127.0.0.2") in (403, 404)
        with requests.Session() as browser:
            browser.trust_env, browser.verify, site = False, str(certificate), f"https://{address}"
            assert browser.get(site, timeout=30).url == f"{site}/console/sign-in"
            today = browser.post(f"{site}/console/sign-in", {"key": operator_key}, headers={"Origin": site}, timeout=30)
            assert (today.status_code, today.url) == (200, f"{site}/console")
            assert [(cookie.name, cookie.secure) for cookie in browser.cookies] == [("__Host-airmail_sign_in", True)]
