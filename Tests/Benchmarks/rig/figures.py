"""Benchmark measurements, their targets and their output format."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from statistics import median

from .programs import log_progress


@dataclass(frozen=True)
class Measurement:
    name: str
    value: float
    unit: str = ""
    at_least: float | None = None
    at_most: float | None = None

    @property
    def is_met(self) -> bool:
        return (self.at_least is None or self.value >= self.at_least) and (
            self.at_most is None or self.value <= self.at_most
        )


def measure_seconds(action: Callable[[], object]) -> float:
    start = time.monotonic()
    action()
    return time.monotonic() - start


def measure_interleaved(round_count: int, measure_round: Callable[[], dict[str, float]]) -> dict[str, float]:
    """Returns the median of each value over the rounds.

    Each round measures every target, so that a temporary slowdown of the machine affects all targets equally.
    """
    rounds = []
    for _ in range(round_count):
        rounds.append(measure_round())
        log_progress(", ".join(f"{name} {value:,.1f}" for name, value in rounds[-1].items()))
    return {name: median(values[name] for values in rounds) for name in rounds[0]}


def print_table(measurements: list[Measurement]) -> None:
    width = max(len(measurement.name) for measurement in measurements)
    for measurement in measurements:
        value = f"{measurement.value:,.0f}" if measurement.value >= 20 else f"{measurement.value:.2f}"
        bounds = [("at least", measurement.at_least), ("at most", measurement.at_most)]
        target = " and ".join(f"{label} {bound:g}" for label, bound in bounds if bound is not None)
        status = f"{target}: {'met' if measurement.is_met else 'MISSED'}" if target else ""
        print(f"{measurement.name:<{width}}  {value:>9} {measurement.unit:<3} {status}".rstrip())
