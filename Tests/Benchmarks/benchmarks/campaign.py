"""A campaign for all of 1,000,000 accounts."""

import json

from rig import BenchmarkFixture
from rig.accounts import LARGE_COUNT, get_large_installation
from rig.figures import Measurement
from rig.metering import MeasuredCommand
from rig.programs import log_progress


def run_benchmark(fixture: BenchmarkFixture) -> list[Measurement]:
    airmail = get_large_installation(fixture)
    key = json.loads(airmail.run_command("operator", "add", "benchmark", "--role", "admin", "--json"))["key"]
    arguments = ["promo", "campaign", "everyone", "--for", "30d", "--all", "--reason", "benchmark", "--yes"]
    with airmail.run_server() as server:
        with MeasuredCommand(airmail, *arguments, AIRMAIL_URL=server.internal_url, AIRMAIL_OPERATOR_KEY=key) as command:
            log_progress("running a campaign")
        memory = server.get_peak_megabytes()
    command.assert_count("granted", LARGE_COUNT)
    return [
        Measurement("a campaign for all accounts", command.seconds, "s"),
        Measurement("  the server's peak resident memory", memory, "MB", at_most=100),
        Measurement("  the command's", command.megabytes, "MB", at_most=100),
    ]
