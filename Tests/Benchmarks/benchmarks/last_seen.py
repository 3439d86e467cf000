"""Token validation at its worst, when every device is due a write of `last_seen_at`."""

from statistics import median

from rig import BenchmarkFixture
from rig.figures import Measurement
from rig.load import run_pgbench, run_wrk, warm_up

DEVICES = 1_000_000


def run_benchmark(fixture: BenchmarkFixture) -> list[Measurement]:
    airmail = fixture.get_populated_installation(DEVICES, name="overdue", last_seen="1 day")
    baselines, singles = [], []
    with airmail.run_server() as server:
        warm_up(server, "single", DEVICES)
        for _ in range(fixture.round_count):
            baselines.append(run_pgbench(airmail.database, DEVICES, fixture.seconds))
            singles.append(run_wrk(server, "single", DEVICES, fixture.seconds))
    written = int(airmail.database.run_sql("SELECT count(*) FROM devices WHERE last_seen_at > created_at"))

    single = median(each.rate for each in singles)
    return [
        Measurement("single validations", single, "/s"),
        Measurement("  against pgbench", single / median(baselines), "x"),
        Measurement("  median latency", median(each.median_ms for each in singles), "ms"),
        Measurement("  p99 latency", median(each.p99_ms for each in singles), "ms"),
        Measurement("devices whose last_seen_at was written", written),
    ]
