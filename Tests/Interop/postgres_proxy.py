"""A loopback proxy that imitates hosted PostgreSQL services in front of a real server."""

import contextlib
import socket
import socketserver
import struct
import threading
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO

ENCRYPTION_REQUEST_CODES = {80877103, 80877104}
NEON_ERROR = b"DO $$ BEGIN RAISE 'Neon only supports being given plaintext passwords' USING ERRCODE = 'XX000'; END $$\0"


def encode_message(kind: bytes, body: bytes) -> bytes:
    return kind + struct.pack("!I", len(body) + 4) + body


def read_body(stream: BinaryIO) -> bytes:
    header = stream.read(4)
    if len(header) < 4:
        raise ConnectionResetError
    return stream.read(int.from_bytes(header, "big") - 4)


class PostgresProxy(socketserver.ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, upstream_socket: Path) -> None:
        super().__init__(("127.0.0.1", 0), ProxyHandler)
        self.upstream_socket = upstream_socket
        # Like Supabase's pooler: every user name must end with this suffix.
        self.user_suffix = b""
        # Like Neon: CREATE ROLE fails if the password is a SCRAM verifier.
        self.rejects_verifiers = False
        # Called with the body of each client message, before it is forwarded.
        self.on_message: Callable[[bytes], None] = lambda body: None


class ProxyHandler(socketserver.BaseRequestHandler):
    server: PostgresProxy

    def handle(self) -> None:
        self.request.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        with contextlib.suppress(OSError), self.request.makefile("rb") as stream:
            startup = read_body(stream)
            while int.from_bytes(startup[:4], "big") in ENCRYPTION_REQUEST_CODES:
                self.request.sendall(b"N")
                startup = read_body(stream)
            fields = startup[4:].split(b"\0")
            user_index = fields.index(b"user") + 1
            if not fields[user_index].endswith(self.server.user_suffix):
                self.request.sendall(encode_message(b"E", b"SFATAL\0CXX000\0MTenant or user not found\0\0"))
                return
            fields[user_index] = fields[user_index].removesuffix(self.server.user_suffix)
            self.forward_requests(stream, startup[:4] + b"\0".join(fields))

    def forward_requests(self, stream: BinaryIO, startup: bytes) -> None:
        with socket.socket(socket.AF_UNIX) as upstream:
            upstream.connect(str(self.server.upstream_socket))
            upstream.sendall(encode_message(b"", startup))
            threading.Thread(target=self.forward_responses, args=[upstream], daemon=True).start()
            try:
                while kind := stream.read(1):
                    body = read_body(stream)
                    self.server.on_message(body)
                    if self.server.rejects_verifiers and kind == b"Q" and b"SCRAM-SHA-256$" in body:
                        body = NEON_ERROR
                    upstream.sendall(encode_message(kind, body))
            finally:
                upstream.shutdown(socket.SHUT_RDWR)

    def forward_responses(self, upstream: socket.socket) -> None:
        with contextlib.suppress(OSError):
            while chunk := upstream.recv(65536):
                self.request.sendall(chunk)
