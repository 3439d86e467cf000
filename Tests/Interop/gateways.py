"""Runs nginx and Caddy with the shipped configurations, changing only host names, addresses and paths."""

import os
import re
import signal
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from rig.airmail import Server, find_free_addresses
from rig.programs import run_command, run_server

DEPLOY = Path(__file__).parents[2] / "Deploy"


@dataclass(frozen=True)
class Gateway:
    accounts_url: str
    sync_url: str
    log: Path
    # The `verify` argument for `requests`: a CA certificate path or a Boolean.
    verify: str | bool = True


def render_config(name: str, server: Server, sync_server: str, changes: list[tuple[str, str]]) -> str:
    """Returns the file Deploy/`name` with test addresses. Each pair in `changes` replaces the first remaining match."""
    text = (DEPLOY / name).read_text()
    upstreams = {"8080": server.public_url, "8081": server.internal_url, "8090": sync_server}
    for old, new in changes:
        assert old in text, f"{name} no longer has {old!r}"
        text = text.replace(old, new, 1)
    return re.sub(r" 127\.0\.0\.1:(80\d\d)\b", lambda match: f" {urlsplit(upstreams[match[1]]).netloc}", text)


def is_listening(*addresses: str) -> bool:
    try:
        for address in addresses:
            host, port = address.split(":")
            socket.create_connection((host, int(port)), timeout=5).close()
    except OSError:
        return False
    return True


@contextmanager
def run_nginx(directory: Path, server: Server, sync_server: str) -> Iterator[Gateway]:
    accounts, sync = find_free_addresses()
    certificate, log = directory / "certificate.pem", directory / "nginx.log"
    request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    names = ["-addext", "subjectAltName=IP:127.0.0.1"]
    run_command([*request.split(), *names, "-keyout", directory / "key.pem", "-out", certificate])
    (directory / "key.conf").write_text(f"proxy_set_header X-Airmail-Service-Key {server.service_key};")
    changes = [("listen 443", f"listen {accounts}"), ("listen 443", f"listen {sync}")]
    changes += [("include /etc/nginx/airmail-key.conf", f"include {directory}/key.conf")]
    site = render_config("nginx/airmail.conf", server, sync_server, changes).replace("/etc/ssl/airmail", str(directory))
    temporary = "".join(
        f"{kind}_temp_path {directory};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    # Directives that a host's other sites may have set in the shared http block.
    inherited = "satisfy any; allow all; underscores_in_headers on; proxy_intercept_errors on;"
    inherited += f"proxy_cache_path {directory}/cache keys_zone=shared:1m; proxy_cache shared; proxy_cache_valid 1h;"
    (directory / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {directory}/nginx.pid; events {{}}\n"
        f"http {{ include /etc/nginx/mime.types; access_log {directory}/access.log; {temporary}\n{inherited}\n{site} }}"
    )
    command = ["/usr/sbin/nginx", "-e", "stderr", "-c", f"{directory}/nginx.conf"]
    with run_server(command, log, lambda: is_listening(accounts, sync), signal.SIGTERM):
        yield Gateway(f"https://{accounts}", f"https://{sync}", log, str(certificate))


@contextmanager
def run_caddy(directory: Path, server: Server, sync_server: str) -> Iterator[Gateway]:
    accounts, sync = find_free_addresses()
    log = directory / "caddy.log"
    (directory / "key.conf").write_text(f"header_up X-Airmail-Service-Key {server.service_key}\n")
    changes = [
        # Disables the admin port and automatic certificates, and binds to loopback only.
        ("\tlog {", "admin off\nauto_https off\ndefault_bind 127.0.0.1\ngrace_period 1s\nlog {"),
        ("accounts.example.com", f"http://{accounts}"),
        ("sync.example.com", f"http://{sync}"),
        ("import /etc/caddy/airmail-key.conf", f"import {directory}/key.conf"),
    ]
    (directory / "Caddyfile").write_text(render_config("caddy/Caddyfile", server, sync_server, changes))
    options = {"cwd": directory, "env": {"PATH": os.environ["PATH"], "HOME": str(directory)}}
    with run_server(["caddy", "run"], log, lambda: is_listening(accounts, sync), signal.SIGTERM, **options):
        yield Gateway(f"http://{accounts}", f"http://{sync}", log)
