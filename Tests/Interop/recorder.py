"""A loopback HTTP server that records the requests that it receives."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import Queue


@dataclass(frozen=True)
class RecordedRequest:
    method: str
    path: str
    headers: list[tuple[str, str]]
    body: bytes


@dataclass(frozen=True)
class Recorder:
    url: str
    received: Queue[RecordedRequest]


@contextmanager
def run_recording_server(response_headers: dict[str, str] | None = None) -> Iterator[Recorder]:
    """Runs a server that responds with the body `recorded`, and the status in the X-Status header (default: 200)."""
    received: Queue[RecordedRequest] = Queue()

    class Handler(BaseHTTPRequestHandler):
        def record_request(self) -> None:
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            received.put(RecordedRequest(self.command, self.path, self.headers.items(), body))
            self.send_response(int(self.headers.get("X-Status", 200)))
            for name, value in (response_headers or {}).items():
                self.send_header(name, value)
            self.send_header("Content-Length", "8")
            self.end_headers()
            self.wfile.write(b"recorded")

        do_GET = do_POST = do_PUT = do_DELETE = do_OPTIONS = record_request

        def log_message(self, *_: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.05}).start()
        try:
            yield Recorder(f"http://127.0.0.1:{server.server_port}", received)
        finally:
            server.shutdown()
