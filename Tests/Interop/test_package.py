"""Runs the README and manual steps with Deploy/package's .deb and tarball, on a system without Swift."""

import os
import re
import subprocess
import tarfile
from pathlib import Path

import pytest
from clean_root import create_clean_root, relink_with_runtime
from production import DEPLOY, REPOSITORY_ROOT
from rig.programs import run_command

START_POSTGRES = """
pg_createcluster --port 5433 --locale C --encoding LATIN1 "$(ls /usr/lib/postgresql)" test -- --no-sync >&2
pg_ctlcluster "$(ls /usr/lib/postgresql)" test start
export PGPORT=5433
"""
AWAIT_SERVER = "curl -sS --fail --retry 60 --retry-delay 1 --retry-all-errors http://127.0.0.1:8081/readyz >&2\n"


@pytest.fixture(scope="module")
def package_files(tmp_path_factory):
    """The paths of the .deb and the tarball. Set AIRMAIL_PACKAGE_BINARY to package an existing release build."""
    directory = tmp_path_factory.mktemp("package")
    binary = os.environ.get("AIRMAIL_PACKAGE_BINARY", directory / "airmail")
    if not os.path.exists(binary):
        relink_with_runtime(Path(os.environ["AIRMAIL_BINARY"]), binary)
    return [
        Path(line) for line in run_command([DEPLOY / "package", "--binary", binary, "--output", directory]).splitlines()
    ]


@pytest.fixture(scope="module")
def installed_chroot(package_files):
    with create_clean_root() as installed_chroot:
        installed_chroot.write_file("/tmp/airmail.deb", package_files[0].read_bytes())
        installed_chroot.run(
            "apt-get -qq update; apt-get -qq install --no-install-recommends /tmp/airmail.deb", online=True
        )
        assert installed_chroot.run("find / -xdev -name 'libswift*' -o -name 'libFoundation*'") == ""
        yield installed_chroot


def read_readme_example():
    """Returns the README's example script, adapted to an installed binary, and its expected output lines."""
    blocks = re.findall(r"^```sh\n(.*?)^```", (REPOSITORY_ROOT / "README.md").read_text(), re.DOTALL | re.MULTILINE)
    (script,) = [block for block in blocks if "curl" in block]
    expected = re.findall(r"^#> (.*)", script, re.MULTILINE)
    assert expected
    return script.replace(".build/release/airmail", "airmail"), expected


def test_lintian_reports_no_errors(package_files):
    run_command(["lintian", "--fail-on", "error", package_files[0]])


def test_package_has_dependencies_units_and_completions(package_files, tmp_path):
    depends = run_command(["dpkg-deb", "--field", package_files[0], "Depends"])
    for name in ["libpq5", "libcurl4", "libmicrohttpd12", "libssl3", "zlib1g", "libcbor0.8", "ca-certificates"]:
        assert name in depends
    run_command(["dpkg-deb", "--extract", package_files[0], tmp_path])
    units = list((tmp_path / "usr/lib/systemd/system").iterdir())
    assert {unit.name for unit in units} == {unit.name for unit in (DEPLOY / "systemd").iterdir()}
    for unit in units:
        for program in re.findall(r"^ExecStart=/(\S+)", unit.read_text(), re.MULTILINE):
            assert os.access(tmp_path / program, os.X_OK)
    for script in ["bash-completion/completions/airmail", "zsh/vendor-completions/_airmail", "fish/*/airmail.fish"]:
        assert "setup" in next(tmp_path.glob(f"usr/share/{script}")).read_text()
    assert ".symtab" not in run_command(["readelf", "--sections", "--wide", tmp_path / "usr/bin/airmail"])


def test_binary_without_static_runtime_is_rejected(tmp_path):
    command = [DEPLOY / "package", "--binary", os.environ["AIRMAIL_BINARY"], "--output", tmp_path]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert result.returncode == 1 and "--static-swift-stdlib" in result.stderr
    assert list(tmp_path.iterdir()) == []


def test_readme_example_runs_on_dev_server(installed_chroot):
    script, expected = read_readme_example()
    # Commands find the instance once it has printed its startup message, which follows the first ready response.
    start = "airmail dev >/tmp/dev.log &\ntimeout 120 sh -c 'until [ -s /tmp/dev.log ]; do sleep 0.2; done'\n"
    assert installed_chroot.run(f"{start}{AWAIT_SERVER}{script}\nkill $!; wait").splitlines() == expected


def test_setup_login_backup_and_restore_succeed(installed_chroot):
    script, expected = read_readme_example()
    output = installed_chroot.run(
        f"""
        {START_POSTGRES}
        airmail setup --local >/tmp/said
        eval "$(grep '^ *export' /tmp/said)"
        airmail serve & server=$!
        {AWAIT_SERVER}
        {script}

        {{ echo '{{'; echo 'ocsp_stapling off'; echo '}}'; cat /usr/share/airmail/admin.Caddyfile; }} >/tmp/Caddyfile
        caddy start --config /tmp/Caddyfile >/tmp/caddy.log 2>&1
        curl -sS --retry 30 --retry-delay 1 --retry-all-errors https://airmail.internal >&2
        airmail login https://airmail.internal --json </etc/airmail/admin-key | jq -r .role
        AIRMAIL_URL=https://airmail.internal AIRMAIL_OPERATOR_KEY_FILE=/etc/airmail/feed-operator-key \\
            airmail events follow --once --file /tmp/events.jsonl
        grep -c '"device.revoked"' /tmp/events.jsonl

        mkdir /tmp/dumps
        dump=$(/usr/libexec/airmail/backup /etc/airmail/owner-url /tmp/dumps)
        kill $server; wait $server
        runuser -u postgres -- psql -qc 'DROP DATABASE airmail' -c 'DROP ROLE airmail_owner, airmail_server'
        airmail setup --local || echo "status $?"
        pg_restore --single-transaction --dbname "$(cat /etc/airmail/owner-url)" "$dump"
        airmail setup --local >&2
        airmail sweep --confirm-clock >&2 || echo "sweep status $?"
        airmail restore finish --events /tmp/events.jsonl >&2
        airmail serve &
        {AWAIT_SERVER}
        key=$(cat /etc/airmail/service-key)
        validate "$adam"; validate "$betty"
        """
    )
    assert output.splitlines() == [*expected, "admin", "1", "status 3", "sweep status 3", "false revoked", "true full"]


def test_package_purge_keeps_secret_key_and_tarball_installs(installed_chroot, package_files):
    with tarfile.open(package_files[1]) as archive:
        assert {(member.uid, member.mode & 0o022) for member in archive} == {(0, 0)}
    installed_chroot.write_file("/tmp/airmail.tar.gz", package_files[1].read_bytes())
    output = installed_chroot.run(
        """
        mkdir -p /etc/airmail; touch /etc/airmail/secret-key
        dpkg --purge airmail >&2
        ls /etc/airmail/secret-key
        tar -xf /tmp/airmail.tar.gz -C /usr/local --strip-components=1 --no-overwrite-dir
        $(sed -n 's/^ExecStart=//p' /usr/local/lib/systemd/system/airmail.service) --help >&2
        command -v airmail
        dpkg --install /tmp/airmail.deb 2>&1 | grep -o '/usr/local/bin/airmail hides'
        rm /usr/local/bin/airmail
        """
    )
    assert output.splitlines() == ["/etc/airmail/secret-key", "/usr/local/bin/airmail", "/usr/local/bin/airmail hides"]
