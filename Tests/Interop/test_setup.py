"""`airmail setup` on hosted databases, and after it was killed."""

import hashlib
import itertools
import os
import signal
import subprocess
import tempfile
import threading
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from postgres_proxy import PostgresProxy
from rig import postgres

KEY_FILES = {"sync": "service-key", "admin": "admin-key", "feed": "feed-operator-key"}
URL_FILES = ["owner-url", "database-url"]


class Host:
    def __init__(self, cluster, proxy, output_directory):
        self.cluster = cluster
        self.proxy = proxy
        self.output_directory = output_directory

    def start_setup(self, wrapper=()):
        user = "provider" + self.proxy.user_suffix.decode()
        url = f"postgresql://{user}:hunter2@127.0.0.1:{self.proxy.server_address[1]}/postgres"
        command = [*wrapper, os.environ["AIRMAIL_BINARY"], "setup", url, "--folder", self.output_directory]
        return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)

    def run_setup(self, expected_status=0):
        process = self.start_setup()
        output = process.communicate(timeout=120)[0]
        assert process.returncode == expected_status, output
        return output

    def read_files(self):
        return {path.name: path.read_text().strip() for path in self.output_directory.iterdir()}

    def drop_database(self):
        self.cluster.run_sql(
            "DROP DATABASE IF EXISTS airmail (FORCE); DROP ROLE IF EXISTS airmail_owner, airmail_server"
        )

    def assert_complete(self):
        files = self.read_files()
        assert set(files) == {"secret-key", *URL_FILES, *KEY_FILES.values()}
        rows = postgres.Database(self.cluster.socket_directory, "airmail").run_sql(
            "SELECT name, encode(key_hash, 'hex') FROM operators UNION ALL "
            "SELECT name, encode(key_hash, 'hex') FROM service_keys"
        )
        expected = [f"{name}|{hashlib.sha256(files[file].encode()).hexdigest()}" for name, file in KEY_FILES.items()]
        assert sorted(rows.split()) == sorted(expected)


@pytest.fixture(scope="module")
def cluster():
    with tempfile.TemporaryDirectory() as directory, postgres.run_cluster(Path(directory)) as cluster:
        cluster.run_sql("CREATE ROLE provider LOGIN CREATEROLE CREATEDB PASSWORD 'hunter2'")
        Path(directory, "data/pg_hba.conf").write_text("local all airmail trust\nlocal all all scram-sha-256\n")
        cluster.run_sql("ALTER SYSTEM SET fsync = off; SELECT pg_reload_conf()")
        yield cluster


@pytest.fixture
def setup_host(cluster, tmp_path):
    with PostgresProxy(cluster.socket_directory / ".s.PGSQL.5432") as proxy:
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        setup_host = Host(cluster, proxy, tmp_path / "etc")
        yield setup_host
        proxy.shutdown()
        setup_host.drop_database()


@pytest.mark.parametrize("rejects_verifiers", [False, True])
def test_plain_text_password_is_sent_only_if_the_host_rejects_verifiers(setup_host, rejects_verifiers):
    messages = []
    setup_host.proxy.rejects_verifiers = rejects_verifiers
    setup_host.proxy.on_message = messages.append
    setup_host.run_setup()
    setup_host.assert_complete()
    for name in URL_FILES:
        password = urlsplit(setup_host.read_files()[name]).password.encode()
        assert any(password in message for message in messages) == rejects_verifiers


def test_pooler_suffix_is_kept_and_added_to_files_from_an_earlier_release(setup_host):
    setup_host.proxy.user_suffix = b".project"
    setup_host.run_setup()
    setup_host.assert_complete()
    expected = setup_host.read_files()
    users = [urlsplit(expected[name]).username for name in URL_FILES]
    assert users == ["airmail_owner.project", "airmail_server.project"]
    for name in URL_FILES:
        (setup_host.output_directory / name).write_text(expected[name].replace(".project", ""))
    setup_host.run_setup()
    assert setup_host.read_files() == expected

    setup_host.drop_database()
    setup_host.proxy.user_suffix = b".other"
    assert "another host, port, project" in " ".join(setup_host.run_setup(expected_status=1).split())


def test_rerun_completes_after_a_kill_at_each_file_operation(setup_host, tmp_path):
    # Setup calls fsync before and after each rename. strace counts calls per thread, so the test counts them itself.
    for kill_index in itertools.count(1):
        setup_host.output_directory = tmp_path / f"etc-{kill_index}"
        trace = ["strace", "-f", "-qq", "--seccomp-bpf", "-etrace=fsync", "-einject=fsync:delay_exit=30000"]
        with setup_host.start_setup(trace) as tracer:
            calls = (line for line in tracer.stdout if "fsync" in line and "DELAYED" in line)
            if next(itertools.islice(calls, kill_index - 1, None), None) is None:
                assert tracer.wait() == 0
                break
            for child in Path(f"/proc/{tracer.pid}/task/{tracer.pid}/children").read_text().split():
                os.kill(int(child), signal.SIGKILL)
            tracer.communicate(timeout=60)
        setup_host.run_setup()
        setup_host.assert_complete()
        setup_host.drop_database()
    assert kill_index > 15


@pytest.mark.parametrize(
    "statement",
    [b"CREATE ROLE airmail_owner", b"CREATE ROLE airmail_server", b"GRANT airmail_owner", b"CREATE TABLE operators"]
    + [b"GRANT CONNECT", b"INSERT INTO service_keys", b"INSERT INTO operators"],
)
def test_rerun_completes_after_a_kill_at_each_database_step(setup_host, statement):
    processes = []
    setup_host.proxy.on_message = lambda body: processes[0].kill() if statement in body else None
    processes.append(setup_host.start_setup())
    processes[0].communicate(timeout=120)
    assert processes[0].returncode == -signal.SIGKILL
    setup_host.proxy.on_message = lambda body: None
    setup_host.run_setup()
    setup_host.assert_complete()

    setup_host.drop_database()
    assert "Restore your backup" in " ".join(setup_host.run_setup(expected_status=3).split())
