"""Runs benchmarks.

Each is a module in benchmarks/ with a docstring and `run_benchmark(fixture) -> list[Measurement]`.
"""

import argparse
import importlib
import os
import signal
import sys
from pathlib import Path

from rig import BenchmarkFixture
from rig.figures import Measurement, print_table
from rig.programs import BenchmarkError


def main() -> int:
    names = sorted(path.stem for path in (Path(__file__).parent / "benchmarks").glob("[!_]*.py"))
    parser = argparse.ArgumentParser(
        prog="Tests/Benchmarks/run",
        description="Measures a release build against a temporary PostgreSQL cluster. Exits 1 if a target is missed.",
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of: {', '.join(names)} (default: all)")
    parser.add_argument(
        "--rounds", type=parse_positive_integer, default=5, help="number of runs per median (default: 5)"
    )
    parser.add_argument("--seconds", type=parse_positive_integer, default=3, help="length of each run (default: 3)")
    options = parser.parse_args()
    for name in options.names:
        if name not in names:
            parser.error(f"there is no benchmark {name!r}; choose from {', '.join(names)}")

    # Unwind on SIGTERM as on Ctrl-C, so that the servers are stopped and their data removed.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    measurements: list[Measurement] = []
    try:
        with BenchmarkFixture(Path(os.environ["AIRMAIL_BINARY"]), options.rounds, options.seconds) as fixture:
            print(fixture.format_description())
            for name in options.names or names:
                benchmark = importlib.import_module(f"benchmarks.{name}")
                print(f"\n{name}: {benchmark.__doc__}", flush=True)
                results = benchmark.run_benchmark(fixture)
                print_table(results)
                measurements += results
    except BenchmarkError as error:
        print(f"The benchmark failed: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0 if all(measurement.is_met for measurement in measurements) else 1


def parse_positive_integer(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("must be a positive integer")
    return int(text)


if __name__ == "__main__":
    sys.exit(main())
