"""Tests Deploy/install, and validates the shipped configuration files with the programs that read them."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from production import DEPLOY, REPOSITORY_ROOT
from recorder import run_recording_server
from rig.programs import run_command

PYTHON_TOOLS = Path(sys.executable).parent
SERVICES = [path.name for path in (DEPLOY / "systemd").glob("*.service")]


def run_install_script(*arguments):
    return subprocess.run([DEPLOY / "install", *arguments], capture_output=True, text=True, check=False)


@pytest.fixture(scope="module")
def units_directory(tmp_path_factory):
    prefix = tmp_path_factory.mktemp("prefix")
    assert run_install_script(f"--prefix={prefix}", "--binary", os.environ["AIRMAIL_BINARY"]).returncode == 0
    return prefix / "lib/systemd/system"


def test_install_rejects_invalid_arguments_and_broken_binary(tmp_path):
    prefix = tmp_path / "prefix"
    for arguments in [["--prefix"], ["--prefx", prefix], ["--prefix", tmp_path / "a b"]]:
        assert run_install_script(*arguments).returncode == 2
    assert run_install_script("--prefix", prefix, "--binary", "/bin/false").returncode == 1
    assert list(tmp_path.iterdir()) == []


def test_systemd_units_verify_without_warnings(units_directory):
    command = ["systemd-analyze", "verify", "--recursive-errors=no", *units_directory.iterdir()]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (result.returncode, result.stdout + result.stderr) == (0, "")
    assert (
        f"ExecStart={units_directory.parents[2]}/bin/airmail serve" in (units_directory / "airmail.service").read_text()
    )


def test_all_deployments_save_feed_by_default(units_directory):
    assert re.search(
        r"^Wants=.* airmail-feed\.service", (units_directory / "airmail.service").read_text(), re.MULTILINE
    )
    compose = DEPLOY / "container/compose.yaml"
    assert "profiles:" not in compose.read_text()
    for path in [units_directory / "airmail-feed.service", compose, DEPLOY / "kubernetes/feed.yaml"]:
        assert re.search(r"follow,? --across-restores,? --file", path.read_text())


@pytest.mark.parametrize("service", SERVICES)
def test_systemd_exposure_score_is_within_threshold(units_directory, service):
    # systemd's exposure score ranges from 0 to 100. An unconfined service scores 96.
    run_command(["systemd-analyze", "security", "--offline=true", "--threshold=20", units_directory / service])


def test_alert_rules_pass_promtool_tests_and_are_documented():
    rules, cases = DEPLOY / "prometheus/alerts.yml", DEPLOY / "prometheus/alerts.test.yml"
    run_command(["promtool", "check", "rules", "--lint-fatal", rules])
    run_command(["promtool", "test", "rules", cases])
    for alert in re.findall(r"alert: (\w+)", rules.read_text()):
        assert f'"{alert}"' in cases.read_text()
        assert f"`{alert}`" in (REPOSITORY_ROOT / "docs/monitoring.md").read_text()


def make_google_play_settings(url):
    """Returns Google Play settings for a mock at `url`. Some metrics exist only if Google Play is configured."""
    key = run_command(["openssl", "genpkey", "-quiet", "-algorithm", "RSA"])
    account = json.dumps({"client_email": "airmail@example.com", "private_key": key, "token_uri": url})
    settings_by_suffix = {"PACKAGE": "com.example", "SERVICE_ACCOUNT": account, "PUSH_AUDIENCE": "airmail"}
    settings_by_suffix |= {"PUSH_EMAIL": "push@example.com", "API_URL": url, "KEYS_URL": url}
    return {f"AIRMAIL_GOOGLE_PLAY_{name}": value for name, value in settings_by_suffix.items()}


def test_metrics_pass_promtool_and_cover_alert_rules(start_airmail):
    with run_recording_server() as google, start_airmail(**make_google_play_settings(google.url)) as airmail:
        airmail.request_internal(
            "POST", "/v1/tokens/validate", json={"token": airmail.create_account()["device_token"]}
        )
        airmail.run_command("sweep")
        metrics = airmail.request_internal("GET", "/metrics").text
    run_command(["promtool", "check", "metrics"], input=metrics)
    rules = (DEPLOY / "prometheus/alerts.yml").read_text()
    assert set(re.findall(r"airmail_\w+", rules)) <= set(re.findall(r"^airmail_\w+", metrics, re.MULTILINE))
    (validation_routes,) = re.findall(r'route=~"(.*?)"', rules)
    assert re.search(f'_bucket{{route="{validation_routes}",le="0.1"}}', metrics)


def test_container_manifests_match_schemas():
    run_command([PYTHON_TOOLS / "kubernetes-validate", "--strict", *(DEPLOY / "kubernetes").glob("*.yaml")])
    compose = DEPLOY / "container/compose.yaml"
    run_command([PYTHON_TOOLS / "check-jsonschema", "--builtin-schema", "vendor.compose-spec", compose])


def test_server_has_writable_tmp_in_all_deployments():
    manifests = yaml.safe_load_all((DEPLOY / "kubernetes/server.yaml").read_text())
    (pod,) = [manifest["spec"]["template"]["spec"] for manifest in manifests if manifest["kind"] == "Deployment"]
    (mount,) = [mount for mount in pod["containers"][0]["volumeMounts"] if mount["mountPath"] == "/tmp"]
    assert not mount.get("readOnly")
    assert {"name": mount["name"], "emptyDir": {}} in pod["volumes"]
    assert "/tmp" in yaml.safe_load((DEPLOY / "container/compose.yaml").read_text())["services"]["airmail"]["tmpfs"]
    # DynamicUser implies PrivateTmp.
    assert "DynamicUser=yes" in (DEPLOY / "systemd/airmail.service").read_text().splitlines()


def run_roll_out(directory, job_conditions, pod="Running", elapsed_seconds=0):
    """Runs roll-out with a mock kubectl, whose Job is unfinished at the first poll.

    Returns the process result and the names of the applied manifests.
    """
    (directory / "kubectl").write_text(
        f"""#!/bin/sh
        if [ "$1 $2" = "get job" ] && grep -q '^get job' {directory}/calls; then echo {job_conditions}; fi
        if [ "$1 $2" = "get pods" ]; then echo {pod}; fi
        echo "$@" >>{directory}/calls
        """
    )
    (directory / "kubectl").chmod(0o755)
    environment = {"PATH": f"{directory}:{os.environ['PATH']}", "SECONDS": str(elapsed_seconds)}
    command = [DEPLOY / "kubernetes/roll-out"]
    result = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60, check=False)
    return result, set(re.findall(r"-f (\S+)", (directory / "calls").read_text()))


@pytest.mark.parametrize(
    ("job_conditions", "status"), [("SuccessCriteriaMet Complete", 0), ("FailureTarget", 1), ("Failed", 1)]
)
def test_roll_out_waits_for_migration_and_aborts_on_failure(tmp_path, job_conditions, status):
    result, applied = run_roll_out(tmp_path, job_conditions)
    assert result.returncode == status
    assert applied == ({"migrate.yaml"} if status else {path.name for path in (DEPLOY / "kubernetes").glob("*.yaml")})


@pytest.mark.parametrize(
    "reason",
    ["ImagePullBackOff", "ErrImageNeverPull", "InvalidImageName", "CreateContainerConfigError", "CreateContainerError"],
)
def test_roll_out_aborts_if_pod_cannot_start(tmp_path, reason):
    result, applied = run_roll_out(tmp_path, "", pod=f"Pending {reason}")
    assert (result.returncode, applied) == (1, {"migrate.yaml"})
    assert reason in result.stderr


@pytest.mark.parametrize(
    ("pod", "elapsed_seconds", "status"),
    [("Pending ContainerCreating", 0, 0), ("Pending", 601, 1), ("", 601, 1), ("Running", 601, 0)],
)
def test_roll_out_pod_start_timeout_is_ten_minutes(tmp_path, pod, elapsed_seconds, status):
    assert run_roll_out(tmp_path, "Complete", pod, elapsed_seconds)[0].returncode == status


def run_with_mock_commands(directory, script, mocks, **environment):
    """Returns the exit status and the logged calls. `mocks` maps each command name to its shell body."""
    for name, body in mocks.items():
        (directory / name).write_text(f'#!/bin/sh\necho {name} "$@" >>{directory}/calls\n{body}\n')
        (directory / name).chmod(0o755)
    environment["PATH"] = f"{directory}:{os.environ['PATH']}"
    result = subprocess.run([DEPLOY / script], env=environment, capture_output=True, timeout=60, check=False)
    return result.returncode, (directory / "calls").read_text().splitlines()


@pytest.mark.parametrize(
    ("backup_status", "migrate_status", "expected_status", "call_count"), [(0, 0, 0, 5), (1, 0, 1, 3), (0, 1, 1, 4)]
)
def test_systemd_upgrade_order(tmp_path, backup_status, migrate_status, expected_status, call_count):
    mocks = {
        "systemctl": f'[ "$2" != airmail-backup.service ] || exit {backup_status}',
        "airmail": f"exit {migrate_status}",
    }
    expected_calls = [
        "systemctl daemon-reload",
        "systemctl stop airmail.service airmail-sweep.timer airmail-sweep.service",
        "systemctl start airmail-backup.service",
        "airmail migrate",
        "systemctl start airmail.service",
    ]
    assert run_with_mock_commands(tmp_path, "upgrade", mocks) == (expected_status, expected_calls[:call_count])


@pytest.mark.parametrize(
    ("backup_command", "expected_status", "step_count"), [("backup 0", 0, 6), ("backup 1", 1, 4), ("", 1, 0)]
)
def test_kubernetes_upgrade_order(tmp_path, backup_command, expected_status, step_count):
    mocks = {
        "kubectl": 'case "$1 $2" in "get deployment") echo airmail ;; "get job") echo Complete ;; esac',
        "backup": 'exit "$1"',
    }
    status, calls = run_with_mock_commands(tmp_path, "kubernetes/roll-out", mocks, BACKUP_COMMAND=backup_command)
    steps = ["delete cronjob", "--replicas=0", "wait pods", "backup", "migrate.yaml", "server.yaml"]
    assert (status, [step for call in calls for step in steps if step in call]) == (expected_status, steps[:step_count])


def test_backup_deletes_old_dumps_only_after_success(deployment, tmp_path):
    dumps, url = tmp_path / "dumps", tmp_path / "url"
    dumps.mkdir()
    earlier = [f"airmail-2020010{day}T030000Z.dump" for day in (1, 2, 3)] + ["airmail-by-hand.dump"]
    for name in earlier:
        (dumps / name).touch()
    command, environment = [DEPLOY / "postgres/backup", url, dumps], os.environ | {"AIRMAIL_BACKUPS_KEPT": "2"}

    url.write_text(deployment.owner.url.replace("/airmail?", "/absent?"))
    assert subprocess.run(command, env=environment, capture_output=True, check=False).returncode == 1
    assert sorted(os.listdir(dumps)) == earlier

    url.write_text(deployment.owner.url)
    dump = Path(run_command(command, env=environment))
    assert set(os.listdir(dumps)) == {dump.name, *earlier[2:]}
    assert dump.stat().st_mode & 0o777 == 0o600
    assert "TABLE DATA public accounts" in run_command(["pg_restore", "--list", dump])
