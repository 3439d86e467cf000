"""The forward auth baseline: HAProxy, answering from a static map of token hashes or by verifying a JWT."""

import base64
import hashlib
import json
import os
import re
import shutil
import signal
import tempfile
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from .airmail import Server, find_free_addresses, get_status
from .load import format_token
from .programs import run_command, run_server

KEY_OPTIONS = {
    "RS256": ["-algorithm", "RSA", "-pkeyopt", "rsa_keygen_bits:2048"],
    "ES256": ["-algorithm", "EC", "-pkeyopt", "ec_paramgen_curve:P-256"],
}


@dataclass(frozen=True)
class HAProxy:
    # Accepts the request type "auth".
    static_map: Server
    # Each accepts the request type that is named after its algorithm. Its `service_key` is the JWT.
    jwt_verifiers: dict[str, Server]


@contextmanager
def run_haproxy(reference_server: Server, token_count: int) -> Iterator[HAProxy]:
    """Runs HAProxy with the first `token_count` tokens of population.sql."""
    address = find_free_addresses()[0]
    with tempfile.TemporaryDirectory(prefix="airmail-benchmark-") as directory_name:
        directory = Path(directory_name)
        hashes = (hashlib.sha256(format_token(number + 1).encode()).hexdigest() for number in range(token_count))
        (directory / "tokens.map").write_text("".join(f"{digest.upper()} {uuid.uuid4()}\n" for digest in hashes))
        tokens = {algorithm: create_jwt(algorithm, directory) for algorithm in KEY_OPTIONS}
        with run_server(
            [shutil.which("haproxy") or "/usr/sbin/haproxy", "-db", "-f", Path(__file__).with_suffix(".cfg")],
            directory / "haproxy.log",
            lambda: get_status(address, "/v1/auth") == 401,
            signal.SIGTERM,
            cwd=directory,
            env=os.environ | {"ADDRESS": address},
        ) as process_id:
            server = Server(process_id, f"http://{address}", f"http://{address}", reference_server.service_key)
            yield HAProxy(server, {name: replace(server, service_key=token) for name, token in tokens.items()})


def create_jwt(algorithm: str, directory: Path) -> str:
    """Returns a JWT that is signed with a new key, and writes the public key to `directory`."""
    key, signature_file = directory / f"{algorithm}.key", directory / f"{algorithm}.signature"
    run_command(["openssl", "genpkey", *KEY_OPTIONS[algorithm], "-out", key])
    run_command(["openssl", "pkey", "-in", key, "-pubout", "-out", key.with_suffix(".pub")])
    parts = [{"alg": algorithm, "typ": "JWT"}, {"sub": str(uuid.uuid4()), "exp": int(time.time()) + 86_400}]
    message = ".".join(encode_base64url(json.dumps(part).encode()) for part in parts)
    run_command(["openssl", "dgst", "-sha256", "-sign", key, "-out", signature_file], input=message)
    signature = signature_file.read_bytes()
    if algorithm == "ES256":
        # A JWT holds the signature's two integers without their DER encoding.
        fields = run_command(["openssl", "asn1parse", "-inform", "DER", "-in", signature_file])
        signature = b"".join(int(text, 16).to_bytes(32, "big") for text in re.findall(r"INTEGER +:(\w+)", fields))
    return f"{message}.{encode_base64url(signature)}"


def encode_base64url(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")
