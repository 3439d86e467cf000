"""Sync test helpers: airmail-sync, devices that use the Swift library, and a fault-injecting proxy."""

import json
import os
import signal
import subprocess
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from uuid import uuid4

import requests
from instance import Instance, send_request
from rig.airmail import find_free_addresses
from rig.programs import run_command, run_server

# Attribute values, keyed by (collection, record ID, attribute).
AttributeValues = dict[tuple[str, str, str], Any]


def get_binary_path(name: str) -> Path:
    return Path(os.environ["AIRMAIL_BINARY"]).with_name(name)


def is_healthy(url: str) -> bool:
    try:
        return send_request("GET", url, None).status_code == 200
    except requests.ConnectionError:
        return False


def wait_until(description: str, condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + 90
    while not condition():
        assert time.monotonic() < deadline, f"Timed out waiting until {description}."
        time.sleep(0.1)


def flatten_changes(changes: Any) -> AttributeValues:
    return {
        (collection, record["id"], change["attribute"]): change["value"]
        for collection, records in changes.items()
        for record in records
        for change in record["changes"]
    }


class InterceptingProxy:
    """An HTTP proxy with a replaceable `interceptor`.

    The interceptor receives each request's method and path and a function that forwards the request. It returns the
    response, or None to close the connection.
    """

    def __init__(self, target: str) -> None:
        self.interceptor: Callable[[str, str, Callable[[], requests.Response]], requests.Response | None]
        self.reset_interceptor()
        proxy = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self) -> None:
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                headers = {name: value for name, value in self.headers.items() if name not in ("Host", "Expect")}
                response = proxy.interceptor(
                    self.command,
                    self.path,
                    lambda: send_request(self.command, target + self.path, None, headers=headers, data=body),
                )
                if response is None:
                    return
                with suppress(ConnectionError):
                    self.send_response_only(response.status_code)
                    for name, value in response.headers.items():
                        if name.lower() not in ("transfer-encoding", "connection"):
                            self.send_header(name, value)
                    self.end_headers()
                    self.wfile.write(response.content)

            do_POST = do_PUT = do_DELETE = do_GET

        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server.server_port}"
        threading.Thread(target=self.server.serve_forever, args=[0.05], daemon=True).start()

    def reset_interceptor(self) -> None:
        self.interceptor = lambda method, path, forward: forward()

    def close(self) -> None:
        self.server.shutdown()
        self.server.server_close()


class DeviceProcess:
    """A process that uses the sync library. Two with the same `directory` simulate an app and its extension."""

    def __init__(self, directory: Path, url: str, token: str) -> None:
        directory.mkdir(exist_ok=True)
        self.directory = directory
        self.set_token(token)
        self.process = subprocess.Popen(
            [get_binary_path("sync-device"), directory / "cache", directory / "store", url],
            env=os.environ | {"DEVICE_TOKEN_FILE": str(directory / "token"), "no_proxy": "*"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def set_token(self, token: str) -> None:
        """Sets the device token for subsequent requests."""
        (self.directory / "token.draft").write_text(token)
        (self.directory / "token.draft").replace(self.directory / "token")

    def send_command(self, command: str, **arguments: Any) -> None:
        print(json.dumps({"command": command} | arguments), file=self.process.stdin, flush=True)

    def read_result(self) -> Any:
        assert self.process.stdout
        return json.loads(self.process.stdout.readline())

    def run_command(self, command: str, **arguments: Any) -> Any:
        self.send_command(command, **arguments)
        return self.read_result()

    def edit_record(self, record: str, **values: Any) -> None:
        assert self.run_command("edit", collection="envelopes", id=record, values=values) == "done"

    def sync(self) -> None:
        outcome = self.run_command("sync")
        assert outcome == "done", outcome

    def read_history(self) -> list[tuple[tuple[str, str, str], Any]]:
        """Returns every value that the library has written to the device's store, in order."""
        lines = [json.loads(line) for line in (self.directory / "store").read_bytes().splitlines()]
        return [(tuple(line[:3]), json.loads(line[3])) for line in lines]

    def read_current_values(self) -> AttributeValues:
        return dict(self.read_history())

    def kill(self) -> None:
        self.process.kill()
        self.process.communicate()


class SyncTier:
    """A running airmail-sync, with the Airmail instance and CouchDB that it uses."""

    def __init__(self, url: str, airmail: Instance, couch: str, directory: Path, cleanup: ExitStack) -> None:
        self.url, self.airmail, self.couch, self.directory, self.cleanup = url, airmail, couch, directory, cleanup

    def create_account(self) -> Any:
        account = self.airmail.create_account()
        self.cleanup.callback(send_request, "DELETE", self.get_database_url(account), None)
        return account

    def invite_device(self, member: Any) -> Any:
        code = self.airmail.request_public("POST", "/v1/invitations", member["device_token"]).json()["code"]
        return self.airmail.request_public("POST", "/v1/invitations/redeem", json={"code": code}).json()

    def start_device(self, member: Any, url: str | None = None) -> DeviceProcess:
        device = DeviceProcess(self.directory / member["device_id"], url or self.url, member["device_token"])
        self.cleanup.callback(device.kill)
        return device

    def start_proxy(self, target: str) -> InterceptingProxy:
        proxy = InterceptingProxy(target)
        self.cleanup.callback(proxy.close)
        return proxy

    def request_changes(self, method: str, member: Any, **options: Any) -> requests.Response:
        headers = {"X-Airmail-Client-Timestamp": str(int(time.time()))} | options.pop("headers", {})
        return send_request(method, f"{self.url}/v1/changes", member["device_token"], headers=headers, **options)

    def read_current_values(self, member: Any) -> AttributeValues:
        data: AttributeValues = {}
        page = {"cursor": None, "more": True}
        while page["more"]:
            page = self.request_changes("GET", member, params={"since": page["cursor"]}).json()
            data |= flatten_changes(page["changes"])
        return data

    def get_database_url(self, member: Any) -> str:
        return f"{self.couch}/airmail-{member['account_id']}"

    def run_admin_command(self, *arguments: str, stdin: str = "") -> Any:
        key = self.airmail.run_command("operator", "add", f"admin-{uuid4().hex[:8]}", "--role", "admin")["key"]
        login = {
            "AIRMAIL_URL": self.airmail.server.internal_url,
            "AIRMAIL_OPERATOR_KEY": key,
            "HOME": str(self.directory),
        }
        command = [str(get_binary_path("airmail")), *arguments, "--json"]
        return json.loads(run_command(command, env=os.environ | login, input=stdin))


@contextmanager
def run_sync_server(airmail: Instance, couch: str, directory: Path, **settings: str) -> Iterator[SyncTier]:
    address = find_free_addresses()[0]
    environment = {name: value for name, value in os.environ.items() if not name.startswith("AIRMAIL_")} | {
        "AIRMAIL_SYNC_LISTEN": address,
        "AIRMAIL_SYNC_COUCHDB_URL": couch,
        "AIRMAIL_URL": airmail.server.internal_url,
        "AIRMAIL_SERVICE_KEY": airmail.server.service_key,
        "no_proxy": "*",
        **settings,
    }
    url, log = f"http://{address}", directory / f"airmail-sync-{address}.log"
    program = [get_binary_path("airmail-sync")]
    with (
        run_server(program, log, lambda: is_healthy(f"{url}/healthz"), signal.SIGTERM, env=environment),
        ExitStack() as stack,
    ):
        yield SyncTier(url, airmail, couch, directory, stack)
