"""Server processes that a test can stop, kill, suspend and restart on the same address."""

import os
import random
import signal
import socket
import subprocess
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from rig.programs import Command

# The timeout in seconds. It is long because only a failing test reaches it.
TIMEOUT_SECONDS = 120

# These ports are below the ephemeral range, so an outgoing connection cannot take one while its server is down.
_ports = iter(random.sample(range(20000, 30000), 1000))


def wait_until(description: str, condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"Timed out waiting until {description}.")
        time.sleep(0.05)


def allocate_stable_address() -> str:
    for port in _ports:
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return f"127.0.0.1:{port}"
    raise OSError("No port is free.")


class Daemon:
    """A server process that is killed when its `with` block exits. `options` are passed to `subprocess.Popen`."""

    def __init__(self, command: Command, log: Path, is_ready: Callable[[], bool], **options: Any) -> None:
        self.log = log
        self._command, self._is_ready, self._options = command, is_ready, options
        self.start()

    def __enter__(self) -> "Daemon":
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def start(self) -> None:
        with self.log.open("a") as log_file:
            self.process = subprocess.Popen(self._command, stdout=log_file, stderr=log_file, **self._options)
        try:
            wait_until(f"{self._command[0]} is ready", lambda: self.process.poll() is not None or self._is_ready())
            if self.process.poll() is not None:
                raise ChildProcessError(f"{self._command[0]} did not start:\n{self.log.read_text()[-3000:]}")
        except BaseException:
            self.kill()
            raise

    def stop(self, signal_number: int = signal.SIGTERM) -> int:
        """Sends `signal_number` to the process, and returns its exit status."""
        self.process.send_signal(signal_number)
        return self.process.wait(TIMEOUT_SECONDS)

    def suspend(self) -> None:
        """Sends SIGSTOP to the process and its children. Their connections stay open but get no responses."""
        self.process.send_signal(signal.SIGSTOP)
        wait_until(
            "the process is suspended",
            lambda: self.process.poll() is not None or read_process_status(self.process.pid)[0] in "Tt",
        )
        self._signal_children(signal.SIGSTOP)

    def resume(self) -> None:
        self._signal_children(signal.SIGCONT)
        self.process.send_signal(signal.SIGCONT)

    def kill(self) -> None:
        """Sends SIGKILL to the process and its children, after suspending them so that none can clean up."""
        self.suspend()
        children = self._signal_children(signal.SIGKILL)
        self.stop(signal.SIGKILL)
        wait_until(
            "the child processes have exited", lambda: all(read_process_status(child)[0] in "ZX" for child in children)
        )

    def _signal_children(self, signal_number: int) -> list[int]:
        if self.process.poll() is not None:
            return []
        process_ids = (int(name) for name in os.listdir("/proc") if name.isdecimal())
        children = [item for item in process_ids if read_process_status(item)[1] == self.process.pid]
        for child in children:
            with suppress(ProcessLookupError):
                os.kill(child, signal_number)
        return children


def read_process_status(process_id: int) -> tuple[str, int]:
    """Returns the process's state code (X if the process no longer exists) and its parent's process ID."""
    try:
        state, parent, *_ = Path(f"/proc/{process_id}/stat").read_bytes().rpartition(b")")[2].split()
    except (OSError, ValueError):
        return "X", 0
    return state.decode(), int(parent)
