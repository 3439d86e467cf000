"""Installs programs that Debian does not package."""

import shutil
from pathlib import Path

from .programs import run_command


def install_package(package: str, prefix: Path) -> Path:
    """Installs `package`, such as `couchdb=3.3.1`, in the new directory `prefix`, and returns its bin directory."""
    if not shutil.which("micromamba"):
        raise FileNotFoundError(f"{package} comes from conda-forge. Install micromamba: https://mamba.readthedocs.io")
    channel = ["--override-channels", "--channel=conda-forge"]
    run_command(["micromamba", "create", "--yes", f"--prefix={prefix}", *channel, package])
    return prefix / "bin"
