"""Records the files that a release writes outside its database."""

import json
import shutil
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

from rig.programs import run_command

from .callers import APIClient


def record_operator_files(api: APIClient, scratch_directory: Path, target: Path) -> None:
    environment, binary = {"HOME": str(scratch_directory)}, api.instance.installation.binary
    run_command([binary, "login", api.instance.server.internal_url], input=api.operator_key, env=environment)
    run_command([binary, "events", "follow", "--once", "--file", scratch_directory / "feed.jsonl"], env=environment)
    for file in (scratch_directory / ".config/airmail/login.json", scratch_directory / "feed.jsonl"):
        shutil.copyfile(file, target / file.name)


class SyncServer(BaseHTTPRequestHandler):
    """A mock sync server that returns no changes and never confirms uploads, so that they stay in the cache."""

    def do_GET(self) -> None:
        self.send_body(200, json.dumps({"account_id": "the-account", "changes": {}, "cursor": "the-cursor"}).encode())

    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["Content-Length"]))
        self.send_body(204, b"")

    def send_body(self, status: int, body: bytes) -> None:
        self.send_response(status)
        self.send_header("X-Airmail-Server-Timestamp", str(int(time.time())))
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_: object) -> None:
        pass


def record_sync_cache(sync_device: Path, scratch_directory: Path, target: Path) -> None:
    """Saves a sync cache in `target`, with the list of pending changes that the release read from it."""
    values = {"name": "Café “Ünï” 🏖", "sum": 2**53 + 1, "rate": 0.1, "note": None, "tags": ["a", {"camelCase": True}]}
    commands = [
        {"command": "edit", "collection": "envelopes", "id": "e1", "values": values},
        {"command": "sync"},
        {"command": "edit", "collection": "transactions", "id": "t1", "values": {"deleted": True}},
        {"command": "waiting"},
    ]
    (scratch_directory / "token").write_text("amd_test")
    with HTTPServer(("127.0.0.1", 0), SyncServer) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            *answers, waiting = run_command(
                [
                    str(sync_device),
                    scratch_directory / "cache",
                    scratch_directory / "store",
                    f"http://127.0.0.1:{server.server_port}",
                ],
                input="\n".join(map(json.dumps, commands)),
                env={"DEVICE_TOKEN_FILE": str(scratch_directory / "token")},
            ).splitlines()
        finally:
            server.shutdown()
    assert set(answers) == {'"done"'}, answers
    shutil.copyfile(scratch_directory / "cache", target / "sync-cache.json")
    (target / "sync-waiting.json").write_text(waiting + "\n")
