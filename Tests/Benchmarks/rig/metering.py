"""Measures the duration and peak memory of one `airmail` command."""

import json
import os
import subprocess
import time
from typing import Any

from .airmail import Airmail
from .programs import BenchmarkError


class MeasuredCommand:
    """Starts `airmail … --json` on entry. On exit, waits for it and sets `result`, `seconds` and `megabytes`."""

    result: dict[str, Any]
    seconds: float
    megabytes: float

    def __init__(self, airmail: Airmail, *arguments: str, **settings: str) -> None:
        self._command = [str(airmail.binary), *arguments, "--json"]
        self._environment = airmail.environment | settings

    def __enter__(self) -> "MeasuredCommand":
        self._start = time.monotonic()
        self._process = subprocess.Popen(self._command, env=self._environment, stdout=subprocess.PIPE)
        return self

    def is_running(self) -> bool:
        # WNOWAIT leaves the process unreaped, so that `wait4` can still report its memory usage.
        return os.waitid(os.P_PID, self._process.pid, os.WEXITED | os.WNOHANG | os.WNOWAIT) is None

    def __exit__(self, error: object, *_: object) -> None:
        with self._process as process:
            if error or process.stdout is None:
                process.kill()
                return
            output = process.stdout.read()
            _id, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
        self.seconds = time.monotonic() - self._start
        self.megabytes = usage.ru_maxrss * 1024 / 1e6
        if process.returncode != 0:
            raise BenchmarkError(f"{self._command} exited with {process.returncode}:\n{output.decode()}")
        self.result = json.loads(output)

    def assert_count(self, field: str, count: int) -> None:
        if self.result[field] != count:
            raise BenchmarkError(f"expected {field} to be {count}, but the command returned {self.result}")
