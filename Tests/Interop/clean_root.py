"""A chroot with a fresh Debian or Ubuntu installation and no Swift, and a binary that runs in it."""

import os
import platform
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from production import REPOSITORY_ROOT
from rig.programs import run_command

# The packages that the README and the manual assume. libmicrohttpd is omitted, because the package's Depends field must
# install it.
PACKAGES = ["caddy", "curl", "iproute2", "jq", "postgresql"]
AS_ROOT = [] if os.geteuid() == 0 else ["sudo"]


def relink_with_runtime(debug_binary: Path, output: Path) -> None:
    """Links a debug build's objects with the static Swift runtime, like a release.

    Relinking takes seconds, whereas a release build takes minutes.
    """
    objects = debug_binary.with_name("airmail.product") / "Objects.LinkFileList"
    # Objects compiled against the shared Foundation do not autolink the static Foundation's component libraries.
    foundation = ["CoreFoundation", "_FoundationICU", "_FoundationCShims", "_FoundationCollections"]
    libraries = [
        f"-l{name}" for name in ["pq", "curl", "microhttpd", "crypto", "z", "cbor", "swiftSynchronization", *foundation]
    ]
    linker = ["-Xlinker", "--defsym=main=airmail_main", "-Xlinker", "-rpath=$ORIGIN", "-Xlinker", "--gc-sections"]
    run_command(["swiftc", "-static-stdlib", "-emit-executable", f"@{objects}", *libraries, *linker, "-o", output])


def _bootstrap_root() -> Path:
    """Bootstraps the host's OS release from the host's apt mirror, and caches the root directory in .build."""
    release = platform.freedesktop_os_release()["VERSION_CODENAME"]
    root = REPOSITORY_ROOT / ".build" / "-".join(["clean-root", release, *PACKAGES])
    if not root.exists():
        query = ["--format", "$(REPO_URI) $(COMPONENT)", "Created-By: Packages", f"Release: {release}"]
        sources = [line.split() for line in run_command(["apt-get", "indextargets", *query]).splitlines()]
        if not sources:
            raise LookupError(f"apt knows no source of {release}. Run apt-get update.")
        mirror = sources[0][0]
        components = ",".join(sorted({component for source, component in sources if source == mirror}))
        staging_directory = root.with_name("clean-root-draft")
        run_command([*AS_ROOT, "rm", "-rf", "--one-file-system", staging_directory])
        options = ["--variant=minbase", f"--components={components}", f"--include={','.join(PACKAGES)}"]
        run_command([*AS_ROOT, "unshare", "--mount", "debootstrap", *options, release, staging_directory, mirror])
        run_command([*AS_ROOT, "mv", staging_directory, root])
    return root


class CleanRoot:
    def __init__(self, directory: Path) -> None:
        self.directory = directory

    def write_file(self, path: str, content: bytes) -> None:
        subprocess.run([*AS_ROOT, "dd", "status=none", f"of={self.directory}{path}"], input=content, check=True)

    def run(self, script: str, online: bool = False) -> str:
        """Runs `script` with bash as root in the chroot, and returns its output.

        Unless `online` is true, the script gets a private network namespace. All its processes are killed when it
        exits.
        """
        isolation = ["--pid", "--ipc", "--fork", "--kill-child", f"--mount-proc={self.directory}/proc"]
        environment = ["PATH=/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin", "HOME=/root"]
        if online:
            environment += [f"{name}={value}" for name, value in os.environ.items() if name.lower().endswith("_proxy")]
        else:
            isolation.append("--net")
            script = f"ip link set lo up\n{script}"
        shell = ["env", "-i", *environment, "bash", "-euo", "pipefail", "-c", script]
        command = [*AS_ROOT, "unshare", *isolation, "chroot", str(self.directory), *shell]
        return run_command(command, stdin=subprocess.DEVNULL, timeout=900)


@contextmanager
def create_clean_root() -> Iterator[CleanRoot]:
    directory = Path(tempfile.mkdtemp(prefix="airmail-clean-root-"))
    try:
        run_command([*AS_ROOT, "cp", "--archive", "--no-target-directory", _bootstrap_root(), directory])
        root = CleanRoot(directory)
        root.write_file("/etc/apt/apt.conf.d/50host", run_command(["apt-config", "dump", "Acquire"]).encode())
        root.write_file("/etc/resolv.conf", Path("/etc/resolv.conf").read_bytes())
        root.write_file("/etc/hosts", b"127.0.0.1 localhost airmail.internal\n")
        yield root
    finally:
        run_command([*AS_ROOT, "rm", "-rf", "--one-file-system", directory])
