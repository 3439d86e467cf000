"""Compares two instances that cache tokens with one that does not, under random changes and database failures."""

import os
import shutil
import signal
import subprocess
from contextlib import contextmanager

import pytest
from cache_workload import CacheWorkload, SQLSession, StaleValidationError
from daemons import Daemon, wait_until
from production import POSTGRES_USER, RoleDatabase, start_deployment
from rig.postgres import Database, find_program
from rig.programs import run_command

TRIGGERS = [
    f"token_cache_{name}"
    for name in """account_delete account_update device_change device_truncate key_change key_truncate log_delete
                   log_rewrite plan_change plan_truncate""".split()
]


class Pooler:
    """PgBouncer in transaction mode. Its clients keep their connections when its target changes."""

    def __init__(self, target):
        self.directory = target.socket_directory
        self.url = f"postgresql://airmail_server@/airmail?host={self.directory}&port=6432"
        (self.directory / "users.txt").write_text('"airmail_server" ""\n')
        self._write_configuration(target)
        command = [shutil.which("pgbouncer") or "/usr/sbin/pgbouncer", self.directory / "pgbouncer.ini"]
        self.daemon = Daemon(command, self.directory / "pgbouncer.log", lambda: self._fetch_target(), **POSTGRES_USER)

    def redirect(self, target):
        self._write_configuration(target)
        self.daemon.process.send_signal(signal.SIGHUP)
        wait_until("PgBouncer has reloaded", lambda: self._fetch_target() == f"{target.socket_directory}|{target.name}")

    def _fetch_target(self):
        query = "SELECT current_setting('unix_socket_directories'), current_database()"
        command = [find_program("psql"), "-XAqt", "-c", query, self.url]
        return subprocess.run(command, capture_output=True, text=True, check=False).stdout.strip()

    def _write_configuration(self, target):
        (self.directory / "pgbouncer.ini").write_text(
            f"""[databases]
airmail = host={target.socket_directory} port=5432 dbname={target.name}
[pgbouncer]
pool_mode = transaction
server_round_robin = 1
server_login_retry = 0.1
unix_socket_dir = {self.directory}
listen_port = 6432
auth_type = trust
auth_file = {self.directory}/users.txt
"""
        )


def start_instances(deployment, **settings):
    cached = [deployment.add_instance(AIRMAIL_IO_THREADS=count, **settings) for count in ("1", "3")]
    return cached, deployment.add_instance(AIRMAIL_TOKEN_CACHE_SIZE="0", **settings)


@contextmanager
def run_pooled_workload(deployment, seed):
    """Yields a workload that has run one round through a pooler, the pooler and the superuser's database."""
    database = Database(deployment.directory, "airmail")
    deployment.primary.superuser.run_sql("GRANT pg_read_all_settings TO airmail_server")
    pooler = Pooler(database)
    with pooler.daemon:
        workload = CacheWorkload(*start_instances(deployment, AIRMAIL_DATABASE_URL=pooler.url), seed)
        workload.run_rounds(database, 1)
        yield workload, pooler, database


def count_flushes(workload, reason):
    name = f'airmail_token_cache_flushes_total{{reason="{reason}"}}'
    return [instance.server.fetch_metric(name) for instance in workload.cached]


def fetch_validation_status(instance):
    return instance.request_internal("POST", "/v1/tokens/validate", json={"token": "unknown"}).status_code


def wait_until_recovered(workload):
    for instance in [*workload.cached, workload.uncached]:
        wait_until("the instance is ready", lambda: instance.request_internal("GET", "/readyz").ok)
        wait_until("writes succeed", lambda: instance.request_public("POST", "/v1/accounts").ok)


def advance_transaction_ids(database):
    """Moves the database's snapshots past every cursor, so that no snapshot appears to go backwards."""
    database.run_sql("DO $$ BEGIN FOR i IN 1..2000 LOOP PERFORM pg_current_xact_id(); COMMIT; END LOOP; END $$")


@pytest.fixture(scope="module")
def shared_deployment():
    with start_deployment() as deployment:
        yield Database(deployment.directory, "airmail"), *start_instances(deployment)


@pytest.mark.parametrize("seed", [1, 2])
def test_cached_validations_equal_uncached_ones(shared_deployment, seed):
    database, cached, uncached = shared_deployment
    workload = CacheWorkload(cached, uncached, seed)
    workload.run_rounds(database, 4)
    assert workload.outcomes >= {"active", "unknown", "revoked", "frozen", "removed"}
    assert all(instance.server.fetch_metric("airmail_token_cache_hits_total") > 1000 for instance in cached)
    assert uncached.server.fetch_metric("airmail_token_cache_hits_total") == 0
    assert all(count_flushes(workload, "log_pruned"))


def test_every_trigger_is_listed(shared_deployment):
    query = "SELECT tgname FROM pg_trigger WHERE tgname LIKE 'token_cache%' AND tgenabled = 'A' ORDER BY 1"
    assert shared_deployment[0].run_sql(query).split() == TRIGGERS


@pytest.mark.parametrize("trigger", TRIGGERS)
def test_workload_detects_dropped_trigger(shared_deployment, trigger):
    database, cached, uncached = shared_deployment
    query = f"SELECT tgrelid::regclass, pg_get_triggerdef(oid) FROM pg_trigger WHERE tgname = '{trigger}'"
    table, definition = database.run_sql(query).split("|")
    database.run_sql(f"DROP TRIGGER {trigger} ON {table}")
    try:
        with pytest.raises(StaleValidationError):
            CacheWorkload(cached, uncached, seed=100 + TRIGGERS.index(trigger)).run_rounds(database, 10)
    finally:
        database.run_sql(f"{definition}; ALTER TABLE {table} ENABLE ALWAYS TRIGGER {trigger}")
        # Flushes the stale entries.
        database.run_sql("INSERT INTO token_invalidations DEFAULT VALUES")


def test_failover_that_loses_commits_behind_pooler(deployment):
    with run_pooled_workload(deployment, seed=3) as (workload, pooler, database):
        standby = deployment.add_synchronous_standby()
        deployment.primary.superuser.run_sql("ALTER SYSTEM RESET synchronous_standby_names; SELECT pg_reload_conf()")
        standby.daemon.stop(signal.SIGINT)
        workload.run_rounds(database, 1)
        workload.compare_validations()
        deployment.primary.daemon.stop(signal.SIGQUIT)
        standby.daemon.start()
        database = Database(standby.superuser.socket_directory, "airmail")
        pooler.redirect(database)
        # The other instances keep their connections, so only their queries can reveal the failover.
        assert fetch_validation_status(workload.cached[1]) == 503

        standby.promote()
        # PgBouncer reports the standby's `in_hot_standby` to new clients until its target changes.
        pooler.redirect(standby.superuser)
        pooler.redirect(database)
        advance_transaction_ids(database)
        wait_until_recovered(workload)
        workload.compare_validations()
        assert all(count_flushes(workload, "database_changed"))
        workload.run_rounds(database, 1)


def test_crash_recovery_under_same_postmaster(deployment):
    with run_pooled_workload(deployment, seed=4) as (workload, _, database):
        session = SQLSession(database)
        os.kill(int(session.run_sql("SELECT pg_backend_pid()")[0]), signal.SIGKILL)
        session.close()
        wait_until("recovery ends", lambda: deployment.primary.daemon.log.read_text().count("ready to accept") == 2)
        advance_transaction_ids(database)
        wait_until_recovered(workload)
        workload.compare_validations()
        assert all(count_flushes(workload, "database_changed"))


def test_restore_behind_pooler(deployment):
    database = Database(deployment.directory, "airmail")
    dump = deployment.directory / "airmail.dump"
    with run_pooled_workload(deployment, seed=5) as (workload, pooler, _):
        # The workload's changes violate foreign keys, which a restore would reject.
        database.run_sql(
            r"""SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname)
                FROM pg_constraint WHERE contype = 'f' \gexec"""
        )
        run_command([find_program("pg_dump"), "-Fc", "-f", dump, database.url])
        workload.run_rounds(database, 1)
        workload.compare_validations()
        deployment.primary.superuser.run_sql("CREATE DATABASE restored OWNER airmail_owner")
        restored = Database(deployment.directory, "restored")
        run_command([find_program("pg_restore"), "--single-transaction", "-d", restored.url, dump])
        pooler.redirect(restored)
        assert [fetch_validation_status(instance) for instance in workload.cached] == [503, 503]

        url = RoleDatabase(deployment.directory, "restored", "airmail_server").url
        deployment.installation.environment["AIRMAIL_DATABASE_URL"] = url
        deployment.installation.run_command("restore", "finish", "--without-events")
        workload.compare_validations()
        assert all(count_flushes(workload, "database_changed"))
        workload.run_rounds(restored, 1)
