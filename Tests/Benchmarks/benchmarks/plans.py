"""`plan set` for 1,000,000 accounts, and validation with plans against without."""

import json
import os
from pathlib import Path
from statistics import median

from rig import BenchmarkFixture
from rig.airmail import Airmail, Server
from rig.figures import Measurement
from rig.load import run_wrk, warm_up
from rig.metering import MeasuredCommand
from rig.programs import log_progress

ACCOUNTS = int(os.environ.get("AIRMAIL_BENCHMARK_ACCOUNTS", 1_000_000))
# This many devices fit in memory, where the overhead of plans on validation is most visible.
DEVICES = min(100_000, ACCOUNTS // 2 * 2)
PURCHASES = Path(__file__).with_suffix(".sql")
MORE_ACCOUNTS = Path(__file__).parent.parent / "rig" / "more_accounts.sql"


def run_benchmark(fixture: BenchmarkFixture) -> list[Measurement]:
    airmail = create_installation_with_purchases(fixture, "with_plans")
    key = json.loads(airmail.run_command("operator", "add", "benchmark", "--role", "admin", "--json"))["key"]
    with airmail.run_server() as server:
        set_plan(airmail, server, key, "basic", rank=1, product="basic")
        set_plan(airmail, server, key, "family", rank=2, product="family").assert_count(
            "changed", count_family_buyers(airmail)
        )
    return measure_validation(
        fixture, create_installation_with_purchases(fixture, "without_plans"), airmail
    ) + measure_plan_change(airmail, key)


def measure_validation(fixture: BenchmarkFixture, without_plans: Airmail, with_plans: Airmail) -> list[Measurement]:
    for airmail in (without_plans, with_plans):
        # Only one database has had its rows updated. Compact both, so that table bloat does not skew the comparison.
        airmail.database.run_sql("VACUUM FULL accounts; VACUUM (FREEZE, ANALYZE); CHECKPOINT")
    baseline_rates, rates = [], []
    with without_plans.run_server() as baseline_server, with_plans.run_server() as server:
        warm_up(baseline_server, "single", DEVICES)
        warm_up(server, "single", DEVICES)
        # The runs are interleaved, so that a temporary slowdown of the machine affects both servers equally.
        for _ in range(fixture.round_count):
            baseline_rates.append(run_wrk(baseline_server, "single", DEVICES, fixture.seconds).rate)
            rates.append(run_wrk(server, "single", DEVICES, fixture.seconds).rate)
            log_progress(f"without plans {baseline_rates[-1]:,.0f}, with {rates[-1]:,.0f}")
    ratio = median(one / other for one, other in zip(rates, baseline_rates))
    return [
        Measurement(f"single validations with plans, among {DEVICES:,} devices", median(rates), "/s"),
        Measurement("  against none", ratio, "x", at_least=0.95),
    ]


def measure_plan_change(airmail: Airmail, key: str) -> list[Measurement]:
    """Adds the remaining accounts, and measures moving all buyers of the Family product to a new plan."""
    extra_count = ACCOUNTS - DEVICES // 2
    log_progress(f"adding {extra_count:,} accounts")
    airmail.database.run_sql(MORE_ACCOUNTS.read_text(), accounts=extra_count)
    airmail.database.run_sql(PURCHASES.read_text())
    buyer_count = count_family_buyers(airmail)
    with airmail.run_server() as server:
        command = set_plan(airmail, server, key, "premium", rank=3, product="family")
        memory = server.get_peak_megabytes()
    command.assert_count("changed", buyer_count)
    return [
        Measurement(f"plan set for {ACCOUNTS:,} accounts, of which {buyer_count:,} change", command.seconds, "s"),
        Measurement("  the server's peak resident memory", memory, "MB", at_most=100),
        Measurement("  the command's", command.megabytes, "MB", at_most=100),
    ]


def create_installation_with_purchases(fixture: BenchmarkFixture, name: str) -> Airmail:
    airmail = fixture.get_populated_installation(DEVICES, name=name)
    airmail.database.run_sql(PURCHASES.read_text())
    return airmail


def count_family_buyers(airmail: Airmail) -> int:
    return int(airmail.database.run_sql("SELECT count(*) FROM ledger_entries WHERE products = '{family}'"))


def set_plan(airmail: Airmail, server: Server, key: str, name: str, rank: int, product: str) -> MeasuredCommand:
    arguments = ["plan", "set", name, "--rank", str(rank), "--product", f"app_store:{product}", "--reason", "benchmark"]
    with MeasuredCommand(airmail, *arguments, AIRMAIL_URL=server.internal_url, AIRMAIL_OPERATOR_KEY=key) as command:
        log_progress(f"setting the plan {name}")
    return command
