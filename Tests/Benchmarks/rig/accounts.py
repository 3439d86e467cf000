"""The database for benchmarks that iterate over all accounts."""

from functools import cache
from pathlib import Path

from . import BenchmarkFixture
from .airmail import Airmail
from .programs import log_progress

LARGE_COUNT, SMALL_COUNT = 1_000_000, 100_000
DEVICES = 2 * SMALL_COUNT


@cache
def get_large_installation(fixture: BenchmarkFixture) -> Airmail:
    """Returns an installation with LARGE_COUNT trial accounts, of which SMALL_COUNT have devices."""
    airmail = fixture.get_populated_installation(DEVICES, name="many")
    log_progress(f"adding {LARGE_COUNT - SMALL_COUNT:,} accounts")
    airmail.database.run_sql(
        Path(__file__).with_name("more_accounts.sql").read_text(), accounts=LARGE_COUNT - SMALL_COUNT
    )
    return airmail
