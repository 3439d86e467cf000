"""Builds a released commit's binaries from git history, and caches them in .build/releases."""

import subprocess
from pathlib import Path

from rig.programs import run_command

from . import REPOSITORY_ROOT


def extract_sources(commit: str) -> Path:
    directory = REPOSITORY_ROOT / ".build/releases" / commit
    if directory.exists():
        return directory
    git = ["git", "-C", str(REPOSITORY_ROOT)]
    if subprocess.run([*git, "cat-file", "-e", f"{commit}^{{commit}}"], capture_output=True, check=False).returncode:
        raise LookupError(
            f"The release {commit} is built from git history, and {REPOSITORY_ROOT} does not have that commit. "
            "In a shallow clone, run `git fetch --unshallow`. In a copy without history, use a clone."
        )
    # Extract to a temporary directory and rename it, so that an interrupted run leaves no partial source tree.
    staging_directory, archive = directory.with_suffix(".draft"), directory.with_suffix(".tar")
    staging_directory.mkdir(parents=True, exist_ok=True)
    run_command([*git, "archive", "--output", archive, commit])
    run_command(["tar", "-xf", archive, "-C", staging_directory])
    archive.unlink()
    return staging_directory.rename(directory)


def build_product(commit: str, product: str) -> Path:
    directory = extract_sources(commit)
    program = directory / ".build/debug" / product
    if not program.exists():
        fast_build_flags = ["-debug-info-format", "none", "--disable-index-store"]
        run_command(["swift", "build", "--product", product, *fast_build_flags], cwd=directory)
    return program
