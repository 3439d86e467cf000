"""An HTTP client and a loopback server for benchmarks that time single requests."""

import json
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from .programs import BenchmarkError


def send_request(
    url: str, method: str, path: str, credential: str | None, body: object, headers: dict[str, str] | None = None
) -> bytes:
    """Sends `body` as JSON unless it is bytes, and returns the response body. Raises unless the status is 2xx."""
    all_headers = {"X-Airmail-Client-Timestamp": str(int(time.time())), "Content-Type": "application/json"}
    if credential:
        all_headers["Authorization"] = f"Bearer {credential}"
    encoded_body = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
    with closing(HTTPConnection(url.removeprefix("http://"), timeout=180)) as connection:
        connection.request(method, path, encoded_body, all_headers | (headers or {}))
        response = connection.getresponse()
        response_body = response.read()
    if response.status >= 300:
        raise BenchmarkError(f"{method} {path} returned {response.status}: {response_body[:300]!r}")
    return response_body


@contextmanager
def run_mock_server(handle_request: Callable[[str, bytes], object]) -> Iterator[str]:
    """Yields the URL of a server that responds with 200 and the JSON that `handle_request(path, body)` returns."""

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        # Buffers the output, so that the headers and the body leave in one packet.
        wbufsize = -1

        def do_GET(self) -> None:
            request_body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            body = json.dumps(handle_request(self.path, request_body)).encode()
            self.send_response_only(200)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def do_POST(self) -> None:
            self.do_GET()

        def log_message(self, *_: Any, **__: Any) -> None:
            pass

    class Server(ThreadingHTTPServer):
        request_queue_size = 64

    with Server(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
