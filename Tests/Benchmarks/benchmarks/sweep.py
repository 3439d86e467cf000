"""The sweep at 1,000,000 accounts."""

import time
from pathlib import Path
from statistics import median

from rig import BenchmarkFixture
from rig.accounts import DEVICES, LARGE_COUNT, SMALL_COUNT, get_large_installation
from rig.airmail import Airmail
from rig.figures import Measurement
from rig.load import run_wrk, warm_up
from rig.metering import MeasuredCommand
from rig.programs import BenchmarkError, log_progress

STATEMENT = Path(__file__).parent.parent / "rig" / "notices.sql"


def run_benchmark(fixture: BenchmarkFixture) -> list[Measurement]:
    small_installation, large_installation = (
        fixture.get_populated_installation(DEVICES, name="few"),
        get_large_installation(fixture),
    )
    return (
        measure_idle_sweep(small_installation, large_installation)
        + measure_notice_sweep(fixture, large_installation)
        + measure_validation_during_sweep(fixture, large_installation)
    )


def measure_idle_sweep(small_installation: Airmail, large_installation: Airmail) -> list[Measurement]:
    pairs = [
        (run_sweep(small_installation, notice_count=0).seconds, run_sweep(large_installation, notice_count=0).seconds)
        for _ in range(15)
    ]
    small, large = median(pair[0] for pair in pairs), median(pair[1] for pair in pairs)
    return [
        Measurement("a sweep with nothing due", large * 1000, "ms"),
        Measurement(f"  against {SMALL_COUNT:,} accounts", large / small, "x", at_most=2),
    ]


def measure_notice_sweep(fixture: BenchmarkFixture, airmail: Airmail) -> list[Measurement]:
    statement = STATEMENT.read_text()
    baselines, sweeps = [], []
    # Each measurement consumes a tenth of the accounts, and `measure_validation_during_sweep` needs two tenths.
    for iteration in range(min(fixture.round_count, 3)):
        due = make_notices_due(airmail, [2 * iteration])
        start = time.monotonic()
        written = int(airmail.database.run_sql(statement))
        baselines.append(time.monotonic() - start)
        if written != due:
            raise BenchmarkError(f"the statement wrote {written} of {due} notices")
        sweeps.append(run_sweep(airmail, notice_count=make_notices_due(airmail, [2 * iteration + 1])))
        log_progress(f"one statement {baselines[-1]:.1f} s, the sweep {sweeps[-1].seconds:.1f} s")
    seconds = median(item.seconds for item in sweeps)
    return [
        Measurement(f"a sweep with {LARGE_COUNT // 10:,} notices due", seconds, "s"),
        Measurement("  against one SQL statement", seconds / median(baselines), "x", at_most=5),
        Measurement("  peak resident memory", max(item.megabytes for item in sweeps), "MB", at_most=100),
    ]


def measure_validation_during_sweep(fixture: BenchmarkFixture, airmail: Airmail) -> list[Measurement]:
    due = make_notices_due(airmail, [6, 7])
    with airmail.run_server() as server:
        warm_up(server, "single", DEVICES)
        baseline = median(run_wrk(server, "single", DEVICES, fixture.seconds).rate for _ in range(fixture.round_count))
        rates: list[float] = []
        with MeasuredCommand(airmail, "sweep") as sweep_command:
            while len(rates) < fixture.round_count:
                rate = run_wrk(server, "single", DEVICES, fixture.seconds).rate
                if not sweep_command.is_running():
                    break
                rates.append(rate)
    sweep_command.assert_count("notices", due)
    if not rates:
        raise BenchmarkError("the sweep ended before one run of validations did; lower --seconds")
    return [
        Measurement("validations during a sweep", median(rates), "/s"),
        Measurement("  against none running", median(rates) / baseline, "x", at_least=0.5),
    ]


def make_notices_due(airmail: Airmail, bucket_indexes: list[int]) -> int:
    """Moves the expiry of the accounts in `bucket_indexes` to within 7 days, and returns the row count."""
    script = """
        WITH due AS (
            UPDATE accounts SET expires_at = now() + '3 days' WHERE position % 10 = ANY(:'bucket_indexes') RETURNING id)
        SELECT count(*) FROM due;
        VACUUM ANALYZE accounts;
    """
    return int(airmail.database.run_sql(script, bucket_indexes=set(bucket_indexes)))


def run_sweep(airmail: Airmail, notice_count: int) -> MeasuredCommand:
    with MeasuredCommand(airmail, "sweep") as command:
        pass
    command.assert_count("notices", notice_count)
    return command
