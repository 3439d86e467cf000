"""Seeded random changes to token state, after each of which cached validations must equal uncached ones."""

import hashlib
import random
import subprocess
from collections.abc import Sequence
from typing import Any

from instance import Instance, send_request
from rig.postgres import Database, find_program

SECOND_KEY = "ams_" + "2" * 64
FIRST_DEVICE = "(SELECT id FROM devices WHERE account_id = '{account}' ORDER BY position LIMIT 1)"
FREEZE = "UPDATE accounts SET frozen_at = CASE WHEN frozen_at IS NULL THEN now() END WHERE id = '{account}'"
# Disables foreign keys and ordinary triggers until the end of the transaction.
AS_REPLICA = "SET LOCAL session_replication_role = replica;"

# Changes to one account, which may commit late.
ACCOUNT_CHANGES = [
    FREEZE,
    f"SAVEPOINT kept; {FREEZE}; RELEASE kept; SAVEPOINT undone; {FREEZE}; ROLLBACK TO undone",
    "UPDATE accounts SET removed_at = CASE WHEN removed_at IS NULL THEN now() END WHERE id = '{account}'",
    """UPDATE accounts SET expires_at = now() + '{days} days 12 hours', grace_ends_at = now() + '{days} days 132 hours',
                           removal_at = now() + '100 days' WHERE id = '{account}'""",
    """UPDATE accounts SET plans = ARRAY['early', 'plan{number}', ''], plan_ends = ARRAY[1, 4000000000]
       WHERE id = '{account}'""",
    f"UPDATE devices SET revoked_by = NULL, revoked_at = CASE WHEN revoked_at IS NULL THEN now() END WHERE id = {FIRST_DEVICE}",
    f"UPDATE devices SET token_hash = sha256(token_hash) WHERE id = {FIRST_DEVICE}",
    f"{AS_REPLICA} UPDATE devices SET id = gen_random_uuid() WHERE id = {FIRST_DEVICE}",
    f"{AS_REPLICA} UPDATE devices SET account_id = '{{other_account}}' WHERE id = {FIRST_DEVICE}",
    f"{AS_REPLICA} UPDATE devices SET member_id = gen_random_uuid() WHERE id = {FIRST_DEVICE}",
    f"{AS_REPLICA} DELETE FROM devices WHERE id = {FIRST_DEVICE}",
    f"{AS_REPLICA} DELETE FROM accounts WHERE id = '{{account}}'",
]
# Changes that may lock whole tables, and so run when no other transaction is open.
GLOBAL_CHANGES = [
    "INSERT INTO plans (name, rank) SELECT 'plan{number}', coalesce(min(rank), 0) - 1 FROM plans",
    "TRUNCATE plans CASCADE",
    f"UPDATE service_keys SET revoked_at = now() WHERE key_hash = sha256('{SECOND_KEY}')",
    f"""CREATE TEMPORARY TABLE kept ON COMMIT DROP AS SELECT * FROM service_keys WHERE key_hash <> sha256('{SECOND_KEY}');
        TRUNCATE service_keys; INSERT INTO service_keys SELECT * FROM kept""",
    f"""{AS_REPLICA} CREATE TEMPORARY TABLE kept ON COMMIT DROP AS SELECT * FROM devices WHERE id <> {FIRST_DEVICE};
        TRUNCATE devices CASCADE; INSERT INTO devices OVERRIDING SYSTEM VALUE SELECT * FROM kept""",
    f"{FREEZE}; COMMIT; BEGIN; DELETE FROM token_invalidations",
    f"{FREEZE}; DO $$ BEGIN TRUNCATE token_invalidations; EXCEPTION WHEN OTHERS THEN NULL; END $$",
]


class StaleValidationError(AssertionError):
    """An instance with a cache answered differently from the instance without one."""


class SQLSession:
    """A psql process, whose transaction can stay open between calls."""

    def __init__(self, database: Database) -> None:
        command = [str(find_program("psql")), "-XAqt", "--set=ON_ERROR_STOP=1", database.url]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.run_sql("SET client_min_messages = warning")

    def run_sql(self, script: str) -> list[str]:
        assert self._process.stdin and self._process.stdout
        print(f"{script};\n\\echo end of output", file=self._process.stdin, flush=True)
        lines = []
        while (line := self._process.stdout.readline()) != "end of output\n":
            assert line, f"psql failed in: {script}"
            lines.append(line.strip())
        return lines

    def close(self) -> None:
        self._process.communicate()


class CacheWorkload:
    def __init__(self, cached: Sequence[Instance], uncached: Instance, seed: int) -> None:
        self.cached, self.uncached = cached, uncached
        # The `reason` or `state` of every result so far.
        self.outcomes: set[str] = set()
        self._random = random.Random(seed)
        self._tokens: dict[str, str] = {}
        self._accounts: list[str] = []
        # The open transactions, by the account that each has changed.
        self._transactions: dict[str, SQLSession] = {}

    def run_rounds(self, database: Database, round_count: int) -> None:
        """Makes every kind of change once in each round, in random order. `database` is the superuser's."""
        self._database, self._session = database, SQLSession(database)
        try:
            for _ in range(round_count):
                changes = [*ACCOUNT_CHANGES, *GLOBAL_CHANGES, None, None]
                self._random.shuffle(changes)
                for change in changes:
                    self._make_change(change)
            self._end_transactions(probability=1)
        finally:
            for session in [self._session, *self._transactions.values()]:
                session.close()
            self._transactions.clear()

    def compare_validations(self, instances: Sequence[Instance] | None = None) -> None:
        expected = self._validate_tokens(self.uncached)
        self.outcomes |= {result.get("reason") or result["state"] for result in expected[0]}
        for instance in instances or self.cached:
            actual = self._validate_tokens(instance)
            if actual != expected:
                differences = [pair for pair in zip(actual[0], expected[0]) if pair[0] != pair[1]]
                raise StaleValidationError(f"{differences}; the second key's statuses: {actual[1]}, {expected[1]}")

    def _make_change(self, change: str | None) -> None:
        """Runs the SQL template `change`, or revokes a device through the API if `change` is None."""
        self._end_transactions(probability=1 if change in GLOBAL_CHANGES else 0.3)
        self._create_account()
        self._session.run_sql(
            f"""INSERT INTO service_keys (key_hash, name, created_at) VALUES (sha256('{SECOND_KEY}'), 'second', now())
                ON CONFLICT (key_hash) DO UPDATE SET revoked_at = NULL WHERE service_keys.revoked_at IS NOT NULL"""
        )
        self.compare_validations()
        accounts = [account for account in self._accounts[-4:] if account not in self._transactions]
        account = self._random.choice(accounts)
        if change is None:
            self._revoke_device(account)
        else:
            script = "BEGIN; " + change.format(
                account=account,
                other_account=self._random.choice(accounts),
                days=self._random.choice([-20, -3, 30]),
                number=self._random.getrandbits(48),
            )
            if change in ACCOUNT_CHANGES and self._random.random() < 0.5:
                self._transactions[account] = SQLSession(self._database)
                self._transactions[account].run_sql(script)
            else:
                self._session.run_sql(f"{script}; COMMIT")
        # The other instance's cursor falls behind.
        self.compare_validations([self._random.choice(self.cached)])

    def _end_transactions(self, probability: float) -> None:
        for account in [account for account in self._transactions if self._random.random() < probability]:
            session = self._transactions.pop(account)
            session.run_sql("COMMIT" if self._random.random() < 0.85 else "ROLLBACK")
            session.close()
            self.compare_validations()

    def _create_account(self) -> None:
        account = self._random.choice(self.cached).create_account()
        self._accounts.append(account["account_id"])
        self._tokens[hashlib.sha256(account["device_token"].encode()).hexdigest()] = account["device_token"]

    def _revoke_device(self, account: str) -> None:
        for row in self._session.run_sql(
            f"SELECT id, encode(token_hash, 'hex') FROM devices WHERE account_id = '{account}'"
        ):
            device, token_hash = row.split("|")
            # An earlier change may have made the token invalid, so the request may be rejected.
            self._random.choice(self.cached).request_public(
                "DELETE", f"/v1/devices/{device}?confirm=true", self._tokens.get(token_hash)
            )

    def _validate_tokens(self, instance: Instance) -> tuple[list[Any], int]:
        """Returns the result for every token, and the status of a request with `SECOND_KEY`."""
        response = instance.request_internal(
            "POST", "/v1/tokens/validate-batch", json={"tokens": [*self._tokens.values()]}
        )
        assert response.status_code == 200, response.text
        url = f"{instance.server.internal_url}/v1/tokens/validate-batch"
        return response.json()["results"], send_request("POST", url, SECOND_KEY, json={"tokens": []}).status_code
