"""Subprocess helpers."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

Command = Sequence[str | Path]


class BenchmarkError(Exception):
    """The setup or the load generator failed, so the measurements are invalid."""


def log_progress(text: str) -> None:
    print(f"  {text}", file=sys.stderr, flush=True)


def read_cpu_seconds(process_id: int) -> float:
    """Returns the user and system CPU time of all the process's threads, in seconds. Linux only."""
    user, system = Path(f"/proc/{process_id}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def run_command(command: Command, **options: Any) -> str:
    try:
        result = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    except OSError as error:
        raise BenchmarkError(f"cannot run {command[0]}: {error.strerror}") from error
    if result.returncode != 0:
        raise BenchmarkError(f"{command[0]} exited with {result.returncode}:\n{result.stdout}{result.stderr}")
    return str(result.stdout).strip()


@contextmanager
def run_server(
    command: Command, log: Path, is_ready: Callable[[], bool], stop_signal: int, **options: Any
) -> Iterator[int]:
    """Starts a server, yields its process ID once `is_ready` returns true, and stops it with `stop_signal`."""
    with log.open("w") as log_file, subprocess.Popen(command, stdout=log_file, stderr=log_file, **options) as process:
        try:
            deadline = time.monotonic() + 30
            while not is_ready():
                if process.poll() is not None or time.monotonic() > deadline:
                    raise BenchmarkError(f"{command[0]} did not start:\n{log.read_text()}")
                time.sleep(0.05)
            yield process.pid
        finally:
            process.send_signal(stop_signal)
            try:
                process.wait(30)
            except subprocess.TimeoutExpired:
                process.kill()
