"""Provides a real CouchDB: the server at AIRMAIL_SYNC_COUCHDB_URL, or else a temporary one."""

import os
import secrets
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from . import conda_forge
from .airmail import find_free_addresses, get_status
from .programs import run_server

# The installation is cached in .build between runs.
INSTALLATION = Path(__file__).resolve().parents[3] / ".build/couchdb"


@contextmanager
def run_couchdb(directory: Path) -> Iterator[str]:
    """Yields the CouchDB URL, including the admin's user name and password."""
    if configured_url := os.environ.get("AIRMAIL_SYNC_COUCHDB_URL", "").rstrip("/"):
        yield configured_url
        return
    if not (INSTALLATION / "bin/couchdb").exists():
        conda_forge.install_package("couchdb=3.3.1", INSTALLATION)
    release = INSTALLATION / "lib/couchdb"
    address, password = find_free_addresses()[0], secrets.token_hex(16)
    # Without `-name`, Erlang opens only the HTTP port. The `+sbwt` flags stop idle schedulers from busy-waiting, which
    # would slow other processes.
    arguments = [line for line in (release / "etc/vm.args").read_text().splitlines() if not line.startswith("-name")]
    (directory / "vm.args").write_text("\n".join([*arguments, "+sbwt none", "+sbwtdcpu none", "+sbwtdio none", ""]))
    (directory / "local.ini").write_text(
        f"[couchdb]\nsingle_node = true\ndatabase_dir = {directory}/data\nview_index_dir = {directory}/data\n"
        # This build's default compression, snappy, corrupts repetitive text such as "abc" * 60.
        "file_compression = deflate_1\n"
        f"[smoosh]\nstate_dir = {directory}/data\n"
        f"[chttpd]\nbind_address = 127.0.0.1\nport = {address.split(':')[1]}\n"
        f"[admins]\nadmin = {password}\n[log]\nlevel = warning\n"
    )
    environment = os.environ | {
        "COUCHDB_ARGS_FILE": f"{directory}/vm.args",
        "COUCHDB_INI_FILES": f"{release}/etc/default.ini {directory}/local.ini",
    }
    url = f"http://admin:{password}@{address}"
    program = [release / "bin/couchdb"]

    def is_ready() -> bool:
        return get_status(address, "/_up") == 200

    with run_server(program, directory / "couchdb.log", is_ready, signal.SIGKILL, env=environment):
        yield url
