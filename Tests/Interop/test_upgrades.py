"""Tests restarts behind Caddy, privileges on tables from later migrations, and the server's database role."""

import os
from dataclasses import replace

import pytest
from customers import CustomerWorkload
from daemons import Daemon, allocate_stable_address, wait_until
from instance import Instance
from production import DEPLOY
from rig.programs import BenchmarkError, run_command


class CaddyProxy:
    """Runs Caddy with the shipped tls.Caddyfile, bound to loopback and with a self-signed certificate."""

    def __init__(self, directory, nodes):
        address = allocate_stable_address()
        self.certificate, key = str(directory / "certificate.pem"), directory / "key.pem"
        run_command(
            "openssl req -x509 -noenc -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=test".split()
            + ["-addext", "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", self.certificate]
        )
        text = (DEPLOY / "caddy/tls.Caddyfile").read_text()
        for anchor, added in [
            ("\n{\n", "admin off\nauto_https off\nocsp_stapling off\n"),
            ("example.com} {\n", f"bind 127.0.0.1\ntls {self.certificate} {key}\n"),
        ]:
            assert text.count(anchor) == 1
            text = text.replace(anchor, anchor + added)
        (directory / "Caddyfile").write_text(text)
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(directory),
            "AIRMAIL_DOMAIN": f"https://{address}",
            "AIRMAIL_UPSTREAMS": " ".join(node.server.public_url.removeprefix("http://") for node in nodes),
        }
        self.instance = Instance(nodes[0].installation, replace(nodes[0].server, public_url=f"https://{address}"))
        log = directory / "caddy.log"
        self.daemon = Daemon(
            ["caddy", "run"], log, lambda: "serving initial" in log.read_text(), env=environment, cwd=directory
        )

    def send_request(self, method, path, **options):
        return self.instance.request_public(method, path, verify=self.certificate, **options)

    def count_upstream_recoveries(self):
        return self.daemon.log.read_text().count("host is up")


def test_rolling_restart_behind_caddy_fails_no_requests(deployment, tmp_path):
    nodes = [deployment.add_instance(AIRMAIL_STOP_DELAY="5s") for _ in range(2)]
    # Validations go to an instance that is never restarted, so every counted failure comes through the proxy.
    validator = deployment.add_instance()
    proxy = CaddyProxy(tmp_path, nodes)
    with proxy.daemon, CustomerWorkload([proxy.instance], [validator], verify=proxy.certificate) as workload:
        for node in nodes:
            workload.wait_for_progress()
            assert node.daemon.stop() == 0
            workload.wait_for_progress(5)
            before = proxy.count_upstream_recoveries()
            node.daemon.start()
            wait_until("Caddy marks the instance healthy", lambda: proxy.count_upstream_recoveries() > before)
        workload.wait_for_progress()
    assert workload.retried_requests == []


def test_caddy_exposes_only_public_listener_and_returns_503_during_outage(deployment, tmp_path):
    node = deployment.add_instance()
    proxy = CaddyProxy(tmp_path, [node])
    with proxy.daemon:
        assert "max-age" in proxy.send_request("GET", "/v1/time").headers["Strict-Transport-Security"]
        for path in ["/metrics", "/v1/purges", "/v1/events"]:
            assert node.request_internal("GET", path).status_code == 200
            assert proxy.send_request("GET", path, token=node.server.service_key).status_code == 404

        node.daemon.stop()
        response = proxy.send_request("POST", "/v1/accounts", headers={"Idempotency-Key": "a-secret-of-the-apps-own"})
        assert (response.status_code, response.json()["code"], response.headers["Retry-After"]) == (
            503,
            "unavailable",
            "5",
        )
    assert "a-secret" not in proxy.daemon.log.read_text()


def test_server_role_can_write_tables_from_later_migrations(deployment):
    deployment.owner.run_sql("CREATE TABLE later (id bigserial PRIMARY KEY)")
    assert deployment.server_role.run_sql("INSERT INTO later DEFAULT VALUES RETURNING id") == "1"


def test_server_role_cannot_modify_schema_or_history(deployment):
    deployment.run_role_script()
    deployment.add_instance().create_account()
    for statement in [
        "CREATE TABLE mine ()",
        "CREATE TEMPORARY TABLE accounts ()",
        "CREATE SCHEMA mine",
        "ALTER TABLE accounts ADD COLUMN mine int",
        "DROP TABLE devices CASCADE",
        "DROP FUNCTION fetch_token_records",
        "TRUNCATE devices CASCADE",
        "ALTER TABLE events DISABLE TRIGGER events_reject_modification",
        "SET session_replication_role = replica",
        "DELETE FROM schema_migrations",
    ]:
        with pytest.raises(BenchmarkError, match="permission denied|must be owner"):
            deployment.server_role.run_sql(statement)
    with pytest.raises(BenchmarkError, match="reject_modification"):
        deployment.server_role.run_sql("DELETE FROM events")


def test_restore_finish_runs_as_server_role_and_updates_running_instances(deployment):
    node = deployment.add_instance()
    request = {"json": {"token": node.create_account()["device_token"]}}
    for _ in range(2):
        assert node.request_internal("POST", "/v1/tokens/validate", **request).status_code == 200
        # Simulate an interrupted `restore finish`.
        deployment.server_role.run_sql("UPDATE installation SET servable_copy_id = NULL")
        assert node.request_internal("POST", "/v1/tokens/validate", **request).status_code == 503
        assert node.run_command("restore", "finish", "--without-events")["completed"] is True


def test_pg_upgrade_is_not_a_restore(deployment):
    node = deployment.add_instance()
    token = node.create_account()["device_token"]
    assert node.daemon.stop() == 0
    upgraded_node = deployment.add_instance(deployment.run_pg_upgrade())
    assert upgraded_node.request_internal("POST", "/v1/tokens/validate", json={"token": token}).json()["valid"] is True
