"""Measures CPU time with the processes' own clocks, whose resolution suffices for a single request. Linux only."""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

from .postgres import Database


class CPUTimer:
    """Measures the CPU time of the processes that `list_process_ids` returns, from the timer's creation."""

    def __init__(self, list_process_ids: Callable[[], Iterable[int]]) -> None:
        self._list_process_ids = list_process_ids
        self._initial_seconds = self._read_clocks()

    @staticmethod
    def start_for_process(process_id: int) -> "CPUTimer":
        return CPUTimer(lambda: [process_id])

    @staticmethod
    def start_for_cluster(database: Database) -> "CPUTimer":
        postmaster_id = (database.socket_directory / "data/postmaster.pid").read_text().split()[0]
        children = Path(f"/proc/{postmaster_id}/task/{postmaster_id}/children")
        return CPUTimer(lambda: map(int, children.read_text().split()))

    def read_seconds(self) -> float:
        """Omits the processes that have exited."""
        return sum(now - self._initial_seconds.get(process_id, 0) for process_id, now in self._read_clocks().items())

    def _read_clocks(self) -> dict[int, float]:
        seconds = {}
        for process_id in self._list_process_ids():
            with suppress(OSError):
                # The clock ID that clock_getcpuclockid(3) computes. Python does not expose that function.
                seconds[process_id] = time.clock_gettime(~process_id << 3 | 2)
        return seconds
